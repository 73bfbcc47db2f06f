"""Run a real daemon on a local catalog until it has published three rounds, then stop it.

    python bench/trial_daemon.py --catalog DIR --as-of 2026-08-07

The digests and heartbeats go to a webhook that this script serves on loopback. It prints what it
saw, and exits with 1 if any expectation is not met. POSIX only.
"""

import argparse
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from timing import TCX

SECRET = "trial-secret-4f9c"


class Webhook(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.messages: list[dict[str, str]] = []
        self.heartbeats = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def environment(self) -> dict[str, str]:
        address = f"127.0.0.1:{self.server_port}/{SECRET}"
        ours = {"TCX_NOTIFY_URLS": f"json://{address}", "TCX_HEARTBEAT_URL": f"http://{address}"}
        return dict(os.environ) | ours


class Handler(BaseHTTPRequestHandler):
    server: Webhook

    def do_GET(self) -> None:
        self.server.heartbeats += 1
        self._accept()

    def do_POST(self) -> None:
        self.server.messages.append(
            json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        self._accept()

    def _accept(self) -> None:
        self.send_response_only(200)
        self.end_headers()


class Watched:
    """A daemon, and its log so far."""

    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        self.process = subprocess.Popen(
            command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True
        )
        self.log: list[dict[str, Any]] = []
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(self.process.stderr,), daemon=True).start()

    def _read(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._lines.put(line)
        self._lines.put("")

    def wait_for(self, event: str, count: int, patience: float) -> None:
        while sum(record["event"] == event for record in self.log) < count:
            line = self._lines.get(timeout=patience)
            if not line.startswith("{") or json.loads(line)["event"] == "run_failed":
                sys.exit(f"The daemon failed: {line}")
            self.log.append(json.loads(line))


def children_of(pid: int) -> list[int]:
    found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True, check=False)
    return list(map(int, found.stdout.split()))


def is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def trial(options: argparse.Namespace, folder: Path) -> dict[str, bool]:
    hook, wanted = Webhook(), options.rounds
    inputs = ["--catalog", str(options.catalog.resolve())]
    inputs += ["--as-of", options.as_of] if options.as_of else []
    command = [*TCX, "daemon", "--every", options.every, "--json", *inputs]

    def tcx(*arguments: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [*TCX, *arguments], cwd=folder, capture_output=True, text=True, check=False, timeout=120
        )

    daemon = Watched(command, folder, hook.environment())
    try:
        daemon.wait_for("started", 1, options.patience)
        second = tcx("daemon", *inputs)
        # The fourth is under way when the signal comes.
        daemon.wait_for("round_started", wanted + 1, options.patience)
        children, asked = children_of(daemon.process.pid), time.monotonic()
        daemon.process.send_signal(signal.SIGTERM)
        code = daemon.process.wait(30)
        seconds = time.monotonic() - asked
        daemon.wait_for("stopped", 1, 5)
    finally:
        daemon.process.kill()

    rounds = [record["round_id"] for record in daemon.log if record["event"] == "round_stored"]
    digests = [m for m in hook.messages if any(name in m["title"] for name in rounds)]
    files = [path for path in folder.rglob("*") if path.is_file()]
    written = b"".join(map(Path.read_bytes, files)) + json.dumps(daemon.log).encode()
    longest = max((len(m["title"]) + len(m["message"]) for m in digests), default=0)
    for message in digests[-1:]:
        print(f"{message['title']}\n{message['message']}\n")
    print(f"Rounds: {', '.join(rounds)}. Longest digest: {longest}. Stopped in {seconds:.2f} s.")
    latest = (folder / ".tcx" / "latest" / "round.json").read_text("utf-8")
    return {
        f"{wanted} distinct rounds": len(set(rounds)) >= wanted,
        "latest/ holds the last": json.loads(latest)["round_id"] == rounds[-1],
        "one digest for each, with links": len(digests) == len(rounds)
        and all("http" in message["message"] for message in digests),
        "one heartbeat for each": hook.heartbeats == len(rounds),
        "a second daemon exits with 4": second.returncode == 4,
        "SIGTERM during a run: exit 0 within 10 s": code == 0 and seconds < 10,
        "its child is gone": bool(children) and not any(map(is_alive, children)),
        "no secret in the store or the log": SECRET.encode() not in written,
        "tcx verify finds no damage": tcx("verify").returncode == 0,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--catalog", type=Path, required=True, help="a catalog of local sites")
    parser.add_argument("--as-of", help="the day that those sites show")
    parser.add_argument("--every", default="30s")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--patience", type=float, default=600, help="seconds for each log line")
    with tempfile.TemporaryDirectory() as folder:
        results = trial(parser.parse_args(), Path(folder))
    for name, met in results.items():
        print(f"{'ok' if met else 'FAILED':<7}{name}")
    sys.exit(not all(results.values()))


if __name__ == "__main__":
    main()
