"""What a URL suggests about the page behind it."""

import re
from urllib.parse import unquote, urlsplit

from tcx.text.urls import clean_url

_SHARED_SECOND_LEVEL = re.compile(r"com?|org?|net?|gov?|go[bu]v?|ac|edu|re")
_NOT_A_PAGE = re.compile(r"\.(?:jpe?g|png|gif|webp|svg|css|js|xml|rss|ics|exe|apk|zip)$")
_INDEX = re.compile(
    r"/(?:tags?|categor(?:y|ies)|authors?|autor(?:en)?|auteurs?|profile|users?|people|staff)/"
    r"|/(?:topics?|them(?:a|en))/\D+$"
)
_SERVICE = re.compile(
    r"/(?:search|share|sharer|cart|checkout|account|ads?|adclick|sponsored)(?:[/.]|$)"
    r"|/(?:log-?in|sign-?(?:in|up)|register|subscribe|subscriptions?|newsletters?|contact(?:-us)?"
    r"|about(?:-us)?|careers|help|faq|imprint|impressum|datenschutz|sitemap|accessibility"
    r"|privacy(?:-policy|-notice)?|cookies?(?:-policy|-settings)?|terms(?:-of-\w+|-and-\w+)?)"
    r"(?:\.\w+|/)?$|/page/\d{1,3}/?$|/(?:19|20)\d\d(?:/(?:0[1-9]|1[0-2]))?/?$"
)
_PAGING = re.compile(r"(?:(?:page|paged|start|offset|sort|cat|tag|author|q|s)=[^&]*+&?)+")
_MONTH = re.compile(r"(?<!\d)20[0-4]\d[-/]?(?:0[1-9]|1[0-2])(?!\d)|/20[0-4]\d/.")
_SERIAL = re.compile(r"\d{5}|\d{4}[.-]\d{3}|[/=]\d{3,4}(?:\.\w+|/)?(?:$|&)|(?:id|no|p)=\d")
_HASH = re.compile(r"(?<![a-z0-9])(?=[a-z]*\d[a-z0-9]*\d)(?=\d*[a-z])[a-z0-9]{10,}")
_SLUG_WORD = re.compile(r"[^\W\d_]+")


def site_of(url: str) -> str:
    """The registered domain, near enough: example.co.uk for news.example.co.uk."""
    host = urlsplit(clean_url(url) or "").hostname or ""
    labels = host.split(".")
    if labels[-1].isdigit():
        return host
    shared = len(labels) > 2 and len(labels[-1]) == 2 and _SHARED_SECOND_LEVEL.fullmatch(labels[-2])
    return ".".join(labels[-3 if shared else -2 :])


class Address:
    """The traits of a clean URL that tell articles from sections and services."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        path = unquote(parts.path).lower()
        query = parts.query.lower()
        steps = [step for step in path.split("/") if step and not step.startswith("index.")]
        self.site = site_of(url)
        self.is_home = not steps and not query
        self.has_month = bool(_MONTH.search(path))
        self.has_serial = bool(
            _SERIAL.search(path) or _HASH.search(path) or (query and _SERIAL.search(query))
        )
        self.slug_words = max((len(_SLUG_WORD.findall(step)) for step in steps[-2:]), default=0)
        # Some sites file articles beneath their category or author.
        filed = len(steps) > 2 and (self.slug_words >= 5 or self.is_numbered)
        self.is_service = bool(
            _NOT_A_PAGE.search(path)
            or (_SERVICE.search(path) and not _SERIAL.search(query))
            or (_INDEX.search(path) and not filed)
            or (_PAGING.fullmatch(query) and not _SERIAL.search(path) and not self.has_month)
        )
        self.folder = "/".join(steps[:-1])

    @property
    def is_numbered(self) -> bool:
        return self.has_month or self.has_serial
