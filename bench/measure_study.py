"""How well the study's forecast and Bass fit do on published benchmarks.

    python bench/measure_study.py --data DIR [--development] [--every N]

--development holds out the end of each M3 training series, and leaves the test values unread.
"""

import argparse
import gzip
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd

from tcx.research.study.data.timing import in_time_order
from tcx.research.study.methods.common.interface import Job
from tcx.research.study.methods.forecast import smape
from tcx.research.study.methods.registry import method
from tcx.research.study.task import Solution, Task

_HORIZON, _NOISE_TRIALS = 18, 200


def solve(kind: str, values: list[float], monthly: bool, **options: object) -> Solution:
    frame = pd.DataFrame({"y": np.array(values, float)})
    if monthly:
        frame["month"] = pd.date_range("1990-01", periods=len(values), freq="MS")
    task = Task(id=1, kind=kind, title=kind, column="y", options=options)
    return method(kind).solve(Job(task, {"data": in_time_order("data", frame, [], None)}))


def score(pair: tuple[list[float], list[float]]) -> list[float]:
    """sMAPE, the share of values in each interval, and whether a win is claimed."""
    solved, actual = solve("forecast", pair[0], True, horizon=_HORIZON), np.array(pair[1])
    intervals = solved.details["intervals"].values()
    return [
        smape(actual, np.array(solved.details["forecast"])),
        *(np.mean((low <= actual) & (actual <= high)) for low, high in intervals),
        "Nothing beat" not in solved.headline,
    ]


def claims_a_win(seed: int) -> bool:
    random = np.random.default_rng(seed)
    noise = random.normal(size=random.integers(12, 150))
    values = 100 + (noise.cumsum() if seed % 2 else 10 * noise)
    return "Nothing beat" not in solve("forecast", values.tolist(), True).headline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--development", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="use every Nth series")
    arguments = parser.parse_args()
    folder = arguments.data / "research" / "series"
    with gzip.open(folder / "m3-monthly.jsonl.gz", "rt") as lines:
        rows = [json.loads(line) for line in lines][:: arguments.every]
    pairs = [(row["train"], row["test"]) for row in rows]
    if arguments.development:
        pairs = [(train[:-_HORIZON], train[-_HORIZON:]) for train, _ in pairs]
    with ProcessPoolExecutor() as pool:
        error, in_80, in_95, wins = np.mean(list(pool.map(score, pairs, chunksize=20)), axis=0)
        claims = list(pool.map(claims_a_win, range(2 * _NOISE_TRIALS), chunksize=20))
    print(f"M3 monthly, {len(pairs)} series: sMAPE {error:.2f}")
    print(f"The 80% interval holds {in_80:.1%} of the values, and the 95% one {in_95:.1%}")
    print(f"The model is said to beat the baseline for {wins:.0%} of them,")
    print(f"and of {_NOISE_TRIALS}: {sum(claims[::2])} noise, {sum(claims[1::2])} random walks")
    example = json.loads((folder / "bass_worked_example.json").read_text())
    fitted = solve("diffusion", example["sales"], False).metrics
    for name in "mpq":
        print(f"Bass {name}: {fitted[name]:.5g}, off by {fitted[name] / example[name] - 1:+.2%}")


if __name__ == "__main__":
    main()
