"""Let the model move an item's axes a little, where it can quote a reason."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from tcx.app.refine.jobs import Adjustment, Edits, Job, Tally, batches, distrusting, rows, shown
from tcx.llm.claims import quote_occurs
from tcx.llm.question import Question, list_of, object_of, one_of
from tcx.llm.wording import form_fault, one_line
from tcx.model.items import Intrinsic, Item
from tcx.model.personas import AXES
from tcx.text.tokens import has_cjk

Rescore = Callable[[Item, Intrinsic], Item]

LARGEST_CHANGE = 0.15
_ITEMS_AT_ONCE = 10
_LONGEST_QUOTE = 120
_NOTE = "adjusted by the model"
_INSTRUCTIONS = (
    "Rules have scored each news item from 0 to 1 on novelty (how new the idea is), feasibility "
    "(proposed, tested or shipped), impact (how many it affects, and how much) and integrity "
    "(how well it is sourced, and how free of hype). List only the scores that the item's own "
    "words show to be wrong, each with a change and an exact quote of 3 to 15 words that shows it."
)


class _Row(BaseModel):
    id: str
    quote: str
    axis: str
    change: float


def axis_jobs(items: Sequence[Item]) -> list[Job]:
    # An item that comes from an earlier round is not moved a second time.
    fresh = [item for item in items if not _was_adjusted(item)]
    return [_job(batch) for batch in batches(fresh, _ITEMS_AT_ONCE)]


def adjusted(item: Item, adjustments: Mapping[str, Adjustment], rescore: Rescore) -> Item:
    values = item.intrinsic.model_dump()
    reasons = dict(item.intrinsic_reasons)
    for axis, adjustment in adjustments.items():
        values[axis] = round(values[axis] + adjustment.change, 4)
        note = f"{_NOTE} ({adjustment.change:+.2f}) for “{adjustment.quote}”"
        reasons[axis] = [*reasons.get(axis, ()), note]
    return rescore(item.model_copy(update={"intrinsic_reasons": reasons}), Intrinsic(**values))


def _was_adjusted(item: Item) -> bool:
    return any(
        note.startswith(_NOTE) for notes in item.intrinsic_reasons.values() for note in notes
    )


def _job(items: Sequence[Item]) -> Job:
    by_id = {item.id: item for item in items}

    def take(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        replies = list(rows(answer, "changes", _Row, tally))
        faults = [
            _fault(row, by_id[row.id], replies[:place]) if row.id in by_id else "citation"
            for place, row in enumerate(replies)
        ]
        for row, fault in zip(replies, distrusting(faults), strict=True):
            if tally.keeps(fault):
                adjustment = Adjustment(_possible_change(row, by_id[row.id]), one_line(row.quote))
                edits.axes.setdefault(row.id, {})[row.axis] = adjustment

    change = {"type": "number", "enum": [-LARGEST_CHANGE, -0.1, -0.05, 0.05, 0.1, LARGEST_CHANGE]}
    row = object_of(
        id=one_of(list(by_id)), quote={"type": "string"}, axis=one_of(AXES), change=change
    )
    question = Question(
        instructions=_INSTRUCTIONS,
        material=[{"id": i.id, **shown(i), "scores": i.intrinsic.model_dump()} for i in items],
        schema=object_of(changes=list_of(row, len(items))),
        max_tokens=100 + 70 * len(items),
    )
    return Job(question, take)


def _possible_change(row: _Row, item: Item) -> float:
    value: float = getattr(item.intrinsic, row.axis)
    return min(max(row.change, -value), 1 - value)


def _fault(row: _Row, item: Item, earlier: Sequence[_Row]) -> str | None:
    if row.axis not in AXES:
        return "schema"
    if not abs(row.change) <= LARGEST_CHANGE or abs(_possible_change(row, item)) < 0.01:
        return "out_of_bounds"
    quote = one_line(row.quote)
    if any(
        other.id == row.id and (other.axis == row.axis or other.quote == row.quote)
        for other in earlier
    ):
        return "duplicate"
    if not any(quote_occurs(quote, shown(item)[part]) for part in ("title", "summary")):
        return "quote"
    # A word or two can be found in anything, and the whole title points at nothing.
    too_short = len(quote) < 4 if has_cjk(quote) else len(quote) < 12
    if too_short or len(quote) > _LONGEST_QUOTE or quote_occurs(item.title, quote):
        return "vague"
    return form_fault(quote)
