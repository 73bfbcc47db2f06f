"""The sampling rules, and how a set of channels measures up to them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from tcx.model.catalog import Catalog, Channel
from tcx.model.config import Config
from tcx.model.sampling import DiversityCheck, RuleCheck

SHARD = "shard"
REGION = "geographic"


@dataclass(frozen=True, slots=True)
class Coverage:
    """At least `needed` of an axis's `cells` must be in the sample."""

    axis: str
    cells: frozenset[str]
    needed: int

    def cell_of(self, channel: Channel) -> str | None:
        cell = channel.shard if self.axis == SHARD else channel.axis.get(self.axis)
        return cell if cell in self.cells else None

    def covered(self, channels: Iterable[Channel]) -> set[str]:
        return {cell for channel in channels if (cell := self.cell_of(channel))}


@dataclass(frozen=True, slots=True)
class Rules:
    low: int
    high: int
    coverage: tuple[Coverage, ...]
    region_share: float
    format_share: float


def region_of(channel: Channel) -> str | None:
    return channel.region


def format_of(channel: Channel) -> str | None:
    return channel.axis.get("format", channel.shard)


def sampling_rules(catalog: Catalog, config: Config) -> Rules:
    sampling, diversity = config.sampling, config.diversity
    channels = catalog.channels.values()
    shards = frozenset(channel.shard for channel in channels)
    wanted = sampling.min_format_shards
    coverage = [Coverage(SHARD, shards, len(shards) if wanted == "all" else wanted)]
    by_axis = {REGION: f"cover_at_least_{sampling.min_geographic_cells}"} | sampling.rebalance_axes
    for axis, rule in by_axis.items():
        cells = frozenset(c.axis[axis] for c in channels if axis in c.axis)
        if floor := re.fullmatch(r"cover_at_least_(\d+)", rule):
            # A value outside the schema, such as "global", is not one more region.
            known = cells.intersection(catalog.axes.get(axis, cells))
            coverage.append(Coverage(axis, known, int(floor[1])))
        elif rule != "none":
            coverage.append(Coverage(axis, cells, len(cells)))
    return Rules(
        *sampling.target_channels_per_round,
        coverage=tuple(coverage),
        region_share=(
            diversity.max_single_region_share if diversity.avoid_single_region_dominance else 1
        ),
        format_share=diversity.max_single_format_share,
    )


def check_sample(sample: Sequence[Channel], rules: Rules | None) -> DiversityCheck:
    """Without rules, as under --all-channels, only the shares are measured."""
    region, region_share = _largest_share(sample, region_of)
    format_, format_share = _largest_share(sample, format_of)
    checks = []
    if rules:
        detail = f"{len(sample)} channels, for a range of {rules.low} to {rules.high}"
        checks = [
            RuleCheck(rule="size", met=rules.low <= len(sample) <= rules.high, detail=detail),
            *(_check_coverage(sample, coverage) for coverage in rules.coverage),
            _check_share("region", region, region_share, rules.region_share),
            _check_share("format", format_, format_share, rules.format_share),
        ]
    return DiversityCheck(
        passed=all(check.met for check in checks),
        rules=checks,
        max_region_share=round(region_share, 4),
        max_format_share=round(format_share, 4),
    )


def _check_coverage(sample: Sequence[Channel], coverage: Coverage) -> RuleCheck:
    covered = coverage.covered(sample)
    noun = {SHARD: "shards", REGION: "regions"}.get(coverage.axis, f"{coverage.axis} cells")
    detail = f"{len(covered)} {noun}, of {coverage.needed} needed"
    met = len(covered) >= coverage.needed
    if len(coverage.cells) < coverage.needed:
        detail += f"; the catalog has {len(coverage.cells)}"
    elif not met:
        detail += f"; missing {', '.join(sorted(coverage.cells - covered))}"
    return RuleCheck(rule=f"{coverage.axis}_coverage", met=met, detail=detail)


def _check_share(noun: str, cell: str | None, share: float, cap: float) -> RuleCheck:
    detail = f"{cell} is {share:.1%} of the sample" if cell else f"no channel has a {noun}"
    met = share <= cap + 1e-9
    return RuleCheck(rule=f"max_single_{noun}_share", met=met, detail=f"{detail}; cap {cap:.0%}")


def _largest_share(
    sample: Collection[Channel], cell_of: Callable[[Channel], str | None]
) -> tuple[str | None, float]:
    counts = Counter(sorted(cell for channel in sample if (cell := cell_of(channel))))
    if not counts:
        return None, 0.0
    [(cell, count)] = counts.most_common(1)
    return cell, count / len(sample)
