"""Ask a model for JSON, within a budget, and give up on a server that does not answer."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from tcx.llm.cache import ReplyCache, request_key
from tcx.llm.question import Dialect, Question, request_body
from tcx.llm.repair import recover_object
from tcx.llm.server import Server, ServerError

_FAILURES_IN_A_ROW = 3
# All the time that one client will spend on a server's requests to slow down.
_PATIENCE_SEC = 60.0
_REFUSALS = (400, 422, 500, 501)

Outcome = Literal["answered", "cached", "not_json", "server_error", "skipped"]


@dataclass(frozen=True, slots=True)
class Answer:
    outcome: Outcome
    # Unchecked: a server may ignore the schema, and a model may lie.
    value: dict[str, Any] | None = None


class ModelClient:
    """`ask` never raises for a server's fault. Once `stopped` says why, only the cache answers."""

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
        self._greeted = False
        self._failures = 0
        self._patience = _PATIENCE_SEC

    def ask(self, question: Question) -> Answer:
        if self.model is None:
            self._greet()
        if self.model is None:
            return Answer("skipped")
        key = request_key([self._server.origin, request_body(question, self.model, Dialect())])
        if (value := recover_object(self._cache.get(key) or "")) is not None:
            return Answer("cached", value)
        if self.calls < self._max_calls:
            self._greet()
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
        self._greeted = self.model is not None

    def _greet(self) -> None:
        if self._greeted:
            return
        self._greeted = True
        try:
            listed = self._server.first_model()
        except ServerError as error:
            if error.lasting or self.model is None:
                self.stopped = self.last_error = str(error)
        else:
            self.model = self.model or listed

    def _complete(self, question: Question, model: str) -> str:
        """Every try counts as a call."""
        while True:
            self.calls += 1
            response = self._server.complete(request_body(question, model, self._dialect))
            if response.ok or self.calls >= self._max_calls:
                return self._server.reply_text(response)
            complaint = response.body[:2000].decode(errors="replace").lower()
            wait = max(response.wait or 0, 1)
            if response.status in _REFUSALS and (plainer := self._dialect.after_refusal(complaint)):
                self._dialect = plainer
            elif response.rate_limited and response.wait is not None and wait <= self._patience:
                self._patience -= wait
                self._sleep(wait)
            else:
                return self._server.reply_text(response)
