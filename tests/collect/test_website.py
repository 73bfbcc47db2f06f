"""Later nights, and the articles that are fetched for their summaries."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import get_args

import pytest

from tcx.collect.sources import READERS
from tcx.model.entries import Method
from tests.builders import NOW, channel
from tests.servers import Reply, Server, Web, hang, redirect, with_etag
from tests.sites import SITE, article, page, read, rss, sitemap, sitemap_index, stories, titles

NEWS, SCIENCE = stories(), stories("science")
ARTICLES = {path: article(title) for title, path, _ in NEWS[1:]}
SITES = {
    "feed": {"/": with_etag(rss())},
    "feed_link": {"/": page(feeds=["/linked"]), "/linked": with_etag(rss(summary=""))},
    "feed_path": {"/": page(), "/index.xml": with_etag(rss())},
    "sitemap": {"/": page(), "/sitemap.xml": with_etag(sitemap(NEWS))},
    "listing": {"/": with_etag(page(NEWS, dated=False))},
    "plain sitemap": {"/": page(), "/sitemap.xml": with_etag(sitemap(NEWS, news=False))},
}


def everything(_channel, _title):
    return 1.0


def later(web, reading, days=1, source=SITE, **options):
    """Another night, with the notes passed through JSON as the store does."""
    web.seen.clear()
    memory = replace(reading.memory, notes=json.loads(json.dumps(reading.memory.notes)))
    return read(source, web, memory, now=NOW + timedelta(days=days), **options)


@pytest.mark.parametrize("kind", SITES)
def test_an_unchanged_source_costs_one_request_and_gives_the_same(kind):
    web = Web(SITES[kind] | ARTICLES)
    first = read(SITE, web, relevance=everything)
    second = later(web, first, relevance=everything)
    assert [seen.headers["if-none-match"] for seen in web.seen] == ['"v1"']
    assert (first.unchanged, second.unchanged) == (False, True)
    assert first.entries
    assert (second.entries, second.title, second.memory) == (
        first.entries,
        first.title,
        first.memory,
    )


def test_last_modified_is_sent_back_as_it_came():
    stamp = "Thu, 19 Mar 2026 10:00:00 GMT"
    web = Web({"/": [Reply(200, rss(), {"Last-Modified": stamp}), Reply(304)]})
    assert later(web, read(SITE, web)).unchanged
    assert web.seen[0].headers["if-modified-since"] == stamp


@pytest.mark.parametrize("days", [7, -1])
def test_a_server_that_wrongly_says_304_is_found_out(days):
    web = Web({"/": with_etag(rss())})
    reading = later(web, read(SITE, web), days=6)
    web.routes["/"] = with_etag(rss(SCIENCE))
    assert titles(later(web, reading, days)) == titles(SCIENCE)


@pytest.mark.parametrize(("status", "path"), [(301, "/new"), (308, "/new"), (302, "/"), (307, "/")])
def test_only_permanent_redirects_are_remembered(status, path):
    web = Web({"/": redirect("/new", status), "/new": with_etag(rss())})
    assert later(web, read(SITE + "/", web), source=SITE + "/").unchanged
    assert web.paths[0] == path


def test_a_permanent_redirect_behind_a_temporary_one_is_not_remembered():
    web = Web({"/rss": redirect("/a"), "/a": redirect("/b", 301), "/b": rss()})
    assert read(f"{SITE}/rss", web).source_url == f"{SITE}/rss"


@pytest.mark.parametrize("broken", [Reply(404), page(), rss([]), rss(stories(days_ago=60))])
def test_a_source_that_stops_working_is_replaced(broken):
    web = Web(SITES["feed_link"])
    first = read(SITE, web)
    web.routes |= {"/linked": broken, "/": page(SCIENCE, ["/linked"])}
    assert titles(later(web, first)) == titles(SCIENCE)
    assert web.paths.count("/linked") == 1


def test_a_listing_gives_way_to_a_feed_that_its_page_starts_to_link():
    web = Web({"/": [page(NEWS), page(NEWS, ["/linked"])], "/linked": rss()})
    assert later(web, read(SITE, web)).method == "feed_link"


def test_a_stand_in_lasts_only_while_the_feed_is_down():
    web = Web({"/": page(NEWS, ["/linked"]), "/linked": Reply(503)})
    first = read(SITE, web)
    web.routes["/linked"] = rss()
    assert (first.method, later(web, first).method) == ("listing", "feed_link")


def test_a_known_feed_outlives_the_page_that_led_to_it():
    web = Web(SITES["feed_link"])
    first = read(SITE, web)
    web.routes["/"] = Reply(500)
    assert titles(later(web, first, days=8)) == titles(NEWS)


def test_a_source_that_is_down_does_not_answer_from_memory():
    web = Web({"/": [rss(), Reply(500)]})
    reading = later(web, read(SITE, web))
    assert (reading.failure.kind, reading.entries, reading.memory) == ("http", (), None)


def test_numbered_sitemaps_are_found_anew_through_their_index():
    indexes = [sitemap_index("/news-1.xml"), sitemap_index("/news-1.xml", "/news-2.xml")]
    maps = {"/news-1.xml": with_etag(sitemap(NEWS)), "/news-2.xml": sitemap(SCIENCE)}
    web = Web(maps | {"/": page(), "/sitemap.xml": indexes})
    assert titles(later(web, read(SITE, web))) == titles(SCIENCE)


@pytest.mark.parametrize(
    "edit", [{"url": f"{SITE}/?edition=2"}, {"feed_url": f"{SITE}/hint"}, {"selector": "li"}]
)
def test_editing_a_channel_drops_its_memory(edit):
    web = Web(SITES["listing"])
    later(web, read(SITE, web), source=channel(**{"url": SITE} | edit))
    assert not any("if-none-match" in seen.headers for seen in web.seen)


def test_damaged_notes_are_ignored():
    web = Web(SITES["feed"])
    memory = read(SITE, web).memory
    damaged = replace(memory, notes={**memory.notes, "articles": 7})
    assert titles(read(SITE, web, damaged)) == titles(NEWS)


def test_the_most_relevant_articles_are_fetched_whatever_the_memory_holds():
    def relevance(_channel, title):
        return {"1": 0.2, "2": 0.2, "4": 0.9}.get(title.split()[1], 0)

    web = Web(SITES["sitemap"] | ARTICLES)
    options = {"relevance": relevance, "settings": {"articles_per_channel": 2}}
    fresh = read(SITE, web, **options)
    assert [n for n, entry in enumerate(fresh.entries) if entry.summary] == [1, 4]
    assert [entry.published for entry in fresh.entries] == [when for *_, when in NEWS]
    assert later(web, read(SITE, web, relevance=everything), **options).entries == fresh.entries


def test_an_article_dates_an_undated_entry():
    entries = read(SITE, Web(SITES["listing"] | ARTICLES), relevance=everything).entries
    assert (entries[0].published, entries[1].date_source) == (None, "article")


@pytest.mark.parametrize(
    ("robots", "relevance"), [("", None), ("User-agent: *\nDisallow: /news/", everything)]
)
def test_articles_need_relevance_and_permission(robots, relevance):
    web = Web(SITES["listing"] | ARTICLES | {"/robots.txt": robots})
    assert titles(read(SITE, web, relevance=relevance)) == titles(NEWS)
    assert not set(ARTICLES) & set(web.paths)


def test_running_out_of_time_on_articles_keeps_the_entries():
    with Server({"/rss": rss(summary="")} | {path: hang for _, path, _ in NEWS}) as server:
        settings = {"timeout_per_channel_sec": 0.6}
        reading = read(server.url("/rss"), settings=settings, relevance=everything)
    assert titles(reading) == titles(NEWS)
    assert reading.seconds < 3


def test_every_source_kind_has_a_reader():
    assert {*READERS, "api"} == set(get_args(Method))
