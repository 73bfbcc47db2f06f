"""A round's data before analysis: its items, and a summary of each domain."""

from collections import Counter
from collections.abc import Mapping
from datetime import timedelta

from tcx.analyze.domain_advice import short_domain_fix
from tcx.analyze.routing import Router
from tcx.app.rounds.run import Run
from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.entries import Window
from tcx.model.formats import stamp
from tcx.model.round import DomainSummary, Item, PersonaSummary, RoundData

_TERMS_SHOWN = 12


def start_round(run: Run, window: Window, items: list[Item], router: Router) -> RoundData:
    setup = run.setup
    oldest = window.now - timedelta(days=run.config.collection.lookback_days)
    routed = Counter(
        o.routes[0].domain_id
        for o in window.observations
        if o.routes and o.entry.published >= oldest and o.entry.channel_id in window.answered
    )
    listed = Counter(item.domain_id for item in items)
    domains = []
    for domain in window.domains:
        is_short = listed[domain.id] < run.config.sampling.items_per_domain
        terms, fix = advice_for(domain, router, run.reads_every_channel) if is_short else ([], "")
        domains.append(
            DomainSummary(
                id=domain.id,
                name=domain.name,
                personas=list(setup.assignment[domain.id]),
                item_count=listed[domain.id],
                entries_routed=routed[domain.id],
                terms_tried=terms,
                fix=fix,
            )
        )
    personas = [
        PersonaSummary(
            id=persona.id,
            name=persona.name,
            cognitive_style=persona.cognitive_style,
            domain_lens=persona.domain_lens,
            evaluation_bias=dict(persona.bias),
        )
        for persona in setup.personas.personas.values()
        if any(persona.id in team for team in setup.assignment.values())
    ]
    return RoundData(
        round_id=run.round_id,
        generated_at=stamp(run.now),
        mode=run.mode,
        notice=run.world.notice,
        warnings=list(setup.warnings),
        domains=domains,
        personas=personas,
        items=items,
    )


def advice_for(domain: Domain, router: Router, all_channels: bool) -> tuple[list[str], str]:
    """The terms that were tried for a short domain, and a fix to paste."""
    terms = list(router.terms(domain.id, _TERMS_SHOWN))
    return terms, short_domain_fix(domain, router.domains, terms, all_channels=all_channels)


def with_channel_names(data: RoundData, channels: Mapping[str, Channel]) -> RoundData:
    synthesis = data.synthesis
    findings = [
        *(f for a in data.analysis.values() for d in a.dimensions.values() for f in d.findings),
        *(f for a in data.analysis.values() for f in a.persona_readings.values()),
        *synthesis.recurring_patterns,
        *synthesis.cascading_effects,
        *synthesis.boundary_phenomena,
        *synthesis.tensions,
    ]
    cited = {
        *(name for item in data.items for name in (item.source_channel_id, *item.also_reported_by)),
        *(link.channel_id for item in data.items for link in item.other_coverage),
        *(link.channel_id for signal in (*data.signals, *data.watch) for link in signal.evidence),
        *(link.channel_id for finding in findings for link in finding.links),
    }
    names = {name: channels[name].name for name in sorted(cited) if name in channels}
    return data.model_copy(update={"channel_names": data.channel_names | names})
