"""Build the records of a round: its data, its inputs and its sampling log."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from pydantic_core import to_json

from tcx.analyze.domain_advice import short_domain_fix
from tcx.analyze.routing import Router
from tcx.analyze.scoring.formula import weights_of
from tcx.analyze.subjects.finding import spellings_met
from tcx.app.matching import build_router
from tcx.app.run import Run
from tcx.app.setup import Setup
from tcx.model.channels import Catalog, Channel
from tcx.model.domains import Domain
from tcx.model.entries import Window
from tcx.model.formats import file_digest, stamp
from tcx.model.manifest import (
    CatalogFacts,
    DomainFacts,
    DomainSetFacts,
    Inputs,
    PersonaSetFacts,
    ShardFacts,
)
from tcx.model.round import WORDS_ALONE, DomainSummary, Item, PersonaSummary, RoundData
from tcx.model.sampling_log import SWEEP, DomainSample, Sampling, ShardSample, Visit
from tcx.plan.sampling_rules import REGION, Rules, check_sample
from tcx.report.view import RoundView

_TERMS_SHOWN = 12


def describe_round(
    run: Run, window: Window, items: list[Item], story_merges: dict[str, str]
) -> RoundData:
    """Return the round before its analysis: the items, and a summary of each domain."""
    setup, router = run.setup, build_router(tuple(window.domains))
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
                **({} if domain.lexicon else _matches(domain, window)),
            )
        )
    personas = [
        PersonaSummary(
            id=persona.id,
            name=persona.name,
            cognitive_style=persona.cognitive_style,
            domain_lens=persona.domain_lens,
            evaluation_bias=dict(persona.bias),
            weights=weights_of(persona, run.config.scoring),
        )
        for persona in setup.personas.personas.values()
        if any(persona.id in team for team in setup.assignment.values())
    ]
    return RoundData(
        round_id=run.round_id,
        generated_at=stamp(run.now),
        mode=run.mode,
        notice=run.world.notice,
        reader_languages=run.config.report.languages,
        warnings=list(setup.warnings),
        domains=domains,
        personas=personas,
        items=items,
        story_merges=story_merges,
        spellings=dict(window.spellings),
    )


def _matches(domain: Domain, window: Window) -> dict[str, Any]:
    """Return what a domain of the user's own was matched on."""
    routes = [r for o in window.observations for r in o.routes if r.domain_id == domain.id]
    return {
        "matched_on": spellings_met(route.terms for route in routes),
        "matched_by": dict(Counter(route.basis for route in routes).most_common()),
        "note": WORDS_ALONE if window.directions is None else "",
    }


def advice_for(domain: Domain, router: Router, all_channels: bool) -> tuple[list[str], str]:
    """Return the terms that were tried for a short domain, and a fix to paste."""
    terms = list(router.terms(domain.id, _TERMS_SHOWN))
    return terms, short_domain_fix(domain, router.domains, terms, all_channels=all_channels)


def view_of(
    data: RoundData, inputs: Inputs, sampling: Sampling, channels: Mapping[str, Channel]
) -> RoundView:
    """Return what the reports are rendered from, with the name of every cited channel."""
    synthesis = data.synthesis
    findings = [
        *(f for a in data.analysis.values() for d in a.dimensions.values() for f in d.findings),
        *(f for a in data.analysis.values() for f in a.persona_readings.values()),
        *synthesis.recurring_patterns,
        *synthesis.cascading_effects,
        *synthesis.boundary_phenomena,
        *synthesis.tensions,
    ]
    steps = [step for found in data.developments for step in found.timeline]
    steps += [step for name in data.followed for step in (*name.stories, name.latest) if step]
    cited = {
        *(name for item in data.items for name in (item.source_channel_id, *item.also_reported_by)),
        *(link.channel_id for item in data.items for link in item.other_coverage),
        *(link.channel_id for signal in (*data.signals, *data.watch) for link in signal.evidence),
        *(name for step in steps for name in (step.channel_id, *step.other_channel_ids)),
        *(step.excerpt_channel_id for step in steps if step.excerpt_channel_id),
        *(link.channel_id for finding in findings for link in finding.links),
        *sampling.skipped,
    }
    names = {name: channels[name].name for name in sorted(cited) if name in channels}
    data = data.model_copy(update={"channel_names": data.channel_names | names})
    return RoundView(data, inputs, sampling)


def describe_inputs(setup: Setup) -> Inputs:
    catalog, domain_set, personas = setup.catalog, setup.domain_set, setup.personas
    listed = [
        DomainFacts(
            id=domain.id,
            name=domain.name,
            lexicon=domain.lexicon,
            keywords=list(domain.keywords),
            exclude=list(domain.exclude),
            description=domain.description,
        )
        for domain in domain_set.domains
    ]
    return Inputs(
        catalog=CatalogFacts(
            index_path=catalog.index_path,
            version=catalog.version,
            policy_version=catalog.policy_version,
            catalog_size=len(catalog.channels),
            lock_eligible=catalog.lock_eligible,
            basis_status=catalog.basis_status,
            basis_scope=catalog.basis_scope,
            snapshot_hash=catalog.snapshot_hash,
            shards_snapshot={
                name: ShardFacts.model_validate(facts)
                for name, facts in catalog.shards_snapshot.items()
            },
        ),
        domain_set=DomainSetFacts(
            name=domain_set.name,
            key=domain_set.key,
            version=domain_set.version,
            source=domain_set.source,
            is_default=domain_set.is_default,
            count=len(listed),
            domains=listed,
            domains_hash=file_digest(to_json(listed)),
            ignored_personal_fields=list(domain_set.personal_fields),
        ),
        personas=PersonaSetFacts(
            source=personas.source, version=personas.version, enabled_set=list(personas.personas)
        ),
    )


def describe_sampling(
    run: Run,
    data: RoundData,
    visits: Sequence[Visit],
    rules: Rules | None,
    skipped: Mapping[str, str],
) -> Sampling:
    catalog = run.setup.catalog
    pool = Counter(channel.shard for channel in catalog.channels.values())
    in_shard, of_persona = defaultdict(list), defaultdict(list)
    by_axis: dict[str, Counter[str]] = defaultdict(Counter)
    sample = [visit for visit in visits if visit.reason != SWEEP]
    for visit in sample:
        in_shard[visit.shard].append(visit.id)
        of_persona[visit.persona_id].append(visit.id)
        for axis, cell in visit.axis.items():
            by_axis[axis][cell] += 1
    return Sampling(
        round_id=run.round_id,
        rng_seed=run.seed,
        all_channels=run.request.all_channels,
        total_pool=len(catalog.channels),
        total_sampled=len(sample),
        pool_regions=_regions(catalog),
        by_shard={
            shard: ShardSample(
                pool_count=pool[shard],
                sampled_count=len(in_shard[shard]),
                sampled_ids=in_shard[shard],
            )
            for shard in catalog.shards
        },
        by_axis={axis: dict(sorted(cells.items())) for axis, cells in sorted(by_axis.items())},
        by_domain={
            domain.id: DomainSample(
                channel_ids=sorted(
                    {i.source_channel_id for i in data.items if i.domain_id == domain.id}
                ),
                entries_routed=domain.entries_routed,
                items=domain.item_count,
            )
            for domain in data.domains
        },
        persona_assignment={domain: list(team) for domain, team in run.setup.assignment.items()},
        channel_assignment={persona.id: of_persona[persona.id] for persona in data.personas},
        diversity_check=check_sample([visit.as_channel() for visit in sample], rules),
        channels=sample,
        swept=[visit for visit in visits if visit.reason == SWEEP],
        skipped=dict(skipped),
    )


def sampling_warnings(sampling: Sampling) -> list[str]:
    warnings = [
        f"The sampling rule {check.rule} could not be met: {check.detail}."
        for check in sampling.diversity_check.rules
        if not check.met
    ]
    if failed := sum(visit.outcome == "failed" for visit in sampling.visits):
        warnings.append(f"{failed} of {len(sampling.visits)} channels failed.")
    return warnings + [
        f"{visit.id} {visit.name} answered in part: {warning}."
        for visit in sampling.visits
        if visit.method == "api"
        for warning in visit.warnings
    ]


def _regions(catalog: Catalog) -> list[str]:
    regions = {channel.region for channel in catalog.channels.values() if channel.region}
    return sorted(regions.intersection(catalog.axes.get(REGION, regions)))
