"""Time the filling of the search index, and `tcx search` against `tcx --help`.

A year of rounds is made from the recorded items, repeated under new ids and dates. Only history.db
is filled, so the store in --root is good for nothing else. It is reused if it exists.
"""

import argparse
import os
import subprocess
import sys
import time
from datetime import date, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from recorded import web_entries

from tcx.model.entries import Entry
from tcx.model.formats import next_round_id
from tcx.store.history.database import open_history
from tcx.store.history.full_text import index_rows, indexed_text
from tcx.store.history.indexing import RoundRecord, add_round
from tcx.store.layout import Layout

FIRST_DAY = date(2025, 1, 1)
NIGHTS = 365
QUERIES = (
    ["the"],
    ["solid-state", "battery"],
    ['"of the"'],
    ["的"],
    ["반도체"],
    ["th*"],
    ["nosuchword"],
    ["the", "--domain", "D07", "--until", "2025-02-01"],
)


def row(entry: Entry, number: int, day: date) -> dict[str, Any]:
    return {
        "entry_id": f"{number:020x}",
        "channel_id": entry.channel_id,
        "title": entry.title,
        "summary": entry.summary,
        "url": entry.url,
        "published": f"{day - timedelta(days=number % 3)}T12:00:00Z",
        "date_source": "feed",
        "first_seen": f"{day}T23:00:00Z",
        "story_id": f"S-{number:012x}",
        "domain_ids": [f"D{number % 14 + 1:02}"],
    }


def fill_seconds(entries: list[Entry], scratch: Path) -> float:
    rows = [row(entry, n, FIRST_DAY) for n, entry in enumerate(islice(cycle(entries), 30_000))]
    with open_history(scratch) as database:
        started = time.process_time()
        index_rows(database, "entries", list(map(indexed_text, rows)))
        database.commit()
        seconds = time.process_time() - started
    scratch.unlink()
    return seconds


def build(layout: Layout, entries: list[Entry], total: int) -> None:
    numbered = enumerate(cycle(entries))
    with open_history(layout.history) as database:
        database.execute("INSERT INTO names VALUES ('domain', 'D07', 'Materials', '')")
        for night in range(NIGHTS):
            day = FIRST_DAY + timedelta(days=night)
            round_id = next_round_id(day, ())
            (layout.rounds / round_id).mkdir(parents=True)
            rows = [row(entry, n, day) for n, entry in islice(numbered, -(-total // NIGHTS))]
            add_round(database, RoundRecord(round_id, observed=rows))


def cpu_seconds(arguments: list[str]) -> float:
    before = os.times()
    subprocess.run([sys.executable, "-m", "tcx", *arguments], check=True, capture_output=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--root", type=Path, required=True, help="a scratch folder")
    parser.add_argument("--entries", type=int, default=1_000_000)
    options = parser.parse_args()
    layout, entries = Layout(options.root), web_entries(options.data)
    layout.root.mkdir(parents=True, exist_ok=True)

    plain = [entry for entry in entries if (entry.title + entry.summary).isascii()]
    for name, sample in (("all languages", entries), ("ASCII only", plain)):
        seconds = min(fill_seconds(sample, layout.root / "fill.db") for _ in range(3))
        print(f"indexing 30,000 entries, {name}: {seconds:.2f} s CPU")
    if not layout.history.exists():
        build(layout, entries, options.entries)
    print(f"history.db: {layout.history.stat().st_size / 1e6:,.0f} MB")
    for query in QUERIES:
        search = ["search", *query, "--root", str(layout.root)]
        pairs = [(cpu_seconds(["--help"]), cpu_seconds(search)) for _ in range(5)]
        usage, found = map(median, zip(*pairs, strict=True))
        print(f"{found:.2f} s CPU, {found / usage:.2f} x --help: {' '.join(query)}")


if __name__ == "__main__":
    main()
