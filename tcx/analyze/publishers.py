"""Tell whose report each entry is, so that sister channels and copies count as one source."""

from collections.abc import Mapping, Sequence

from tcx.model.channels import Channel
from tcx.model.entries import Entry
from tcx.text.urls import site_of


def publishers_of(entries: Sequence[Entry], channels: Mapping[str, Channel]) -> list[str]:
    """Return a key for each entry. Entries with the same key are not independent.

    An entry that an aggregator passed on gets the key of its publisher's own entries among these.
    """
    own = {entry.channel_id: entry.url for entry in entries if not entry.publisher}
    by_channel = {name: _key(name, channels.get(name)) for name in own}
    by_site = {}
    if any(entry.publisher for entry in entries):
        by_site = {site_of(url): by_channel[name] for name, url in own.items()}
        by_site |= {site_of(channels[n].url): by_channel[n] for n in own if n in channels}
    return [
        by_site.get(site, site) if (site := entry.publisher) else by_channel[entry.channel_id]
        for entry in entries
    ]


def _key(channel_id: str, channel: Channel | None) -> str:
    return channel.publisher.casefold() if channel and channel.publisher else channel_id
