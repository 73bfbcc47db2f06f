"""Offer developments to the test, and tell which subject a topic's stories are on."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tcx.analyze.arrays import Ints
from tcx.analyze.coverage import Story, channel_of
from tcx.analyze.cues import lead_of
from tcx.analyze.meaning import unit_rows
from tcx.analyze.signals.nearness import near_each
from tcx.analyze.signals.trends import MIN_STORIES
from tcx.analyze.story_index import StoryIndex
from tcx.analyze.topics.columns import Reports
from tcx.analyze.topics.mining import TopicIndex
from tcx.analyze.topics.topic import Kind, Topic
from tcx.model.entries import Observation
from tcx.model.round import Development

# With fewer, a development could hardly pass the test, and would only cost the others.
_LEAST_REPORTS = 6
_SAME_MEANING = 0.55
# The calendar explains a spike if this share of its reports speak of one kind of date.
_SCHEDULED_SHARE, _REPORTS_READ = 0.4, 20


@dataclass(frozen=True, slots=True)
class Subject:
    """Those of a topic's stories that are in one development, or one story that is in none."""

    # Each with those of its reports that were counted. The best covered come first.
    stories: dict[Story, list[Observation]]
    # If the round lists it.
    development: Development | None

    @property
    def domain_id(self) -> str:
        return Counter(map(home_of, self.stories)).most_common(1)[0][0]


class Subjects:
    """The listed developments, and the other `groups` that were linked."""

    def __init__(
        self, index: StoryIndex, listed: Sequence[Development], groups: Sequence[Sequence[Story]]
    ) -> None:
        self.index = index
        taken = {id for found in listed for id in found.story_ids}
        self._groups = [
            *([index[id] for id in found.story_ids if id in index.position] for found in listed),
            *(group for group in groups if taken.isdisjoint(story.id for story in group)),
        ]
        self._listed = dict(enumerate(listed))
        self._group_of = {story: n for n, group in enumerate(self._groups) for story in group}

    def as_topics(self, reports: Reports, least_publishers: int) -> TopicIndex:
        """Return the developments as topics, in which a story counts once a day.

        That tells a story that runs on from one that is over. Counting every report would make any
        big day pass the test, since one event's reports do not fall on their dates independently.
        """
        groups = [
            group
            for group in self._groups
            if len(group) > 1
            and sum(len(story.publishers) for story in group) >= _LEAST_REPORTS
            and len({name for story in group for name in story.publishers}) >= least_publishers
        ]
        topics = [
            Topic(group[0].id, "", Kind.DEVELOPMENT, [], np.array(rows))
            for group, near in zip(groups, near_each(self.index, groups), strict=True)
            if len(rows := sorted(row for story in near for row in _independent_rows(story)))
            >= MIN_STORIES
        ]
        by_day = reports.story * reports.observed.shape[1] + reports.age
        return TopicIndex(replace(reports, story=by_day), topics)

    def of(self, rows: Ints) -> list[Subject]:
        """Return the subjects of these rows, which must have a domain, the best covered first."""
        reports: dict[Story, list[Observation]] = defaultdict(list)
        for row in rows[::-1].tolist():
            observation = self.index.window.observations[row]
            reports[self.index[observation.story_id]].append(observation)
        weight = {story: reach(story, own) for story, own in reports.items()}
        by_group: dict[int | Story, dict[Story, list[Observation]]] = defaultdict(dict)
        for story in sorted(reports, key=weight.__getitem__, reverse=True):
            by_group[self._group_of.get(story, story)][story] = reports[story]
        subjects = [
            Subject(own, self._listed.get(group) if isinstance(group, int) else None)
            for group, own in by_group.items()
        ]
        return sorted(subjects, key=lambda subject: -sum(weight[s] for s in subject.stories))

    def are_alike(self, these: Sequence[Story], those: Sequence[Story]) -> bool:
        """Tell whether two sets of stories mean much the same. That takes a sentence model."""
        if (meaning := self.index.vectors.meaning) is None:
            return False
        sums = [meaning[self.index.positions(side)].sum(axis=0) for side in (these, those)]
        one, other = unit_rows(np.array(sums))
        return bool(one @ other >= _SAME_MEANING)

    def scheduled(self, rows: Ints) -> str | None:
        """Name the kind of date in the calendar that these rows are about, if they are."""
        index, sample = self.index, rows[:: len(rows) // _REPORTS_READ + 1].tolist()
        votes: Counter[str] = Counter()
        for entry in (index.window.observations[row].entry for row in sample):
            language = channel_of(index.window.channels, entry.channel_id).language
            lead = index.reader.read(lead_of(entry.title, entry.summary), language)
            votes.update(
                sorted({*index.wording(entry).get("calendar", ()), *lead.get("calendar", ())})
            )
        for name, count in votes.most_common(1):
            if count >= _SCHEDULED_SHARE * len(sample):
                return index.reader.one("calendar", name)
        return None


def home_of(story: Story) -> str:
    return next(iter(story.domains))


def reach(story: Story, reports: Sequence[Observation]) -> float:
    """Weigh some of a story's reports. Copies add nothing, and each further one adds less."""
    return math.sqrt(min(len(story.publishers), len(reports)))


def _independent_rows(story: Story) -> Sequence[int]:
    if len(story.rows) == len(story.publishers):
        return story.rows
    own = {entry.entry_id for entry in story.publishers.values()}
    pairs = zip(story.rows, story.observations, strict=True)
    return [row for row, found in pairs if found.entry.entry_id in own]
