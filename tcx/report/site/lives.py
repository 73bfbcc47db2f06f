"""The whole life of a development or a signal, over the rounds of one domain set."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from tcx.model.brief import Chronicle, CitedStep
from tcx.model.round import SeriesPoint
from tcx.report.site.addresses import development_path, signal_path
from tcx.report.site.summary import Headline, RoundSummary, Sighting
from tcx.text.words import fold

_Article = TypeVar("_Article", Headline, CitedStep)

# So long after its last round, a life's page stops following the latest round. Otherwise every
# night would rewrite every page that the site ever had.
CHARTED_FOR = timedelta(weeks=6)
_SHORTEST_CHART = timedelta(days=6)
_TICKS = 4


@dataclass(frozen=True, slots=True)
class Stretch:
    """Days in a row with one stage. Its place is in percent of the chart's width."""

    stage: str
    left: float
    width: float


@dataclass(frozen=True)
class Life:
    """The rounds that listed a development or a signal, and its chart."""

    path: str
    # Oldest first, each with the stage or status that it gave.
    seen: list[tuple[RoundSummary, str]]
    # The rounds that could have listed it, oldest first.
    rounds: Sequence[RoundSummary]
    # Stories a day; None where the day was not observed.
    counts: Mapping[date, int | None]

    @property
    def first(self) -> RoundSummary:
        return self.seen[0][0]

    @property
    def last(self) -> RoundSummary:
        return self.seen[-1][0]

    @property
    def stage(self) -> str:
        return self.seen[-1][1]

    @property
    def runs(self) -> list[list[tuple[RoundSummary, str]]]:
        """`seen`, cut wherever the stage changes."""
        return [list(run) for _, run in groupby(self.seen, key=lambda pair: pair[1])]

    @cached_property
    def ended(self) -> RoundSummary | None:
        """The first round after its last."""
        return next(iter(self.rounds[self._places[self.last.id] + 1 :]), None)

    @property
    def runs_to_latest(self) -> bool:
        return self.rounds[-1].day <= self.last.day + CHARTED_FOR

    @cached_property
    def days(self) -> list[date]:
        """The days of its chart."""
        start = min([self.first.day, *(day for day, n in self.counts.items() if n is not None)])
        end = max((self.ended or self.last).day, self.last.day + CHARTED_FOR)
        end = min(end, self.rounds[-1].day)
        start = min(start, end - _SHORTEST_CHART)
        return [start + timedelta(offset) for offset in range((end - start).days + 1)]

    @property
    def series(self) -> list[SeriesPoint]:
        counts = ((day, self.counts.get(day)) for day in self.days)
        return [SeriesPoint(date=str(d), stories=n or 0, observed=n is not None) for d, n in counts]

    @property
    def stretches(self) -> list[Stretch]:
        return self.stretches_over(self.days[0], self.days[-1])

    @property
    def ticks(self) -> list[tuple[float, date]]:
        """Evenly spread days, the first and the last among them, each with its bar's middle."""
        last = len(self.days) - 1
        places = sorted({round(last * tick / (_TICKS - 1)) for tick in range(_TICKS)})
        return [(round(100 * (at + 0.5) / (last + 1), 2), self.days[at]) for at in places]

    def stretches_over(self, start: date, end: date) -> list[Stretch]:
        """Return its stages on that span. A round's stage holds until the next round."""
        stages = {one.id: stage for one, stage in self.seen}
        own = self.rounds[self._places[self.first.id] : self._places[self.last.id] + 2]
        by_day = {one.day: stages.get(one.id, "ended") for one in own}
        changes = [next(same) for _, same in groupby(by_day.items(), key=lambda pair: pair[1])]
        ends = [*(day for day, _ in changes[1:]), end + timedelta(1)]
        unit = 100 / ((end - start).days + 1)
        return [
            Stretch(stage, round((day - start).days * unit, 2), round((until - day).days * unit, 2))
            for (day, stage), until in zip(changes, ends, strict=True)
        ]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {one.id: place for place, one in enumerate(self.rounds)}


@dataclass(frozen=True)
class SignalLife(Life):
    # One for each of `seen`.
    sightings: list[Sighting]

    @property
    def title(self) -> str:
        return self.sightings[-1].label

    @property
    def titled(self) -> Headline | None:
        """The article whose headline is the title, if there is one."""
        return next((one for one in self.sightings[-1].evidence if one.title == self.title), None)

    @property
    def domains(self) -> list[str]:
        return self.sightings[-1].domains

    @property
    def articles(self) -> list[Headline]:
        return _each_once(link for sighting in self.sightings for link in sighting.evidence)


@dataclass(frozen=True)
class DevelopmentLife(Life):
    chronicle: Chronicle

    @property
    def title(self) -> str:
        return self.chronicle.title

    @property
    def titled(self) -> CitedStep | None:
        return next((step for step in self.chronicle.timeline if step.title == self.title), None)

    @property
    def domains(self) -> list[str]:
        return self.chronicle.domains

    @property
    def articles(self) -> list[CitedStep]:
        return _each_once(self.chronicle.timeline)


def signal_lives(rounds: Sequence[RoundSummary]) -> list[SignalLife]:
    """Return the signals of one set's rounds, the most recently seen first."""
    tested = [one for one in rounds if one.tested]
    by_id: dict[str, list[tuple[RoundSummary, Sighting]]] = defaultdict(list)
    for one in reversed(tested):
        for sighting in one.signals:
            by_id[sighting.id].insert(0, (one, sighting))
    return [
        SignalLife(
            path=signal_path(tested[0].set_key, id),
            seen=[(one, sighting.stage) for one, sighting in seen],
            rounds=tested,
            counts=_joined_counts(sighting for _, sighting in seen),
            sightings=[sighting for _, sighting in seen],
        )
        for id, seen in by_id.items()
    ]


def development_life(chronicle: Chronicle, rounds: Sequence[RoundSummary]) -> DevelopmentLife:
    ids = (chronicle.id, *chronicle.former_ids)
    # Where a round listed several of its parts, the one whose id stands gives the status.
    statuses = {
        one.id: one.developments[id] for id in ids[::-1] for one in rounds if id in one.developments
    }
    return DevelopmentLife(
        path=development_path(rounds[0].set_key, chronicle.id),
        seen=[(one, statuses[one.id]) for one in rounds if one.id in statuses],
        rounds=rounds,
        counts={
            date.fromisoformat(p.date): p.stories if p.observed else None for p in chronicle.series
        },
        chronicle=chronicle,
    )


def _joined_counts(sightings: Iterable[Sighting]) -> dict[date, int | None]:
    """Join the rounds' daily series. In an overlap the later round wins."""
    counts: dict[date, int | None] = {}
    for sighting in sightings:
        if sighting.first_day:
            for offset, count in enumerate(sighting.counts):
                day = sighting.first_day + timedelta(offset)
                counts[day] = counts.get(day) if count is None else count
    return counts


def _each_once(articles: Iterable[_Article]) -> list[_Article]:
    """Sort by date, leaving out an address or a headline that came before."""
    kept, known = [], set[str]()
    for article in articles:
        marks = {fold(article.title), article.url or fold(article.title)}
        if not marks & known:
            kept.append(article)
        known |= marks
    return sorted(kept, key=lambda article: article.date)
