"""Keep a growing sample within the region and format caps, and able to reach its size.

The two caps interlock, so picking greedily can end in a corner with places left and no channel
allowed. Each pick is therefore checked with a maximum flow from regions to formats.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tcx.model.catalog import Channel
from tcx.plan.rules import Rules, format_of, region_of

_Cell = tuple[str | None, str | None]


@dataclass(frozen=True, slots=True)
class Quota:
    size: int
    region_cap: int
    format_cap: int
    # How many channels over the rules' caps this size forces, for region and format together.
    excess: int = 0

    def reachable(self, picked: Sequence[Channel], spare: Counter[_Cell]) -> bool:
        """Whether `picked` can grow to the size with channels from the `spare` cells."""
        regions, formats = Counter(map(region_of, picked)), Counter(map(format_of, picked))
        cells = [*spare, *map(cell_of, picked)]
        region_room = {r: (self.region_cap if r else self.size) - regions[r] for r, _ in cells}
        format_room = {f: self.format_cap - formats[f] for _, f in cells}
        if min([*region_room.values(), *format_room.values()], default=0) < 0:
            return False
        used: Counter[_Cell] = Counter()
        missing = range(self.size - len(picked))
        return all(_augment(spare, used, region_room, format_room) for _ in missing)


def cell_of(channel: Channel) -> _Cell:
    return region_of(channel), format_of(channel)


def best_quota(
    sizes: Iterable[int], picked: Sequence[Channel], spare: Sequence[Channel], rules: Rules
) -> Quota:
    """The first of `sizes` that keeps both caps; failing that the first, with caps eased."""
    cells = Counter(map(cell_of, spare))
    quotas = [_strict(size, rules) for size in sizes]
    for quota in quotas:
        if quota.reachable(picked, cells):
            return quota
    strict = quotas[0]
    # Ease each cap only as far as it needs by itself, so one impossible rule spares the other.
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
    spare: Counter[_Cell],
    used: Counter[_Cell],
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
