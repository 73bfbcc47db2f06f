"""Score story grouping by B-cubed on the labelled sets, each grouped alone with one setting."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Any

from recorded import read_jsonl

from tcx.analyze.stories.grouping import group_stories, story_id
from tcx.model.entries import Entry


def b_cubed(found: Mapping[str, str], true: Mapping[str, str]) -> tuple[float, float, float]:
    """Precision, recall and F1, where both mappings give each entry's story."""
    both = Counter((found[key], true[key]) for key in true)
    found_sizes, true_sizes = Counter(found.values()), Counter(true.values())
    precision = fmean(both[found[key], true[key]] / found_sizes[found[key]] for key in true)
    recall = fmean(both[found[key], true[key]] / true_sizes[true[key]] for key in true)
    return precision, recall, 2 * precision * recall / (precision + recall)


def _entry(row: Mapping[str, Any], number: int) -> Entry:
    # The file lists a story's reports together, so the id must not keep their order.
    key = story_id(str(number))
    published = datetime.fromisoformat(row.get("day") or "2000-01-01").replace(tzinfo=UTC)
    return Entry(
        entry_id=key,
        channel_id=row.get("outlet") or key,
        title=row["title"],
        summary=row["summary"],
        url=f"http://stories.example/{key}",
        published=published,
        date_source="feed",
        first_seen=published,
    )


def measure(data: Path) -> dict[str, float]:
    """`<set>_precision`, `<set>_recall` and `<set>_f1` for each set."""
    sets: dict[str, list[tuple[Entry, str]]] = defaultdict(list)
    for number, row in enumerate(read_jsonl(data / "stories" / "items.jsonl.gz")):
        sets[row["set"]].append((_entry(row, number), row["story"]))
    figures = {}
    for name, labelled in sorted(sets.items()):
        found = group_stories([entry for entry, _ in labelled], {}).story_of
        scores = b_cubed(found, {entry.entry_id: story for entry, story in labelled})
        for kind, score in zip(("precision", "recall", "f1"), scores, strict=True):
            figures[f"{name}_{kind}"] = score
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    for name, figure in measure(parser.parse_args().data).items():
        print(f"{name:<22}{figure:.3f}")


if __name__ == "__main__":
    main()
