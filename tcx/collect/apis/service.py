"""What a search service has to say about itself, and helpers for reading its replies."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from tcx.collect.document import MAX_SUMMARY, MAX_TITLE, Document
from tcx.model.entries import FoundEntry
from tcx.text.dates import parse_date
from tcx.text.markup import one_line, plain_text
from tcx.text.urls import clean_url

Params = Mapping[str, str | Sequence[str]]


@dataclass(frozen=True, slots=True)
class Search:
    """Any of these terms, published in this span. Terms hold no quotes or operators."""

    terms: tuple[str, ...]
    start: datetime
    end: datetime

    def quoted(self, operator: str, prefix: str = "") -> str:
        return f" {operator} ".join(f'{prefix}"{term}"' for term in self.terms)


@dataclass(frozen=True, slots=True)
class Page:
    entries: Sequence[FoundEntry]
    # Where the reply's body says that the next page is. A Link header is followed too.
    next_url: str | None = None


@dataclass(frozen=True, slots=True)
class Service:
    title: str
    url: str
    params: Callable[[Search], Params]
    # Raises ValueError when the reply is not of the service's kind.
    parse: Callable[[Document], Page]
    # Seconds from one answer to the next request.
    pace: float
    # The domains are combined into at most this many queries, of this size.
    max_queries: int
    max_terms: int
    max_chars: int
    max_pages: int = 1
    # Search the last week apart from the weeks before it, so that neither crowds the other out.
    splits_history: bool = True
    headers: Mapping[str, str] = field(default_factory=lambda: {"accept": "application/json"})
    # The environment variable of an optional key, sent as `key_param` or else as a bearer token.
    key_variable: str | None = None
    key_param: str | None = None


def json_reply(document: Document, marker: str) -> dict[str, Any]:
    """`marker` is a key that every good reply has, even an empty one."""
    reply = json.loads(document.body)
    if not isinstance(reply, dict) or marker not in reply:
        raise ValueError(f"no {marker!r} in the reply")
    return reply


def records(reply: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    found = reply.get(key)
    return [item for item in found if isinstance(item, dict)] if isinstance(found, list) else []


def entry_from(
    title: object,
    url: object,
    summary: object,
    date: object,
    now: datetime | None,
    *,
    html: bool = False,
) -> FoundEntry | None:
    """None for a record without a title or a web address. Any field may be null."""
    text = plain_text if html else one_line
    headline = text(title, MAX_TITLE) if isinstance(title, str) else ""
    link = clean_url(url) if isinstance(url, str) else None
    if not (headline and link):
        return None
    brief = text(summary, MAX_SUMMARY) if isinstance(summary, str) else ""
    published = parse_date(date, now=now) if isinstance(date, str) else None
    return FoundEntry(headline, link, brief, published, "api" if published else "first_seen")
