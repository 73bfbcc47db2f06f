"""Keep an answer small enough for a model's context, and say what was cut."""

import json
from collections.abc import Iterator
from typing import Any

MOST_CHARACTERS = 40_000
_LONGEST_TEXT = 600
_LONGEST_URL = 2000


def bounded(document: dict[str, Any]) -> dict[str, Any]:
    """Long texts end in an ellipsis. `omitted` counts the rows cut from the end of each list."""
    answer: dict[str, Any] = _clipped(document)
    omitted: dict[str, int] = {}
    while _size(answer) > MOST_CHARACTERS and (lists := list(_lists(answer, ""))):
        place, rows = max(lists, key=lambda found: _size(found[1]))
        cut = max(1, len(rows) // 5)
        del rows[-cut:]
        omitted[place] = omitted.get(place, 0) + cut
        answer["omitted"] = omitted
    return answer


def compact_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _size(value: Any) -> int:
    return len(compact_json(value))


def _clipped(value: Any, longest: int = _LONGEST_TEXT) -> Any:
    if isinstance(value, dict):
        return {k: _clipped(v, _LONGEST_URL if k == "url" else longest) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_clipped(inner) for inner in value]
    if isinstance(value, str) and len(value) > longest:
        return value[:longest] + "…"
    return value


def _lists(value: dict[str, Any], prefix: str) -> Iterator[tuple[str, list[Any]]]:
    for key, inner in value.items():
        if isinstance(inner, dict):
            yield from _lists(inner, f"{prefix}{key}.")
        elif isinstance(inner, list) and inner:
            yield prefix + key, inner
