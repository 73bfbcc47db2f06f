"""Start the recorded web, a program that serves real past news as many sites on loopback."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import httpx

LAST_DAY = date(2026, 8, 7)


@dataclass(frozen=True)
class RecordedWeb:
    catalog: Path
    control: str

    def set_day(self, day: date) -> None:
        httpx.get(f"{self.control}/day/{day}", trust_env=False).raise_for_status()

    def take_requests(self) -> list[dict[str, Any]]:
        """The requests since the last call."""
        log: list[dict[str, Any]] = httpx.get(
            f"{self.control}/requests", trust_env=False, timeout=60
        ).json()
        return log


@contextmanager
def recorded_web(data: Path, catalog: Path, *flags: str) -> Iterator[RecordedWeb]:
    """The server is tools/recorded_web.py, beside the `data` folder."""
    server = data.resolve().parent / "tools" / "recorded_web.py"
    command = [sys.executable, str(server), f"--catalog={catalog}", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield RecordedWeb(catalog, json.loads(process.stdout.readline())["control"])
        finally:
            process.terminate()
