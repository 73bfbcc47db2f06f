"""Load the public data sets, and start the recorded web, which serves real past news on loopback.

The data is its publishers' and is not part of the project: pass its folder with --data.
"""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

import httpx

from tcx.model.channels import Channel
from tcx.model.entries import Entry

LAST_DAY = date(2026, 8, 7)


def read_jsonl(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def web_channels(data: Path) -> dict[str, Channel]:
    sites = json.loads((data / "web" / "sites.json").read_text("utf-8"))
    return {
        site["id"]: Channel(
            id=site["id"],
            name=site["name"],
            url=f"http://{site['host']}/",
            shard=site["axis"]["format"],
            axis=site["axis"],
            languages=(site["language"],),
        )
        for site in sites
    }


def web_entries(data: Path) -> list[Entry]:
    """Return every recorded item, oldest first."""
    entries = []
    for item in read_jsonl(data / "web" / "items.jsonl.gz"):
        published = datetime.fromisoformat(item["published"])
        entries.append(
            Entry(
                entry_id=f"{item['site']}-{item['key']}",
                channel_id=item["site"],
                title=item["title"],
                summary=item["summary"],
                url=f"http://{item['site'].lower()}.example/{item['key']}",
                published=published,
                date_source="feed",
                first_seen=published,
            )
        )
    return sorted(entries, key=lambda entry: (entry.published, entry.entry_id))


@dataclass(frozen=True)
class LocalWeb:
    """A running server of many sites: its catalog, and the URL that controls it."""

    catalog: Path
    control: str

    def set_day(self, day: date) -> None:
        """Show what the recorded sites had published by the end of that day."""
        httpx.get(f"{self.control}/day/{day}", trust_env=False).raise_for_status()

    def take_requests(self) -> list[dict[str, Any]]:
        """Return the requests since the last call."""
        log: list[dict[str, Any]] = httpx.get(
            f"{self.control}/requests", trust_env=False, timeout=60
        ).json()
        return log


@contextmanager
def serve(program: Path, catalog: Path, *flags: str) -> Iterator[LocalWeb]:
    """Run a server that writes `catalog` and then prints its control URL."""
    command = [sys.executable, str(program), f"--catalog={catalog}", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            if not (line := process.stdout.readline()):
                sys.exit(f"{program} did not start.")
            yield LocalWeb(catalog, json.loads(line)["control"])
        finally:
            process.terminate()


def recorded_web(data: Path, catalog: Path, *flags: str) -> AbstractContextManager[LocalWeb]:
    """Run tools/recorded_web.py, which lies beside the `data` folder."""
    return serve(data.resolve().parent / "tools" / "recorded_web.py", catalog, *flags)
