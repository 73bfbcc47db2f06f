"""Captive portals, hijacked feeds, and a week that has these and a clock jump."""

import json
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta

import httpx
import pytest

from tcx.collect.impostors import is_hijacked
from tcx.daemon.notify.announcer import make_and_announce
from tcx.errors import NothingCollectedError
from tcx.model.channels import Identity
from tcx.model.entries import FoundEntry, Reading
from tcx.store.disk import read_folder
from tests.mini_web import DAY, MiniWeb, Post, Site, headline
from tests.servers import Server

OFFERS = ("the spa", "room service", "late checkout", "airport shuttles", "the widget lounge")
HOTEL = "<html><title>Hotel Wi-Fi</title><body><main><ul>{}</ul></main></body></html>".format(
    "".join(
        f'<li><a href="/guests/offer-{n}.html">All you need to know about {offer} here</a></li>'
        for n, offer in enumerate(OFFERS)
    )
)


def portal(request):
    return httpx.Response(200, html=HOTEL)


def redirecting_portal(request):
    if request.url.host == "login.hotel.example":
        return portal(request)
    return httpx.Response(302, headers={"Location": "https://login.hotel.example/"})


def down(request):
    return httpx.Response(404)


class TroubledWeb(MiniWeb):
    """`instead` has the answers that replace a site's own, by its id, or "*" for all."""

    def __init__(self, folder, sites=4, pages=1):
        super().__init__(folder, sites)
        self.instead = {}
        for site in self.sites[sites - pages :]:
            site.listing = True

    def night(self, number, **fields):
        return self.run(as_of=DAY + timedelta(days=number), **fields)

    def _answer(self, request):
        other = self.instead.get("*") or self.instead.get(request.url.host.split(".")[0].upper())
        return (other or super()._answer)(request)


def taken_over(host="casino.example"):
    posts = [
        Post(
            headline(subject, host), f"https://{host}/{subject}", datetime(2026, 3, 21, tzinfo=UTC)
        )
        for subject in ("widget", "gadget")
    ]
    return lambda request: httpx.Response(200, text=Site(f"Best of {host}", posts=posts).body())


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return TroubledWeb(tmp_path)


def outcomes(result):
    return {visit.id: visit.error_kind or visit.method for visit in result.sampling.visits}


@pytest.mark.parametrize("answer", [portal, redirecting_portal])
@pytest.mark.parametrize(("sites", "pages"), [(4, 1), (2, 1), (1, 0)])
def test_a_portal_night_fails_and_changes_nothing(tmp_path, answer, sites, pages):
    web = TroubledWeb(tmp_path, sites, pages)
    first = web.night(0)
    before = {name: data for name, data in read_folder(web.root).items() if name[0] != "."}
    web.instead["*"] = answer
    with pytest.raises(NothingCollectedError, match="captive portal"):
        web.night(1)
    assert read_folder(web.root) == before
    web.instead.clear()
    assert outcomes(web.night(2)) == outcomes(first)


@pytest.mark.parametrize("sites", [2, 4])
def test_a_portal_is_known_on_the_first_night_too(tmp_path, sites):
    web = TroubledWeb(tmp_path, sites)
    web.instead["*"] = portal
    with pytest.raises(NothingCollectedError, match="captive portal"):
        web.night(0)


def test_a_filter_on_some_sites_fails_only_those(tmp_path):
    web = TroubledWeb(tmp_path, sites=7, pages=3)
    web.night(0)
    web.instead = dict.fromkeys(["CH-05", "CH-06", "CH-07"], portal)
    result = web.night(1)
    assert [*outcomes(result).values()] == ["feed"] * 4 + ["intercepted"] * 3
    assert "lounge" not in (result.path / "news.md").read_text()


def test_a_page_that_takes_over_from_a_feed_brings_no_old_news(web):
    web.night(0)
    site = web.sites[0]
    site.listing, guide = True, site.post("An old guide to buying your first widget", None)
    result = web.night(1)
    assert outcomes(result)["CH-01"] == "listing"
    assert guide.title not in [item.title for item in result.data.items]
    site.listing = False
    assert outcomes(web.night(2))["CH-01"] == "feed"


@pytest.mark.parametrize("nights", [[0], [1], [1, 2]])
@pytest.mark.parametrize("title", ["CH-01", "Down for maintenance"])
def test_a_passing_301_does_not_outlive_the_sites_return(web, nights, title):
    elsewhere = {"Location": "https://mirror.example/"}
    mirror = {"MIRROR": lambda request: httpx.Response(200, text=Site(title, posts=posts).body())}
    posts = web.sites[0].posts
    for night in range(max(nights) + 2):
        moved = {"CH-01": lambda request: httpx.Response(301, headers=elsewhere)}
        web.instead = mirror | (moved if night in nights else {})
        visit = web.night(night).sampling.visits[0]
    assert visit.source_url == "https://ch-01.example/"


@pytest.mark.parametrize(
    ("title", "hosts", "usual", "expected"),
    [
        ("Best Casinos", ["casino.example"] * 2, "grid.example", True),
        ("Best Casinos", ["a.example", "b.example"], "grid.example", True),
        (None, ["casino.example"], "grid.example", True),
        ("Best Casinos", ["casino.example"] * 2, None, True),
        ("Best Casinos", ["casino.example", "grid.example"], "grid.example", False),
        ("Power Weekly", ["news.grid.example"], "grid.example", False),
        ("Power Weekly", ["a.example", "b.example"], None, False),
        ("Power Weekly", ["feed.example"], "grid.example", False),
        ("Grid News", ["gridnews.example"], "grid.example", False),
        ("Grid News: all the power in the world", ["gridnews.example"], "grid.example", False),
    ],
)
def test_a_hijack_needs_a_new_title_and_new_links(title, hosts, usual, expected):
    entries = tuple(FoundEntry("A title", f"https://{host}/1") for host in hosts)
    assert (
        is_hijacked(
            Reading("CH-01", entries, title=title), Identity("Grid News", usual), "feed.example"
        )
        == expected
    )


def test_a_hijacked_feed_is_held_back_until_its_move_is_accepted(web, tcx):
    web.sites[1].shard = web.sites[0].shard
    web.night(0)
    assert tcx("channels", "accept", "CH-01").code == 2
    # A night without entries must not wipe out what the channel was.
    web.instead["CH-01"] = lambda request: httpx.Response(200, text=Site("Parked").body())
    web.night(1)
    web.instead["CH-01"] = taken_over()
    for night in (2, 3):
        (web.root / "history.db").unlink()
        result = web.night(night)
        assert outcomes(result)["CH-01"] == "moved"
        assert "casino" not in (result.path / "report.html").read_text()
    assert "tcx channels accept CH-01" in (result.path / "quality_report.md").read_text()
    assert "CH-01 Outlet CH-01: held back: it now links to casino.example" in tcx("status").out

    accepted = json.loads(tcx("channels", "accept", "CH-01", "--json").out)["accepted"]
    assert [move["link_host"] for move in accepted] == ["casino.example"]
    assert "https://casino.example/widget" in [item.url for item in web.night(4).data.items]
    web.instead["CH-01"] = taken_over("pills-and-lottery-tickets.test")
    assert outcomes(web.night(5))["CH-01"] == "moved"


def week(folder, jump):
    """Return each night's list, the alerts and the heartbeats. Without a `jump`, sites are down."""
    folder.mkdir()
    is_troubled = jump is not None
    web, lists = TroubledWeb(folder, sites=5), {}
    config = web.config("notify: {digest: false}")
    with Server({"/alert": "", "/beat": ""}) as hook:
        urls = {"TCX_NOTIFY_URLS": f"json://127.0.0.1:{hook.port}/alert"}
        world = web.world(environ=urls | {"TCX_HEARTBEAT_URL": hook.url("/beat")})
        for night in range(7):
            day = DAY + timedelta(days=night)
            web.publish(day)
            web.instead = {"CH-01": taken_over() if is_troubled else down} if night >= 2 else {}
            if night == 1:
                web.instead["*"] = portal if is_troubled else down
            if night == 3 and is_troubled:
                day += timedelta(days=jump)
            elif night == 3:
                web.instead["*"] = down
            now = datetime.combine(day, time(22), UTC)
            try:
                request = web.request(as_of=None, config=config)
                [result] = make_and_announce(request, replace(world, clock=lambda now=now: now))
                lists[night] = result.data.items, result.data.signals, result.data.changes
            except NothingCollectedError:
                lists[night] = None
        alerts = [json.loads(seen.body)["title"] for seen in hook.seen if seen.method == "POST"]
    return lists, [title for title in alerts if "recovered" not in title], hook.paths.count("/beat")


@pytest.fixture(scope="module")
def calm_week(tmp_path_factory):
    pytest.importorskip("apprise")
    return week(tmp_path_factory.mktemp("week") / "down", None)[0]


@pytest.mark.parametrize("jump", [2, 10])
def test_a_week_of_incidents_ends_as_if_the_channels_had_been_down(tmp_path, calm_week, jump):
    lists, alerts, heartbeats = week(tmp_path / "troubled", jump)
    calm = dict(calm_week)
    # The round with the wrong date, which later rounds ignore.
    assert lists.pop(3)
    assert calm.pop(3) is calm[1] is None
    # The misdated round keeps its id, so the round of that day is the second.
    assert repr(lists).replace("TCX-20260325-002", "TCX-20260325-001") == repr(calm)
    assert len(lists[6][0]) > 10
    assert alerts == [
        "tcx: the run failed",
        "tcx: 1 channel held back",
        "tcx: a run had the wrong date",
    ]
    assert heartbeats == 6
