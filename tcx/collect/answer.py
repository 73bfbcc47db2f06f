"""What one source gave, and how to choose between the sources of a site."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from tcx.model.entries import FoundEntry
from tcx.model.reading import Method
from tcx.text.urls import url_key

# A listing's bare dates and a feed's times may differ this much for one article.
_DATE_SLACK = timedelta(days=2)
_ABANDONED_AFTER = timedelta(days=90)


@dataclass(frozen=True, slots=True)
class Answer:
    method: Method
    source_url: str
    entries: tuple[FoundEntry, ...]
    title: str | None = None
    language: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    # The feeds that a listing page linked to. A change there is a reason to look again.
    feed_links: tuple[str, ...] = ()

    def newest(self, now: datetime) -> datetime | None:
        """Future dates say nothing about whether a source is kept up, unless all dates are."""
        dates = [entry.published for entry in self.entries if entry.published]
        past = [date for date in dates if date <= now + _DATE_SLACK]
        return max(past) if past else min(dates, default=None)

    def is_live(self, now: datetime, lookback_days: int) -> bool:
        newest = self.newest(now)
        return bool(self.entries) and (newest is None or (now - newest).days < lookback_days)

    def supersedes(self, stale: "Answer", now: datetime) -> bool:
        """Whether this has news that `stale`, a source that we would otherwise prefer, lacks."""
        theirs, ours = stale.newest(now), self.newest(now)
        if not self.entries or not stale.entries:
            return bool(self.entries)
        if theirs is None:
            return False
        if ours is not None:
            return ours > theirs + _DATE_SLACK
        return now - theirs > _ABANDONED_AFTER and shared_part(self.entries, stale.entries) < 0.5


def shared_part(entries: Sequence[FoundEntry], others: Sequence[FoundEntry]) -> float:
    known = {url_key(entry.url) for entry in others}
    return sum(url_key(entry.url) in known for entry in entries) / max(1, len(entries))
