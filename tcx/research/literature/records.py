"""Make a Paper of fields that may be missing, marked up or of the wrong type."""

import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from tcx.research.literature.identifiers import arxiv_id_in, doi_in, year_in
from tcx.research.literature.paper import Paper
from tcx.text.markup import plain_text
from tcx.text.urls import clean_url

_RETRACTED = re.compile(
    r"^\W*(?:retracted|withdrawn)(?: article| chapter| paper)?\s*[:\])]\s*"
    r"|\s*[(\[]retracted(?: article[^)\]]*)?[)\]]\s*$",
    re.IGNORECASE,
)
_LONGEST_TITLE = 600
_LONGEST_ABSTRACT = 6000


def at(value: object, *path: str | int) -> Any:
    """What lies at a path of keys and indexes in a JSON document, or None."""
    for step in path:
        if isinstance(step, str) and isinstance(value, dict):
            value = value.get(step)
        elif isinstance(step, int) and isinstance(value, list) and step < len(value):
            value = value[step]
        else:
            return None
    return value


def each(value: object, *path: str | int) -> list[Any]:
    found = at(value, *path)
    return found if isinstance(found, list) else []


def text_of(value: object, limit: int | None = None) -> str:
    return plain_text(value, limit) if isinstance(value, str) else ""


def make_paper(
    source: str,
    title: object,
    *,
    authors: Iterable[object] = (),
    year: object = None,
    doi: object = None,
    url: object = None,
    abstract: object = None,
    venue: object = None,
    keywords: Iterable[object] = (),
    mesh_terms: Iterable[object] = (),
    types: Iterable[object] = (),
    citation_count: object = None,
    pdf_url: object = None,
    retracted: bool = False,
    arxiv_id: object = None,
    openalex_id: object = None,
    semantic_scholar_id: object = None,
) -> Paper | None:
    """None without a title."""
    name, marks = _RETRACTED.subn("", text_of(title, _LONGEST_TITLE))
    if not re.search(r"\w", name):
        return None
    known_doi = doi_in(doi) if isinstance(doi, str) else None
    link = _link(url)
    arxiv = next(
        filter(None, map(arxiv_id_in, (text_of(arxiv_id), known_doi or "", link or ""))), None
    )
    kinds = tuple(kind.lower() for kind in _texts(types))
    summary = re.sub(r"^(?:Abstract|ABSTRACT)[:.]? (?=[A-Z])", "", _abstract(abstract))
    return Paper(
        title=name,
        authors=tuple(filter(None, map(text_of, authors))),
        year=year_in(str(year)),
        doi=known_doi,
        url=f"https://doi.org/{quote(known_doi, safe='/()')}" if known_doi else link,
        abstract=summary,
        venue=text_of(venue, _LONGEST_TITLE),
        keywords=_texts(keywords),
        mesh_terms=_texts(mesh_terms),
        types=kinds,
        citation_count=citation_count if isinstance(citation_count, int) else None,
        pdf_url=_link(pdf_url) or (f"https://arxiv.org/pdf/{arxiv}" if arxiv else None),
        retracted=retracted or bool(marks) or "retracted publication" in kinds,
        arxiv_id=arxiv,
        openalex_id=_id(openalex_id),
        semantic_scholar_id=_id(semantic_scholar_id),
        sources=(source,),
    )


def _abstract(value: object) -> str:
    if not isinstance(value, str) or value.strip().lower() == "[no abstract available]":
        return ""
    # Crossref's paragraphs and headings, which would else run together.
    return text_of(re.sub(r"(</jats:(?:p|title)>)", r"\1 ", value), _LONGEST_ABSTRACT)


def _texts(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(text_of, values))))


def _link(url: object) -> str | None:
    return clean_url(url) if isinstance(url, str) and url.strip() else None


def _id(value: object) -> str | None:
    """It goes into later requests, so it may hold letters and digits only."""
    last = text_of(value).rpartition("/")[2]
    return last if last.isascii() and last.isalnum() else None
