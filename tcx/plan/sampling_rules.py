"""The rules that a sample of channels must keep, and the checks of them.

A sample has a size range, must cover the cells of some axes, and may hold only so large a share of
one region or one format. `check_sample` measures a finished sample, and `Quota` keeps a growing one
within the caps.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from tcx.model.channels import Catalog, Channel
from tcx.model.sampling_log import DiversityCheck, RuleCheck
from tcx.model.settings import Config

SHARD = "shard"
REGION = "geographic"

# A channel's region and format.
_RegionFormat = tuple[str | None, str | None]


@dataclass(frozen=True, slots=True)
class AxisRule:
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
    """The sample's size range, the axes to cover, and the caps on one region and one format."""

    low: int
    high: int
    coverage: tuple[AxisRule, ...]
    region_share: float
    format_share: float


def _region_of(channel: Channel) -> str | None:
    return channel.region


def _format_of(channel: Channel) -> str | None:
    return channel.axis.get("format", channel.shard)


def sampling_rules(catalog: Catalog, config: Config) -> Rules:
    """Build the rules from the settings and from the cells that the catalog has."""
    sampling, diversity = config.sampling, config.diversity
    channels = catalog.channels.values()
    shards = frozenset(channel.shard for channel in channels)
    wanted = sampling.min_format_shards
    coverage = [AxisRule(SHARD, shards, len(shards) if wanted == "all" else wanted)]
    by_axis = {REGION: f"cover_at_least_{sampling.min_geographic_cells}"} | sampling.rebalance_axes
    for axis, rule in by_axis.items():
        cells = frozenset(c.axis[axis] for c in channels if axis in c.axis)
        if floor := re.fullmatch(r"cover_at_least_(\d+)", rule):
            # A value outside the schema, such as "global", is not one more region.
            known = cells.intersection(catalog.axes.get(axis, cells))
            coverage.append(AxisRule(axis, known, int(floor[1])))
        elif rule != "none":
            coverage.append(AxisRule(axis, cells, len(cells)))
    return Rules(
        *sampling.target_channels_per_round,
        coverage=tuple(coverage),
        region_share=(
            diversity.max_single_region_share if diversity.avoid_single_region_dominance else 1
        ),
        format_share=diversity.max_single_format_share,
    )


def check_sample(sample: Sequence[Channel], rules: Rules | None) -> DiversityCheck:
    """Measure a sample against the rules. Without any (--all-channels), give only the shares."""
    region, region_share = _largest_share(sample, _region_of)
    format_, format_share = _largest_share(sample, _format_of)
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


def _check_coverage(sample: Sequence[Channel], coverage: AxisRule) -> RuleCheck:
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


@dataclass(frozen=True, slots=True)
class Quota:
    """A sample size, and the most channels that one region and one format may then have.

    The two caps interlock, so picking greedily can end with places left and no channel allowed.
    Each pick is therefore checked with a maximum flow from regions to formats.
    """

    size: int
    region_cap: int
    format_cap: int
    # How many channels over the rules' caps this size forces, for region and format together.
    excess: int = 0

    def reachable(self, picked: Sequence[Channel], spare: Counter[_RegionFormat]) -> bool:
        """Return whether `picked` can grow to the size with channels from the `spare` cells."""
        regions, formats = Counter(map(_region_of, picked)), Counter(map(_format_of, picked))
        cells = [*spare, *map(region_and_format, picked)]
        region_room = {r: (self.region_cap if r else self.size) - regions[r] for r, _ in cells}
        format_room = {f: self.format_cap - formats[f] for _, f in cells}
        if min([*region_room.values(), *format_room.values()], default=0) < 0:
            return False
        used: Counter[_RegionFormat] = Counter()
        missing = range(self.size - len(picked))
        return all(_augment(spare, used, region_room, format_room) for _ in missing)


def region_and_format(channel: Channel) -> _RegionFormat:
    return _region_of(channel), _format_of(channel)


def best_quota(
    sizes: Iterable[int], picked: Sequence[Channel], spare: Sequence[Channel], rules: Rules
) -> Quota:
    """Return the first of `sizes` that keeps both caps, or else the first with eased caps."""
    cells = Counter(map(region_and_format, spare))
    quotas = [_strict(size, rules) for size in sizes]
    for quota in quotas:
        if quota.reachable(picked, cells):
            return quota
    strict = quotas[0]
    # Ease each cap only as far as it needs by itself, so the other is kept if it can be.
    loose = replace(strict, region_cap=strict.size, format_cap=strict.size)
    eased = strict
    while not replace(loose, region_cap=eased.region_cap).reachable(picked, cells):
        eased = replace(eased, region_cap=eased.region_cap + 1)
    while not eased.reachable(picked, cells):
        eased = replace(eased, format_cap=eased.format_cap + 1)
    excess = eased.region_cap - strict.region_cap + eased.format_cap - strict.format_cap
    return replace(eased, excess=excess)


def _strict(size: int, rules: Rules) -> Quota:
    return Quota(size, int(rules.region_share * size + 1e-9), int(rules.format_share * size + 1e-9))


def _augment(
    spare: Counter[_RegionFormat],
    used: Counter[_RegionFormat],
    region_room: dict[str | None, int],
    format_room: dict[str | None, int],
) -> bool:
    """Place one more channel, moving earlier ones to other cells if that makes room."""
    seen: set[str | None] = set()

    def place(region: str | None) -> bool:
        for format_ in format_room:
            if format_ not in seen and used[region, format_] < spare[region, format_]:
                seen.add(format_)
                if take_place_in(format_):
                    used[region, format_] += 1
                    return True
        return False

    def take_place_in(format_: str | None) -> bool:
        if format_room[format_]:
            format_room[format_] -= 1
            return True
        for other in region_room:
            if used[other, format_] and place(other):
                used[other, format_] -= 1
                return True
        return False

    for region, room in region_room.items():
        if room and place(region):
            region_room[region] -= 1
            return True
    return False
