"""Analyse each domain in four dimensions: technology, market, policy and risk.

Cue words sort a domain's stories into the dimensions. Each dimension states its most important
events by their headlines, and gives a count only where that has changed.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from functools import cache

from tcx.analyze.citing import Citer
from tcx.analyze.coverage import Story, channel_of, like_for_like
from tcx.analyze.cues import Kinds, kinds_in_summary, kinds_in_title
from tcx.analyze.story_index import StoryIndex
from tcx.model.round import DIMENSIONS, Development, Dimension, DomainAnalysis, Finding
from tcx.text.english import counted

# An unlisted story is evidence for its first domain from this confidence on, and for a further
# domain from the second.
_CLEAR_CONFIDENCE, _OTHER_ROUTE_CONFIDENCE = 0.5, 0.7
_TITLES_READ = 5
# Summaries are costly to read, so only a domain's newest are, and only for an empty dimension.
_SUMMARIES_READ = 100
_HALF_LIFE_DAYS = 5.0
# A second event is stated only if several publishers had it.
_MOST_EVENTS = 2
# What a story weighs if the reader cannot read it, and if it is only a paper.
_UNREADABLE, _PAPER = 0.5, 0.4
# A count has changed if it differs by this many standard errors and this ratio. A round makes
# dozens of these comparisons, so the bar is high.
_CLEAR_SHIFT, _CLEAR_RATIO = 2.6, 1.5

# Named in the note of a dimension without evidence.
_LOOKED_FOR = {
    "D1": "research, trials, launches or standards",
    "D2": "funding, deals, capacity, earnings or competition",
    "D3": "laws, enforcement, trade measures or government plans",
    "D4": "attacks, failures, shortages, warnings or openings",
}

# By dimension, from 0 to 1: how surely a story's wording puts it there.
_Strengths = Mapping[str, float]


def analyze_dimensions(
    index: StoryIndex, developments: Sequence[Development], citer: Citer, recent_days: int
) -> dict[str, DomainAnalysis]:
    """Return the analysis by domain id."""
    by_domain: dict[str, list[Story]] = defaultdict(list)
    for story in index.stories:
        listed_in = citer.listed[story.id][0].domain_id if story.id in citer.listed else None
        for rank, (domain_id, confidence) in enumerate(story.domains.items()):
            least = _OTHER_ROUTE_CONFIDENCE if rank else _CLEAR_CONFIDENCE
            if confidence >= least or domain_id == listed_in:
                by_domain[domain_id].append(story)
    analyzer = _Analyzer(index, developments, citer, recent_days)
    return {
        domain.id: analyzer.analyze(domain.id, by_domain[domain.id])
        for domain in index.window.domains
    }


class _Analyzer:
    def __init__(
        self, index: StoryIndex, developments: Sequence[Development], citer: Citer, days: int
    ) -> None:
        self._index = index
        self._citer = citer
        self._days = days
        self._development_of = {id: found for found in developments for id in found.story_ids}
        self._by_title = cache(lambda story: self._read(story, kinds_in_title))

    def analyze(self, domain_id: str, stories: Sequence[Story]) -> DomainAnalysis:
        """`stories` run oldest first."""
        period = timedelta(days=self._days)
        start = self._index.window.now - period
        recent = [s for s in stories if s.peak > start or s.id in self._citer.listed]
        compared = [story for story in stories if story.began > start - period]
        # The stories and developments that the domain's dimensions have stated so far.
        stated: set[str] = set()
        dimensions = {}
        for dimension in DIMENSIONS:
            # Look further back, and then in summaries, when the recent days hold nothing.
            evidence = (
                _about(dimension, recent, self._by_title)
                or _about(dimension, stories, self._by_title)
                or _about(dimension, stories[-_SUMMARIES_READ:], self._by_summary)
            )
            if not evidence:
                note = (
                    f"No evidence of {_LOOKED_FOR[dimension]} in {counted(len(stories), 'story')}"
                )
                note += f" since {stories[0].began.date()}." if stories else "."
                dimensions[dimension] = Dimension(findings=[], stories=0, channels=0, note=note)
                continue
            events = self._events(domain_id, evidence, stated)
            findings = [self._finding(domain_id, story) for story in events]
            if change := self._change(_about(dimension, compared, self._by_title)):
                findings.append(Finding(text=change, domain_ids=[domain_id]))
            channels = {o.entry.channel_id for story in evidence for o in story.observations}
            dimensions[dimension] = Dimension(
                findings=findings, stories=len(evidence), channels=len(channels)
            )
        return DomainAnalysis(dimensions=dimensions)

    def _by_summary(self, story: Story) -> _Strengths:
        return self._read(story, kinds_in_summary)

    def _read(self, story: Story, kinds_of: Callable[..., Kinds]) -> _Strengths:
        """Let the story's reports vote. A dimension needs half the votes of the strongest."""
        index, entries = self._index, list(story.publishers.values())[:_TITLES_READ]
        votes: dict[str, float] = defaultdict(float)
        for entry in entries:
            language = channel_of(index.window.channels, entry.channel_id).language
            for name, kind in kinds_of(entry, language, index.traits(entry), index.reader).items():
                votes[name] += kind.strength / len(entries)
        return {name: vote for name, vote in votes.items() if 2 * vote >= max(votes.values())}

    def _events(
        self, domain_id: str, evidence: Mapping[Story, float], stated: set[str]
    ) -> list[Story]:
        """Choose the stories to state: widely covered, recent, and each on another subject."""
        index = self._index

        def weight(story: Story) -> float:
            days = max(0.0, (index.window.now - story.peak) / timedelta(days=1))
            development = self._development_of.get(story.id)
            reach = len(story.publishers) + 0.1 * (development.publishers if development else 0)
            is_home = domain_id == next(iter(story.domains))
            sureness = (
                story.domains[domain_id] * math.sqrt(evidence[story]) * (1 if is_home else 0.5)
            )
            entries = story.publishers.values()
            return (
                reach
                * sureness
                * 2 ** (-days / _HALF_LIFE_DAYS)
                * (1 if any(map(index.is_readable, entries)) else _UNREADABLE)
                * (_PAPER if all(index.traits(entry).scholarly for entry in entries) else 1)
            )

        ranked = sorted(evidence, key=weight, reverse=True)
        events: list[Story] = []
        for story in ranked:
            development = self._development_of.get(story.id)
            subject = development.id if development else story.id
            if len(events) == _MOST_EVENTS or (events and len(story.publishers) == 1):
                break
            if subject not in stated:
                stated.add(subject)
                events.append(story)
        return events or ranked[:1]

    def _finding(self, domain_id: str, story: Story) -> Finding:
        development, text = self._development_of.get(story.id), self._citer.headline(story)
        return self._citer.finding(f"{text}.", [story], [domain_id], development)

    def _change(self, stories: Mapping[Story, float]) -> str:
        """State the count of stories if it has clearly changed, like for like."""
        firsts = (story.observations[0].entry for story in stories)
        now, before = map(len, like_for_like(firsts, self._index.window, self._days))
        low, high = sorted((now, before))
        if high - low < _CLEAR_SHIFT * math.sqrt(high + low or 1) or high < _CLEAR_RATIO * low:
            return ""
        return (
            f"{'Up' if now > before else 'Down'} on the {counted(self._days, 'day')} before: "
            f"{counted(now, 'story')} against {before:,}, like for like."
        )


def _about(
    dimension: str, stories: Sequence[Story], read: Callable[[Story], _Strengths]
) -> dict[Story, float]:
    """Return the stories that `read` places in the dimension, each with how surely."""
    return {story: strength for story in stories if (strength := read(story).get(dimension))}
