"""How well passages are retrieved, and how strictly quotes are checked.

python bench/measure_evidence.py --data DIR
"""

import argparse
import json
import random
import re
import tarfile
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tcx.research.commands import surroundings
from tcx.research.documents import read_document
from tcx.research.evidence.passages import Retriever
from tcx.research.language.bm25 import Bm25
from tcx.research.language.words import words
from tcx.research.meaning import WORDS_ALONE
from tcx.text.quotes import QuoteFinder, flowing
from tcx.text.sentences import sentence_spans

PROMPTS = {
    "a question": "What is the effect of {intervention} on {outcome}, compared with {comparator}?",
    "bare terms": "{outcome} {intervention} {comparator}",
}
# Prompts in other languages, by paper, each with words that only a right passage has.
TRANSLATED = {
    "tully2010_heart_failure.pdf": {
        "누가 이 연구에 자금을 지원했는가?": "funded by",
        "¿Cuántos pacientes participaron en los grupos focales?": "(?i)(fifteen|15) ",
        "Welche Einschränkungen hat die Studie?": "(?i)limitation",
    },
    "datta2010_dvt_review.pdf": {
        "Какие базы данных использовались для поиска литературы?": "(?i)medline",
        "推荐哪种药物用于创伤患者的血栓预防？": "LMWH",
        "Les auteurs ont-ils des conflits d'intérêts ?": "competing interests",
    },
    "webb2017_vespa.pdf": {
        "このソフトウェアはどのプログラミング言語で書かれていますか？": "(?i)python",
        "¿Dónde se puede descargar el código?": "(?i)github",
        "누가 이 연구에 자금을 지원했는가?": "(?i)fund",
    },
}
Span = tuple[int, int]


def first_hit(spans: Sequence[Span], question: dict[str, Any]) -> int:
    """The rank of the first passage that holds half of a marked quote, or is half made of it."""
    for rank, (start, end) in enumerate(spans, 1):
        for quote in question["evidence"]:
            shared = min(end, quote["end"]) - max(start, quote["start"])
            if shared > 0 and 2 * shared >= min(
                quote["end"] - quote["start"], max(end - start, 600)
            ):
                return rank
    return len(spans) + 99


def plain_ranking(text: str, prompt: str) -> list[Span]:
    spans = [(start, start + 600) for start in range(0, len(text), 600)]
    scores = Bm25([words(text[a:b]) for a, b in spans]).scores(dict.fromkeys(words(prompt), 1.0))
    return [span for _, span in sorted(zip(scores, spans, strict=True), key=lambda p: -p[0])]


def measure_retrieval(archive: Path, only_first_half: bool) -> None:
    with tarfile.open(archive) as tar:
        files = {m.name: f.read().decode() for m in tar if (f := tar.extractfile(m))}
    questions = list(map(json.loads, files.pop("questions.jsonl").splitlines()))
    retrievers = {name: Retriever([text]) for name, text in files.items()}
    sizes = [chunk.end - chunk.start for one in retrievers.values() for chunk in one.chunks]
    print(f"Mean passage: {sum(sizes) / len(sizes):.0f} characters")
    # The ranking was developed on the first half alone.
    halves = {"first half": sorted(files)[::2], "second half": sorted(files)[1::2], "all": files}
    for half, names in list(halves.items())[: 1 if only_first_half else 3]:
        own = [question for question in questions if question["doc"] in names]
        for form, template in PROMPTS.items():
            ranks: dict[str, list[int]] = {"tcx": [], "plain BM25": []}
            for question in own:
                prompt, name = template.format(**question), question["doc"]
                spans = [(chunk.start, chunk.end) for chunk, _ in retrievers[name].ranked(prompt)]
                ranks["tcx"].append(first_hit(spans, question))
                ranks["plain BM25"].append(first_hit(plain_ranking(files[name], prompt), question))
            shares = (
                f"{who} "
                + " / ".join(f"{sum(r <= n for r in got) / len(got):.1%}" for n in (15, 5, 1))
                for who, got in ranks.items()
            )
            print(f"{half}, {len(own)} prompts as {form}; top 15 / 5 / 1: {', '.join(shares)}")


def measure_fit(archive: Path, pdfs: Path) -> None:
    """Count how often a passage is said to fit: in a prompt's own report, and in another."""
    with tarfile.open(archive) as tar:
        files = {m.name: f.read().decode() for m in tar if (f := tar.extractfile(m))}
    questions = list(map(json.loads, files.pop("questions.jsonl").splitlines()))
    retrievers = {name: Retriever([text]) for name, text in files.items()}
    for name, meaning in {
        "words": WORDS_ALONE,
        "meaning": surroundings(None, print).meaning,
    }.items():
        chance, own, other, right = random.Random(0), 0, 0, 0
        for question in questions:
            prompt = PROMPTS["a question"].format(**question)
            stranger = chance.choice(sorted(files.keys() - {question["doc"]}))
            own += retrievers[question["doc"]].fitting("", prompt, meaning)[1]
            other += retrievers[stranger].fitting("", prompt, meaning)[1]
        print(f"By {name}, of {len(questions)} prompts, {own} fit their report, {other} another")
        for file, prompts in TRANSLATED.items():
            retriever = Retriever(read_document(pdfs / file).pages)
            for prompt, wanted in prompts.items():
                best = retriever.fitting("", prompt, meaning)[0][:3]
                right += any(re.search(wanted, chunk.text) for chunk in best)
        print(f"By {name}, {right} of 9 prompts in other languages have their answer in the top 3")


def alterations(sentence: str, chance: random.Random) -> Iterator[tuple[str, str]]:
    for digit in re.finditer(r"\d", sentence):
        start, end = digit.span()
        other = str((int(digit[0]) + chance.randint(1, 9)) % 10)
        yield "a digit changed", sentence[:start] + other + sentence[end:]
        yield "a digit added", sentence[:end] + "0" + sentence[end:]
    for verb in re.finditer(r"\b(?:is|are|was|were|can|has|have) ", sentence):
        yield "a not added", f"{sentence[: verb.end()]}not {sentence[verb.end() :]}"
    for denial in re.finditer(r"\b[Nn]ot? ", sentence):
        yield "a not dropped", sentence[: denial.start()] + sentence[denial.end() :]


def measure_quotes(pdf: Path, counts: Counter[str]) -> None:
    pages = read_document(pdf).pages
    finder, chance = QuoteFinder(pages), random.Random(0)
    for number, page in enumerate(pages, 1):
        said = (page[start:end] for start, end in sentence_spans(page))
        for raw in (sentence for sentence in said if len(sentence.split()) >= 8):
            sentence = flowing(raw)
            typeset = textwrap.fill(sentence, 40).replace("fi", "ﬁ").replace("'", "’")
            for quote in (raw, sentence, typeset):
                found = finder.find(quote, number)
                counts["true"] += 1
                counts["true, verified on their page"] += bool(found and found.page == number)
            for kind, altered in alterations(sentence, chance):
                counts[kind] += 1
                counts["altered, verified"] += finder.find(altered, number) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of the data sets")
    parser.add_argument("--first-half", action="store_true", help="keep the second half unseen")
    given = parser.parse_args()
    measure_retrieval(given.data / "research" / "evidence-inference.tar.xz", given.first_half)
    research = given.data / "research"
    measure_fit(research / "evidence-inference.tar.xz", research / "pdfs")
    counts: Counter[str] = Counter()
    for pdf in sorted((given.data / "research" / "pdfs").glob("*.pdf")):
        measure_quotes(pdf, counts)
    print("Quotes:", ", ".join(f"{kind}: {count:,}" for kind, count in counts.items()))


if __name__ == "__main__":
    main()
