from datetime import UTC, datetime

import pytest

from tcx.collect.articles import ArticleDetails, read_article
from tcx.collect.document import Document
from tcx.collect.html_page import feed_links, needs_javascript, site_name

SITE = "https://desk.example"
LEAD = "The plant ran through the winter without a single fault."
EXPECTED = ArticleDetails("Tidal plant passes", LEAD, datetime(2026, 3, 4, 14, 30, tzinfo=UTC))


def page(head="", body="", path="/"):
    return Document(SITE + path, f"<html><head>{head}</head><body>{body}</body></html>".encode())


def declare(href, title="", kind="application/rss+xml"):
    return f'<link rel="Alternate" type="{kind}" title="{title}" href="{href}">'


def test_declared_feeds_come_before_anchors_and_once_each():
    head = declare("/podcast.xml") + declare("/all") + declare("/j", kind="application/feed+json")
    body = '<a href="/how">RSS</a><a href="/all/">RSS</a><a href="/news.rss"><img></a>'
    paths = ["/all", "/j", "/podcast.xml", "/news.rss", "/how"]
    assert feed_links(page(head, body)) == [SITE + path for path in paths]


def test_a_sections_own_feed_comes_first():
    head = declare("/rss/") + declare("/rss/science/")
    assert feed_links(page(head, path="/science/"))[0] == f"{SITE}/rss/science/"


@pytest.mark.parametrize(
    "markup",
    [
        declare("/comments/feed/"),
        declare("/?feed=comments-rss2"),
        declare("/post/feed/", "Desk » Post Comments Feed"),
        declare("/wp-json/wp/v2/pages/2", kind="application/json"),
        declare("file:///feed.xml"),
        '<link rel="alternate" hreflang="fr" href="/fr/">',
        '<a href="/feedback">Feedback</a>',
        '<a href="https://other.example/feed">A blog that we like</a>',
    ],
)
def test_what_is_not_the_sites_feed(markup):
    assert feed_links(page(markup)) == []


def test_a_feed_of_opinion_pieces_is_not_a_comment_feed():
    assert feed_links(page(declare("/commentary/feed", "Commentary"))) == [
        f"{SITE}/commentary/feed"
    ]


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ('<title>Other</title><meta property="og:site_name" content="The Desk">', "The Desk"),
        ('<script type="application/ld+json">{"@type":"WebSite","name":"D"}</script>', "D"),
        ("<title>Energy | The Desk - News of the day</title>", "The Desk"),
        ("<title>Home – Tidal Times</title>", "Tidal Times"),
        ("", None),
    ],
)
def test_site_name(head, name):
    assert site_name(page(head)) == name


@pytest.mark.parametrize(
    ("body", "needed"),
    [
        ('<nav><a href="/a">About</a></nav><div id="root"></div>', True),
        ('<script src="/app.js"></script>', True),
        ("<noscript>You need to enable JavaScript.</noscript><p>Loading</p>", True),
        (f'<noscript>Please enable JavaScript.</noscript><div id="app">{LEAD * 20}</div>', False),
        ('<p>No news yet.</p><script src="/count.js"></script>', False),
        ("", False),
    ],
)
def test_needs_javascript(body, needed):
    assert needs_javascript(page(body=body)) is needed


def test_an_article_with_open_graph():
    head = f"""<meta property="og:title" content="Tidal plant passes | Desk">
        <meta property="og:site_name" content="Desk"><meta name="description" content="A site.">
        <meta property="og:description" content="{LEAD}">
        <meta property="article:published_time" content="2026-03-04T15:30:00+01:00">"""
    assert read_article(page(head)) == EXPECTED


def test_an_article_with_json_ld():
    head = f"""<script type="application/ld+json">{{broken</script>
        <script type="application/ld+json">{{"@graph": [{{"@type": "Person", "description": "X"}},
        {{"@type": ["NewsArticle"], "headline": "Tidal plant passes", "description": "{LEAD}",
        "dateModified": "2026-03-09", "datePublished": "2026-03-04T14:30Z"}}]}}</script>"""
    assert read_article(page(head)) == EXPECTED


@pytest.mark.parametrize(
    "date",
    [
        '<time class="updated" datetime="2026-03-09"></time><time datetime="2026-03-04T14:30Z">',
        '<span class="post-date">Posted 4 March 2026, 14:30</span>',
    ],
)
def test_an_article_with_no_metadata(date):
    body = f"""<header><time datetime="2026-03-20">Today</time></header><article>
        <h1>Tidal plant passes</h1><div>{date}</div><p>By staff</p>
        <p class="cookie-note">We use cookies to make this site work better for you.</p>
        <p>{LEAD}</p></article>"""
    assert read_article(page("<title>Tidal plant passes - Desk</title>", body)) == EXPECTED


def test_an_error_page_has_no_details():
    document = page("<title>Page not found</title>", f"<p>{LEAD}</p>")
    assert read_article(document) == ArticleDetails("", "", None)
