import gzip

import pytest

from tcx.collect.url_hints import SiteSection, looks_like_feed
from tests.builders import channel
from tests.servers import Reply, Server, Web, hang, redirect
from tests.sites import SITE, article, page, read, rss, sitemap, sitemap_index, stories, titles

NEWS, SCIENCE, OLD = stories(), stories("science"), stories(days_ago=200)
MAPPED = f"User-agent: *\nSitemap: {SITE}/maps/all.xml"
CLOSED = "User-agent: *\nDisallow: /"


def test_sources_are_tried_cheapest_first():
    routes = {
        "/hint": rss(),
        "/linked": rss(),
        "/atom.xml": rss(),
        "/maps/all.xml": sitemap(NEWS),
        "/": page(NEWS, feeds=["/comments/feed", "/linked"]),
        "/comments/feed": rss(SCIENCE),
        "/robots.txt": MAPPED,
    }
    source = channel(url=SITE + "/", feed_url=SITE + "/hint")
    methods = ["feed_hint", "feed_link", "feed_path", "sitemap", "listing"]
    for method, path in zip(methods, list(routes), strict=False):
        web = Web(routes)
        reading = read(source, web)
        assert (reading.method, reading.source_url) == (method, SITE + path)
        assert titles(reading) == titles(NEWS)
        assert len(web.paths) == len(set(web.paths)) == reading.requests
        del routes[path]


def test_a_feed_url_costs_one_request_and_gives_its_name():
    reading = read(f"{SITE}/rss", Web({"/rss": rss(), "/robots.txt": CLOSED}))
    assert (reading.method, reading.requests) == ("feed", 1)
    assert (reading.title, reading.language) == ("The Paper", "en")


def test_a_page_that_lists_feeds_is_followed():
    hub = page(body='<a href="/rss/top.xml">Top</a> <a href="/rss/science.xml">Science</a>')
    front = page(body='<a href="/about/rss">RSS</a>')
    feeds = {"/rss/top.xml": rss(), "/rss/science.xml": rss(SCIENCE)}
    web = Web(feeds | {"/": front, "/science": front, "/about/rss": hub})
    assert titles(read(SITE, web)) == titles(NEWS)
    assert titles(read(f"{SITE}/science", web)) == titles(SCIENCE)


def test_a_stub_that_refreshes_to_the_real_home_page_is_followed():
    stub = '<html><meta http-equiv="Refresh" content="0; URL=/kor/start.do"></html>'
    assert titles(read(SITE, Web({"/": stub, "/kor/start.do": page(NEWS)}))) == titles(NEWS)


def test_a_dead_hint_is_a_warning():
    reading = read(channel(url=SITE, feed_url=SITE + "/gone"), Web({"/": page(NEWS)}))
    assert reading.title == "Paper Online"
    assert reading.warnings == ("a source was skipped: paper.example answered HTTP 404 Not Found",)


@pytest.mark.parametrize(
    "home", [{"/": Reply(403)}, {"/": Reply(404)}, {"/robots.txt": CLOSED, "/": page(SCIENCE)}]
)
def test_a_closed_home_page_may_still_have_a_feed(home):
    assert titles(read(SITE, Web(home | {"/rss.xml": rss()}))) == titles(NEWS)


def test_robots_keeps_us_from_pages_and_sitemaps():
    rules = f"User-agent: *\nAllow: /\n\nUser-agent: tcx\nDisallow: /\nSitemap: {SITE}/all.xml"
    web = Web({"/robots.txt": rules, "/": page(NEWS), "/all.xml": sitemap(NEWS)})
    assert read(SITE, web).failure.kind == "robots"
    assert not {"/", "/all.xml"} & set(web.paths)


def test_robots_is_asked_again_after_a_redirect():
    web = Web({f"{SITE}/": redirect("https://new.example/home"), "/home": page(NEWS)})
    web.routes["https://new.example/robots.txt"] = CLOSED
    assert read(SITE + "/", web).failure.kind == "robots"
    assert "/home" not in web.paths


def test_while_robots_is_down_feeds_are_read_and_listings_are_not():
    web = Web({"/robots.txt": Reply(500), "/latest": rss(), "/": page(NEWS)})
    assert titles(read(f"{SITE}/latest", web)) == titles(NEWS)
    assert read(SITE, web).failure.message.startswith("robots.txt is unavailable")


def test_a_server_that_is_down_is_not_probed():
    web = Web({"/": Reply(503), "/feed": rss()})
    assert read(SITE, web).failure.kind == "http"
    assert set(web.paths) == {"/robots.txt", "/"}


def test_a_hanging_guess_leaves_time_for_the_listing():
    with Server({"/": page(NEWS), "/feed": hang}) as server:
        assert read(server.url(), settings={"timeout_per_channel_sec": 1.2}).method == "listing"


@pytest.mark.parametrize("path", ["/feeds/science.xml", "/science"])
@pytest.mark.parametrize("reply", [Reply(404), page(body="<h1>Sorry, an error occurred</h1>")])
def test_a_lost_section_is_not_answered_with_the_rest_of_the_site(path, reply):
    assert read(SITE + path, Web({path: reply, "/feed": rss()})).failure


@pytest.mark.parametrize(
    ("links", "own", "method"),
    [
        (["/feed", "/rss/science.xml"], "/rss/science.xml", "feed_link"),
        (["/feed", "/rss/17.xml"], "/rss/17.xml", "feed_link"),
        (["/feed"], "/science/feed", "feed_path"),
        (["/feed"], "/unknown", "listing"),
        ([], "/unknown", "listing"),
    ],
)
def test_a_section_gets_its_own_news(links, own, method):
    web = Web({"/science/": page(SCIENCE, links), "/feed": rss(), own: rss(SCIENCE)})
    reading = read(f"{SITE}/science/", web)
    assert (reading.method, titles(reading)) == (method, titles(SCIENCE))


def test_a_section_with_nothing_else_gets_the_feed_that_it_links_to():
    web = Web({"/science/": page(feeds=["/feed"]), "/feed": rss()})
    assert titles(read(f"{SITE}/science/", web)) == titles(NEWS)


def test_a_section_takes_only_its_part_of_a_sitemap():
    routes = {"/science": page(), "/robots.txt": MAPPED, "/maps/all.xml": sitemap(NEWS + SCIENCE)}
    assert titles(read(f"{SITE}/science", Web(routes))) == titles(SCIENCE)


@pytest.mark.parametrize("dated", [True, False])
@pytest.mark.parametrize("feed", [[], OLD])
def test_an_empty_or_stale_feed_does_not_hide_a_live_listing(feed, dated):
    web = Web({"/": page(NEWS, ["/linked"], dated), "/linked": rss(feed)})
    assert titles(read(SITE, web)) == titles(NEWS)


@pytest.mark.parametrize("dated", [True, False])
def test_a_quiet_site_keeps_its_feed(dated):
    web = Web({"/": page(OLD, ["/linked"], dated), "/linked": rss(OLD)})
    assert read(SITE, web).method == "feed_link"


def test_an_empty_feed_has_answered():
    assert titles(read(f"{SITE}/rss", Web({"/rss": rss([])}))) == []


def test_a_gzipped_news_sitemap_is_found_through_an_index():
    index = sitemap_index("/maps/tags.xml", "/maps/news.xml.gz", "/maps/pages.xml")
    packed = gzip.compress(sitemap(NEWS).encode())
    routes = {"/robots.txt": MAPPED, "/maps/all.xml": index, "/maps/news.xml.gz": packed}
    web = Web(routes | {"/": page()})
    assert titles(read(SITE, web)) == titles(NEWS)
    assert web.paths[-2:] == ["/maps/all.xml", "/maps/news.xml.gz"]


def test_an_index_that_lists_itself_ends():
    web = Web({"/": page(), "/robots.txt": MAPPED, "/maps/all.xml": sitemap_index("/maps/all.xml")})
    assert read(SITE, web).failure.kind == "unreadable"


def test_a_sitemap_may_be_the_channels_url_or_its_hint():
    web = Web({"/map.xml": sitemap(NEWS)})
    assert titles(read(f"{SITE}/map.xml", web)) == titles(NEWS)
    assert titles(read(channel(url=SITE, feed_url=f"{SITE}/map.xml"), web)) == titles(NEWS)


def test_a_plain_sitemap_is_the_last_resort():
    routes = {path: article(title, when) for title, path, when in NEWS}
    reading = read(SITE, Web(routes | {"/": page(), "/sitemap.xml": sitemap(NEWS, news=False)}))
    assert titles(reading) == titles(NEWS)
    assert {entry.date_source for entry in reading.entries} == {"article"}


def test_a_page_that_needs_javascript_is_reported_as_such():
    web = Web({"/": page(body='<div id="root"></div><script src="/app.js"></script>')})
    assert read(SITE, web).failure.kind == "needs_javascript"


def test_a_selector_overrides_the_feeds_of_its_page():
    web = Web({"/": page(SCIENCE, ["/feed"]), "/feed": rss()})
    assert titles(read(channel(url=SITE, selector="li a"), web)) == titles(SCIENCE)
    assert "matches no" in read(channel(url=SITE, selector="td a"), web).failure.message
    assert read(channel(url=SITE, selector="li[["), web).failure.kind == "misconfigured"


def test_a_channels_time_zone_applies_to_bare_times():
    web = Web({"/rss": rss(NEWS[:1]).replace(" +0000", "")})
    [entry] = read(channel(url=f"{SITE}/rss", timezone="Asia/Seoul"), web).entries
    assert (NEWS[0][2] - entry.published).total_seconds() == 9 * 3600


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://a.example/?feed=rss2", True),
        ("https://feeds.a.example/top", True),
        ("https://a.example/x/top.rdf", True),
        ("https://a.example/feedback", False),
        ("https://a.example/atomic-energy", False),
        ("https://a.example/news/animal-feed-prices", False),
        ("https://feed.example/", False),
    ],
)
def test_addresses_that_look_like_feeds(url, expected):
    assert looks_like_feed(url) == expected


@pytest.mark.parametrize(
    ("path", "topic"),
    [("/", None), ("/en/news/index.html", None), ("/news/ai/", "ai"), ("/list.do?board=7", "7")],
)
def test_addresses_that_name_a_section(path, topic):
    assert SiteSection.of(SITE + path, SITE + path).topic == topic
