"""Ask for sentences that cite their sources, and keep those that the sources bear out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from tcx.app.refine.jobs import Tally, rows
from tcx.llm.claims import passage_fault
from tcx.llm.question import Question, list_of, object_of, one_of
from tcx.llm.wording import comparable, one_line

# What the model is shown of each source, by the id that cites it.
Sources = Mapping[str, Mapping[str, str]]

_MOST_SENTENCES = 2
_MOST_CITES = 3
_RULES = (
    "Write one or two plain English sentences in your own words. With each, list the ids of the "
    "sources that it rests on. Use only names, numbers and quotations that stand in those sources, "
    "spelled as they are there. Begin each sentence with such a name or with 'The'."
)
_ID = r"[A-Z][\w-]*-\d{3}|L\d+"
_IDS_IN_TEXT = re.compile(rf" ?[\[(](?:(?:{_ID})[,; ]*)+[\])]")


class _Row(BaseModel):
    cites: list[str]
    text: str


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    cites: list[str]


def sentence_question(task: str, brief: Mapping[str, object], sources: Sources) -> Question:
    cites = {**list_of(one_of(list(sources)), _MOST_CITES), "minItems": 1}
    row = object_of(cites=cites, text={"type": "string"})
    return Question(
        instructions=f"{task} {_RULES}",
        material={**brief, "sources": [{"id": id, **source} for id, source in sources.items()]},
        schema=object_of(sentences=list_of(row, _MOST_SENTENCES)),
        max_tokens=300,
    )


def kept_passage(
    answer: dict[str, Any], sources: Sources, least_support: float, said: str, tally: Tally
) -> Passage | None:
    """`said` is what the round already says in this place, and need not say twice."""
    sentences: list[str] = []
    cited: list[str] = []
    for row in rows(answer, "sentences", _Row, tally):
        inline = re.findall(_ID, " ".join(_IDS_IN_TEXT.findall(row.text)))
        cites = list(dict.fromkeys([*row.cites, *inline]))
        text = one_line(_IDS_IN_TEXT.sub("", row.text))
        if not 0 < len(cites) <= _MOST_CITES or not all(cite in sources for cite in cites):
            fault: str | None = "citation"
        elif len(sentences) == _MOST_SENTENCES:
            fault = "length"
        elif text and comparable(text) in comparable(" ".join([said, *sentences])):
            fault = "duplicate"
        else:
            texts = [part for cite in cites for part in sources[cite].values()]
            fault = passage_fault(text, texts, least_support)
        if tally.keeps(fault):
            sentences.append(text)
            cited += cites
    return Passage(" ".join(sentences), list(dict.fromkeys(cited))) if sentences else None
