"""Tell when something else answers in a channel's place: a captive portal, or a new owner."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher

from tcx.model.channels import Identity
from tcx.model.entries import Failure, FoundEntry, Reading
from tcx.text.urls import host_key, url_key
from tcx.text.words import fold

INTERCEPTED = Failure(
    "intercepted", "another page answers in its place, as a captive portal or a filter would"
)

# Two hosts with one page may be a site's old and new name.
_LEAST_HOSTS = 3
# Titles at least this alike are one name, restyled.
_SAME_NAME = 0.6
_LONGEST_TITLE = 200


def is_stand_in(links: Sequence[FoundEntry], before: Iterable[FoundEntry]) -> bool:
    """Tell whether a page's links have no date, and nothing in common with the channel's last."""
    known = {key for entry in before for key in (url_key(entry.url), entry.title)}
    is_strange = (not e.published and known.isdisjoint((url_key(e.url), e.title)) for e in links)
    return all(is_strange)


def may_be_portal(reading: Reading) -> bool:
    """Tell whether the answer is a page with undated links. Portals serve no feeds."""
    return reading.method == "listing" and any(not entry.published for entry in reading.entries)


class PageCensus:
    """Counts the hosts that served each page tonight."""

    def __init__(self, hosts: Mapping[str, str]) -> None:
        """`hosts` has the host of each channel, by id."""
        self._hosts = hosts
        self._pages: dict[object, list[Reading]] = defaultdict(list)
        self._answers = 0

    def add(self, reading: Reading) -> None:
        self._answers += reading.failure in (None, INTERCEPTED)
        if may_be_portal(reading):
            self._pages[_page_of(reading)].append(reading)

    def is_intercepted(self, reading: Reading) -> bool:
        """Tell whether the same page came from several hosts, or stood in for another's feed."""
        same = self._pages.get(_page_of(reading), []) if may_be_portal(reading) else []
        return self._count_hosts(same) >= _LEAST_HOSTS or any(other.failure for other in same)

    def portal_answers(self) -> list[str]:
        """Return the channels that got a portal's page, if they are most of those that answered."""
        caught = sorted(
            reading.channel_id
            for same in self._pages.values()
            if self.is_intercepted(same[0]) or self._count_hosts(same) == self._answers > 1
            for reading in same
        )
        return caught if len(caught) > self._answers / 2 else []

    def _count_hosts(self, readings: Iterable[Reading]) -> int:
        return len({self._hosts[reading.channel_id] for reading in readings})


def _page_of(reading: Reading) -> object:
    """Go by the words, since relative links take the name of whichever host was asked."""
    return reading.title, frozenset(entry.title for entry in reading.entries)


def identity_of(reading: Reading) -> Identity | None:
    """Return who the answer says that it is, or None if it has no links to go by."""
    if not reading.entries:
        return None
    [(host, count)] = Counter(host_key(entry.url) for entry in reading.entries).most_common(1)
    title = reading.title[:_LONGEST_TITLE] if reading.title else None
    return Identity(title, host if count > len(reading.entries) / 2 else None)


def is_hijacked(reading: Reading, before: Identity, own_host: str) -> bool:
    """Tell whether the channel has a new title, and all its links have left their usual host.

    Links that come home to the host in the catalog are no sign: the visit before was the odd one.
    """
    now = identity_of(reading)
    if now is None or not before.title or _is_same_name(before.title, now.title or ""):
        return False
    hosts = {host_key(entry.url) for entry in reading.entries}
    if hosts == {own_host}:
        return False
    if before.link_host is None:
        # An aggregator has no usual host, so the sign is that it suddenly has just one.
        return len(hosts) == 1 < len(reading.entries)
    return not any(_is_within(host, before.link_host) for host in hosts)


def _is_same_name(first: str, second: str) -> bool:
    short, long = sorted(
        (" ".join(re.findall(r"\w+", fold(name))) for name in (first, second)), key=len
    )
    is_part = bool(short) and f" {short} " in f" {long} "
    return is_part or SequenceMatcher(None, short, long).ratio() >= _SAME_NAME


def _is_within(first: str, second: str) -> bool:
    """Tell whether two hosts are one, or one is under the other."""
    return f".{first}".endswith(f".{second}") or second.endswith(f".{first}")
