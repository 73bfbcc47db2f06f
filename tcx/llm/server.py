"""Ask an OpenAI-compatible server, learning from its replies what it accepts and needs."""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import httpx

from tcx.llm.question import NoReplyError, Question
from tcx.llm.repair import without_thinking
from tcx.net.addresses import is_this_machine
from tcx.net.client import request
from tcx.net.failures import NetError
from tcx.net.response import Response

# A server lists its models at once, so this finds a hung one without waiting for a whole reply.
_MODEL_LIST_SEC = 10.0
_MOST_BYTES = 4_000_000
_FIXES = {
    401: "check the key that llm.api_key_env names",
    402: "check the account's credit",
    403: "check the key that llm.api_key_env names",
    404: "check llm.model, and llm.base_url, which usually ends in /v1",
    429: "lower llm.max_calls, or raise the account's limit",
}
_REFUSALS = (400, 422, 500, 501)
# All the time that one run will spend on a server's requests to slow down.
_MOST_WAIT_SEC = 60.0

_FORMATS = ("json_schema", "json_object", None)
# Tokens for thought, which count against the limit of the reply.
_FIRST_ROOM, _MOST_ROOM = 4000, 16_000
# A prompt that is counted at exactly one of these sizes was cut to fit.
_USUAL_CONTEXTS = (2048, 4096, 8192)
# No text has as many characters to a token.
_MOST_CHARACTERS_PER_TOKEN = 8


@dataclass(frozen=True, slots=True)
class Dialect:
    """The parts of the protocol that a server has not refused, and the room that it needs."""

    response_format: str | None = _FORMATS[0]
    takes_max_tokens: bool = True
    takes_temperature: bool = True
    takes_effort: bool = True
    room: int = 0
    most_room: int = _MOST_ROOM

    def after_refusal(self, error_text: str) -> "Dialect | None":
        """Return the dialect without the option that the error names, if it names one."""
        if self.takes_max_tokens and "max_completion_tokens" in error_text:
            return replace(self, takes_max_tokens=False, room=self.room or _FIRST_ROOM)
        if self.takes_temperature and "temperature" in error_text:
            return replace(self, takes_temperature=False)
        about_format = any(word in error_text for word in ("response_format", "schema", "grammar"))
        if self.response_format and about_format:
            return replace(self, response_format=_FORMATS[_FORMATS.index(self.response_format) + 1])
        if self.room > _FIRST_ROOM // 4 and "tokens" in error_text:
            return replace(self, room=self.room // 2, most_room=self.room // 2)
        # Servers word this refusal in too many ways to look for one.
        return replace(self, takes_effort=False) if self.room and self.takes_effort else None

    def body(self, question: Question[Any], model: str | None) -> dict[str, Any]:
        system, user = question.prompt()
        limit = "max_tokens" if self.takes_max_tokens else "max_completion_tokens"
        body: dict[str, Any] = {
            "model": model,
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}],
            limit: question.max_tokens + self.room,
        }
        # Only of a model that thinks anyway: with some servers, asking would start it.
        if self.room and self.takes_effort:
            body["reasoning_effort"] = "low"
        if self.takes_temperature:
            body["temperature"] = question.temperature
        if self.response_format:
            body["response_format"] = {"type": self.response_format}
        if self.response_format == "json_schema":
            named = {"name": "reply", "strict": True, "schema": question.schema}
            body["response_format"]["json_schema"] = named
        return body


@dataclass(slots=True)
class Server:
    """One server and its model. Its methods raise NoReplyError, naming the fix."""

    base_url: str = field(repr=False)
    model: str | None
    timeout_sec: float
    api_key: str | None = field(default=None, repr=False)
    transport: httpx.AsyncBaseTransport | None = None
    environ: Mapping[str, str] | None = field(default=None, repr=False)
    sleep: Callable[[float], None] = time.sleep
    calls: int = 0
    # About replies that came, but may be worth less than they seem.
    warning: str | None = None
    dialect: Dialect = field(default_factory=Dialect)
    _wait_left: float = _MOST_WAIT_SEC

    @property
    def origin(self) -> str | None:
        """The address without login, path or query, fit to be written out."""
        try:
            parts = urlsplit(self.base_url)
            port = f":{parts.port}" if parts.port else ""
        except ValueError:
            return None
        if not parts.hostname or parts.scheme not in ("http", "https"):
            return None
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
        return f"{parts.scheme}://{host}{port}"

    @property
    def is_this_machine(self) -> bool:
        return is_this_machine(urlsplit(self.origin or "").hostname or "")

    def request_for(self, question: Question[Any]) -> object:
        """Return everything that decides the reply."""
        return [self.origin, Dialect().body(question, self.model)]

    def prepare(self) -> None:
        """List the models, to find a dead server early, and take the first if none is named."""
        response = self._send("models", None, min(self.timeout_sec, _MODEL_LIST_SEC))
        match _json_body(response):
            case {"data": [{"id": str(name)}, *_]} if name and name.isprintable():
                self.model = self.model or name
        if self.model is None:
            # A gateway may only complete, and a valid key may lack the right to list.
            fix = _FIXES[401] if response.status in (401, 403) else "check llm.base_url"
            status = "" if response.ok else f" (HTTP {response.status})"
            problem = f"{self.origin} names no model{status}; set llm.model, or {fix}"
            raise NoReplyError(problem, lasting=True)

    def reply(self, question: Question[Any], max_calls: int) -> str:
        """Return the reply, asking again with more room if it is cut off. Each try is a call."""
        was_doubled = False
        while True:
            text, is_cut = self._read(self._complete(question, max_calls), question)
            if not is_cut:
                return text
            dialect, answer = self.dialect, without_thinking(text).strip()
            # With fewer characters than tokens, the tokens went on something that is not shown.
            was_thought = len(answer) < question.max_tokens
            if self.calls < max_calls and was_thought and dialect.room < dialect.most_room:
                room = min(max(4 * dialect.room, _FIRST_ROOM), dialect.most_room)
                self.dialect = replace(dialect, room=room)
            elif self.calls < max_calls and not was_thought and not was_doubled:
                question, was_doubled = replace(question, max_tokens=2 * question.max_tokens), True
            elif answer:
                return text
            else:
                spent = f"{self.model} spent all {question.max_tokens + dialect.room:,} tokens"
                fix = "set llm.model to one that thinks less, or turn thinking off at the server"
                raise NoReplyError(f"{spent} on thought; {fix}", lasting=False)

    def _complete(self, question: Question[Any], max_calls: int) -> Response:
        """Send the question, and again after a refused option or a short wait."""
        while True:
            self.calls += 1
            body = self.dialect.body(question, self.model)
            response = self._send("chat/completions", body, self.timeout_sec)
            if response.ok or self.calls >= max_calls:
                return response
            error_text = response.body[:2000].decode(errors="replace").lower()
            wait = max(response.wait or 0, 1)
            if response.status in _REFUSALS and (plainer := self.dialect.after_refusal(error_text)):
                self.dialect = plainer
            elif response.rate_limited and response.wait is not None and wait <= self._wait_left:
                self._wait_left -= wait
                self.sleep(wait)
            else:
                return response

    def _read(self, response: Response, question: Question[Any]) -> tuple[str, bool]:
        """Return the text of a chat completion, and whether the limit of tokens ended it."""
        if not response.ok:
            fix = _FIXES.get(response.status)
            problem = f"{self.origin} answered HTTP {response.status}"
            raise NoReplyError(f"{problem}; {fix}" if fix else problem, lasting=bool(fix))
        completion = _json_body(response)
        match completion:
            case {"usage": {"prompt_tokens": int(read)}} if _was_cut(question, read):
                self.warning = (
                    f"{self.origin} read only {read:,} tokens of a longer prompt. Raise its "
                    "context: for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384."
                )
        match completion:
            case {"choices": [{"message": dict(message)} as choice, *_]}:
                content = message.get("content")
                if isinstance(content, list):
                    content = "".join(
                        str(p.get("text", "")) for p in content if isinstance(p, dict)
                    )
                text = content if isinstance(content, str) else ""
                return text, choice.get("finish_reason") == "length"
        problem = f"{self.origin} sent no chat completion; check llm.base_url"
        raise NoReplyError(problem, lasting=False)

    def _send(self, path: str, body: object, timeout: float) -> Response:
        if self.origin is None:
            fix = "write it like http://localhost:8080/v1"
            raise NoReplyError(f"llm.base_url is not an http(s) address; {fix}", lasting=True)
        parts = urlsplit(self.base_url)
        base = parts.path.rstrip("/").removesuffix("/chat/completions")
        try:
            return request(
                "GET" if body is None else "POST",
                urlunsplit(parts._replace(path=f"{base}/{path}")),
                json=body,
                headers={"authorization": f"Bearer {self.api_key}"} if self.api_key else None,
                timeout=timeout,
                transport=self.transport,
                max_bytes=_MOST_BYTES,
                environ=self.environ,
            )
        except NetError as error:
            if error.failure.kind == "timeout":
                fix = "check the server" + (", or raise llm.timeout_sec" if body else "")
                problem = f"{self.origin} did not answer in {timeout:g} s; {fix}"
                raise NoReplyError(problem, lasting=True) from None
            lasting = error.unreachable or error.failure.kind == "misconfigured"
            raise NoReplyError(f"{error}; check the server", lasting=lasting) from None


def _was_cut(question: Question[Any], tokens_read: int) -> bool:
    """Tell whether the server dropped a part of the prompt, as Ollama does without a word."""
    characters = sum(map(len, question.prompt()))
    is_full = any(size - 1 <= tokens_read <= size for size in _USUAL_CONTEXTS)
    is_short = _USUAL_CONTEXTS[0] / 2 <= tokens_read < characters / _MOST_CHARACTERS_PER_TOKEN
    return is_full or is_short


def _json_body(response: Response) -> object:
    try:
        return json.loads(response.body)
    except (ValueError, RecursionError):
        return None
