"""Write a demo outlet's home page and article pages."""

from html import escape

from tcx.app.demo.sample import Article, Outlet


def feed_link(media_type: str, path: str) -> str:
    return f'<link rel="alternate" type="{media_type}" href="{path}">'


def home_page(outlet: Outlet, head: str = "") -> str:
    cards = "".join(
        f'<article><h2><a href="{article.url}">{escape(article.title)}</a></h2>'
        f"{_time(article)}</article>\n"
        for article in outlet.articles
    )
    return _page(outlet, outlet.name, head, cards)


def article_page(outlet: Outlet, article: Article) -> str:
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
