"""Small values for tests, with everything but the point of the test filled in."""

import hashlib
from datetime import UTC, datetime, timedelta

from tcx.model.channels import Channel
from tcx.model.entries import Entry, Observation, Route

NOW = datetime(2026, 3, 20, 23, 59, 59, tzinfo=UTC)


def channel(id="CH-1", region="US_EU", shard="news", temporal="T-0", scale="macro", **fields):
    axis = {"temporal": temporal, "geographic": region, "format": shard, "scale": scale}
    given = {"name": f"Outlet {id}", "url": f"https://{id.lower()}.example/", "axis": axis}
    return Channel(id=id, shard=shard, **given | fields)


def entry(title, channel_id="CH-1", days_ago=0.0, summary="", **fields):
    published = NOW - timedelta(days=days_ago, hours=1)
    key = hashlib.sha256(f"{channel_id} {title} {days_ago}".encode()).hexdigest()[:16]
    given = {
        "entry_id": key,
        "url": f"https://{channel_id.lower()}.example/{key}",
        "published": published,
        "date_source": "feed",
        "first_seen": published,
    }
    return Entry(channel_id=channel_id, title=title, summary=summary, **given | fields)


def observation(title, channel_id="CH-1", days_ago=0.0, domains=("D01",), story=None, **fields):
    made = entry(title, channel_id, days_ago, **fields)
    routes = tuple(Route(domain, 0.9, ("term",)) for domain in domains)
    return Observation(made, routes, story or f"S-{made.entry_id}")
