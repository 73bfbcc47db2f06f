"""Where notifications go. A URL is a secret, so everything else speaks of its label."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tcx.model.config import VARIABLE, NotifySettings

URLS_VARIABLE = "TCX_NOTIFY_URLS"
HEARTBEAT_VARIABLE = "TCX_HEARTBEAT_URL"

# A comma may also be part of a URL, as in a list of recipients.
_BETWEEN_URLS = re.compile(r"[\s,]+(?=[a-z][a-z0-9+]*://)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Target:
    label: str
    url: str = field(default="", repr=False)
    # Why there is no URL.
    error: str | None = None


def message_targets(settings: NotifySettings, environ: Mapping[str, str]) -> list[Target]:
    written = settings.urls
    if written is None:
        written = [f"${{{URLS_VARIABLE}}}"] if environ.get(URLS_VARIABLE, "").strip() else []
    targets = []
    for number, text in enumerate(written):
        whole = _expand(text, f"notify.urls[{number}]", environ)
        urls = _BETWEEN_URLS.split(whole.url)
        if len(urls) == 1:
            targets.append(whole)
        else:
            targets += [Target(f"{whole.label}[{place}]", url) for place, url in enumerate(urls)]
    return targets


def heartbeat_target(settings: NotifySettings, environ: Mapping[str, str]) -> Target | None:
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
