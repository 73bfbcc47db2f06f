"""Channel addresses as people write them."""

import re

from tcx.net.addresses import web_url
from tcx.net.errors import NetError
from tcx.text.urls import clean_url

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\t\r\n]")
_FEED_SCHEME = re.compile(r"^(?:feed|rss|itpc|pcast|podcast):(?:/*(?=https?://)|(//))", re.I)
_WEB_SCHEME = re.compile(r"https?://", re.I)
_BARE_HOST = re.compile(
    r"(?://)?(?:(?:\w[\w-]*\.)+(?:[^\W\d_]{2,}|xn--[\w-]+)|\d{1,3}(?:\.\d{1,3}){3}|localhost"
    r"|[\w-]+(?=:\d{2,5}(?:/|$))|\[[0-9a-f:]+\])(?::\d{1,5})?(?:[/?#]\S*)?",
    re.I,
)
_WRAPPING = "\"'<>“”‘’"


def channel_address(text: str) -> str | None:
    """An http(s) URL, or None. Its query stays as written: a feed may depend on any part of it."""
    text = _INVISIBLE.sub("", text).strip().strip(_WRAPPING).strip()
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
