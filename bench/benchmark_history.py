"""Time a sampled round after 30 nights of history, and after 365. Linux only.

The 30 nights are real runs on the recorded web. The 335 before them are copies of those, moved back
in time and given new entry ids, since the recording is only 38 days long.
"""

import argparse
import gzip
import re
import shutil
import tempfile
from datetime import date, timedelta
from pathlib import Path

from recorded import LAST_DAY, LocalWeb, recorded_web
from timing import TCX, Timing, median_of, timed

from tcx.app.pipeline import make_rounds
from tcx.app.request import RunRequest, World
from tcx.app.upkeep import archive_store, verify_store
from tcx.inputs.config import default_config
from tcx.model.formats import day_prefix, file_digest, round_day
from tcx.store.disk import read_folder, write_folder
from tcx.store.layout import Layout

NIGHTS, YEAR = 30, 365
_DAY = re.compile(r"(?<!\d)20\d\d(-?)[01]\d\1[0-3]\d(?!\d)")
_IDENTITY = re.compile(r'("entry_id":"|\bS-)(?=[0-9a-f]{12})')


def moved_back(files: dict[str, bytes], days: int) -> dict[str, bytes]:
    def earlier(found: re.Match[str]) -> str:
        try:
            return str(date.fromisoformat(found[0]) - timedelta(days=days)).replace("-", found[1])
        except ValueError:
            return found[0]

    moved = {}
    for name, content in files.items():
        packed = name.endswith(".gz")
        text = (gzip.decompress(content) if packed else content).decode()
        content = _IDENTITY.sub(rf"\g<1>{days}", _DAY.sub(earlier, text)).encode()
        moved[name] = gzip.compress(content, 1) if packed else content
    for name in files.keys() - {"manifest.yaml"}:
        old, new = (file_digest(version[name]).encode() for version in (files, moved))
        moved["manifest.yaml"] = moved["manifest.yaml"].replace(old, new)
    return moved


def extend_to_a_year(month: Path, year: Path) -> None:
    layout, storage = Layout(shutil.copytree(month, year)), default_config().storage
    rounds = list(Layout(month).find_rounds().values())[::-1]
    for back in range(NIGHTS, YEAR):
        source, days = rounds[back % NIGHTS], back // NIGHTS * NIGHTS
        name = day_prefix(round_day(source.name) - timedelta(days=days)) + "001"
        write_folder(layout.rounds / name, moved_back(read_folder(source), days))
    # A run enters the copies in history.db and keeps its caches, which a repair would drop.
    archive_store(year, storage, LAST_DAY - timedelta(days=1), dry_run=False)
    timed(*TCX, "search", "x", f"--root={year}")
    if damage := verify_store(year, storage, repair=False).damage:
        raise SystemExit(f"The copied history is not sound: {damage[0]}")


def time_next_night(web: LocalWeb, root: Path) -> Timing:
    copy = shutil.copytree(root, root.with_name("trial"))
    flags = [f"--catalog={web.catalog}", f"--as-of={LAST_DAY}", f"--root={copy}", "--no-notify"]
    timed("sync")
    timing = timed(*TCX, "full", *flags)
    shutil.rmtree(copy)
    return timing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as folder, recorded_web(data, Path(folder) / "web") as web:
        month, year = Path(folder) / "month", Path(folder) / "year"
        for back in range(NIGHTS, 0, -1):
            day = LAST_DAY - timedelta(days=back)
            web.set_day(day)
            list(make_rounds("full", RunRequest((web.catalog,), root=month, as_of=day), World()))
        extend_to_a_year(month, year)
        web.set_day(LAST_DAY)
        pairs = [[time_next_night(web, root) for root in (month, year)] for _ in range(3)]
        short, long = (median_of(timings) for timings in zip(*pairs, strict=True))
        for root, timing in ((month, short), (year, long)):
            nights, size = len(Layout(root).find_rounds()), Layout(root).history.stat().st_size
            print(
                f"after {nights} nights: {timing.seconds:.2f} s, history.db {size / 2**20:.0f} MB"
            )
        print(f"ratio: {long.seconds / short.seconds:.2f}")


if __name__ == "__main__":
    main()
