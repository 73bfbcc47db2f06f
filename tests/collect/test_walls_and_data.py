import json
from datetime import UTC, datetime

import pytest

from tcx.collect.articles import read_article
from tcx.collect.document import Document
from tcx.collect.listing_page import read_listing
from tests.builders import NOW
from tests.servers import Web
from tests.sites import SITE, page, read, stories, titles

MOMENT = datetime(2026, 3, 4, 14, 30, tzinfo=UTC)
POSTS = [(title, path) for title, path, _ in stories(count=3)]
MENU = [{"title": "All about our harbour desk", "url": f"/desk/{name}"} for name in "abcd"]
NOTICE = "We and our 90 partners use cookies to show you adverts."


def document(html):
    return Document(f"{SITE}/", html.encode(), now=NOW)


def shell(script, kind="application/json"):
    return f'<html><body><div id="app"></div><script type="{kind}">{script}</script></body></html>'


@pytest.mark.parametrize(
    "html",
    [
        shell(
            json.dumps(
                {
                    "@type": "Blog",
                    "blogPost": [
                        {"@type": "BlogPosting", "headline": title, "datePublished": str(MOMENT)}
                        | {"mainEntityOfPage": {"@id": SITE + path}}
                        for title, path in POSTS
                    ],
                }
            ),
            "application/ld+json",
        ),
        shell(
            json.dumps(
                [
                    {"title": {"rendered": title}, "link": path, "date_gmt": "2026-03-04T14:30:00"}
                    for title, path in POSTS
                ]
                + MENU
            )
        ),
        shell(
            "var a = 1; window.__STATE__ = "
            + json.dumps(
                {
                    path: {"name": title, "href": path, "published_at": int(MOMENT.timestamp())}
                    for title, path in POSTS
                }
            )
            + "; start();",
            "text/javascript",
        ),
    ],
    ids=["json-ld", "json", "assigned"],
)
def test_a_page_that_scripts_draw_gives_the_articles_in_its_data(html):
    found = [(entry.title, entry.url, entry.published) for entry in read_listing(document(html))]
    assert found == [(title, SITE + path, MOMENT) for title, path in POSTS]


@pytest.mark.parametrize(
    "script",
    [
        json.dumps(MENU),
        json.dumps([{"title": t, "url": p[6:], "date": "2026-03-04"} for t, p in POSTS]),
        json.dumps(
            {
                "@type": "BreadcrumbList",
                "itemListElement": [{"@type": "ListItem"} | link for link in MENU],
            }
        ),
        "[" * 5000,
    ],
    ids=["menu", "slugs", "breadcrumbs", "nested"],
)
def test_other_data_gives_no_articles(script):
    assert read(SITE, Web({"/": shell(script)})).failure.kind == "needs_javascript"


@pytest.mark.parametrize(
    "opening",
    [
        f"<h1>Welcome</h1><p>{NOTICE}</p><input type=submit value='I agree'>",
        "<h1>Bevor Sie fortfahren</h1><a class=btn href=/ok>Alle akzeptieren</a>",
    ],
)
def test_a_consent_wall_is_named_and_its_links_are_no_news(opening):
    wall = page(stories("privacy")).replace("<main>", f"<main>{opening}")
    assert "consent" in read(SITE, Web({"/": wall})).failure.message
    assert read_article(document(wall)).summary == ""


@pytest.mark.parametrize("box", ["class='cookie-bar'", "role='dialog'", ""])
def test_a_banner_is_no_wall(box):
    banner = f"<div {box}><p>{NOTICE}</p><button>Accept</button></div>"
    html = page(stories()).replace("<main>", f"{banner}<main><h1>Cookies and the law</h1>")
    assert titles(read(SITE, Web({"/": html}))) == titles(stories())


def test_a_notice_about_cookies_is_never_the_summary():
    lead = "Browser makers use cookies less than they did a year ago, a study finds."
    html = f"<meta name=description content='{NOTICE}'><h1>Fewer cookies</h1><p>{lead}</p>"
    assert read_article(document(html)).summary == lead


def test_a_date_may_be_the_title_of_an_abbr():
    stamp = f"<abbr class='timestamp' title='{MOMENT.isoformat()}'>2:30 PM</abbr>"
    article = f"<article><h1>Dam opens</h1><abbr class=org title='A body'>B</abbr>{stamp}</article>"
    assert read_article(document(article)).published == MOMENT
    listing = page(stories(), dated=False).replace("</li>", f"{stamp}</li>")
    assert {entry.published for entry in read_listing(document(listing))} == {MOMENT}
