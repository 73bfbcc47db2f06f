"""Read a web site: its remembered source or a newly found one, then a few of its articles."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from pydantic import ValidationError

from tcx.collect.articles import ArticleNote, add_details
from tcx.collect.discovery import Discovery
from tcx.collect.impostors import INTERCEPTED, is_stand_in
from tcx.collect.sources import READERS, feed_source
from tcx.collect.visit import Source, Visit
from tcx.model.channels import Channel
from tcx.model.entries import ChannelMemory, Reading
from tcx.model.record import Record
from tcx.model.settings import CollectionSettings
from tcx.net.failures import NetError
from tcx.version import __version__


class _Notes(Record):
    """The stored form of `ChannelMemory.notes`."""

    fingerprint: str
    discovered_at: datetime
    provisional: bool = False
    """A better source was down when this one was chosen."""
    unsettled_since: datetime | None = None
    """When this source took the place of another, which may yet return."""
    was_live: bool = True
    title: str | None = None
    language: str | None = None
    feed_links: tuple[str, ...] = ()
    robots: dict[str, str]
    articles: dict[str, ArticleNote]


@dataclass(frozen=True, slots=True)
class _Remembered:
    """A channel's memory, validated: the source as last read, and the notes on it."""

    source: Source
    fetched_at: datetime
    notes: _Notes

    @classmethod
    def from_memory(cls, memory: ChannelMemory | None, fingerprint: str) -> Self | None:
        """Return None if the memory is missing or damaged, or the channel has been edited."""
        if memory is None or memory.notes.get("fingerprint") != fingerprint:
            return None
        try:
            notes = _Notes.model_validate(memory.notes)
        except ValidationError:
            return None
        source = Source(
            memory.method,
            memory.source_url,
            memory.entries,
            notes.title,
            notes.language,
            memory.etag,
            memory.last_modified,
            notes.feed_links,
        )
        return cls(source, memory.fetched_at, notes)

    def is_recent(self, now: datetime, settings: CollectionSettings) -> bool:
        """Return False once the source, robots.txt and articles are due to be fetched anew."""
        return 0 <= (now - self.notes.discovered_at).days < settings.refetch_after_days

    def to_memory(self) -> ChannelMemory:
        source = self.source
        return ChannelMemory(
            source.method,
            source.source_url,
            source.entries,
            self.fetched_at,
            source.etag,
            source.last_modified,
            self.notes.model_dump(mode="json", exclude_defaults=True),
        )


async def read_site(visit: Visit, memory: ChannelMemory | None) -> Reading:
    """Return the site's entries, with the memory for the next visit. Raises NetError."""
    fingerprint = _fingerprint(visit.channel, visit.settings)
    old = _Remembered.from_memory(memory, fingerprint)
    recent = old if old and old.is_recent(visit.now, visit.settings) else None
    source = None
    if recent:
        visit.robots.texts.update(recent.notes.robots)
        if not (recent.notes.provisional or recent.notes.unsettled_since):
            source = await _reread(visit, recent, conditional=True)
    provisional = False
    if source is None:
        source, provisional = await _discover(visit, old)
        if old and await _page_stands_in(visit, old, source):
            # With its links, so that the same page is known when other channels get it.
            page = source.entries, source.method
            return Reading(visit.channel.id, *page, failure=INTERCEPTED, title=source.title)
    unchanged = recent is not None and source is recent.source

    known_articles = recent.notes.articles if recent else {}
    entries, articles = await add_details(visit, source.entries, known_articles)
    notes = _Notes(
        fingerprint=fingerprint,
        discovered_at=recent.notes.discovered_at if recent else visit.now,
        provisional=provisional,
        unsettled_since=_unsettled_since(visit, old, source),
        was_live=(
            recent.notes.was_live
            if recent and unchanged
            else source.is_live(visit.now, visit.settings.lookback_days)
        ),
        title=source.title,
        language=source.language,
        feed_links=source.feed_links,
        robots=visit.robots.texts,
        articles=articles,
    )
    fetched_at = recent.fetched_at if recent and unchanged else visit.now
    return Reading(
        visit.channel.id,
        entries,
        source.method,
        source.source_url,
        unchanged=unchanged,
        memory=_Remembered(source, fetched_at, notes).to_memory(),
        title=source.title,
        language=source.language,
    )


async def _page_stands_in(visit: Visit, old: _Remembered, source: Source) -> bool:
    """Tell whether a strange page answers even at the address where the feed lately was."""
    is_late = 0 <= (visit.now - old.fetched_at).days <= visit.settings.refetch_after_days
    fell_back = source.method == "listing" != old.source.method
    if not (is_late and fell_back and is_stand_in(source.entries, old.source.entries)):
        return False
    try:
        return await feed_source(visit, await visit.feed(old.source.source_url), "feed") is None
    except NetError:
        return False


def _unsettled_since(visit: Visit, old: _Remembered | None, source: Source) -> datetime | None:
    """Return since when the source has been new. Until that is long ago, each visit looks again.

    So a redirect or an error page of one night does not outlast the site's return.
    """
    if old is None:
        return visit.now if visit.was_sent_elsewhere() else None
    is_same = (source.source_url, source.method) == (old.source.source_url, old.source.method)
    since = old.notes.unsettled_since if is_same else visit.now
    is_new = since and 0 <= (visit.now - since).days < visit.settings.refetch_after_days
    return since if is_new else None


async def _discover(visit: Visit, old: _Remembered | None) -> tuple[Source, bool]:
    """Find a source. Return it, and whether to look again on the next visit."""
    discovery = Discovery(visit)
    try:
        return await discovery.run(), discovery.provisional
    except NetError as error:
        # The page that led to the feed may be down while the feed is not.
        source = await _reread(visit, old, conditional=False) if old else None
        if source is None:
            raise
        visit.warnings.append(f"a source was skipped: {error}")
        return source, False


async def _reread(visit: Visit, old: _Remembered, *, conditional: bool) -> Source | None:
    """Read the remembered source again, or return None if it is time to look for another.

    If the server says that nothing changed, the result is `old.source` itself.
    """
    last = old.source
    headers = last.conditional_headers() if conditional else {}
    try:
        source = await READERS[last.method](visit, last, headers)
    except NetError:
        return None  # The visit keeps the error, so discovery reports it without asking again.
    if source is last:
        return last
    if source and source.is_resting:
        return source
    if source is None or source.feed_links != last.feed_links:
        return None
    went_stale = old.notes.was_live and not source.is_live(visit.now, visit.settings.lookback_days)
    if went_stale or (last.entries and not source.entries):
        return None
    return replace(source, title=source.title or last.title)


def _fingerprint(channel: Channel, settings: CollectionSettings) -> str:
    """Hash whatever decides which source is read, and what is made of its bytes."""
    parts = (
        __version__,
        channel.url,
        channel.feed_url,
        channel.selector,
        channel.language,
        channel.timezone,
        sorted(channel.headers_env.items()),
        settings.max_entries,
        settings.max_body_mb,
        settings.lookback_days,
    )
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
