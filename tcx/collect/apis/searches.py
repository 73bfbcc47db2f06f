"""Combine the terms of many domains into a few searches."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from itertools import zip_longest

from tcx.collect.apis.service import Search, Service

_RECENT = timedelta(days=7)
_NOT_A_WORD = re.compile(r"[^\w.+'-]+|(?<![\w+])[-+.']+")


def terms_for(tags: Sequence[str], queries: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """The terms of each domain that a channel with these tags covers, free of query syntax."""
    wanted = sorted(domain for domain in queries if not tags or domain in tags)
    cleaned = (
        [" ".join(_NOT_A_WORD.sub(" ", t).lower().split()) for t in queries[d]] for d in wanted
    )
    return [kept for terms in cleaned if (kept := list(dict.fromkeys(filter(None, terms))))]


def plan_searches(
    service: Service, domains: Sequence[Sequence[str]], now: datetime, history_days: int
) -> list[Search]:
    """The last week's searches come first: they matter most if the service stops answering."""
    terms = [term for domain in domains for term in domain]
    needed = max(len(terms) / service.max_terms, sum(map(len, terms)) / service.max_chars)
    count = min(service.max_queries, len(domains), math.ceil(needed))
    groups = [_fill(service, domains[offset::count]) for offset in range(count)]
    start = now - timedelta(days=history_days)
    spans = [(start, now)]
    if service.splits_history and start < now - _RECENT:
        spans = [(now - _RECENT, now), (start, now - _RECENT)]
    return [Search(group, *span) for span in spans for group in groups if group]


def _fill(service: Service, domains: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Every domain's first term, then every second one, for as long as there is room."""
    in_turn = (term for rank in zip_longest(*domains) for term in rank if term)
    chosen: list[str] = []
    room = service.max_chars
    for term in dict.fromkeys(in_turn):
        if len(chosen) < service.max_terms and len(term) <= room:
            chosen.append(term)
            room -= len(term)
    return tuple(chosen)
