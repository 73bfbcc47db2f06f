"""Give each entry of an answer its lasting identity and its time."""

import hashlib
import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from difflib import SequenceMatcher
from itertools import pairwise
from statistics import median

from tcx.model.channels import Channel
from tcx.model.entries import UNDATED_SOURCES, DateSource, Entry, FoundEntry, Reading
from tcx.model.sampling_log import Span
from tcx.text.urls import url_key
from tcx.text.words import fold

# A date this little ahead comes from a wrong time zone, not from a wrong date.
_ZONE_ERROR = timedelta(hours=14)
# Titles at least this alike are one headline, corrected.
_CORRECTION = 0.6
# The times that a date without one is given; many entries share them.
_DATE_ONLY = (time(0), time(12))


def identify(
    channel_id: str,
    found: Sequence[FoundEntry],
    known: Iterable[Entry],
    now: datetime,
    backlog_urls: Container[str] = (),
) -> list[Entry]:
    """An entry is its URL. `known`, the channel's recent entries, settles the cases where not.

    Guids alone are not trusted: some feeds give every entry the same one, some a new one a day.
    """
    matcher = _Known(known)
    keys = [url_key(item.url) for item in found]
    shared = _shared_urls(found, keys)
    guids = Counter(item.guid for item in found)
    own_ids = [
        _digest(channel_id, key, fold(item.title) if key in shared else "")
        for item, key in zip(found, keys, strict=True)
    ]
    present = set(own_ids)
    entries: dict[str, Entry] = {}
    for item, key, entry_id in zip(found, keys, own_ids, strict=True):
        if matcher.is_other_entry(entry_id, item):
            entry_id = _digest(channel_id, key, fold(item.title))
        if entry_id not in matcher.by_id:
            earlier = matcher.moved(item, guids[item.guid] == 1)
            # Still there under its own URL, so this one is something else.
            if earlier and (earlier.entry_id not in present or key in shared):
                entry_id = earlier.entry_id
        if entry_id not in entries:
            published, source = _dated(item, now, item.url in backlog_urls)
            entries[entry_id] = Entry(
                entry_id,
                channel_id,
                item.title,
                item.summary,
                item.url,
                published,
                source,
                now,
                item.guid,
            )
    return list(entries.values())


def updated(stored: Entry, fresh: Entry) -> Entry:
    """Tonight's words with the first record's times, so that an edit is not news again."""
    if stored.date_source in UNDATED_SOURCES and fresh.date_source not in UNDATED_SOURCES:
        stored = replace(stored, published=fresh.published, date_source=fresh.date_source)
    summary = fresh.summary or stored.summary
    if (stored.title, stored.url, stored.summary) == (fresh.title, fresh.url, summary):
        return stored
    return replace(stored, title=fresh.title, url=fresh.url, summary=summary)


def takes_over_url(stored: Entry, item: FoundEntry | Entry) -> bool:
    """Whether `item` is something new at the URL of `stored`, rather than an edit of it."""
    if item.published is None or stored.date_source in UNDATED_SOURCES:
        return False
    if item.published - stored.published <= timedelta(days=1):
        return False
    # A guid that only repeats the URL says nothing more than the URL does.
    same_guid = item.guid and item.guid == stored.guid and url_key(item.guid) != url_key(item.url)
    return not same_guid and not _alike(stored.title, item.title)


class _Known:
    def __init__(self, known: Iterable[Entry]) -> None:
        self.by_id = {entry.entry_id: entry for entry in known}
        self._by_guid = {entry.guid: entry for entry in self.by_id.values() if entry.guid}
        self._by_headline = {(e.title, e.published): e for e in self.by_id.values()}

    def is_other_entry(self, entry_id: str, item: FoundEntry) -> bool:
        """Whether a URL such as /status now stands for something new."""
        stored = self.by_id.get(entry_id)
        return stored is not None and takes_over_url(stored, item)

    def moved(self, item: FoundEntry, guid_is_unique: bool) -> Entry | None:
        """The known entry that this one is, under another URL or headline."""
        published = item.published and item.published.replace(microsecond=0)
        if published and (stored := self._by_headline.get((item.title, published))):
            return stored
        stored = self._by_guid.get(item.guid or "") if guid_is_unique else None
        if stored is None:
            return None
        if stored.published == published and stored.published.time() not in _DATE_ONLY:
            return stored
        # Guids that number a feed's positions come round again on other entries.
        near = item.published is None or abs(item.published - stored.published) < timedelta(days=1)
        return stored if near and _alike(stored.title, item.title) else None


def _shared_urls(found: Sequence[FoundEntry], keys: Sequence[str]) -> set[str]:
    """URLs that stand for several entries, as in a feed that links everything to its home page."""
    if len(set(keys)) == len(keys):
        return set()
    titles = Counter(
        key for key, _ in {(k, fold(i.title)) for k, i in zip(keys, found, strict=True)}
    )
    return {key for key, count in titles.items() if count > 1}


def _dated(
    item: FoundEntry, now: datetime, undated_is_backlog: bool
) -> tuple[datetime, DateSource]:
    if item.published is None:
        return now, "backlog" if undated_is_backlog else "first_seen"
    if item.published > now:
        return now, "first_seen" if item.published - now <= _ZONE_ERROR else "future"
    return item.published.replace(microsecond=0), item.date_source


def _alike(first: str, second: str) -> bool:
    return (
        first == second or SequenceMatcher(None, fold(first), fold(second)).ratio() >= _CORRECTION
    )


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\n".join(parts).encode(errors="replace"), digest_size=10).hexdigest()


# Tell an archive's standing links from news.

_YEARS_DEEP = re.compile(r"(\d+)Y")
_ARCHIVE_YEARS = 5


def may_be_backlog(channel: Channel, first: Reading) -> bool:
    """Whether a channel's first recorded answer has undated links that are not news."""
    years = map(int, _YEARS_DEEP.findall(channel.axis.get("temporal", "")))
    standing = first.method in ("listing", "sitemap") or max(years, default=0) >= _ARCHIVE_YEARS
    return standing and any(entry.published is None for entry in first.entries)


# The days that a channel's answer covered.

_LEAST_HOLE_DAYS = 7
_HOLE_IN_USUAL_GAPS = 8


def covered_span(entries: Iterable[Entry], today: date) -> Span:
    """From the oldest entry of the unbroken run to today.

    A pinned post from last year does not mean that the months since were observed, so the run
    ends at a hole far longer than the channel's usual pause.
    """
    dated = {e.published.date() for e in entries if e.date_source not in UNDATED_SOURCES}
    days = sorted(dated, reverse=True) or [today]
    gaps = [(newer - older).days for newer, older in pairwise(days)]
    first = days[-1]
    for position, gap in enumerate(gaps):
        usual = median(gaps[:position]) if position else 1
        if gap > max(_LEAST_HOLE_DAYS, _HOLE_IN_USUAL_GAPS * usual) and (position or len(gaps) < 2):
            first = days[position]
            break
    return Span(first=first.isoformat(), last=today.isoformat())
