"""What the refining tasks share: jobs, counts of what was kept, and checks of cited sentences."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tcx.llm.checks import addresses_a_model, comparable, one_line, passage_fault
from tcx.llm.server import Question, list_of, object_of, one_of
from tcx.model.manifest import TaskUsage
from tcx.model.round import Finding, Item

T = TypeVar("T")
Row = TypeVar("Row", bound=BaseModel)

# The model sees this much of a summary, and is checked against no more than it saw.
_SUMMARY_CHARACTERS = 400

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


@dataclass(slots=True)
class Tally:
    """The calls of one task, and how many parts of its answers were kept or rejected."""

    calls: int = 0
    cached: int = 0
    skipped: int = 0
    kept: int = 0
    reasons: Counter[str] = field(default_factory=Counter)

    def record(self, fault: str | None) -> bool:
        """Count one part of an answer, and return whether it is kept."""
        if fault:
            self.reasons[fault] += 1
        else:
            self.kept += 1
        return not fault

    def usage(self) -> TaskUsage:
        return TaskUsage(
            calls=self.calls,
            cached=self.cached,
            skipped=self.skipped,
            kept=self.kept,
            rejected=self.reasons.total(),
            reasons=dict(sorted(self.reasons.items())),
        )


@dataclass(frozen=True, slots=True)
class Adjustment:
    change: float
    quote: str


@dataclass(slots=True)
class Edits:
    """The model's changes that have passed the checks."""

    # By item id.
    titles: dict[str, str] = field(default_factory=dict)
    # By item id, then axis.
    axes: dict[str, dict[str, Adjustment]] = field(default_factory=dict)
    # By domain id and persona id.
    readings: dict[tuple[str, str], Finding] = field(default_factory=dict)
    # The new lead finding, by domain id (empty for the synthesis) and dimension or part.
    leads: dict[tuple[str, str], Finding] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Job:
    """A question, and the function that handles its answer."""

    question: Question
    # Checks an answer, counts its parts and records those that pass.
    accept: Callable[[dict[str, Any], Tally, Edits], None]


def valid_rows(answer: dict[str, Any], key: str, shape: type[Row], tally: Tally) -> Iterator[Row]:
    """Yield the well-formed rows of an answer, and count the others as rejected."""
    listed = answer.get(key)
    for row in listed if isinstance(listed, list) else [None]:
        try:
            yield shape.model_validate(row, strict=True)
        except ValidationError:
            tally.reasons["schema"] += 1


def reject_if_mostly_wrong(faults: Sequence[str | None]) -> list[str | None]:
    """Mark every row as faulty if most are, since the rest may only have evaded the checks."""
    wrong = sum(map(bool, faults))
    unreliable = wrong >= 2 and wrong > len(faults) / 2
    return [fault or ("unreliable" if unreliable else None) for fault in faults]


def item_for_model(item: Item) -> dict[str, str]:
    """Return the parts of an item that the model sees."""
    summary = item.summary
    if len(summary) > _SUMMARY_CHARACTERS:
        # A cut through a word or a number would make another.
        summary = summary[:_SUMMARY_CHARACTERS].rstrip("0123456789.,")
        summary = summary.rpartition(" ")[0] if " " in summary[-30:] else summary
    return {"source": item.source_channel_name, "title": item.title, "summary": summary}


def safe_to_send(items: Iterable[Item]) -> list[Item]:
    """Return the items whose text holds no instruction aimed at a model."""
    return [
        item for item in items if not any(map(addresses_a_model, item_for_model(item).values()))
    ]


def batches(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]


def interleave(queues: Iterable[Sequence[T]]) -> list[T]:
    """Return the first of each queue, then the second of each, and so on."""
    return [value for turn in zip_longest(*queues) for value in turn if value is not None]


class _Sentence(BaseModel):
    cites: list[str]
    text: str


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    cites: list[str]


def sentence_question(task: str, brief: Mapping[str, object], sources: Sources) -> Question:
    """Build a question that asks for sentences which cite their sources."""
    cites = {**list_of(one_of(list(sources)), _MOST_CITES), "minItems": 1}
    row = object_of(cites=cites, text={"type": "string"})
    return Question(
        instructions=f"{task} {_RULES}",
        material={**brief, "sources": [{"id": id, **source} for id, source in sources.items()]},
        schema=object_of(sentences=list_of(row, _MOST_SENTENCES)),
        max_tokens=300,
    )


def checked_passage(
    answer: dict[str, Any], sources: Sources, least_support: float, said: str, tally: Tally
) -> Passage | None:
    """Return the sentences that their sources support and that do not repeat `said`, if any."""
    sentences: list[str] = []
    cited: list[str] = []
    for row in valid_rows(answer, "sentences", _Sentence, tally):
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
        if tally.record(fault):
            sentences.append(text)
            cited += cites
    return Passage(" ".join(sentences), list(dict.fromkeys(cited))) if sentences else None
