"""How many of a systematic review's included papers an offline reading list holds.

python bench/measure_reading.py --data DIR
"""

import argparse
import csv
import io
import tempfile
from collections.abc import Sequence
from pathlib import Path
from unittest.mock import patch

from tcx.inputs.config import default_config
from tcx.inputs.files import read_text
from tcx.research.commands import surroundings
from tcx.research.language.bm25 import Bm25
from tcx.research.language.words import words
from tcx.research.literature.identifiers import title_key
from tcx.research.literature.sources import Sources, open_sources
from tcx.research.reading.run import make_reading_list
from tcx.research.reading.topic import read_topic
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace
from tcx.text.markup import plain_text

# The first three of each were used while the ranker was written, and the others only afterwards.
QUESTIONS = {
    "Kitchenham_2010": (
        "What systematic literature reviews have been published in software engineering?",
        "How are systematic reviews and mapping studies used in software engineering research?",
        "Which secondary studies summarise the empirical evidence on software engineering topics?",
        "What is the quality of systematic literature reviews in software engineering, and which "
        "topics do they cover?",
        "What do literature surveys and meta-analyses tell us about software development?",
        "How widely has evidence-based software engineering adopted the systematic review?",
    ),
    "Nagtegaal_2019": (
        "Which nudges encourage healthcare professionals to follow evidence-based medicine?",
        "Do reminders, defaults and feedback change physicians' adherence to clinical guidelines?",
        "How can nudging interventions change the behaviour of doctors and nurses?",
        "What is the effect of nudges on the clinical decisions of healthcare professionals?",
        "Can changes to choice architecture improve prescribing and test ordering by clinicians?",
        "Which behavioural interventions make health workers comply with evidence-based practice?",
    ),
}
# The first two of each, in other languages. Only the sentence model can match these.
TRANSLATED = {
    "Kitchenham_2010": (
        "소프트웨어 공학 분야에서 어떤 체계적 문헌 고찰이 발표되었는가?",
        "Как систематические обзоры используются в исследованиях по программной инженерии?",
    ),
    "Nagtegaal_2019": (
        "哪些助推措施能促使医护人员遵循循证医学？",
        "¿Cambian los recordatorios la adherencia de los médicos a las guías clínicas?",
    ),
}


def listed_titles(workspace: Workspace, sources: Sources, question: str) -> list[str]:
    result = make_reading_list(workspace, sources.outside, read_topic(question), sources)
    return [paper.title for paper in result.papers]


def measure(file: Path, questions: Sequence[str], workspace: Workspace) -> None:
    rows = list(csv.DictReader(io.StringIO(read_text(file))))
    included = {title_key(plain_text(r["title"])) for r in rows if r["label_included"] == "1"}
    share = sum(row["label_included"] == "1" for row in rows) / len(rows)
    print(f"{file.name}: {share:.1%} of {len(rows)} are included")
    print(f"{'tcx':>14}{'no thesaurus':>15}{'plain BM25':>15}")
    sources = open_sources(workspace, Surroundings(default_config()), [file], offline=True)
    plain = Bm25([words(f"{row['title']} {row['abstract']}") for row in rows])
    for question in questions:
        lists = [listed_titles(workspace, sources, question)]
        with patch("tcx.research.reading.topic.other_wordings", return_value=[]):
            lists.append(listed_titles(workspace, sources, question))
        scores = plain.scores(dict.fromkeys(words(question), 1.0))
        best = sorted(range(len(rows)), key=lambda number: -scores[number])[:25]
        lists.append([plain_text(rows[number]["title"]) for number in best])
        for titles in lists:
            hits = sum(title_key(title) in included for title in titles)
            print(f"{hits:4}/{len(titles):2} {hits / max(len(titles), 1) / share:5.1f} x", end="")
        print(f"  {question}", flush=True)


def measure_translated(file: Path, questions: Sequence[str], workspace: Workspace) -> None:
    rows = csv.DictReader(io.StringIO(read_text(file)))
    included = {title_key(plain_text(r["title"])) for r in rows if r["label_included"] == "1"}
    setups = {
        "words": Surroundings(default_config()),
        "meaning": surroundings(None, lambda _: None),
    }
    for name, outside in setups.items():
        sources = open_sources(workspace, outside, [file], offline=True)
        for question in questions:
            titles = listed_titles(workspace, sources, question)
            hits = sum(title_key(title) in included for title in titles)
            print(f"{hits:4}/{len(titles):2} by {name}: {question}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--first", type=int, default=6, metavar="N", help="only N questions each")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name, questions in QUESTIONS.items():
            file = given.data / "research" / "reviews" / f"{name}.csv.gz"
            measure(file, questions[: given.first], Workspace(Path(folder)))
            measure_translated(file, TRANSLATED[name], Workspace(Path(folder)))


if __name__ == "__main__":
    main()
