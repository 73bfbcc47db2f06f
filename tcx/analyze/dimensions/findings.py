"""Write a dimension's findings from its evidence."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tcx.analyze.dimensions.reports import Report, Support
from tcx.analyze.scoring.coverage import channel_of, cite, day_of
from tcx.analyze.scoring.phrases import capitalised, counted, listed, quoted
from tcx.analyze.scoring.wording import WordingReader
from tcx.model.catalog import Channel
from tcx.model.findings import Dimension, Finding

_SUPPORTING_FINDINGS = 3
_LEAD_CITATIONS = 4
_KINDS_NAMED = _TOPICS_NAMED = 2
# An example must come this near the best one's weight, unless it is a listed item.
_WEAKEST_EXAMPLE = 0.45
_CITED_COST = 0.5
_LONGEST_TITLE = 300


@dataclass(frozen=True, slots=True)
class Story:
    kind: str
    # The report that is cited for it.
    best: Report
    channel_ids: frozenset[str]
    topics: tuple[str, ...]
    weight: float


@dataclass(frozen=True, slots=True)
class Writer:
    now: datetime
    channels: Mapping[str, Channel]
    reader: WordingReader
    labels_of: Callable[[str], tuple[str, ...]]

    def dimension(
        self, domain_id: str, dimension: str, evidence: Support, change: str, cited: set[str]
    ) -> Dimension:
        """`evidence` is not empty. `cited` holds the stories shown so far, and gains these."""
        stories = self._stories(domain_id, evidence, cited)
        by_kind: dict[str, list[Story]] = defaultdict(list)
        for story in stories:
            by_kind[self.reader.label(dimension, story.kind)].append(story)
        ranked = dict(sorted(by_kind.items(), key=lambda pair: -len(pair[1])))
        since = min(day_of(report.entry) for report, _ in evidence)
        lead = " ".join(filter(None, (_overview(ranked, since), _topics(stories), change)))
        largest = next(iter(ranked.values()))
        listed_stories = [story for story in stories if story.best.item and story is not largest[0]]
        findings = [_finding(lead, [largest[0], *listed_stories][:_LEAD_CITATIONS], domain_id)]
        for label, story in _examples(ranked, cited):
            cited.add(story.best.story_id)
            findings.append(_finding(self._example(label, story), [story], domain_id))
        return Dimension(findings=findings, stories=len(stories), channels=_channel_count(stories))

    def _stories(self, domain_id: str, evidence: Support, cited: set[str]) -> list[Story]:
        """The weightiest first."""
        by_story: dict[str, Support] = defaultdict(list)
        for report, kind in evidence:
            by_story[report.story_id].append((report, kind))
        stories = []
        for reports in by_story.values():
            best, kind = max(
                reports,
                key=lambda pair: (bool(pair[0].item), pair[0].confidence + pair[1].strength),
            )
            channel_ids = frozenset(report.entry.channel_id for report, _ in reports)
            age_days = max(0, (self.now - best.entry.published).days)
            carried = max(len(channel_ids), len(best.item.also_reported_by) + 1 if best.item else 0)
            weight = best.confidence + kind.strength + 0.1 * math.log2(carried) - 0.01 * age_days
            if best.item and best.item.domain_id == domain_id:
                weight += 0.15
            weight -= _CITED_COST * (best.story_id in cited)
            topics = self.labels_of(best.entry.entry_id)
            stories.append(Story(kind.name, best, channel_ids, topics, weight))
        return sorted(stories, key=lambda story: -story.weight)

    def _example(self, label: str, story: Story) -> str:
        entry, item = story.best.entry, story.best.item
        name = (
            item.source_channel_name if item else channel_of(self.channels, entry.channel_id).name
        )
        # Only an item's other coverage has been checked report by report.
        others = len(item.also_reported_by) if item else 0
        also = f" and {counted(others, 'other channel')}" if others else ""
        title = quoted(entry.title, _LONGEST_TITLE)
        return f"{capitalised(label)}: {title} ({name}{also}, {day_of(entry)})."


def _overview(ranked: Mapping[str, list[Story]], since: str) -> str:
    stories = [story for own in ranked.values() for story in own]
    total, channels = counted(len(stories), "story"), counted(_channel_count(stories), "channel")
    extent = f"{total} from {channels} since {since}"
    if len(ranked) == 1:
        return f"{extent}, on {next(iter(ranked))}."
    counts = [f"{len(own)} on {name}" for name, own in ranked.items()][:_KINDS_NAMED]
    return f"{extent}{':' if len(ranked) == _KINDS_NAMED else ', with'} {', '.join(counts)}."


def _topics(stories: Sequence[Story]) -> str:
    counts = Counter(topic for story in stories for topic in dict.fromkeys(story.topics))
    named = [
        f"{topic} ({count})" for topic, count in counts.most_common(_TOPICS_NAMED) if count > 1
    ]
    return f"Most named: {listed(named)}." if named else ""


def _examples(ranked: Mapping[str, list[Story]], cited: set[str]) -> list[tuple[str, Story]]:
    """The weightiest stories, taking each kind and each topic once while there are others."""
    left = [(label, story) for label, own in ranked.items() for story in own[:_LEAD_CITATIONS]]
    # The first example bears out the lead finding.
    chosen = [left.pop(0)]
    least = chosen[0][1].weight - _WEAKEST_EXAMPLE
    left = [
        (label, story)
        for label, story in left
        if story.best.story_id not in cited and (story.best.item or story.weight >= least)
    ]

    def worth(pair: tuple[str, Story]) -> float:
        label, story = pair
        same_kind = sum(label == other for other, _ in chosen)
        same_topic = sum(not set(story.topics).isdisjoint(other.topics) for _, other in chosen)
        size = 0.04 * math.log2(len(ranked[label]))
        return story.weight + size - 0.3 * same_kind - 0.25 * same_topic

    while left and len(chosen) < _SUPPORTING_FINDINGS:
        chosen.append(max(left, key=worth))
        left.remove(chosen[-1])
    return chosen


def _channel_count(stories: Sequence[Story]) -> int:
    return len({id for story in stories for id in story.channel_ids})


def _finding(text: str, stories: Sequence[Story], domain_id: str) -> Finding:
    reports = [story.best for story in stories]
    return Finding(
        text=text,
        item_ids=[report.item.id for report in reports if report.item],
        links=[cite(report.entry) for report in reports if not report.item],
        domain_ids=[domain_id],
    )
