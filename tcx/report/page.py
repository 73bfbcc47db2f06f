"""Render report.html, a round as one self-contained page, and work out what its sections show."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from tcx.model.formats import round_day
from tcx.model.round import Item, RoundData, Signal
from tcx.model.sampling_log import Sampling, Visit
from tcx.report.templating import render
from tcx.report.view import RoundView

_Ranked = TypeVar("_Ranked")

_MOST_GRID_LABELS = 14
_OTHER = "(other)"
_SHADES = 4

_LEADING_ITEMS = 4
_CARDS = 6


@dataclass(frozen=True, slots=True)
class Link:
    address: str
    text: str


@dataclass(frozen=True, slots=True)
class SiteLinks:
    """Where a round's page leads when it is part of a site. Addresses are relative to the page."""

    earlier: Link | None = None
    later: Link | None = None
    week: str | None = None
    # The pages of whole lives: by id, and for the signals that have ended by label.
    developments: Mapping[str, str] = field(default_factory=dict)
    signals: Mapping[str, str] = field(default_factory=dict)
    ended: Mapping[str, str] = field(default_factory=dict)


def render_page(view: RoundView, site: SiteLinks | None = None) -> str:
    """Return the page's HTML. The values passed here are visible in every section's template."""
    data, visits = view.data, view.sampling.visits
    signals = signals_by_news(data)
    return render(
        "page/report.html.jinja",
        view=view,
        data=data,
        site=site,
        day=round_day(data.round_id),
        imported=any(item.provenance == "imported" for item in data.items),
        item_by_id={item.id: item for item in data.items},
        domain_names={domain.id: domain.name for domain in data.domains},
        personas={persona.id: persona for persona in data.personas},
        languages={visit.id: visit.language for visit in visits},
        recent_days=data.signal_basis.recent_days if data.signal_basis else 0,
        new_signals=new_signal_ids(data),
        signals=signals,
        cards=signals[:_CARDS] or leading_topics(data, _CARDS),
        leading=leading_items(data, _LEADING_ITEMS),
        failed_gates={name: gate for name, gate in data.gates.items() if not gate.passed},
        grid=sample_grid(view.sampling),
        health=_summarize_visits(view.sampling),
    )


def leading_items(data: RoundData, count: int) -> list[Item]:
    """Return the new items that most channels carried, taking the domains in turn."""
    fresh = [item for item in data.items if not item.repeat]
    ranked = sorted(fresh, key=lambda item: (-len(item.also_reported_by), -item.final_score))
    return _in_turns(ranked, lambda item: item.domain_id)[:count]


def new_signal_ids(data: RoundData) -> frozenset[str]:
    return frozenset(data.changes.new_signal_ids if data.changes else ())


def signals_by_news(data: RoundData) -> list[Signal]:
    """Sort the signals: growing before fading, then new before known, then as in the round."""
    new = new_signal_ids(data)
    return sorted(data.signals, key=lambda signal: (signal.stage == "fading", signal.id not in new))


def leading_topics(data: RoundData, count: int) -> list[Signal]:
    """Return the best of the watch list, for a round without signals."""
    ranked = sorted(
        data.watch, key=lambda t: (t.status != "unconfirmed", -t.recent_channels, -t.recent_stories)
    )
    distinct: dict[str, Signal] = {}
    for topic in ranked:
        if topic.recent_stories > 1:
            distinct.setdefault(topic.id, topic)
    return _in_turns(list(distinct.values()), lambda t: "".join(t.domain_ids[:1]))[:count]


def _in_turns(ranked: list[_Ranked], domain_of: Callable[[_Ranked], str]) -> list[_Ranked]:
    """Reorder so that every domain has one place before any has two."""
    taken: Counter[str] = Counter()
    turns = []
    for place, entry in enumerate(ranked):
        turns.append((taken[domain_of(entry)], place))
        taken[domain_of(entry)] += 1
    return [ranked[place] for _, place in sorted(turns)]


@dataclass(frozen=True, slots=True)
class GridCell:
    sampled: int
    answered: int
    # 0 for none, up to _SHADES for the fullest cell.
    shade: int


@dataclass(frozen=True, slots=True)
class SampleGrid:
    """The sampled channels, with a row for each region and a column for each format."""

    formats: list[str]
    rows: dict[str, list[GridCell]]


@dataclass(frozen=True, slots=True)
class VisitSummary:
    """How the round's channels answered."""

    answered: int
    empty: int
    entries: int
    causes: list[tuple[str, int]]
    # Failed channels first, then empty ones, then those with warnings.
    with_problems: list[Visit]
    # The busiest first.
    healthy: list[Visit]


def sample_grid(sampling: Sampling) -> SampleGrid:
    """Count the visits by region and format. Those that the sample missed show as empty."""
    visits = sampling.channels
    places = [(v.axis.get("geographic") or "(none)", v.shard) for v in visits]
    regions = _grid_labels((region for region, _ in places), sampling.pool_regions)
    formats = _grid_labels((shard for _, shard in places), sampling.by_shard)
    folded = [(r if r in regions else _OTHER, f if f in formats else _OTHER) for r, f in places]
    sampled = Counter(folded)
    answered = Counter(at for at, v in zip(folded, visits, strict=True) if v.outcome != "failed")
    fullest = max(answered.values(), default=1)

    def cell(at: tuple[str, str]) -> GridCell:
        shade = math.ceil(_SHADES * math.sqrt(answered[at] / max(fullest, _SHADES)))
        return GridCell(sampled[at], answered[at], shade)

    return SampleGrid(formats, {r: [cell((r, f)) for f in formats] for r in regions})


def _summarize_visits(sampling: Sampling) -> VisitSummary:
    visits = sampling.visits
    failed = [visit for visit in visits if visit.outcome == "failed"]
    empty = [visit for visit in visits if visit.outcome == "empty"]
    fine = [visit for visit in visits if visit.outcome == "ok"]
    return VisitSummary(
        answered=len(visits) - len(failed),
        empty=len(empty),
        entries=sum(visit.entries for visit in visits),
        causes=Counter(visit.error_kind or "other" for visit in failed).most_common(),
        with_problems=[*failed, *empty, *(visit for visit in fine if visit.warnings)],
        healthy=sorted((v for v in fine if not v.warnings), key=lambda visit: -visit.entries),
    )


def _grid_labels(used: Iterable[str], known: Iterable[str]) -> list[str]:
    """Return the names, most used first, folding the rarest into one if there are too many."""
    counts = Counter(dict.fromkeys(known, 0))
    counts.update(used)
    names = sorted(counts, key=lambda name: (-counts[name], name))
    return names if len(names) <= _MOST_GRID_LABELS else [*names[: _MOST_GRID_LABELS - 1], _OTHER]
