"""The services and the user's library, opened from the settings and asked as one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tcx.net.client import Request
from tcx.net.failures import NetError
from tcx.research.literature.connection import Connection, ServiceCache, send_all
from tcx.research.literature.duplicates import deduplicate, describes, merge
from tcx.research.literature.library.index import LibraryIndex
from tcx.research.literature.library.load import read_library
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import FoundPapers, PaperSearch
from tcx.research.literature.services.arxiv import Arxiv
from tcx.research.literature.services.crossref import Crossref
from tcx.research.literature.services.openalex import OpenAlex
from tcx.research.literature.services.semantic_scholar import SemanticScholar
from tcx.research.literature.services.serper import Serper
from tcx.research.literature.services.service import PaperService
from tcx.research.literature.source_reports import SourceReport
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

# OpenAlex comes last for what it is asked by the piece, since its keyless quota is the smallest.
_ENRICHING_ORDER = ("semantic_scholar", "crossref", "arxiv", "openalex")
_PDF_PAUSE_SEC = 3.0
# A PDF may take this many times as long as a service's reply.
_PDF_PATIENCE = 4

_SERVICES: dict[str, type[PaperService]] = {
    "openalex": OpenAlex,
    "semantic_scholar": SemanticScholar,
    "crossref": Crossref,
    "arxiv": Arxiv,
    "serper": Serper,
}


@dataclass(slots=True)
class Sources:
    """No method raises for a service's fault: `reports` tells of it."""

    outside: Surroundings
    services: Sequence[PaperService]
    index: LibraryIndex
    # Of the services that are not asked.
    unused: Sequence[SourceReport] = ()
    warnings: Sequence[str] = ()
    _pdf_hosts: set[str] = field(default_factory=set)

    @property
    def library(self) -> Sequence[Paper]:
        return self.index.papers

    def search(self, search: PaperSearch) -> FoundPapers:
        limit = self.outside.config.research.results_per_query
        papers = self.index.search(search, limit)
        answered: list[str] = []
        able = [service for service in self.services if service.covers(search)]
        own = able[search.share[0] :: search.share[1]]
        for service in [*own, *(other for other in able if other not in own)]:
            if service not in own and answered:
                break
            if (found := service.search(search, limit)) is not None:
                papers += found[:limit]
                service.connection.papers += len(found[:limit])
                answered.append(service.connection.name)
        return FoundPapers(tuple(papers), (*answered, *(["library"] if self.library else [])))

    def enrich(self, papers: Sequence[Paper]) -> list[Paper]:
        similarity = self.outside.config.research.reading.title_similarity

        def completed(paper: Paper, records: Sequence[Paper]) -> Paper:
            record = next((one for one in records if describes(one, paper, similarity)), None)
            return merge([record, paper]) if record else paper

        current = list(papers)
        by_name = {service.connection.name: service for service in self.services}
        for service in (by_name[name] for name in _ENRICHING_ORDER if name in by_name):
            self.outside.progress(f"Looking up {len(current)} papers in {service.connection.name}")
            records = service.by_ids(current)
            current = [completed(paper, records) for paper in current]
            current = [
                paper if _is_identified(paper) else completed(paper, service.by_title(paper))
                for paper in current
            ]
        return current

    def references(self, paper: Paper, limit: int) -> list[Paper]:
        return self._from_first(lambda service: service.references(paper, limit))[:limit]

    def citations(self, paper: Paper, limit: int) -> list[Paper]:
        return self._from_first(lambda service: service.citations(paper, limit))[:limit]

    def pdf(self, paper: Paper) -> bytes | str:
        if not paper.pdf_url:
            return "no open-access copy is known"
        if not self.services:
            return "nothing is downloaded offline"
        if (host := paper.pdf_url.split("/")[2]) in self._pdf_hosts:
            self.outside.sleep(_PDF_PAUSE_SEC)
        self._pdf_hosts.add(host)
        giver = next(
            (s for s in self.services if s.connection.name in paper.sources), self.services[0]
        )
        request = Request(paper.pdf_url, headers={"accept": "application/pdf"})
        home = giver.connection.settings.base_url
        [answer] = send_all(self.outside, home, [request], patience=_PDF_PATIENCE)
        if isinstance(answer, NetError):
            return str(answer)
        if not answer.ok:
            return str(answer.error(self.outside.now()))
        return answer.body if b"%PDF-" in answer.body[:1024] else "its link leads to no PDF"

    def reports(self) -> list[SourceReport]:
        own = SourceReport(name="library", status="ok", papers=len(self.library))
        asked = [service.connection.report() for service in self.services]
        return [*([own] if self.library else []), *asked, *self.unused]

    def _from_first(self, ask: Callable[[PaperService], list[Paper] | None]) -> list[Paper]:
        return next(filter(None, map(ask, self.services)), [])


def _is_identified(paper: Paper) -> bool:
    return bool(paper.doi or paper.arxiv_id or paper.semantic_scholar_id)


def open_sources(
    workspace: Workspace, outside: Surroundings, libraries: Sequence[Path], offline: bool
) -> Sources:
    settings = outside.config.research
    files = [read_library(path) for path in libraries]
    references = [paper for file in files for paper in file.papers]
    if references:
        outside.progress(f"Indexing {len(references):,} references")
    index = LibraryIndex(deduplicate(references, settings.reading.title_similarity))
    cache = ServiceCache(workspace, settings.cache_hours, outside.now)
    services, unused = [], []
    for name, kind in () if offline else _SERVICES.items():
        connection = Connection(name, outside, cache)
        if reason := _reason_to_skip(connection):
            unused.append(SourceReport(name=name, status="off", problem=reason))
        else:
            services.append(kind(connection))
    return Sources(outside, services, index, unused, [f.warning for f in files if f.warning])


def _reason_to_skip(connection: Connection) -> str | None:
    if not connection.settings.enabled:
        return f"research.services.{connection.name}.enabled is false"
    if connection.name == "serper" and not connection.key:
        return f"it needs a key in {connection.settings.api_key_env or 'the environment'}"
    return None
