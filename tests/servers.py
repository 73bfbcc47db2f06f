"""A scripted HTTP server on loopback, and the same script as an in-process transport.

    with Server({"/feed": [Reply(503), Reply(body=FEED)], "/slow": hang}) as server:
        fetch(server.url("/feed"))
        assert server.paths == ["/feed", "/feed"]

A route is a Reply, a body, a function from the Seen request to either, or a list of these, played
in order with the last one repeated. Its key is a path, or for `Web` a URL, without the query.
"""

import socket
import struct
import sys
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import httpx


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: bytes | str = b""
    headers: dict = field(default_factory=dict)
    # Server only: seconds before the answer, or a function that writes it in its own way.
    delay: float = 0.0
    raw: Callable | None = None

    @property
    def content(self):
        return self.body.encode() if isinstance(self.body, str) else self.body


@dataclass(frozen=True)
class Seen:
    method: str
    url: str
    # Names are in lower case.
    headers: dict
    body: bytes

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def query(self):
        return {name: values[-1] for name, values in parse_qs(urlsplit(self.url).query).items()}


def redirect(location, status=302):
    return Reply(status, headers={"Location": location})


def with_etag(body, etag='"v1"'):
    def answer(seen):
        unchanged = seen.headers.get("if-none-match") == etag
        return Reply(304 if unchanged else 200, b"" if unchanged else body, {"ETag": etag})

    return answer


def _drip(connection, closing):
    connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 100000\r\n\r\n")
    while not closing.wait(0.02):
        connection.sendall(b" ")


def _flood(connection, closing):
    connection.sendall(b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n")
    while not closing.is_set():
        connection.sendall(b" " * 65536)


def _reset(connection, _closing):
    connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\n<rss>")
    linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    socket.close(connection.detach())


hang = Reply(raw=lambda _connection, closing: closing.wait())
drip = Reply(raw=_drip)
flood = Reply(raw=_flood)
reset = Reply(raw=_reset)


def closed_port_url(path="/"):
    """An address on loopback at which nothing listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"http://127.0.0.1:{probe.getsockname()[1]}{path}"


class Script:
    def __init__(self, routes=None):
        self.routes = dict(routes or {})
        self.seen = []
        self._played = Counter()
        self._lock = threading.Lock()

    @property
    def paths(self):
        return [seen.path for seen in self.seen]

    def play(self, key, seen):
        with self._lock:
            self.seen.append(seen)
            route = self.routes.get(key, Reply(404))
            if isinstance(route, list):
                route = route[min(self._played[key], len(route) - 1)]
                self._played[key] += 1
        reply = route(seen) if callable(route) else route
        return reply if isinstance(reply, Reply) else Reply(body=reply)


class Web(Script, httpx.AsyncBaseTransport):
    """Any number of hosts, and no socket. A key that starts with / is served by every host."""

    async def handle_async_request(self, request):
        seen = Seen(request.method, str(request.url), dict(request.headers), request.content)
        url = seen.url.partition("?")[0]
        reply = self.play(url if url in self.routes else seen.path, seen)
        stream = httpx.ByteStream(reply.content)
        return httpx.Response(reply.status, headers=reply.headers, stream=stream)


class Server(Script):
    def __init__(self, routes=None, ssl_context=None):
        super().__init__(routes)
        # The most requests that were waiting for their answers at one time.
        self.most_at_once = 0
        self._waiting = 0
        self._closing = threading.Event()
        self._scheme = "https" if ssl_context else "http"
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._http.socket.close()
        # HTTPServer's own bind looks the host's name up, which can take seconds.
        listener = socket.create_server(("127.0.0.1", 0), backlog=128)
        self.port = listener.getsockname()[1]
        if ssl_context:
            listener = ssl_context.wrap_socket(listener, server_side=True)
        self._http.socket = listener
        self._http.script = self

    def url(self, path="/", host="127.0.0.1"):
        return f"{self._scheme}://{host}:{self.port}{path}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, handler):
        headers = {name.lower(): value for name, value in handler.headers.items()}
        body = handler.rfile.read(int(headers.get("content-length", 0)))
        seen = Seen(handler.command, handler.path, headers, body)
        reply = self.play(seen.path, seen)
        with self._lock:
            self._waiting += 1
            self.most_at_once = max(self.most_at_once, self._waiting)
        self._closing.wait(reply.delay)
        with self._lock:
            self._waiting -= 1
        if reply.raw:
            handler.close_connection = True
            reply.raw(handler.connection, self._closing)
            return
        handler.send_response_only(reply.status)
        for name, value in {"Content-Length": len(reply.content), **reply.headers}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        if handler.command != "HEAD":
            handler.wfile.write(reply.content)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # Clients that give up are the point of many tests.
            super().handle()

    def do_GET(self):
        self.server.script.answer(self)

    do_POST = do_PUT = do_HEAD = do_CONNECT = do_GET
