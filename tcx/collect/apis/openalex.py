"""OpenAlex: articles and preprints of every field. Research shares the queries and parsing."""

from collections.abc import Mapping
from typing import Any

from tcx.collect.apis.service import (
    Page,
    Params,
    Search,
    Service,
    any_phrase,
    entry_from,
    json_reply,
    records,
)
from tcx.collect.document import Document

BASE_URL = "https://api.openalex.org"
PATH = "works"

_FIELDS = "id,doi,title,publication_date,abstract_inverted_index"


def works_params(
    filters: Mapping[str, object], fields: str, limit: int, **more: str
) -> dict[str, str]:
    """Return the parameters that ask for works. Filters with an empty value are left out."""
    joined = ",".join(f"{name}:{value}" for name, value in filters.items() if value)
    only = {"filter": joined} if joined else {}
    return {**more, **only, "per-page": str(limit), "select": fields}


def parse_works(body: str | bytes) -> list[dict[str, Any]]:
    """Return the works in a reply, each with its "abstract" as text. Raises ValueError."""
    works = records(json_reply(body, "results"), "results")
    return [work | {"abstract": _abstract(work.get("abstract_inverted_index"))} for work in works]


def params(search: Search) -> Params:
    filters = {
        "title.search": any_phrase(search.terms),
        "from_publication_date": f"{search.start:%Y-%m-%d}",
        "to_publication_date": f"{search.end:%Y-%m-%d}",
        "type": "article|preprint|review",
        "is_retracted": "false",
    }
    return works_params(filters, _FIELDS, 100)


def parse(document: Document) -> Page:
    entries = []
    for work in parse_works(document.body):
        title, date = work.get("title"), work.get("publication_date")
        url = work.get("doi") or work.get("id")
        entries.append(entry_from(title, url, work["abstract"], date, document.now, html=True))
    return Page([entry for entry in entries if entry])


def _abstract(index: object) -> str:
    """Rebuild an abstract from the map of each word to its positions."""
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
    f"{BASE_URL}/{PATH}",
    params,
    parse,
    # Without a key, a query with more than five operators is allowed once a second.
    pace=1.0,
    max_queries=4,
    max_terms=16,
    max_chars=400,
    key_variable="OPENALEX_API_KEY",
    key_param="api_key",
)
