"""Describe what a round sampled."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from tcx.app.rounds.run import Run
from tcx.model.channels import Catalog
from tcx.model.round import RoundData
from tcx.model.sampling_log import DomainSample, Sampling, ShardSample, Visit
from tcx.plan.sampling_rules import REGION, Rules, check_sample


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
    for visit in visits:
        in_shard[visit.shard].append(visit.id)
        of_persona[visit.persona_id].append(visit.id)
        for axis, cell in visit.axis.items():
            by_axis[axis][cell] += 1
    return Sampling(
        round_id=run.round_id,
        rng_seed=run.seed,
        all_channels=run.request.all_channels,
        total_pool=len(catalog.channels),
        total_sampled=len(visits),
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
        diversity_check=check_sample([visit.as_channel() for visit in visits], rules),
        channels=list(visits),
        skipped=dict(skipped),
    )


def sampling_warnings(sampling: Sampling) -> list[str]:
    warnings = [
        f"The sampling rule {check.rule} could not be met: {check.detail}."
        for check in sampling.diversity_check.rules
        if not check.met
    ]
    if failed := sum(visit.outcome == "failed" for visit in sampling.channels):
        warnings.append(f"{failed} of {sampling.total_sampled} channels failed.")
    return warnings


def _regions(catalog: Catalog) -> list[str]:
    regions = {channel.region for channel in catalog.channels.values() if channel.region}
    return sorted(regions.intersection(catalog.axes.get(REGION, regions)))
