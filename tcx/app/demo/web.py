"""Serve the demo's sample web in process."""

import zlib
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

import httpx

from tcx.app.demo import feeds, pages
from tcx.app.demo.sample import SAMPLE_DIR, Offer, Outlet, load_outlets

# The last day of the sample.
DEMO_DAY = date(2026, 6, 12)
DEMO_CATALOG: Path = SAMPLE_DIR / "catalog" / "index.yaml"


class _Document(NamedTuple):
    media_type: str
    text: str


class _Source(NamedTuple):
    path: str
    media_type: str
    write: Callable[[Outlet], str]


_RSS = _Source("/rss.xml", "application/rss+xml", feeds.rss)
_ATOM = _Source("/atom.xml", "application/atom+xml", feeds.atom)
_SOURCES = {
    Offer.RSS: _RSS,
    Offer.ATOM: _ATOM,
    Offer.JSON: _Source("/feed.json", "application/feed+json", feeds.json_feed),
    Offer.RSS_LINK: _RSS._replace(path="/syndication/latest.rss"),
    Offer.ATOM_LINK: _ATOM._replace(path="/syndication/latest.atom"),
    Offer.USUAL_PATH: _RSS._replace(path="/feed"),
    Offer.SITEMAP: _Source("/sitemap-news.xml", "application/xml", feeds.news_sitemap),
}


def demo_transport(day: date, shift: timedelta = timedelta()) -> httpx.MockTransport:
    """The sample web as it stood at the end of that UTC day. Any other address answers 404."""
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


def _site(outlet: Outlet) -> dict[str, _Document]:
    """The outlet's documents, by path."""
    if outlet.offer is Offer.DOWN:
        return {}
    site = {
        httpx.URL(article.url).path: _Document("text/html", pages.article_page(outlet, article))
        for article in outlet.articles
    }
    head, robots = "", "User-agent: *\nAllow: /\n"
    if source := _SOURCES.get(outlet.offer):
        site[source.path] = _Document(source.media_type, source.write(outlet))
        if outlet.offer in (Offer.RSS_LINK, Offer.ATOM_LINK):
            head = pages.feed_link(source.media_type, source.path)
        elif outlet.offer is Offer.SITEMAP:
            robots += f"Sitemap: https://{outlet.host}{source.path}\n"
    site["/"] = _Document("text/html", pages.home_page(outlet, head))
    site["/robots.txt"] = _Document("text/plain", robots)
    return site
