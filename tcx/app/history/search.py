"""`tcx search`. With a current history.db this imports no pydantic, YAML, numpy or HTTP library."""

from dataclasses import dataclass
from pathlib import Path

from tcx.app.history.query import Query, select
from tcx.app.history.root import require_rounds
from tcx.store.history.hits import Hit, find_hits
from tcx.store.history.reading import read_history

_BEYOND_ANY_STORE = 2**31


@dataclass(frozen=True, slots=True)
class Found:
    query: str
    hits: list[Hit]
    # Whether a higher limit would give more.
    more: bool


def search(root: Path, query: Query, limit: int, update: bool = True) -> Found:
    """With `update` false, not even a missing history.db is written."""
    with read_history(require_rounds(root), update) as database:
        hits = find_hits(database, select(database, query), min(limit + 1, _BEYOND_ANY_STORE))
    return Found(query.text, hits[:limit], len(hits) > limit)
