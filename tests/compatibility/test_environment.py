"""The released environment variables, each shown to have its effect.

The research services' keys are named by settings, so released_surface.yaml pins those.
"""

import os
import sys
from pathlib import Path

import pytest

from tests.compatibility.surface import FEED
from tests.mini_web import write_catalog
from tests.servers import Server

BUNDLES = ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"]
RUN = ["full", "--catalog", "own", "--as-of", "2026-03-22"]


@pytest.fixture
def server(released):
    # `released` puts the environment back afterwards.
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name in [*BUNDLES, "NO_COLOR", "TERM"]:
            del os.environ[name]
    with Server({"/feed": FEED, "/ping": "ok", "/digest": "ok", "/api": "{}"}) as server:
        write_catalog(Path("own"), [{"id": "A", "name": "A", "url_pattern": server.url("/feed")}])
        yield server


def test_notification_targets(tcx, server):
    os.environ["TCX_NOTIFY_URLS"] = f"json://127.0.0.1:{server.port}/digest"
    os.environ["TCX_HEARTBEAT_URL"] = server.url("/ping")
    assert tcx(*RUN).code == 0
    assert {"/digest", "/ping"} <= set(server.paths)


@pytest.mark.parametrize("name", ["HTTP_PROXY", "ALL_PROXY"])
def test_proxies(tcx, server, name, monkeypatch):
    # The site needs a name, since an address on this machine never goes through a proxy.
    monkeypatch.setattr("tcx.net.transport._system_look_up", lambda host: ["127.0.0.1"])
    url = server.url("/feed", "paper.example")
    with Server({"/feed": FEED}) as proxy:
        os.environ[name] = proxy.url()
        tcx("channels", "check", url)
        assert "/feed" in proxy.paths
        assert not server.paths
        os.environ["NO_PROXY"] = "paper.example"
        tcx("channels", "check", url)
        assert "/feed" in server.paths


def test_https_proxy(tcx, server):
    with Server() as proxy:
        os.environ["HTTPS_PROXY"] = proxy.url()
        tcx("channels", "check", f"https://paper.example:{server.port}/feed")
    assert proxy.seen[0].method == "CONNECT"


@pytest.mark.parametrize("name", BUNDLES)
def test_certificate_bundles(tcx, server, name):
    os.environ[name] = "missing.pem"
    assert name in tcx("channels", "check", f"https://127.0.0.1:{server.port}/", "--json").out


@pytest.mark.parametrize(
    ("api", "name"), [("github", "GITHUB_TOKEN"), ("openalex", "OPENALEX_API_KEY")]
)
def test_keys_of_api_channels(tcx, server, api, name):
    os.environ[name] = "made-up-key"
    channel = {"id": "A", "name": "A", "url_pattern": server.url(), "api": api}
    write_catalog(Path("own"), [channel | {"api_url": server.url("/api")}])
    tcx("channels", "check", "--catalog", "own")
    assert "made-up-key" in str(server.seen[0])


def test_no_color(tcx, server, monkeypatch):
    monkeypatch.setattr(type(sys.stdout), "isatty", lambda self: True, raising=False)
    assert "\x1b[" in tcx(*RUN).out
    os.environ["NO_COLOR"] = "1"
    assert "\x1b[" not in tcx(*RUN).out
