"""Reading over real sockets, from servers that misbehave."""

import asyncio
import pickle
import signal
import socket
import threading
import time
from datetime import timedelta

import pytest

from tcx.collect.channel import read_channels
from tcx.net import transport
from tests.builders import NOW, channel
from tests.servers import Reply, Server, Web, closed_port_url, drip, flood, hang, redirect, reset
from tests.sites import context, page, read, rss, stories


async def no_pause(_seconds):
    pass


def channels_at(urls):
    return [channel(f"CH-{n:02}", url=url) for n, url in enumerate(urls)]


@pytest.mark.parametrize(
    ("route", "kind", "words", "requests"),
    [
        (hang, "timeout", "within 0.3 s", 1),
        (drip, "timeout", "within 0.3 s", 1),
        (reset, "reset", "broke off", 3),
        (Reply(429), "rate_limited", "HTTP 429", 3),
        (Reply(503), "http", "HTTP 503", 3),
        (Reply(404), "http", "HTTP 404", 1),
        (Reply(304), "http", "HTTP 304", 1),
        (redirect("/bad.xml"), "redirects", "more than 10 times", 11),
        (page(body="<h1>Something went wrong</h1>"), "unreadable", "other than a feed", 1),
        (flood, "too_large", "over 0.5 MB", 1),
        (Reply(headers={"Content-Length": 10**9}), "too_large", "over 0.5 MB", 1),
        (rss(stories(count=21)), "too_many_entries", "more than 20 entries", 1),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_fault_is_named_and_costs_only_its_channel(route, kind, words, requests):
    limits = {"max_body_mb": 0.5, "max_entries": 20}
    limits["timeout_per_channel_sec"] = 0.3 if kind == "timeout" else 30
    with Server({"/bad.xml": route, "/good.xml": rss()}) as server:
        channels = channels_at([server.url("/bad.xml"), server.url("/good.xml")])
        bad, good = read_channels(channels, {}, context(settings=limits, sleep=no_pause))
    assert (bad.failure.kind, bad.entries, bad.memory) == (kind, (), None)
    assert words in bad.failure.message
    assert server.paths.count("/bad.xml") == requests
    assert len(good.entries) == 6


def test_a_connection_that_the_server_dropped_is_not_used_again():
    def answer_and_drop(connection, _closing):
        connection.sendall(b"HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n")

    with Server({"/rss": [Reply(raw=answer_and_drop), rss()]}) as server:
        reading = read(server.url("/rss"), sleep=lambda _: asyncio.sleep(0.2))
    assert (len(reading.entries), reading.requests) == (6, 2)


def test_passing_faults_are_retried():
    with Server({"/rss": [reset, Reply(502), rss()]}) as server:
        reading = read(server.url("/rss"), sleep=no_pause)
    assert (len(reading.entries), reading.requests) == (6, 3)


@pytest.mark.parametrize(
    "headers",
    [
        {"Retry-After": "45"},
        {"Retry-After": "Fri, 20 Mar 2026 12:00:45 GMT", "Date": "Fri, 20 Mar 2026 12:00:00 GMT"},
    ],
)
def test_a_short_retry_after_is_waited_for_outside_the_deadline(headers):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    with Server({"/rss": [Reply(429, headers=headers), rss()]}) as server:
        assert read(server.url("/rss"), sleep=sleep).entries
    assert pauses == [pytest.approx(45, abs=2)]


def test_a_long_retry_after_is_reported_and_soon_spares_the_host():
    web = Web({"/rss": Reply(429, headers={"Retry-After": "54000"})})
    readings = read_channels(channels_at(["https://a.example/rss"] * 9), {}, context(web))
    assert {reading.failure.retry_at for reading in readings} == {NOW + timedelta(hours=15)}
    assert len(web.seen) <= 4


def test_a_host_gets_two_requests_at_a_time_and_queueing_is_outside_the_deadline():
    options = context(settings={"timeout_per_channel_sec": 1}, look_up=lambda _: ["127.0.0.1"])
    with (
        Server({"/rss": Reply(body=rss(), delay=0.1)}) as server,
        Server({"/go.xml": redirect(server.url("/rss"))}) as front,
    ):
        # Each starts on a host of its own, so only the redirects meet.
        channels = channels_at(front.url("/go.xml", f"h{n}.example") for n in range(26))
        readings = read_channels(channels, {}, options)
    assert [reading.failure for reading in readings] == [None] * 26
    assert server.most_at_once == 2


def test_a_host_that_refuses_connections_is_not_probed():
    reading = read(closed_port_url())
    assert (reading.failure.kind, reading.requests) == ("connect", 1)


def test_with_no_network_every_channel_fails_without_a_request():
    def look_up(_host):
        raise socket.gaierror(socket.EAI_AGAIN, "no network")

    channels = channels_at(f"https://site{n}.example/" for n in range(46))
    channels += [channel(f"API-{n}", api="arxiv", api_url="https://a.example") for n in range(2)]
    started = time.monotonic()
    readings = read_channels(channels, {}, context(look_up=look_up, queries={"D01": ("ai",)}))
    assert {(reading.failure.kind, reading.requests) for reading in readings} == {("dns", 0)}
    assert time.monotonic() - started < 2.5


def test_a_hanging_resolver_does_not_hang_the_run(monkeypatch):
    monkeypatch.setattr(transport, "FIRST_DNS_WAIT_SEC", 0.05)
    release = threading.Event()
    started = time.monotonic()
    reading = read("https://a.example/", look_up=lambda _: release.wait(10) and [])
    release.set()
    assert reading.failure.message == "cannot resolve a.example: no reply from DNS"
    assert time.monotonic() - started < 3


def call_plainly(work):
    return work()


def call_inside_a_loop(work):
    async def main():
        return work()

    loop = asyncio.new_event_loop()
    try:
        return loop.run_until_complete(main())
    finally:
        loop.close()


@pytest.mark.parametrize("call", [call_plainly, call_inside_a_loop])
def test_results_are_in_id_order_and_callbacks_in_the_callers_thread(call):
    done = []

    def note(reading):
        done.append((reading.channel_id, threading.get_ident()))

    with Server({"/slow.xml": Reply(body=rss(), delay=0.2), "/rss": rss()}) as server:
        channels = channels_at([server.url("/slow.xml"), server.url("/rss")])[::-1]
        readings = call(lambda: read_channels(channels, {}, context(), note))
    assert [reading.channel_id for reading in readings] == ["CH-00", "CH-01"]
    assert done == [("CH-01", threading.get_ident()), ("CH-00", threading.get_ident())]


@pytest.mark.parametrize("call", [call_plainly, call_inside_a_loop])
def test_ctrl_c_stops_a_batch_promptly(call):
    def interrupt(_reading):
        signal.raise_signal(signal.SIGINT)

    # A process started in the background inherits an ignored SIGINT.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    started = time.monotonic()
    try:
        with Server({"/hang.xml": hang, "/rss": rss()}) as server:
            channels = channels_at([server.url("/hang.xml"), server.url("/rss")])
            with pytest.raises(KeyboardInterrupt):
                call(lambda: read_channels(channels, {}, context(), interrupt))
    finally:
        signal.signal(signal.SIGINT, previous)
    assert time.monotonic() - started < 3


def test_arguments_and_results_pickle():
    reading = read("https://a.example/rss", Web({"/rss": rss()}))
    values = (context(queries={"D01": ("ai",)}), reading)
    assert pickle.loads(pickle.dumps(values)) == values


@pytest.mark.parametrize(
    "fields",
    [{"url": "not a url"}, {"url": "http://[x"}, {"api": "gopher"}, {"timezone": "Mars/Base"}],
)
def test_a_badly_described_channel_fails_alone(fields):
    assert read(channel(**fields), Web()).failure.kind == "misconfigured"


def test_an_unforeseen_error_fails_its_channel_without_quoting_it():
    def explode(_seen):
        raise KeyError("secret")

    failure = read("https://a.example/rss", Web({"/rss": explode})).failure
    assert failure.kind == "internal"
    assert "secret" not in failure.message
