"""What a service can be asked. Each one overrides what it offers."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tcx.research.literature.finder import Search
from tcx.research.literature.line import Line
from tcx.research.literature.paper import Paper


class Service:
    """None means that it gave no answer, and an empty list that it has nothing."""

    def __init__(self, line: Line) -> None:
        self.line = line

    def covers(self, search: Search) -> bool:
        return True

    def search(self, search: Search, limit: int) -> list[Paper] | None:
        raise NotImplementedError

    def by_ids(self, papers: Sequence[Paper]) -> list[Paper]:
        """Records that may be of these papers. The caller checks which are."""
        return []

    def by_title(self, paper: Paper) -> list[Paper]:
        return []

    def references(self, paper: Paper, limit: int) -> list[Paper] | None:
        return None

    def citations(self, paper: Paper, limit: int) -> list[Paper] | None:
        return None


def json_with(text: str, *keys: str) -> dict[str, Any]:
    """A JSON object that has one of the keys."""
    document = json.loads(text)
    if not isinstance(document, dict) or document.keys().isdisjoint(keys):
        raise ValueError("another shape")
    return document


def present(papers: Iterable[Paper | None]) -> list[Paper]:
    return [paper for paper in papers if paper]


def batches(ids: Iterable[str | None], size: int) -> Iterator[list[str]]:
    distinct = sorted({one for one in ids if one})
    return (distinct[start : start + size] for start in range(0, len(distinct), size))
