"""Serve the demo's fictional outlets in process, as feeds, sitemaps and pages.

The outlets and their articles are data, in defaults/demo. `demo_transport` answers for them.
"""

import csv
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from email.utils import format_datetime
from enum import StrEnum
from html import escape
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx

from tcx.defaults import DEFAULTS_DIR
from tcx.inputs.files import read_data, read_text

_SAMPLE_DIR = DEFAULTS_DIR / "demo"
DEMO_CATALOG = _SAMPLE_DIR / "catalog" / "index.yaml"
# The last day of the sample.
DEMO_DAY = date(2026, 6, 12)

_FIRST_EDITION = time(5, tzinfo=UTC)
_MINUTES_IN_A_NEWS_DAY = 9 * 60
_XML = '<?xml version="1.0" encoding="utf-8"?>\n'


class Offer(StrEnum):
    """How an outlet offers its articles; sites.yaml describes each way."""

    RSS = "rss"
    ATOM = "atom"
    JSON = "json"
    RSS_LINK = "rss_link"
    ATOM_LINK = "atom_link"
    USUAL_PATH = "usual_path"
    SITEMAP = "sitemap"
    LISTING = "listing"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    summary: str
    url: str
    published: datetime


@dataclass(frozen=True, slots=True)
class Outlet:
    host: str
    name: str
    language: str
    offer: Offer
    # Newest first.
    articles: tuple[Article, ...]

    @property
    def home(self) -> str:
        return f"https://{self.host}/"

    @property
    def tagline(self) -> str:
        return f"{self.name} is a fictional outlet in the tcx demo."


class _Document(NamedTuple):
    media_type: str
    text: str


class _Source(NamedTuple):
    path: str
    media_type: str
    write: Callable[[Outlet], str]


def demo_transport(day: date, shift: timedelta = timedelta()) -> httpx.MockTransport:
    """Serve the sample web as it stood at the end of that UTC day. Other addresses get a 404."""
    sites = {outlet.host: _site(outlet) for outlet in load_outlets(day, shift)}

    def answer(request: httpx.Request) -> httpx.Response:
        document = sites.get(request.url.host, {}).get(request.url.path.rstrip("/") or "/")
        if document is None:
            return httpx.Response(404, text="Not found")
        body = document.text.encode()
        etag = f'"{zlib.crc32(body):08x}"'
        if request.headers.get("If-None-Match") == etag:
            return httpx.Response(304, headers={"ETag": etag})
        headers = {"Content-Type": f"{document.media_type}; charset=utf-8", "ETag": etag}
        return httpx.Response(200, headers=headers, content=body)

    return httpx.MockTransport(answer)


def load_outlets(day: date, shift: timedelta = timedelta()) -> list[Outlet]:
    """Return every outlet, with what it had published by the end of that UTC day.

    `shift` moves the whole sample in time.
    """
    published: defaultdict[str, list[Article]] = defaultdict(list)
    for host, article in sorted(
        _read_articles(shift), key=lambda row: row[1].published, reverse=True
    ):
        if article.published.date() <= day:
            published[host].append(article)
    offers = read_data(_SAMPLE_DIR / "sites.yaml")
    return [
        Outlet(host, name, language, Offer(offers[host]), tuple(published[host]))
        for host, name, language in _read_channels()
    ]


def _read_channels() -> Iterator[tuple[str, str, str]]:
    for shard in sorted((_SAMPLE_DIR / "catalog" / "channels").glob("*.yaml")):
        for channel in read_data(shard)["channels"]:
            yield urlsplit(channel["url_pattern"]).netloc, channel["name"], channel["language"][0]


def _read_articles(shift: timedelta) -> Iterator[tuple[str, Article]]:
    for path in sorted((_SAMPLE_DIR / "items").glob("*.tsv")):
        lines = read_text(path).splitlines()
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            host, day = row["host"], date.fromisoformat(row["date"])
            yield host, _article(host, day + shift, row["title"], row["summary"])


def _article(host: str, day: date, title: str, summary: str) -> Article:
    # The address and the hour derive from the title, so adding an item moves no other.
    number = zlib.crc32(title.encode())
    delay = timedelta(minutes=number % _MINUTES_IN_A_NEWS_DAY)
    url = f"https://{host}/{day:%Y/%m/%d}/story-{number % 1_000_000:06}"
    return Article(title, summary, url, datetime.combine(day, _FIRST_EDITION) + delay)


def _rss(outlet: Outlet) -> str:
    items = "".join(
        f"<item><title>{escape(article.title)}</title>"
        f"<link>{article.url}</link><guid>{article.url}</guid>"
        f"<pubDate>{format_datetime(article.published)}</pubDate>"
        f"<description>{escape(article.summary)}</description></item>\n"
        for article in outlet.articles
    )
    return (
        f'{_XML}<rss version="2.0"><channel><title>{escape(outlet.name)}</title>'
        f"<link>{outlet.home}</link><description>{escape(outlet.tagline)}</description>"
        f"<language>{outlet.language}</language>\n{items}</channel></rss>\n"
    )


def _atom(outlet: Outlet) -> str:
    entries = "".join(
        f"<entry><title>{escape(article.title)}</title>"
        f'<link href="{article.url}"/><id>{article.url}</id>'
        f"<published>{article.published.isoformat()}</published>"
        f"<updated>{article.published.isoformat()}</updated>"
        f"<summary>{escape(article.summary)}</summary></entry>\n"
        for article in outlet.articles
    )
    updated = "".join(
        f"<updated>{newest.published.isoformat()}</updated>" for newest in outlet.articles[:1]
    )
    return (
        f'{_XML}<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{outlet.language}">'
        f"<title>{escape(outlet.name)}</title><subtitle>{escape(outlet.tagline)}</subtitle>"
        f'<link href="{outlet.home}"/><id>{outlet.home}</id>{updated}\n{entries}</feed>\n'
    )


def _json_feed(outlet: Outlet) -> str:
    feed = {
        "version": "https://jsonfeed.org/version/1.1",
        "title": outlet.name,
        "description": outlet.tagline,
        "home_page_url": outlet.home,
        "language": outlet.language,
        "items": [
            {
                "id": article.url,
                "url": article.url,
                "title": article.title,
                "content_text": article.summary,
                "date_published": article.published.isoformat(),
            }
            for article in outlet.articles
        ],
    }
    return json.dumps(feed, ensure_ascii=False)


def _news_sitemap(outlet: Outlet) -> str:
    publication = (
        f"<news:publication><news:name>{escape(outlet.name)}</news:name>"
        f"<news:language>{outlet.language}</news:language></news:publication>"
    )
    urls = "".join(
        f"<url><loc>{article.url}</loc><news:news>{publication}"
        f"<news:publication_date>{article.published.isoformat()}</news:publication_date>"
        f"<news:title>{escape(article.title)}</news:title></news:news></url>\n"
        for article in outlet.articles
    )
    return (
        f'{_XML}<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
        f' xmlns:news="http://www.google.com/schemas/sitemap-news/0.9">\n{urls}</urlset>\n'
    )


def _feed_link(media_type: str, path: str) -> str:
    return f'<link rel="alternate" type="{media_type}" href="{path}">'


def _home_page(outlet: Outlet, head: str = "") -> str:
    cards = "".join(
        f'<article><h2><a href="{article.url}">{escape(article.title)}</a></h2>'
        f"{_time(article)}</article>\n"
        for article in outlet.articles
    )
    return _page(outlet, outlet.name, head, cards)


def _article_page(outlet: Outlet, article: Article) -> str:
    title, summary = escape(article.title), escape(article.summary)
    head = (
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{summary}">'
        f'<meta property="article:published_time" content="{article.published.isoformat()}">'
    )
    body = f"<article><h1>{title}</h1>{_time(article)}<p>{summary}</p></article>"
    return _page(outlet, article.title, head, body)


def _time(article: Article) -> str:
    return f'<time datetime="{article.published.isoformat()}">{article.published.date()}</time>'


def _page(outlet: Outlet, title: str, head: str, body: str) -> str:
    return (
        f'<!doctype html>\n<html lang="{outlet.language}"><head><meta charset="utf-8">'
        f"<title>{escape(title)}</title>{head}</head>\n"
        f'<body><header><nav><a href="/">{escape(outlet.name)}</a></nav></header>\n'
        f"<main>\n{body}</main><footer>{escape(outlet.tagline)}</footer></body></html>\n"
    )


_RSS = _Source("/rss.xml", "application/rss+xml", _rss)
_ATOM = _Source("/atom.xml", "application/atom+xml", _atom)
_SOURCES = {
    Offer.RSS: _RSS,
    Offer.ATOM: _ATOM,
    Offer.JSON: _Source("/feed.json", "application/feed+json", _json_feed),
    Offer.RSS_LINK: _RSS._replace(path="/syndication/latest.rss"),
    Offer.ATOM_LINK: _ATOM._replace(path="/syndication/latest.atom"),
    Offer.USUAL_PATH: _RSS._replace(path="/feed"),
    Offer.SITEMAP: _Source("/sitemap-news.xml", "application/xml", _news_sitemap),
}


def _site(outlet: Outlet) -> dict[str, _Document]:
    """Return the outlet's documents by path."""
    if outlet.offer is Offer.DOWN:
        return {}
    site = {
        httpx.URL(article.url).path: _Document("text/html", _article_page(outlet, article))
        for article in outlet.articles
    }
    head, robots = "", "User-agent: *\nAllow: /\n"
    if source := _SOURCES.get(outlet.offer):
        site[source.path] = _Document(source.media_type, source.write(outlet))
        if outlet.offer in (Offer.RSS_LINK, Offer.ATOM_LINK):
            head = _feed_link(source.media_type, source.path)
        elif outlet.offer is Offer.SITEMAP:
            robots += f"Sitemap: https://{outlet.host}{source.path}\n"
    site["/"] = _Document("text/html", _home_page(outlet, head))
    site["/robots.txt"] = _Document("text/plain", robots)
    return site
