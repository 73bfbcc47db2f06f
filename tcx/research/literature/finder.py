"""What the questions and the reading list ask of the literature."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from tcx.model.record import Record
from tcx.research.literature.paper import Paper


@dataclass(frozen=True, slots=True)
class Search:
    # A few words. Scholar's operators (quotes, OR, intitle:, author:, source:) may be used: each
    # source gets what it understands of them.
    text: str
    year_from: int | None = None
    year_to: int | None = None
    kind: Literal["any", "review", "preprint", "report"] = "any"
    # (1, 3) asks the second of every three services, which spares their quotas.
    share: tuple[int, int] = (0, 1)


@dataclass(frozen=True, slots=True)
class Found:
    # Each source's best first, not yet deduplicated.
    papers: tuple[Paper, ...] = ()
    # Empty when nobody could be asked, which is not the same as finding nothing.
    answered_by: tuple[str, ...] = ()


class SourceReport(Record):
    name: str
    status: Literal["ok", "partial", "failed", "off"]
    requests: int = 0
    cached: int = 0
    papers: int = 0
    problem: str | None = None
    """The cause and the fix, or why the source is off."""


class Finder(Protocol):
    """No method raises for a service's fault: `reports` tells of it."""

    @property
    def library(self) -> Sequence[Paper]:
        """All of the user's own references. `search` covers them too."""

    def search(self, search: Search) -> Found: ...

    def enrich(self, papers: Sequence[Paper]) -> list[Paper]:
        """The same papers in the same order, filled in from records of those very papers."""

    def references(self, paper: Paper, limit: int) -> list[Paper]: ...

    def citations(self, paper: Paper, limit: int) -> list[Paper]: ...

    def pdf(self, paper: Paper) -> bytes | str:
        """The open-access PDF, or why there is none."""

    def reports(self) -> list[SourceReport]: ...
