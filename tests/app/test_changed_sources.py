"""Sites that relaunch, ids that are reused, and channels that leave the catalog."""

import json
from datetime import timedelta

import pytest

from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, MiniWeb, Site, headline

NEXT_DAY = DAY + timedelta(days=1)


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return MiniWeb(tmp_path, sites=3)


def first_seen(result):
    return [row["title"] for row in RoundFolder(result.path).observed()]


@pytest.mark.parametrize("age", [3, 400])
@pytest.mark.parametrize("guid", ["{}", "https://ch-01.example/?p={}"])
def test_a_relaunch_does_not_make_old_articles_news(web, age, guid):
    site = web.sites[0]
    old = [
        site.post(headline("widget", n), DAY - timedelta(days=age), guid=guid.format(n))
        for n in range(3)
    ]
    web.run()
    for post in old:
        post.path, post.published = f"/new{post.path}", post.published + timedelta(days=age + 1)
    new = site.post(headline("widget", "new"), NEXT_DAY, guid=guid.format(3))
    for days in (1, 2):
        result = web.run(as_of=DAY + timedelta(days=days))
        assert first_seen(result) == [new.title][: 2 - days]
        assert [i.title for i in result.data.items if i.date == str(NEXT_DAY)] == [new.title]


def test_a_daily_column_under_one_guid_is_news_each_day(web):
    site = web.sites[0]
    site.post("Widget prices today", guid="1")
    web.run()
    site.posts[-1].path, site.posts[-1].published = "/2", site.posts[-1].published + timedelta(1)
    assert first_seen(web.run(as_of=NEXT_DAY)) == ["Widget prices today"]


@pytest.mark.parametrize(("name", "inherits"), [("Another blog", False), ("Outlet CH-01", True)])
def test_an_id_reused_on_the_same_host_starts_afresh(web, tcx, name, inherits):
    site = web.sites[0]
    old = site.posts[0].title
    web.run()
    site.extra = {"url_pattern": f"https://{site.host}/?blog=2", "name": name}
    site.posts.clear()
    site.post(headline("widget", "new"), NEXT_DAY).path = "/blog-2/1"
    items = web.run(as_of=NEXT_DAY).data.items
    assert (old in [item.title for item in items]) == inherits
    found = json.loads(tcx("search", old.split()[1], "--json").out)
    assert "Outlet CH-01" in str(found)
    assert "Another blog" not in str(found)


def test_a_feed_that_moves_to_its_own_site_keeps_its_past(web):
    service = Site("FEEDS", extra={"id": "CH-01"})
    service.post(headline("widget", "old")).path = "https://ch-01.example/old"
    own, web.sites[0] = web.sites[0], service
    web.run()
    web.sites[0] = own
    assert service.posts[0].title in [item.title for item in web.run().data.items]


@pytest.mark.parametrize("mode", ["full", "collect"])
def test_a_channel_that_left_the_catalog_is_no_longer_cited(web, tcx, mode):
    for site in web.sites:
        site.post("Widget maker Orvane opens a plant in Lisbon")
    assert "CH-03" in (web.run().path / "round.json").read_text()
    del web.sites[2]
    assert web.run(mode, as_of=NEXT_DAY).sampling.removed == ["CH-03"]
    if mode == "collect":
        assert tcx("analyze", "--as-of", NEXT_DAY).code == 0
    assert "ch-03" not in (web.root / "latest/round.json").read_text().lower()
