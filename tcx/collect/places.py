"""What an address suggests: whether it is a feed, a section, and where its feed would be."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlsplit

from tcx.model.entries import FoundEntry
from tcx.text.urls import url_key

SITE_FEED_PATHS = (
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


def is_feed_file(url: str) -> bool:
    return bool(_FEED_FILE.search(urlsplit(url).path))


def looks_like_feed(url: str) -> bool:
    parts = urlsplit(url)
    labels = (parts.hostname or "").split(".")
    # A longer segment is a headline, such as /animal-feed-prices.
    segments = [segment for segment in parts.path.split("/") if segment.count("-") < 2]
    names = " ".join([*labels[:-2], *segments, parts.query])
    return is_feed_file(url) or bool(_FEED_WORD.search(names))


@dataclass(frozen=True, slots=True)
class Place:
    """The part of a site that a channel stands for."""

    root: str
    # The page's folder, with both slashes.
    folder: str
    # The word that names a section. None for a whole site.
    topic: str | None

    @classmethod
    def of(cls, written: str, final: str) -> "Place":
        """A site's root that redirects to some deep page is still the whole site."""
        parts = urlsplit(final)
        segments = [segment for segment in parts.path.split("/") if segment]
        folders = segments[:-1] if segments and _PAGE_FILE.search(segments[-1]) else segments
        root = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        topic = _topic(written) and (_topic(final) or _topic(written))
        return cls(root, "/" + "".join(f"{folder}/" for folder in folders), topic)

    @classmethod
    def whole_site(cls, url: str) -> "Place":
        return cls.of("/", url)

    def own_feed_guesses(self) -> list[str]:
        if self.folder == "/":
            return []
        return [self.root + self.folder + path for path in _SECTION_FEED_PATHS]

    def site_feed_guesses(self) -> list[str]:
        return [f"{self.root}/{path}" for path in SITE_FEED_PATHS]

    def is_named_in(self, url: str) -> bool:
        """Whether a feed's address says that it is this section's."""
        if self.topic is None:
            return True
        parts = urlsplit(url)
        word = rf"(?<![a-z0-9]){re.escape(self.topic)}(?![a-z0-9])"
        return bool(re.search(word, f"{parts.path}?{parts.query}", re.I))

    def holds(self, url: str) -> bool:
        if self.topic is None:
            return True
        return self.topic.lower() in urlsplit(url).path.lower().split("/")[:-1]

    def is_covered_by(self, entries: Sequence[FoundEntry], shown: Sequence[FoundEntry]) -> bool:
        """Whether a feed's first entries are this section's, given those that its page shows."""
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
