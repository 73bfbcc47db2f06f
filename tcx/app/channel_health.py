"""Find the channels that fail, or that still answer but have gone quiet."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Literal

from tcx.model.channels import Channel, ChannelHealth
from tcx.model.settings import NotifySettings
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout
from tcx.text.english import counted

# A silence counts once it is this many times a channel's usual pause.
_USUAL_PAUSES = 3
_PAUSES_COMPARED = 20
_RECENT_DAYS = 30


@dataclass(frozen=True, slots=True)
class ChannelProblem:
    """A channel that has failed, or had no news, for `days` days."""

    channel_id: str
    name: str
    kind: Literal["failing", "quiet"]
    days: int
    detail: str
    # Long enough for an alert.
    lasting: bool
    # It answers, but under another title and host, and so is not used.
    held: bool = False


def find_channel_problems(
    root: Path, today: date, settings: NotifySettings, channels: Mapping[str, Channel] | None
) -> list[ChannelProblem]:
    """Return the problems of `channels`, or else of those visited lately, worst first."""
    with read_history(Layout(root), update=False) as database:
        past = Past(database, today)
        query = "SELECT channel_id, min(day), max(day) FROM visits WHERE day <= ? GROUP BY 1"
        visited = database.execute(query, (today.isoformat(),)).fetchall()
        if channels is None:
            since = (today - timedelta(days=_RECENT_DAYS)).isoformat()
            visits = (past.last_visit(name) for name, _, last in visited if last >= since)
            channels = {visit.id: visit.as_channel() for visit in visits if visit}
        health = past.health(channel for channel in channels.values() if channel.alive)
        news = _days_with_news(database, today)
    first = {name: date.fromisoformat(day) for name, day, _ in visited}
    found = (
        judge_channel(channels[name], health[name], first[name], news[name], settings)
        for name in health
    )
    return sorted(filter(None, found), key=lambda p: (not p.held, p.kind, -p.days, p.channel_id))


def judge_channel(
    channel: Channel,
    health: ChannelHealth,
    first_visit: date,
    news_days: Sequence[date],
    settings: NotifySettings,
) -> ChannelProblem | None:
    """Return the channel's problem, if it is failing or has been quiet for unusually long."""
    if now := health.held_as:
        title, host = now.title or "", now.link_host or "other hosts"
        detail = f"held back: it now links to {host}, and is called {title[:60]!r}"
        days = health.failed_days
        return ChannelProblem(channel.id, channel.name, "failing", days, detail, True, held=True)
    if days := health.failed_days:
        detail = f"failed on {counted(days, 'day')} in a row ({health.last_error})"
        lasting = days >= settings.failing_after_days
        return ChannelProblem(channel.id, channel.name, "failing", days, detail, lasting)
    if not news_days:
        return None
    pauses = [(later - day).days for day, later in pairwise(news_days)][-_PAUSES_COMPARED:]
    least = settings.quiet_after_days
    limit = max(least, _USUAL_PAUSES * median(pauses)) if pauses else 2 * least
    # Up to its last visit: a channel that nobody asked has not been silent.
    days = (health.last_visit - news_days[-1]).days
    dormant_when_met = (first_visit - news_days[-1]).days >= limit
    if days < limit or dormant_when_met:
        return None
    detail = f"answers, but has had no news for {days} days, since {news_days[-1]}"
    return ChannelProblem(channel.id, channel.name, "quiet", days, detail, lasting=True)


def _days_with_news(database: sqlite3.Connection, today: date) -> dict[str, list[date]]:
    rows = database.execute(
        "SELECT DISTINCT channel_id, substr(published, 1, 10) FROM entries "
        "WHERE date_source != 'backlog' AND +published < ?",
        ((today + timedelta(days=1)).isoformat(),),
    )
    days: dict[str, list[date]] = defaultdict(list)
    for channel_id, day in sorted(rows):
        days[channel_id].append(date.fromisoformat(day))
    return days
