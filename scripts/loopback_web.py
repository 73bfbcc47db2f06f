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

from tcx.app.demo.web import DEMO_CATALOG, DEMO_DAY, demo_transport

_OUTLET = re.compile(r"https://([\w.-]+\.example)")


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

    class Handler(BaseHTTPRequestHandler):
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

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        def handle_error(self, request: object, client_address: object) -> None:
            """A killed client resets its connection."""

    with ExitStack() as stack:
        servers: list[object] = []
        for host in hosts:
            server = stack.enter_context(Server(("127.0.0.1", 0), Handler))
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(server.shutdown)
            servers.append(server)
            addresses[host] = f"http://127.0.0.1:{server.server_port}"
        for path, text in shards.items():
            path.write_text(localised(text), "utf-8")
        yield catalog
