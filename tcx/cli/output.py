"""Write to the terminal safely, and stop cleanly on Ctrl-C or SIGTERM.

Results go to stdout (`say`), and everything else to stderr (`tell`). Neither can crash on a
character that the console lacks, or pass on a control code from fetched text.
"""

import io
import json
import os
import re
import shutil
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TextIO

from tcx.errors import InputError, TcxError
from tcx.report.terminal_chart import draw_chart

# Fetched text must not be able to steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDEST_CHART = 120
_DEFAULT_HANDLERS = (signal.SIG_DFL, signal.default_int_handler)


def prepare_streams() -> None:
    """Make stdout and stderr exist, and replace the characters that they cannot encode."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # Closed by the caller, or a Windows task without a console.
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


@contextmanager
def prepared_streams() -> Iterator[None]:
    """Prepare the streams, and flush them at the end without letting that fail."""
    prepare_streams()
    try:
        yield
    finally:
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except OSError:
                _silence(stream)


@contextmanager
def writing_results() -> Iterator[None]:
    """Turn a failed write to stdout into a TcxError, but ignore a pipe that `head` closed."""
    try:
        yield
    except OSError as error:
        _silence(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            problem = f"Cannot write the output: {error.strerror or error}."
            raise TcxError(problem, "send it elsewhere, or free some disk space") from error


def _silence(stream: TextIO) -> None:
    """Point a failed stream at the null device, so that Python's flush at exit cannot fail."""
    with suppress(OSError), io.FileIO(os.devnull, "w") as null:
        os.dup2(null.fileno(), stream.fileno())


def without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str = "") -> None:
    """Print a line of the result on stdout."""
    with writing_results():
        print(without_controls(text), flush=True)


def tell(text: str) -> None:
    """Print a note on stderr. A failed write is ignored, so that it cannot stop a round."""
    with suppress(OSError):
        print(without_controls(text), file=sys.stderr, flush=True)


def print_json(document: Any) -> None:
    """Print a JSON document, escaped to ASCII if stdout is not UTF-8."""
    text = json.dumps(document, ensure_ascii=not _stdout_is_utf8(), indent=2)
    say(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def fail(error: TcxError, as_json: bool) -> NoReturn:
    """Print the error with its fix, and exit with its code."""
    tell(f"Error: {error}")
    if as_json:
        print_error_json(error)
    raise SystemExit(error.exit_code)


def print_error_json(error: TcxError) -> None:
    with suppress(TcxError):
        print_json({"error": error.problem, "fix": error.fix, "exit_code": error.exit_code})


def send_csv(content: bytes, file: Path | None) -> None:
    """Write CSV to `file`, or else to stdout, byte for byte."""
    if file is None:
        # As bytes: the text layer would use the console's code page, and double each CR on Windows.
        with writing_results():
            sys.stdout.flush()
            sys.stdout.buffer.write(content)
            sys.stdout.buffer.flush()
        return
    try:
        file.write_bytes(content)
    except OSError as error:
        fix = "name a file in a folder that exists, and close it if Excel has it open"
        raise InputError(f"--output {file}: {error.strerror}.", fix) from error
    tell(f"Wrote {file}.")


def send_text(text: str, file: Path | None) -> None:
    """Write a document to `file`, or else to stdout: in UTF-8, unless that is a console."""
    if file is None and sys.stdout.isatty():
        say(text.rstrip())
    else:
        send_csv(without_controls(text).encode(errors="replace"), file)


def chart_lines(days: Sequence[tuple[str, int | None]]) -> list[str]:
    """Return a bar chart of daily counts that fits the terminal."""
    # CP949 and its kin have the block characters too, but draw them at double width.
    width = min(shutil.get_terminal_size((100, 24)).columns, _WIDEST_CHART)
    return [f"  {line}" for line in draw_chart(days, width - 2, blocks=_stdout_is_utf8())]


def one_line(text: str) -> str:
    """Collapse white space, so that a break in fetched text cannot pass for a line of ours."""
    return " ".join(text.split())


def _stdout_is_utf8() -> bool:
    return (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"


@contextmanager
def stopping_on_signals(grace_sec: float = 5) -> Iterator[None]:
    """Turn Ctrl-C and SIGTERM into SystemExit, so that workers and the terminal are cleaned up.

    The process ends abruptly on a second signal, or if cleaning up takes over `grace_sec`.
    """
    deadlines: list[threading.Timer] = []

    def stop(number: int, frame: object) -> None:
        code = 128 + number
        if deadlines:
            os._exit(code)
        # The store survives an abrupt end, whereas a stuck run would keep its lock.
        deadlines.append(threading.Timer(grace_sec, os._exit, (code,)))
        deadlines[0].start()
        raise SystemExit(code)

    is_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if is_main else ()
    before = {
        n: signal.signal(n, stop) for n in numbers if signal.getsignal(n) in _DEFAULT_HANDLERS
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for deadline in deadlines:
            deadline.cancel()
