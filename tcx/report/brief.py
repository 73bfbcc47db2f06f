"""Choose the developments that mattered in a period, and what to tell of each.

Only steps that several publishers reported independently count towards a place. So one outlet's
flood, or a press release that many reprint, gains nothing.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

from tcx.model.brief import Brief, BriefEntry, BriefStory, Chronicle, CitedStep
from tcx.model.formats import round_day
from tcx.model.round import UNKNOWN_DATE, Item, RoundData, Step
from tcx.report.chronicles import Chronicles, cited, evidence_day
from tcx.report.wording import short_day
from tcx.text.english import counted, listed
from tcx.text.words import words

USUAL_DAYS = 7
_ENTRIES, _FURTHER_STEPS = 10, 3
# With fewer developments than this, single stories make up the number.
_FEW_ENTRIES = 5
# Rounds without developments keep this many places for their stories.
_PLACES_KEPT = 3
# A headline that the reader cannot read stands for a development only if it is this much bigger.
_UNREADABLE_SHARE = 0.4


def round_brief(data: RoundData, domains: Collection[str] = ()) -> Brief:
    """Return a round's own brief: what is new since the round before, else the last week."""
    if not data.changes or data.mode == "analyze":
        return build_brief([data], evidence_day(data) - timedelta(days=USUAL_DAYS - 1), domains)
    previous, new_ids = data.changes.previous_round, data.changes.new_step_ids
    period = _Period(round_day(previous), domains, new_ids)
    period.add(
        data.model_copy(update={"items": [i for i in data.items if not i.repeat or i.update]})
    )
    return period.brief().model_copy(update={"previous_round": previous})


def build_brief(rounds: Iterable[RoundData], since: date, domains: Collection[str] = ()) -> Brief:
    """Return the brief from `since` to the last of the rounds, which come oldest first.

    `domains` are names, and keep only the developments of those domains.
    """
    period = _Period(since, domains)
    for data in rounds:
        period.add(data)
    return period.brief()


@dataclass
class _Period:
    """What the rounds of a period have shown so far."""

    since: date
    domains: Collection[str]
    # If given, the steps of these stories are the new ones, whatever their dates.
    new_ids: Collection[str] | None = None
    chronicles: Chronicles = field(default_factory=Chronicles)
    # Each development's highest.
    attention: dict[str, float] = field(default_factory=dict)
    # By story id: whether its round had developments, its rank among items, and the story.
    stories: dict[str, tuple[bool, tuple[float, ...], BriefStory]] = field(default_factory=dict)
    round_ids: list[str] = field(default_factory=list)
    older_rounds: int = 0
    last: RoundData | None = None

    def add(self, data: RoundData) -> None:
        self.chronicles.add(data)
        self.round_ids.append(data.round_id)
        self.older_rounds += "developments" not in data.model_fields_set
        self.last = data
        for found in data.developments:
            self.attention[found.id] = max(self.attention.get(found.id, 0.0), found.attention)
        names = {domain.id: domain.name for domain in data.domains}
        for item in data.items:
            domain = names.get(item.domain_id, item.domain_id)
            is_recent = item.date >= self.since.isoformat() or item.date == UNKNOWN_DATE
            if is_recent and item.date_source != "future" and self._wants([domain]):
                story = BriefStory(**dict(cited(_as_step(item), data, item)), domain=domain)
                rank = story.publishers > 1, item.importance or story.publishers, item.final_score
                self.stories[item.story_id] = bool(data.developments), rank, story

    def brief(self) -> Brief:
        until = max(self.since, self.chronicles.until)
        entries = self._entries()
        gates = self.last.gates if self.last else {}
        return Brief(
            since=self.since.isoformat(),
            until=until.isoformat(),
            round_ids=self.round_ids,
            domains=list(self.domains),
            notice=self.last and self.last.notice,
            notes=self._notes(until),
            failed_gates=[gate.name or id for id, gate in gates.items() if not gate.passed],
            developments=entries,
            stories=self._single_stories(entries),
        )

    def _wants(self, domains: Sequence[str]) -> bool:
        return not self.domains or any(name in self.domains for name in domains)

    def _is_new(self, step: Step) -> bool:
        if self.new_ids is None:
            return step.date >= self.since.isoformat()
        return step.story_id in self.new_ids

    def _entries(self) -> list[BriefEntry]:
        weighed = []
        for chronicle in self.chronicles.values():
            new = list(filter(self._is_new, chronicle.timeline))
            reports = sum(step.publishers for step in new if step.publishers > 1)
            # A slow theme has no big story, but several outlets each add one of their own.
            is_theme = len({step.channel_id for step in new}) >= 3
            if (reports or is_theme) and self._wants(chronicle.domains):
                ids = chronicle.id, *chronicle.former_ids
                attention = max(self.attention.get(id, 0.0) for id in ids)
                weighed.append(((math.sqrt(reports) * attention, attention), chronicle, new))
        weighed.sort(key=lambda found: found[0], reverse=True)
        return [_entry(chronicle, new) for _, chronicle, new in weighed[:_ENTRIES]]

    def _single_stories(self, entries: Sequence[BriefEntry]) -> list[BriefStory]:
        """Return the best items that no entry tells, if the developments leave room or a gap."""
        found = sorted(self.stories.values(), key=lambda row: row[1], reverse=True)
        unlinked = [story for has_developments, _, story in found if not has_developments]
        room = (
            max(_ENTRIES - len(entries), _PLACES_KEPT) if unlinked else _FEW_ENTRIES - len(entries)
        )
        told = {id for entry in entries for id in self.chronicles.story_ids(entry.id)}
        candidates = unlinked or [story for _, _, story in found]
        # No domain takes the whole list.
        most = max(2, math.ceil(room / max(len({story.domain for story in candidates}), 1)))
        chosen: list[BriefStory] = []
        taken: Counter[str] = Counter()
        for story in candidates:
            id = self.chronicles.standing_id(story.story_id)
            if len(chosen) < room and id not in told and taken[story.domain] < most:
                told.add(id)
                taken[story.domain] += 1
                chosen.append(story)
        return chosen

    def _notes(self, until: date) -> list[str]:
        notes = []
        made = set(map(round_day, self.round_ids))
        days = [self.since + timedelta(days=n) for n in range((until - self.since).days + 1)]
        gaps = [list(run) for has_round, run in groupby(days, made.__contains__) if not has_round]
        # One round's own brief covers a week by design.
        if gaps and self.new_ids is None and len(self.round_ids) > 1:
            spans = [
                " to ".join(short_day(day, until.year) for day in sorted({gap[0], gap[-1]}))
                for gap in gaps
            ]
            notes.append(f"There is none for {listed(spans, 4)}, so some news may be missing.")
        if self.older_rounds:
            notes.append(
                f"An earlier version of tcx made {counted(self.older_rounds, 'round')}, and did "
                "not link stories into developments: single stories stand in for them."
            )
        return notes


def _entry(chronicle: Chronicle, new: Sequence[CitedStep]) -> BriefEntry:
    """Tell a development by its best covered steps. A lone report is too often beside the point."""
    headline, *rest = sorted(new, key=_merit, reverse=True)
    least = min(headline.publishers, 2)
    further = [step for step in rest if step.publishers >= least][:_FURTHER_STEPS]
    start = min(step.date for step in (headline, *further))
    earlier = [
        s for s in chronicle.timeline if s not in new and s.date <= start and s.publishers > 1
    ]
    return BriefEntry(
        **dict(chronicle) | {"title": headline.title},
        headline=headline,
        further=sorted(further, key=lambda step: step.date),
        background=sorted(earlier, key=_merit)[-1:],
    )


def _merit(step: CitedStep) -> tuple[bool, float, str]:
    is_readable = not step.gloss or step.title_translated
    return (
        step.publishers > 1,
        step.publishers * (1 if is_readable else _UNREADABLE_SHARE),
        step.date,
    )


def _as_step(item: Item) -> Step:
    # Older rounds counted no publishers. Reprints share a headline, so headlines are counted.
    headlines = {tuple(words(report.title)): report for report in item.other_coverage}
    headlines.pop(tuple(words(item.title)), None)
    return Step(
        date=item.date,
        title=item.title,
        url=item.url,
        channel_id=item.source_channel_id,
        story_id=item.story_id,
        publishers=item.publishers or 1 + len(headlines),
        language=item.language,
        gloss=item.gloss,
        other_channel_ids=[report.channel_id for report in headlines.values()][:2],
    )
