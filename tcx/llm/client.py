"""Ask a server, a command or an agent, with a cache and a budget, and check what comes back."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol

import httpx

from tcx.llm.command import Command
from tcx.llm.question import Fault, Kept, NoReplyError, Question, RejectedError
from tcx.llm.repair import recover_object
from tcx.llm.server import Server
from tcx.model.settings import LlmSettings

_FAILURES_IN_A_ROW = 3
_NOT_JSON = Fault("not_json", "The reply holds no JSON object.")

# "open": an agent has yet to answer. "skipped": it passed, or the budget is spent.
Outcome = Literal["answered", "cached", "failed", "open", "skipped"]


@dataclass(frozen=True, slots=True)
class Answer(Generic[Kept]):
    outcome: Outcome
    # What the question's check made of the reply, or of its sound parts.
    kept: Kept | None = None
    faults: tuple[Fault, ...] = ()
    # The name of the model or agent.
    by: str | None = None


class ReplyCache(Protocol):
    """Keeps replies, so that the same question is paid for once."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...


class Agent(Protocol):
    """Someone who answers between one run of a command and the next."""

    def ask(self, question: Question[Kept]) -> Answer[Kept]:
        """Return the answer that was submitted, or else store the question as an open task."""

    def stop_if_waiting(self) -> None:
        """Raise TasksOpenError if a question of this run is open."""


class ModelClient:
    """Asks through one door, until the budget is spent or the door keeps failing.

    `stopped` then gives the failure, and only the cache answers.
    """

    def __init__(
        self, door: Server | Command | Agent, cache: ReplyCache | None, max_calls: int
    ) -> None:
        self.door = door
        self.stopped: str | None = None
        self.last_error: str | None = None
        self._cache = cache
        self._max_calls = max_calls
        self._is_prepared = False
        self._failures = 0
        self._tasks = 0
        self._agents: dict[str, None] = {}

    @property
    def door_name(self) -> Literal["server", "command", "agent"]:
        if isinstance(self.door, Server):
            return "server"
        return "command" if isinstance(self.door, Command) else "agent"

    @property
    def author(self) -> Literal["model", "agent"]:
        return "agent" if self.door_name == "agent" else "model"

    @property
    def model(self) -> str | None:
        """The name of whoever answers."""
        if isinstance(self.door, Server | Command):
            return self.door.model
        return ", ".join(self._agents) or "agent"

    @property
    def calls(self) -> int:
        return self.door.calls if isinstance(self.door, Server | Command) else self._tasks

    @property
    def warnings(self) -> list[str]:
        return [self.door.warning] if isinstance(self.door, Server) and self.door.warning else []

    def ask(self, question: Question[Kept]) -> Answer[Kept]:
        """Return the checked answer. A door's failure is an outcome, never an exception."""
        if isinstance(self.door, Server | Command):
            return self._ask_model(self.door, question)
        if self._tasks >= self._max_calls:
            return Answer("skipped")
        self._tasks += 1
        answer = self.door.ask(question)
        if answer.by:
            self._agents[answer.by] = None
        return answer

    def stop_if_waiting(self) -> None:
        """Raise TasksOpenError if an agent has questions to answer. Call before using answers."""
        if not isinstance(self.door, Server | Command):
            self.door.stop_if_waiting()

    def resume(self) -> None:
        """Try the door again, for work in which a failure should cost one question only."""
        self.stopped, self._failures = None, 0
        self._is_prepared = self.model is not None

    def _ask_model(self, door: Server | Command, question: Question[Kept]) -> Answer[Kept]:
        if door.model is None:
            self._prepare(door)
        key = _cache_key(door.request_for(question))
        if self._cache and (reply := self._cache.get(key)):
            return _checked("cached", reply, question, door.model)
        if door.calls < self._max_calls:
            self._prepare(door)
        if self.stopped or door.calls >= self._max_calls:
            return Answer("skipped")
        try:
            # JSON can carry half a surrogate pair, which no file or database can.
            reply = door.reply(question, self._max_calls).encode(errors="replace").decode()
        except NoReplyError as error:
            self._failures += 1
            self.last_error = str(error)
            if error.lasting or self._failures >= _FAILURES_IN_A_ROW:
                self.stopped = self.last_error
            return Answer("failed")
        self._failures = 0
        answer = _checked("answered", reply, question, door.model)
        # A reply of which nothing was kept is asked for again by the next run.
        if self._cache and answer.kept is not None:
            self._cache.put(key, reply)
        return answer

    def _prepare(self, door: Server | Command) -> None:
        if self._is_prepared:
            return
        self._is_prepared = True
        try:
            door.prepare()
        except NoReplyError as error:
            if error.lasting or door.model is None:
                self.stopped = self.last_error = str(error)


def configured_door(
    settings: LlmSettings,
    environ: Mapping[str, str] | None = None,
    transport: httpx.AsyncBaseTransport | None = None,
    sleep: Callable[[float], None] = time.sleep,
) -> Server | Command | None:
    """Return the command or the server that the settings name, if any."""
    if settings.command:
        return Command(settings.command, settings.model, settings.timeout_sec, environ)
    if not settings.base_url:
        return None
    variables = os.environ if environ is None else environ
    key = variables.get(settings.api_key_env, "").strip() if settings.api_key_env else None
    return Server(
        settings.base_url, settings.model, settings.timeout_sec, key, transport, environ, sleep
    )


def _checked(
    outcome: Outcome, reply: str, question: Question[Kept], by: str | None
) -> Answer[Kept]:
    if (value := recover_object(reply)) is None:
        return Answer(outcome, None, (_NOT_JSON,), by)
    try:
        return Answer(outcome, question.check(value, question.facts), by=by)
    except RejectedError as error:
        return Answer(outcome, error.kept, error.faults, by)


def _cache_key(request: Any) -> str:
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
