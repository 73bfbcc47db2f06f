"""Serve the demo's sample web over real HTTP on loopback, for trials of real processes."""

import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from tcx.app.demo_web import DEMO_CATALOG, DEMO_DAY, demo_transport

_OUTLET = re.compile(r"https://([\w.-]+\.example)")


class _QuietHandler(BaseHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    def handle_error(self, request: object, client_address: object) -> None:
        """A killed client resets its connection."""


@contextmanager
def _serving(handler: type[_QuietHandler]) -> Iterator[_Server]:
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serve_demo_web(catalog: Path, last_day: date = DEMO_DAY) -> Iterator[Path]:
    """Each outlet gets a port of 127.0.0.1; `catalog` is written to match."""
    shutil.copytree(DEMO_CATALOG.parent, catalog)
    shards = {path: path.read_text("utf-8") for path in catalog.glob("channels/*.yaml")}
    hosts = sorted({host for text in shards.values() for host in _OUTLET.findall(text)})
    transport = demo_transport(last_day, shift=last_day - DEMO_DAY)
    addresses: dict[str, str] = {}

    def localised(text: str) -> str:
        return _OUTLET.sub(lambda found: addresses.get(found[1], found[0]), text)

    class Handler(_QuietHandler):
        def do_GET(self) -> None:
            url = f"https://{hosts[servers.index(self.server)]}{self.path}"
            answer = transport.handle_request(
                httpx.Request("GET", url, headers=self.headers.items())
            )
            body = localised(answer.text).encode()
            self.send_response(answer.status_code)
            for name in {"content-type", "etag"} & answer.headers.keys():
                self.send_header(name, answer.headers[name])
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    with ExitStack() as stack:
        servers: list[object] = []
        for host in hosts:
            server = stack.enter_context(_serving(Handler))
            servers.append(server)
            addresses[host] = f"http://127.0.0.1:{server.server_port}"
        for path, text in shards.items():
            path.write_text(localised(text), "utf-8")
        yield catalog


@contextmanager
def serve_sink() -> Iterator[str]:
    """The host and port of a server that accepts whatever it is sent."""

    class Handler(_QuietHandler):
        def do_GET(self) -> None:
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(200)
            self.end_headers()

        do_POST = do_GET

    with _serving(Handler) as server:
        yield f"127.0.0.1:{server.server_port}"
