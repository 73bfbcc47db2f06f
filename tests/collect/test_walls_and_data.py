import json
from datetime import UTC, datetime

import pytest

from tcx.collect.articles import read_article
from tcx.collect.document import Document
from tcx.collect.listing_page import read_listing
from tests.builders import NOW, channel
from tests.servers import Reply, Web
from tests.sites import SITE, page, read, rss, stories, titles

MOMENT = datetime(2026, 3, 4, 14, 30, tzinfo=UTC)
POSTS = [(title, path) for title, path, _ in stories(count=3)]
MENU = [{"title": "All about our harbour desk", "url": f"/desk/{name}"} for name in "abcd"]
DATA = json.dumps([{"title": title, "url": path, "date": str(MOMENT)} for title, path in POSTS])
NOTICE = "We and our 90 partners use cookies to show you adverts."


def document(html):
    return Document(f"{SITE}/", html.encode(), now=NOW)


def shell(script, kind="application/json"):
    return f'<html><body><div id="app"></div><script type="{kind}">{script}</script></body></html>'


@pytest.mark.parametrize(
    "html",
    [
        shell(f"window.data = JSON.parse({json.dumps(DATA)});", "module"),
        shell(f"self.chunks.push({json.dumps([1, f'4:null{chr(10)}5:{DATA}'])})", "module"),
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
    ids=["parsed", "pushed", "json-ld", "json", "assigned"],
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


WALLS = [
    Reply(403, "Checking your browser", {"cf-mitigated": "challenge"}),
    Reply(503, "Checking your browser", {"CF-Mitigated": "challenge"}),
    Reply(202, "", {"x-amzn-waf-action": "challenge"}),
    Reply(405, "", {"x-amzn-waf-action": "captcha"}),
    Reply(429, "", {"x-vercel-mitigated": "challenge"}),
]


@pytest.mark.parametrize("wall", WALLS)
@pytest.mark.parametrize("robots", [True, False])
def test_a_bot_wall_is_named_at_once(wall, robots):
    web = Web({"/": wall} | ({"/robots.txt": wall} if robots else {}))
    failure = read(SITE, web).failure
    assert (failure.kind, web.paths) == ("bot_wall", ["/robots.txt", "/"])
    assert failure.message.startswith("paper.example blocks programs")


def test_an_open_feed_is_read_and_its_walled_articles_are_asked_for_once():
    web = Web({"/rss": rss(summary="")} | {path: WALLS[0] for _, path, _ in stories()})
    reading = read(f"{SITE}/rss", web, relevance=lambda *_: 1.0)
    assert (titles(reading), len(web.paths)) == (titles(stories()), 3)


def test_a_remembered_feed_outlives_a_wall_before_its_page():
    web = Web({"/": page(feeds=["/news.xml"]), "/news.xml": rss()})
    memory = read(SITE, web).memory
    web.routes["/"] = WALLS[0]
    later = read(SITE, web, memory, {"refetch_after_days": 1}, now=NOW.replace(day=22))
    assert titles(later) == titles(stories())
    assert "blocks programs" in later.warnings[0]


@pytest.mark.parametrize("says_so", [True, False])
def test_a_feed_that_is_empty_at_the_weekend_is_read_again_on_monday(says_so):
    days = "<skipDays><day>Saturday</day></skipDays>" * says_so
    empty = rss([]).replace("</channel>", f"{days}</channel>")
    web = Web({"/": page(stories("archive")), "/daily.xml": empty})
    source = channel(url=SITE, feed_url=f"{SITE}/daily.xml")
    weekend = read(source, web)
    if says_so:
        assert (titles(weekend), web.paths) == ([], ["/daily.xml"])
    web.routes["/daily.xml"] = rss()
    assert titles(read(source, web, weekend.memory)) == titles(stories())


def test_a_page_of_shared_links_credits_each_site():
    shared = [(t, f"https://s{n}.example{p}", when) for n, (t, p, when) in enumerate(stories())]
    found = read_listing(document(page(shared)))
    assert [entry.publisher for entry in found] == [f"s{n}.example" for n in range(6)]
    assert {entry.publisher for entry in read_listing(document(page(stories())))} == {None}
