"""Print every measure of the analysis: routing, stories, signals and repeated items."""

import argparse
import tempfile
from datetime import timedelta
from pathlib import Path

import measure_routing
import measure_signals
import measure_stories
from measure_rounds import run
from recorded import LAST_DAY, read_jsonl, recorded_web

from tcx.inputs.config import default_config

_SAMPLED_NIGHTS = 4


def measure_repeats(data: Path) -> dict[str, float]:
    """Replay one night of all channels and then sampled ones, and count the repeated items.

    A repeat is avoidable if its domain had a fresh story.
    A fresh story was never listed, and has an entry within the lookback, from a channel that
    answered that night, whose best domain is the repeat's.
    """
    lookback = timedelta(days=default_config().collection.lookback_days)
    counts = {"items": 0.0, "repeats": 0.0, "avoidable": 0.0}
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
            answered = {visit.id for visit in result.sampling.visits if visit.outcome == "ok"}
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    data = parser.parse_args().data
    for part, measure in (
        ("routing", measure_routing.measure),
        ("stories", measure_stories.measure),
        ("signals", measure_signals.measure),
        ("repeats", measure_repeats),
    ):
        for name, value in measure(data).items():
            print(f"{part:<9}{name:<40}{round(value, 3):g}", flush=True)


if __name__ == "__main__":
    main()
