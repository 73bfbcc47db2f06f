"""Sample the channels that a round reads, and say why each was picked or skipped.

The sampler first covers the axes, then gives a share to the channels that have waited longest, and
fills the rest with those expected to give most to the domains that have least.
"""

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
from tcx.plan.sampling_rules import SHARD, AxisRule, Quota, Rules, best_quota, region_and_format

# Guesses at a channel's entries for a domain within the lookback, until it has a record.
_SPECIALIST_YIELD = 10.0
_NAME_HINT_YIELD = 6.0
_SEARCH_YIELD = 4.0
_EXPECTED_SHARD_YIELD = 1.0
_OTHER_YIELD = 0.5
# A specialist writes little about other domains.
_OFF_SPECIALITY = 0.3

_REASON_BY_BASIS = {
    "record": "its past yield in {}",
    "tags": "tagged as a specialist in {}",
    "name": "its name suggests {}",
    "search": "it can be searched for {}",
    "shard": "not read yet, and its shard suits {}",
}


@dataclass(frozen=True, slots=True)
class Prospect:
    """What a channel is expected to give tonight, and what that guess is based on."""

    channel: Channel
    # Domain id to the number of entries expected.
    expected: Mapping[str, float]
    basis: Literal["record", "tags", "name", "search", "shard"]
    health: ChannelHealth | None

    @property
    def reliability(self) -> float:
        return 0.4**self.health.failed_days if self.health else 1.0

    @property
    def last_sampled(self) -> date | None:
        return self.health.last_sampled if self.health else None


def prospect_of(
    channel: Channel,
    domains: Sequence[Domain],
    health: ChannelHealth | None,
    record: Mapping[str, float] | None,
    name_hints: Sequence[str] = (),
) -> Prospect:
    """Forecast a channel's entries. `record` is its past yield by domain, if it has one."""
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


@dataclass(frozen=True, slots=True)
class Pick:
    """A sampled channel, and the reason that the sampling log gives for it."""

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
        self._forecasts = {forecast.channel.id: forecast for forecast in pool}
        self._jitter = {name: random.uniform(0.7, 1.3) for name in sorted(self._forecasts)}
        self._spare = dict(sorted(self._forecasts.items()))
        self._rules = rules
        self._need = items_per_domain
        self._picked: list[Channel] = []
        self._excess = 0

    @property
    def room(self) -> int:
        """Return how many more channels the sample can take."""
        return min(self._rules.high - len(self._picked), len(self._spare))

    def expected_from(self, channels: Iterable[Channel]) -> Counter[str]:
        """Return the usable entries that these channels are expected to give, by domain id."""
        supply: Counter[str] = Counter()
        for channel in channels:
            supply.update(self._usable(self._forecasts[channel.id]))
        return supply

    def pick_first_sample(self, rotation_share: float) -> list[Pick]:
        """Pick the first sample, as near the low end of the size range as the caps allow."""
        # A range too small for the coverage rules gives way as far as its high end.
        least = max(self._rules.low, *(min(c.needed, len(c.cells)) for c in self._rules.coverage))
        quota = self._quota(range(min(least, self.room), self.room + 1))
        self._excess = quota.excess
        return self._fill(quota, [], Counter(), round(rotation_share * quota.size), "")

    def extend(
        self, count: int, active: Sequence[Channel], supply: Mapping[str, float], why: str
    ) -> list[Pick]:
        """Pick about `count` more. `active` channels have answered or are yet to be read."""
        size, count = len(self._picked), min(count, self.room)
        if count <= 0:
            return []
        nearest_first = sorted(range(1, self.room + 1), key=lambda n: (abs(n - count), n))
        quota = self._quota([size + more for more in nearest_first])
        if quota.excess and not self._excess:
            return []
        return self._fill(quota, active, Counter(supply), 0, why)

    def uncovered(self, active: Sequence[Channel]) -> int:
        """Return how many missing cells a spare channel could supply."""
        return len(self._gaps(active))

    def _quota(self, sizes: Iterable[int]) -> Quota:
        spare = [forecast.channel for forecast in self._spare.values()]
        return best_quota(sizes, self._picked, spare, self._rules)

    def _fill(
        self, quota: Quota, kept: Sequence[Channel], supply: Counter[str], rotations: int, why: str
    ) -> list[Pick]:
        picks: list[Pick] = []
        while len(self._picked) < quota.size:
            active = [*kept, *(pick.channel for pick in picks)]
            ranked = sorted(self._spare.values(), key=lambda p: -self._value(p, supply))
            pick = self._cover(quota, active, ranked, supply)
            if pick is None and rotations:
                rotations -= 1
                pick = self._rotate(quota, ranked, supply)
            if pick is None:
                best = self._first_allowed(quota, ranked) or ranked[0]
                domain = self._best_domain(best, supply)
                reason = (
                    _REASON_BY_BASIS[best.basis].format(domain) if domain else "fills the sample"
                )
                pick = Pick(best.channel, why + reason, domain)
            picks.append(pick)
            self._picked.append(pick.channel)
            supply.update(self._usable(self._spare.pop(pick.channel.id)))
        return picks

    def _gaps(self, active: Sequence[Channel]) -> list[tuple[AxisRule, set[str]]]:
        """Return, for each cell still needed, the rule and the cells that would do."""
        spare = [forecast.channel for forecast in self._spare.values()]
        gaps: list[tuple[AxisRule, set[str]]] = []
        for rule in self._rules.coverage:
            covered = rule.covered(active)
            offered, lacking = rule.covered(spare) - covered, rule.needed - len(covered)
            if len(offered) <= lacking:
                gaps += [(rule, {cell}) for cell in sorted(offered)]
            else:
                gaps += [(rule, offered)] * lacking
        return gaps

    def _cover(
        self,
        quota: Quota,
        active: Sequence[Channel],
        ranked: Sequence[Prospect],
        supply: Counter[str],
    ) -> Pick | None:
        """Close the gap that the fewest channels could close."""
        gaps = self._gaps(active)

        def closed_by(forecast: Prospect) -> int:
            return len({r.axis for r, cells in gaps if r.cell_of(forecast.channel) in cells})

        options = [
            (rule, [p for p in ranked if rule.cell_of(p.channel) in cells]) for rule, cells in gaps
        ]
        for rule, closers in sorted(options, key=lambda option: len(option[1])):
            if len(gaps) > quota.size - len(self._picked):
                closers.sort(key=closed_by, reverse=True)
            if found := self._first_allowed(quota, closers):
                axis = "shard" if rule.axis == SHARD else f"{rule.axis} cell"
                reason = f"covers the {axis} {rule.cell_of(found.channel)}"
                domain = self._best_domain(found, supply)
                if domain and found.basis != "shard":
                    reason += "; " + _REASON_BY_BASIS[found.basis].format(domain)
                return Pick(found.channel, reason, domain, essential=True)
        return None

    def _rotate(
        self, quota: Quota, ranked: Sequence[Prospect], supply: Counter[str]
    ) -> Pick | None:
        """Pick the allowed channel that has been out of the sample for longest."""
        by_wait = sorted(ranked, key=lambda p: p.last_sampled or date.min)
        found = self._first_allowed(quota, by_wait)
        if found is None:
            return None
        since = f"last sampled on {found.last_sampled}" if found.last_sampled else "not sampled yet"
        domain = self._best_domain(found, supply)
        if domain and found.basis == "tags":
            since += "; " + _REASON_BY_BASIS["tags"].format(domain)
        return Pick(found.channel, f"rotation: {since}", domain)

    def _first_allowed(self, quota: Quota, ranked: Iterable[Prospect]) -> Prospect | None:
        cells = Counter(region_and_format(forecast.channel) for forecast in self._spare.values())
        refused = set()
        for forecast in ranked:
            if (cell := region_and_format(forecast.channel)) not in refused:
                if quota.reachable([*self._picked, forecast.channel], cells - Counter([cell])):
                    return forecast
                refused.add(cell)
        return None

    def _usable(self, forecast: Prospect) -> dict[str, float]:
        """Return the expected entries by domain, capped at a list's length, cut for failures."""
        return {
            domain: min(count, self._need) * forecast.reliability
            for domain, count in forecast.expected.items()
        }

    def _gains(self, forecast: Prospect, supply: Counter[str]) -> dict[str, float]:
        """Return the channel's worth to each domain, which falls as the domain's supply grows."""
        return {
            domain: exp(-supply[domain] / self._need) * (1 - exp(-count / self._need))
            for domain, count in self._usable(forecast).items()
        }

    def _value(self, forecast: Prospect, supply: Counter[str]) -> float:
        worth = sum(self._gains(forecast, supply).values()) + 1e-12 * forecast.reliability
        return worth * self._jitter[forecast.channel.id]

    def _best_domain(self, forecast: Prospect, supply: Counter[str]) -> str | None:
        gains = {domain: gain for domain, gain in self._gains(forecast, supply).items() if gain}
        if forecast.basis in ("tags", "name"):
            return max(gains, key=forecast.expected.__getitem__, default=None)
        return max(gains, key=gains.__getitem__, default=None)


def left_out(
    channels: Mapping[str, Channel],
    health: Mapping[str, ChannelHealth],
    domains: Sequence[Domain],
    now: datetime,
    today: date,
    max_rest_days: int,
) -> dict[str, str]:
    """Return the channels not to fetch tonight, by id, each with the reason.

    A failing channel is skipped only while its shard has another channel to read.
    """
    excluded = {
        name: _reason_to_exclude(c, health.get(name), domains, now) for name, c in channels.items()
    }
    resting = {name: reason_to_rest(health.get(name), today, max_rest_days) for name in channels}
    shards_read = {
        c.shard for name, c in channels.items() if not excluded[name] and not resting[name]
    }
    return {
        name: reason
        for name, channel in channels.items()
        if (reason := excluded[name] or (resting[name] if channel.shard in shards_read else None))
    }


def _reason_to_exclude(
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
    """Return why a failing channel is skipped today, if it is.

    One bad night may be chance. From the second, the pause doubles each time.
    """
    if health is None or health.failed_days < 2:
        return None
    due = health.last_visit + timedelta(days=min(2 ** (health.failed_days - 1), max_days))
    if today >= due:
        return None
    return f"failed on {health.failed_days} days in a row; rests until {due}"
