"""Find the notification URLs, and send messages and the heartbeat to them."""

import inspect
import logging
import re
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from tcx.daemon.notify.message import Message
from tcx.model.private_urls import VARIABLE
from tcx.model.settings import NotifySettings, NotifyTarget

URLS_VARIABLE = "TCX_NOTIFY_URLS"
HEARTBEAT_VARIABLE = "TCX_HEARTBEAT_URL"

# A comma may also be part of a URL, as in a list of recipients.
_BETWEEN_URLS = re.compile(r"[\s,]+(?=[a-z][a-z0-9+]*://)", re.IGNORECASE)
INSTALL_LINE = 'pip install ".[notify]"'
HEARTBEAT = "heartbeat"
# How long a daemon that has been told to stop still waits for its last messages.
_STOPPING_SEC = 3.0
_POLL_SEC = 0.05
# Apprise loads its plugins on first use, which is not safe from two threads at once.
_LOADING = threading.Lock()


@dataclass(frozen=True, slots=True)
class Target:
    """Where a notification goes. The URL is a secret, so logs and errors use the label."""

    label: str
    url: str = field(default="", repr=False)
    # Why there is no URL.
    error: str | None = None
    # What its digest is limited to, and whether it gets the alerts too.
    domains: tuple[str, ...] = ()
    follow: tuple[str, ...] = ()
    alerts: bool = True


class UndeliveredError(Exception):
    """A delivery failed. The text is always our own, because a library's may quote the URL."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """The result of sending one message, or the heartbeat, to one target."""

    name: str
    label: str
    error: str | None = None
    message: Message | None = None

    def __str__(self) -> str:
        if self.error:
            return f"The {self.name} did not reach {self.label}: {self.error}."
        return f"Sent the {self.name} to {self.label}."


@dataclass(slots=True)
class _Task:
    name: str
    target: Target
    message: Message | None
    send: Callable[[], None]
    # Starts as the timeout message, and is replaced when the task ends.
    error: str | None


def message_targets(settings: NotifySettings, environ: Mapping[str, str]) -> list[Target]:
    """Return the targets in notify.urls, or else in TCX_NOTIFY_URLS."""
    written = settings.urls
    if written is None:
        written = [f"${{{URLS_VARIABLE}}}"] if environ.get(URLS_VARIABLE, "").strip() else []
    targets = []
    for number, given in enumerate(written):
        own = NotifyTarget(url=given) if isinstance(given, str) else given
        whole = _expand(own.url, f"notify.urls[{number}]", environ)
        whole = replace(whole, domains=(*own.domains,), follow=(*own.follow,), alerts=own.alerts)
        urls = _BETWEEN_URLS.split(whole.url)
        if len(urls) == 1:
            targets.append(whole)
        else:
            targets += [
                replace(whole, label=f"{whole.label}[{n}]", url=u) for n, u in enumerate(urls)
            ]
    return targets


def heartbeat_target(settings: NotifySettings, environ: Mapping[str, str]) -> Target | None:
    """Return the target in notify.heartbeat_url, or else in TCX_HEARTBEAT_URL."""
    written = settings.heartbeat_url
    if written is None and environ.get(HEARTBEAT_VARIABLE, "").strip():
        written = f"${{{HEARTBEAT_VARIABLE}}}"
    return _expand(written, "notify.heartbeat_url", environ) if written else None


def _expand(text: str, place: str, environ: Mapping[str, str]) -> Target:
    alone = VARIABLE.fullmatch(text)
    label = f"${alone[1]}" if alone else place
    for name in VARIABLE.findall(text):
        if not environ.get(name, "").strip():
            return Target(label, error=f"{name} is not set; set it where tcx is started")
    return Target(label, VARIABLE.sub(lambda found: environ[found[1]].strip(), text).strip())


def deliver(
    messages: Mapping[Target, Sequence[Message]],
    heartbeat: Target | None,
    settings: NotifySettings,
    environ: Mapping[str, str] | None = None,
    stopping: Callable[[], bool] = lambda: False,
) -> list[Delivery]:
    """Send to all targets in parallel, under one deadline. Failures are returned, not raised."""
    late = f"no answer in time (notify.timeout_sec is {settings.timeout_sec:g})"
    queues = [
        [_Task(m.name, target, m, partial(_post, target, m, settings.max_chars), late) for m in own]
        for target, own in messages.items()
    ]
    if heartbeat:
        ping = partial(_ping, heartbeat, settings.timeout_sec, environ)
        queues.append([_Task(HEARTBEAT, heartbeat, None, ping, late)])
    # Daemon threads, so that one which hangs cannot hold up the exit either.
    threads = [threading.Thread(target=_run_tasks, args=(queue,), daemon=True) for queue in queues]
    for thread in threads:
        thread.start()
    deadline = time.monotonic() + settings.timeout_sec
    for thread in threads:
        while thread.is_alive() and time.monotonic() < deadline:
            thread.join(_POLL_SEC)
            if stopping():
                deadline = min(deadline, time.monotonic() + _STOPPING_SEC)
    return [Delivery(t.name, t.target.label, t.error, t.message) for queue in queues for t in queue]


def _run_tasks(queue: Sequence[_Task]) -> None:
    for task in queue:
        try:
            task.send()
            task.error = None
        except UndeliveredError as error:
            task.error = str(error)
        except Exception as error:
            task.error = f"an unexpected {type(error).__name__}"


def open_service(target: Target) -> Any:
    """Return an Apprise object for this one target, without making a request."""
    if target.error:
        raise UndeliveredError(target.error)
    with _LOADING:
        try:
            import apprise
        except ImportError:
            problem = f"apprise is not installed; run `{INSTALL_LINE}` in your clone of tcx"
            raise UndeliveredError(problem) from None
        logging.getLogger("apprise").disabled = True
        # In this thread only: Python waits at exit for the pools that Apprise would use to
        # send in parallel or, in its newer versions, to keep a deadline of its own.
        inline: dict[str, Any] = {"async_mode": False}
        if "service_timeout" in inspect.signature(apprise.AppriseAsset).parameters:
            inline["service_timeout"] = 0
        asset = apprise.AppriseAsset(app_id="tcx", app_desc="tcx", interpret_emojis=False, **inline)
        service = apprise.Apprise(asset=asset)
        if not service.add(target.url):
            example = "such as slack://..., mailtos://... or json://HOST/PATH for a webhook"
            raise UndeliveredError(f"it is not a URL that Apprise knows, {example}")
    return service


def _post(target: Target, message: Message, max_chars: int) -> None:
    service = open_service(target)
    body = message.body(min(max_chars, service[0].body_maxlen))
    if not service.notify(body, message.title, notify_type=message.tone, body_format="text"):
        raise UndeliveredError("the service refused it, or could not be reached; check the URL")


def check_heartbeat(target: Target) -> None:
    """Raise UndeliveredError unless the target has an http(s) URL."""
    if target.error or not target.url.lower().startswith(("http://", "https://")):
        raise UndeliveredError(target.error or "it is not an http(s) URL")


def _ping(target: Target, timeout: float, environ: Mapping[str, str] | None) -> None:
    from tcx.net.client import request
    from tcx.net.failures import NetError

    check_heartbeat(target)
    try:
        response = request("GET", target.url, timeout=timeout, environ=environ)
    except NetError as error:
        raise UndeliveredError(f"the request failed ({error.failure.kind})") from None
    if not response.ok:
        raise UndeliveredError(f"the server answered HTTP {response.status}")
