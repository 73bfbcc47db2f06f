"""What a channel may be expected to give tonight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tcx.model.catalog import Channel
from tcx.model.domains import Domain
from tcx.model.health import ChannelHealth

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
