"""Results go to stdout, everything else to stderr, and neither can crash on a character."""

import io
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TextIO

from tcx.errors import InputError, TcxError
from tcx.report.terminal_chart import draw_chart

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


# What stdout can take, and CSV that reaches it unchanged.

_WIDEST_CHART = 120


def send_csv(content: bytes, file: Path | None) -> None:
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


def chart_lines(days: Sequence[tuple[str, int | None]]) -> list[str]:
    # CP949 and its kin have the block characters too, but draw them at double width.
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    width = min(shutil.get_terminal_size((100, 24)).columns, _WIDEST_CHART)
    return [f"  {line}" for line in draw_chart(days, width - 2, blocks=is_utf8)]


def one_line(text: str) -> str:
    """A line break in fetched text could pass for a line of ours."""
    return " ".join(text.split())
