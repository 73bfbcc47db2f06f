import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tcx.app.channel_adding import add_channel
from tcx.app.inspect_channels import check_channels
from tcx.app.request import RunRequest, World
from tcx.defaults import DEFAULTS_DIR
from tcx.inputs.catalog import load_catalog
from tcx.model.formats import stamp
from tcx.store.disk import read_folder
from tcx.store.lock import hold_lock
from tests.mini_web import DAY, write_catalog
from tests.servers import Server, Web
from tests.sites import page, rss, stories

OLD = stories(count=2, days_ago=900)


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def site():
    with Server({"/": page(feeds=["/all.xml"]), "/all.xml": rss(OLD)}) as server:
        yield server


def own(folder="my-channels"):
    return list(load_catalog([folder]).channels.values())


def listed(text, name="list.txt"):
    Path(name).write_text(text, "utf-8")
    return name


def test_check_reports_each_address_in_order_and_writes_nothing(tcx, site, tmp_path):
    write_catalog(tmp_path / ".sdx" / "catalog", [{"id": "broken"}])
    before = read_folder(tmp_path)
    asked = [site.url("/all.xml"), "ftp://a.example/", site.url(), site.url("/all.xml")]
    done = tcx("channels", "check", "--json", *asked)
    feed, failed, home, again = results = json.loads(done.out)
    assert (done.code, [result["url"] for result in results]) == (1, asked)
    assert feed == again
    assert home == feed | {"url": site.url(), "method": "feed_link"}
    assert (feed["status"], feed["feed_url"], feed["error"]) == ("ok", asked[0], None)
    assert feed["entries"] == [
        {"title": title, "url": site.url(path), "published": stamp(at), "summary": "What happened."}
        | {"publisher": None}
        for title, path, at in OLD
    ]
    assert (failed["status"], failed["entries"]) == ("failed", [])
    assert "http" in failed["error"]
    assert read_folder(tmp_path) == before


def test_check_takes_ids_or_the_whole_catalog(tcx, site, tmp_path):
    entries = [{"id": f"CH-{n}", "url_pattern": site.url()} for n in (1, 2)]
    write_catalog(tmp_path / ".sdx" / "catalog", entries)
    assert "2 channels: 2 ok." in tcx("channels", "check").out
    one = tcx("channels", "check", "ch-2")
    assert (one.code, "CH-1" in one.out, OLD[0][0] in one.out) == (0, False, True)
    unknown = tcx("channels", "check", "CH-22")
    assert (unknown.code, "did you mean CH-2?" in unknown.err) == (2, True)


def test_a_bare_host_is_asked_over_https():
    web = Web({"/": rss()})
    [check] = check_channels(["paper.example"], RunRequest(), World(transport=web, environ={}))
    assert (check.status, web.seen[-1].url) == ("ok", "https://paper.example/")


def test_an_api_channel_is_checked_with_the_domains_terms(tmp_path):
    entry = {"id": "CH-1", "url_pattern": "https://a.example/", "api": "hackernews"}
    write_catalog(tmp_path / "apis", [entry | {"api_url": "https://a.example/search"}])
    web = Web({"/search": '{"hits": []}'})
    [check] = check_channels([], RunRequest(("apis",)), World(transport=web, environ={}))
    assert (check.status, check.reading.method) == ("empty", "api")
    assert any("quantum" in seen.url for seen in web.seen)


def test_add_learns_from_the_site_and_says_how_to_use_it(tcx, site):
    flags = ["--region", "jp_kr", "--format", "paper", "--domains", "AI,shipping"]
    done = tcx("channels", "add", site.url(), *flags)
    [added] = own()
    assert (added.name, added.language, added.feed_url) == ("The Paper", "en", site.url("/all.xml"))
    assert (added.region, added.shard, added.domains) == ("JP_KR", "paper", ("D01", "shipping"))
    assert "tcx full --catalog builtin --catalog my-channels" in done.out
    assert added.id in load_catalog(["builtin", "my-channels"]).channels
    assert f"as {added.id}" in tcx("channels", "add", site.url("/all.xml")).out
    assert own() == [added]


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        ([], 1, "--no-check"),
        (["--timezone", "Mars"], 2, "Asia/Seoul"),
        (["--selector", "a["], 2, "CSS"),
        (["--catalog", "builtin"], 2, "built-in"),
        (["--catalog", DEFAULTS_DIR / "catalog"], 2, "built-in"),
    ],
)
def test_a_refused_add_leaves_nothing(tcx, tmp_path, flags, code, cause):
    with Server() as dead:
        done = tcx("channels", "add", dead.url("/feed.xml"), *flags)
    assert (done.code, cause in done.err, list(tmp_path.iterdir())) == (code, True, [])


def test_sdx_keeps_its_catalog_to_itself(tcx, site, tmp_path):
    sdx = write_catalog(tmp_path / ".sdx" / "catalog", [{"id": "CH-1", "url_pattern": site.url()}])
    before = read_folder(sdx)
    done = tcx("channels", "add", site.url("/all.xml"), "--no-check", "--name", "Mine")
    assert "--catalog .sdx/catalog --catalog my-channels" in done.out
    assert (read_folder(sdx), site.seen, own()[0].name) == (before, [], "Mine")


def test_adding_from_several_places_at_once_loses_nothing():
    def add(number):
        add_channel({"url": f"site{number}.example"}, None, RunRequest(), World(), check=False)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(4)))
    assert len(own()) == 4


def test_import_names_duplicates_and_unusable_lines(tcx, tmp_path):
    file = listed("https://a.example/f\nwhat?\nhttp://A.example/f/\nhttps://www.a.example/f\n")
    assert "2 channels would be added" in tcx("channels", "import", file, "--dry-run").out
    assert not (tmp_path / "my-channels").exists()
    done = tcx("channels", "import", file)
    assert "2 channels added to my-channels; 1 duplicate skipped; 1 line not used." in done.out
    assert [line.split(": ")[1] for line in done.err.splitlines()] == ["line 2", "line 3", "line 4"]
    before = read_folder(tmp_path)
    again = json.loads(tcx("channels", "import", file, "--json").out)
    assert (again["added"], len(again["duplicates"]), read_folder(tmp_path)) == ([], 3, before)


def test_two_imported_catalogs_can_be_used_together(tcx):
    for folder in ("one", "two"):
        tcx("channels", "import", listed("a.example\nb.example"), "--catalog", folder)
    assert len(load_catalog(["one", "two"]).channels) == 4


def test_ten_feeds_without_axes_make_a_round(tcx, web):
    file = listed("\n".join(site.host for site in web.sites[:10]))
    assert tcx("channels", "import", file).code == 0
    items = web.run(catalog=("my-channels",)).data.items
    assert {item.source_channel_id for item in items} == {channel.id for channel in own()}


def test_an_export_is_read_back_without_loss(tcx, tmp_path):
    rich = {
        "id": "MY-1",
        "name": '<R&amp;D> "뉴스"',
        "url_pattern": "https://a.example/",
        "feed_url": "https://a.example/feed?a=1&copy=2",
        "axis": {"format": "paper", "geographic": "global", "mood": "calm"},
        "language": ["ko", "zh-CN"],
        "metrics": {"trust_level": 7.3},
        "url_alive": False,
        "publisher_group": "A",
        "domains": ["D01", "rare_earths"],
        "selector": 'main > a[href*="/x"]',
        "timezone": "Asia/Seoul",
        "headers_env": {"Authorization": "A_TOKEN"},
    }
    write_catalog(tmp_path / "source", [rich, rich | {"id": "MY-2"}])
    text = tcx("channels", "export", "--catalog", "source").out
    outline = ElementTree.fromstring(text).find(".//*[@xmlUrl]")
    shown = [outline.get(name) for name in ("text", "xmlUrl", "htmlUrl")]
    assert shown == [rich["name"], rich["feed_url"], rich["url_pattern"]]
    tcx("channels", "import", listed(text, "out.opml"), "--trusted")
    assert own() == own("source")
    assert "--trusted" in tcx("channels", "import", "out.opml", "--catalog", "wary").err
    assert own("wary") == [replace(channel, headers_env={}) for channel in own("source")]


def test_the_built_in_catalog_comes_back_under_ids_of_its_own(tcx):
    tcx("channels", "export", "--output", "out/all.opml")
    tcx("channels", "import", "out/all.opml")
    copied, original = (
        {repr(replace(c, id="")) for c in own(n)} for n in ("my-channels", "builtin")
    )
    assert copied == original
    assert all(channel.id.startswith("MY-") for channel in own())


def test_passwords_stay_in_the_catalog(tcx):
    added = tcx("channels", "add", "https://me:hunter2@a.example/feed", "--no-check")
    shown = [
        tcx("channels", *c, "--catalog", "my-channels") for c in (["export"], ["list", "--json"])
    ]
    assert "hunter2" in own()[0].url
    assert "hunter2" not in repr([added, *shown])


def test_list_needs_no_store_and_creates_none(tcx, tmp_path):
    rows = json.loads(tcx("channels", "list", "--json").out)
    assert {(row["status"], row["yield"]) for row in rows} == {("new", None)}
    assert list(tmp_path.iterdir()) == []


def test_list_shows_health_while_a_run_holds_the_lock(tcx, web):
    web.sites[0].status = 404
    for day in (DAY, DAY + timedelta(days=1)):
        web.run("collect", as_of=day, all_channels=True)
    (web.root / "history.db").unlink()
    command = ["channels", "list", "--catalog", "catalog", "--as-of", day]
    with hold_lock(web.root, "a run"):
        failing, healthy, *_ = json.loads(tcx(*command, "--json").out)
    assert (failing["status"], failing["failed_days"]) == ("resting", 2)
    assert (healthy["method"], healthy["last_success"], healthy["yield"]) == ("feed", str(day), 2)
    _heading, row, tally = tcx(*command, "--failing").out.splitlines()
    assert all(part in row for part in ("CH-01", "404", "rests until"))
    assert tally == "12 channels: 11 ok, 1 resting."
    assert not (web.root / "history.db").exists()
