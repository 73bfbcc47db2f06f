"""Choose the sources from the settings and the command's flags."""

from collections.abc import Sequence
from pathlib import Path

from tcx.research.literature.cache import ReplyCache
from tcx.research.literature.duplicates import deduplicate
from tcx.research.literature.finder import SourceReport
from tcx.research.literature.library.index import LibraryIndex
from tcx.research.literature.library.load import read_library
from tcx.research.literature.line import Line
from tcx.research.literature.services.arxiv import Arxiv
from tcx.research.literature.services.crossref import Crossref
from tcx.research.literature.services.openalex import OpenAlex
from tcx.research.literature.services.semantic_scholar import SemanticScholar
from tcx.research.literature.services.serper import Serper
from tcx.research.literature.services.service import Service
from tcx.research.literature.sources import Sources
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

_SERVICES: dict[str, type[Service]] = {
    "openalex": OpenAlex,
    "semantic_scholar": SemanticScholar,
    "crossref": Crossref,
    "arxiv": Arxiv,
    "serper": Serper,
}


def open_sources(
    workspace: Workspace, outside: Surroundings, libraries: Sequence[Path], offline: bool
) -> Sources:
    settings = outside.config.research
    files = [read_library(path) for path in libraries]
    references = [paper for file in files for paper in file.papers]
    if references:
        outside.progress(f"Indexing {len(references):,} references")
    index = LibraryIndex(deduplicate(references, settings.reading.title_similarity))
    cache = ReplyCache(workspace, settings.cache_hours, outside.now)
    services, unused = [], []
    for name, kind in () if offline else _SERVICES.items():
        line = Line(name, outside, cache)
        if reason := _reason_to_skip(line):
            unused.append(SourceReport(name=name, status="off", problem=reason))
        else:
            services.append(kind(line))
    return Sources(outside, services, index, unused, [f.warning for f in files if f.warning])


def _reason_to_skip(line: Line) -> str | None:
    if not line.settings.enabled:
        return f"research.services.{line.name}.enabled is false"
    if line.name == "serper" and not line.key:
        return f"it needs a key in {line.settings.api_key_env or 'the environment'}"
    return None
