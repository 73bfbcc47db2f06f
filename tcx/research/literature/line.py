"""The line to one service: its pace, its cache, and when to give up on it."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal
from urllib.parse import urlencode

from tcx.collect.apis import arxiv
from tcx.model.settings import ServiceSettings
from tcx.net.client import Request
from tcx.net.failures import NetError
from tcx.net.response import Response
from tcx.research.literature.cache import ReplyCache
from tcx.research.literature.finder import SourceReport
from tcx.research.literature.paper import Paper
from tcx.research.literature.requests import send_all
from tcx.research.surroundings import Surroundings

Parameters = Mapping[str, str | int | None]

_FAILURES_IN_A_ROW = 3
_BACKOFF_SEC = (2.0, 6.0)


class RefusedQueryError(Exception):
    """HTTP 400, for a caller that has a plainer query to try."""


class Line:
    def __init__(self, name: str, outside: Surroundings, cache: ReplyCache) -> None:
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
