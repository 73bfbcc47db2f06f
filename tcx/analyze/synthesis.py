"""Find what a round's domains have in common.

The synthesis has four parts, each made by the function of its name:

boundary_phenomena   stories that belong to two domains
cascading_effects    topics that appeared in one domain, and only later in another
recurring_patterns   topics that are active in several domains at once
tensions             items on which the personas disagree

A "row" is a position in the window's observations, and a domain is a position in its domains.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

import numpy as np

from tcx.analyze.arrays import Ints, Mask, count_distinct, distinct, first_of_each
from tcx.analyze.signals.detection import SignalReport
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Shown, Topic, TopicStories
from tcx.model.entries import Route, Window
from tcx.model.round import Finding, Item, Synthesis, Tension
from tcx.model.settings import AnalysisSettings
from tcx.text.english import counted, listed

_FINDINGS_PER_PART = 5

_Found = TypeVar("_Found")

# Boundary phenomena.
_LISTED_BONUS = 2.0
# No domain takes part in more findings than this while others have some.
_MOST_PER_DOMAIN = 2
_TERMS_SHOWN = 2
_SURE_OF_BOTH = 0.55
# For a story that is in two domains only because their lexicons share a word.
_SAME_WORDS_SHARE = 0.2

# Cascading effects.
_CASCADE_DAYS_NEEDED = 14
_MIN_LAG_DAYS = 2
_MIN_LEADING_STORIES = 2
# A topic counts as appearing only if its channels were observed this long without it.
_MIN_QUIET_DAYS = 5
# The most chance there may be that all the later domain's stories fell so late by accident.
_MOST_CHANCE = 0.2
_FRESH_DAYS = 14

# Recurring patterns.
_MOST_DOMAINS = 4
_RISING_BONUS = 1.5


def synthesize(
    window: Window,
    topics: TopicIndex,
    items: Sequence[Item],
    report: SignalReport,
    settings: AnalysisSettings,
) -> Synthesis:
    """Return the synthesis. `topics` and `report` must come from this window."""
    citer = _Citer(topics.reports, items)
    cascades = cascading_effects(topics, citer)
    return Synthesis(
        recurring_patterns=recurring_patterns(topics, report, citer),
        cascading_effects=cascades,
        boundary_phenomena=boundary_phenomena(topics.reports, settings.recent_days, citer),
        tensions=tensions(items),
        cascade_days_missing=0 if cascades else _days_missing(topics.reports),
    )


class _Citer:
    """Cites a row by its item id if the round lists it, and by a link if not."""

    def __init__(self, reports: Reports, items: Sequence[Item]) -> None:
        self._reports = reports
        self._item_of_story = {item.story_id: item for item in items}

    def item(self, row: int) -> Item | None:
        """Return the item with this row's story and title. Another title may not show the point."""
        observation = self._reports.window.observations[row]
        item = self._item_of_story.get(observation.story_id)
        return item if item and item.title == observation.entry.title else None

    def item_id(self, row: int) -> str | None:
        return item.id if (item := self.item(row)) else None

    def pick(self, rows: Ints, most: int) -> list[int]:
        """Choose up to `most` rows of different stories, the listed ones first."""
        in_items = rows[[self.item_id(row) is not None for row in rows.tolist()]]
        ranked = self._reports.varied(in_items, most) + self._reports.varied(rows, 2 * most)
        by_story: dict[int, int] = {}
        for row in ranked:
            by_story.setdefault(int(self._reports.story[row]), row)
        return list(by_story.values())[:most]

    def finding(self, text: str, rows: Sequence[int], domains: Iterable[int]) -> Finding:
        return Finding(
            text=text,
            item_ids=list(dict.fromkeys(filter(None, map(self.item_id, rows)))),
            links=[self._reports.cite(row) for row in rows if not self.item_id(row)],
            domain_ids=[self._reports.window.domains[domain].id for domain in domains],
        )


def themes_first(ranked: Sequence[_Found], is_name: Callable[[_Found], bool]) -> list[_Found]:
    """Put themes before names. Big names are in every domain, so beside themes only one stays."""
    themes = [found for found in ranked if not is_name(found)]
    names = [found for found in ranked if is_name(found)]
    return themes + (names[:1] if themes else names)


def _plain_count(number: int, noun: str) -> str:
    """Like `counted`, but with no thousands separator, to match the bare counts beside it."""
    return counted(number, noun).replace(",", "")


class _TopicSpread:
    """How each topic's stories are spread over the domains.

    A story counts once, under the best domain of its first entry, so that one story on the boundary
    of two domains does not pass for activity in both.
    """

    def __init__(self, index: TopicIndex, included: Mask) -> None:
        reports = self._reports = index.reports
        clear = np.array([t.nameable and t.kind is not Kind.WORD for t in index.topics], dtype=bool)
        wanted = clear[index.topic] & included[index.row] & (reports.domain[index.row] >= 0)
        topic, row = index.topic[wanted], index.row[wanted]
        first = np.sort(first_of_each(topic, reports.story[row]))
        self._topic, self._row = topic[first], row[first]
        width = max(len(reports.window.domains), 1)
        pairs = distinct(self._topic * width + reports.domain[self._row])
        # The positions of the topics that have stories in several domains.
        self.topics: list[int] = np.flatnonzero(np.bincount(pairs // width) >= 2).tolist()

    def by_domain(self, topic: int) -> dict[int, Ints]:
        """Return the topic's rows by domain, the fullest domain first and its oldest row first."""
        low, high = np.searchsorted(self._topic, (topic, topic + 1))
        rows = self._row[low:high]
        domain = self._reports.domain[rows]
        found = {position: rows[domain == position] for position in distinct(domain).tolist()}
        return dict(sorted(found.items(), key=lambda pair: -len(pair[1])))


@dataclass(frozen=True, slots=True)
class _BoundaryStory:
    row: int
    routes: tuple[Route, Route]
    strength: float

    @property
    def pair(self) -> frozenset[str]:
        return frozenset(route.domain_id for route in self.routes)


def boundary_phenomena(reports: Reports, recent_days: int, citer: _Citer) -> list[Finding]:
    """Report the clearest story on the boundary of each pair of domains."""
    crossing = reports.in_domain.sum(axis=1) >= 2
    days = recent_days
    if not (crossing & (reports.age < days)).any():
        days = int(reports.age.max(initial=0)) + 1
    by_pair: dict[frozenset[str], list[_BoundaryStory]] = defaultdict(list)
    rows = np.flatnonzero(crossing & (reports.age < days)).tolist()
    for found in _boundary_stories(reports, rows, citer):
        by_pair[found.pair].append(found)
    leads = [stories[0] for stories in by_pair.values()]
    sure = [found for found in leads if min(r.confidence for r in found.routes) >= _SURE_OF_BOTH]
    chosen = _spread_over_domains(sure or leads)
    return [_boundary_finding(by_pair[found.pair], days, reports, citer) for found in chosen]


def _boundary_stories(reports: Reports, rows: list[int], citer: _Citer) -> list[_BoundaryStory]:
    """Return the clearest of these rows for each story, strongest first."""
    story = reports.story
    carriers = count_distinct(story, reports.channel, 0)
    known = {domain.id for domain in reports.window.domains}
    best: dict[int, _BoundaryStory] = {}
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
            best[story[row]] = _BoundaryStory(row, (first, second), strength)
    return sorted(best.values(), key=lambda found: (-found.strength, -found.row))


def _spread_over_domains(crossings: list[_BoundaryStory]) -> list[_BoundaryStory]:
    """Keep the strongest few, preferring domains that are not in many findings yet."""
    uses: Counter[str] = Counter()
    preferred, rest = [], []
    for found in crossings:
        if all(uses[domain_id] < _MOST_PER_DOMAIN for domain_id in found.pair):
            uses.update(found.pair)
            preferred.append(found)
        else:
            rest.append(found)
    return (preferred + rest)[:_FINDINGS_PER_PART]


def _boundary_finding(
    stories: list[_BoundaryStory], days: int, reports: Reports, citer: _Citer
) -> Finding:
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


@dataclass(frozen=True, slots=True)
class _Cascade:
    topic: Topic
    source: int
    target: int
    # The source's stories from before the target's first, and the target's. Oldest first.
    leading: Ints
    following: Ints
    # False if the topic may be older than its first story in the source.
    start_seen: bool
    quiet_days: int
    strength: float


def _days_missing(reports: Reports) -> int:
    """Return how many more days of history cascades need.

    History is as long as the typical channel's record, or as the rounds have been running.
    """
    if not reports.window.observations:
        return _CASCADE_DAYS_NEEDED
    typical = int(np.median(reports.observed.sum(axis=1)))
    first_round = min(found.entry.first_seen for found in reports.window.observations)
    return max(_CASCADE_DAYS_NEEDED - max(typical, (reports.window.now - first_round).days + 1), 0)


def cascading_effects(index: TopicIndex, citer: _Citer) -> list[Finding]:
    """Report the topics that appeared in one domain and, days later, in another."""
    finder = _CascadeFinder(index.reports)
    spread = _TopicSpread(index, np.ones(len(index.reports.age), dtype=bool))
    cascades = [
        cascade
        for position in spread.topics
        if (cascade := finder.best(index.topics[position], spread.by_domain(position)))
    ]
    # A single following publisher is thin evidence, shown only for want of better.
    firm = [cascade for cascade in cascades if index.reports.publishers(cascade.following) > 1]
    cascades = (
        [c for c in firm if c.start_seen] if _days_missing(index.reports) else firm or cascades
    )
    cascades.sort(key=lambda cascade: -cascade.strength)
    # A company that was always there has not spread; it has only made other news.
    cascades = [c for c in cascades if c.start_seen or c.topic.kind is not Kind.NAME] or cascades
    cascades = themes_first(cascades, lambda cascade: cascade.topic.kind is Kind.NAME)
    shown = Shown()
    fresh = (
        c for c in cascades if shown.admit(TopicStories.of(c.topic, c.following, index.reports))
    )
    return [
        _cascade_finding(cascade, index.reports, citer)
        for cascade in islice(fresh, _FINDINGS_PER_PART)
    ]


class _CascadeFinder:
    """Tests whether a topic reached a second domain later than chance would explain."""

    def __init__(self, reports: Reports) -> None:
        self._reports = reports
        published = np.zeros(reports.observed.shape, dtype=np.int64)
        np.add.at(published, (reports.channel, reports.age), 1)
        # Channel by age: the share of its entries from that day or later.
        self._share_since = published.cumsum(axis=1) / published.sum(axis=1, keepdims=True)

    def best(self, topic: Topic, by_domain: dict[int, Ints]) -> _Cascade | None:
        age = self._reports.age
        source = max(by_domain, key=lambda domain: age[by_domain[domain][0]])
        found = [
            cascade
            for target, following in by_domain.items()
            if (cascade := self._cascade(topic, source, by_domain[source], target, following))
        ]
        return max(found, key=lambda cascade: cascade.strength, default=None)

    def _cascade(
        self, topic: Topic, source: int, source_rows: Ints, target: int, following: Ints
    ) -> _Cascade | None:
        reports = self._reports
        start, arrival = int(reports.age[source_rows[0]]), int(reports.age[following[0]])
        if start - arrival < _MIN_LAG_DAYS:
            return None
        leading = source_rows[reports.age[source_rows] > arrival]
        earlier = topic.rows[reports.age[topic.rows] > arrival]
        if len(leading) < _MIN_LEADING_STORIES or reports.in_domain[earlier, target].any():
            return None
        quiet_days = self._days_observed(following, arrival + 1)
        in_between = quiet_days - self._days_observed(following, start + 1)
        chance = float(self._share_since[reports.channel[following], arrival].prod())
        if (
            quiet_days < _MIN_QUIET_DAYS
            or 2 * in_between < start - arrival
            or chance > _MOST_CHANCE
        ):
            return None
        start_seen = (
            reports.age[topic.rows[0]] - start < _MIN_LAG_DAYS
            and self._days_observed(source_rows, start + 1) >= _MIN_QUIET_DAYS
        )
        breadth = reports.publishers(following) * min(reports.publishers(leading), 4)
        strength = math.sqrt(breadth) * math.log1p(-math.log(max(chance, 1e-12)))
        strength *= (2 if start_seen else 1) * (1 if arrival < _FRESH_DAYS else 0.5)
        return _Cascade(topic, source, target, leading, following, start_seen, quiet_days, strength)

    def _days_observed(self, rows: Ints, from_age: int) -> int:
        """Count the days, `from_age` or more ago, on which most of these channels were seen."""
        seen = self._reports.observed[self._reports.channel[rows], from_age:]
        return int(np.count_nonzero(2 * seen.sum(axis=0) > len(rows)))


def _cascade_finding(cascade: _Cascade, reports: Reports, citer: _Citer) -> Finding:
    source, target = (reports.window.domains[d].name for d in (cascade.source, cascade.target))
    leading, following = cascade.leading, cascade.following
    start, arrival = int(reports.age[leading[0]]), int(reports.age[following[0]])
    began = (
        f"was first seen in {source} on {reports.day(start)}"
        if cascade.start_seen
        else f"was already in {source} on {reports.day(start)},"
    )
    text = (
        f"“{cascade.topic.label}” {began} and {counted(start - arrival, 'day')} later appeared in "
        f"{target}, on {reports.day(arrival)}. {source} had "
        f"{_plain_count(len(leading), 'story')} by then; {target} has had {len(following)} "
        f"since, from {_plain_count(reports.channels(following), 'channel')}, after "
        f"{counted(cascade.quiet_days, 'observed day')} with none. "
        "This is a sequence, not evidence of cause."
    )
    first = [int(leading[0]), int(following[0])]
    cited = [first[0], *citer.pick(leading[1:], 1), first[1], *citer.pick(following[1:], 2)]
    return citer.finding(text, cited, (cascade.source, cascade.target))


@dataclass(frozen=True, slots=True)
class _Pattern:
    topic: Topic
    by_domain: dict[int, Ints]
    strength: float

    @property
    def rows(self) -> Ints:
        return np.concatenate(list(self.by_domain.values()))


def recurring_patterns(index: TopicIndex, report: SignalReport, citer: _Citer) -> list[Finding]:
    """Report the topics that are active in several domains at once.

    If the recent days hold none, look at the whole window, and then accept one story a domain.
    """
    rising: dict[str, str] = {s.id: s.stage for s in report.signals if s.stage != "fading"}
    recent = report.basis.recent_days
    whole = max(recent, int(index.reports.age.max(initial=0)) + 1)
    for days, least in ((recent, 2), (whole, 2), (recent, 1), (whole, 1)):
        patterns = _without_overlaps(_patterns(index, days, least, rising), index)
        if patterns:
            return [
                _pattern_finding(p, days, rising.get(p.topic.id), index, citer) for p in patterns
            ]
    return []


def _patterns(index: TopicIndex, days: int, least: int, rising: dict[str, str]) -> list[_Pattern]:
    """Return the topics with `least` stories in each of several domains, strongest first."""
    reports = index.reports
    spread = _TopicSpread(index, reports.age < days)
    patterns = []
    for position in spread.topics:
        topic = index.topics[position]
        active = {d: rows for d, rows in spread.by_domain(position).items() if len(rows) >= least}
        if len(active) < 2 or reports.publishers(np.concatenate(list(active.values()))) < least:
            continue
        breadth = sorted(math.sqrt(len(r) * reports.publishers(r)) for r in active.values())
        # What counts is its presence outside its home domain.
        strength = sum(map(math.sqrt, breadth[:-1]))
        strength *= _freshness(topic, days, index)
        strength *= _RISING_BONUS if topic.id in rising else 1
        patterns.append(_Pattern(topic, active, strength))
    patterns.sort(key=lambda pattern: -pattern.strength)
    return themes_first(patterns, lambda pattern: pattern.topic.kind is Kind.NAME)


def _freshness(topic: Topic, days: int, index: TopicIndex) -> float:
    """Return a factor from 0.5 to 2, higher for a topic with a large share of recent entries."""
    recent = index.reports.age < days
    lift = (np.count_nonzero(recent[topic.rows]) + 2) / (len(topic.rows) * recent.mean() + 2)
    return min(max(float(lift), 0.5), 2.0)


def _without_overlaps(patterns: list[_Pattern], index: TopicIndex) -> list[_Pattern]:
    shown = Shown()
    fresh = (p for p in patterns if shown.admit(TopicStories.of(p.topic, p.rows, index.reports)))
    return list(islice(fresh, _FINDINGS_PER_PART))


def _pattern_finding(
    pattern: _Pattern, days: int, stage: str | None, index: TopicIndex, citer: _Citer
) -> Finding:
    reports = index.reports
    main = list(pattern.by_domain.items())[:_MOST_DOMAINS]
    parts = [f"{len(rows)} in {reports.window.domains[domain].name}" for domain, rows in main]
    rest = len(pattern.rows) - sum(len(rows) for _, rows in main)
    if rest:
        parts.append(f"{rest} elsewhere")
    text = (
        f"“{pattern.topic.label_in(pattern.rows)}” was active in {len(pattern.by_domain)} domains "
        f"in the last {counted(days, 'day')}, with {_plain_count(len(pattern.rows), 'story')} from "
        f"{_plain_count(reports.channels(pattern.rows), 'channel')}: "
        f"{listed(parts, most=len(parts))}."
    )
    if stage:
        text += f" It is a confirmed signal, {stage}."
    each = 2 if len(main) == 2 else 1
    cited = [row for _, rows in main for row in citer.pick(rows, each)]
    return citer.finding(text, cited, pattern.by_domain)


def tensions(items: Sequence[Item]) -> list[Finding]:
    """Report each kind of disagreement between personas, the widest first, citing its items."""
    tense = [(item, item.tension) for item in items if item.tension_flag and item.tension]
    groups: dict[tuple[str, str, str], list[tuple[Item, Tension]]] = defaultdict(list)
    for item, tension in sorted(tense, key=lambda pair: (-pair[1].spread, pair[0].id)):
        groups[tension.high, tension.low, tension.axis].append((item, tension))
    return [_tension_finding(group) for group in list(groups.values())[:_FINDINGS_PER_PART]]


def _tension_finding(group: list[tuple[Item, Tension]]) -> Finding:
    item, tension = group[0]
    text = (
        f"{tension.high} and {tension.low} disagree on “{item.title}”, mostly over {tension.axis}"
    )
    high, low = (item.persona_scores.get(persona) for persona in (tension.high, tension.low))
    if high is not None and low is not None:
        text += f": {tension.high} scores it {high:.2f} and {tension.low} {low:.2f}"
    text += f", a gap of {tension.spread:.0%}."
    if len(group) > 1:
        text += f" They differ in the same way on {counted(len(group) - 1, 'more item')}."
    return Finding(
        text=text,
        item_ids=[member.id for member, _ in group],
        domain_ids=sorted({member.domain_id for member, _ in group}),
    )
