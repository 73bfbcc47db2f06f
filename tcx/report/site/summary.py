"""What the site needs to know of a round, apart from its page."""

import hashlib
import uuid
from datetime import UTC, date, datetime

from pydantic import Field

from tcx.model.base import Record
from tcx.model.index import IndexedRound
from tcx.model.manifest import DomainSetFacts
from tcx.model.round_id import round_day
from tcx.model.signals import Signal
from tcx.model.times import end_of_day, stamp
from tcx.report.page.briefing import leading_items, new_signal_ids, signals_by_news
from tcx.report.view import RoundView

_HEADLINES = 5
_EVIDENCE = 3


class Headline(Record):
    title: str
    url: str | None
    channel: str
    date: str
    language: str | None


class Sighting(Record):
    """A signal as one round saw it."""

    id: str
    label: str
    stage: str
    is_new: bool
    domains: list[str]
    stories: int
    channels: int
    expected: float
    first_day: date | None
    counts: list[int | None]
    """Stories a day from `first_day` on; None where the day was not observed."""
    evidence: list[Headline]


class RoundSummary(Record):
    id: str
    urn: str
    """The feed entry's id. It depends on the round alone, and rounds never change."""
    at: str
    mode: str
    verdict: str
    failed_gates: list[str] = Field(default_factory=list)
    set_name: str
    set_key: str | None = None
    """None for a round of the older tools, of which only the Markdown is known."""
    notice: str | None = None
    items: int = 0
    recent_days: int = 0
    tested: bool = False
    """Whether signals could be looked for: only then does their absence mean something."""
    signals: list[Sighting] = Field(default_factory=list)
    ended: list[str] = Field(default_factory=list)
    headlines: list[Headline] = Field(default_factory=list)

    @property
    def day(self) -> date:
        return round_day(self.id)

    @property
    def path(self) -> str:
        return round_path(self.id)


def round_path(round_id: str) -> str:
    return f"rounds/{round_id}.html"


def signal_path(set_key: str | None, signal_id: str) -> str:
    name = hashlib.sha256(f"{set_key}\n{signal_id}".encode()).hexdigest()[:16]
    return f"signals/{name}.html"


def urn_of(*parts: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_URL, " ".join(("tcx", *parts))).urn


def summarize(view: RoundView) -> RoundSummary:
    data, domain_set, basis = view.data, view.inputs.domain_set, view.data.signal_basis
    languages = {visit.id: visit.language for visit in view.sampling.channels}
    stories = (item.story_id for item in data.items)
    return RoundSummary(
        id=data.round_id,
        urn=urn_of(data.round_id, data.generated_at, domain_set.key, *stories),
        at=_time_of(data.round_id, data.generated_at),
        mode=data.mode,
        verdict=data.verdict,
        failed_gates=[name for name, gate in data.gates.items() if not gate.passed],
        set_name=_title_of(domain_set),
        set_key=domain_set.key,
        notice=data.notice,
        items=len(data.items),
        recent_days=basis.recent_days if basis else 0,
        tested=bool(data.signals) or bool(basis and not basis.days_missing),
        signals=[_sighting(signal, view, languages) for signal in signals_by_news(data)],
        ended=data.changes.ended_signal_labels if data.changes else [],
        headlines=[
            Headline(
                title=item.title,
                url=item.url,
                channel=item.source_channel_name,
                date=item.date,
                language=item.language,
            )
            for item in leading_items(data, _HEADLINES)
        ],
    )


def summarize_legacy(entry: IndexedRound, news: str) -> RoundSummary:
    return RoundSummary(
        id=entry.id,
        urn=urn_of(entry.id, news),
        at=_time_of(entry.id, entry.at),
        mode=entry.mode or "full",
        verdict=entry.quality or "Not recorded",
        set_name=entry.domain_set or "",
    )


def _sighting(signal: Signal, view: RoundView, languages: dict[str, str | None]) -> Sighting:
    return Sighting(
        id=signal.id,
        label=signal.label,
        stage=signal.stage,
        is_new=signal.id in new_signal_ids(view.data),
        domains=[domain.name for domain in view.data.domains if domain.id in signal.domain_ids],
        stories=signal.recent_stories,
        channels=signal.recent_channels,
        expected=signal.expected_stories,
        first_day=date.fromisoformat(signal.series[0].date) if signal.series else None,
        counts=[point.stories if point.observed else None for point in signal.series],
        evidence=[
            Headline(
                title=link.title,
                url=link.url,
                channel=view.channel_name(link.channel_id),
                date=link.date,
                language=languages.get(link.channel_id),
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
    """The older tools wrote times in many forms, or none."""
    try:
        moment = datetime.fromisoformat(stated or "")
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        return stamp(end_of_day(round_day(round_id)))
