"""Write a demo outlet's items as RSS, Atom, JSON Feed or a news sitemap."""

import json
from email.utils import format_datetime
from html import escape

from tcx.app.demo.sample import Outlet

_XML = '<?xml version="1.0" encoding="utf-8"?>\n'


def rss(outlet: Outlet) -> str:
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


def atom(outlet: Outlet) -> str:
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


def json_feed(outlet: Outlet) -> str:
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


def news_sitemap(outlet: Outlet) -> str:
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
