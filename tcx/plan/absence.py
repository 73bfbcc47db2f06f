"""Which channels are not asked tonight, and why."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from tcx.model.catalog import Channel
from tcx.model.domains import Domain
from tcx.model.health import ChannelHealth
from tcx.model.times import stamp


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
