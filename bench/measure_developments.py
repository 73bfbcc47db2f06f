"""Score the last round's developments on labelled pairs of stories that are close in wording."""

import argparse
from pathlib import Path

from recorded import read_jsonl

from tcx.model.round import RoundData

LABELS = Path(__file__).with_name("development_labels.tsv")


def measure(root: Path) -> dict[str, float]:
    """Only pairs of two stories count, and only where the round lists a development with one."""
    story_of: dict[str, str] = {}
    for folder in sorted(root.glob("rounds/TCX-*")):
        data = RoundData.model_validate_json((folder / "round.json").read_bytes())
        story_of = {key: data.story_merges.get(story, story) for key, story in story_of.items()}
        observed = read_jsonl(folder / "observed.jsonl.gz")
        story_of |= {Path(entry["url"]).stem: entry["story_id"] for entry in observed}
    holder = {story: found.id for found in data.developments for story in found.story_ids}
    pairs = []
    for line in LABELS.read_text("utf-8").splitlines()[1:]:
        *keys, label = line.split("\t")
        one, other = (story_of.get(key, key) for key in keys)
        if one != other and (one in holder or other in holder):
            pairs.append((holder.get(one) == holder.get(other), label == "1"))
    right = pairs.count((True, True))
    return {
        "pairs": len(pairs),
        "precision": right / sum(joined for joined, _ in pairs),
        "recall": right / sum(same for _, same in pairs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, required=True, help="a store made by replay.py")
    for name, figure in measure(parser.parse_args().root).items():
        print(f"{name:<12}{round(figure, 2):g}")


if __name__ == "__main__":
    main()
