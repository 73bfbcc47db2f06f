"""Check a finished round against the quality gates, and give its verdict.

To add a gate, write a function from `GateInput` to `Gate`, with a `fix` that can mend it, and add a
line to `GATES`, at the end of this file. The verdict, round.json, the manifest and the reports all
follow that list. A threshold that users may set goes in `GateSettings` (model/settings.py), with
its value in defaults/policy.yaml.
"""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass
from typing import NamedTuple

from tcx.model.manifest import Inputs
from tcx.model.round import DIMENSIONS, Gate, Retry, RoundData, Verdict
from tcx.model.sampling_log import Sampling
from tcx.model.settings import Config
from tcx.text.english import counted, listed

_MEND_CHANNELS = "Mend or replace the channels that `tcx channels list --failing` shows."


@dataclass(frozen=True, slots=True)
class GateInput:
    """What a gate may look at."""

    data: RoundData
    inputs: Inputs
    sampling: Sampling
    # The channels that an item may name.
    channel_ids: Container[str]
    config: Config
    # The round's warnings. A gate appends to them what is worth saying but does not fail it.
    warnings: list[str]


class GateRule(NamedTuple):
    """One line of GATES."""

    id: str
    name: str
    check: Callable[[GateInput], Gate]
    # The part of the run that is worth repeating when the gate fails.
    retry: Retry


def _catalog_contract(given: GateInput) -> Gate:
    """Warn of a catalog that is not lock-eligible. A malformed one has already stopped the run."""
    catalog = given.inputs.catalog
    lock = "lock-eligible" if catalog.lock_eligible else "not lock-eligible"
    if not catalog.lock_eligible:
        given.warnings.append(
            "G1: the catalog is not lock-eligible (acceptance.lock_eligible is false)."
        )
    return Gate(
        passed=True,
        measured=f"{catalog.catalog_size} channels, {lock}",
        threshold="counts agree, every shard present",
        detail=f"Every shard is present, and the counts add up to {catalog.catalog_size}.",
    )


def _domain_coverage(given: GateInput) -> Gate:
    """Require enough items in every domain."""
    floor = given.config.quality_gates_thresholds.G2_domain_coverage_floor
    floor = given.config.sampling.items_per_domain if floor is None else floor
    domains = given.data.domains
    short = [f"{d.id} has {d.item_count}" for d in domains if d.item_count < floor]
    return Gate(
        passed=not short,
        measured=f"{len(domains) - len(short)} of {len(domains)} domains",
        threshold=f"{floor} items in every domain",
        detail=(
            f"Short of {floor} items: {', '.join(short)}."
            if short
            else f"Every domain has at least {floor} items."
        ),
        fix=(
            "Add channels or keywords for these domains (quality_report.md has a line to paste for "
            "each), or lower quality_gates_thresholds.G2_domain_coverage_floor."
        ),
    )


def _dimension_coverage(given: GateInput) -> Gate:
    """Require all four dimensions to be analysed, and some cited evidence, in every domain."""
    least = given.config.quality_gates_thresholds.G3_min_evidenced_dimensions
    domains, analysis = given.data.domains, given.data.analysis
    short, gaps = [], []
    is_analysed = all(DIMENSIONS.keys() <= a.dimensions.keys() for a in analysis.values())
    is_analysed &= all(domain.id in analysis for domain in domains)
    for domain in domains:
        analysed = analysis[domain.id].dimensions if domain.id in analysis else {}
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
        given.warnings.append(f"G3: no evidence for {', '.join(gaps)}.")
    return Gate(
        passed=not short,
        measured=f"{len(domains) - len(short)} of {len(domains)} domains",
        threshold=f"evidence in {least} of 4 dimensions",
        detail=(
            f"Too few dimensions with cited evidence: {', '.join(short)}."
            if short
            else f"Every domain cites evidence in at least {counted(least, 'dimension')}."
        ),
        fix=(
            "Add channels or keywords for these domains, or lower "
            "quality_gates_thresholds.G3_min_evidenced_dimensions."
            if is_analysed
            else "Run `tcx analyze`, since not every dimension was analysed."
        ),
    )


def _channel_attribution(given: GateInput) -> Gate:
    """Require every item to name a channel of the catalog."""
    items = given.data.items
    unattributed = [
        item
        for item in items
        if item.source_channel_id not in given.channel_ids or not item.source_channel_name
    ]
    unknown = ", ".join(sorted({item.source_channel_id for item in unattributed}))
    return Gate(
        passed=not unattributed,
        measured=f"{len(items) - len(unattributed)} of {len(items)} items",
        threshold="every item",
        detail=(
            f"Not in the catalog: {unknown}."
            if unattributed
            else "Every item names a channel of the catalog."
        ),
        fix="Name the catalog that has these channels with --catalog.",
    )


def _sampling_diversity(given: GateInput) -> Gate:
    """Require answers from enough shards and regions."""
    log, sampling = given.sampling, given.config.sampling
    gates = given.config.quality_gates_thresholds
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
    faults, fixes = [], []
    if len(shards) < shard_floor:
        silent = ", ".join(sorted(pool_shards - shards))
        if silent:
            faults.append(f"No channel answered in these shards: {silent}.")
            fixes.append(_MEND_CHANNELS)
        else:
            faults.append(f"The catalog has {len(shards)} shards.")
            fixes.append("Lower sampling.min_format_shards.")
    if len(pool_regions) < region_floor:
        faults.append(f"The catalog has channels in {len(pool_regions)} regions.")
        fixes.append("Add channels from other regions, or lower sampling.min_geographic_cells.")
    elif len(regions) < region_floor:
        faults.append(f"Channels answered in only {len(regions)} of the regions.")
        fixes.append(_MEND_CHANNELS)
    measured = f"{len(shards)} shards, {len(regions)} regions"
    return Gate(
        passed=not faults,
        measured=measured,
        threshold=f"{shard_floor} shards, {region_floor} regions",
        detail=" ".join(faults) or f"{len(answered)} channels answered, in {measured}.",
        fix=" ".join(dict.fromkeys(fixes)),
    )


def _no_personalization(given: GateInput) -> Gate:
    """Require a domain set without profile or preference fields, and count the explicit rules."""
    fields = given.inputs.domain_set.ignored_personal_fields
    detail = "The domain set carries no profile or preference fields."
    if fields:
        detail = f"The domain set carries {', '.join(fields)}. These were ignored."
        if not given.config.diversity.no_user_personalization:
            given.warnings.append(f"G6: {detail} Remove them.")
    rules = given.data.rules
    if rules:
        kinds = Counter(rule.kind for rule in rules)
        hidden = [f"{rule.count:,}" for rule in rules if rule.kind == "mute"]
        counts = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        detail += f" Nothing is learned from behaviour. Explicit rules: {counts}."
        detail += f" Entries hidden by each mute rule: {listed(hidden, 10)}." * bool(hidden)
    return Gate(
        passed=not (fields and given.config.diversity.no_user_personalization),
        measured=f"{len(fields)} profile fields",
        threshold="none",
        detail=detail,
        fix="Remove these fields from the domain set.",
    )


def _cross_domain_synthesis(given: GateInput) -> Gate:
    """Require evidence in all three parts. The two that take time only warn in a young store."""
    synthesis = given.data.synthesis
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
        given.warnings.append(f"G7: cascades need {counted(days, 'more day')} of history.")
        if "recurring patterns" in empty:
            empty.remove("recurring patterns")
            given.warnings.append("G7: no pattern has recurred yet.")
    detail = f"No evidence for {' or '.join(empty)}." if empty else "The synthesis cites evidence."
    if empty and len(given.data.domains) < 2:
        detail += " A synthesis needs at least two domains."
    least = given.config.quality_gates_thresholds.G7_min_evidenced_parts
    passed = len(parts) - len(empty) >= least
    if passed and empty:
        given.warnings.append(f"G7: no evidence for {' or '.join(empty)}.")
    return Gate(
        passed=passed,
        measured=", ".join(f"{count} {name}" for name, count in counts.items()),
        threshold=f"evidence in {'all three' if least == 3 else f'{least} of 3'} parts",
        detail=detail,
        fix=(
            "None is needed: the news held no such link, and the rest of the round stands. "
            "To let such a night pass, lower quality_gates_thresholds.G7_min_evidenced_parts."
        ),
    )


GATES = (
    GateRule("G1", "Catalog contract", _catalog_contract, retry="none"),
    GateRule("G2", "Domain coverage", _domain_coverage, retry="collect"),
    GateRule("G3", "Dimension coverage", _dimension_coverage, retry="collect"),
    GateRule("G4", "Channel attribution", _channel_attribution, retry="collect"),
    GateRule("G5", "Sampling diversity", _sampling_diversity, retry="collect"),
    GateRule("G6", "No user personalization", _no_personalization, retry="full"),
    GateRule("G7", "Cross-domain synthesis", _cross_domain_synthesis, retry="none"),
)


def judge(
    data: RoundData, inputs: Inputs, sampling: Sampling, catalog: Container[str], config: Config
) -> RoundData:
    """Run every gate. Return `data` with the results, warnings, verdict and retry advice.

    `catalog` holds the ids of the channels that an item may name.
    """
    warnings = list(data.warnings)
    given = GateInput(data, inputs, sampling, catalog, config, warnings)
    gates = {}
    for rule in GATES:
        gate = rule.check(given)
        fix = "" if gate.passed else gate.fix
        gates[rule.id] = gate.model_copy(update={"name": rule.name, "fix": fix})
    failed = [rule for rule in GATES if not gates[rule.id].passed]
    verdict: Verdict = "failed" if failed else "passed_with_warnings" if warnings else "passed"
    retries = {rule.retry for rule in failed if rule.retry != "none"}
    retry: Retry = "full" if len(retries) > 1 else next(iter(retries), "none")
    return data.model_copy(
        update={"gates": gates, "warnings": warnings, "verdict": verdict, "retry": retry}
    )
