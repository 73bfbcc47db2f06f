"""The quality gates G1 to G7, the verdict, and what to try again."""

from collections.abc import Container

from tcx.model.manifest import Inputs
from tcx.model.round import DIMENSIONS, Gate, Retry, RoundData, Verdict
from tcx.model.sampling_log import Sampling
from tcx.model.settings import Config


def judge(
    data: RoundData, inputs: Inputs, sampling: Sampling, catalog: Container[str], config: Config
) -> RoundData:
    """`data` with its gates, their warnings, the verdict and the retry recommendation.

    `catalog` holds the ids of the channels that an item may name.
    """
    warnings = list(data.warnings)
    gates = {
        "G1": _catalog_contract(inputs, warnings),
        "G2": _domain_coverage(data, config),
        "G3": _dimension_coverage(data, config, warnings),
        "G4": _channel_attribution(data, catalog),
        "G5": _sampling_diversity(sampling, config),
        "G6": _no_personalization(inputs, config, warnings),
        "G7": _cross_domain_synthesis(data, warnings),
    }
    failed = {name for name, gate in gates.items() if not gate.passed}
    verdict: Verdict = "failed" if failed else "passed_with_warnings" if warnings else "passed"
    judged = {"gates": gates, "warnings": warnings, "verdict": verdict, "retry": _retry(failed)}
    return data.model_copy(update=judged)


def _retry(failed: set[str]) -> Retry:
    collection, analysis = failed & {"G2", "G4", "G5"}, failed & {"G3", "G7"}
    if "G6" in failed or (collection and analysis):
        return "full"
    return "collect" if collection else "analyze" if analysis else "none"


def _catalog_contract(inputs: Inputs, warnings: list[str]) -> Gate:
    """A catalog that breaks the contract stops the run, so only the lock can be at issue here."""
    catalog = inputs.catalog
    lock = "lock-eligible" if catalog.lock_eligible else "not lock-eligible"
    if not catalog.lock_eligible:
        warnings.append("G1: the catalog is not lock-eligible (acceptance.lock_eligible is false).")
    return Gate(
        name="Catalog contract",
        passed=True,
        measured=f"{catalog.catalog_size} channels, {lock}",
        threshold="counts agree, every shard present",
        detail=f"Every shard is present, and the counts add up to {catalog.catalog_size}.",
    )


def _domain_coverage(data: RoundData, config: Config) -> Gate:
    floor = config.quality_gates_thresholds.G2_domain_coverage_floor
    floor = config.sampling.items_per_domain if floor is None else floor
    short = [f"{d.id} has {d.item_count}" for d in data.domains if d.item_count < floor]
    return Gate(
        name="Domain coverage",
        passed=not short,
        measured=f"{len(data.domains) - len(short)} of {len(data.domains)} domains",
        threshold=f"{floor} items in every domain",
        detail=(
            f"Short of {floor} items: {', '.join(short)}."
            if short
            else f"Every domain has at least {floor} items."
        ),
    )


def _dimension_coverage(data: RoundData, config: Config, warnings: list[str]) -> Gate:
    least = config.quality_gates_thresholds.G3_min_evidenced_dimensions
    short, gaps = [], []
    for domain in data.domains:
        analysed = data.analysis[domain.id].dimensions if domain.id in data.analysis else {}
        empty = [
            name
            for name in DIMENSIONS
            if name not in analysed
            or not any(f.item_ids or f.links for f in analysed[name].findings)
        ]
        evidenced = len(DIMENSIONS) - len(empty)
        if evidenced < least or DIMENSIONS.keys() - analysed.keys():
            short.append(f"{domain.id} has {evidenced}")
        elif empty:
            gaps.append(f"{domain.id} {' and '.join(empty)}")
    if gaps:
        warnings.append(f"G3: no evidence for {', '.join(gaps)}.")
    return Gate(
        name="Dimension coverage",
        passed=not short,
        measured=f"{len(data.domains) - len(short)} of {len(data.domains)} domains",
        threshold=f"evidence in {least} of 4 dimensions",
        detail=(
            f"Too few dimensions with cited evidence: {', '.join(short)}."
            if short
            else f"Every domain cites evidence in at least {least} dimensions."
        ),
    )


def _channel_attribution(data: RoundData, catalog: Container[str]) -> Gate:
    strays = [
        item
        for item in data.items
        if item.source_channel_id not in catalog or not item.source_channel_name
    ]
    unknown = ", ".join(sorted({item.source_channel_id for item in strays}))
    return Gate(
        name="Channel attribution",
        passed=not strays,
        measured=f"{len(data.items) - len(strays)} of {len(data.items)} items",
        threshold="every item",
        detail=(
            f"Not in the catalog: {unknown}. Name the catalog that has them with --catalog."
            if strays
            else "Every item names a channel of the catalog."
        ),
    )


def _sampling_diversity(log: Sampling, config: Config) -> Gate:
    gates, sampling = config.quality_gates_thresholds, config.sampling
    answered = [visit for visit in log.channels if visit.outcome != "failed"]
    pool_shards = {name for name, shard in log.by_shard.items() if shard.pool_count}
    pool_regions = set(log.pool_regions)
    wanted = gates.G5_format_shards_required
    wanted = sampling.min_format_shards if wanted is None else wanted
    shard_floor = len(pool_shards) if wanted == "all" else wanted
    region_floor = gates.G5_geographic_diversity_floor
    region_floor = sampling.min_geographic_cells if region_floor is None else region_floor
    shards = pool_shards & {visit.shard for visit in answered}
    regions = pool_regions & {visit.axis.get("geographic") for visit in answered}
    faults = []
    if len(shards) < shard_floor:
        silent = ", ".join(sorted(pool_shards - shards))
        faults.append(
            f"No channel answered in these shards: {silent}. See `tcx channels list --failing`."
            if silent
            else f"The catalog has {len(shards)} shards: lower sampling.min_format_shards."
        )
    if len(pool_regions) < region_floor:
        faults.append(
            f"The catalog has channels in {len(pool_regions)} regions: add some from others, "
            "or lower sampling.min_geographic_cells."
        )
    elif len(regions) < region_floor:
        faults.append(f"Channels answered in only {len(regions)} of the regions.")
    measured = f"{len(shards)} shards, {len(regions)} regions"
    return Gate(
        name="Sampling diversity",
        passed=not faults,
        measured=measured,
        threshold=f"{shard_floor} shards, {region_floor} regions",
        detail=" ".join(faults) or f"{len(answered)} channels answered, in {measured}.",
    )


def _no_personalization(inputs: Inputs, config: Config, warnings: list[str]) -> Gate:
    fields = inputs.domain_set.ignored_personal_fields
    detail = "The domain set carries no profile or preference fields."
    if fields:
        detail = f"The domain set carries {', '.join(fields)}. These were ignored; remove them."
        if not config.diversity.no_user_personalization:
            warnings.append(f"G6: {detail}")
    return Gate(
        name="No user personalization",
        passed=not (fields and config.diversity.no_user_personalization),
        measured=f"{len(fields)} profile fields",
        threshold="none",
        detail=detail,
    )


def _cross_domain_synthesis(data: RoundData, warnings: list[str]) -> Gate:
    synthesis = data.synthesis
    parts = {
        "recurring patterns": synthesis.recurring_patterns,
        "cascading effects": synthesis.cascading_effects,
        "boundary phenomena": synthesis.boundary_phenomena,
    }
    counts = {name: sum(bool(f.item_ids or f.links) for f in part) for name, part in parts.items()}
    empty = [name for name, count in counts.items() if not count]
    if "cascading effects" in empty and synthesis.cascade_days_missing:
        empty.remove("cascading effects")
        days = synthesis.cascade_days_missing
        warnings.append(f"G7: cascades need {days} more day{'s' * (days != 1)} of history.")
    detail = f"No evidence for {' or '.join(empty)}." if empty else "The synthesis cites evidence."
    if empty and len(data.domains) < 2:
        detail += " A synthesis needs at least two domains."
    return Gate(
        name="Cross-domain synthesis",
        passed=not empty,
        measured=", ".join(f"{count} {name}" for name, count in counts.items()),
        threshold="evidence in all three parts",
        detail=detail,
    )
