"""Give a channel's entries their lasting ids and times, and work out the days they cover."""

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
_CORRECTION_SIMILARITY = 0.6
# The times that a date without one is given; many entries share them.
_DATE_ONLY = (time(0), time(12))
_POSITION = re.compile(r"\d{1,3}")

# A channel whose temporal axis goes this many years back is an archive.
_YEARS_DEEP = re.compile(r"(\d+)Y")
_ARCHIVE_YEARS = 5

# A gap breaks a run of days if it is longer than this, and this many times the usual gap.
_LEAST_BREAK_DAYS = 7
_BREAK_FACTOR = 8


def identify(
    channel_id: str,
    found: Sequence[FoundEntry],
    known: Iterable[Entry],
    now: datetime,
    backlog_urls: Container[str] = (),
) -> list[Entry]:
    """Return the found entries with their ids and times, without repeats.

    An entry is identified by its URL, unless `known`, the channel's recent entries, shows that it
    moved or that its URL was reused. Guids alone are not trusted: some feeds give every entry the
    same one, and some a new one each day.
    """
    index = _KnownEntries(known)
    keys = [url_key(fresh.url) for fresh in found]
    shared = _shared_urls(found, keys)
    guids = Counter(fresh.guid for fresh in found)
    own_ids = [
        _digest(channel_id, key, fold(fresh.title) if key in shared else "")
        for fresh, key in zip(found, keys, strict=True)
    ]
    present = set(own_ids)
    is_relaunch = sum(index.republished(f) is not None for f in found if guids[f.guid] == 1) > 1
    entries: dict[str, Entry] = {}
    for fresh, key, entry_id in zip(found, keys, own_ids, strict=True):
        if index.is_other_entry(entry_id, fresh):
            entry_id = _digest(channel_id, key, fold(fresh.title))
        if entry_id not in index.by_id:
            earlier = index.moved(fresh, guids[fresh.guid] == 1, is_relaunch)
            # Still there under its own URL, so this one is something else.
            if earlier and (earlier.entry_id not in present or key in shared):
                entry_id = earlier.entry_id
        if entry_id not in entries:
            published, source = _dated(fresh, now, fresh.url in backlog_urls)
            entries[entry_id] = Entry(
                entry_id,
                channel_id,
                fresh.title,
                fresh.summary,
                fresh.url,
                published,
                source,
                now,
                fresh.guid,
                fresh.publisher,
                fresh.categories,
                fresh.authors,
            )
    return list(entries.values())


def updated(stored: Entry, fresh: Entry) -> Entry:
    """Return the fresh text with the stored times, so that an edit is not news again."""
    if stored.date_source in UNDATED_SOURCES and fresh.date_source not in UNDATED_SOURCES:
        stored = replace(stored, published=fresh.published, date_source=fresh.date_source)
    if stored.publisher is None and fresh.publisher:
        stored = replace(stored, publisher=fresh.publisher)
    if (fresh.categories or fresh.authors) and not (stored.categories or stored.authors):
        stored = replace(stored, categories=fresh.categories, authors=fresh.authors)
    summary = fresh.summary or stored.summary
    if (stored.title, stored.url, stored.summary) == (fresh.title, fresh.url, summary):
        return stored
    return replace(stored, title=fresh.title, url=fresh.url, summary=summary)


def takes_over_url(stored: Entry, fresh: FoundEntry | Entry) -> bool:
    """Return whether `fresh` is something new at the URL of `stored`, not an edit of it."""
    if fresh.published is None or stored.date_source in UNDATED_SOURCES:
        return False
    if fresh.published - stored.published <= timedelta(days=1):
        return False
    # A guid that only repeats the URL says nothing more than the URL does.
    same_guid = (
        fresh.guid and fresh.guid == stored.guid and url_key(fresh.guid) != url_key(fresh.url)
    )
    return not same_guid and not _alike(stored.title, fresh.title)


class _KnownEntries:
    def __init__(self, known: Iterable[Entry]) -> None:
        self.by_id = {entry.entry_id: entry for entry in known}
        self._by_guid = {entry.guid: entry for entry in self.by_id.values() if entry.guid}
        self._by_headline = {(e.title, e.published): e for e in self.by_id.values()}

    def is_other_entry(self, entry_id: str, fresh: FoundEntry) -> bool:
        """Return whether a URL such as /status now stands for something new."""
        stored = self.by_id.get(entry_id)
        return stored is not None and takes_over_url(stored, fresh)

    def republished(self, fresh: FoundEntry) -> Entry | None:
        """Return the known entry with the same guid and title at another URL, whatever its date."""
        stored = self._by_guid.get(fresh.guid or "")
        is_moved = stored and stored.url != fresh.url and fold(stored.title) == fold(fresh.title)
        return stored if is_moved else None

    def moved(self, fresh: FoundEntry, guid_is_unique: bool, is_relaunch: bool) -> Entry | None:
        """Return the known entry that this one is, under another URL or headline."""
        published = fresh.published and fresh.published.replace(microsecond=0)
        if published and (stored := self._by_headline.get((fresh.title, published))):
            return stored
        # A column may keep its title, and its place in a feed whose guids number the places.
        is_sure = is_relaunch or not _POSITION.fullmatch(fresh.guid or "")
        if guid_is_unique and is_sure and (stored := self.republished(fresh)):
            return stored
        stored = self._by_guid.get(fresh.guid or "") if guid_is_unique else None
        if stored is None:
            return None
        if stored.published == published and stored.published.time() not in _DATE_ONLY:
            return stored
        # Guids that number a feed's positions come round again on other entries.
        if fresh.published and abs(fresh.published - stored.published) >= timedelta(days=1):
            return None
        return stored if _alike(stored.title, fresh.title) else None


def _shared_urls(found: Sequence[FoundEntry], keys: Sequence[str]) -> set[str]:
    """Return the URLs that several entries share, as when all link to the home page."""
    if len(set(keys)) == len(keys):
        return set()
    titles = Counter(
        key for key, _ in {(k, fold(i.title)) for k, i in zip(keys, found, strict=True)}
    )
    return {key for key, count in titles.items() if count > 1}


def _dated(
    fresh: FoundEntry, now: datetime, undated_is_backlog: bool
) -> tuple[datetime, DateSource]:
    if fresh.published is None:
        return now, "backlog" if undated_is_backlog else "first_seen"
    if fresh.published > now:
        return now, "first_seen" if fresh.published - now <= _ZONE_ERROR else "future"
    return fresh.published.replace(microsecond=0), fresh.date_source


def _alike(first: str, second: str) -> bool:
    return (
        first == second
        or SequenceMatcher(None, fold(first), fold(second)).ratio() >= _CORRECTION_SIMILARITY
    )


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\n".join(parts).encode(errors="replace"), digest_size=10).hexdigest()


def may_be_backlog(channel: Channel, first: Reading) -> bool:
    """Return whether a channel's first reading has undated links that are not news."""
    years = map(int, _YEARS_DEEP.findall(channel.axis.get("temporal", "")))
    is_archive = first.method in ("listing", "sitemap") or max(years, default=0) >= _ARCHIVE_YEARS
    return is_archive and any(entry.published is None for entry in first.entries)


def covered_span(entries: Iterable[Entry], today: date) -> Span:
    """Return the days from the oldest entry of the latest unbroken run to today.

    A pinned post from last year does not mean that the months since were observed, so the run ends
    at a gap far longer than the channel's usual pause.
    """
    dated = {e.published.date() for e in entries if e.date_source not in UNDATED_SOURCES}
    days = sorted(dated, reverse=True) or [today]
    gaps = [(newer - older).days for newer, older in pairwise(days)]
    first = days[-1]
    for position, gap in enumerate(gaps):
        usual = median(gaps[:position]) if position else 1
        if gap > max(_LEAST_BREAK_DAYS, _BREAK_FACTOR * usual) and (position or len(gaps) < 2):
            first = days[position]
            break
    return Span(first=first.isoformat(), last=today.isoformat())
