"""Search, enrich and snowball, until the pool holds what a list is chosen from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tcx.research.consultant import Consultant
from tcx.research.language import cues
from tcx.research.literature.duplicates import groups, merge
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import PaperSearch
from tcx.research.literature.sources import Sources
from tcx.research.meaning import Meaning
from tcx.research.reading import with_model
from tcx.research.reading.queries import MOST_QUERIES, Planned, first_queries, later_queries
from tcx.research.reading.relevance import Scored, score_papers
from tcx.research.reading.stored import AskedQuery, Funnel
from tcx.research.reading.topic import ReadingTopic
from tcx.research.surroundings import Surroundings

_LINKS_PER_SEED = 50
_EXAMPLES = 15

_NOT_PAPERS = frozenset({"erratum", "retraction", "paratext", "peer-review", "component"})


class Gathering:
    def __init__(self, topic: ReadingTopic, sources: Sources, outside: Surroundings) -> None:
        self._topic, self._sources, self._outside = topic, sources, outside
        self._settings = outside.config.research.reading
        self.pool = Pool(topic, self._settings.title_similarity, outside.meaning)
        self.queries: list[AskedQuery] = []
        self._found = len(sources.library)

    def run(self, consultant: Consultant, written: Sequence[Planned]) -> Funnel:
        """`written` are a model's queries, which go before our own."""
        self.pool.add(self._sources.library, "library")
        given = [Planned("primary", PaperSearch(text)) for text in self._topic.queries]
        own = first_queries(self._topic, self._outside.now().year)
        planned = list(dict.fromkeys([*given, *written, *own]))[:MOST_QUERIES]
        self._search(planned)
        later = later_queries(self._topic, [one.paper for one in self._relevant()[:_EXAMPLES]])
        self._search(list(dict.fromkeys(later))[: MOST_QUERIES - len(planned)])
        self.enrich(self.pool.ranked()[: self._settings.enrich])
        top = [one.paper for one in self._relevant()[: with_model.MOST_SHOWN]]
        for pair in with_model.duplicates(consultant, top):
            self.pool.join(*pair)
        distinct = len(self.pool.ranked())
        self._snowball()
        snowballed = max(len(self.pool.ranked()) - distinct, 0)
        self.enrich(self._relevant()[: self._settings.enrich])
        return Funnel(found=self._found, distinct=distinct, snowballed=snowballed)

    def enrich(self, scored: Sequence[Scored]) -> bool:
        """Whether any of them had not been looked up yet."""
        papers = self.pool.not_enriched(scored) if self._settings.enrich else []
        if papers:
            self.pool.replace(papers, self._sources.enrich(papers))
        return bool(papers)

    def _relevant(self) -> list[Scored]:
        return [one for one in self.pool.ranked() if one.relevance >= self._settings.min_relevance]

    def _search(self, planned: Sequence[Planned]) -> None:
        for one in planned:
            search = one.search
            self._outside.progress(f"Query {len(self.queries) + 1} ({one.category}): {search.text}")
            found = self._sources.search(search)
            self.pool.add(found.papers, one.category)
            self._found += sum(paper.sources != ("library",) for paper in found.papers)
            self.queries.append(
                AskedQuery(
                    category=one.category,
                    text=search.text,
                    year_from=search.year_from,
                    year_to=search.year_to,
                    results=len(found.papers) if found.answered_by else None,
                )
            )

    def _snowball(self) -> None:
        sound = [one.paper for one in self._relevant() if not one.paper.retracted]
        for seed in sound[: self._settings.snowball_seeds]:
            references = self._sources.references(seed, _LINKS_PER_SEED)
            citations = self._sources.citations(seed, _LINKS_PER_SEED)
            if references or citations:
                counts = f"{len(references)} references and {len(citations)} citations"
                self._outside.progress(f"Followed {counts} of: {seed.title[:70]}")
                self.pool.add(references, "references")
                self.pool.add(citations, "citations")


@dataclass(frozen=True, slots=True)
class _Record:
    paper: Paper
    found_by: tuple[str, ...]
    is_enriched: bool = False


class Pool:
    def __init__(self, topic: ReadingTopic, similarity: float, meaning: Meaning) -> None:
        self._topic, self._similarity, self._meaning = topic, similarity, meaning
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
            scored = score_papers(self._topic, list(self._records), self._meaning)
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
