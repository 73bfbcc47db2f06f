"""No socket is opened here but to the tests' own servers: `Web` is an in-process transport."""

import socket
from contextlib import ExitStack

import httpcore
import pytest

from tests.builders import channel
from tests.servers import Server, Web, redirect
from tests.sites import SITE, page, read, rss, stories

PUBLIC = "93.184.216.34"


@pytest.mark.parametrize(
    "host",
    [
        *("127.0.0.1", "localhost", "app.localhost.", "10.1.2.3", "192.168.0.9", "169.254.7.7"),
        *("100.64.0.1", "0.0.0.0", "2130706433", "0x7f.1", "127.1"),
        *("[::1]", "[fd00::1]", "[fe80::1]", "[::ffff:10.0.0.1]", "[64:ff9b::a00:1]"),
    ],
)
def test_a_public_site_cannot_redirect_to_a_private_address(host):
    web = Web({"/rss": redirect(f"http://{host}/inner"), "/inner": rss()})
    assert read(f"{SITE}/rss", web).failure.kind == "blocked_address"
    assert web.paths == ["/rss"]


def test_nor_to_a_file():
    reading = read(f"{SITE}/rss", Web({"/rss": redirect("file:///notes.xml")}))
    assert reading.failure.kind == "blocked_address"


def test_nor_lead_there_by_feed_link_sitemap_or_article():
    inner = "http://10.0.0.5/inner"
    web = Web({"/": page(feeds=[inner]), "/robots.txt": f"Sitemap: {inner}.xml", "/inner": rss()})
    assert read(SITE, web).failure.kind == "blocked_address"
    web.routes["/rss"] = rss([(title, inner, when) for title, _, when in stories()], summary="")
    assert read(f"{SITE}/rss", web, relevance=lambda *_: 1.0).entries
    assert not [seen for seen in web.seen if "10.0.0.5" in seen.url]


@pytest.mark.parametrize("addresses", [["10.0.0.5"], [PUBLIC, "10.0.0.5"]])
def test_nor_by_a_name_that_resolves_there(addresses):
    web = Web({"/rss": redirect("https://inner.example/inner"), "/inner": rss()})
    names = {"paper.example": [PUBLIC], "inner.example": addresses}
    assert read(f"{SITE}/rss", web, look_up=names.get).failure.kind == "blocked_address"
    assert web.paths == ["/rss"]


def test_a_private_hint_opens_only_its_own_origin():
    web = Web({"/": page(feeds=["http://10.0.0.5:81/inner"]), "/inner": rss()})
    source = channel(url=SITE, feed_url="http://10.0.0.5/gone")
    assert read(source, web).failure.kind == "blocked_address"
    assert "/gone" in web.paths
    assert "/inner" not in web.paths


@pytest.mark.parametrize(
    ("target", "allowed"),
    [
        ("http://10.0.0.6/inner", True),
        ("http://169.254.7.7/inner", False),
        (f"{SITE}/back", False),
    ],
)
def test_a_private_channel_may_lead_to_its_neighbours(target, allowed):
    routes = {"/rss": redirect(target), "/back": redirect("http://10.0.0.6/inner"), "/inner": rss()}
    assert bool(read("http://10.0.0.5/rss", Web(routes)).entries) == allowed


def test_the_connection_goes_to_the_address_that_was_checked():
    asked = []

    def look_up(host):
        asked.append(host)
        return ["127.0.0.1"]

    with Server({"/": page(feeds=["/a.xml"]), "/a.xml": rss()}) as server:
        assert read(server.url(host="intranet.example"), look_up=look_up).entries
    assert asked == ["intranet.example"]
    assert server.seen[0].headers["host"] == f"intranet.example:{server.port}"


def test_a_host_with_a_dead_address_is_reached_at_its_other_one():
    with Server({"/rss": rss()}) as server, ExitStack() as sockets:
        try:  # Bound but not listening, so it refuses.
            sockets.enter_context(socket.socket(socket.AF_INET6)).bind(("::1", server.port))
        except OSError:
            pytest.skip("no IPv6 loopback")
        url = server.url("/rss", "intranet.example")
        assert read(url, look_up=lambda _: ["::1", "127.0.0.1"]).entries


def test_a_silent_address_gets_less_time_than_the_last_one(monkeypatch):
    connect, tried = httpcore.AnyIOBackend.connect_tcp, []

    async def silent_over_ipv6(backend, host, port, timeout):
        tried.append((host, timeout))
        if ":" in host:
            raise httpcore.ConnectTimeout
        return await connect(backend, host, port, timeout)

    monkeypatch.setattr(httpcore.AnyIOBackend, "connect_tcp", silent_over_ipv6)
    with Server({"/rss": rss()}) as server:
        url = server.url("/rss", "intranet.example")
        assert read(url, look_up=lambda _: ["::1", "127.0.0.1"]).entries
    assert tried == [("::1", 2), ("127.0.0.1", 8)]


def test_private_headers_and_logins_go_only_to_the_channels_origin():
    web = Web({"/rss": redirect("/next"), "/next": redirect("https://cdn.example/f"), "/f": rss()})
    source = channel(url="https://ann:sesame@paper.example/rss", headers_env={"X-Key": "KEY"})
    reading = read(source, web, environ={"KEY": "sesame"})
    sent = [(seen.headers.get("x-key"), seen.headers.get("authorization")) for seen in web.seen]
    assert sent == [("sesame", "Basic YW5uOnNlc2FtZQ==")] * 2 + [(None, None)]
    assert reading.entries
    assert "sesame" not in repr(reading)


def test_a_missing_header_variable_is_named():
    reading = read(channel(headers_env={"X-Key": "PAPER_KEY"}), Web())
    assert (reading.failure.kind, reading.requests) == ("misconfigured", 0)
    assert "PAPER_KEY" in reading.failure.message
