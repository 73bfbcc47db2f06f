"""Small feeds and pages for tests of collection, and a short way to read them."""

from datetime import timedelta
from email.utils import format_datetime

from tcx.collect.channel import read_channels
from tcx.collect.visit import ReadContext
from tcx.inputs.config import default_config
from tests.builders import NOW, channel

SITE = "https://paper.example"


def context(transport=None, settings=None, **fields):
    chosen = default_config().collection.model_copy(update=settings or {})
    return ReadContext(
        **{"settings": chosen, "now": NOW, "environ": {}} | fields, transport=transport
    )


def read(source, transport=None, memory=None, settings=None, **fields):
    """`source` is a channel or its URL."""
    one = channel(url=source) if isinstance(source, str) else source
    memories = {one.id: memory} if memory else {}
    return read_channels([one], memories, context(transport, settings, **fields))[0]


def stories(section="news", count=6, days_ago=1):
    """(title, path, time) of each, newest first."""
    return [
        (
            f"Report {n} from the {section} desk on harbour robots",
            f"/{section}/report-{days_ago}-{n}-on-harbour-robots",
            NOW - timedelta(days=days_ago, hours=n),
        )
        for n in range(count)
    ]


def rss(items=None, summary="What happened."):
    rows = "".join(
        f"<item><title>{title}</title><link>{path}</link><description>{summary}</description>"
        f"<pubDate>{format_datetime(when)}</pubDate></item>"
        for title, path, when in (stories() if items is None else items)
    )
    head = "<title>The Paper</title><language>en</language>"
    return f'<rss version="2.0"><channel>{head}{rows}</channel></rss>'


def page(items=(), feeds=(), dated=True, body=""):
    links = "".join(f'<link rel="alternate" type="application/rss+xml" href="{f}">' for f in feeds)
    rows = "".join(
        f'<li><a href="{path}">{title}</a> {f"<time>{when:%Y-%m-%d}</time>" if dated else ""}</li>'
        for title, path, when in items
    )
    head = f"<head><title>Paper Online</title>{links}</head>"
    return f"<!doctype html><html>{head}<body><main><ul>{rows}</ul>{body}</main></body></html>"


def article(title, when=NOW - timedelta(days=2)):
    summary = "Cranes at the harbour now unload ships with nobody in the cab, the port said."
    return (
        f'<html><head><title>{title}</title><meta property="og:description" content="{summary}">'
        f'<meta property="article:published_time" content="{when.isoformat()}"></head>'
        f"<body><article><h1>{title}</h1><p>{summary}</p></article></body></html>"
    )


def sitemap(items, news=True):
    rows = "".join(
        f"<url><loc>{SITE}{path}</loc><lastmod>{when.isoformat()}</lastmod>"
        + (f"<news:news><news:title>{title}</news:title></news:news>" if news else "")
        + "</url>"
        for title, path, when in items
    )
    return (
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" '
        f'xmlns:news="http://www.google.com/schemas/sitemap-news/0.9">{rows}</urlset>'
    )


def sitemap_index(*paths):
    rows = "".join(f"<sitemap><loc>{SITE}{path}</loc></sitemap>" for path in paths)
    return (
        f'<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{rows}</sitemapindex>'
    )


def titles(source):
    """Of a reading, or of stories."""
    if isinstance(source, list):
        return [title for title, *_ in source]
    assert source.failure is None
    return [entry.title for entry in source.entries]
