"""The Federal Register: rules, proposals and notices of the US government."""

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

_FIELDS = ("title", "html_url", "abstract", "publication_date")


def params(search: Search) -> Params:
    return {
        "conditions[term]": any_phrase(search.terms, "|"),
        "conditions[publication_date][gte]": f"{search.start:%Y-%m-%d}",
        "conditions[publication_date][lte]": f"{search.end:%Y-%m-%d}",
        "fields[]": _FIELDS,
        # The search covers whole documents, most of which mention a term only in passing.
        "order": "relevance",
        "per_page": "100",
    }


def parse(document: Document) -> Page:
    reply = json_reply(document.body, "count")
    entries = []
    for record in records(reply, "results"):
        title, url, abstract, date = (record.get(name) for name in _FIELDS)
        entries.append(entry_from(title, url, abstract, date, document.now, html=True))
    following = reply.get("next_page_url")
    return Page(list(filter(None, entries)), following if isinstance(following, str) else None)


SERVICE = Service(
    "Federal Register",
    "https://www.federalregister.gov/api/v1/documents.json",
    params,
    parse,
    pace=0.5,
    max_queries=3,
    max_terms=20,
    max_chars=400,
    max_pages=2,
    splits_history=False,
)
