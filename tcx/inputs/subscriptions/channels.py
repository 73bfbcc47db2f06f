"""Make a channel of a row. A bad detail costs that detail, and never the channel."""

import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from cssselect import GenericTranslator, SelectorError

from tcx.inputs.domains.names import one_line
from tcx.inputs.subscriptions.addresses import channel_address
from tcx.inputs.subscriptions.labels import (
    Labels,
    domain_named,
    domain_tag,
    language_named,
    language_tag,
)
from tcx.inputs.subscriptions.rows import Remark, Row
from tcx.model.catalog import Channel, without_credentials

_Value = TypeVar("_Value")

_AXES = ("temporal", "geographic", "format", "scale")
# What a "format" column often holds instead of a kind of source.
_FEED_FORMATS = re.compile(r"(?:rss|atom|rdf|json|xml|html|feed)\W*[\d.]*(?:feed)?", re.I)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_USUAL_SHARD = "news"
_MAX_NAME = 200


def channel_of(row: Row, labels: Labels) -> tuple[Channel | None, list[Remark]]:
    """The channel has no id yet, unless it comes from an export."""
    cleaned = ((key, one_line(_TERMINAL_COLOUR.sub("", text))) for key, text in row.values.items())
    values = {key: value for key, value in cleaned if value}
    remarks: list[Remark] = []

    def checked(key: str, read: Callable[[str], _Value | None], wanted: str) -> _Value | None:
        if key not in values:
            return None
        value = read(values[key])
        if value is None:
            shown = without_credentials(values[key])[:80]
            remarks.append(Remark(row.line, f"{key} {shown!r} is not {wanted}", lost=False))
        return value

    url, feed_url = (checked(k, channel_address, "an http(s) address") for k in ("url", "feed_url"))
    if row.exported:
        # SDX catalogs hold patterns too, which are kept though they cannot be fetched.
        url, remarks = values.get("url"), []
    if not (address := url or feed_url):
        return None, [Remark(row.line, remarks[0].text if remarks else "it has no address")]
    axis = checked("axis", _pairs, "a JSON object") or _axes(values, row.folders, labels)
    channel = Channel(
        id=values.get("id", ""),
        name=values.get("name", "")[:_MAX_NAME] or name_of_address(address),
        url=address,
        shard=values.get("shard") or axis.get("format", _USUAL_SHARD),
        axis=axis,
        languages=checked("language", _languages, "a language code, such as en or pt-BR")
        or _named_by(row.folders, language_named),
        trust=checked("trust", _trust, "a number from 0 to 10"),
        publisher=values.get("publisher"),
        alive=values.get("alive") != "false",
        domains=_named_by(_items(values.get("domains", "")), domain_tag)
        or _named_by(row.folders, domain_named),
        feed_url=feed_url if url else None,
        api=values.get("api"),
        api_url=checked("api_url", channel_address, "an http(s) address"),
        selector=checked("selector", _selector, "a CSS selector"),
        timezone=checked("timezone", _zone, "a time zone name, such as Asia/Seoul"),
        headers_env=checked("headers_env", _pairs, "a JSON object") or {},
    )
    if row.exported:
        languages, domains = (_items(values.get(key, "")) for key in ("languages", "domains"))
        channel = replace(channel, name=values.get("name", address))
        channel = replace(channel, languages=languages, domains=domains)
    return channel, remarks


def name_of_address(url: str) -> str:
    """Without the query, which may hold a token."""
    parts = urlsplit(without_credentials(url))
    return parts.netloc.removeprefix("www.") + parts.path.rstrip("/")


def _axes(values: dict[str, str], folders: tuple[str, ...], labels: Labels) -> dict[str, str]:
    axes = {}
    for axis in _AXES:
        given = values.get(axis)
        if given and not (axis == "format" and _FEED_FORMATS.fullmatch(given)):
            axes[axis] = labels.cell(axis, given) or given
        elif axis in ("geographic", "format"):
            cells = filter(None, (labels.cell(axis, folder) for folder in reversed(folders)))
            if cell := next(cells, None):
                axes[axis] = cell
    return axes


def _items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,;|]", text))))


def _named_by(words: tuple[str, ...], read: Callable[[str], str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (read(w.strip()) for w in words if w.strip()))))


def _languages(text: str) -> tuple[str, ...] | None:
    words = _items(text)
    return _named_by(words, language_tag) if all(map(language_tag, words)) else None


def _trust(text: str) -> float | None:
    try:
        level = float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return None
    return level / 10 if 0 <= level <= 10 else None


def _selector(text: str) -> str | None:
    try:
        GenericTranslator().css_to_xpath(text)
    except SelectorError:
        return None
    return text


def _zone(text: str) -> str | None:
    return _zones().get(text.lower().replace(" ", "_"))


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


def _pairs(text: str) -> dict[str, str] | None:
    try:
        pairs = json.loads(text)
    except (ValueError, RecursionError):
        return None
    is_flat = isinstance(pairs, dict) and all(isinstance(v, str) for v in pairs.values())
    return {one_line(key): one_line(value) for key, value in pairs.items()} if is_flat else None
