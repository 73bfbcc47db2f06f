"""Reduce a round to what the pages that span rounds need, and sort rounds into domain sets."""

import uuid
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from textwrap import shorten

from pydantic import Field

from tcx.model.brief import Brief, CitedStep
from tcx.model.formats import end_of_day, round_day, round_order, stamp
from tcx.model.manifest import DomainSetFacts
from tcx.model.record import Record
from tcx.model.round import Signal
from tcx.model.round_index import IndexedRound
from tcx.report.brief import round_brief
from tcx.report.page import new_signal_ids, signals_by_news
from tcx.report.plain_words import PlainWords
from tcx.report.site.addresses import round_path
from tcx.report.view import RoundView
from tcx.report.wording import short_day
from tcx.text.english import counted

_EVIDENCE = 3
_REASON_LENGTH = 200
# The front page goes to the set that ran on most of so many last days with a round.
_FRONT_PAGE_DAYS = 7


class Headline(Record):
    title: str
    url: str | None
    source: str
    date: str
    language: str | None
    gloss: str | None = None


class Sighting(Record):
    """A signal as one round saw it."""

    id: str
    label: str
    stage: str
    is_new: bool
    scheduled: str | None
    development_id: str | None
    domains: list[str]
    days: int
    """The last days, which the next three counts cover."""
    stories: int
    channels: int
    expected: float
    first_day: date | None
    counts: list[int | None]
    """Stories a day from `first_day` on; None where the day was not observed."""
    evidence: list[Headline]


class RoundSummary(Record):
    """What the site needs to know of a round, apart from its page."""

    id: str
    urn: str
    """The feed entry's id. It depends on the round alone, and rounds never change."""
    at: str
    mode: str
    published: bool
    verdict: str
    reason: str = ""
    """Why the verdict is not a plain pass."""
    set_name: str
    set_key: str | None = None
    """None for a round of the older tools, of which only the Markdown is known."""
    is_default: bool = False
    notice: str | None = None
    items: int = 0
    brief: Brief | None = None
    """Without the timelines and series."""
    developments: dict[str, str] = Field(default_factory=dict)
    """The status of each by its id, best first."""
    tested: bool = False
    """Whether signals could be looked for: only then does their absence mean something."""
    signals: list[Sighting] = Field(default_factory=list)
    previous_round: str | None = None
    ended: list[str] = Field(default_factory=list)
    """The labels that signals had in the previous round."""

    @cached_property
    def day(self) -> date:
        return round_day(self.id)

    @property
    def monday(self) -> date:
        return self.day - timedelta(self.day.weekday())

    @property
    def path(self) -> str:
        return round_path(self.id)

    @property
    def lead(self) -> CitedStep | None:
        """The first headline of the brief."""
        entries = self.brief.developments if self.brief else []
        if entries:
            return entries[0].headline
        return self.brief.stories[0] if self.brief and self.brief.stories else None

    def name(self, this_year: int = 0) -> str:
        """Return "7 Aug 2026", or "7 Aug 2026, round 2". `this_year` is left out."""
        number = round_order(self.id)[1]
        return short_day(self.day, this_year) + (f", round {number}" if number > 1 else "")


@dataclass(frozen=True)
class RoundSet:
    """The rounds of one domain set, oldest first. Each set routes in its own way."""

    key: str | None
    rounds: list[RoundSummary]

    @property
    def name(self) -> str:
        return self.rounds[-1].set_name

    @cached_property
    def latest(self) -> RoundSummary:
        return next((one for one in reversed(self.rounds) if one.published), self.rounds[-1])

    @cached_property
    def weeks(self) -> list[list[RoundSummary]]:
        """The rounds of each week that has a brief."""
        by_monday = defaultdict(list)
        for one in self.rounds:
            if one.brief:
                by_monday[one.monday].append(one)
        return list(by_monday.values())


def sets_of(rounds: Sequence[RoundSummary]) -> list[RoundSet]:
    """Group rounds, given oldest first. The set that runs night after night comes first."""
    by_key = defaultdict(list)
    for one in rounds:
        by_key[one.set_key].append(one)
    recent = set(sorted({one.day for one in rounds})[-_FRONT_PAGE_DAYS:])

    def claim(key: str | None) -> tuple[int, ...]:
        days = {one.day for one in by_key[key]}
        is_published = any(one.published for one in by_key[key])
        return (
            key is not None,
            is_published,
            len(days & recent),
            len(days),
            by_key[key][0].is_default,
        )

    return [RoundSet(key, by_key[key]) for key in sorted(by_key, key=claim, reverse=True)]


def urn_of(*parts: str) -> str:
    """Return a lasting id for the feed or one of its entries, derived from `parts`."""
    return uuid.uuid5(uuid.NAMESPACE_URL, " ".join(("tcx", *parts))).urn


def summarize(view: RoundView, published: bool) -> RoundSummary:
    data, domain_set, basis = view.data, view.inputs.domain_set, view.data.signal_basis
    languages = {visit.id: visit.language for visit in view.sampling.visits}
    stories = (item.story_id for item in data.items)
    brief = round_brief(data)
    entries = [e.model_copy(update={"timeline": [], "series": []}) for e in brief.developments]
    return RoundSummary(
        id=data.round_id,
        urn=urn_of(data.round_id, data.generated_at, domain_set.key, *stories),
        at=_time_of(data.round_id, data.generated_at),
        mode=data.mode,
        published=published,
        verdict=data.verdict,
        reason=_reason(view),
        set_name=_title_of(domain_set),
        set_key=domain_set.key,
        is_default=domain_set.is_default,
        notice=data.notice,
        items=len(data.items),
        brief=brief.model_copy(update={"developments": entries}),
        developments={found.id: found.status for found in data.developments},
        tested=bool(data.signals) or bool(basis and not basis.days_missing),
        signals=[_sighting(signal, view, languages) for signal in signals_by_news(data)],
        previous_round=data.changes.previous_round if data.changes else None,
        ended=data.changes.ended_signal_labels if data.changes else [],
    )


def summarize_legacy(entry: IndexedRound, news: str) -> RoundSummary:
    """Summarise a round of the older tools from its index entry and its news.md."""
    return RoundSummary(
        id=entry.id,
        urn=urn_of(entry.id, news),
        at=_time_of(entry.id, entry.at),
        mode=entry.mode or "full",
        published=bool(entry.published),
        verdict=entry.quality or "Not recorded",
        set_name=entry.domain_set or "",
    )


def _reason(view: RoundView) -> str:
    """Name each failed gate and what it found, or else the first warning, in plain text."""
    data, words = view.data, PlainWords(view)

    def plain(text: str) -> str:
        return shorten(words.message(text).striptags(), _REASON_LENGTH, placeholder=" …")

    if failed := [gate for gate in data.gates.values() if not gate.passed]:
        return " ".join(f"{gate.name}: {plain(gate.detail)}" for gate in failed)
    if data.mode == "collect":
        return "Collected, not analysed."
    more = f" And {counted(len(data.warnings) - 1, 'more warning')}." if data.warnings[1:] else ""
    return plain(data.warnings[0]) + more if data.warnings else ""


def _sighting(signal: Signal, view: RoundView, languages: dict[str, str | None]) -> Sighting:
    basis, driver = view.data.signal_basis, signal.driver
    return Sighting(
        id=signal.id,
        label=signal.label,
        stage=signal.stage,
        is_new=signal.id in new_signal_ids(view.data),
        scheduled=signal.scheduled,
        development_id=signal.development_id,
        domains=[domain.name for domain in view.data.domains if domain.id in signal.domain_ids],
        days=signal.counted_days or (basis.recent_days if basis else 0),
        stories=signal.recent_stories,
        channels=signal.recent_channels,
        expected=signal.expected_stories,
        first_day=date.fromisoformat(signal.series[0].date) if signal.series else None,
        counts=[point.stories if point.observed else None for point in signal.series],
        evidence=[
            Headline(
                title=link.title,
                url=link.url,
                source=view.channel_name(link.channel_id),
                date=link.date,
                language=languages.get(link.channel_id),
                gloss=driver.gloss if driver and driver.title == link.title else None,
            )
            for link in signal.evidence[:_EVIDENCE]
        ],
    )


def _title_of(domain_set: DomainSetFacts) -> str:
    if domain_set.is_default:
        return "Default domains"
    names = [domain.name for domain in domain_set.domains]
    rest = f" and {len(names) - 3} more" if len(names) > 3 else ""
    return ", ".join(names[:3]) + rest


def _time_of(round_id: str, stated: str | None) -> str:
    """Return a round's time, or the end of its day: the older tools wrote many forms, or none."""
    try:
        moment = datetime.fromisoformat(stated or "")
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        return stamp(end_of_day(round_day(round_id)))
