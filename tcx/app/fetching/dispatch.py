"""Run batches on any concurrent.futures executor, and survive the death of a worker."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace

from tcx.app.fetching.batch import Answer, Batch, collect_batch
from tcx.model.entries import Failure, Reading

OpenExecutor = Callable[[], AbstractContextManager[Executor]]

_DIED = Failure("internal", "reading this channel killed the worker process, twice")
# After so many deaths in a row with no batch finished, it is not one channel's doing.
_HOPELESS = 12


def _nothing() -> bool:
    return False


class Dispatcher:
    def __init__(self, open_executor: OpenExecutor, width: int, stack: ExitStack) -> None:
        self._open, self._width = open_executor, width
        self._held = stack.enter_context(ExitStack())
        self.executor = self._held.enter_context(open_executor())
        self._deaths = 0

    def run(
        self, batches: Iterable[Batch], meanwhile: Callable[[], bool] = _nothing
    ) -> Iterator[Answer]:
        """Answers come as batches finish. Raises BrokenExecutor if workers cannot run at all.

        `meanwhile` is called whenever the workers have been given all that they can take, and
        again while it says that it has more to do.
        """
        waiting = deque(batches)
        while waiting:
            lost = yield from self._until_a_death(waiting, self._width + 1, meanwhile)
            for batch in lost:
                yield from self._retry(batch)

    def _retry(self, batch: Batch) -> Iterator[Answer]:
        """Alone, so that a second death is its own; then by halves, to spare the innocent."""
        if not (yield from self._until_a_death(deque([batch]), 1)):
            return
        middle = len(batch.channels) // 2
        if middle == 0:
            yield Answer(Reading(batch.channels[0].id, failure=_DIED))
            return
        for half in (batch.channels[:middle], batch.channels[middle:]):
            yield from self._retry(replace(batch, channels=half))

    def _until_a_death(
        self, waiting: deque[Batch], width: int, meanwhile: Callable[[], bool] = _nothing
    ) -> Generator[Answer, None, list[Batch]]:
        """Returns the batches that a worker's death took with it."""
        running: dict[Future[list[Answer]], Batch] = {}
        lost: list[Batch] = []
        while running or (waiting and not lost):
            while waiting and not lost and len(running) < width:
                batch = waiting.popleft()
                try:
                    running[self.executor.submit(collect_batch, batch)] = batch
                except BrokenExecutor:
                    lost.append(batch)
            while meanwhile() and not any(future.done() for future in running):
                pass
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                batch = running.pop(future)
                if isinstance(future.exception(), BrokenExecutor):
                    lost.append(batch)
                else:
                    self._deaths = 0
                    yield from future.result()
        if lost:
            self._restart()
        return lost

    def _restart(self) -> None:
        self._held.close()
        self._deaths += 1
        if self._deaths >= _HOPELESS:
            raise BrokenExecutor("the workers keep dying")
        self.executor = self._held.enter_context(self._open())
