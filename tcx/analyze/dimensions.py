"""Analyse each domain in four dimensions: technology, market, policy and risk.

Cue words sort a domain's entries into the dimensions. Each dimension gets a lead finding, which
counts its stories and compares them with the period before, and a few cited examples.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from tcx.analyze.coverage import channel_of, cite, day_of
from tcx.analyze.cues import (
    Kind,
    Kinds,
    WordingReader,
    kinds_in_summary,
    kinds_in_title,
    wording_reader,
)
from tcx.model.channels import Channel
from tcx.model.entries import UNDATED_SOURCES, Entry, Observation, Window
from tcx.model.round import DIMENSIONS, Dimension, DomainAnalysis, Finding, Item
from tcx.model.settings import Config
from tcx.model.word_lists import Cues, FormatTraits
from tcx.text.english import capitalised, counted, listed, quoted

# An unlisted entry is evidence for a domain from this confidence on. A further domain needs the
# second, unless the title names one of its topics.
_CLEAR_CONFIDENCE, _OTHER_ROUTE_CONFIDENCE = 0.5, 0.62

# The days compared must be this share of those observed in the recent period.
_LEAST_OVERLAP = 0.3
# A difference counts as a change from this many standard errors on.
_CLEAR_SHIFT = 2.0
# The largest of several shifts is more often chance, so it must be clearer.
_CLEAR_SHIFT_OF_A_KIND = 2.6
_FEWEST_TO_COMPARE = 4

# The size of a dimension's findings.
_SUPPORTING_FINDINGS = 3
_LEAD_CITATIONS = 4
_KINDS_NAMED = _TOPICS_NAMED = 2
# An example must come this near the best one's weight, unless it is a listed item.
_WEAKEST_EXAMPLE = 0.45
_CITED_COST = 0.5
_LONGEST_TITLE = 300

# Named in the note of a dimension without evidence.
_LOOKED_FOR = {
    "D1": "research, trials, launches or standards",
    "D2": "funding, deals, capacity, earnings or competition",
    "D3": "laws, enforcement, trade measures or government plans",
    "D4": "attacks, failures, shortages, warnings or openings",
}
# Summaries are costly to read, so only a domain's newest are, and only for an empty dimension.
_SUMMARIES_READ = 100
# For a listed item whose route is doubtful, or no longer in the window.
_UNCLEAR_CONFIDENCE = 0.45


class _DomainEntry(NamedTuple):
    """An entry that is about a domain, whether or not the round lists it."""

    entry: Entry
    story_id: str
    # How surely it is about the domain.
    confidence: float
    # Set when the entry is listed, in this domain or another.
    item: Item | None = None


# The evidence for one dimension: entries, each with the kind of event that it is about.
_Support = list[tuple[_DomainEntry, Kind]]


def analyze_dimensions(
    window: Window,
    items: Sequence[Item],
    cues: Cues,
    config: Config,
    labels_of: Callable[[str], tuple[str, ...]],
) -> dict[str, DomainAnalysis]:
    """Return the analysis by domain id. `labels_of` gives a title's topics, by entry id."""
    analyzer = _DomainAnalyzer(window, items, cues, config, labels_of)
    return {domain.id: analyzer.analyze(domain.id) for domain in window.domains}


class _DomainAnalyzer:
    """Gathers a domain's evidence for each dimension, and has its findings written."""

    def __init__(
        self,
        window: Window,
        items: Sequence[Item],
        cues: Cues,
        config: Config,
        labels_of: Callable[[str], tuple[str, ...]],
    ) -> None:
        self._now = window.now
        self._lookback_start = window.now - timedelta(days=config.collection.lookback_days)
        self._items = items
        self._entries = _entries_by_domain(window, items)
        self._kinds = _KindReader(window, cues)
        self._comparison = _PeriodComparison(window, config.analysis.recent_days)
        self._reader = wording_reader(cues)
        self._writer = _FindingWriter(window.now, window.channels, self._reader, labels_of)

    def analyze(self, domain_id: str) -> DomainAnalysis:
        entries = self._entries.get(domain_id, [])
        confidence = {found.entry.entry_id: found.confidence for found in entries if found.item}
        # Built from the items themselves, whose entries may be older than the window.
        own = [
            _DomainEntry(
                item.as_entry(self._now),
                item.story_id,
                confidence.get(item.entry_id, _UNCLEAR_CONFIDENCE),
                item,
            )
            for item in self._items
            if item.domain_id == domain_id
        ]
        others = [e for e in entries if e.item is None or e.item.domain_id != domain_id]
        is_comparable = self._comparison.is_possible(e.entry.channel_id for e in entries)
        periods = self._comparison.comparable(entries) if is_comparable else None
        recent = self._by_dimension(e for e in others if e.entry.published > self._comparison.start)
        dimensions = {}
        cited: set[str] = set()
        for dimension in DIMENSIONS:
            support = _about(dimension, own, self._kinds.by_any_text) + recent[dimension]
            support = support or self._older_support(dimension, others)
            if support:
                change = self._change(dimension, periods)
                dimensions[dimension] = self._writer.dimension(
                    domain_id, dimension, support, change, cited
                )
            else:
                dimensions[dimension] = _without_evidence(dimension, len(own) + len(others))
        return DomainAnalysis(dimensions=dimensions)

    def _by_dimension(self, entries: Iterable[_DomainEntry]) -> dict[str, _Support]:
        supports: dict[str, _Support] = {dimension: [] for dimension in DIMENSIONS}
        for found in entries:
            for dimension, kind in self._kinds.by_title(found.entry).items():
                supports[dimension].append((found, kind))
        return supports

    def _older_support(self, dimension: str, others: list[_DomainEntry]) -> _Support:
        """Look further back, then in summaries, when the items and recent days hold nothing."""
        by_title, by_any_text = self._kinds.by_title, self._kinds.by_any_text
        wider = [found for found in others if found.entry.published >= self._lookback_start]
        return (
            _about(dimension, wider, by_title)
            or _about(dimension, others, by_title)
            or _about(dimension, self._newest_news(others), by_any_text)
        )

    def _newest_news(self, entries: list[_DomainEntry]) -> list[_DomainEntry]:
        """Return the newest entries that are not papers, whose summaries never count."""
        news = [found for found in entries if not self._kinds.is_scholarly(found.entry)]
        return news[-_SUMMARIES_READ:]

    def _change(
        self, dimension: str, periods: tuple[list[_DomainEntry], list[_DomainEntry]] | None
    ) -> str:
        if periods is None:
            return self._comparison.impossible()
        recent, earlier = (_about(dimension, side, self._kinds.by_title) for side in periods)
        return self._comparison.describe(recent, earlier, partial(self._reader.label, dimension))


def _about(
    dimension: str, entries: Iterable[_DomainEntry], kinds_of: Callable[[Entry], Kinds]
) -> _Support:
    """Return the entries that `kinds_of` places in the dimension, each with its kind."""
    return [(found, kind) for found in entries if (kind := kinds_of(found.entry).get(dimension))]


def _without_evidence(dimension: str, entries: int) -> Dimension:
    if entries:
        read = counted(entries, "entry")
        note = f"No evidence: nothing on {_LOOKED_FOR[dimension]} was found in the domain's {read}."
    else:
        note = "No evidence: no entry was collected for this domain."
    return Dimension(findings=[], stories=0, channels=0, note=note)


def _entries_by_domain(window: Window, items: Sequence[Item]) -> dict[str, list[_DomainEntry]]:
    """Return the entries that are clearly about each domain, oldest first."""
    item_of = {item.entry_id: item for item in items}
    entries: dict[str, list[_DomainEntry]] = defaultdict(list)
    for observation in window.observations:
        if observation.routes:
            item = item_of.get(observation.entry.entry_id)
            for domain_id, confidence in _clear_routes(observation):
                found = _DomainEntry(observation.entry, observation.story_id, confidence, item)
                entries[domain_id].append(found)
    return entries


def _clear_routes(observation: Observation) -> list[tuple[str, float]]:
    return [
        (route.domain_id, route.confidence * (0.8 if rank else 1.0))
        for rank, route in enumerate(observation.routes)
        if route.confidence
        >= (_OTHER_ROUTE_CONFIDENCE if rank and not route.title_concepts else _CLEAR_CONFIDENCE)
    ]


class _KindReader:
    """Finds the kinds of event that an entry is about, reading each title only once."""

    def __init__(self, window: Window, cues: Cues) -> None:
        self._channels = window.channels
        self._cues = cues
        self._reader = wording_reader(cues)
        self._by_entry: dict[str, Kinds] = {}

    def by_title(self, entry: Entry) -> Kinds:
        if entry.entry_id not in self._by_entry:
            self._by_entry[entry.entry_id] = kinds_in_title(entry, *self._source(entry))
        return self._by_entry[entry.entry_id]

    def by_any_text(self, entry: Entry) -> Kinds:
        """Return the title's kinds, and the summary's for dimensions that the title lacks."""
        return {**kinds_in_summary(entry, *self._source(entry)), **self.by_title(entry)}

    def is_scholarly(self, entry: Entry) -> bool:
        return self._source(entry)[1].scholarly

    def _source(self, entry: Entry) -> tuple[str | None, FormatTraits, WordingReader]:
        channel = channel_of(self._channels, entry.channel_id)
        return channel.language, self._cues.traits(channel.shard), self._reader


class _PeriodComparison:
    """Compares the recent days with the period before, like for like.

    Each day of a channel is paired with the day one period earlier, if both were observed.
    """

    def __init__(self, window: Window, days: int) -> None:
        self._days = days
        self._length = timedelta(days=days)
        self.start = window.now - self._length
        period = {window.now.date() - timedelta(days=back) for back in range(days)}
        self._observed = {id: period & seen for id, seen in window.observed_days.items()}
        self._paired = {
            id: {day for day in recent if day - self._length in window.observed_days[id]}
            for id, recent in self._observed.items()
        }

    def comparable(
        self, entries: Iterable[_DomainEntry]
    ) -> tuple[list[_DomainEntry], list[_DomainEntry]]:
        """Return the entries on paired days: the recent ones, and the earlier ones."""
        recent: list[_DomainEntry] = []
        earlier: list[_DomainEntry] = []
        for found in entries:
            entry = found.entry
            if entry.published <= self.start - self._length:
                continue
            is_recent = entry.published > self.start
            # The earlier period stops at the same hour as this one, so a part day meets its like.
            day = (entry.published if is_recent else entry.published + self._length).date()
            is_paired = day in self._paired.get(entry.channel_id, ())
            if is_paired and entry.date_source not in UNDATED_SOURCES:
                (recent if is_recent else earlier).append(found)
        return recent, earlier

    def is_possible(self, channel_ids: Iterable[str]) -> bool:
        """Return whether enough of these channels' recent days have a pair."""
        ids = set(channel_ids)
        paired = sum(len(self._paired.get(id, ())) for id in ids)
        observed = sum(len(self._observed.get(id, ())) for id in ids)
        return paired > 0 and paired >= _LEAST_OVERLAP * observed

    def impossible(self) -> str:
        return f"No comparison with the {counted(self._days, 'day')} before is possible yet."

    def describe(self, recent: _Support, earlier: _Support, label: Callable[[str], str]) -> str:
        """Put the change between the comparable entries into words. `label` names a kind."""
        period = f"the {counted(self._days, 'day')} before"
        now_by_kind, before_by_kind = _stories_by_kind(recent), _stories_by_kind(earlier)
        now, before = now_by_kind.total(), before_by_kind.total()
        if now + before < _FEWEST_TO_COMPARE:
            return f"Too few to compare with {period}."
        verdict = "No clear change from"
        if _shift(now, before) >= _CLEAR_SHIFT:
            verdict = "Up on" if now > before else "Down on"
        text = f"{verdict} {period}: {now:,} against {before:,}, like for like"
        pairs = {
            kind: (now_by_kind[kind], before_by_kind[kind]) for kind in now_by_kind + before_by_kind
        }
        if len(pairs) > 1:
            kind = max(pairs, key=lambda kind: _shift(*pairs[kind]))
            if _shift(*pairs[kind]) >= _CLEAR_SHIFT_OF_A_KIND:
                text += f"; {label(kind)} went from {pairs[kind][1]:,} to {pairs[kind][0]:,}"
        return f"{text}."


def _stories_by_kind(support: _Support) -> Counter[str]:
    return Counter({found.story_id: kind.name for found, kind in support}.values())


def _shift(now: int, before: int) -> float:
    """Return the difference of two counts, in standard errors."""
    return abs(now - before) / math.sqrt(now + before or 1)


@dataclass(frozen=True, slots=True)
class _StoryEvidence:
    """One story as evidence for a dimension. Those of most weight are cited."""

    kind: str
    # The entry that is cited for it.
    best: _DomainEntry
    channel_ids: frozenset[str]
    topics: tuple[str, ...]
    weight: float


@dataclass(frozen=True, slots=True)
class _FindingWriter:
    """Writes a dimension's findings from its evidence."""

    now: datetime
    channels: Mapping[str, Channel]
    reader: WordingReader
    labels_of: Callable[[str], tuple[str, ...]]

    def dimension(
        self, domain_id: str, dimension: str, evidence: _Support, change: str, cited: set[str]
    ) -> Dimension:
        """Write findings from non-empty `evidence`, adding the examples' story ids to `cited`."""
        stories = self._stories(domain_id, evidence, cited)
        by_kind: dict[str, list[_StoryEvidence]] = defaultdict(list)
        for story in stories:
            by_kind[self.reader.label(dimension, story.kind)].append(story)
        ranked = dict(sorted(by_kind.items(), key=lambda pair: -len(pair[1])))
        since = min(day_of(found.entry) for found, _ in evidence)
        lead = " ".join(filter(None, (_overview(ranked, since), _topics(stories), change)))
        largest = next(iter(ranked.values()))
        listed_stories = [story for story in stories if story.best.item and story is not largest[0]]
        findings = [_finding(lead, [largest[0], *listed_stories][:_LEAD_CITATIONS], domain_id)]
        for label, story in _examples(ranked, cited):
            cited.add(story.best.story_id)
            findings.append(_finding(self._example(label, story), [story], domain_id))
        return Dimension(findings=findings, stories=len(stories), channels=_channel_count(stories))

    def _stories(self, domain_id: str, evidence: _Support, cited: set[str]) -> list[_StoryEvidence]:
        """Group the evidence into stories, highest weight first."""
        by_story: dict[str, _Support] = defaultdict(list)
        for found, kind in evidence:
            by_story[found.story_id].append((found, kind))
        stories = []
        for entries in by_story.values():
            best, kind = max(
                entries,
                key=lambda pair: (bool(pair[0].item), pair[0].confidence + pair[1].strength),
            )
            channel_ids = frozenset(found.entry.channel_id for found, _ in entries)
            age_days = max(0, (self.now - best.entry.published).days)
            carried = max(len(channel_ids), len(best.item.also_reported_by) + 1 if best.item else 0)
            weight = best.confidence + kind.strength + 0.1 * math.log2(carried) - 0.01 * age_days
            if best.item and best.item.domain_id == domain_id:
                weight += 0.15
            weight -= _CITED_COST * (best.story_id in cited)
            topics = self.labels_of(best.entry.entry_id)
            stories.append(_StoryEvidence(kind.name, best, channel_ids, topics, weight))
        return sorted(stories, key=lambda story: -story.weight)

    def _example(self, label: str, story: _StoryEvidence) -> str:
        entry, item = story.best.entry, story.best.item
        name = (
            item.source_channel_name if item else channel_of(self.channels, entry.channel_id).name
        )
        # Only an item's other coverage has been checked entry by entry.
        others = len(item.also_reported_by) if item else 0
        also = f" and {counted(others, 'other channel')}" if others else ""
        title = quoted(entry.title, _LONGEST_TITLE)
        return f"{capitalised(label)}: {title} ({name}{also}, {day_of(entry)})."


def _overview(ranked: Mapping[str, list[_StoryEvidence]], since: str) -> str:
    stories = [story for own in ranked.values() for story in own]
    total, channels = counted(len(stories), "story"), counted(_channel_count(stories), "channel")
    extent = f"{total} from {channels} since {since}"
    if len(ranked) == 1:
        return f"{extent}, on {next(iter(ranked))}."
    counts = [f"{len(own)} on {name}" for name, own in ranked.items()][:_KINDS_NAMED]
    return f"{extent}{':' if len(ranked) == _KINDS_NAMED else ', with'} {', '.join(counts)}."


def _topics(stories: Sequence[_StoryEvidence]) -> str:
    counts = Counter(topic for story in stories for topic in dict.fromkeys(story.topics))
    named = [
        f"{topic} ({count})" for topic, count in counts.most_common(_TOPICS_NAMED) if count > 1
    ]
    return f"Most named: {listed(named)}." if named else ""


def _examples(
    ranked: Mapping[str, list[_StoryEvidence]], cited: set[str]
) -> list[tuple[str, _StoryEvidence]]:
    """Choose the stories to quote, by weight, avoiding a second of one kind or topic."""
    left = [(label, story) for label, own in ranked.items() for story in own[:_LEAD_CITATIONS]]
    # The first example supports the lead finding.
    chosen = [left.pop(0)]
    least = chosen[0][1].weight - _WEAKEST_EXAMPLE
    left = [
        (label, story)
        for label, story in left
        if story.best.story_id not in cited and (story.best.item or story.weight >= least)
    ]

    def worth(pair: tuple[str, _StoryEvidence]) -> float:
        label, story = pair
        same_kind = sum(label == other for other, _ in chosen)
        same_topic = sum(not set(story.topics).isdisjoint(other.topics) for _, other in chosen)
        size = 0.04 * math.log2(len(ranked[label]))
        return story.weight + size - 0.3 * same_kind - 0.25 * same_topic

    while left and len(chosen) < _SUPPORTING_FINDINGS:
        chosen.append(max(left, key=worth))
        left.remove(chosen[-1])
    return chosen


def _channel_count(stories: Sequence[_StoryEvidence]) -> int:
    return len({id for story in stories for id in story.channel_ids})


def _finding(text: str, stories: Sequence[_StoryEvidence], domain_id: str) -> Finding:
    entries = [story.best for story in stories]
    return Finding(
        text=text,
        item_ids=[found.item.id for found in entries if found.item],
        links=[cite(found.entry) for found in entries if not found.item],
        domain_ids=[domain_id],
    )
