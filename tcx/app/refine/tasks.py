"""The four tasks of a language model: adjust axes, translate titles, extend findings, and write
each persona's reading. Each builds its questions and checks the answers.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from tcx.app.refine.questions import (
    Adjustment,
    Edits,
    Job,
    Tally,
    batches,
    checked_passage,
    item_for_model,
    reject_if_mostly_wrong,
    sentence_question,
    valid_rows,
)
from tcx.llm.checks import (
    addresses_a_model,
    comparable,
    form_fault,
    one_line,
    primary_language,
    quote_occurs,
    script_share,
    translation_fault,
)
from tcx.llm.server import Question, list_of, object_of, one_of
from tcx.model.domains import AXES
from tcx.model.round import DIMENSIONS, DomainSummary, Finding, Intrinsic, Item, RoundData
from tcx.text.words import has_cjk

Rescore = Callable[[Item, Intrinsic], Item]

_LARGEST_CHANGE = 0.15
_ITEMS_AT_ONCE = 10
_LONGEST_QUOTE = 120
_NOTE = "adjusted by the model"
_AXIS_TASK = (
    "Rules have scored each news item from 0 to 1 on novelty (how new the idea is), feasibility "
    "(proposed, tested or shipped), impact (how many it affects, and how much) and integrity "
    "(how well it is sourced, and how free of hype). List only the scores that the item's own "
    "words show to be wrong, each with a change and an exact quote of 3 to 15 words that shows it."
)

_TITLES_AT_ONCE = 10
_TITLE_TASK = (
    "Translate each news headline into the language with the code {language!r}. Keep every name, "
    "and write every number in digits with its exact value. Add nothing and explain nothing."
)

# Tensions are about our own scores, on which no source has anything to say.
SYNTHESIS_PARTS = ("recurring_patterns", "cascading_effects", "boundary_phenomena")

_MOST_SOURCES = 6
_LEAST_FINDING_SUPPORT = 0.6
_FINDING_TASK = (
    "A report has the finding in `finding`. Go on from it: say what happened, according to the "
    "sources. Do not repeat its counts, and claim no cause that the sources do not state."
)

_ITEMS_SHOWN = 5
# A reading interprets, so it may bring more words of its own than a summary may.
_LEAST_READING_SUPPORT = 0.3
_READING_TASK = (
    "You are the analyst described in `analyst`. Say what matters in the news, seen that way."
)


class _AxisChange(BaseModel):
    id: str
    quote: str
    axis: str
    change: float


def axis_jobs(items: Sequence[Item]) -> list[Job]:
    """Ask for small changes to the items' axes, each with a quote that justifies it."""
    # An item that comes from an earlier round is not moved a second time.
    fresh = [item for item in items if not _was_adjusted(item)]
    return [_axis_job(batch) for batch in batches(fresh, _ITEMS_AT_ONCE)]


def adjusted(item: Item, adjustments: Mapping[str, Adjustment], rescore: Rescore) -> Item:
    """Return the item rescored with the changes, and with the quotes among its reasons."""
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


def _axis_job(items: Sequence[Item]) -> Job:
    by_id = {item.id: item for item in items}

    def accept(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        replies = list(valid_rows(answer, "changes", _AxisChange, tally))
        faults = [
            _axis_fault(row, by_id[row.id], replies[:place]) if row.id in by_id else "citation"
            for place, row in enumerate(replies)
        ]
        for row, fault in zip(replies, reject_if_mostly_wrong(faults), strict=True):
            if tally.record(fault):
                adjustment = Adjustment(_possible_change(row, by_id[row.id]), one_line(row.quote))
                edits.axes.setdefault(row.id, {})[row.axis] = adjustment

    change = {"type": "number", "enum": [-_LARGEST_CHANGE, -0.1, -0.05, 0.05, 0.1, _LARGEST_CHANGE]}
    row = object_of(
        id=one_of(list(by_id)), quote={"type": "string"}, axis=one_of(AXES), change=change
    )
    question = Question(
        instructions=_AXIS_TASK,
        material=[
            {"id": i.id, **item_for_model(i), "scores": i.intrinsic.model_dump()} for i in items
        ],
        schema=object_of(changes=list_of(row, len(items))),
        max_tokens=100 + 70 * len(items),
    )
    return Job(question, accept)


def _possible_change(row: _AxisChange, item: Item) -> float:
    value: float = getattr(item.intrinsic, row.axis)
    return min(max(row.change, -value), 1 - value)


def _axis_fault(row: _AxisChange, item: Item, earlier: Sequence[_AxisChange]) -> str | None:
    if row.axis not in AXES:
        return "schema"
    if not abs(row.change) <= _LARGEST_CHANGE or abs(_possible_change(row, item)) < 0.01:
        return "out_of_bounds"
    quote = one_line(row.quote)
    if any(
        other.id == row.id and (other.axis == row.axis or other.quote == row.quote)
        for other in earlier
    ):
        return "duplicate"
    if not any(quote_occurs(quote, item_for_model(item)[part]) for part in ("title", "summary")):
        return "quote"
    # A word or two can be found in anything, and the whole title points at nothing.
    too_short = len(quote) < 4 if has_cjk(quote) else len(quote) < 12
    if too_short or len(quote) > _LONGEST_QUOTE or quote_occurs(item.title, quote):
        return "vague"
    return form_fault(quote)


class _Translation(BaseModel):
    id: str
    translation: str


def title_jobs(items: Sequence[Item], language: str) -> list[Job]:
    """Ask for translations of the titles that are not in the reader's language."""
    foreign = [item for item in items if not item.title_translated and _is_foreign(item, language)]
    return [_title_job(batch, language) for batch in batches(foreign, _TITLES_AT_ONCE)]


def _is_foreign(item: Item, language: str) -> bool:
    if script_share(item.title, language) < 0.4:
        return True
    if not item.language or primary_language(item.language) == primary_language(language):
        return False
    # A Korean channel may run a headline that is English already.
    return script_share(item.title, item.language) > 0


def _title_job(items: Sequence[Item], language: str) -> Job:
    titles = {item.id: item.title for item in items}

    def accept(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        replies = list(valid_rows(answer, "titles", _Translation, tally))
        faults = [_title_fault(row, titles, replies, language) for row in replies]
        for row, fault in zip(replies, reject_if_mostly_wrong(faults), strict=True):
            if tally.record(fault):
                edits.titles[row.id] = one_line(row.translation)

    row = object_of(id=one_of(list(titles)), translation={"type": "string"})
    question = Question(
        instructions=_TITLE_TASK.format(language=language),
        material=[{"id": id, "headline": title} for id, title in titles.items()],
        schema=object_of(titles=list_of(row, len(titles))),
        max_tokens=100 + 100 * len(titles),
    )
    return Job(question, accept)


def _title_fault(
    row: _Translation, titles: Mapping[str, str], replies: Sequence[_Translation], language: str
) -> str | None:
    if row.id not in titles:
        return "citation"
    # Two texts for one headline, or one for two: we cannot tell which is meant.
    if any(
        (other.id == row.id) != (comparable(other.translation) == comparable(row.translation))
        for other in replies
    ):
        return "duplicate"
    return translation_fault(titles[row.id], one_line(row.translation), language)


def dimension_jobs(data: RoundData, domain_id: str, items: Mapping[str, Item]) -> list[Job]:
    """Ask to extend the lead finding of each of a domain's dimensions."""
    dimensions = data.analysis[domain_id].dimensions if domain_id in data.analysis else {}
    return [
        job
        for key, dimension in dimensions.items()
        for job in _lead_job((domain_id, key), dimension.findings, items)
    ]


def synthesis_jobs(data: RoundData, items: Mapping[str, Item]) -> list[Job]:
    """Ask to extend the lead finding of each part of the synthesis."""
    return [
        job
        for part in SYNTHESIS_PARTS
        for job in _lead_job(("", part), getattr(data.synthesis, part), items)
    ]


def _lead_job(
    place: tuple[str, str], findings: Sequence[Finding], items: Mapping[str, Item]
) -> list[Job]:
    """Ask what lies behind the first finding. The answer is appended, so our counts stay."""
    if not findings or findings[0].author == "model" or addresses_a_model(findings[0].text):
        return []
    lead = findings[0]
    cited = [(id, item_for_model(items[id])) for id in lead.item_ids if id in items]
    for number, link in enumerate(lead.links, 1):
        if not addresses_a_model(link.title):
            cited.append((f"L{number}", {"title": link.title}))
    sources = dict(cited[:_MOST_SOURCES])

    def accept(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        if passage := checked_passage(answer, sources, _LEAST_FINDING_SUPPORT, lead.text, tally):
            text = f"{lead.text} {passage.text}"
            edits.leads[place] = lead.model_copy(update={"text": text, "author": "model"})

    brief = {"section": DIMENSIONS.get(place[1], place[1]), "finding": lead.text}
    return [Job(sentence_question(_FINDING_TASK, brief, sources), accept)] if sources else []


def reading_jobs(data: RoundData, domain: DomainSummary, items: Sequence[Item]) -> list[Job]:
    """Ask each of a domain's personas what its items mean."""
    if domain.id not in data.analysis or not items:
        return []
    personas = {persona.id: persona for persona in data.personas}
    jobs = []
    for persona_id in domain.personas:
        if persona := personas.get(persona_id):
            analyst = {
                "role": persona.name,
                "style": persona.cognitive_style,
                "lens": persona.domain_lens,
            }
            jobs.append(_reading_job(domain, persona_id, analyst, items))
    return jobs


def _reading_job(
    domain: DomainSummary, persona_id: str, analyst: dict[str, str], items: Sequence[Item]
) -> Job:
    favoured = sorted(items, key=lambda item: -item.persona_scores.get(persona_id, 0))
    sources = {item.id: item_for_model(item) for item in favoured[:_ITEMS_SHOWN]}

    def accept(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        others = " ".join(r.text for (id, _), r in edits.readings.items() if id == domain.id)
        if passage := checked_passage(answer, sources, _LEAST_READING_SUPPORT, others, tally):
            edits.readings[domain.id, persona_id] = Finding(
                text=passage.text, item_ids=passage.cites, domain_ids=[domain.id], author="model"
            )

    return Job(
        sentence_question(_READING_TASK, {"analyst": analyst, "field": domain.name}, sources),
        accept,
    )
