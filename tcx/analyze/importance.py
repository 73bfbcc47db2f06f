"""Say how much a story matters in a domain today, from 0 to 1, and why.

Importance is a sum of named effects. Coverage counts most, since it is the one sign that works in
every field and language: many newsrooms, each for itself, thought the event worth reporting.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

from tcx.analyze.amounts import Amount
from tcx.analyze.coverage import Story, channel_of, language_in
from tcx.analyze.cues import kinds_in_title
from tcx.analyze.prospects import channel_records, softness, talk
from tcx.analyze.story_index import NO_HEADLINE, StoryIndex, is_commentary
from tcx.model.entries import UNDATED_SOURCES, Entry
from tcx.model.round import Development
from tcx.text.english import counted, listed, quoted

# What each sign adds. Reach adds this much at the domain's usual best, and spread for a doubling.
_BASE, _REACH, _LANGUAGES, _REGIONS, _SPEED = 0.12, 0.3, 0.04, 0.02, 0.04
_RECORD, _TALK = 0.2, 0.15
_AMOUNT, _KNOWN_NAME, _EVENT, _FIRST_HAND = 0.12, 0.04, 0.05, 0.04
# The shares that are lost.
_NO_NEWS, _SOFT_NEWS, _NAMELESS, _COMMENT, _BORROWED, _UNDATED = 0.6, 0.8, 0.4, 0.2, 0.15, 0.15
# A headline with two uncommon names reaches this.
_WELL_NAMED = 0.8
_FRESH_DAYS, _HALF_LIFE_DAYS = 1.0, 4.0
# The power at which publishers in one language add up.
_WITHIN_A_LANGUAGE = 0.8
_FLOOR, _CEILING = 0.02, 0.98
# The titles of a story that are read for its wording.
_TITLES_READ = 6
# A domain's best story of the day is taken to have at least this many publishers.
_LEAST_USUAL = 3
_QUICK_PUBLISHERS = 3
# From this confidence on, a story is surely about the domain.
_SURE = 0.7
_WEIGHTY_EVENTS = {
    "D2": ("merger", "restructuring"),
    "D3": ("legislation", "enforcement", "trade", "treaty", "programme", "approval"),
    "D4": ("attack", "shortage", "hazard", "conflict", "failure"),
}


class Effect(NamedTuple):
    """An amount added to a score, and the reason shown for it."""

    change: float
    reason: str


def total(effects: Sequence[Effect]) -> float:
    return round(min(_CEILING, max(_FLOOR, sum(effect.change for effect in effects))), 2)


def reasons(effects: Sequence[Effect]) -> list[str]:
    """Return the effects as text, the starting value first."""
    start, *rest = effects
    return [
        f"{start.reason} ({start.change:.2f})",
        *(f"{effect.reason} ({effect.change:+.2f})" for effect in rest),
    ]


class Importance:
    """Weighs the stories of one window."""

    def __init__(self, index: StoryIndex, developments: Sequence[Development]) -> None:
        self._index = index
        self._channels = index.window.channels
        self.development_of: Mapping[str, Development] = {
            story_id: found for found in developments for story_id in found.story_ids
        }
        self._usual = _usual_coverage(index.stories)
        self._record = channel_records(index)
        self._softness = softness(index)
        self._talk = talk(index)

    def effects(
        self, story: Story, domain_id: str, *, is_update: bool = False, quick: bool = False
    ) -> list[Effect]:
        """Return the effects that add up to the importance. `quick` leaves the wording unread."""
        found = list(self._coverage(story, domain_id))
        if not quick:
            found += self._stakes(story)
        for share, reason in self._discounts(story, domain_id, is_update, quick):
            found.append(Effect(-share * sum(effect.change for effect in found), reason))
        return [
            Effect(round(change, 2), reason) for change, reason in found if abs(change) >= 0.005
        ]

    def promise(self, story: Story) -> float:
        """Guess quickly at a lone report's importance, before its age and domain are counted."""
        base = _BASE + _RECORD * self._record[story] + self._talked_of(story)
        return base * (1 - _SOFT_NEWS * self._softness[story])

    def fault(self, story: Story) -> str | None:
        """Say why the story is no news event, if most of its titles show that."""
        faults = [self._index.fault(entry) for entry in _titles(story)]
        # Link sites give a release its bare name, which says nothing against the other titles.
        faults = [fault for fault in faults if fault != NO_HEADLINE] or faults
        found = [fault for fault in faults if fault]
        return found[0] if 2 * len(found) > len(faults) else None

    def amount(self, story: Story) -> Amount | None:
        """Return the largest amount in the story's titles, if it is of any size."""
        find = self._index.reader.amounts.find
        amounts = [found for entry in _titles(story) for found in find(entry.title) if found.size]
        return max(amounts, key=lambda amount: amount.size, default=None)

    def _coverage(self, story: Story, domain_id: str) -> Iterator[Effect]:
        entries = list(story.publishers.values())
        languages = Counter(language_in(entry, self._channels) for entry in entries)
        usual = self._usual.get(domain_id, _LEAST_USUAL)
        # Publishers in one language follow each other, so each further one there counts less.
        reach = math.log(sum(count**_WITHIN_A_LANGUAGE for count in languages.values())) / math.log(
            usual
        )
        yield Effect(
            _BASE + _REACH * min(reach, 1 + 0.3 * (reach - 1)),
            f"{counted(len(entries), 'independent publisher')}, "
            f"where the domain's best story of a day has about {usual}",
        )
        if len(languages) > 1:
            yield Effect(_LANGUAGES * math.log2(len(languages)), f"in {len(languages)} languages")
        regions = {channel_of(self._channels, entry.channel_id).region for entry in entries} - {
            None
        }
        if len(regions) > 1:
            yield Effect(_REGIONS * math.log2(len(regions)), f"in {len(regions)} regions")
        quick = sum(
            entry.published - entries[0].published <= timedelta(days=1) for entry in entries
        )
        if quick >= _QUICK_PUBLISHERS:
            yield Effect(_SPEED, f"{quick} had it within a day")
        yield Effect(
            _RECORD * self._record[story], "from channels whose news in this field often spreads"
        )
        yield Effect(self._talked_of(story), "others are writing on its subject")

    def _talked_of(self, story: Story) -> float:
        return _TALK * min(1.0, math.log1p(self._talk.get(story, 0.0)) / math.log(4))

    def _stakes(self, story: Story) -> Iterator[Effect]:
        index, entries = self._index, _titles(story)
        if amount := self.amount(story):
            yield Effect(_AMOUNT * amount.size, f"states {quoted(amount.text)}")
        if cast := sorted(set().union(*(index.names.known(entry.title) for entry in entries))):
            yield Effect(_KNOWN_NAME, f"concerns {listed(cast)}")
        kinds = [
            (dimension, kind)
            for entry in entries
            if not index.traits(entry).scholarly
            for dimension, kind in kinds_in_title(
                entry,
                channel_of(self._channels, entry.channel_id).language,
                index.traits(entry),
                index.reader,
            ).items()
        ]
        weighty = [
            kind for dimension, kind in kinds if kind.name in _WEIGHTY_EVENTS.get(dimension, ())
        ]
        if weighty:
            yield Effect(_EVENT, f"a kind of event with wide effects: {quoted(weighty[0].words)}")
        elif kinds:
            yield Effect(_EVENT / 2, f"reports an event: {quoted(kinds[0][1].words)}")
        for traits in map(index.traits, story.publishers.values()):
            # Every paper is first-hand, so that says something only when others took it up.
            if traits.primary and (len(entries) > 1 or not traits.scholarly):
                yield Effect(_FIRST_HAND, f"first-hand, from a {traits.noun}")
                break

    def _discounts(
        self, story: Story, domain_id: str, is_update: bool, quick: bool
    ) -> Iterator[tuple[float, str]]:
        """Yield the shares of importance that are lost, each with its reason."""
        if (doubt := 1 - story.domains[domain_id] / _SURE) > 0:
            yield doubt, "not surely about this domain"
        if domain_id != next(iter(story.domains)):
            yield _BORROWED, "belongs first to another domain"
        yield _SOFT_NEWS * self._softness[story], "headlines like it are seldom widely reported"
        if not story.is_widely_reported:
            named = float(self._index.pairs.named[self._index.position[story.id]])
            yield _NAMELESS * max(0.0, 1 - named / _WELL_NAMED), "its headline has few names"
        latest = list(story.publishers.values())[-1].published if is_update else story.peak
        days = (self._index.window.now - latest) / timedelta(days=1)
        if days > _FRESH_DAYS:
            yield (
                1 - 2 ** (-(days - _FRESH_DAYS) / _HALF_LIFE_DAYS),
                f"{counted(int(days), 'day')} old",
            )
        if all(entry.date_source in UNDATED_SOURCES for entry in story.publishers.values()):
            yield _UNDATED, "no usable date from the publisher"
        if not quick and (fault := self.fault(story)):
            yield _NO_NEWS, f"reads as {fault}"
        elif not quick and all(is_commentary(entry.title) for entry in _titles(story)):
            yield _COMMENT, "reads as a question or an explainer"


def _titles(story: Story) -> list[Entry]:
    return list(story.publishers.values())[:_TITLES_READ]


def _usual_coverage(stories: Sequence[Story]) -> dict[str, int]:
    """Return how many publishers each domain's best story has on an ordinary day."""
    best: dict[str, dict[date, int]] = defaultdict(dict)
    for story in stories:
        by_day, day = best[next(iter(story.domains))], story.began.date()
        by_day[day] = max(by_day.get(day, 0), len(story.publishers))
    # With a day or two on record, a big story would otherwise be its own measure.
    padding = [_LEAST_USUAL] * 2
    return {
        id: max(_LEAST_USUAL, round(median([*days.values(), *padding])))
        for id, days in best.items()
    }
