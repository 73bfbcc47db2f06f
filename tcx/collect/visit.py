"""One visit to a channel: its requests, none made twice, and the parsing of their answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

import httpx

from tcx.collect.document import Document, TooManyEntriesError
from tcx.collect.robots import Robots
from tcx.model.channels import Channel
from tcx.model.settings import CollectionSettings
from tcx.net.addresses import web_url
from tcx.net.blocking import in_daemon_thread
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.net.session import Permit, Request, Session

# Everything that reading a channel depends on, besides the channel and its memory.


@dataclass(frozen=True, slots=True)
class ReadContext:
    settings: CollectionSettings
    # The round's clock, which may be in the past. API queries end there.
    now: datetime
    # Domain id to search terms, best first.
    queries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The score of a title, 0 when it is off topic. None: fetch no articles for summaries.
    relevance: Callable[[Channel, str], float] | None = None
    # Replaces the network. Then no name is looked up and no pause is made, unless
    # `look_up` or `sleep` is given as well.
    transport: httpx.AsyncBaseTransport | None = None
    # None: the process's own.
    environ: Mapping[str, str] | None = None
    look_up: Callable[[str], Sequence[str]] | None = None
    sleep: Callable[[float], Awaitable[None]] | None = None


T = TypeVar("T")

ACCEPT_FEED = (
    "application/atom+xml, application/rss+xml, application/feed+json, application/xml;q=0.9, "
    "text/xml;q=0.9, */*;q=0.8"
)
ACCEPT_PAGE = "text/html, application/xhtml+xml, application/xml;q=0.9, */*;q=0.8"

# Parsing more than this on the event loop would eat into other channels' deadlines.
_PARSE_ASIDE_BYTES = 512 * 1024
_OPTIONAL_DEADLINE_SHARE = 0.25


class Visit:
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
        self._seen: dict[httpx.URL, Response | NetError] = {}

    async def feed(
        self, url: str, validators: Mapping[str, str] | None = None, *, optional: bool = False
    ) -> Response:
        """Feeds are published for programs to fetch, so robots.txt does not govern them."""
        return await self.get(url, ACCEPT_FEED, None, validators, optional=optional)

    async def page(
        self, url: str, validators: Mapping[str, str] | None = None, *, optional: bool = False
    ) -> Response:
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
        """A 2xx, or a 304 if `validators` were given; anything else raises NetError.

        An optional request is not retried, and gets only a part of the deadline.
        """
        key = web_url(url)
        outcome = self._seen.get(key)
        if outcome is None:
            headers = {"accept": accept, **(validators or {})}
            request = Request(url, headers=headers, retry=not optional, permit=permit)
            try:
                with self.session.deadline.at_most(_OPTIONAL_DEADLINE_SHARE if optional else 1):
                    response = await self.session.fetch(request)
            except NetError as error:
                if error.failure.kind != "robots":
                    self._seen[key] = error
                raise
            if response.status == 304 and validators:
                return response
            outcome = self._seen[key] = response if response.ok else response.error(self.now)
        if isinstance(outcome, NetError):
            raise outcome
        return outcome

    async def parse(self, parser: Callable[[Document], T], response: Response) -> T:
        return await self.parse_document(parser, self.document(response))

    async def parse_document(self, parser: Callable[[Document], T], document: Document) -> T:
        try:
            if len(document.body) > _PARSE_ASIDE_BYTES:
                return await in_daemon_thread(lambda: parser(document))
            return parser(document)
        except TooManyEntriesError:
            problem = f"the answer has more than {self.settings.max_entries:,} entries"
            raise NetError("too_many_entries", problem) from None

    def document(self, response: Response) -> Document:
        return Document(
            url=response.url,
            body=response.body,
            content_type=response.headers.get("content-type", ""),
            language=self.channel.language,
            zone=self._zone,
            now=self.now,
        )


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        problem = f"unknown timezone {name!r}: use a name such as Asia/Seoul"
        raise NetError("misconfigured", problem) from None
