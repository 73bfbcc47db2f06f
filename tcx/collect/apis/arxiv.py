"""arXiv: preprints whose titles hold a term. Research shares the queries and the parsing."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from tcx.collect.apis.service import Page, Params, Search, Service, any_phrase, entry_from
from tcx.collect.document import Document
from tcx.collect.xml_tree import Element, find_xml, parse_xml

BASE_URL = "https://export.arxiv.org/api"
PATH = "query"
THROTTLES = (406, 429)

_NAMESPACES = {"a": "http://www.w3.org/2005/Atom", "x": "http://arxiv.org/schemas/atom"}
# One large page: later ones can be wrongly empty.
_RESULTS = 200
_VERSION = re.compile(r"v\d+$")


@dataclass(frozen=True, slots=True)
class Preprint:
    """One result, with each field as arXiv wrote it, and empty if it is missing."""

    id: str
    url: str
    title: str
    abstract: str
    published: str
    authors: tuple[str, ...]
    doi: str
    journal: str
    comment: str
    pdf_url: str


def submitted_between(start: datetime, end: datetime) -> str:
    """Return the condition that a paper was submitted in this span."""
    first, last = (f"{moment.astimezone(UTC):%Y%m%d%H%M}" for moment in (start, end))
    return f"submittedDate:[{first} TO {last}]"


def search_params(conditions: list[str], limit: int) -> dict[str, str]:
    """Return the parameters of a search for papers that meet all the conditions."""
    return {
        "search_query": " AND ".join(conditions),
        "start": "0",
        # By date, a busy field would fill the reply with the span's last day.
        "sortBy": "relevance",
        "max_results": str(limit),
    }


def parse_preprints(text: str) -> list[Preprint]:
    """Return the results in a reply. Raise ValueError for an error or any other document."""
    xml = find_xml(text, {"feed"})
    feed = parse_xml(xml) if xml else None
    if feed is None or feed.tag != f"{{{_NAMESPACES['a']}}}feed":
        raise ValueError("not an Atom feed")
    preprints = [_preprint(entry) for entry in feed.findall("a:entry", _NAMESPACES)]
    if any("/api/errors" in preprint.id for preprint in preprints):
        raise ValueError("not a list of papers")
    return preprints


def _preprint(entry: Element) -> Preprint:
    def text(path: str) -> str:
        return entry.findtext(path, "", _NAMESPACES)

    def link(condition: str) -> str:
        found = entry.find(f"a:link[{condition}]", _NAMESPACES)
        return "" if found is None else found.get("href", "")

    names = entry.findall("a:author/a:name", _NAMESPACES)
    return Preprint(
        id=text("a:id"),
        url=link("@rel='alternate'") or text("a:id"),
        title=text("a:title"),
        abstract=text("a:summary"),
        published=text("a:published"),
        authors=tuple(name.text or "" for name in names),
        doi=text("x:doi"),
        journal=text("x:journal_ref"),
        comment=text("x:comment"),
        pdf_url=link("@title='pdf'"),
    )


def params(search: Search) -> Params:
    in_title = f"({any_phrase(search.terms, prefix='ti:')})"
    return search_params([in_title, submitted_between(search.start, search.end)], _RESULTS)


def parse(document: Document) -> Page:
    entries = []
    for paper in parse_preprints(document.text):
        url = _VERSION.sub("", paper.url.strip())  # A revised paper is the same paper.
        entries.append(
            entry_from(paper.title, url, paper.abstract, paper.published, document.now, html=True)
        )
    return Page([entry for entry in entries if entry])


SERVICE = Service(
    "arXiv",
    f"{BASE_URL}/{PATH}",
    params,
    parse,
    pace=3.0,
    max_queries=3,
    max_terms=24,
    max_chars=500,
    is_slow=True,
    throttles=THROTTLES,
    headers={"accept": "application/atom+xml"},
)
