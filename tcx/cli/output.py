"""Results go to stdout, everything else to stderr, and neither can crash on a character."""

import io
import json
import re
import sys
from typing import Any, NoReturn

from tcx.errors import TcxError

# Fetched text must not be able to steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def harmless(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(text: str = "") -> None:
    print(harmless(text), flush=True)


def tell(text: str) -> None:
    print(harmless(text), file=sys.stderr, flush=True)


def print_json(document: Any) -> None:
    """Escaped to ASCII where the stream is not UTF-8, so that nothing is lost."""
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    text = json.dumps(document, ensure_ascii=not is_utf8, indent=2)
    print(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text), flush=True)


def fail(error: TcxError, as_json: bool) -> NoReturn:
    tell(f"Error: {error}")
    if as_json:
        print_json({"error": error.problem, "fix": error.fix, "exit_code": error.exit_code})
    raise SystemExit(error.exit_code)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
