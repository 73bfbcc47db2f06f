"""The tasks on a round's items: translate their titles, and adjust their axes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from tcx.app.refine.sentences import item_source, rows_of
from tcx.llm.checks import form_fault
from tcx.llm.question import (
    Fault,
    Question,
    Reply,
    check,
    list_of,
    object_of,
    one_of,
    unless_faulty,
)
from tcx.llm.translations import script_share, translation_fault
from tcx.model.domains import AXES
from tcx.model.round import Intrinsic, Item
from tcx.text.languages import primary_tag
from tcx.text.quotes import comparable, quote_occurs
from tcx.text.words import has_cjk, one_line

T = TypeVar("T")
Rescore = Callable[[Item, Intrinsic], Item]

_ITEMS_AT_ONCE = 10
_TITLE_TASK = (
    "Translate each news headline into the language with the code {language!r}. Keep every name, "
    "and every number's exact value: in digits where the headline has digits, else in words. "
    "Add nothing and explain nothing. "
    "Leave out a headline that is in that language already."
)

_LARGEST_CHANGE = 0.15
_LONGEST_QUOTE = 120
_NOTE = "adjusted by the"
_AXIS_TASK = (
    "Rules have scored each news item from 0 to 1 on novelty (how new the idea is), feasibility "
    "(proposed, tested or shipped), impact (how many it affects, and how much) and integrity "
    "(how well it is sourced, and how free of hype). List only the scores that the item's own "
    "words show to be wrong, each with a change and an exact quote of 3 to 15 words that shows it, "
    "which is not the whole title."
)


class Translation(Reply):
    id: str
    translation: str


class AxisChange(Reply):
    id: str
    quote: str
    axis: str
    change: float


@dataclass(frozen=True, slots=True)
class _Titles:
    by_id: dict[str, str]
    language: str


@dataclass(frozen=True, slots=True)
class _Scored:
    title: str
    summary: str
    scores: dict[str, float]


def title_questions(items: Sequence[Item], language: str) -> list[Question[list[Translation]]]:
    """Ask for translations of the titles that are not in the reader's language."""
    foreign = [item for item in items if not item.title_translated and _is_foreign(item, language)]
    return [
        title_question({item.id: item.title for item in batch}, language)
        for batch in _batches(foreign)
    ]


def title_question(titles: dict[str, str], language: str) -> Question[list[Translation]]:
    row = object_of(id=one_of(list(titles)), translation={"type": "string"})
    return Question(
        _translations,
        _TITLE_TASK.format(language=language),
        [{"id": id, "headline": title} for id, title in titles.items()],
        _Titles(titles, language),
        max_tokens=100 + 100 * len(titles),
        exact_schema=object_of(titles=list_of(row, len(titles))),
    )


def _is_foreign(item: Item, language: str) -> bool:
    if script_share(item.title, language) < 0.4:
        return True
    if not item.language or primary_tag(item.language) == primary_tag(language):
        return False
    # A Korean channel may run a headline that is English already.
    return script_share(item.title, item.language) > 0


@check("translate")
def _translations(answer: dict[str, Any], titles: _Titles) -> list[Translation]:
    faults: list[Fault] = []
    rows = [row for _, row in rows_of(answer, "titles", Translation, faults)]
    rows = [Translation(id=row.id, translation=one_line(row.translation)) for row in rows]
    return _sound_rows([(row.id, row, _title_fault(row, titles, rows)) for row in rows], faults)


def _title_fault(row: Translation, titles: _Titles, rows: Sequence[Translation]) -> Fault | None:
    if (title := titles.by_id.get(row.id)) is None:
        return Fault("citation", "No headline has this id.")
    # Two texts for one headline, or one for two: we cannot tell which is meant.
    if any(
        (titles.by_id.get(other.id) == title)
        != (comparable(other.translation) == comparable(row.translation))
        for other in rows
    ):
        return Fault("duplicate", "Give each headline one translation of its own.")
    return translation_fault(title, row.translation, titles.language)


def axis_questions(items: Sequence[Item]) -> list[Question[list[AxisChange]]]:
    """Ask for small changes to the items' axes, each with a quote that justifies it."""
    # An item that comes from an earlier round is not moved a second time.
    fresh = [item for item in items if not _was_adjusted(item)]
    return [_axis_question(batch) for batch in _batches(fresh)]


def adjusted(item: Item, changes: Sequence[AxisChange], author: str, rescore: Rescore) -> Item:
    """Return the item rescored with the changes, and with the quotes among its reasons."""
    values = item.intrinsic.model_dump()
    reasons = dict(item.intrinsic_reasons)
    for one in changes:
        values[one.axis] = round(values[one.axis] + one.change, 4)
        note = f"{_NOTE} {author} ({one.change:+.2f}) for “{one.quote}”"
        reasons[one.axis] = [*reasons.get(one.axis, ()), note]
    return rescore(item.model_copy(update={"intrinsic_reasons": reasons}), Intrinsic(**values))


def _was_adjusted(item: Item) -> bool:
    return any(
        note.startswith(_NOTE) for notes in item.intrinsic_reasons.values() for note in notes
    )


def _axis_question(items: Sequence[Item]) -> Question[list[AxisChange]]:
    shown = {item.id: item_source(item) for item in items}
    scores = {item.id: item.intrinsic.model_dump() for item in items}
    change = {"type": "number", "enum": [-_LARGEST_CHANGE, -0.1, -0.05, 0.05, 0.1, _LARGEST_CHANGE]}
    row = object_of(
        id=one_of(list(shown)), quote={"type": "string"}, axis=one_of(AXES), change=change
    )
    return Question(
        _axis_changes,
        _AXIS_TASK,
        [{"id": id, **source, "scores": scores[id]} for id, source in shown.items()],
        {id: _Scored(one["title"], one["summary"], scores[id]) for id, one in shown.items()},
        max_tokens=100 + 70 * len(items),
        exact_schema=object_of(changes=list_of(row, len(items))),
    )


@check("axes")
def _axis_changes(answer: dict[str, Any], items: dict[str, _Scored]) -> list[AxisChange]:
    faults: list[Fault] = []
    judged: list[tuple[str, AxisChange, Fault | None]] = []
    for place, row in rows_of(answer, "changes", AxisChange, faults):
        row.quote = one_line(row.quote)
        if not (fault := _axis_fault(row, items, [earlier for _, earlier, _ in judged])):
            row.change = _possible_change(row, items[row.id])
        judged.append((place, row, fault))
    return _sound_rows(judged, faults)


def _possible_change(row: AxisChange, item: _Scored) -> float:
    value = item.scores[row.axis]
    return min(max(row.change, -value), 1 - value)


def _axis_fault(
    row: AxisChange, items: Mapping[str, _Scored], earlier: Sequence[AxisChange]
) -> Fault | None:
    if (item := items.get(row.id)) is None:
        return Fault("citation", "No item has this id.")
    if row.axis not in AXES:
        return Fault("schema", f"The axis is one of: {', '.join(AXES)}.")
    if abs(row.change) > _LARGEST_CHANGE or abs(_possible_change(row, item)) < 0.01:
        return Fault("out_of_bounds", f"Move a score by up to {_LARGEST_CHANGE}, within 0 and 1.")
    if any(o.id == row.id and (o.axis == row.axis or o.quote == row.quote) for o in earlier):
        return Fault("duplicate", "Use each of an item's axes, and each quote, only once.")
    if not any(quote_occurs(row.quote, part) for part in (item.title, item.summary)):
        return Fault("quote", "The quote is not in the item's title or summary. Copy it exactly.")
    # A word or two can be found in anything, and the whole title points at nothing.
    too_short = len(row.quote) < (4 if has_cjk(row.quote) else 12)
    if too_short or len(row.quote) > _LONGEST_QUOTE or quote_occurs(item.title, row.quote):
        return Fault("vague", "Quote 3 to 15 words, and not the whole title.")
    return form_fault(row.quote)


def _sound_rows(judged: Sequence[tuple[str, T, Fault | None]], faults: list[Fault]) -> list[T]:
    """Return the rows that passed, or none if most failed: the rest may only have slipped by."""
    wrong = [fault.at(place) for place, _, fault in judged if fault]
    sound = [row for _, row, fault in judged if not fault]
    if len(wrong) >= 2 and len(wrong) > len(sound):
        wrong += [Fault("unreliable", "Most rows are faulty.")] * len(sound)
        sound = []
    return unless_faulty(sound, [*faults, *wrong])


def _batches(items: Sequence[Item]) -> list[Sequence[Item]]:
    return [items[start : start + _ITEMS_AT_ONCE] for start in range(0, len(items), _ITEMS_AT_ONCE)]
