"""Find the JSON object in a model's reply."""

import json
import re
from itertools import islice
from typing import Any

_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z", re.DOTALL)
_OPENING = re.compile(r'\{\s*["}]')
# A whole string, one that is cut off, or a mark that gives structure.
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*+"|".*|[{}\[\],]', re.DOTALL)
_MOST_OPENINGS = 20


def without_thinking(reply: str) -> str:
    """Remove the thoughts that some models write before their answer."""
    return reply if reply.lstrip().startswith("{") else _THINKING.sub("", reply)


def recover_object(reply: str) -> dict[str, Any] | None:
    """Return the first JSON object in a reply, which may be wrapped in prose or cut off.

    Of one that is cut off, the finished values are kept. An unfinished string or number is dropped
    and never completed, since half of "12 percent" or "not approved" says something else.
    """
    reply = without_thinking(reply)
    end = 0
    for opening in islice(_OPENING.finditer(reply), _MOST_OPENINGS):
        if opening.start() < end:
            continue
        text, end = _closed_object(reply, opening.start())
        try:
            found: dict[str, Any] = json.loads(text, strict=False, parse_constant=lambda _: None)
        except (ValueError, RecursionError):
            continue
        return found
    return None


def _closed_object(reply: str, start: int) -> tuple[str, int]:
    """Return the object at `start`, closed and without trailing commas, and where it ends."""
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
