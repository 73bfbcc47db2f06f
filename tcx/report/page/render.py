"""A round as one self-contained page."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tcx.model.round_id import round_day
from tcx.report.page.briefing import (
    leading_items,
    leading_topics,
    new_signal_ids,
    signals_by_news,
)
from tcx.report.page.channels import coverage_of, health_of
from tcx.report.page.templating import render
from tcx.report.view import RoundView

_LEADING_ITEMS = 4
_CARDS = 6


@dataclass(frozen=True, slots=True)
class SiteLinks:
    """Where a round's page leads when it is part of a site. Addresses are relative to the page."""

    earlier: str | None = None
    later: str | None = None
    # Signal id to its history.
    signals: Mapping[str, str] = field(default_factory=dict)


def render_page(view: RoundView, site: SiteLinks | None = None) -> str:
    data, visits = view.data, view.sampling.channels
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
        coverage=coverage_of(view.sampling),
        health=health_of(view.sampling),
    )
