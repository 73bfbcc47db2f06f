"""A channel's token must reach its server, and nothing that tcx writes or prints."""

import gzip
import json
from datetime import timedelta
from pathlib import Path

import pytest

from tcx.app.doctor import check_run
from tcx.inputs.catalog import load_catalog
from tcx.inputs.config import load_config
from tcx.model.private_urls import redacted
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, DOMAINS, Site, headline, write_catalog
from tests.servers import Server

TOKEN = "k7Qx2Lm9Zp4Rt8Vw"


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("/rss?token=X", "/rss?token=REDACTED"),
        ("/rss?a=1&api_key=a/b.c=&page=2", "/rss?a=1&api_key=REDACTED&page=2"),
        (f"/feeds/{TOKEN}.xml", "/feeds/REDACTED.xml"),
        (f"/rss?u={TOKEN}", "/rss?u=REDACTED"),
        (f"/rss?{TOKEN}", "/rss?REDACTED"),
        ("/private/swordfish/feed.xml", "/private/REDACTED/feed.xml"),
        ("/0a5a4a47-a323-404b-b9aa-bfe2e1e84911/rss", "/REDACTED/rss"),
        ("/feed;jsessionid=abc", "/feed;jsessionid=REDACTED"),
        ("/rss?token=${TOKEN}", None),
        ("/private/feed.xml", None),
        ("/2026/covid19-news/RssXml/index2.xml?feed=rss2&keywords=secretary", None),
        ("/tag/%E7%A7%91%E6%8A%80%E6%96%B0%E9%97%BB/feed", None),
    ],
)
def test_an_address_is_shown_without_its_secrets(given, shown):
    public = f"https://a.example{shown or given}"
    assert redacted(f"https://me:pw@a.example{given}") == public == redacted(public)


@pytest.fixture
def server():
    with Server({}) as server:
        yield server


def private_site(server, path):
    site = Site("CH-01")
    links = ["", "#item-1", f"/news/3?ref={TOKEN}&p=3", "/news/4"]
    for number, link in enumerate(links):
        post = site.post(headline("widget", number), guid=f"{server.url(path)}#{number}")
        post.path, post.summary = link, f"Your own feed is at {server.url(path)} from now on."
    server.routes[path.partition("?")[0]] = site.body()
    return site


def written(*folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    contents = (
        gzip.decompress(p.read_bytes()) if p.suffix == ".gz" else p.read_bytes() for p in files
    )
    return b"".join(contents).decode("latin-1")


@pytest.mark.parametrize(
    ("path", "key", "address"),
    [
        (f"/rss?token={TOKEN}", "url_pattern", "{origin}{path}"),
        (f"/feeds/{TOKEN}/rss", "feed_url", "{origin}{path}"),
        (f"/rss?reader={TOKEN}", "url_pattern", "{origin}/rss?reader=${{FEED_TOKEN}}"),
        (f"/{TOKEN}.xml", "feed_url", "${{FEED_URL}}"),
    ],
)
def test_no_secret_reaches_a_round_a_site_or_the_terminal(
    web, tcx, server, monkeypatch, path, key, address
):
    monkeypatch.setenv("FEED_TOKEN", TOKEN)
    monkeypatch.setenv("FEED_URL", server.url(path))
    site = private_site(server, path)
    origin = server.url("")
    site.extra = {"url_pattern": origin} | {key: address.format(origin=origin, path=path)}
    catalog = ["--catalog", write_catalog(Path("catalog"), [site.entry()])]
    outcomes = [
        tcx("full", *catalog, "--domains", DOMAINS, "--as-of", DAY),
        tcx("site", "site"),
        tcx("channels", "list", *catalog, "--json"),
        tcx("channels", "check", "CH-01", *catalog),
        tcx("channels", "check", server.url(path), "--json"),
    ]
    assert [outcome.code for outcome in outcomes] == [0] * 5
    assert any(seen.url.endswith(path) for seen in server.seen)
    printed = "".join(outcome.out + outcome.err for outcome in outcomes)
    assert TOKEN not in written(web.root, Path("site")) + printed
    links = {row["url"] for row in RoundFolder(web.root / "latest").observed()}
    assert {server.url("/news/3?p=3"), server.url("/news/4")} < links


def test_a_private_feed_is_still_asked_only_whether_it_changed(web):
    web.sites[0].extra["url_pattern"] = f"https://ch-01.example/?token={TOKEN}"
    web.run()
    web.requests.clear()
    assert web.run().sampling.channels[0].source_url == "https://ch-01.example/?token=REDACTED"
    assert [seen for seen in web.requests if seen[0] == "CH-01"] == [("CH-01", "/", 304)]


def test_a_variable_that_is_not_set_fails_only_its_channel(web):
    web.sites[0].extra["url_pattern"] = "https://ch-01.example/?key=${FEED_KEY}"
    visits = web.run().sampling.channels
    assert [(v.id, v.error) for v in visits if v.error] == [
        ("CH-01", "the environment variable FEED_KEY, for the address, is not set")
    ]


def test_what_older_rounds_leaked_is_found_and_not_repeated(web, monkeypatch):
    site = web.sites[0]
    site.extra["url_pattern"] = f"https://{site.host}/?token={TOKEN}"
    site.posts[0].path = "#item-1"
    site.posts[0].title = web.sites[1].posts[0].title
    with monkeypatch.context() as released:
        released.setattr("tcx.collect.secrets.secrets_in", lambda url: set())
        leaky = web.run().path
    log = leaky / "sampling_log.yaml"
    log.write_text(log.read_text().replace("REDACTED", TOKEN))
    assert TOKEN in written(leaky)
    site.posts.clear()
    result = web.run(as_of=DAY + timedelta(days=1))
    assert TOKEN not in written(result.path)
    findings = check_run(web.request(), load_config(), web.world(), offline=True)
    [leak] = [found for found in findings if found.check == "secrets"]
    assert (leak.status, TOKEN in leak.detail) == ("warning", False)
    assert f"CH-01 is in {leaky.name}" in leak.detail


def test_an_imported_list_cannot_send_variables_to_its_servers(web, tcx):
    Path("list.txt").write_text("https://a.example/rss?x=${HOME}\nhttps://b.example/rss\n")
    outcome = tcx("channels", "import", "list.txt", "--catalog", "own")
    assert "--trusted" in outcome.err
    assert [c.name for c in load_catalog(["own"]).channels.values()] == ["b.example/rss"]
    tcx("channels", "import", "list.txt", "--catalog", "own", "--trusted")
    assert "${HOME}" in written(Path("own"))


def test_a_page_cannot_plant_a_variable_in_the_catalog(web, tcx, server):
    server.routes["/"] = (
        '<html><link rel="alternate" type="application/rss+xml" href="/f?x=${HOME}">'
    )
    private_site(server, "/f")
    assert tcx("channels", "add", server.url("/"), "--catalog", "own").code == 0
    assert "${" not in written(Path("own"))


def test_an_added_feed_keeps_its_token_in_the_catalog_and_the_export_only(web, tcx, server):
    url = server.url(f"/{TOKEN}/rss")
    added = tcx("channels", "add", url, "--catalog", "own", "--no-check", "--json")
    assert TOKEN not in added.out + added.err
    assert json.loads(added.out)["added"][0]["name"].endswith("/REDACTED/rss")
    export = tcx("channels", "export", "--catalog", "own")
    assert f'xmlUrl="{url}"' in export.out
    assert "hold the token" in export.err
