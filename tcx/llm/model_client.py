"""Ask a language model for JSON, with a cache, a budget of calls and repair of broken replies."""

import hashlib
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal, Protocol

from tcx.llm.server import Dialect, Question, Server, ServerError, request_body

_THINKING = re.compile(r"\A.*</think(?:ing)?>|<think(?:ing)?>.*\Z", re.DOTALL)
_OPENING = re.compile(r'\{\s*["}]')
# A whole string, one that is cut off, or a mark that gives structure.
_PIECE = re.compile(r'"(?:[^"\\]|\\.)*+"|".*|[{}\[\],]', re.DOTALL)
_MOST_OPENINGS = 20

_FAILURES_IN_A_ROW = 3
# All the time that one client will spend on a server's requests to slow down.
_MOST_WAIT_SEC = 60.0
_REFUSALS = (400, 422, 500, 501)

Outcome = Literal["answered", "cached", "not_json", "server_error", "skipped"]


class ReplyCache(Protocol):
    """Keeps replies, so that the same question is paid for once."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...


class MemoryCache:
    """A cache that lasts as long as the process."""

    def __init__(self) -> None:
        self._replies: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._replies.get(key)

    def put(self, key: str, value: str) -> None:
        self._replies[key] = value


@dataclass(frozen=True, slots=True)
class Answer:
    outcome: Outcome
    # Unchecked: a server may ignore the schema, and a model may lie.
    value: dict[str, Any] | None = None


class ModelClient:
    """Asks one server, until the budget is spent or the server keeps failing.

    `stopped` then gives the failure, and only the cache answers.
    """

    def __init__(
        self,
        server: Server,
        model: str | None,
        cache: ReplyCache,
        max_calls: int,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.model = model
        self.calls = 0
        self.stopped: str | None = None
        self.last_error: str | None = None
        self._server = server
        self._cache = cache
        self._max_calls = max_calls
        self._sleep = sleep
        self._dialect = Dialect()
        self._server_checked = False
        self._failures = 0
        self._wait_left = _MOST_WAIT_SEC

    def ask(self, question: Question) -> Answer:
        """Return the cached or new answer. A server's fault is an outcome, never an exception."""
        if self.model is None:
            self._check_server()
        if self.model is None:
            return Answer("skipped")
        key = _cache_key([self._server.origin, request_body(question, self.model, Dialect())])
        if (value := recover_object(self._cache.get(key) or "")) is not None:
            return Answer("cached", value)
        if self.calls < self._max_calls:
            self._check_server()
        if self.stopped or self.calls >= self._max_calls:
            return Answer("skipped")
        try:
            # JSON can carry half a surrogate pair, which no file or database can.
            reply = self._complete(question, self.model).encode(errors="replace").decode()
        except ServerError as error:
            self._failures += 1
            self.last_error = str(error)
            if error.lasting or self._failures >= _FAILURES_IN_A_ROW:
                self.stopped = self.last_error
            return Answer("server_error")
        self._failures = 0
        if (value := recover_object(reply)) is None:
            return Answer("not_json")
        self._cache.put(key, reply)
        return Answer("answered", value)

    def resume(self) -> None:
        """Try the server again, for work in which a failure should cost one question only."""
        self.stopped, self._failures = None, 0
        self._server_checked = self.model is not None

    def _check_server(self) -> None:
        """List the server's models once, to find a dead server early and to choose a model."""
        if self._server_checked:
            return
        self._server_checked = True
        try:
            listed = self._server.first_model()
        except ServerError as error:
            if error.lasting or self.model is None:
                self.stopped = self.last_error = str(error)
        else:
            self.model = self.model or listed

    def _complete(self, question: Question, model: str) -> str:
        """Return the reply, retrying after a refused option or a rate limit. Each try is a call."""
        while True:
            self.calls += 1
            response = self._server.complete(request_body(question, model, self._dialect))
            if response.ok or self.calls >= self._max_calls:
                return self._server.reply_text(response)
            error_text = response.body[:2000].decode(errors="replace").lower()
            wait = max(response.wait or 0, 1)
            if response.status in _REFUSALS and (
                plainer := self._dialect.after_refusal(error_text)
            ):
                self._dialect = plainer
            elif response.rate_limited and response.wait is not None and wait <= self._wait_left:
                self._wait_left -= wait
                self._sleep(wait)
            else:
                return self._server.reply_text(response)


def _cache_key(request: object) -> str:
    """Hash everything that decides a reply."""
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()


def recover_object(reply: str) -> dict[str, Any] | None:
    """Return the first JSON object in a reply, which may be wrapped in prose or cut off.

    Of one that is cut off, the finished values are kept. An unfinished string or number is dropped
    and never completed, since half of "12 percent" or "not approved" says something else.
    """
    if not reply.lstrip().startswith("{"):
        reply = _THINKING.sub("", reply)
    end = 0
    for opening in islice(_OPENING.finditer(reply), _MOST_OPENINGS):
        if opening.start() < end:
            continue
        text, end = _closed_object(reply, opening.start())
        try:
            found: dict[str, Any] = json.loads(text, strict=False, parse_constant=lambda _: None)
        except (ValueError, RecursionError):
            continue
        return found
    return None


def _closed_object(reply: str, start: int) -> tuple[str, int]:
    """Return the object at `start`, closed and without trailing commas, and where it ends."""
    parts: list[str] = []
    closers = ""
    finished = (0, "")
    position = start
    for piece in _PIECE.finditer(reply, start):
        if between := reply[position : piece.start()].strip():
            parts.append(between)
        mark, position = piece[0], piece.end()
        if mark in ("{", "["):
            closers = ("}" if mark == "{" else "]") + closers
        elif mark in ("}", "]"):
            if parts[-1] == ",":
                parts.pop()
            closers = closers[1:]
            finished = (len(parts) + 1, closers)
        elif mark == ",":
            finished = (len(parts), closers)
        parts.append(mark)
        if not closers:
            return "".join(parts), position
    length, closers = finished
    return "".join(parts[:length]) + closers, len(reply)
