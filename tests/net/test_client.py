import asyncio
import gzip
import json
import pickle
import ssl
import time
import tracemalloc
import zlib
from datetime import UTC, datetime

import httpcore
import httpx
import pytest

from tcx.net.client import request
from tcx.net.failures import NetError, translate
from tcx.net.response import requested_wait
from tcx.net.transport import Environment
from tests.servers import Reply, Server, Web, closed_port_url, drip, flood, hang, redirect, reset

URL = "https://api.example/v1"
TEXT = b"harbour robots " * 50


def failure_of(url, **options):
    with pytest.raises(NetError) as caught:
        request("GET", url, **{"timeout": 5, "environ": {}} | options)
    return caught.value.failure


def test_json_is_posted_and_any_status_is_returned_without_a_retry():
    with Server({"/v1": Reply(500, "oops", {"X-Trace": "7"})}) as server:
        answer = request("POST", server.url("/v1"), json={"q": "로봇"}, timeout=5, environ={})
    assert (answer.status, answer.body, answer.headers["x-trace"]) == (500, b"oops", "7")
    [seen] = server.seen
    assert json.loads(seen.body) == {"q": "로봇"}
    assert seen.headers["user-agent"].startswith("tcx/")


def test_it_works_inside_a_running_event_loop():
    async def main():
        return request("GET", URL, timeout=5, transport=Web({URL: "fine"}))

    assert asyncio.run(main()).body == b"fine"


@pytest.mark.parametrize("route", [hang, drip])
def test_the_deadline_covers_the_whole_call(route):
    with Server({"/": route}) as server:
        started = time.monotonic()
        assert failure_of(server.url(), timeout=0.15).kind == "timeout"
    assert time.monotonic() - started < 3


@pytest.mark.parametrize(("route", "kind"), [(flood, "too_large"), (reset, "reset")])
def test_a_broken_answer_is_named(route, kind):
    with Server({"/": route}) as server:
        assert failure_of(server.url(), max_bytes=200_000).kind == kind


def test_a_refused_connection_names_the_host_and_not_the_secret_path():
    failure = failure_of(closed_port_url("/secret-token"))
    assert failure.kind == "connect"
    assert failure.message.startswith("cannot connect to 127.0.0.1")
    assert "secret" not in failure.message


@pytest.mark.parametrize("url", ["file:///notes.txt", "api.example", "http://", "http://a:99999/"])
def test_only_web_addresses_are_requested(url):
    assert failure_of(url, transport=Web()).kind == "misconfigured"


def test_a_header_with_a_line_break_is_refused_unquoted():
    failure = failure_of(URL, headers={"X-Key": "secret\nX: y"}, transport=Web())
    assert failure.kind == "misconfigured"
    assert "secret" not in failure.message


def test_headers_and_bodies_stay_with_their_origin():
    web = Web({URL: redirect("https://other.example/x", 307), "/x": "fine"})
    options = {"headers": {"Authorization": "k"}, "timeout": 5, "transport": web}
    assert request("GET", URL, **options).url == "https://other.example/x"
    assert [seen.headers.get("authorization") for seen in web.seen] == ["k", None]
    assert request("POST", URL, json={}, **options).status == 307


def test_a_cookie_set_by_a_redirect_is_sent_back():
    def gate(seen):
        first = Reply(302, headers={"Location": URL, "Set-Cookie": "seen=1"})
        return "fine" if seen.headers.get("cookie") == "seen=1" else first

    assert request("GET", URL, timeout=5, transport=Web({URL: gate})).body == b"fine"


@pytest.mark.parametrize(
    ("label", "body"),
    [
        ("gzip", gzip.compress(TEXT)),
        ("gzip", TEXT),
        ("", gzip.compress(TEXT)),
        ("gzip", gzip.compress(gzip.compress(TEXT))),
        ("gzip", gzip.compress(TEXT[:99]) + gzip.compress(TEXT[99:])),
        ("deflate", zlib.compress(TEXT)),
        ("deflate", zlib.compress(TEXT)[2:-4]),
    ],
    ids=["gzip", "mislabelled", "unlabelled", "twice", "members", "zlib", "raw"],
)
def test_bodies_are_decompressed(label, body):
    web = Web({URL: Reply(200, body, {"Content-Encoding": label})})
    assert request("GET", URL, timeout=5, transport=web).body == TEXT


def test_gzip_that_is_cut_short_is_not_taken_for_a_whole_answer():
    assert failure_of(URL, transport=Web({URL: gzip.compress(TEXT)[:-12]})).kind == "unreadable"


def test_decompression_stops_at_the_cap():
    web = Web({URL: gzip.compress(bytes(30_000_000), 1)})
    tracemalloc.start()
    failure = failure_of(URL, transport=web, max_bytes=500_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert failure.kind == "too_large"
    assert peak < 10_000_000


def test_proxies_come_from_the_environment():
    with Server({"/": "by proxy"}) as proxy:
        environ = {"HTTP_PROXY": proxy.url("")}
        answer = request("GET", "http://paper.example/", timeout=5, environ=environ)
        assert (answer.body, proxy.seen[0].url) == (b"by proxy", "http://paper.example/")


@pytest.mark.parametrize(
    ("url", "rule"),
    [
        *[("http://a.example:81/", rule) for rule in ("*", "b.example, .example", "a.example:81")],
        ("http://10.1.2.3/", "10.0.0.0/8"),
    ],
)
def test_no_proxy_exempts_hosts(url, rule):
    environ = {"HTTP_PROXY": "proxy.example"}
    assert Environment(environ).proxy_for(httpx.URL(url)) == "http://proxy.example"
    assert Environment(environ | {"no_proxy": rule}).proxy_for(httpx.URL(url)) is None


def test_this_machine_is_never_reached_through_a_proxy():
    with Server({"/": "by proxy"}) as proxy, Server({"/": "direct"}) as site:
        environ = {"ALL_PROXY": proxy.url("")}
        assert request("GET", site.url(), timeout=5, environ=environ).body == b"direct"
    for host in ("localhost", "model.localhost.", "127.8.0.1", "[::1]", "0.0.0.0"):
        assert Environment(environ).proxy_for(httpx.URL(f"http://{host}/")) is None
    assert Environment(environ).proxy_for(httpx.URL("http://localhost.example/"))


def test_the_systems_proxy_comes_with_its_exceptions(monkeypatch):
    monkeypatch.setattr("urllib.request.getproxies", lambda: {"http": "http://proxy.example"})
    monkeypatch.setattr("urllib.request.proxy_bypass", lambda host: host == "intranet")
    assert Environment(None).proxy_for(httpx.URL("http://intranet/")) is None
    assert Environment(None).proxy_for(httpx.URL("http://paper.example/"))


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_a_missing_ca_bundle_is_named(variable, tmp_path):
    url = closed_port_url().replace("http:", "https:")
    failure = failure_of(url, environ={variable: str(tmp_path / "none.pem")})
    assert failure.kind == "misconfigured"
    assert variable in failure.message


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "120"}, 120),
        ({"retry-after": "Fri, 20 Mar 2026 12:01:00 GMT"}, 60),
        ({"retry-after": "Sun, 01 Mar 2026 00:00:30 GMT", "date": "1 Mar 2026 00:00 GMT"}, 30),
        ({"retry-after": "Sun, 01 Mar 2026 00:00:30 GMT"}, 0),
        ({"retry-after": "9" * 400}, 7 * 86400),
        ({"retry-after": "soon"}, None),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1774008045"}, 45),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "45"}, 45),
        ({"x-ratelimit-remaining": "3", "x-ratelimit-reset": "45"}, None),
    ],
)
def test_requested_waits(headers, seconds):
    assert requested_wait(headers, datetime(2026, 3, 20, 12, tzinfo=UTC)) == seconds


def test_errors_cross_process_boundaries():
    error = translate(httpcore.ConnectError(ssl.SSLError("at line 1006")), "a.example")
    assert pickle.loads(pickle.dumps(error)).failure == error.failure
    assert str(error) == "the TLS handshake with a.example failed"
