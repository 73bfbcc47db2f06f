"""Hacker News, through Algolia: stories that some readers voted for."""

from dataclasses import replace
from typing import Any

from tcx.collect.apis.service import Page, Params, Search, Service, entry_from, json_reply, records
from tcx.collect.document import Document
from tcx.model.entries import FoundEntry
from tcx.text.markup import plain_text
from tcx.text.urls import site_of

# The service refuses to filter on points.
_MIN_POINTS = 3


def params(search: Search) -> Params:
    # There is no OR: making every word optional matches a title with any of them.
    words = {"query": " ".join(search.terms), "optionalWords": ",".join(search.terms)}
    phrase = {"query": f'"{search.terms[0]}"', "advancedSyntax": "true"}
    start, end = int(search.start.timestamp()), int(search.end.timestamp())
    return (words if search.terms[0].isalnum() else phrase) | {
        "restrictSearchableAttributes": "title",
        # Or "AI" would find "air" too.
        "queryType": "prefixNone",
        "typoTolerance": "false",
        "tags": "story",
        "numericFilters": f"created_at_i>{start},created_at_i<={end}",
        "hitsPerPage": "1000",
    }


def parse(document: Document) -> Page:
    hits = records(json_reply(document.body, "hits"), "hits")
    return Page([entry for hit in hits if (entry := _entry(hit, document))])


def _entry(hit: dict[str, Any], document: Document) -> FoundEntry | None:
    points = hit.get("points")
    if isinstance(points, int) and points < _MIN_POINTS:
        return None
    url = hit.get("url")
    if not url and str(hit.get("objectID")).isdecimal():
        url = f"https://news.ycombinator.com/item?id={hit['objectID']}"
    title, text = hit.get("title"), hit.get("story_text")
    summary = plain_text(text) if isinstance(text, str) else ""
    entry = entry_from(title, url, summary, hit.get("created_at"), document.now)
    return replace(entry, publisher=site_of(entry.url)) if entry and hit.get("url") else entry


SERVICE = Service(
    "Hacker News",
    "https://hn.algolia.com/api/v1/search_by_date",
    params,
    parse,
    pace=0.3,
    max_queries=5,
    max_terms=8,
    max_chars=200,
    wants_headline_terms=True,
    combines_phrases=False,
)
