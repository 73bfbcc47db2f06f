"""Score story grouping by B-cubed on the labelled sets, by words and with the sentence model."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from typing import Any

from recorded import read_jsonl

from tcx.analyze.cues import wording_reader
from tcx.analyze.meaning import centre
from tcx.analyze.names import NameReader
from tcx.analyze.stories.grouping import Meanings, group_stories, story_id
from tcx.analyze.tags import TagReader
from tcx.embed.sentence_model import DEFAULT_MODEL, Embedder, open_model
from tcx.inputs.shipped_words import load_cues, load_vocabulary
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


def _meanings(entries: list[Entry], model: Embedder) -> Meanings:
    # Each set is in one language.
    languages = ["any"] * len(entries)
    directions = centre(model.embed([entry.title for entry in entries]), languages)
    names, amounts = NameReader(load_vocabulary(), {}), wording_reader(load_cues()).amounts
    return Meanings(
        directions, languages, names, amounts, TagReader(load_vocabulary(), load_cues())
    )


def measure(data: Path) -> dict[str, float]:
    """Return the precision, recall and F1 for each set and way."""
    sets: dict[str, list[tuple[Entry, str]]] = defaultdict(list)
    for number, row in enumerate(read_jsonl(data / "stories" / "items.jsonl.gz")):
        sets[row["set"]].append((_entry(row, number), row["story"]))
    figures, model = {}, open_model(DEFAULT_MODEL)
    for name, labelled in sorted(sets.items()):
        entries = [entry for entry, _ in labelled]
        for way, meanings in (("words", None), ("model", _meanings(entries, model))):
            found = group_stories(entries, {}, meanings).story_of
            scores = b_cubed(found, {entry.entry_id: story for entry, story in labelled})
            for kind, score in zip(("precision", "recall", "f1"), scores, strict=True):
                figures[f"{name}_{way}_{kind}"] = score
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    for name, figure in measure(parser.parse_args().data).items():
        print(f"{name:<28}{figure:.3f}")


if __name__ == "__main__":
    main()
