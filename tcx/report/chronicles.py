"""Follow each development through a series of rounds, and keep its whole timeline."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date

from pydantic import TypeAdapter

from tcx.model.brief import Chronicle, CitedStep
from tcx.model.formats import round_day
from tcx.model.round import TIMELINE_STEPS, Development, Item, RoundData, SeriesPoint, Step

# A step with so many publishers is not forgotten when its story drifts out of the development.
_WELL_COVERED = 3
# A development that no round lists any more is over once its news is this old.
_QUIET_DAYS = 7


@dataclass(slots=True)
class _Tracked:
    """What is known so far of one development."""

    latest: Development
    domain_names: Mapping[str, str]
    last_round: str
    first_round: str
    first_date: str
    notice: str | None
    steps: list[CitedStep] = field(default_factory=list)
    series: dict[str, SeriesPoint] = field(default_factory=dict)


class _RoundIndex:
    """The look-ups in one round that all its developments need."""

    def __init__(self, data: RoundData) -> None:
        self.data = data
        self.domain_names = {domain.id: domain.name for domain in data.domains}
        self.items = {item.story_id: item for item in data.items}
        steps = [step for found in data.developments for step in found.timeline]
        self.step_keys = {step.key for step in steps}
        self.step_days = {(step.story_id, step.date) for step in steps}
        # The round cannot judge this day, or earlier ones: their stories are leaving its window.
        self.window_start = min(
            (p.date for d in data.developments for p in d.series[:1]), default=""
        )


# All that a `Chronicles` holds. The site saves it from index to index.
_State = tuple[dict[str, _Tracked], dict[str, str], dict[str, str], date]


class Chronicles(Mapping[str, Chronicle]):
    """The developments of the rounds added so far, by id. An id that was merged away resolves too.

    Rounds are added oldest first and are not kept, so a year of them needs little memory.
    """

    def __init__(self, rounds: Iterable[RoundData] = ()) -> None:
        self._tracked: dict[str, _Tracked] = {}
        self._merged_into: dict[str, str] = {}
        self._story_merges: dict[str, str] = {}
        # The day on which the news of the rounds ends.
        self.until = date.min
        for data in rounds:
            self.add(data)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tracked)

    def __len__(self) -> int:
        return len(self._tracked)

    def __getitem__(self, id: str) -> Chronicle:
        id = self.standing_id(id)
        tracked = self._tracked[id]
        latest = tracked.latest
        status = latest.status
        if (self.until - date.fromisoformat(latest.last_date)).days > _QUIET_DAYS:
            status = "over"
        elif status != "over" and round_day(tracked.last_round) < self.until:
            status = "continuing"
        return Chronicle(
            **latest.model_dump(exclude={"status", "first_date", "series", "timeline"}),
            status=status,
            former_ids=sorted(old for old, new in self._merged_into.items() if new == id),
            domains=[tracked.domain_names.get(name, name) for name in latest.domain_ids],
            first_date=min([tracked.first_date, *(step.date for step in tracked.steps)]),
            notice=tracked.notice,
            first_round=tracked.first_round,
            last_round=tracked.last_round,
            series=[point for _, point in sorted(tracked.series.items())],
            timeline=sorted(tracked.steps, key=lambda step: step.date),
        )

    def standing_id(self, id: str) -> str:
        """Return the id that a development, or a story, has today."""
        return self._merged_into.get(id) or self._story_merges.get(id, id)

    def story_ids(self, id: str) -> set[str]:
        """Return the ids of a development's steps, and of its other recent stories."""
        tracked = self._tracked[self.standing_id(id)]
        own = [*tracked.latest.story_ids, *(step.story_id for step in tracked.steps)]
        return set(map(self.standing_id, own))

    def holder_of(self, story_id: str) -> str:
        """Return the id of the development that a story is part of, or the empty string."""
        story_id = self.standing_id(story_id)
        return next((id for id in reversed(self._tracked) if story_id in self.story_ids(id)), "")

    def add(self, data: RoundData) -> None:
        if evidence_day(data) < self.until:
            # An old round, analysed again, must not undo what later ones found.
            return
        self.until = evidence_day(data)
        _redirect(self._story_merges, data.story_merges)
        listed = {development.id for development in data.developments}
        # An id that is listed again is in use again.
        self._merged_into = {k: v for k, v in self._merged_into.items() if k not in listed}
        merges = self._unrecorded_merges(data) | data.development_merges
        merges = {old: new for old, new in merges.items() if new in listed and old not in listed}
        _redirect(self._merged_into, merges)
        index = _RoundIndex(data)
        for development in data.developments:
            ids = [development.id, *(old for old in merges if merges[old] == development.id)]
            earlier = [self._tracked.pop(id) for id in ids if id in self._tracked]
            self._tracked[development.id] = self._continued(earlier, development, index)

    def close(self, before: date) -> list[Chronicle]:
        """Return the developments that were last listed before that day, and forget them."""
        due = [
            id for id, tracked in self._tracked.items() if round_day(tracked.last_round) < before
        ]
        closed = [self[id] for id in due]
        for id in due:
            del self._tracked[id]
        self._merged_into = {k: v for k, v in self._merged_into.items() if v in self._tracked}
        held = {step.story_id for tracked in self._tracked.values() for step in tracked.steps}
        self._story_merges = {k: v for k, v in self._story_merges.items() if k in held}
        return closed

    def saved(self) -> str:
        """Return JSON from which `restored` goes on, without the rounds added so far."""
        state = self._tracked, self._merged_into, self._story_merges, self.until
        return TypeAdapter(_State).dump_json(state).decode()

    @classmethod
    def restored(cls, saved: str) -> "Chronicles":
        made = cls()
        state = TypeAdapter(_State).validate_json(saved)
        made._tracked, made._merged_into, made._story_merges, made.until = state
        return made

    def _unrecorded_merges(self, data: RoundData) -> dict[str, str]:
        """Map each development that the round leaves out to the one that holds most of its steps.

        A round knows only its predecessor's ids: not those of a subject that returns after a
        pause, nor those of another domain set.
        """
        holder = {story: found.id for found in data.developments for story in found.story_ids}
        merges = {}
        for id, tracked in self._tracked.items():
            reports: Counter[str | None] = Counter()
            for step in tracked.latest.timeline:
                reports[holder.get(self.standing_id(step.story_id))] += step.publishers
            for successor, held in reports.items():
                if successor and 2 * held > reports.total():
                    merges[id] = successor
        return merges

    def _continued(
        self, earlier: list[_Tracked], latest: Development, index: _RoundIndex
    ) -> _Tracked:
        """Add a round's view of a development to the earlier ones, which it may correct."""
        data = index.data
        tracked = _Tracked(
            latest,
            index.domain_names,
            data.round_id,
            first_round=min([data.round_id, *(old.first_round for old in earlier)]),
            first_date=min([latest.first_date, *(old.first_date for old in earlier)]),
            notice=data.notice,
        )
        renamed = (
            step.model_copy(update={"story_id": self.standing_id(step.story_id)})
            for old in earlier
            for step in old.steps
        )
        known = {step.key: step for step in renamed}
        for step in latest.timeline:
            shown = cited(step, data, index.items.get(step.story_id))
            tracked.steps.append(_enriched(shown, known.get(step.key)))
        is_same_set = all(old.domain_names == index.domain_names for old in earlier)
        for key, before in known.items():
            is_shown = key in index.step_keys or (before.story_id, before.date) in index.step_days
            if is_shown or any(_retells(before, step) for step in tracked.steps):
                continue
            # A timeline with room to spare left the development's other stories out on purpose.
            is_due = (
                len(latest.timeline) >= TIMELINE_STEPS
                if before.story_id in latest.story_ids and not before.continued
                else before.publishers >= _WELL_COVERED
            )
            if is_due or before.date <= index.window_start or not is_same_set:
                tracked.steps.append(before)
        for old in reversed(earlier):
            tracked.series |= old.series
        for point in latest.series:
            if point.date > index.window_start or point.date not in tracked.series:
                tracked.series[point.date] = point
        return tracked


def evidence_day(data: RoundData) -> date:
    """Return the day on which a round's news ends. An analyze round is made later than that."""
    return date.fromisoformat((data.evidence_until or data.generated_at)[:10])


def cited(step: Step, data: RoundData, item: Item | None = None) -> CitedStep:
    """Name a step's sources. `item` is the round's item for the same story, if it has one."""
    names = data.channel_names
    own = item if item and item.title == step.title else None
    return CitedStep(
        **dict(step),
        source=own.credit if own else names.get(step.channel_id, step.channel_id),
        other_sources=[names[id] for id in step.other_channel_ids if id in names],
        excerpt_source=names.get(step.excerpt_channel_id or "", step.excerpt_channel_id),
        title_translated=own.title_translated if own else None,
    )


def _enriched(step: CitedStep, before: CitedStep | None) -> CitedStep:
    """Keep a headline's translation, which only the round that listed it as an item has."""
    if before and before.title_translated and before.title == step.title:
        return step.model_copy(update={"title_translated": before.title_translated})
    return step


def _retells(step: Step, other: Step) -> bool:
    is_lone_echo = step.publishers == 1 and step.date == other.date
    return is_lone_echo or step.title == other.title or bool(step.url and step.url == other.url)


def _redirect(targets: dict[str, str], merges: Mapping[str, str]) -> None:
    """Add merges, so that every id leads to the one that stands in a single look-up."""
    if merges:
        targets |= {old: merges[new] for old, new in targets.items() if new in merges}
        targets |= merges
