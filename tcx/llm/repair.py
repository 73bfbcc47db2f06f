"""Recover the JSON object from a reply that is wrapped in talk or cut off."""

import json
import re
from itertools import islice
from typing import Any

_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z", re.DOTALL)
_OPENING = re.compile(r'\{\s*["}]')
# A whole string, one that is cut off, or a mark that gives structure.
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*+"|".*|[{}\[\],]', re.DOTALL)
_MOST_OPENINGS = 20


def recover_object(reply: str) -> dict[str, Any] | None:
    """The first JSON object in `reply`.

    Of one that is cut off, the finished values are kept. An unfinished string or number is dropped
    and never completed, since half of "12 percent" or "not approved" says something else.
    """
    if not reply.lstrip().startswith("{"):
        reply = _THINKING.sub("", reply)
    end = 0
    for opening in islice(_OPENING.finditer(reply), _MOST_OPENINGS):
        if opening.start() < end:
            continue
        text, end = _balance(reply, opening.start())
        try:
            found: dict[str, Any] = json.loads(text, strict=False, parse_constant=lambda _: None)
        except (ValueError, RecursionError):
            continue
        return found
    return None


def _balance(reply: str, start: int) -> tuple[str, int]:
    """The object that opens at `start`, closed and without trailing commas, and where it ends."""
    parts: list[str] = []
    closers = ""
    finished = (0, "")
    position = start
    for piece in _PIECE.finditer(reply, start):
        if between := reply[position : piece.start()].strip():
            parts.append(between)
        mark, position = piece[0], piece.end()
        if mark in ("{", "["):
            closers = ("}" if mark == "{" else "]") + closers
        elif mark in ("}", "]"):
            if parts[-1] == ",":
                parts.pop()
            closers = closers[1:]
            finished = (len(parts) + 1, closers)
        elif mark == ",":
            finished = (len(parts), closers)
        parts.append(mark)
        if not closers:
            return "".join(parts), position
    length, closers = finished
    return "".join(parts[:length]) + closers, len(reply)
