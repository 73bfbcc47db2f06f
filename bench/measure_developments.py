"""Score a replay's developments on labelled subjects, and on labelled pairs close in wording."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from recorded import read_jsonl

from tcx.model.round import Development, RoundData

# A subject is worth a development if so many channels reported it, on so many days.
LEAST_CHANNELS, LEAST_DAYS = 5, 3
FIRST, READ = 10, 25

# A family of related subjects, and the subject in it.
Label = tuple[str, str]


def read_rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()[1:]
    return [line.split("\t") for line in lines]


def score_subjects(
    rounds: Sequence[RoundData], entries: Mapping[str, Mapping[str, Any]]
) -> dict[str, float]:
    """Steps are on a subject if in its family. It is found if most of two or more are its own."""
    labels: dict[str, set[Label]] = defaultdict(set)
    wanted = set()
    for family, subject, keys in read_rows("development_subjects.tsv"):
        reports = [entries[key] for key in keys.split() if key in entries]
        for key in keys.split():
            labels[key].add((family, subject))
        channels = {report["channel_id"] for report in reports}
        days = {report["published"][:10] for report in reports}
        if subject != "0" and len(channels) >= LEAST_CHANNELS and len(days) >= LEAST_DAYS:
            wanted.add((family, subject))

    def steps_of(found: Development) -> list[set[Label]]:
        return [labels[Path(step.url or "").stem] for step in found.timeline]

    def on_subject(developments: Iterable[Development]) -> float:
        shares = []
        for steps in (steps for steps in map(steps_of, developments) if len(steps) > 1):
            families = Counter(family for own in steps for family in dict(own))
            shares.append(max(families.values(), default=1) / len(steps))
        return fmean(shares)

    found = {
        label
        for data in rounds
        for steps in map(steps_of, data.developments[:READ])
        for label, count in Counter(label for own in steps for label in own).items()
        if 2 * count > len(steps) > 1
    }
    return {
        "subjects": len(wanted),
        "found": len(found & wanted) / len(wanted),
        "steps 1-10": on_subject(own for data in rounds for own in data.developments[:FIRST]),
        "steps 11-25": on_subject(own for data in rounds for own in data.developments[FIRST:READ]),
    }


def score_pairs(data: RoundData, story_of: Mapping[str, str]) -> dict[str, float]:
    """Only pairs of two stories count, and only where the round lists a development with one."""
    holder = {story: found.id for found in data.developments for story in found.story_ids}
    pairs = []
    for *keys, label in read_rows("development_labels.tsv"):
        one, other = (story_of.get(key, key) for key in keys)
        if one != other and (one in holder or other in holder):
            pairs.append((holder.get(one) == holder.get(other), label == "1"))
    right = pairs.count((True, True))
    return {
        "pairs": len(pairs),
        "precision": right / sum(joined for joined, _ in pairs),
        "recall": right / sum(same for _, same in pairs),
    }


def measure(root: Path) -> dict[str, float]:
    rounds: list[RoundData] = []
    entries: dict[str, dict[str, Any]] = {}
    story_of: dict[str, str] = {}
    for folder in sorted(root.glob("rounds/TCX-*")):
        rounds.append(data := RoundData.model_validate_json((folder / "round.json").read_bytes()))
        story_of = {key: data.story_merges.get(story, story) for key, story in story_of.items()}
        observed = {Path(row["url"]).stem: row for row in read_jsonl(folder / "observed.jsonl.gz")}
        story_of |= {key: row["story_id"] for key, row in observed.items()}
        entries |= observed
    return score_subjects(rounds, entries) | score_pairs(rounds[-1], story_of)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, required=True, help="a store made by replay.py")
    for name, figure in measure(parser.parse_args().root).items():
        print(f"{name:<12}{round(figure, 2):g}")


if __name__ == "__main__":
    main()
