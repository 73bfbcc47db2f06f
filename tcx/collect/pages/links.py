"""What a page says about its site: its feeds and its name."""

import re
from urllib.parse import urlsplit

from tcx.collect.document import Document
from tcx.collect.pages.addresses import site_of
from tcx.collect.pages.tree import Page, text_of, title_parts
from tcx.text.markup import one_line
from tcx.text.urls import clean_url, url_key

_FEED_TYPE = re.compile(r"(?:rss|atom|rdf)\+xml|feed\+json|/rss")
_VAGUE_TYPE = re.compile(r"(?:text|application)/(?:xml|json)")
_FEED_URL = re.compile(
    r"(?:[/._-](?:rss2?|atom|feeds?)(?:\.(?:xml|php|json|aspx?))?|/index\.(?:xml|rdf)|\.rdf)/?$"
    r"|/(?:rss|feeds?)\b.*\.xml$|[?&](?:feed|format|type|output)=(?:rss|atom|feed)"
    r"|//feeds?\d?\.[^/]+/.",
    re.I,
)
_FEED_LABEL = re.compile(r"(?<![a-z])(?:rss|atom feed|news ?feed)(?![a-z])|^(?:atom|feed)$", re.I)
_COMMENTS_URL = re.compile(
    r"[/=_.-]comments(?:[/_.&?-]|$)|comment-?(?:feed|rss)|/wp-json/|oembed|sitemap", re.I
)
_COMMENTS_TITLE = re.compile(
    r"\bcomments\b|comment feed|kommentar(?:e\b|-feed)|commentaires|coment[aá]rios|\bcommenti\b"
    r"|комментари|コメント|댓글|评论 ?feed|التعليقات",
    re.I,
)
_SIDE_FEED = re.compile(r"podcast|video|/(?:tags?|authors?|category|jobs|events)/", re.I)
_HOME = re.compile(r"home(?: ?page)?|welcome|index|news|startseite|accueil|inicio|首页|홈|главная")
_MOST_FEEDS = 20
_LONGEST_NAME = 80


def feed_links(document: Document) -> list[str]:
    """Feeds that the page declares, then those that it links to. Comment feeds are left out."""
    page = Page(document)
    section = urlsplit(clean_url(document.url) or "").path.strip("/")
    ranked: dict[str, tuple[tuple[bool, ...], str]] = {}
    for kind, url, label in _declared(page) + _linked(page, site_of(document.url)):
        if _COMMENTS_URL.search(url, url.find("/", 8)) or _COMMENTS_TITLE.search(label):
            continue
        # A section's page declares the whole site's feed as well as its own.
        elsewhere = not (section and f"/{section}" in url)
        rank = (kind == "linked", elsewhere, bool(_SIDE_FEED.search(f"{url} {label}")))
        ranked.setdefault(url_key(url), (rank, url))
    return [url for _, url in sorted(ranked.values(), key=lambda pair: pair[0])][:_MOST_FEEDS]


def site_name(document: Document) -> str | None:
    page = Page(document)
    stated = [page.metadata.get("og:site_name"), page.metadata.get("application-name")]
    stated += [thing.get("name") for thing in page.linked_data() if thing.get("@type") == "WebSite"]
    for name in stated:
        if isinstance(name, str) and (name := one_line(name, _LONGEST_NAME)):
            return name
    parts = [part for part in title_parts(page.title) if not _HOME.fullmatch(part.lower())]
    host = site_of(document.url).partition(".")[0]
    like_host = [part for part in parts if host and host in re.sub(r"\W", "", part.lower())]
    return one_line(min(like_host or parts, key=len, default=""), _LONGEST_NAME) or None


def _declared(page: Page) -> list[tuple[str, str, str]]:
    feeds = []
    for link in page.root.iter("link"):
        relations, kind = link.get("rel", "").lower().split(), link.get("type", "").lower()
        url, label = page.link(link), link.get("title", "")
        if not url or not {"alternate", "feed"}.intersection(relations):
            continue
        hinted = _FEED_URL.search(url) or _FEED_LABEL.search(label) or "feed" in relations
        if _FEED_TYPE.search(kind) or (hinted and (not kind or _VAGUE_TYPE.match(kind))):
            feeds.append(("declared", url, label))
    return feeds


def _linked(page: Page, site: str) -> list[tuple[str, str, str]]:
    by_address, by_label = [], []
    for anchor in page.root.iter("a"):
        href = re.sub(r"^feed:(?=http)", "", anchor.get("href", "")).replace("feed://", "http://")
        url = None if href.startswith("#") else clean_url(href, page.base)
        if not url:
            continue
        label = text_of(anchor) or anchor.get("title") or anchor.get("aria-label", "")
        labelled = len(label) < 30 and _FEED_LABEL.search(label)
        own = site_of(url) == site
        # Another site's feed is this site's only when the page offers it as such.
        if _FEED_URL.search(url) and (own or labelled or "feedburner.com/" in url):
            by_address.append(("linked", url, label))
        elif own and (labelled or _FEED_TYPE.search(anchor.get("type", ""))):
            by_label.append(("linked", url, label))
    return by_address + by_label
