"""Measure the sentence model: load time, texts a second and memory.

    python bench/measure_embedding.py [--model ID|FOLDER] [--texts FILE] [--count N]

If sentence-transformers is installed, its rate on the same texts is printed too. On a busy
machine, compare the figures per CPU second.
"""

import argparse
import importlib.util
import itertools
import os
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path

from tcx.embed.sentence_model import DEFAULT_MODEL, MAX_TOKENS, Progress, open_model

HEADLINES = (
    "Central bank holds rates as inflation cools, but warns that energy prices could rise again "
    "before the end of the year",
    "Chiphersteller baut neues Werk in Sachsen und will dort bis zum Jahresende mehrere tausend "
    "Menschen einstellen, sagt der Vorstand",
    "政府は半導体の国内生産を支援するため、来年度の予算に新たな補助金を盛り込む方針を固めた。量産は三年後の見通し",
    "新型电池工厂正式投产，预计年产能将满足五十万辆电动汽车的需求，并带动当地上下游产业发展",
    "정부가 인공지능 데이터센터에 전력을 공급하기 위한 송전망 확충 계획을 다음 달 발표한다",
)


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Return the seconds that `work` takes by the clock and on the CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def print_rate(label: str, count: int, wall: float, cpu: float) -> None:
    print(f"{label}: {count / wall:.0f} texts a second, {count / cpu:.0f} per CPU second")


def print_stage(progress: Progress) -> None:
    if not progress.done:
        print(f"first use, which adds to the peak memory: {progress.stage}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--texts", type=Path, help="a file with one text a line")
    parser.add_argument("--count", type=int, default=1400)
    arguments = parser.parse_args()
    if arguments.texts:
        lines = arguments.texts.read_text(encoding="utf-8").splitlines()
    else:
        pairs = zip(range(arguments.count), itertools.cycle(HEADLINES))
        lines = [f"{number} {headline}" for number, headline in pairs]
    texts = list(dict.fromkeys(lines))[: arguments.count]

    model = open_model(arguments.model, on_progress=print_stage, environ=os.environ)
    print(f"{model.name}: {len(texts)} texts, {model.threads} threads")
    print("load: {:.2f} s, {:.2f} CPU s".format(*timed(model.load)))
    print_rate("tcx", len(texts), *timed(lambda: model.embed(texts)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")
    model.close()

    if importlib.util.find_spec("sentence_transformers"):
        from sentence_transformers import SentenceTransformer

        name, _, revision = arguments.model.partition("@")
        other = SentenceTransformer(name, revision=revision or None, device="cpu")
        other.max_seq_length = MAX_TOKENS
        print_rate("sentence-transformers", len(texts), *timed(lambda: other.encode(texts)))


if __name__ == "__main__":
    main()
