"""Which of some new channels a catalog lacks, and the ids that they get."""

import hashlib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import count

from tcx.model.catalog import Channel, without_credentials
from tcx.text.urls import url_key

OWN_PREFIX = "MY-"
_HOST = re.compile(r"://([^/?#:]*)")

# An address in any spelling, and the manner in which it is read.
_Page = tuple[str, object]


@dataclass(frozen=True, slots=True)
class Duplicate:
    line: int
    channel: Channel
    same_as: Channel


@dataclass(frozen=True, slots=True)
class Merge:
    added: list[Channel]
    duplicates: list[Duplicate]
    # Added, though only a "www." or the like sets them apart: without a request we cannot tell.
    lookalikes: list[Duplicate]


def merge(existing: Collection[Channel], new: Iterable[tuple[int, Channel]], salt: str) -> Merge:
    """`salt` keeps the ids of two catalogs apart, should both hold one feed."""
    known: dict[_Page, dict[str, Channel]] = {}

    def remember(channel: Channel) -> None:
        for page, host in _sources(channel):
            known.setdefault(page, {}).setdefault(host, channel)

    for channel in existing:
        remember(channel)
    taken = {channel.id for channel in existing}
    result = Merge([], [], [])
    for line, channel in new:
        page, host = _sources(channel)[-1]
        alike = known.get(page, {})
        if same := alike.get(host):
            result.duplicates.append(Duplicate(line, channel, same))
            continue
        named = replace(channel, id=_free_id(channel, taken, salt))
        taken.add(named.id)
        result.added.append(named)
        if alike:
            result.lookalikes.append(Duplicate(line, named, next(iter(alike.values()))))
        # What an exported catalog held apart stays apart, even at one address.
        if not channel.id:
            remember(named)
    return result


def _sources(channel: Channel) -> list[tuple[_Page, str]]:
    """The last is the source that is read: one site may have several feeds, each a channel."""
    manner = (channel.api, channel.domains) if channel.api else channel.selector
    urls = filter(None, (channel.url, channel.feed_url))
    return [((url_key(url), manner), _host(url)) for url in urls]


def _host(url: str) -> str:
    found = _HOST.search(without_credentials(url))
    return found[1].lower() if found else ""


def _free_id(channel: Channel, taken: Collection[str], salt: str) -> str:
    """From the address. A serial number could be used again, and inherit another's history."""
    if channel.id.startswith(OWN_PREFIX) and channel.id not in taken:
        return channel.id
    source = url_key(channel.feed_url or channel.url)
    digests = (hashlib.sha256(f"{salt} {source} {n}".encode(errors="replace")) for n in count())
    ids = (OWN_PREFIX + digest.hexdigest()[:8] for digest in digests)
    return next(name for name in ids if name not in taken)
