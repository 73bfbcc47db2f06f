"""OpenAlex: journal articles and preprints of every field."""

from typing import Any

from tcx.collect.apis.service import Page, Params, Search, Service, entry_from, json_reply, records
from tcx.collect.document import Document
from tcx.model.entries import FoundEntry


def params(search: Search) -> Params:
    filters = (
        f"title.search:{search.quoted('OR')}",
        f"from_publication_date:{search.start:%Y-%m-%d}",
        f"to_publication_date:{search.end:%Y-%m-%d}",
        "type:article|preprint|review",
        "is_retracted:false",
    )
    return {
        "filter": ",".join(filters),
        "select": "id,doi,title,publication_date,abstract_inverted_index",
        "per-page": "100",
    }


def parse(document: Document) -> Page:
    works = records(json_reply(document, "results"), "results")
    return Page([entry for work in works if (entry := _entry(work, document))])


def _entry(work: dict[str, Any], document: Document) -> FoundEntry | None:
    url = work.get("doi") or work.get("id")
    abstract = _abstract(work.get("abstract_inverted_index"))
    date = work.get("publication_date")
    return entry_from(work.get("title"), url, abstract, date, document.now, html=True)


def _abstract(index: object) -> str:
    """It comes as a map from each word to its positions."""
    if not isinstance(index, dict):
        return ""
    placed = [
        (position, word)
        for word, positions in index.items()
        if isinstance(positions, list)
        for position in positions
        if isinstance(position, int)
    ]
    return " ".join(word for _, word in sorted(placed))


SERVICE = Service(
    "OpenAlex",
    "https://api.openalex.org/works",
    params,
    parse,
    pace=0.2,
    max_queries=4,
    max_terms=16,
    max_chars=400,
    key_variable="OPENALEX_API_KEY",
    key_param="api_key",
)
