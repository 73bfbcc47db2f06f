"""What every feed syntax is read into, and the fallbacks that they share."""

from dataclasses import dataclass
from datetime import datetime

from tcx.collect.document import MAX_TITLE
from tcx.model.entries import FoundEntry
from tcx.text.dates import date_from_url
from tcx.text.markup import one_line

_BORROWED_TITLE = 120


@dataclass(frozen=True, slots=True)
class Feed:
    title: str
    home_url: str | None
    language: str | None
    entries: tuple[FoundEntry, ...]


def found_entry(
    title: str,
    summary: str,
    link: str | None,
    fallback_url: str,
    published: datetime | None,
    guid: str | None,
) -> FoundEntry | None:
    """None for an entry with no words at all. `title` and `summary` are plain text already."""
    title = title or one_line(summary, _BORROWED_TITLE)
    if not title:
        return None
    guid = one_line(guid or "", 4 * MAX_TITLE) or None
    url = link or fallback_url
    if published:
        return FoundEntry(title, url, summary, published, "feed", guid)
    published = date_from_url(link) if link else None
    return FoundEntry(title, url, summary, published, "url" if published else "first_seen", guid)
