"""Time tcx against newsboat, `reader` and a bare fetch loop, side by side. Linux only.

    python bench/benchmark.py [--feeds N] [--large] [--sentence-model] [--data DIR]

The feeds come from generated_web.py, or with --data from the recorded web. A peer that is not
installed is skipped. Each of the others is tried at several widths, and its best time counts.
tcx works from words alone, so nothing is downloaded, unless --sentence-model adds a run with it.
"""

import argparse
import compileall
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from recorded import LAST_DAY, LocalWeb, recorded_web, serve
from timing import TCX, Timing, median_of, timed

from tcx.embed.sentence_model import DEFAULT_MODEL
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder

PEERS = Path(__file__).with_name("benchmark_peers.py")
GENERATED_WEB = Path(__file__).with_name("generated_web.py")
WIDTHS = {"newsboat": (8, 16, 32), "reader": (32, 64), "bare": (64, 128)}


def serve_feeds(count: int, data: Path | None, catalog: Path) -> AbstractContextManager[LocalWeb]:
    if data:
        return recorded_web(data, catalog, f"--bulk={count}", "--latency=0.1")
    return serve(GENERATED_WEB, catalog, f"--feeds={count}", f"--day={LAST_DAY}", "--latency=0.1")


def installed_peers(reader_python: str) -> dict[str, str]:
    """Return the Python that runs each installed peer, and say which peers are missing."""
    peers = {}
    if shutil.which("newsboat"):
        peers["newsboat"] = sys.executable
    else:
        print("newsboat is skipped: it is not on the PATH.")
    probe = subprocess.run([reader_python, "-c", "import reader"], capture_output=True)
    if probe.returncode == 0:
        peers["reader"] = reader_python
    else:
        print("reader is skipped: pip install it, or name a Python that has it in --reader-python.")
    return peers


def run_tcx(web: LocalWeb, root: Path, *flags: str, model: str = "none") -> Timing:
    given = [f"--catalog={web.catalog}", f"--as-of={LAST_DAY}", f"--root={root}", *flags]
    return timed(
        "env", f"TCX_SENTENCE_MODEL={model}", *TCX, "full", "--all-channels", "--no-notify", *given
    )


def newest(root: Path) -> RoundFolder:
    return RoundFolder(list(Layout(root).find_rounds().values())[-1])


def show(name: str, timing: Timing, remark: str = "") -> None:
    times = f"{timing.seconds:7.1f} s {timing.cpu_seconds:7.1f} CPU-s"
    print(f"{name:<36}{times} {timing.peak_mb:6.0f} MB  {remark}", flush=True)


def show_round(name: str, timing: Timing, root: Path, remark: str) -> None:
    manifest = newest(root).manifest()
    read = sum(wave.channels - wave.failed for wave in manifest.execution.waves)
    show(name, timing, f"{remark}; {read} feeds read, {manifest.acceptance.observed} new entries")
    stages = manifest.execution.timings
    rest = {"start-up and storing": timing.seconds - sum(stages.values())}
    print(
        "    " + ", ".join(f"{stage} {seconds:.1f}" for stage, seconds in (stages | rest).items())
    )


def best_of_peer(
    name: str, python: str, web: LocalWeb, scratch: Path
) -> tuple[Timing, Callable[[], Timing]]:
    """Return the peer's best time, and a way to run it again at that width."""

    def run(width: int) -> Timing:
        folder = tempfile.mkdtemp(dir=scratch)
        return timed(python, PEERS, name, web.catalog / "urls.txt", folder, str(width))

    timings = {width: run(width) for width in WIDTHS[name]}
    best = min(timings, key=timings.__getitem__)
    tried = ", ".join(f"{width}: {timing.seconds:.1f}" for width, timing in timings.items())
    show(name, timings[best], f"by width, {tried}")
    return timings[best], partial(run, best)


def compare(web: LocalWeb, scratch: Path, peers: dict[str, str], repeats: int) -> Timing:
    """Print the times of the peers and of tcx, and return that of tcx's first run."""
    best_of_peer("bare", sys.executable, web, scratch)
    tried = {name: best_of_peer(name, python, web, scratch) for name, python in peers.items()}
    roots = [scratch / f"root-{number}" for number in range(repeats)]
    if tried:
        name = min(tried, key=lambda peer: tried[peer][0])
        # In turns, because a shared machine's speed drifts from minute to minute.
        turns = [(tried[name][1](), run_tcx(web, root)) for root in roots]
        peer, first = (median_of(timings) for timings in zip(*turns, strict=True))
        show(f"{name}, in turns with tcx", peer)
        remark = f"{first.seconds / peer.seconds:.2f} x {name}"
    else:
        first, remark = median_of([run_tcx(web, root) for root in roots]), "no peer"
    show_round("tcx, first run", first, roots[0], remark)
    made = newest(roots[0]).manifest().files

    web.take_requests()
    again = median_of([run_tcx(web, root) for root in roots])
    bodies = sum(request["status"] == 200 for request in web.take_requests())
    remark = f"{again.seconds / first.seconds:.2f} x the first, {bodies} bodies downloaded"
    show_round("tcx, nothing changed", again, roots[0], remark)

    (scratch / "one.yaml").write_text("collection: {workers: 1}\n")
    alone = run_tcx(web, scratch / "alone", f"--config={scratch / 'one.yaml'}")
    same = newest(scratch / "alone").manifest().files == made
    show_round(
        "tcx, one process", alone, scratch / "alone", "the same round" if same else "ANOTHER ROUND"
    )
    return first


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--feeds", type=int, default=1000, metavar="N", help="default: 1000")
    parser.add_argument("--large", action="store_true", help="also time ten times as many feeds")
    parser.add_argument("--sentence-model", action="store_true", help="also time a run with it")
    parser.add_argument("--data", type=Path, help="serve the recorded texts of this data folder")
    parser.add_argument("--reader-python", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--repeats", type=int, default=3, help="tcx runs; the median counts")
    given = parser.parse_args()
    peers = installed_peers(given.reader_python)
    # An installed tcx has its bytecode, so compiling it must not be timed.
    compileall.compile_dir(PEERS.parent.parent / "tcx", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with serve_feeds(given.feeds, given.data, scratch / "small") as web:
            first = compare(web, scratch, peers, given.repeats)
            if given.sentence_model:
                timed(*TCX, "download")
                timing = run_tcx(web, scratch / "model", model=DEFAULT_MODEL)
                remark = f"{timing.seconds / first.seconds:.1f} x words alone"
                show_round("tcx, with the sentence model", timing, scratch / "model", remark)
        if given.large:
            with serve_feeds(10 * given.feeds, given.data, scratch / "large") as web:
                large = run_tcx(web, scratch / "large-root")
            remark = f"{large.seconds / first.seconds:.1f} x {given.feeds:,} feeds"
            show_round(f"tcx, {10 * given.feeds:,} feeds", large, scratch / "large-root", remark)


if __name__ == "__main__":
    main()
