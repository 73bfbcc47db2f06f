"""Boundary phenomena: stories that belong to two domains."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from tcx.analyze.synthesis.citing import HANDFUL, Citer, counted
from tcx.analyze.topics.arrays import count_distinct
from tcx.analyze.topics.reports import Reports
from tcx.model.entries import Route
from tcx.model.findings import Finding

_LISTED_BONUS = 2.0
# No domain takes part in more findings than this while others have some.
_MOST_PER_DOMAIN = 2
_TERMS_SHOWN = 2
_SURE_OF_BOTH = 0.55
# For a story that is in two domains only because their lexicons share a word.
_SAME_WORDS_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class _Crossing:
    row: int
    routes: tuple[Route, Route]
    strength: float

    @property
    def pair(self) -> frozenset[str]:
        return frozenset(route.domain_id for route in self.routes)


def boundary_phenomena(reports: Reports, recent_days: int, citer: Citer) -> list[Finding]:
    """The clearest story of each pair of domains."""
    crossing = reports.in_domain.sum(axis=1) >= 2
    days = recent_days
    if not (crossing & (reports.age < days)).any():
        days = int(reports.age.max(initial=0)) + 1
    by_pair: dict[frozenset[str], list[_Crossing]] = defaultdict(list)
    rows = np.flatnonzero(crossing & (reports.age < days)).tolist()
    for found in _crossings(reports, rows, citer):
        by_pair[found.pair].append(found)
    leads = [stories[0] for stories in by_pair.values()]
    sure = [found for found in leads if min(r.confidence for r in found.routes) >= _SURE_OF_BOTH]
    chosen = _varied(sure or leads)
    return [_finding(by_pair[found.pair], days, reports, citer) for found in chosen]


def _crossings(reports: Reports, rows: list[int], citer: Citer) -> list[_Crossing]:
    """One for each story, strongest first."""
    story = reports.story
    carriers = count_distinct(story, reports.channel, 0)
    known = {domain.id for domain in reports.window.domains}
    best: dict[int, _Crossing] = {}
    for row in rows:
        observation = reports.window.observations[row]
        first, second = [route for route in observation.routes if route.domain_id in known][:2]
        title = observation.entry.title.casefold()
        # Clearest when the headline itself shows both sides, in different words.
        in_title = [{t for t in route.terms if t.casefold() in title} for route in (first, second)]
        clarity = 1.0 if in_title[0] - in_title[1] and in_title[1] - in_title[0] else 0.3
        if first.terms and set(second.terms) <= set(first.terms):
            clarity *= _SAME_WORDS_SHARE
        channels = int(carriers[story[row]])
        strength = first.confidence * second.confidence * clarity * (1 + math.log(channels))
        strength *= _LISTED_BONUS if citer.item_id(row) else 1
        if story[row] not in best or strength > best[story[row]].strength:
            best[story[row]] = _Crossing(row, (first, second), strength)
    return sorted(best.values(), key=lambda found: (-found.strength, -found.row))


def _varied(crossings: list[_Crossing]) -> list[_Crossing]:
    uses: Counter[str] = Counter()
    preferred, rest = [], []
    for found in crossings:
        if all(uses[domain_id] < _MOST_PER_DOMAIN for domain_id in found.pair):
            uses.update(found.pair)
            preferred.append(found)
        else:
            rest.append(found)
    return (preferred + rest)[:HANDFUL]


def _finding(stories: list[_Crossing], days: int, reports: Reports, citer: Citer) -> Finding:
    lead = stories[0]
    positions = {domain.id: position for position, domain in enumerate(reports.window.domains)}
    domains = [positions[route.domain_id] for route in lead.routes]
    sides = [
        reports.window.domains[domain].name
        + (f" ({', '.join(route.terms[:_TERMS_SHOWN])})" if route.terms else "")
        for domain, route in zip(domains, lead.routes, strict=True)
    ]
    title = reports.window.observations[lead.row].entry.title
    text = f"“{title}” belongs to both {sides[0]} and {sides[1]}."
    if len(stories) > 1:
        text += (
            f" It is one of {len(stories)} stories on this boundary in the last "
            f"{counted(days, 'day')}."
        )
    return citer.finding(text, [lead.row], domains)
