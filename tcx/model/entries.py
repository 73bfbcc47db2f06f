"""What channels published, in the order in which a round handles it.

A visit gives a `Reading` of `FoundEntry` values. Each becomes an `Entry` once it has an id, and an
`Observation` once it has routes and a story. The analysis sees these through a `Window`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import TYPE_CHECKING, Literal

from tcx.model.channels import Channel
from tcx.model.domains import Domain
from tcx.model.word_lists import Match

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The first six name where the publisher gave the date. With the rest, `published` is the time
# at which we first saw the entry: it had no date (first_seen), had none and was already there on
# our first visit (backlog), or had one that lay in the future (future).
DateSource = Literal[
    "feed", "sitemap", "page", "url", "article", "api", "first_seen", "backlog", "future"
]
# What was enough to route an entry: its words, its title's meaning, its story's other reports, or
# the user's correction.
RouteBasis = Literal["words", "meaning", "story", "correction"]
UNDATED_SOURCES: frozenset[DateSource] = frozenset({"first_seen", "backlog", "future"})


# How a channel's entries were found.
Method = Literal["feed_hint", "feed", "feed_link", "feed_path", "sitemap", "listing", "api"]

FailureKind = Literal[
    "dns",
    "connect",
    "tls",
    "timeout",
    "reset",
    "http",
    "rate_limited",
    "redirects",
    "too_large",
    "too_many_entries",
    "blocked_address",
    "robots",
    "bot_wall",
    "needs_javascript",
    "unreadable",
    "intercepted",
    "moved",
    "misconfigured",
    "internal",
]


@dataclass(frozen=True, slots=True)
class FoundEntry:
    """An entry as a reader found it: plain one-line text, a clean http(s) URL, a UTC time."""

    title: str
    url: str
    summary: str = ""
    published: datetime | None = None
    date_source: DateSource = "first_seen"
    guid: str | None = None
    # The site that published it, such as "example.co.uk", if the channel only passed it on.
    publisher: str | None = None
    # As a feed gives them, for the user's mute rules.
    categories: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a channel could not be read."""

    kind: FailureKind
    # One line for people, the same on every run, and free of secrets.
    message: str
    # When the server asked us to come back, if that was too long to wait for.
    retry_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class ChannelMemory:
    """What is cached from one visit for the next. Losing it costs requests, and nothing else.

    It holds the whole last answer, so a 304 gives exactly what the 200 gave.
    """

    method: Method
    source_url: str
    entries: tuple[FoundEntry, ...]
    # When the body was last downloaded in full.
    fetched_at: datetime
    etag: str | None = None
    last_modified: str | None = None
    # Anything else that the collector keeps between visits. It is stored as JSON.
    notes: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reading:
    """The result of one visit to a channel: its entries, or a failure."""

    channel_id: str
    entries: tuple[FoundEntry, ...] = ()
    method: Method | None = None
    source_url: str | None = None
    failure: Failure | None = None
    # True when the server said 304 and `entries` came from memory.
    unchanged: bool = False
    # What to remember from now on. None keeps whatever is stored.
    memory: ChannelMemory | None = None
    requests: int = 0
    seconds: float = 0.0
    # The name and language that the feed or site gives itself.
    title: str | None = None
    language: str | None = None
    # What went wrong without failing the channel, such as a dead hint or a refused API query.
    warnings: tuple[str, ...] = ()
    # The lexicon matches of the entries that are new since the last visit, by their text's digest.
    matches: Mapping[bytes, Match] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Entry:
    """One report by one channel, with its lasting id. Times are in UTC."""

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
    # These three are as in FoundEntry.
    publisher: str | None = None
    categories: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()


def oldest_first(entry: Entry) -> tuple[datetime, str, str, str]:
    """Sort key. The id, a hash of the address, comes last: the same news gives the same order."""
    return entry.published, entry.title, entry.channel_id, entry.entry_id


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
    basis: RouteBasis = "words"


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


@dataclass(frozen=True, slots=True)
class Window:
    """Everything that the analysis of one round may look at."""

    now: datetime
    domains: Sequence[Domain]
    # Every channel that has an observation here, and the rest of the catalog.
    channels: Mapping[str, Channel]
    # Tonight's entries and those of earlier rounds, back to the start of the signal baseline,
    # off-topic ones included, ordered by `oldest_first`. Backlog entries are left out.
    observations: Sequence[Observation]
    # The days on which each channel was really observed: its answers covered them.
    observed_days: Mapping[str, frozenset[date]]
    # The channels that answered tonight. Only their entries may be listed.
    answered: frozenset[str]
    # Story id to the first round, of an earlier day and the same domain set, that listed it.
    listed_before: Mapping[str, str]
    # Those of `answered` that are in the sample. A story that one publisher carried may be listed
    # only from them.
    sampled: frozenset[str]
    # What each observation's title means, as a row of length 1. None without a sentence model.
    directions: "NDArray[np.float32] | None" = None
    # Spellings of names that the window's entries have taught, each with the name in Latin letters.
    spellings: Mapping[str, str] = field(default_factory=dict)
    # The labels of the lexicon concepts that are themes.
    themes: frozenset[str] = frozenset()
