"""Replay the recorded web night by night through `tcx full`, and print each night's time.

    python bench/replay.py --data DIR --root STORE [--first DAY] [--last DAY] [FLAGS OF tcx full]

Linux only. The server's port differs from one replay to the next, so start with an empty store.
"""

import argparse
import tempfile
from datetime import date, timedelta
from pathlib import Path

from recorded import LAST_DAY, recorded_web
from timing import TCX, timed

FIRST_DAY = date(2026, 7, 12)
# The server stops by itself after an hour unless it is told otherwise.
SERVER_SECONDS = 24 * 3600


def main() -> None:
    # Abbreviations are off so that a flag meant for tcx is never taken for one of these.
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--root", type=Path, required=True, help="the store to fill")
    day = date.fromisoformat
    parser.add_argument("--first", type=day, default=FIRST_DAY, help="default: %(default)s")
    parser.add_argument("--last", type=day, default=LAST_DAY, help="default: %(default)s")
    given, passed_on = parser.parse_known_args()
    if given.first > given.last:
        parser.error("--first is after --last")
    with (
        tempfile.TemporaryDirectory() as scratch,
        recorded_web(given.data, Path(scratch), f"--lifetime={SERVER_SECONDS}") as web,
    ):
        for offset in range((given.last - given.first).days + 1):
            night = given.first + timedelta(days=offset)
            web.set_day(night)
            flags = [f"--catalog={web.catalog}", f"--root={given.root}", f"--as-of={night}"]
            timing = timed(*TCX, "full", "--no-notify", *flags, *passed_on)
            print(f"{night} {timing.seconds:6.1f} s {timing.peak_mb:6.0f} MB", flush=True)


if __name__ == "__main__":
    main()
