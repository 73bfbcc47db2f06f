"""arXiv: preprints whose titles hold a term."""

import re
from dataclasses import replace
from datetime import UTC

from tcx.collect.apis.service import Page, Params, Search, Service
from tcx.collect.document import Document
from tcx.collect.feeds import parse_feed

_RESULTS = 200
_VERSION = re.compile(r"v\d+$")


def params(search: Search) -> Params:
    start, end = (f"{moment.astimezone(UTC):%Y%m%d%H%M}" for moment in (search.start, search.end))
    return {
        "search_query": f"({search.quoted('OR', 'ti:')}) AND submittedDate:[{start} TO {end}]",
        # By date, a busy field would fill the reply with the span's last day.
        "sortBy": "relevance",
        "start": "0",
        # One large page: later ones can be wrongly empty.
        "max_results": str(_RESULTS),
    }


def parse(document: Document) -> Page:
    feed = parse_feed(document, 10 * _RESULTS)
    if feed is None or any("/api/errors" in entry.url for entry in feed.entries):
        raise ValueError("not a list of papers")
    # A revised paper is the same paper.
    return Page(
        [
            replace(
                entry,
                url=_VERSION.sub("", entry.url),
                guid=None,
                date_source="api" if entry.published else entry.date_source,
            )
            for entry in feed.entries
        ]
    )


SERVICE = Service(
    "arXiv",
    "https://export.arxiv.org/api/query",
    params,
    parse,
    pace=3.0,
    max_queries=3,
    max_terms=24,
    max_chars=500,
    headers={"accept": "application/atom+xml"},
)
