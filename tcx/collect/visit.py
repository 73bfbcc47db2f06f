"""One visit to a channel: what it depends on, its requests, and the source that it finds."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

import httpx

from tcx.collect.document import Document, TooManyEntriesError
from tcx.collect.robots import Robots
from tcx.model.channels import Channel
from tcx.model.entries import FoundEntry, Method
from tcx.model.settings import CollectionSettings
from tcx.net.addresses import web_url
from tcx.net.blocking import in_daemon_thread
from tcx.net.client import Permit, Request, Session
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.text.urls import host_key, url_key

T = TypeVar("T")

ACCEPT_FEED = (
    "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, "
    "text/xml;q=0.9, */*;q=0.8"
)
ACCEPT_PAGE = "text/html, application/xhtml+xml, application/xml;q=0.9, */*;q=0.8"

# Parsing more than this on the event loop would eat into other channels' deadlines.
_PARSE_IN_THREAD_BYTES = 512 * 1024
_OPTIONAL_DEADLINE_SHARE = 0.25

# A listing page's bare dates and a feed's times may differ this much for one article.
_DATE_SLACK = timedelta(days=2)
_ABANDONED_AFTER = timedelta(days=90)


@dataclass(frozen=True, slots=True)
class ReadContext:
    """Everything that reading a channel depends on, besides the channel and its memory."""

    settings: CollectionSettings
    # The round's clock, which may be in the past. API queries end there.
    now: datetime
    # Domain id to search terms, best first.
    queries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The same in the words of headlines, such as "AI". Without them, `queries` are used.
    headline_queries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The score of a title, 0 when it is off topic. None: fetch no articles for summaries.
    relevance: Callable[[Channel, str], float] | None = None
    # Replaces the network. Then no name is looked up and no pause is made, unless
    # `look_up` or `sleep` is given as well.
    transport: httpx.AsyncBaseTransport | None = None
    # None: the process's own.
    environ: Mapping[str, str] | None = None
    look_up: Callable[[str], Sequence[str]] | None = None
    sleep: Callable[[float], Awaitable[None]] | None = None


class Visit:
    """Fetches and parses for one channel. No URL is requested twice."""

    def __init__(
        self, channel: Channel, context: ReadContext, session: Session, robots: Robots
    ) -> None:
        self.channel = channel
        self.context = context
        self.settings = context.settings
        self.now = context.now
        self.session = session
        self.robots = robots
        self.warnings: list[str] = []
        self._zone = _zone(channel.timezone) if channel.timezone else None
        self._outcomes: dict[httpx.URL, Response | NetError] = {}
        self._walls: dict[str, NetError] = {}

    async def feed(
        self, url: str, validators: Mapping[str, str] | None = None, *, optional: bool = False
    ) -> Response:
        """Fetch a feed. Feeds are published for programs, so robots.txt is not consulted."""
        return await self.get(url, ACCEPT_FEED, None, validators, optional=optional)

    async def page(
        self, url: str, validators: Mapping[str, str] | None = None, *, optional: bool = False
    ) -> Response:
        """Fetch a page, if robots.txt allows it."""
        return await self.get(url, ACCEPT_PAGE, self.robots.permit, validators, optional=optional)

    async def get(
        self,
        url: str,
        accept: str,
        permit: Permit | None,
        validators: Mapping[str, str] | None = None,
        *,
        optional: bool = False,
    ) -> Response:
        """Return a 2xx response, or a 304 if `validators` were given. Otherwise raise NetError.

        An optional request is not retried, and gets only a part of the deadline.
        """
        key = web_url(url)
        outcome = self._outcomes.get(key)
        # Behind a bot wall nothing more is tried but a known feed, which sites often leave open.
        if outcome is None and (permit or optional):
            outcome = self._walls.get(key.host)
        if outcome is None:
            headers = {"accept": accept, **(validators or {})}
            request = Request(url, headers=headers, retry=not optional, permit=permit)
            try:
                with self.session.deadline.at_most(_OPTIONAL_DEADLINE_SHARE if optional else 1):
                    response = await self.session.fetch(request)
            except NetError as error:
                if error.failure.kind != "robots":
                    self._outcomes[key] = error
                raise
            if response.status == 304 and validators:
                return response
            outcome = self._outcomes[key] = response if response.ok else response.error(self.now)
            if response.is_bot_wall:
                self._walls[key.host] = response.error(self.now)
        if isinstance(outcome, NetError):
            raise outcome
        return outcome

    def was_sent_elsewhere(self) -> bool:
        """Tell whether a request was redirected to another host."""
        answers = ((url, got) for url, got in self._outcomes.items() if isinstance(got, Response))
        return any(host_key(str(url)) != host_key(got.url) for url, got in answers)

    async def parse(self, parser: Callable[[Document], T], response: Response) -> T:
        """Run `parser` on the body, in a thread if the body is large."""
        document = Document(
            url=response.url,
            body=response.body,
            content_type=response.headers.get("content-type", ""),
            language=self.channel.language,
            zone=self._zone,
            now=self.now,
        )
        try:
            if len(document.body) > _PARSE_IN_THREAD_BYTES:
                return await in_daemon_thread(lambda: parser(document))
            return parser(document)
        except TooManyEntriesError:
            problem = f"the answer has more than {self.settings.max_entries:,} entries"
            raise NetError("too_many_entries", problem) from None


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        problem = f"unknown timezone {name!r}: use a name such as Asia/Seoul"
        raise NetError("misconfigured", problem) from None


@dataclass(frozen=True, slots=True)
class Source:
    """A feed, sitemap or listing page, and the entries that it gave."""

    method: Method
    source_url: str
    entries: tuple[FoundEntry, ...]
    title: str | None = None
    language: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    # The feeds that a listing page linked to. A change there is a reason to look again.
    feed_links: tuple[str, ...] = ()
    # It is empty, and says that it publishes nothing on some days of the week.
    is_resting: bool = False

    def newest(self, now: datetime) -> datetime | None:
        """Return the date of the newest entry. Future dates count only if there are no others."""
        dates = [entry.published for entry in self.entries if entry.published]
        past = [date for date in dates if date <= now + _DATE_SLACK]
        return max(past) if past else min(dates, default=None)

    def is_live(self, now: datetime, lookback_days: int) -> bool:
        """Return whether there are entries, and the newest is recent or none is dated."""
        newest = self.newest(now)
        return bool(self.entries) and (newest is None or (now - newest).days < lookback_days)

    def conditional_headers(self) -> dict[str, str]:
        """Return the headers that ask the server to send the source only if it has changed."""
        both = {"if-none-match": self.etag, "if-modified-since": self.last_modified}
        return {name: value for name, value in both.items() if value}

    def supersedes(self, stale: "Source", now: datetime) -> bool:
        """Return whether this has news that `stale`, an otherwise better source, lacks."""
        theirs, ours = stale.newest(now), self.newest(now)
        if not self.entries or not stale.entries:
            return bool(self.entries)
        if theirs is None:
            return False
        if ours is not None:
            return ours > theirs + _DATE_SLACK
        return now - theirs > _ABANDONED_AFTER and _shared_part(self.entries, stale.entries) < 0.5


def _shared_part(entries: Sequence[FoundEntry], others: Sequence[FoundEntry]) -> float:
    known = {url_key(entry.url) for entry in others}
    return sum(url_key(entry.url) in known for entry in entries) / max(1, len(entries))


def validators_of(response: Response) -> tuple[str | None, str | None]:
    """Return ETag and Last-Modified, if they can be sent back as they came."""
    etag, modified = (
        value if value and value.isascii() and value.isprintable() else None
        for value in (response.headers.get("etag"), response.headers.get("last-modified"))
    )
    return etag, modified
