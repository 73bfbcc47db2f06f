"""What channels published, from first reading to analysis."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

# The first six name where the publisher gave the date. With the rest, `published` is the time
# at which we first saw the entry: it had no date (first_seen), had none and was already there on
# our first visit (backlog), or had one that lay in the future (future).
DateSource = Literal[
    "feed", "sitemap", "page", "url", "article", "api", "first_seen", "backlog", "future"
]
UNDATED_SOURCES: frozenset[DateSource] = frozenset({"first_seen", "backlog", "future"})


@dataclass(frozen=True, slots=True)
class FoundEntry:
    """An entry as a reader found it: plain one-line text, a clean http(s) URL, a UTC time."""

    title: str
    url: str
    summary: str = ""
    published: datetime | None = None
    date_source: DateSource = "first_seen"
    guid: str | None = None

    def __reduce__(self) -> tuple[type["FoundEntry"], tuple[object, ...]]:
        """Workers send these by the thousand, and a dataclass's own way is five times slower."""
        values = (self.title, self.url, self.summary, self.published, self.date_source, self.guid)
        return FoundEntry, values


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry with its lasting identity. Times are in UTC."""

    entry_id: str
    channel_id: str
    title: str
    summary: str
    # Empty only for an item imported from a foreign news.md.
    url: str
    published: datetime
    date_source: DateSource
    first_seen: datetime
    guid: str | None = None


@dataclass(frozen=True, slots=True)
class Route:
    """Why an entry belongs to a domain."""

    domain_id: str
    # 0 to 1: how surely the entry is about the domain.
    confidence: float
    # The words that matched, in the entry's own language, strongest first.
    terms: tuple[str, ...]
    # Labels of the lexicon concepts found in the title, the same in every language.
    title_concepts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Observation:
    """An entry, routed with this round's domains and placed in its story."""

    entry: Entry
    # Up to three, best first. Empty when the entry is off topic.
    routes: tuple[Route, ...]
    story_id: str

    @property
    def domain_ids(self) -> tuple[str, ...]:
        return tuple(route.domain_id for route in self.routes)
