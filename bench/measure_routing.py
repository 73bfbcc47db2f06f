"""Score routing on labelled items, each alone, and time it on the recorded web."""

import argparse
import hashlib
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from recorded import read_jsonl, web_channels, web_entries

from tcx.analyze.routing import Router
from tcx.inputs.shipped_words import load_lexicons
from tcx.model.domains import Domain

DOMAINS = tuple(Domain(stem, stem, lexicon=stem) for stem in (f"D{n:02}" for n in range(1, 15)))

# The right domain and the first one given; None for no domain.
Outcome = tuple[str | None, str | None]


def is_held_out(item: dict[str, Any]) -> bool:
    """The lexicons are written without looking at the errors in this half."""
    return hashlib.sha256(item["title"].encode()).digest()[0] % 2 == 1


def outcome(router: Router, item: dict[str, Any]) -> Outcome:
    routes = router.routes(router.match(item["title"], item["summary"], item["language"]))
    given = routes[0].domain_id if routes else None
    # An answer under `also` is right, and counts for the item's main label.
    return item["domain"], item["domain"] if given in (item["also"] or ()) else given


def f1_by_domain(outcomes: Sequence[Outcome]) -> dict[str, float]:
    scores = {}
    for domain in sorted({right for right, _ in outcomes if right}):
        agreed = sum(right == given == domain for right, given in outcomes)
        named = sum((right == domain) + (given == domain) for right, given in outcomes)
        scores[domain] = 2 * agreed / named
    return scores


def accuracy(outcomes: Sequence[Outcome], suffix: str) -> dict[str, float]:
    scores = f1_by_domain(outcomes)
    off_topic = [given is None for right, given in outcomes if right is None]
    return {
        f"macro_f1{suffix}": sum(scores.values()) / len(scores),
        f"off_topic_unrouted{suffix}": sum(off_topic) / len(off_topic),
    }


def measure(data: Path) -> dict[str, float]:
    started = time.process_time()
    router = Router(DOMAINS, load_lexicons(DOMAINS))
    router.match("The first match builds the automaton", "", None)
    build_seconds = time.process_time() - started

    items = list(read_jsonl(data / "routing" / "items.jsonl.gz"))
    outcomes = [outcome(router, item) for item in items]
    figures = accuracy(outcomes, "")
    for suffix, held_out in (("_development_half", False), ("_held_out_half", True)):
        half = [o for o, item in zip(outcomes, items, strict=True) if is_held_out(item) == held_out]
        figures |= accuracy(half, suffix)
    figures |= {f"f1_{domain}": score for domain, score in f1_by_domain(outcomes).items()}

    channels = web_channels(data)
    texts = [(e.title, e.summary, channels[e.channel_id].language) for e in web_entries(data)]
    started = time.process_time()
    for text in texts:
        router.match(*text)
    speed = len(texts) / (time.process_time() - started)
    return figures | {"build_cpu_seconds": build_seconds, "entries_per_cpu_second": speed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of recorded data")
    for name, value in measure(parser.parse_args().data).items():
        print(f"{name:40}{value:10.3f}")


if __name__ == "__main__":
    main()
