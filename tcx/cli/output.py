"""Results go to stdout, everything else to stderr, and neither can crash on a character."""

import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TextIO

from tcx.errors import TcxError

# Fetched text must not be able to steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # Closed by the caller, or a Windows task without a console.
            setattr(sys, name, io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace"))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


@contextmanager
def prepared_streams() -> Iterator[None]:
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
    """A reader that has had enough, such as `head`, changes neither the work nor the exit code."""
    try:
        yield
    except OSError as error:
        _silence(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            problem = f"Cannot write the output: {error.strerror or error}."
            raise TcxError(problem, "send it elsewhere, or free some disk space") from error


def _silence(stream: TextIO) -> None:
    """Else Python would fail once more, and change the exit code, when it flushes at exit."""
    with suppress(OSError), io.FileIO(os.devnull, "w") as nothing:
        os.dup2(nothing.fileno(), stream.fileno())


def harmless(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str = "") -> None:
    with writing_results():
        print(harmless(text), flush=True)


def tell(text: str) -> None:
    """A log that cannot be written must not cost a round."""
    with suppress(OSError):
        print(harmless(text), file=sys.stderr, flush=True)


def print_json(document: Any) -> None:
    """Escaped to ASCII where the stream is not UTF-8, so that nothing is lost."""
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    text = json.dumps(document, ensure_ascii=not is_utf8, indent=2)
    say(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def fail(error: TcxError, as_json: bool) -> NoReturn:
    tell(f"Error: {error}")
    if as_json:
        print_error_json(error)
    raise SystemExit(error.exit_code)


def print_error_json(error: TcxError) -> None:
    with suppress(TcxError):
        print_json({"error": error.problem, "fix": error.fix, "exit_code": error.exit_code})


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
