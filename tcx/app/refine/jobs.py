"""What the four tasks share: a question to ask, and a place for what survives of the answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tcx.llm.question import Question
from tcx.llm.wording import addresses_a_model
from tcx.model.findings import Finding
from tcx.model.items import Item
from tcx.model.llm import TaskUsage

T = TypeVar("T")
Row = TypeVar("Row", bound=BaseModel)

# The model sees this much of a summary, and is checked against no more than it saw.
_SUMMARY_CHARACTERS = 400


@dataclass(slots=True)
class Tally:
    calls: int = 0
    cached: int = 0
    skipped: int = 0
    kept: int = 0
    reasons: Counter[str] = field(default_factory=Counter)

    def keeps(self, fault: str | None) -> bool:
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
    """What has passed the checks."""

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
    question: Question
    # Checks an answer, counts its parts and records those that pass.
    take: Callable[[dict[str, Any], Tally, Edits], None]


def rows(answer: dict[str, Any], key: str, shape: type[Row], tally: Tally) -> Iterator[Row]:
    """The well-formed rows of an answer. A bad one costs only itself."""
    listed = answer.get(key)
    for row in listed if isinstance(listed, list) else [None]:
        try:
            yield shape.model_validate(row, strict=True)
        except ValidationError:
            tally.reasons["schema"] += 1


def distrusting(faults: Sequence[str | None]) -> list[str | None]:
    """Where most of an answer is provably wrong, the rest has only slipped past the checks."""
    wrong = sum(map(bool, faults))
    unreliable = wrong >= 2 and wrong > len(faults) / 2
    return [fault or ("unreliable" if unreliable else None) for fault in faults]


def shown(item: Item) -> dict[str, str]:
    summary = item.summary
    if len(summary) > _SUMMARY_CHARACTERS:
        # A cut through a word or a number would make another.
        summary = summary[:_SUMMARY_CHARACTERS].rstrip("0123456789.,")
        summary = summary.rpartition(" ")[0] if " " in summary[-30:] else summary
    return {"source": item.source_channel_name, "title": item.title, "summary": summary}


def fit_to_send(items: Iterable[Item]) -> list[Item]:
    return [item for item in items if not any(map(addresses_a_model, shown(item).values()))]


def batches(values: Sequence[T], size: int) -> list[Sequence[T]]:
    return [values[start : start + size] for start in range(0, len(values), size)]


def in_turns(queues: Iterable[Sequence[T]]) -> list[T]:
    """The first of each queue, then the second of each, and so on."""
    return [value for turn in zip_longest(*queues) for value in turn if value is not None]
