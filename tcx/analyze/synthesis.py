"""Find the developments that span domains, and the items that divide the personas.

boundary_phenomena   stories that are each about two domains
cascading_effects    a development that began in one domain, and days later had stories in another
recurring_patterns   a development with stories of its own in several domains
tensions             items on which the personas disagree

Each finding rests on one development or story, and never on a mere word that two domains share.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import combinations, islice
from statistics import median
from typing import NamedTuple

from tcx.analyze.citing import Citer
from tcx.analyze.coverage import Story
from tcx.analyze.likeness import concepts_of
from tcx.analyze.story_index import StoryIndex
from tcx.model.entries import Window
from tcx.model.round import Development, Finding, Item, Synthesis
from tcx.text.english import quoted

_FINDINGS_PER_PART = 3
# A story stands for a domain from this confidence on.
_SURE = 0.65
# A domain's side of a development needs so many publishers. With one story, which may be a stray,
# it needs twice as many.
_PUBLISHERS_A_SIDE = 2

_CASCADE_DAYS_NEEDED = 14
_LEAST_LAG = timedelta(days=2)
# The most chance there may be that all the later domain's stories fell so late by accident.
_MOST_CHANCE = 0.34


class _Spread(NamedTuple):
    """A development's stories by their first domain, the best covered domain first."""

    development: Development
    sides: dict[str, list[Story]]


def synthesize(
    index: StoryIndex,
    developments: Sequence[Development],
    items: Sequence[Item],
    citer: Citer,
    persona_names: Mapping[str, str],
    recent_days: int,
) -> Synthesis:
    """Return the synthesis. Parts have fewer findings, or none, when there are fewer."""
    writer = _Writer(index, citer)
    current = [found for found in developments if found.status != "over"]
    spreads = [
        _spread(found, [index[id] for id in found.story_ids if id in index.position])
        for found in current
    ]
    spreads = [spread for spread in spreads if len(spread.sides) > 1]
    themes = [spread for spread in _themes(index, current) if len(spread.sides) > 1]
    cascades = _each_once([*map(writer.cascade, spreads), *map(writer.knock_on, themes)])
    told = {finding.development_id for finding in cascades}
    spreads += themes
    patterns = [spread for spread in spreads if spread.development.id not in told] or spreads
    return Synthesis(
        recurring_patterns=_each_once(map(writer.pattern, patterns)),
        cascading_effects=cascades,
        boundary_phenomena=list(
            islice(writer.boundaries(developments, recent_days), _FINDINGS_PER_PART)
        ),
        tensions=tensions(items, persona_names),
        cascade_days_missing=0 if cascades else _days_missing(index.window),
    )


def _each_once(findings: Iterable[Finding | None]) -> list[Finding]:
    """Return the first few, each on another development."""
    kept: dict[str | None, Finding] = {}
    for finding in filter(None, findings):
        kept.setdefault(finding.development_id, finding)
    return list(kept.values())[:_FINDINGS_PER_PART]


def _themes(index: StoryIndex, developments: Sequence[Development]) -> Iterator[_Spread]:
    """Yield each theme's best development, with all the stories since whose headlines name it."""
    themes = index.window.themes
    naming: dict[tuple[str, str], dict[str, Story]] = defaultdict(dict)
    for story in index.stories:
        if any(themes.intersection(concepts_of(report)) for report in story.observations):
            for route in index.shown_by(story).routes:
                for theme in themes.intersection(route.title_concepts):
                    naming[route.domain_id, theme][story.id] = story
    for found in developments:
        for key in sorted(key for key in naming if key[0] == found.domain_ids[0]):
            if len(naming[key].keys() & found.story_ids) > 1:
                since = found.series[0].date
                stories = naming.pop(key).values()
                yield _spread(found, [own for own in stories if own.began.isoformat() >= since])


def _spread(development: Development, stories: Sequence[Story]) -> _Spread:
    sides: dict[str, list[Story]] = defaultdict(list)
    for story in stories:
        domain_id, confidence = next(iter(story.domains.items()))
        if confidence >= _SURE:
            sides[domain_id].append(story)
    ranked = sorted(sides.items(), key=lambda side: -_publishers(side[1]))
    return _Spread(development, {id: own for id, own in ranked if _is_a_side(own)})


def _is_a_side(stories: Sequence[Story]) -> bool:
    return _publishers(stories) >= _PUBLISHERS_A_SIDE * (2 if len(stories) == 1 else 1)


def _publishers(stories: Sequence[Story]) -> int:
    return len({name for story in stories for name in story.publishers})


class _Writer:
    def __init__(self, index: StoryIndex, citer: Citer) -> None:
        self._index = index
        self._citer = citer
        self._names = {domain.id: domain.name for domain in index.window.domains}

    def _best(self, stories: Sequence[Story]) -> Story:
        def merit(story: Story) -> tuple[bool, int, object]:
            readable = any(map(self._index.is_readable, story.publishers.values()))
            return readable, len(story.publishers), story.peak

        return max(stories, key=merit)

    def pattern(self, spread: _Spread) -> Finding:
        best = {id: self._best(stories) for id, stories in islice(spread.sides.items(), 3)}
        parts = [f"{self._names[id]}, with {self._citer.headline(s)}" for id, s in best.items()]
        text = f"One subject spans {', and '.join(parts)}."
        return self._citer.finding(text, list(best.values()), best, spread.development)

    def cascade(self, spread: _Spread) -> Finding | None:
        """Say how the development reached a second domain, if later than chance explains."""
        # A lone report at the fringe says nothing of when a domain took the subject up.
        sides = {
            id: [story for story in own if len(story.publishers) > 1] or own
            for id, own in spread.sides.items()
        }
        (source, leading), *later = sorted(sides.items(), key=lambda side: side[1][0].began)
        for target, following in later:
            arrival = following[0].began
            before = [story for story in leading if arrival - story.began >= _LEAST_LAG]
            # The chance that, of both sides' stories in a random order, these would all come first.
            chance = math.comb(len(leading), len(before)) / math.comb(
                len(leading) + len(following), len(before)
            )
            if (
                _publishers(before) >= _PUBLISHERS_A_SIDE
                and chance <= _MOST_CHANCE
                and not any(target in story.domains for story in before)
                and self._was_observed(following, before[0])
            ):
                return self._sequence(spread, {source: before, target: following})
        return None

    def knock_on(self, spread: _Spread) -> Finding | None:
        """Say where a theme was felt later, as in "Petrol is at its dearest since the Iran war".

        The headlines make the link themselves, so their order need not be beyond chance.
        """
        source, own = spread.development.domain_ids[0], set(spread.development.story_ids)
        leading = [story for story in spread.sides.get(source, []) if story.id in own]
        for target, following in spread.sides.items():
            latest = self._day(self._best(following)) - _LEAST_LAG
            before = [s for s in leading if self._day(s) <= latest and target not in s.domains]
            if _publishers(before) >= _PUBLISHERS_A_SIDE and before[0].began < following[0].began:
                return self._sequence(spread, {source: before, target: following})
        return None

    def _day(self, story: Story) -> date:
        """Return the day of the report that a finding cites for the story."""
        return self._index.shown_by(story).entry.published.date()

    def _sequence(self, spread: _Spread, sides: Mapping[str, Sequence[Story]]) -> Finding:
        source, target = (self._names[id] for id in sides)
        first, then = map(self._best, sides.values())
        text = (
            f"From {source} to {target}: "
            f"{self._citer.headline(first)} was followed by {self._citer.headline(then)}. "
            "This is a sequence, not evidence of cause."
        )
        return self._citer.finding(text, [first, then], sides, spread.development)

    def _was_observed(self, stories: Sequence[Story], earlier: Story) -> bool:
        """Tell whether most of these stories' channels were being read when `earlier` began."""
        observed = self._index.window.observed_days
        channels = {entry.channel_id for story in stories for entry in story.publishers.values()}
        return 2 * sum(earlier.began.date() in observed.get(id, ()) for id in channels) > len(
            channels
        )

    def boundaries(self, developments: Sequence[Development], days: int) -> Iterator[Finding]:
        """Yield the best covered recent story on each boundary, each on another subject.

        Two publishers' own reports must show both domains, so one stray word makes no boundary.
        """
        index = self._index
        development_of = {id: found for found in developments for id in found.story_ids}
        start = index.window.now - timedelta(days=days)
        stories = [s for s in index.stories if len(s.publishers) > 1 and len(s.domains) > 1]
        stories = [story for story in stories if story.peak > start] or stories
        told: set[object] = set()
        for story in sorted(stories, key=lambda own: (len(own.publishers), own.peak), reverse=True):
            pair = _shown_in_both(story)
            development = development_of.get(story.id)
            subject = development.id if development else story.id
            if pair and told.isdisjoint([pair, subject]):
                told.update([pair, subject])
                ids = [id for id in story.domains if id in pair]
                both = " and ".join(self._names[id] for id in ids)
                text = f"Both {both}: {self._citer.headline(story)}."
                yield self._citer.finding(text, [story], ids, development)


def _shown_in_both(story: Story) -> tuple[str, ...] | None:
    pairs: Counter[tuple[str, ...]] = Counter()
    independent = set(story.publishers.values())
    for report in story.observations:
        if report.entry in independent:
            sure = [
                r.domain_id for r in report.routes if r.confidence >= _SURE and r.basis != "story"
            ]
            pairs.update(combinations(sorted(sure), 2))
    return next((pair for pair, count in pairs.most_common(1) if count >= _PUBLISHERS_A_SIDE), None)


def _days_missing(window: Window) -> int:
    """Return how many more days of history cascades need.

    History is as long as the typical channel's record, or as the rounds have been running.
    """
    if not window.observations:
        return _CASCADE_DAYS_NEEDED
    typical = int(median([len(days) for days in window.observed_days.values()] or [0]))
    first_round = min(found.entry.first_seen for found in window.observations)
    return max(_CASCADE_DAYS_NEEDED - max(typical, (window.now - first_round).days + 1), 0)


def tensions(items: Sequence[Item], names: Mapping[str, str]) -> list[Finding]:
    """Report the most important item on which each pair of personas disagrees, and over what."""
    findings: dict[frozenset[str], Finding] = {}
    for item in sorted(items, key=lambda item: (-item.importance, item.id)):
        if tension := item.tension_flag and item.tension:
            keen, cool = (names.get(id, id) for id in (tension.high, tension.low))
            about = tension.about or f"they weigh {tension.axis} differently"
            text = f"The {keen} rates {quoted(item.title, 300)} well above the {cool}: {about}."
            finding = Finding(text=text, item_ids=[item.id], domain_ids=[item.domain_id])
            findings.setdefault(frozenset((tension.high, tension.low)), finding)
    return list(findings.values())[:_FINDINGS_PER_PART]
