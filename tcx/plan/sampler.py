"""Draw a round's channels: cover the axes, rotate, then go where the domains need entries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import exp
from random import Random
from typing import Literal

from tcx.model.channels import Channel, ChannelHealth
from tcx.model.domains import Domain
from tcx.model.formats import stamp
from tcx.plan.sampling_rules import SHARD, AxisRule, Quota, Rules, best_quota, cell_of

# What a channel may be expected to give tonight.

# Guesses at a channel's entries for a domain within the lookback, until it has a record.
_SPECIALIST_YIELD = 10.0
_NAME_HINT_YIELD = 6.0
_SEARCH_YIELD = 4.0
_EXPECTED_SHARD_YIELD = 1.0
_OTHER_YIELD = 0.5
# A specialist writes little about other domains.
_OFF_SPECIALITY = 0.3


@dataclass(frozen=True, slots=True)
class Prospect:
    channel: Channel
    # Domain id to the number of entries expected.
    expected: Mapping[str, float]
    basis: Literal["record", "tags", "name", "search", "shard"]
    health: ChannelHealth | None

    @property
    def reliability(self) -> float:
        return 0.4**self.health.failed_days if self.health else 1.0


def prospect_of(
    channel: Channel,
    domains: Sequence[Domain],
    health: ChannelHealth | None,
    record: Mapping[str, float] | None,
    name_hints: Sequence[str] = (),
) -> Prospect:
    """`record` is the channel's past yield by domain, and None while there is none."""
    tagged = channel.tagged_among(domains)
    if channel.api and not channel.domains:
        # It searches for whatever tonight's domains are, so its record may say nothing of them.
        expected = {d.id: max(_SEARCH_YIELD, (record or {}).get(d.id, 0)) for d in domains}
        return Prospect(channel, expected, "search", health)
    if record is not None:
        return Prospect(channel, record, "record", health)
    scale = _OFF_SPECIALITY if channel.domains or name_hints else 1.0
    expected = {
        d.id: scale
        * (_EXPECTED_SHARD_YIELD if channel.shard in d.expected_shards else _OTHER_YIELD)
        for d in domains
    }
    expected |= dict.fromkeys(name_hints, _NAME_HINT_YIELD)
    expected |= dict.fromkeys(tagged, _SPECIALIST_YIELD)
    return Prospect(
        channel, expected, "tags" if tagged else "name" if name_hints else "shard", health
    )


_BASIS = {
    "record": "its past yield in {}",
    "tags": "tagged as a specialist in {}",
    "name": "its name suggests {}",
    "search": "it can be searched for {}",
    "shard": "not read yet, and its shard suits {}",
}


@dataclass(frozen=True, slots=True)
class Pick:
    channel: Channel
    reason: str
    # The domain that it is most likely to serve.
    domain_id: str | None = None
    # A coverage rule rests on it, so it is read early enough to be replaced.
    essential: bool = False


class Sampler:
    """Holds the sample so far. The same pool, seed and calls give the same picks."""

    def __init__(
        self, pool: Sequence[Prospect], rules: Rules, items_per_domain: int, seed: int
    ) -> None:
        random = Random(seed)
        self._prospects = {prospect.channel.id: prospect for prospect in pool}
        self._luck = {name: random.uniform(0.7, 1.3) for name in sorted(self._prospects)}
        self._spare = dict(sorted(self._prospects.items()))
        self._rules = rules
        self._need = items_per_domain
        self._picked: list[Channel] = []
        self._excess = 0

    @property
    def room(self) -> int:
        return min(self._rules.high - len(self._picked), len(self._spare))

    def expected_from(self, channels: Iterable[Channel]) -> Counter[str]:
        supply: Counter[str] = Counter()
        for channel in channels:
            supply.update(self._usable(self._prospects[channel.id]))
        return supply

    def draw(self, rotation_share: float) -> list[Pick]:
        """The first sample, as near the low end of the range as the caps allow."""
        # A range too small for the coverage rules gives way as far as its high end.
        least = max(self._rules.low, *(min(c.needed, len(c.cells)) for c in self._rules.coverage))
        quota = self._quota(range(min(least, self.room), self.room + 1))
        self._excess = quota.excess
        return self._fill(quota, [], Counter(), round(rotation_share * quota.size), "")

    def extend(
        self, count: int, standing: Sequence[Channel], supply: Mapping[str, float], why: str
    ) -> list[Pick]:
        """About `count` more channels. `standing` are those that answered or are yet to be read."""
        size, count = len(self._picked), min(count, self.room)
        if count <= 0:
            return []
        nearest_first = sorted(range(1, self.room + 1), key=lambda n: (abs(n - count), n))
        quota = self._quota([size + more for more in nearest_first])
        if quota.excess and not self._excess:
            return []
        return self._fill(quota, standing, Counter(supply), 0, why)

    def uncovered(self, standing: Sequence[Channel]) -> int:
        """How many cells are missing that a spare channel could supply."""
        return len(self._gaps(standing))

    def _quota(self, sizes: Iterable[int]) -> Quota:
        spare = [prospect.channel for prospect in self._spare.values()]
        return best_quota(sizes, self._picked, spare, self._rules)

    def _fill(
        self, quota: Quota, kept: Sequence[Channel], supply: Counter[str], rotations: int, why: str
    ) -> list[Pick]:
        picks: list[Pick] = []
        while len(self._picked) < quota.size:
            standing = [*kept, *(pick.channel for pick in picks)]
            ranked = sorted(self._spare.values(), key=lambda p: -self._value(p, supply))
            pick = self._cover(quota, standing, ranked, supply)
            if pick is None and rotations:
                rotations -= 1
                pick = self._rotate(quota, ranked, supply)
            if pick is None:
                best = self._first_allowed(quota, ranked) or ranked[0]
                domain = self._best_domain(best, supply)
                reason = _BASIS[best.basis].format(domain) if domain else "fills the sample"
                pick = Pick(best.channel, why + reason, domain)
            picks.append(pick)
            self._picked.append(pick.channel)
            supply.update(self._usable(self._spare.pop(pick.channel.id)))
        return picks

    def _gaps(self, standing: Sequence[Channel]) -> list[tuple[AxisRule, set[str]]]:
        """One entry for each cell still needed: the rule, and the cells that would do."""
        spare = [prospect.channel for prospect in self._spare.values()]
        gaps: list[tuple[AxisRule, set[str]]] = []
        for rule in self._rules.coverage:
            covered = rule.covered(standing)
            offered, lacking = rule.covered(spare) - covered, rule.needed - len(covered)
            if len(offered) <= lacking:
                gaps += [(rule, {cell}) for cell in sorted(offered)]
            else:
                gaps += [(rule, offered)] * lacking
        return gaps

    def _cover(
        self,
        quota: Quota,
        standing: Sequence[Channel],
        ranked: Sequence[Prospect],
        supply: Counter[str],
    ) -> Pick | None:
        """Close the gap that the fewest channels could close."""
        gaps = self._gaps(standing)

        def closed_by(prospect: Prospect) -> int:
            return len({r.axis for r, cells in gaps if r.cell_of(prospect.channel) in cells})

        options = [
            (rule, [p for p in ranked if rule.cell_of(p.channel) in cells]) for rule, cells in gaps
        ]
        for rule, able in sorted(options, key=lambda option: len(option[1])):
            if len(gaps) > quota.size - len(self._picked):
                able.sort(key=closed_by, reverse=True)
            if found := self._first_allowed(quota, able):
                axis = "shard" if rule.axis == SHARD else f"{rule.axis} cell"
                reason = f"covers the {axis} {rule.cell_of(found.channel)}"
                domain = self._best_domain(found, supply)
                if domain and found.basis != "shard":
                    reason += "; " + _BASIS[found.basis].format(domain)
                return Pick(found.channel, reason, domain, essential=True)
        return None

    def _rotate(
        self, quota: Quota, ranked: Sequence[Prospect], supply: Counter[str]
    ) -> Pick | None:
        by_wait = sorted(ranked, key=lambda p: p.health.last_visit if p.health else date.min)
        found = self._first_allowed(quota, by_wait)
        if found is None:
            return None
        since = f"last read on {found.health.last_visit}" if found.health else "not read yet"
        domain = self._best_domain(found, supply)
        if domain and found.basis == "tags":
            since += "; " + _BASIS["tags"].format(domain)
        return Pick(found.channel, f"rotation: {since}", domain)

    def _first_allowed(self, quota: Quota, ranked: Iterable[Prospect]) -> Prospect | None:
        cells = Counter(cell_of(prospect.channel) for prospect in self._spare.values())
        refused = set()
        for prospect in ranked:
            if (cell := cell_of(prospect.channel)) not in refused:
                if quota.reachable([*self._picked, prospect.channel], cells - Counter([cell])):
                    return prospect
                refused.add(cell)
        return None

    def _usable(self, prospect: Prospect) -> dict[str, float]:
        """One channel's flood is worth no more than a domain's list."""
        return {
            domain: min(count, self._need) * prospect.reliability
            for domain, count in prospect.expected.items()
        }

    def _gains(self, prospect: Prospect, supply: Counter[str]) -> dict[str, float]:
        """An entry is worth less the more its domain has already."""
        return {
            domain: exp(-supply[domain] / self._need) * (1 - exp(-count / self._need))
            for domain, count in self._usable(prospect).items()
        }

    def _value(self, prospect: Prospect, supply: Counter[str]) -> float:
        worth = sum(self._gains(prospect, supply).values()) + 1e-12 * prospect.reliability
        return worth * self._luck[prospect.channel.id]

    def _best_domain(self, prospect: Prospect, supply: Counter[str]) -> str | None:
        gains = {domain: gain for domain, gain in self._gains(prospect, supply).items() if gain}
        if prospect.basis in ("tags", "name"):
            return max(gains, key=prospect.expected.__getitem__, default=None)
        return max(gains, key=gains.__getitem__, default=None)


# Which channels are not asked tonight, and why.


def left_out(
    channels: Mapping[str, Channel],
    health: Mapping[str, ChannelHealth],
    domains: Sequence[Domain],
    now: datetime,
    today: date,
    max_rest_days: int,
) -> dict[str, str]:
    """By channel id. A failing channel rests, unless its shard would then have nobody to ask."""
    barred = {
        name: _reason_to_leave(c, health.get(name), domains, now) for name, c in channels.items()
    }
    tired = {name: reason_to_rest(health.get(name), today, max_rest_days) for name in channels}
    staffed = {c.shard for name, c in channels.items() if not barred[name] and not tired[name]}
    return {
        name: reason
        for name, channel in channels.items()
        if (reason := barred[name] or (tired[name] if channel.shard in staffed else None))
    }


def _reason_to_leave(
    channel: Channel, health: ChannelHealth | None, domains: Sequence[Domain], now: datetime
) -> str | None:
    if not channel.alive:
        return "the catalog marks it url_alive: false"
    if channel.api and channel.domains and not channel.tagged_among(domains):
        return "it searches only for domains that this round does not have"
    if health and health.retry_at and health.retry_at > now:
        return f"its server asked us to wait until {stamp(health.retry_at)}"
    return None


def reason_to_rest(health: ChannelHealth | None, today: date, max_days: int) -> str | None:
    """One bad night may be chance. From the second, the rest doubles each time."""
    if health is None or health.failed_days < 2:
        return None
    due = health.last_visit + timedelta(days=min(2 ** (health.failed_days - 1), max_days))
    if today >= due:
        return None
    return f"failed on {health.failed_days} days in a row; rests until {due}"
