"""Time tcx against newsboat, `reader` and a bare fetch loop, side by side. Linux only.

    python scripts/benchmark.py --data DIR [--large]

newsboat must be on the PATH, and `reader` installed for this Python or for --reader-python.
Each peer is tried at several widths, and its best stands.
"""

import argparse
import compileall
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from recorded_web_server import LAST_DAY, RecordedWeb, recorded_web
from timing import TCX, Timing, median_of, timed

from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder

PEERS = Path(__file__).with_name("benchmark_peers.py")
WIDTHS = {"newsboat": (8, 16, 32), "reader": (32, 64), "bare": (64, 128)}


def run_tcx(web: RecordedWeb, root: Path, *flags: str) -> Timing:
    given = [f"--catalog={web.catalog}", f"--as-of={LAST_DAY}", f"--root={root}", *flags]
    return timed(*TCX, "full", "--all-channels", "--no-notify", *given)


def newest(root: Path) -> RoundFolder:
    return RoundFolder(list(Layout(root).find_rounds().values())[-1])


def show(name: str, timing: Timing, remark: str = "") -> None:
    print(f"{name:<36}{timing.seconds:7.1f} s {timing.peak_mb:6.0f} MB  {remark}", flush=True)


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
    name: str, python: str, web: RecordedWeb, scratch: Path
) -> tuple[Timing, Callable[[], Timing]]:
    """Its best time, and a way to run it again at that width."""

    def run(width: int) -> Timing:
        folder = tempfile.mkdtemp(dir=scratch)
        return timed(python, PEERS, name, web.catalog / "urls.txt", folder, str(width))

    timings = {width: run(width) for width in WIDTHS[name]}
    best = min(timings, key=timings.__getitem__)
    tried = ", ".join(f"{width}: {timing.seconds:.1f}" for width, timing in timings.items())
    show(name, timings[best], f"by width, {tried}")
    return timings[best], partial(run, best)


def thousand_feeds(web: RecordedWeb, scratch: Path, reader_python: str, repeats: int) -> Timing:
    best_of_peer("bare", sys.executable, web, scratch)
    peers = [("newsboat", sys.executable), ("reader", reader_python)]
    tried = [best_of_peer(name, python, web, scratch) for name, python in peers]
    run_faster_peer = min(tried, key=lambda peer: peer[0])[1]

    # In turns, because a shared machine's speed drifts from minute to minute.
    roots = [scratch / f"root-{number}" for number in range(repeats)]
    turns = [(run_faster_peer(), run_tcx(web, root)) for root in roots]
    faster, first = (median_of(timings) for timings in zip(*turns, strict=True))
    show("the faster peer, in turns with tcx", faster)
    show_round(
        "tcx, first run", first, roots[0], f"{first.seconds / faster.seconds:.2f} x the faster peer"
    )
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
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--reader-python", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--repeats", type=int, default=3, help="tcx runs; the median stands")
    parser.add_argument("--large", action="store_true", help="also time 10,000 feeds")
    given = parser.parse_args()
    if not shutil.which("newsboat"):
        sys.exit("newsboat is not on the PATH.")
    # As an install leaves it, whether or not this Python may write bytecode.
    compileall.compile_dir(PEERS.parent.parent / "tcx", quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with recorded_web(given.data, scratch / "small", "--bulk=1000", "--latency=0.1") as web:
            first = thousand_feeds(web, scratch, given.reader_python, given.repeats)
        if given.large:
            with recorded_web(
                given.data, scratch / "large", "--bulk=10000", "--latency=0.1"
            ) as web:
                large = run_tcx(web, scratch / "large-root")
            remark = f"{large.seconds / first.seconds:.1f} x 1,000 feeds"
            show_round("tcx, 10,000 feeds", large, scratch / "large-root", remark)


if __name__ == "__main__":
    main()
