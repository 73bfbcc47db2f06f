"""Describe a search service, plan its searches from the domains' terms, and run them."""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import Any

import httpx

from tcx.collect.document import MAX_SUMMARY, MAX_TITLE, Document
from tcx.collect.visit import Visit
from tcx.model.entries import FoundEntry, Reading
from tcx.net.addresses import web_url
from tcx.net.client import Request
from tcx.net.failures import NetError
from tcx.text.dates import parse_date
from tcx.text.markup import one_line, plain_text
from tcx.text.urls import clean_url

Params = Mapping[str, str | Sequence[str]]

_RECENT = timedelta(days=7)
_NOT_A_WORD = re.compile(r"[^\w.+'-]+|(?<![\w+])[-+.']+")

_NEXT_LINK = re.compile(r'<([^>]*)>\s*;\s*rel="?next\b')
_BAD_QUERY = (400, 414, 422)


@dataclass(frozen=True, slots=True)
class Search:
    """A search for any of these terms in this span. Terms hold no quotes or operators."""

    terms: tuple[str, ...]
    start: datetime
    end: datetime


@dataclass(frozen=True, slots=True)
class Page:
    """One page of a search's results."""

    entries: Sequence[FoundEntry]
    # Where the reply's body says that the next page is. A Link header is followed too.
    next_url: str | None = None


@dataclass(frozen=True, slots=True)
class Service:
    """How to query one service and read its replies, and the limits that it sets."""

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
    # Its writers say "AI", and not "artificial intelligence".
    wants_headline_terms: bool = False
    # False if a query can hold either several single words or one phrase.
    combines_phrases: bool = True
    # Each request gets the whole of a channel's time, since one reply may take half of it.
    is_slow: bool = False
    throttles: tuple[int, ...] = (429,)
    headers: Mapping[str, str] = field(default_factory=lambda: {"accept": "application/json"})
    # The environment variable of an optional key, sent as `key_param` or else as a bearer token.
    key_variable: str | None = None
    key_param: str | None = None


def json_reply(body: str | bytes, *keys: str) -> dict[str, Any]:
    """Return a reply's JSON object. Raise ValueError unless it has one of these keys."""
    reply = json.loads(body)
    if not isinstance(reply, dict) or reply.keys().isdisjoint(keys):
        raise ValueError("the reply has another shape")
    return reply


def any_phrase(phrases: Iterable[str], operator: str = "OR", prefix: str = "") -> str:
    """Return a query for any of the phrases, each quoted and preceded by `prefix`."""
    return f" {operator} ".join(f'{prefix}"{phrase}"' for phrase in phrases)


def records(reply: Mapping[str, Any], key: str) -> list[dict[str, Any]]:
    """Return the objects in the list under `key`."""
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
    """Return an entry from fields of any type, or None without a title or a web address."""
    text = plain_text if html else one_line
    headline = text(title, MAX_TITLE) if isinstance(title, str) else ""
    link = clean_url(url) if isinstance(url, str) else None
    if not (headline and link):
        return None
    brief = text(summary, MAX_SUMMARY) if isinstance(summary, str) else ""
    published = parse_date(date, now=now) if isinstance(date, str) else None
    return FoundEntry(headline, link, brief, published, "api" if published else "first_seen")


def terms_for(tags: Sequence[str], queries: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """Return the terms of each domain that these tags cover, free of query syntax."""
    wanted = sorted(domain for domain in queries if not tags or domain in tags)
    cleaned = (
        [" ".join(_NOT_A_WORD.sub(" ", t).lower().split()) for t in queries[d]] for d in wanted
    )
    return [kept for terms in cleaned if (kept := list(dict.fromkeys(filter(None, terms))))]


def plan_searches(
    service: Service, domains: Sequence[Sequence[str]], now: datetime, history_days: int
) -> list[Search]:
    """Combine the terms of many domains into a few searches.

    The last week's searches come first: they matter most if the service stops answering.
    """
    terms = [term for domain in domains for term in domain]
    needed = max(len(terms) / service.max_terms, sum(map(len, terms)) / service.max_chars)
    count = min(service.max_queries, len(domains), math.ceil(needed))
    groups = [_fill(service, domains[offset::count]) for offset in range(count)]
    if not service.combines_phrases:
        phrases = [(term,) for group in groups for term in group if not term.isalnum()]
        groups = [tuple(filter(str.isalnum, group)) for group in groups] + phrases
    start = now - timedelta(days=history_days)
    spans = [(start, now)]
    if service.splits_history and start < now - _RECENT:
        spans = [(now - _RECENT, now), (start, now - _RECENT)]
    return [Search(group, *span) for span in spans for group in groups if group]


def _fill(service: Service, domains: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Take every domain's first term, then every second one, for as long as there is room."""
    in_turn = (term for rank in zip_longest(*domains) for term in rank if term)
    chosen: list[str] = []
    room = service.max_chars
    for term in dict.fromkeys(in_turn):
        if len(chosen) < service.max_terms and len(term) <= room:
            chosen.append(term)
            room -= len(term)
    return tuple(chosen)


async def read_api(visit: Visit, service: Service, environ: Mapping[str, str]) -> Reading:
    """Run a service's searches and return their entries.

    The channel fails only if no search is answered. Nothing is remembered between nights.
    """
    channel, context = visit.channel, visit.context
    queries = (service.wants_headline_terms and context.headline_queries) or context.queries
    if not any(queries.values()):
        raise NetError("misconfigured", f"there are no terms to search {service.title} for")
    address = web_url(channel.api_url or service.url).copy_with(userinfo=b"")
    if address.path == "/":
        address = address.copy_with(path=httpx.URL(service.url).path)
    key = environ.get(service.key_variable or "", "").strip()
    domains = terms_for(channel.domains, queries)

    pages: list[Page] = []
    errors: list[NetError] = []
    searches = plan_searches(service, domains, visit.now, visit.settings.api_history_days)
    finished = 0
    for search in searches:
        url = address.copy_merge_params(dict(service.params(search)))
        try:
            for _ in range(service.max_pages):
                pages.append(page := await _fetch_page(visit, service, url, key))
                query = _next_query(page, service)
                if query is None:
                    break
                # Only the query is taken from the reply: the key goes nowhere but `address`.
                url = address.copy_with(params=query)
            finished += 1
        except NetError as error:
            errors.append(error)
            if error.status not in _BAD_QUERY:
                break
    if errors and not pages:
        raise errors[0]
    if errors:
        causes = "; ".join(dict.fromkeys(map(str, errors)))
        visit.warnings.append(
            f"only {finished} of {len(searches)} searches were finished: {causes}"
        )

    by_url: dict[str, FoundEntry] = {}
    for page in pages:
        for entry in page.entries:
            by_url.setdefault(entry.url, entry)
    entries = tuple(by_url.values())[: visit.settings.max_entries]
    return Reading(channel.id, entries, "api", str(address), title=service.title, language="en")


async def _fetch_page(visit: Visit, service: Service, url: httpx.URL, key: str) -> Page:
    request = Request(
        str(url),
        headers=service.headers,
        key_headers={"authorization": f"Bearer {key}"} if key and not service.key_param else {},
        key_params={service.key_param: key} if key and service.key_param else {},
        pace=service.pace,
        throttles=service.throttles,
    )
    if service.is_slow:
        visit.session.deadline.remaining = visit.session.deadline.seconds
    response = await visit.session.fetch(request)
    if key and response.status == 401:
        problem = f"{service.title} refused the key in {service.key_variable}"
        raise NetError("misconfigured", problem, response.status)
    if not response.ok:
        failure = response.error(visit.now).failure
        needs_key = service.key_variable and not key and response.status in (401, 403, 429)
        fix = f"; a free key in {service.key_variable} raises the limit" if needs_key else ""
        raise NetError(failure.kind, failure.message + fix, response.status, failure.retry_at)
    try:
        page = await visit.parse(service.parse, response)
    except (ValueError, RecursionError):
        raise NetError("unreadable", f"{url.host} did not send {service.title} results") from None
    link = _NEXT_LINK.search(response.headers.get("link", ""))
    return Page(page.entries, link[1]) if link else page


def _next_query(page: Page, service: Service) -> httpx.QueryParams | None:
    query = (page.next_url or "").partition("?")[2]
    return httpx.QueryParams(query).remove(service.key_param or "") if query else None
