"""Render the pages of `tcx site` that span rounds: the index, signal histories and the feed.

Each round is first reduced to a `RoundSummary`, from which these pages are made. A round of the
older tools has only Markdown, which is converted to a page here too.
"""

import hashlib
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup
from pydantic import Field

from tcx.model.formats import end_of_day, round_day, stamp
from tcx.model.manifest import DomainSetFacts
from tcx.model.record import Record
from tcx.model.round import SeriesPoint, Signal
from tcx.model.round_index import IndexedRound
from tcx.report.page import Link, SiteLinks, leading_items, new_signal_ids, signals_by_news
from tcx.report.svg_chart import true_runs
from tcx.report.templating import direction_of, render
from tcx.report.view import RoundView
from tcx.report.wording import short_day
from tcx.text.urls import clean_url

_HEADLINES = 5
_EVIDENCE = 3

INDEX = "index.html"
FEED = "feed.xml"
SIGNAL_INDEX = "signals/index.html"

_FEED_ENTRIES = 50

LEGACY_FILES = {
    "news.md": "News",
    "industry_trend.md": "Industry trends",
    "quality_report.md": "Quality",
}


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
    """What the site needs to know of a round, apart from its page."""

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
    """Return a lasting id for the feed or one of its entries, derived from `parts`."""
    return uuid.uuid5(uuid.NAMESPACE_URL, " ".join(("tcx", *parts))).urn


def summarize(view: RoundView) -> RoundSummary:
    data, domain_set, basis = view.data, view.inputs.domain_set, view.data.signal_basis
    languages = {visit.id: visit.language for visit in view.sampling.visits}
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
    """Summarise a round of the older tools from its index entry and its news.md."""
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
    """Return a round's time, or the end of its day: the older tools wrote many forms, or none."""
    try:
        moment = datetime.fromisoformat(stated or "")
        return stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        return stamp(end_of_day(round_day(round_id)))


@dataclass(frozen=True, slots=True)
class SignalHistory:
    """One signal across the rounds of a domain set."""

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
class DomainSetHistory:
    """The signals of one domain set. Sets are kept apart, since each routes in its own way."""

    # The rounds in which signals were looked for, oldest first.
    rounds: list[RoundSummary]
    # The most recently seen first.
    tracks: list[SignalHistory]


def histories_of(rounds: Sequence[RoundSummary]) -> list[DomainSetHistory]:
    """Group `rounds`, given oldest first, by domain set. The set with most rounds leads."""
    by_set = defaultdict(list)
    for summary in rounds:
        if summary.tested:
            by_set[summary.set_key].append(summary)
    ordered = sorted(by_set.values(), key=len, reverse=True)
    return [DomainSetHistory(own, _tracks(own)) for own in ordered]


def joined_series(track: SignalHistory) -> list[SeriesPoint]:
    """Join the daily series of all the signal's rounds. In an overlap the later round wins."""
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


def _tracks(rounds: list[RoundSummary]) -> list[SignalHistory]:
    sightings: dict[str, dict[int, Sighting]] = defaultdict(dict)
    for place in reversed(range(len(rounds))):
        for sighting in rounds[place].signals:
            sightings[sighting.id][place] = sighting
    return [
        SignalHistory(
            path=signal_path(rounds[0].set_key, signal_id),
            seen=[(rounds[place], sighting) for place, sighting in seen.items()],
            is_current=len(rounds) - 1 in seen,
            gaining=_strip({at for at, s in seen.items() if s.stage != "fading"}, height=10),
            fading=_strip({at for at, s in seen.items() if s.stage == "fading"}, height=5),
        )
        for signal_id, seen in sightings.items()
    ]


def _strip(places: set[int], height: int) -> str:
    stretches = true_runs([place in places for place in range(max(places, default=0) + 1)])
    return "".join(f"M{start} 10v-{height}h{length}v{height}z" for start, length in stretches)


def links_from(summary: RoundSummary, earlier: str | None, later: str | None) -> SiteLinks:
    """Return a round page's links. `earlier` and `later` are the neighbouring rounds' ids."""
    return SiteLinks(
        earlier=Link(f"{earlier}.html", short_day(round_day(earlier))) if earlier else None,
        later=Link(f"{later}.html", short_day(round_day(later))) if later else None,
        signals={s.id: f"../{signal_path(summary.set_key, s.id)}" for s in summary.signals},
    )


def render_overviews(
    rounds: Sequence[RoundSummary], latest_id: str | None, feed_id: str, base_url: str
) -> Iterator[tuple[str, str]]:
    """Yield each file's path and text, a page before those that link to it.

    `rounds` come oldest first.
    """
    newest_first = rounds[::-1]
    latest = next((summary for summary in rounds if summary.id == latest_id), rounds[-1])
    several_sets = len({summary.set_key for summary in rounds} - {None}) > 1
    shared = {"latest": latest, "several_sets": several_sets, "signal_path": signal_path}
    histories = histories_of(rounds)
    for history in histories:
        for track in history.tracks:
            series = joined_series(track)
            yield track.path, render("site/signal.html.jinja", track=track, series=series, **shared)
    yield SIGNAL_INDEX, render("site/signals.html.jinja", histories=histories, **shared)
    by_month = groupby(newest_first, key=lambda summary: summary.day.replace(day=1))
    months = [(month, list(own)) for month, own in by_month]
    yield INDEX, render("site/index.html.jinja", rounds=rounds, months=months, **shared)
    entries = [(s, render("site/entry.html.jinja", round=s)) for s in newest_first[:_FEED_ENTRIES]]
    updated = max(summary.at for summary in rounds)
    feed = {"entries": entries, "id": feed_id, "base": base_url, "updated": updated}
    yield FEED, render("site/feed.xml.jinja", **feed, **shared)


class _WebLinksOnly(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return clean_url(url) is not None

    def normalizeLink(self, url: str) -> str:
        return clean_url(url) or ""


def render_legacy_page(summary: RoundSummary, texts: Mapping[str, str], site: SiteLinks) -> str:
    """Render a round of the older tools from its Markdown `texts`, given by file name."""
    documents = {LEGACY_FILES[name]: _as_html(text) for name, text in texts.items()}
    return render("site/legacy.html.jinja", round=summary, documents=documents, site=site)


@cache
def _parser() -> MarkdownIt:
    """Return a parser that leaves raw HTML as text and turns images into links, not requests."""
    options = {"html": False, "breaks": True}
    return _WebLinksOnly("commonmark", options).enable("table").disable("image")


def _as_html(text: str) -> Markup:
    parser = _parser()
    tokens = parser.parse(text)
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        _adapt_token(token, following)
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def _adapt_token(token: Token, following: Token | None) -> None:
    if token.type in ("heading_open", "heading_close"):
        token.tag = f"h{min(6, int(token.tag[1]) + 1)}"
    # A table's alignment is an inline style, which the page's policy forbids.
    token.attrs.pop("style", None)
    # A tight list hides its paragraphs, and with them the place for a direction.
    token.hidden = False
    if token.nesting == 1 and following and following.type == "inline":
        token.attrSet("dir", direction_of(following.content.partition("[Source")[0]))
