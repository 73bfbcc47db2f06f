"""Make HTTP requests.

A `Client` holds what a batch shares: limits, the resolver, and each host's connections and pace. A
`Session` makes one reader's requests through it, under one deadline, with redirects and retries.
`request` is a single blocking call.
"""

import asyncio
import base64
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from ipaddress import IPv4Address
from json import dumps
from typing import Self
from urllib.parse import quote

import httpx

from tcx.net.addresses import (
    Address,
    AddressGuard,
    Origin,
    host_of,
    literal_address,
    origin_of,
    web_url,
)
from tcx.net.blocking import Relay, run_blocking
from tcx.net.failures import LIBRARY_ERRORS, NetError, translate
from tcx.net.response import ACCEPT_ENCODING, MEGABYTE, Response, read_body, requested_wait
from tcx.net.transport import Environment, LookUp, PinnedTransport, Resolver, proxy_transport
from tcx.version import __version__

Sleep = Callable[[float], Awaitable[None]]

# After this many refusals in a row, the server's other channels fail without a request.
_REFUSALS_BEFORE_GIVING_UP = 3

# Our name in the User-Agent header and in robots.txt.
PRODUCT = "tcx"

_REDIRECTS = frozenset({301, 302, 303, 307, 308})
_PERMANENT = frozenset({301, 308})
_WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524})
_FIRST_BACKOFF_SEC = 0.5

# Asked before each hop. It raises NetError to refuse, or gives the pace that the host wants.
Permit = Callable[[httpx.URL], Awaitable[float]]


@dataclass(frozen=True, slots=True)
class Limits:
    """The caps on every request of a client."""

    max_bytes: int = 20 * MEGABYTE
    max_redirects: int = 10
    max_retries: int = 0
    max_retry_after_sec: float = 0
    max_requests_per_host: int = 2


@dataclass(frozen=True, slots=True)
class Request:
    url: str
    method: str = "GET"
    headers: Mapping[str, str] = field(default_factory=dict)
    content: bytes | None = None
    # Keys go to `url` alone, never to a redirect's target, and are in no Response.
    key_headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    key_params: Mapping[str, str] = field(default_factory=dict, repr=False)
    # Seconds between requests to the host, which then go one at a time.
    pace: float = 0.0
    retry: bool = True
    # The statuses by which the server says "too many requests".
    throttles: tuple[int, ...] = (429,)
    permit: Permit | None = None


class Host:
    """What all sessions share about one host: its request slots, pace and connections."""

    def __init__(self, slots: int, sleep: Sleep) -> None:
        self.transports: dict[tuple[str, str | None], httpx.AsyncBaseTransport] = {}
        self.users = 0
        self._slots = asyncio.Semaphore(slots)
        self._one_at_a_time = asyncio.Lock()
        self._sleep = sleep
        self._paused_until = 0.0
        self._last_answer = float("-inf")
        self._refusals: dict[Origin, list[NetError]] = {}

    @asynccontextmanager
    async def slot(self, pace: float) -> AsyncIterator[None]:
        """Wait for a turn. Paced requests go singly, `pace` seconds after the last answer."""
        if pace:
            async with self._one_at_a_time:
                await self._wait_until(self._last_answer + pace)
                async with self.slot(0):
                    yield
        else:
            async with self._slots:
                honoured = 0.0
                while honoured < self._paused_until:
                    honoured = self._paused_until
                    await self._wait_until(honoured)
                yield

    def pause(self, seconds: float) -> None:
        """Start no request for this long, as the server asked."""
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    def record(self, origin: Origin, refusal: NetError | None) -> None:
        """Note how a request ended: with a refusal, or else with an answer."""
        if refusal is None or not refusal.unreachable:
            self._last_answer = time.monotonic()
        if refusal is None:
            self._refusals.pop(origin, None)
        else:
            self._refusals.setdefault(origin, []).append(refusal)

    def standing_refusal(self, origin: Origin) -> NetError | None:
        """Return the last refusal, if there were so many in a row that we stop asking."""
        refusals = self._refusals.get(origin, [])
        return refusals[-1] if len(refusals) >= _REFUSALS_BEFORE_GIVING_UP else None

    async def close(self) -> None:
        transports, self.transports = self.transports, {}
        for transport in transports.values():
            await transport.aclose()

    async def _wait_until(self, moment: float) -> None:
        if (delay := moment - time.monotonic()) > 0:
            await self._sleep(delay)


class Client:
    """What the sessions of one batch share.

    `transport` replaces the network. Then no name is resolved and no pause is made, unless
    `look_up` or `sleep` is given too.
    """

    def __init__(
        self,
        limits: Limits,
        *,
        contact: str | None = None,
        environ: Mapping[str, str] | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
        look_up: LookUp | None = None,
        sleep: Sleep | None = None,
        wall_clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self.limits = limits
        reach = f"; +{quote(contact.strip(), safe=':/@?=&#+%~')}" if contact else ""
        self.user_agent = f"{PRODUCT}/{__version__} (news trend reader{reach})"
        self.environment = Environment(environ)
        self.wall_clock = wall_clock
        self.sleep: Sleep = sleep or (asyncio.sleep if transport is None else _no_pause)
        self._resolves = transport is None or look_up is not None
        self._resolver = Resolver(look_up)
        self._transport = transport
        self._hosts: dict[str, Host] = {}

    def host(self, name: str) -> Host:
        if name not in self._hosts:
            self._hosts[name] = Host(self.limits.max_requests_per_host, self.sleep)
        return self._hosts[name]

    def proxy_for(self, url: httpx.URL) -> str | None:
        return self.environment.proxy_for(url) if self._transport is None else None

    async def addresses_of(self, url: httpx.URL, written: bool) -> tuple[Address, ...]:
        """Return the host's addresses, or none if only a proxy or a given transport knows them."""
        host = host_of(url)
        if literal := literal_address(host):
            return (literal,)
        if f".{host.rstrip('.')}".endswith(".localhost"):
            return (IPv4Address("127.0.0.1"),)
        proxied = self.proxy_for(url) is not None
        if not self._resolves or (written and proxied):
            return ()
        try:
            return await self._resolver.addresses(host)
        except NetError:
            if proxied:
                return ()
            raise

    def transport_for(self, url: httpx.URL) -> httpx.AsyncBaseTransport:
        """Return the connection pool for `url`, which is made on first use."""
        if self._transport is not None:
            return self._transport
        transports = self.host(host_of(url)).transports
        proxy = self.proxy_for(url)
        key = url.scheme, proxy
        if key not in transports and proxy:
            transports[key] = proxy_transport(proxy, self.environment.ssl_context)
        elif key not in transports:
            context = self.environment.ssl_context if url.scheme == "https" else None
            size = self.limits.max_requests_per_host
            transports[key] = PinnedTransport(self._resolver, context, size)
        return transports[key]


async def _no_pause(_seconds: float) -> None:
    await asyncio.sleep(0)


class Deadline:
    """A time limit that runs only while we wait for a server, not while we queue."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.remaining = seconds

    @asynccontextmanager
    async def running(self, host: str) -> AsyncIterator[None]:
        """Count the time spent inside, and raise NetError when none is left."""
        if self.remaining <= 0:
            raise self._missed(host)
        started = time.monotonic()
        try:
            async with asyncio.timeout(self.remaining):
                yield
        except TimeoutError:
            self.remaining = 0
            raise self._missed(host) from None
        finally:
            self.remaining -= time.monotonic() - started

    @contextmanager
    def at_most(self, share: float) -> Iterator[None]:
        """Let the work inside use only this share of the whole time."""
        kept = max(0.0, self.remaining - share * self.seconds)
        self.remaining -= kept
        try:
            yield
        finally:
            self.remaining = max(0.0, self.remaining) + kept

    def _missed(self, host: str) -> NetError:
        return NetError("timeout", f"timed out: {host} did not finish within {self.seconds:g} s")


class Session:
    """One reader's requests, which share a deadline, cookies and an address guard.

    `written` are the URLs that the user gave. Only their origins get `private_headers`.
    """

    def __init__(
        self,
        client: Client,
        written: Sequence[str],
        seconds: float,
        now: datetime,
        private_headers: Mapping[str, str] | None = None,
    ) -> None:
        self.deadline = Deadline(seconds)
        self.requests = 0
        urls = [web_url(text) for text in written]
        self._client = client
        self.now = now
        self._guard = AddressGuard(urls, client.addresses_of)
        self._private_headers = private_headers or {}
        self._logins = {origin_of(url): _basic_login(url) for url in urls if url.userinfo}
        self._hosts: dict[str, Host] = {}
        self._refusals: dict[Origin, NetError] = {}
        self._cookies: httpx.Cookies | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        # Thousands of hosts with idle connections would use up the file descriptors.
        for host in self._hosts.values():
            host.users -= 1
            if not host.users:
                await host.close()

    async def fetch(self, request: Request) -> Response:
        """Follow redirects and return the last response, whatever its status.

        Raises NetError if there is none.
        """
        url = lasting = _without_login(web_url(request.url))
        permanent = True
        limit = self._client.limits.max_redirects
        for _ in range(limit + 1):
            pace = await request.permit(url) if request.permit else 0.0
            response = await self._with_retries(request, url, max(pace, request.pace))
            if response.status not in _REDIRECTS or "location" not in response.headers:
                return response if lasting is url else replace(response, lasting_url=str(lasting))
            url = _without_login(web_url(response.headers["location"], base=url))
            for name in request.key_params:
                url = url.copy_remove_param(name)
            permanent = permanent and response.status in _PERMANENT
            lasting = url if permanent else lasting
            request = replace(request, key_headers={}, key_params={})
            repeatable = response.status >= 307 and origin_of(url) in self._guard.origins
            if request.method not in ("GET", "HEAD") and not repeatable:
                return response  # A body is for the server that it was addressed to.
        raise NetError("redirects", f"{lasting.host} redirected more than {limit} times")

    async def _with_retries(self, request: Request, url: httpx.URL, pace: float) -> Response:
        limits = self._client.limits
        for attempt in range(limits.max_retries if request.retry else 0):
            backoff = _FIRST_BACKOFF_SEC * 2 ** min(attempt, 5)
            wait = None
            try:
                response = await self._send(request, url, pace)
            except NetError as error:
                if error.failure.kind != "reset" or backoff >= self.deadline.remaining:
                    raise
            else:
                wait = response.wait
                worth_it = response.rate_limited or response.status in _WORTH_RETRYING
                if wait:
                    affordable = wait <= limits.max_retry_after_sec
                else:
                    affordable = backoff < self.deadline.remaining
                if not (worth_it and affordable) or response.is_bot_wall:
                    return response
            if not wait:  # Otherwise the host's next slot opens when the wait is over.
                self.deadline.remaining -= backoff
                await self._client.sleep(backoff)
        return await self._send(request, url, pace)

    async def _send(self, request: Request, url: httpx.URL, pace: float) -> Response:
        """Check the address, wait for the host's turn, and send the request once."""
        origin, host = origin_of(url), self._host(url)
        if refusal := self._refusals.get(origin):
            raise refusal
        async with self.deadline.running(url.host):
            await self._guard.check(url)
        async with host.slot(pace):
            if refusal := host.standing_refusal(origin):
                raise refusal
            try:
                async with self.deadline.running(url.host):
                    response = await self._exchange(request, url)
            except NetError as error:
                if error.unreachable:
                    self._refusals[origin] = error
                    host.record(origin, error)
                raise
            if response.wait and response.wait <= self._client.limits.max_retry_after_sec:
                host.pause(response.wait)
            elif response.wait and response.rate_limited:
                refusal = self._refusals[origin] = response.error(self.now)
            host.record(origin, refusal)
        return response

    async def _exchange(self, request: Request, url: httpx.URL) -> Response:
        transport = self._client.transport_for(url)
        outgoing = self._build(request, url)
        self.requests += 1
        try:
            answer = await transport.handle_async_request(outgoing)
            try:
                status = answer.status_code
                empty = request.method == "HEAD" or status in (204, 304)
                limit = self._client.limits.max_bytes
                body = b"" if empty else await read_body(answer, limit, url.host)
            finally:
                await answer.aclose()
        except LIBRARY_ERRORS as error:
            via = " (through the proxy)" if self._client.proxy_for(url) else ""
            raise translate(error, url.host + via) from None
        if status in _REDIRECTS and "set-cookie" in answer.headers:
            # Some sites redirect until they get their cookie back.
            answer.request = outgoing
            self._cookies = self._cookies or httpx.Cookies()
            self._cookies.extract_cookies(answer)
        wait = requested_wait(answer.headers, self._client.wall_clock())
        return Response(status, answer.headers, body, str(url), str(url), wait, request.throttles)

    def _build(self, request: Request, url: httpx.URL) -> httpx.Request:
        origin = origin_of(url)
        layers = [
            {"user-agent": self._client.user_agent, "accept-encoding": ACCEPT_ENCODING},
            request.headers,
            {"authorization": self._logins[origin]} if origin in self._logins else {},
            self._private_headers if origin in self._guard.origins else {},
            request.key_headers,
        ]
        headers = {name.lower(): value for layer in layers for name, value in layer.items()}
        if not all(text.isascii() and text.isprintable() for text in (*headers, *headers.values())):
            raise NetError("misconfigured", f"a header for {url.host} is not plain ASCII text")
        target = url.copy_merge_params(dict(request.key_params)) if request.key_params else url
        return httpx.Request(
            request.method, target, headers=headers, content=request.content, cookies=self._cookies
        )

    def _host(self, url: httpx.URL) -> Host:
        name = host_of(url)
        if name not in self._hosts:
            self._hosts[name] = self._client.host(name)
            self._hosts[name].users += 1
        return self._hosts[name]


def _basic_login(url: httpx.URL) -> str:
    return "Basic " + base64.b64encode(f"{url.username}:{url.password}".encode()).decode()


def _without_login(url: httpx.URL) -> httpx.URL:
    return url.copy_with(userinfo=b"") if url.userinfo else url


def request(
    method: str,
    url: str,
    *,
    json: object = None,
    headers: Mapping[str, str] | None = None,
    timeout: float,
    transport: httpx.AsyncBaseTransport | None = None,
    max_bytes: int = 20 * MEGABYTE,
    environ: Mapping[str, str] | None = None,
) -> Response:
    """Make one blocking request, with no retry, to a URL that the user configured.

    Returns the response, whatever its status, or raises NetError. `timeout` covers the whole call.
    `headers` and the body go to the origin of `url` only.
    """
    content = None if json is None else dumps(json).encode()
    described = {} if content is None else {"content-type": "application/json"}
    outgoing = Request(url, method.upper(), {"accept": "*/*", **described}, content)

    async def send(_: Relay) -> Response:
        client = Client(Limits(max_bytes=max_bytes), transport=transport, environ=environ)
        async with Session(client, [url], timeout, client.wall_clock(), headers) as session:
            return await session.fetch(outgoing)

    return run_blocking(send)
