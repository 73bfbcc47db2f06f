"""Each signal across the rounds. Domain sets are kept apart, since each routes in its own way."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tcx.model.signals import SeriesPoint
from tcx.report.page.chart import runs
from tcx.report.site.summary import RoundSummary, Sighting, signal_path


@dataclass(frozen=True, slots=True)
class Track:
    path: str
    # Newest first.
    seen: list[tuple[RoundSummary, Sighting]]
    is_current: bool
    # SVG paths with one unit for each of the set's tested rounds, oldest first.
    gaining: str
    fading: str

    @property
    def latest(self) -> Sighting:
        return self.seen[0][1]

    @property
    def first_day(self) -> date:
        return self.seen[-1][0].day

    @property
    def last_day(self) -> date:
        return self.seen[0][0].day


@dataclass(frozen=True, slots=True)
class SetHistory:
    # The rounds in which signals were looked for, oldest first.
    rounds: list[RoundSummary]
    # The most recently seen first.
    tracks: list[Track]


def histories_of(rounds: Sequence[RoundSummary]) -> list[SetHistory]:
    """`rounds` come oldest first. The set with most rounds leads."""
    by_set = defaultdict(list)
    for summary in rounds:
        if summary.tested:
            by_set[summary.set_key].append(summary)
    ordered = sorted(by_set.values(), key=len, reverse=True)
    return [SetHistory(own, _tracks(own)) for own in ordered]


def joined_series(track: Track) -> list[SeriesPoint]:
    """The series of all its rounds as one. Where they overlap, the later round stands."""
    counts: dict[date, int | None] = {}
    for _, sighting in reversed(track.seen):
        if sighting.first_day:
            for offset, count in enumerate(sighting.counts):
                day = sighting.first_day + timedelta(offset)
                counts[day] = counts.get(day) if count is None else count
    if not counts:
        return []
    first = min(counts)
    days = (first + timedelta(offset) for offset in range((max(counts) - first).days + 1))
    return [
        SeriesPoint(
            date=str(day), stories=counts.get(day) or 0, observed=counts.get(day) is not None
        )
        for day in days
    ]


def _tracks(rounds: list[RoundSummary]) -> list[Track]:
    sightings: dict[str, dict[int, Sighting]] = defaultdict(dict)
    for place in reversed(range(len(rounds))):
        for sighting in rounds[place].signals:
            sightings[sighting.id][place] = sighting
    return [
        Track(
            path=signal_path(rounds[0].set_key, signal_id),
            seen=[(rounds[place], sighting) for place, sighting in seen.items()],
            is_current=len(rounds) - 1 in seen,
            gaining=_strip({at for at, s in seen.items() if s.stage != "fading"}, height=10),
            fading=_strip({at for at, s in seen.items() if s.stage == "fading"}, height=5),
        )
        for signal_id, seen in sightings.items()
    ]


def _strip(places: set[int], height: int) -> str:
    stretches = runs([place in places for place in range(max(places, default=0) + 1)])
    return "".join(f"M{start} 10v-{height}h{length}v{height}z" for start, length in stretches)
