"""Load the public data sets that the measuring scripts score against.

The data is its publishers' and is not part of the project: pass its folder with --data.
"""

import gzip
import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from tcx.model.channels import Channel
from tcx.model.entries import Entry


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
    """Every recorded item, oldest first."""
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
