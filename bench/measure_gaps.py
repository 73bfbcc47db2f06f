"""Which of SciER's synonyms get one label, and what else does.

python bench/measure_gaps.py --data DIR [--show]
"""

import argparse
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from recorded import read_jsonl

from tcx.research.gaps.labels import Normaliser
from tcx.research.gaps.stored import Axis
from tcx.research.language.abbreviations import defined_abbreviations

AXES: dict[str, Axis] = {"Task": "problem", "Method": "method"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--show", action="store_true", help="list the misses and the merges")
    given = parser.parse_args()
    rows = list(read_jsonl(given.data / "research" / "scier.jsonl.gz"))
    texts: dict[str, str] = defaultdict(str)
    for row in rows:
        texts[row["doc_id"]] += f"{row['sentence']} "
    defined = {paper: defined_abbreviations(text) for paper, text in texts.items()}
    normaliser = Normaliser({}, list(defined.values()))
    labels: dict[tuple[Axis, str], set[str]] = defaultdict(set)
    synonyms: dict[tuple[str, str], bool] = {}
    distinct: dict[tuple[str, str], bool] = {}
    for row in rows:
        keys = {}
        for wording, kind in row["ner"]:
            if kind in AXES and (
                key := normaliser.add(wording, AXES[kind], defined[row["doc_id"]])
            ):
                keys[wording] = key
                labels[AXES[kind], key].add(wording)
        for first, relation, second in row["rel"]:
            if first in keys and second in keys and first != second:
                pairs = synonyms if relation == "Synonym-Of" else distinct
                pairs[min(first, second), max(first, second)] = keys[first] == keys[second]
    merged = [sorted(wordings) for wordings in labels.values() if len(wordings) > 1]
    print(f"Synonym pairs merged: {sum(synonyms.values())} of {len(synonyms)}")
    wrong = [pair for pair, is_one in distinct.items() if is_one and pair not in synonyms]
    print(f"Pairs in another relation, merged: {len(wrong)} of {len(distinct)}: {wrong}")
    joined = sum(len(list(combinations(wordings, 2))) for wordings in merged)
    print(f"Labels: {len(labels)}; with several wordings: {len(merged)}, making {joined} pairs")
    if given.show:
        print(*(f"missed: {pair}" for pair, is_one in synonyms.items() if not is_one), sep="\n")
        print(*(" | ".join(wordings) for wordings in merged), sep="\n")


if __name__ == "__main__":
    main()
