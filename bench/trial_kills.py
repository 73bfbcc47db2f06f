"""Kill real runs at random moments while another process reads latest/ in a loop.

    python bench/trial_kills.py --kills 200

Half the kills fall anywhere in a run, and half within 0.2 s of its first write. Afterwards one
undisturbed run must leave a store that `tcx verify` accepts. POSIX only.
"""

import argparse
import hashlib
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from datetime import timedelta
from multiprocessing.sharedctypes import Synchronized
from multiprocessing.synchronize import Event
from pathlib import Path

import yaml
from timing import TCX

from tcx.app.demo_web import DEMO_DAY
from tcx.model.formats import day_prefix
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
from loopback_web import serve_demo_web


def latest_fault(latest: Path) -> str | None:
    """Read as a downstream tool should: every file through one handle on the folder."""
    try:
        folder = os.open(latest, os.O_RDONLY)
    except OSError as error:
        return f"latest/: {error.strerror}"

    def read(name: str) -> bytes:
        with os.fdopen(os.open(name, os.O_RDONLY, dir_fd=folder), "rb") as file:
            return file.read()

    try:
        for name, digest in yaml.load(read("manifest.yaml"), yaml.CSafeLoader)["files"].items():
            if digest != "sha256:" + hashlib.sha256(read(name)).hexdigest():
                return f"{name} does not match the manifest"
    except (OSError, yaml.YAMLError, TypeError, KeyError) as error:
        return repr(error)
    finally:
        os.close(folder)
    return None


def keep_reading(latest: Path, stop: Event, reads: "Synchronized[int]") -> None:
    while not stop.is_set():
        if fault := latest_fault(latest):
            sys.exit(f"The reader met a broken latest/: {fault}")
        reads.value += 1
        time.sleep(0.002)


def start_run(catalog: Path, root: Path, night: int) -> "subprocess.Popen[bytes]":
    """Start a night's run. With two days' retention every run also archives."""
    config = root.with_name("config.yaml")
    config.write_text("storage: {retain_in_rounds_days: 2}\ncollection: {lookback_days: 400}\n")
    day = DEMO_DAY + timedelta(days=night)
    flags = [f"--catalog={catalog}", f"--root={root}", f"--config={config}", f"--as-of={day}"]
    command = [*TCX, "full", "--domains=AI,space", "--no-notify", *flags]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def began_writing(layout: Layout, night: int) -> bool:
    tonight = day_prefix(DEMO_DAY + timedelta(days=night)) + "001"
    return (layout.staging / tonight).exists() or (layout.rounds / tonight).exists()


def trial(catalog: Path, root: Path, kills: int, chance: random.Random) -> Counter[str]:
    layout, moments = Layout(root), Counter[str]()
    started = time.monotonic()
    if start_run(catalog, root, 0).wait():
        sys.exit("The first run failed.")
    seconds = time.monotonic() - started
    stop, reads = multiprocessing.Event(), multiprocessing.Value("q", 0)
    reader = multiprocessing.Process(target=keep_reading, args=(layout.latest, stop, reads))
    reader.start()
    night = 0
    with ExitStack() as cleanup:
        cleanup.callback(reader.join)
        cleanup.callback(stop.set)
        while moments.total() < kills and reader.is_alive():
            night += 1
            before = set(layout.find_rounds())
            run = start_run(catalog, root, night)
            if night % 2:
                time.sleep(chance.uniform(0, seconds))
            else:
                while run.poll() is None and not began_writing(layout, night):
                    time.sleep(0.0005)
                time.sleep(0.001 * 200 ** chance.random())
            run.kill()
            if run.wait() > 0:
                sys.exit(f"Run {night} failed by itself, with exit code {run.returncode}.")
            moment = check_after_kill(layout, before, night)
            moments[moment] += run.returncode < 0
        finished = start_run(catalog, root, night + 1).wait()
    if reader.exitcode or finished or subprocess.call([*TCX, "verify", f"--root={root}"]):
        sys.exit("FAILED")
    print(f"{reads.value} whole reads of latest/, none missing or partial")
    return moments


def check_after_kill(layout: Layout, before: set[str], night: int) -> str:
    """Exit on any damage; else return how far the killed run had come."""
    rounds = layout.find_rounds()
    new = sorted(rounds.keys() - before)
    faults = [f"{name} is lost" for name in before - rounds.keys()]
    faults += [fault for name in new for fault in RoundFolder(rounds[name]).faults()]
    if faults := faults + RoundFolder(layout.latest).faults():
        sys.exit(f"Damage after a kill: {faults}")
    if not new:
        return "while writing the round" if began_writing(layout, night) else "before writing"
    if RoundFolder(layout.latest).stated_id != new[-1]:
        return "between the round and latest/"
    return (
        "after the index"
        if new[-1] in layout.index.read_text()
        else "between latest/ and the index"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        serve_demo_web(Path(scratch) / "catalog") as catalog,
    ):
        moments = trial(catalog, Path(scratch) / "store", given.kills, random.Random(given.seed))
    for moment, count in moments.most_common():
        print(f"{count:4} kills {moment}")


if __name__ == "__main__":
    main()
