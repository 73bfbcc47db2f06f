"""Call between blocking code and the event loop, without holding up Ctrl-C or exit."""

import asyncio
import queue
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

# Runs a callback in the thread that called run_blocking.
Relay = Callable[[Callable[[], None]], None]

_POLL_SEC = 0.1  # On Windows, Ctrl-C does not interrupt an endless wait.


def run_blocking(main: Callable[[Relay], Coroutine[Any, Any, T]]) -> T:
    """Run a coroutine to its end, even if this thread already runs an event loop."""
    if not _loop_is_running():
        return asyncio.run(main(lambda call: call()))

    calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
    stop = threading.Event()

    async def until_stopped() -> T:
        task = asyncio.create_task(main(calls.put))
        while not task.done() and not stop.is_set():
            await asyncio.wait([task], timeout=_POLL_SEC)
        task.cancel()
        return await task

    result = _start_daemon(lambda: asyncio.run(until_stopped()))
    result.add_done_callback(lambda _: calls.put(lambda: None))
    try:
        while not (result.done() and calls.empty()):
            try:
                call = calls.get(timeout=_POLL_SEC)
            except queue.Empty:
                continue
            call()
    finally:
        stop.set()
    return result.result()


async def in_daemon_thread(work: Callable[[], T]) -> T:
    """Run `work` in a thread. Unlike with asyncio.to_thread, exit does not wait for it."""
    loop = asyncio.get_running_loop()
    finished = asyncio.Event()

    def wake(_: Future[T]) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(finished.set)

    result = _start_daemon(work)
    result.add_done_callback(wake)
    await finished.wait()
    return result.result()


def _start_daemon(work: Callable[[], T]) -> Future[T]:
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=run, name="tcx-net", daemon=True).start()
    return result


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True
