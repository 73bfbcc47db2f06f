"""The connection to one service: its pace, its cache, and when to give up on it."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal
from urllib.parse import urlencode

from tcx.collect.apis import arxiv
from tcx.collect.robots import Robots, SharedRobots
from tcx.model.settings import ServiceSettings
from tcx.net.blocking import Relay, run_blocking
from tcx.net.client import Client, Limits, Request, Session
from tcx.net.failures import NetError
from tcx.net.response import MEGABYTE, Response
from tcx.research.literature.paper import Paper
from tcx.research.literature.source_reports import SourceReport
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

Parameters = Mapping[str, str | int | None]

_FAILURES_IN_A_ROW = 3
_BACKOFF_SEC = (2.0, 6.0)

_MOST_BYTES = 100 * MEGABYTE
_AT_ONCE = 4


class ServiceCache:
    def __init__(self, workspace: Workspace, hours: float, now: Callable[[], datetime]) -> None:
        self._files = Workspace(workspace.cache / "replies")
        self._lifetime = timedelta(hours=hours)
        self._now = now

    def get(self, key: str) -> str | None:
        try:
            saved = json.loads(self._files.path(_name(key)).read_bytes())
            age = self._now() - datetime.fromisoformat(saved["at"])
            return str(saved["text"]) if timedelta() <= age < self._lifetime else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def put(self, key: str, text: str) -> None:
        self._files.write(_name(key), json.dumps({"at": self._now().isoformat(), "text": text}))


def _name(key: str) -> str:
    return f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.json"


class RefusedQueryError(Exception):
    """HTTP 400, for a caller that has a plainer query to try."""


class Connection:
    def __init__(self, name: str, outside: Surroundings, cache: ServiceCache) -> None:
        self.name, self.outside, self.cache = name, outside, cache
        self.settings: ServiceSettings = getattr(outside.config.research.services, name)
        self.key = outside.environ.get(self.settings.api_key_env or "", "").strip()
        self.papers = 0
        self._setting = f"research.services.{name}"
        self._requests = self._cached = self._answered = self._failures = 0
        self._problem: str | None = None
        self._stopped = False
        self._pause = self.settings.pause_sec
        self._free_at = 0.0

    def ask(
        self,
        path: str,
        parameters: Parameters,
        read: Callable[[str], list[Paper]],
        *,
        body: object = None,
        may_be_absent: bool = False,
        may_retry_plainer: bool = False,
    ) -> list[Paper] | None:
        """None when there is no answer. With `may_be_absent`, a 404 is an empty one.

        `read` raises ValueError for a reply of another shape, which is then not cached.
        """
        request = self._request(path, parameters, body)
        key = f"{request.url} {request.content!r}"
        if (saved := self.cache.get(key)) is not None:
            with suppress(ValueError):
                value = read(saved) if saved else []
                self._cached += 1
                return value
        if self._is_closed() or (response := self._send(request)) is None:
            return None
        if response.status == 400 and may_retry_plainer:
            raise RefusedQueryError
        is_absent = response.status == 404 and may_be_absent
        if not (response.ok or is_absent):
            self._refused(response)
            return None
        text = "" if is_absent else response.body.decode(errors="replace")
        try:
            value = [] if is_absent else read(text)
        except (ValueError, RecursionError):
            self._fail(f"its reply has an unknown shape; check {self._setting}.base_url")
            return None
        self._answered, self._failures = self._answered + 1, 0
        self.cache.put(key, text)
        return value

    def report(self) -> SourceReport:
        status: Literal["ok", "partial", "failed"] = "ok"
        if self._problem:
            status = "partial" if self._answered or self._cached else "failed"
        return SourceReport(
            name=self.name,
            status=status,
            requests=self._requests,
            cached=self._cached,
            papers=self.papers,
            problem=self._problem,
        )

    def _request(self, path: str, parameters: Parameters, body: object) -> Request:
        query = urlencode({name: value for name, value in parameters.items() if value is not None})
        url = f"{self.settings.base_url.rstrip('/')}/{path}" + (f"?{query}" if query else "")
        keyed = (
            {"api_key" if self.name == "openalex" else "x-api-key": self.key} if self.key else {}
        )
        return Request(
            url,
            "GET" if body is None else "POST",
            {} if body is None else {"content-type": "application/json"},
            None if body is None else json.dumps(body).encode(),
            key_headers={} if "api_key" in keyed else keyed,
            key_params=keyed if "api_key" in keyed else {},
            throttles=arxiv.THROTTLES if self.name == "arxiv" else (429,),
        )

    def _send(self, request: Request) -> Response | None:
        longest = self.outside.config.research.max_retry_after_sec
        for backoff in (*_BACKOFF_SEC, None):
            if (wait := self._free_at - time.monotonic()) > 0:
                self.outside.sleep(wait)
            self._requests += 1
            [answer] = send_all(self.outside, self.settings.base_url, [request])
            if isinstance(answer, NetError):
                self._free_at = time.monotonic() + self._pause
                fix = f"check the network, or {self._setting}.base_url"
                self._fail(f"{answer}; {fix}", lasting=not answer.passing)
                return None
            self._pause = max(self._pause, min(_stated_pause(answer.headers), longest))
            if answer.wait and answer.wait > longest:
                self._close_for(answer.wait)
                return answer if answer.ok else None
            again = backoff is not None and (answer.rate_limited or answer.status >= 500)
            delay = answer.wait or (min(backoff or 0, longest) if again else 0)
            self._free_at = time.monotonic() + max(self._pause, delay)
            if not again:
                return answer
        return None

    def _refused(self, response: Response) -> None:
        problem = f"it answered HTTP {response.status}"
        if response.rate_limited:
            self._fail(f"{problem}, too many requests; {self._ways_to_more()}", lasting=True)
        elif response.status in (401, 403):
            variable = self.settings.api_key_env
            fix = f"check the key in {variable}" if self.key else self._ways_to_more()
            self._fail(f"{problem}; {fix}", lasting=True)
        elif response.status >= 500:
            self._fail(f"{problem}; try again later")
        else:
            self._fail(f"{problem}; check {self._setting}.base_url")

    def _ways_to_more(self) -> str:
        variable = self.settings.api_key_env
        return "try again later" + (f", or set {variable}" if variable and not self.key else "")

    def _fail(self, problem: str, lasting: bool = False) -> None:
        self._failures += 1
        self._problem = problem
        self._stopped = lasting or self._failures >= _FAILURES_IN_A_ROW

    @property
    def _closure_key(self) -> str:
        # A key brings a quota of its own.
        return f"closed {self.settings.base_url} {bool(self.key)}"

    def _close_for(self, seconds: float) -> None:
        until = self.outside.now() + timedelta(seconds=seconds)
        self.cache.put(self._closure_key, until.isoformat())
        self._closed_until(until)

    def _closed_until(self, until: datetime) -> None:
        problem = f"it wants no requests before {until:%Y-%m-%d %H:%M} UTC"
        self._fail(f"{problem}; {self._ways_to_more()}", lasting=True)

    def _is_closed(self) -> bool:
        if not self._stopped and (saved := self.cache.get(self._closure_key)):
            with suppress(ValueError, TypeError):
                if (until := datetime.fromisoformat(saved)) > self.outside.now():
                    self._closed_until(until)
        return self._stopped


def _stated_pause(headers: Mapping[str, str]) -> float:
    """Crossref states its limit as so many requests in so many seconds."""
    try:
        interval = float(headers["x-rate-limit-interval"].removesuffix("s"))
        return max(interval / int(headers["x-rate-limit-limit"]), 0.0)
    except (KeyError, ValueError, ZeroDivisionError):
        return 0.0


def send_all(
    outside: Surroundings,
    home: str,
    requests: Sequence[Request],
    *,
    patience: float = 1,
    robots: SharedRobots | None = None,
) -> list[Response | NetError]:
    """`home` is the address from the settings. A public one cannot lead us to a private one."""
    seconds = patience * outside.config.research.timeout_sec

    async def send_one(client: Client, request: Request, slots: asyncio.Semaphore) -> Response:
        async with slots, Session(client, [home], seconds, outside.now()) as session:
            if robots is not None:
                request = replace(request, permit=Robots(session, robots).permit)
            return await session.fetch(request)

    async def send(_: Relay) -> list[Response | NetError]:
        client = Client(
            Limits(max_bytes=_MOST_BYTES, max_requests_per_host=1),
            contact=outside.config.collection.contact,
            environ=outside.environ,
            transport=outside.transport,
            wall_clock=outside.now,
        )
        slots = asyncio.Semaphore(_AT_ONCE)
        sending = (send_one(client, request, slots) for request in requests)
        answers: list[Response | NetError] = []
        for answer in await asyncio.gather(*sending, return_exceptions=True):
            if not isinstance(answer, Response | NetError):
                raise answer
            answers.append(answer)
        return answers

    if robots is not None:
        # A lock belongs to one event loop, and each call has its own.
        robots.locks.clear()
    return run_blocking(send)
