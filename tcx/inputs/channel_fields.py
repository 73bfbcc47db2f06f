"""Turn what people write about a channel (address, language, axes, domains) into a Channel."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from cssselect import GenericTranslator, SelectorError

from tcx.inputs.domain_names import clean_name, custom_id, is_usable_id, known_domains, name_key
from tcx.model.channels import Channel
from tcx.model.private_urls import VARIABLE, redacted
from tcx.net.addresses import web_url
from tcx.net.failures import NetError
from tcx.text.languages import LANGUAGE_NAMES
from tcx.text.urls import clean_url

_LANGUAGES = {
    name_key(name): code for code, names in LANGUAGE_NAMES.items() for name in names.split()
}
_LANGUAGE_TAG = re.compile(r"([a-z]{2,3})((?:[-_][a-z0-9]{2,8})*)", re.I)

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\t\r\n]")
_FEED_SCHEME = re.compile(r"^(?:feed|rss|itpc|pcast|podcast):(?:/*(?=https?://)|(//))", re.I)
_WEB_SCHEME = re.compile(r"https?://", re.I)
_BARE_HOST = re.compile(
    r"(?://)?(?:(?:\w[\w-]*\.)+(?:[^\W\d_]{2,}|xn--[\w-]+)|\d{1,3}(?:\.\d{1,3}){3}|localhost"
    r"|[\w-]+(?=:\d{2,5}(?:/|$))|\[[0-9a-f:]+\])(?::\d{1,5})?(?:[/?#]\S*)?",
    re.I,
)
_WRAPPING = "\"'<>“”‘’"

_Value = TypeVar("_Value")

_AXES = ("temporal", "geographic", "format", "scale")
# What a "format" column often holds instead of a kind of source.
_FEED_FORMATS = re.compile(r"(?:rss|atom|rdf|json|xml|html|feed)\W*[\d.]*(?:feed)?", re.I)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_USUAL_SHARD = "news"
_MAX_NAME = 200


@dataclass(frozen=True, slots=True)
class Row:
    """One channel as a subscription file or the command line gives it, not yet checked."""

    line: int
    # By our own names: url, feed_url, name, language, geographic, domains and so on.
    values: Mapping[str, str] = field(default_factory=dict)
    # Folders and categories, which may or may not name a domain, region, format or language.
    folders: tuple[str, ...] = ()
    # Written by `tcx channels export`, so its values are a catalog's and need no interpreting.
    exported: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Remark:
    """A problem with one line of a subscription file."""

    line: int
    text: str
    # False when only a detail of the line was left out.
    lost: bool = True


@dataclass(frozen=True, slots=True)
class Labels:
    """The axis values that a catalog already uses."""

    # Axis name to the cells in use, whose spelling a new channel should follow.
    axes: Mapping[str, Sequence[str]]

    def cell(self, axis: str, word: str) -> str | None:
        """Return the catalog's spelling of an axis value, if it has that value."""
        key = name_key(word)
        return next((cell for cell in self.axes.get(axis, ()) if name_key(cell) == key), None)


def _language_named(word: str) -> str | None:
    return _LANGUAGES.get(name_key(word))


def language_tag(word: str) -> str | None:
    """Return the tag of a language code or name: `pt-BR` for pt_br, `ko` for Korean."""
    tag = _LANGUAGE_TAG.fullmatch(word)
    if named := _language_named(word):
        return named
    if not tag:
        return None
    parts = re.split("[-_]", tag[2])[1:]
    return "-".join([tag[1].lower(), *(p.upper() if len(p) == 2 else p.title() for p in parts)])


def domain_named(word: str) -> str | None:
    """Return the id of the built-in domain or industry with this name, if there is one."""
    known = known_domains().find(word)
    return known.domain.id if known else None


def domain_tag(word: str) -> str:
    """Return the id that `--domains WORD` would give, whether or not the name is known."""
    return domain_named(word) or (word if is_usable_id(word) else custom_id(word))


def channel_address(text: str) -> str | None:
    """Return the text as an http(s) URL, or None. The query and ${NAME} stay as written."""
    text = _INVISIBLE.sub("", text).strip().strip(_WRAPPING).strip()
    if VARIABLE.fullmatch(text):
        return text
    text = _FEED_SCHEME.sub(lambda found: "http://" if found[1] else "", text)
    if _BARE_HOST.fullmatch(text):
        text = "https://" + text.removeprefix("//")
    scheme = _WEB_SCHEME.match(text)
    if not scheme or re.search(r"\shttps?://", text):
        return None
    url = scheme[0].lower() + re.sub(r"\s", "%20", text[scheme.end() :])
    try:
        web_url(url)
    except NetError:
        return None
    return url if url.isprintable() and clean_url(url) else None


def has_scheme(text: str) -> bool:
    return "://" in text


def channel_of(row: Row, labels: Labels) -> tuple[Channel | None, list[Remark]]:
    """Return the row's channel (None without a usable address) and remarks on bad values.

    A bad value is left out and the channel kept. Only an exported row gives the channel an id.
    """
    cleaned = (
        (key, clean_name(_TERMINAL_COLOUR.sub("", text))) for key, text in row.values.items()
    )
    values = {key: value for key, value in cleaned if value}
    remarks: list[Remark] = []

    def checked(key: str, read: Callable[[str], _Value | None], wanted: str) -> _Value | None:
        if key not in values:
            return None
        value = read(values[key])
        if value is None:
            shown = redacted(values[key])[:80]
            remarks.append(Remark(row.line, f"{key} {shown!r} is not {wanted}", lost=False))
        return value

    url, feed_url = (checked(k, channel_address, "an http(s) address") for k in ("url", "feed_url"))
    if row.exported:
        # SDX catalogs hold patterns too, which are kept though they cannot be fetched.
        url, remarks = values.get("url"), []
    if not (address := url or feed_url):
        return None, [Remark(row.line, remarks[0].text if remarks else "it has no address")]
    axis = checked("axis", _json_object, "a JSON object") or _axes(values, row.folders, labels)
    channel = Channel(
        id=values.get("id", ""),
        name=values.get("name", "")[:_MAX_NAME] or _name_from_address(address),
        url=address,
        shard=values.get("shard") or axis.get("format", _USUAL_SHARD),
        axis=axis,
        languages=checked("language", _languages, "a language code, such as en or pt-BR")
        or _recognised(row.folders, _language_named),
        trust=checked("trust", _trust, "a number from 0 to 10"),
        publisher=values.get("publisher"),
        alive=values.get("alive") != "false",
        domains=_recognised(_split(values.get("domains", "")), domain_tag)
        or _recognised(row.folders, domain_named),
        feed_url=feed_url if url else None,
        api=values.get("api"),
        api_url=checked("api_url", channel_address, "an http(s) address"),
        selector=checked("selector", _selector, "a CSS selector"),
        timezone=checked("timezone", _zone, "a time zone name, such as Asia/Seoul"),
        headers_env=checked("headers_env", _json_object, "a JSON object") or {},
    )
    if row.exported:
        languages, domains = (_split(values.get(key, "")) for key in ("languages", "domains"))
        channel = replace(channel, name=values.get("name", address))
        channel = replace(channel, languages=languages, domains=domains)
    return channel, remarks


def _name_from_address(url: str) -> str:
    """Return the host and path. The query is left out, since it may hold a token."""
    parts = urlsplit(redacted(url))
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


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,;|]", text))))


def _recognised(words: tuple[str, ...], read: Callable[[str], str | None]) -> tuple[str, ...]:
    """Return the distinct values that `read` finds for the words."""
    return tuple(dict.fromkeys(filter(None, (read(w.strip()) for w in words if w.strip()))))


def _languages(text: str) -> tuple[str, ...] | None:
    words = _split(text)
    return _recognised(words, language_tag) if all(map(language_tag, words)) else None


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


def _json_object(text: str) -> dict[str, str] | None:
    try:
        pairs = json.loads(text)
    except (ValueError, RecursionError):
        return None
    is_flat = isinstance(pairs, dict) and all(isinstance(v, str) for v in pairs.values())
    return {clean_name(key): clean_name(value) for key, value in pairs.items()} if is_flat else None
