"""The papers gathered so far, each once, with how each was found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcx.research.language import cues
from tcx.research.literature.duplicates import groups, merge
from tcx.research.literature.paper import Paper
from tcx.research.reading.concepts import Topic
from tcx.research.reading.relevance import Scored, score_papers

_NOT_PAPERS = frozenset({"erratum", "retraction", "paratext", "peer-review", "component"})


@dataclass(frozen=True, slots=True)
class _Record:
    paper: Paper
    found_by: tuple[str, ...]
    is_enriched: bool = False


class Pool:
    def __init__(self, topic: Topic, similarity: float) -> None:
        self._topic, self._similarity = topic, similarity
        self._records: dict[Paper, _Record] = {}
        self._new: list[_Record] = []
        self._ranked: list[Scored] | None = None

    def add(self, papers: Iterable[Paper], found_by: str) -> None:
        for paper in filter(_is_paper, papers):
            if paper in self._records:
                self._keep([self._records[paper], _Record(paper, (found_by,))])
            else:
                self._new.append(_Record(paper, (found_by,)))
                self._ranked = None

    def ranked(self) -> list[Scored]:
        """The most relevant first."""
        if self._ranked is None:
            records = [*self._records.values(), *self._new]
            self._records, self._new = {}, []
            for group in groups([record.paper for record in records], self._similarity):
                self._keep([records[number] for number in group])
            scored = score_papers(self._topic, list(self._records))
            self._ranked = sorted(scored, key=lambda one: -one.exact)
        return self._ranked

    def found_by(self, paper: Paper) -> tuple[str, ...]:
        """With a repeat for each further query, or seed, that found it."""
        return self._records[paper].found_by

    def not_enriched(self, scored: Iterable[Scored]) -> list[Paper]:
        return [one.paper for one in scored if not self._records[one.paper].is_enriched]

    def replace(self, papers: Sequence[Paper], enriched: Sequence[Paper]) -> None:
        for paper, better in zip(papers, enriched, strict=True):
            found_by = self._records.pop(paper).found_by
            if better == paper:
                self._records[paper] = _Record(paper, found_by, True)
            else:
                self._new += [_Record(better, found_by, True)] * _is_paper(better)
                self._ranked = None

    def join(self, one: Paper, other: Paper) -> None:
        if one in self._records and other in self._records:
            self._keep([self._records.pop(one), self._records.pop(other)])
            self._ranked = None

    def _keep(self, records: Sequence[_Record]) -> None:
        paper = merge([record.paper for record in records])
        found_by = tuple(way for record in records for way in record.found_by)
        self._records[paper] = _Record(paper, found_by, any(r.is_enriched for r in records))


def _is_paper(paper: Paper) -> bool:
    is_notice = not _NOT_PAPERS.isdisjoint(paper.types) or cues.NOTICE.match(paper.title)
    return not is_notice
