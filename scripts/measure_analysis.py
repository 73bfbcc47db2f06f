"""Print every measure of the analysis beside its target. Exits 1 if one is missed."""

import argparse
import operator
import sys
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import measure_routing
import measure_signals
import measure_stories
from measure_rounds import run
from recorded_data import read_jsonl
from recorded_web_server import LAST_DAY, recorded_web

from tcx.inputs.config import default_config

_STORY_TARGETS = {"allsides": 0.87, "gnews-en": 0.73, "gnews-pl": 0.68}
_RELATIONS = {">=": operator.ge, "<=": operator.le}
_SAMPLED_NIGHTS = 4


class Row(NamedTuple):
    name: str
    value: float
    relation: str = ""
    target: float = 0

    @property
    def is_missed(self) -> bool:
        return bool(self.relation) and not _RELATIONS[self.relation](self.value, self.target)

    def __str__(self) -> str:
        verdict = "MISSED" if self.is_missed else "met"
        target = f"{self.relation} {self.target:<6g}{verdict}" if self.relation else ""
        return f"{self.name:<62}{round(self.value, 3):>7g}  {target}".rstrip()


def measure_repeats(data: Path) -> dict[str, int]:
    """Replay one night of all channels and then sampled ones, judging from the stored files.

    A fresh story was never listed, and has an entry within the lookback, from a channel that
    answered that night, whose best domain is the repeat's.
    """
    lookback = timedelta(days=default_config().collection.lookback_days)
    counts = {"items": 0, "repeats": 0, "avoidable": 0}
    entries: list[dict[str, str]] = []
    story_of: dict[str, str] = {}
    listed: set[str] = set()
    with tempfile.TemporaryDirectory() as scratch, recorded_web(data, Path(scratch, "web")) as web:
        for night in range(_SAMPLED_NIGHTS + 1):
            day = LAST_DAY - timedelta(days=_SAMPLED_NIGHTS - night)
            result = run(web, Path(scratch, "root"), day, seed=night or None)
            observed = list(read_jsonl(result.path / "observed.jsonl.gz"))
            entries += [entry for entry in observed if entry["domain_ids"]]
            story_of |= {entry["entry_id"]: entry["story_id"] for entry in observed}
            merges, items = result.data.story_merges, result.data.items
            story_of = {entry: merges.get(story, story) for entry, story in story_of.items()}
            listed = {merges.get(story, story) for story in listed}
            repeats = [item for item in items if item.story_id in listed]
            listed |= {item.story_id for item in items}
            answered = {visit.id for visit in result.sampling.channels if visit.outcome == "ok"}
            with_fresh = {
                entry["domain_ids"][0]
                for entry in entries
                if entry["channel_id"] in answered
                and entry["published"][:10] > (day - lookback).isoformat()
                and entry["date_source"] not in ("backlog", "future")
                and story_of[entry["entry_id"]] not in listed
            }
            if night:
                counts["items"] += len(items)
                counts["repeats"] += len(repeats)
                counts["avoidable"] += sum(item.domain_id in with_fresh for item in repeats)
    return counts


def rows(data: Path) -> Iterator[Row]:
    routing = measure_routing.measure(data)
    yield Row("routing: macro-F1 of the first domain", routing["macro_f1"], ">=", 0.78)
    yield Row("routing: the same, on the held-out half", routing["macro_f1_held_out_half"])
    yield Row("routing: off-topic items given no domain", routing["off_topic_unrouted"], ">=", 0.93)

    stories = measure_stories.measure(data)
    for name, target in _STORY_TARGETS.items():
        yield Row(f"stories: B-cubed F1, {name}", stories[f"{name}_f1"], ">=", target)
        yield Row(f"stories: precision, {name}", stories[f"{name}_precision"], ">=", 0.83)

    signals = measure_signals.measure(data)
    for history in ("full", "sampled"):
        found = signals[f"planted_found_{history}"]
        yield Row(f"signals: planted phrases found, {history} history", found, ">=", 0.9)
    artefacts = f"signals: from {signals['artefact_trials']:g} floods, copies and late joiners"
    yield Row(artefacts, signals["artefact_signals"], "<=", 0)
    yield Row("signals: most with dates shuffled", signals["shuffled_signals_most"], "<=", 2)

    repeats = measure_repeats(data)
    yield Row(f"repeats: among {repeats['items']} items, filling a gap or not", repeats["repeats"])
    yield Row("repeats: where a fresh story existed", repeats["avoidable"], "<=", 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    missed = False
    for row in rows(parser.parse_args().data):
        print(row, flush=True)
        missed |= row.is_missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
