import re
from collections import Counter
from datetime import date
from urllib.parse import urlsplit

import feedparser
import httpx
import pytest
from lxml import etree, html

from tcx.app.demo_web import DEMO_CATALOG, DEMO_DAY, Offer, demo_transport, load_outlets
from tcx.inputs.files import read_data

OUTLETS = load_outlets(DEMO_DAY)
LIVE = [outlet for outlet in OUTLETS if outlet.offer is not Offer.DOWN]
ARTICLES = [(outlet.host, article) for outlet in OUTLETS for article in outlet.articles]
CHANNELS = {
    urlsplit(channel["url_pattern"]).netloc: channel
    for shard in read_data(DEMO_CATALOG)["shards"]
    for channel in read_data(DEMO_CATALOG.parent / shard["path"])["channels"]
}


@pytest.fixture(scope="module")
def web():
    with httpx.Client(transport=demo_transport(DEMO_DAY)) as client:
        yield client


def offering(*offers):
    outlets = [outlet for outlet in OUTLETS if outlet.offer in offers]
    assert outlets
    return outlets


def published(outlet):
    return [(article.title, article.url) for article in outlet.articles]


def in_feed(response):
    feed = feedparser.parse(response.content)
    assert not feed.bozo
    return [(entry.title, entry.link) for entry in feed.entries]


def age(article):
    return (DEMO_DAY - article.published.date()).days


def titled(phrase):
    return [(host, article) for host, article in ARTICLES if phrase in article.title.lower()]


def test_catalog_is_fictional_and_counted_right():
    index = read_data(DEMO_CATALOG)
    assert index["catalog"]["acceptance"]["catalog_size"] == len(CHANNELS)
    assert sum(shard["count"] for shard in index["shards"]) == len(CHANNELS)
    assert all(host.endswith(".example") for host in CHANNELS)


@pytest.mark.parametrize(("axis", "cells", "cap"), [("format", 10, 0.3), ("geographic", 8, 0.4)])
def test_live_outlets_cover_every_cell_within_the_cap(axis, cells, cap):
    counts = Counter(CHANNELS[outlet.host]["axis"][axis] for outlet in LIVE)
    assert len(counts) == cells
    assert max(counts.values()) <= cap * len(LIVE)


def test_direct_feeds_are_at_the_catalog_address(web):
    for outlet in offering(Offer.RSS, Offer.ATOM):
        assert in_feed(web.get(CHANNELS[outlet.host]["url_pattern"])) == published(outlet)
    for outlet in offering(Offer.JSON):
        items = web.get(CHANNELS[outlet.host]["url_pattern"]).json()["items"]
        assert [(item["title"], item["url"]) for item in items] == published(outlet)


def test_home_pages_link_to_their_feeds(web):
    for outlet in offering(Offer.RSS_LINK, Offer.ATOM_LINK):
        (path,) = html.fromstring(web.get(outlet.home).text).xpath("//link/@href")
        assert in_feed(web.get(httpx.URL(outlet.home).join(path))) == published(outlet)


def test_unlinked_feeds_are_at_the_usual_path(web):
    for outlet in offering(Offer.USUAL_PATH):
        assert "<link" not in web.get(outlet.home).text
        assert in_feed(web.get(outlet.home + "feed")) == published(outlet)


def test_robots_names_the_news_sitemap(web):
    for outlet in offering(Offer.SITEMAP):
        (url,) = re.findall(r"Sitemap: (\S+)", web.get(outlet.home + "robots.txt").text)
        sitemap = etree.fromstring(web.get(url).content)
        found = [(entry.findtext(".//{*}title"), entry.findtext("{*}loc")) for entry in sitemap]
        assert found == published(outlet)


def test_listings_are_dated_and_lead_to_described_articles(web):
    for outlet in offering(Offer.LISTING):
        assert web.get(outlet.home + "feed").status_code == 404
        cards = html.fromstring(web.get(outlet.home).text).xpath("//article")
        for card, article in zip(cards, outlet.articles, strict=True):
            assert card.xpath("time/@datetime") == [article.published.isoformat()]
            page = html.fromstring(web.get(card.xpath(".//a/@href")[0]).text)
            assert page.xpath("//meta[@property='og:description']/@content") == [article.summary]


def test_the_down_outlet_and_unknown_hosts_answer_404(web):
    (down,) = offering(Offer.DOWN)
    assert web.get(down.home).status_code == 404
    assert web.get("https://nobody.example/").status_code == 404


def test_an_earlier_day_hides_later_items_and_has_another_etag(web):
    url = "https://busbar-brief.example/rss.xml"
    with httpx.Client(transport=demo_transport(date(2026, 5, 20))) as earlier_web:
        earlier = earlier_web.get(url)
    newest = feedparser.parse(earlier.content).entries[0]
    assert newest.published_parsed[:3] == (2026, 5, 20)
    changed = web.get(url, headers={"If-None-Match": earlier.headers["ETag"]})
    assert changed.status_code == 200
    assert web.get(url, headers={"If-None-Match": changed.headers["ETag"]}).status_code == 304


def test_every_item_is_distinct_and_has_a_summary():
    assert len(ARTICLES) >= 650
    assert len({article.url for _, article in ARTICLES}) == len(ARTICLES)
    assert len({article.title for _, article in ARTICLES}) == len(ARTICLES)
    assert all(article.summary for _, article in ARTICLES)


def test_no_item_is_lost_to_a_wrong_host_or_date():
    files = (DEMO_CATALOG.parent.parent / "items").glob("*.tsv")
    assert sum(len(path.read_bytes().splitlines()) - 1 for path in files) == len(ARTICLES)


def test_every_live_outlet_publishes_throughout():
    for outlet in LIVE:
        assert min(map(age, outlet.articles)) < 7, outlet.host
        assert {age(article) // 14 for article in outlet.articles} == {0, 1, 2}, outlet.host


@pytest.mark.parametrize(
    "phrase", ["sodium-ion", "prompt injection", "glass substrates", "phage therapy"]
)
def test_surging_topics_are_new_and_widely_covered(phrase):
    found = titled(phrase)
    assert len(found) >= 10
    assert len({host for host, _ in found}) >= 6
    assert all(age(article) < 7 for _, article in found)


def test_the_fading_topic_is_gone_from_the_last_week():
    found = titled("bird flu")
    assert len(found) >= 20
    assert all(age(article) >= 7 for _, article in found)
