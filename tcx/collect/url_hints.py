"""Guess from a URL alone whether it is a feed, a section of a site, or an article."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from tcx.model.entries import FoundEntry
from tcx.text.urls import site_of, url_key

_SITE_FEED_PATHS = (
    "feed",
    "rss",
    "rss.xml",
    "feed.xml",
    "atom.xml",
    "index.xml",
    "feed.json",
    "rss/index.xml",
)
_SECTION_FEED_PATHS = ("feed", "rss", "rss.xml", "feed.xml", "index.xml")

_FEED_FILE = re.compile(r"\.(xml|rss|atom|rdf|json)(\.gz)?$", re.I)
_FEED_WORD = re.compile(r"(?<![a-z])(feeds?|atom|rdf)(?![a-z])|rss|feedburner", re.I)
_PAGE_FILE = re.compile(r"\.(s?html?|php|aspx?|jsp|do|cfm)$", re.I)
# Path segments that name a site's front page or its one news list, and not a topic.
_GENERAL = re.compile(
    r"home|main|index|default|portal|web|site|news|newsroom|latest|blog|posts|articles"
    r"|noticias|actualites|nachrichten|aktuelles|notizie|novosti|xinwen"
    r"|(en|ko|kr|ja|jp|zh|cn|de|fr|es|pt|ru|ar|it|nl|tr|hi|id)([-_][a-z]{2,4})?|eng|english",
    re.I,
)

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


def is_feed_file(url: str) -> bool:
    """Return whether the path ends like a feed's file name, such as .xml."""
    return bool(_FEED_FILE.search(urlsplit(url).path))


def looks_like_feed(url: str) -> bool:
    """Return whether the file name, or a word such as "rss", suggests a feed."""
    parts = urlsplit(url)
    labels = (parts.hostname or "").split(".")
    # A longer segment is a headline, such as /animal-feed-prices.
    segments = [segment for segment in parts.path.split("/") if segment.count("-") < 2]
    names = " ".join([*labels[:-2], *segments, parts.query])
    return is_feed_file(url) or bool(_FEED_WORD.search(names))


@dataclass(frozen=True, slots=True)
class SiteSection:
    """The part of a site that a channel stands for."""

    root: str
    # The page's folder, with both slashes.
    folder: str
    # The word that names a section. None for a whole site.
    topic: str | None

    @classmethod
    def of(cls, written: str, final: str) -> "SiteSection":
        """Return the place of a URL as `written` in the catalog, and `final` after redirects.

        A site's root that redirects to some deep page is still the whole site.
        """
        parts = urlsplit(final)
        segments = [segment for segment in parts.path.split("/") if segment]
        folders = segments[:-1] if segments and _PAGE_FILE.search(segments[-1]) else segments
        root = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        topic = _topic(written) and (_topic(final) or _topic(written))
        return cls(root, "/" + "".join(f"{folder}/" for folder in folders), topic)

    @classmethod
    def whole_site(cls, url: str) -> "SiteSection":
        return cls.of("/", url)

    def own_feed_guesses(self) -> list[str]:
        if self.folder == "/":
            return []
        return [self.root + self.folder + path for path in _SECTION_FEED_PATHS]

    def site_feed_guesses(self) -> list[str]:
        return [f"{self.root}/{path}" for path in _SITE_FEED_PATHS]

    def is_named_in(self, url: str) -> bool:
        """Return whether a feed's URL says that it is this section's."""
        if self.topic is None:
            return True
        parts = urlsplit(url)
        word = rf"(?<![a-z0-9]){re.escape(self.topic)}(?![a-z0-9])"
        return bool(re.search(word, f"{parts.path}?{parts.query}", re.I))

    def holds(self, url: str) -> bool:
        """Return whether an article's URL lies in this section."""
        if self.topic is None:
            return True
        return self.topic.lower() in urlsplit(url).path.lower().split("/")[:-1]

    def is_covered_by(self, entries: Sequence[FoundEntry], shown: Sequence[FoundEntry]) -> bool:
        """Return whether a feed's first entries are this section's, or `shown` on its page."""
        keys = {url_key(entry.url) for entry in shown}
        first = entries[:10]
        own = sum(self.holds(entry.url) or url_key(entry.url) in keys for entry in first)
        return bool(first) and own >= 0.7 * len(first)


def _topic(url: str) -> str | None:
    parts = urlsplit(url)
    words = [_PAGE_FILE.sub("", segment) for segment in parts.path.split("/")]
    pairs = [pair.partition("=") for pair in parts.query.split("&")]
    words += [value for name, _, value in pairs if not name.startswith("utm_")]
    return next((word for word in reversed(words) if word and not _GENERAL.fullmatch(word)), None)


def sites_if_mixed(links: Sequence[str | None]) -> dict[str, str]:
    """Return the site of each link if they lead to many, as in a list of shared links.

    A site with most of the links is the list's own under another name, and is left out.
    """
    given = list(filter(None, links))
    last = max(given, default="")
    # Most lists stay on one host, which shows without parsing any link.
    if not given or min(given).startswith(last[: last.find("/", 8) + 1] or last):
        return {}
    counts = Counter(map(site_of, given))
    return {link: site_of(link) for link in given if counts[site_of(link)] <= len(given) / 2}


class UrlTraits:
    """The traits of a clean URL that tell articles from sections and service pages."""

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
