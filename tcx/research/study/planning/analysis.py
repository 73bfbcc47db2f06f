"""Stage 1: find the problem's parts, profile the data, and state assumptions."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import Field

from tcx.llm.checks import question_faults
from tcx.llm.question import Fault, Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.asking import LONGEST_PROBLEM, with_critic
from tcx.research.study.files import Analysis, Critique, DataProfile, Part, Study
from tcx.research.study.planning.problem import parts_of, plain, summary_of
from tcx.text.english import listed
from tcx.text.quotes import comparable
from tcx.text.words import one_line

_MOSTLY_BLANK = 0.3
_named = partial(listed, most=5)
_INSTRUCTIONS = (
    "Analyse this modelling problem. `summary`: what is asked and why, in two or three sentences. "
    "`parts`: each thing that the study must deliver, in order, with `quote`, an unbroken passage "
    "copied from the problem, and `question`, a short heading for it. Every sentence of "
    "`sentences_that_ask` must be in a quote. Give a part of its own to anything that the data "
    "cannot answer. `assumptions`: what a model of these data must take as given. State no number "
    "that the material does not have."
)
_CRITERIA = (
    "Judge whether the parts hold everything that is asked, and whether the assumptions are the "
    "ones that matter for these data."
)


class _Part(Reply):
    quote: str
    question: str = Field(max_length=160)


class _Analysis(Reply):
    summary: str
    parts: list[_Part] = Field(min_length=1, max_length=20)
    assumptions: list[str] = Field(max_length=6)


@dataclass(frozen=True, slots=True)
class _Facts:
    problem: str
    tables: str


@check("analysis")
def _accepted(reply: _Analysis, facts: _Facts) -> _Analysis:
    texts = {"summary": reply.summary}
    texts |= {f"assumptions.{n}": text for n, text in enumerate(reply.assumptions)}
    texts |= {f"parts.{n}.question": part.question for n, part in enumerate(reply.parts)}
    faults: list[Fault | str] = [
        fault.at(place)
        for place, text in texts.items()
        for fault in question_faults(text, [facts.problem, facts.tables])
    ]
    whole, quotes = _bare(facts.problem), [_bare(part.quote) for part in reply.parts]
    faults += [
        f"parts.{n}.quote is not in the problem. Copy one unbroken passage of it."
        for n, quote in enumerate(quotes)
        if not quote or quote not in whole
    ]
    faults += [
        f"No part holds this, which the problem asks: {asked.text!r}. Quote it in a part."
        for asked in parts_of(facts.problem[:LONGEST_PROBLEM])
        if not any(
            _bare(asked.text)[:60] in quote or quote in _bare(asked.text) for quote in quotes
        )
    ]
    if faults:
        raise RejectedError(*faults)
    return reply


def _bare(text: str) -> str:
    return comparable(plain(text)).strip(" …")


def tables_for_model(data: Sequence[DataProfile]) -> dict[str, object]:
    """Return what a model is told: no row, but each column's range or commonest values."""
    return {
        table.name: {
            "rows": table.rows,
            "notes": table.notes,
            "columns": [one.model_dump(exclude_defaults=True) for one in table.columns],
        }
        for table in data
    }


def analyse(
    study: Study,
    problem: str,
    data: Sequence[DataProfile],
    consultant: Consultant,
    sources: Sequence[Path] = (),
) -> Analysis:
    parts, summary = parts_of(problem), summary_of(problem)
    faults = dict(_faults(study, problem, parts, data))
    own = Analysis(
        summary=summary,
        parts=parts or (Part(id="P1", text=summary),),
        data=tuple(data),
        assumptions=(*_assumptions(data), *filter(None, [study.series_note])),
        score=(score := 100 - sum(faults.values())),
        critique=(Critique(score=score, issues=tuple(faults)),),
        written_by="rules",
    )
    material = {"problem": problem[:LONGEST_PROBLEM], "tables": tables_for_model(data)}
    facts = _Facts(problem, json.dumps(material["tables"], ensure_ascii=False))
    asking = {"sentences_that_ask": [part.text for part in parts]}
    question = Question(_accepted, _INSTRUCTIONS, material | asking, facts, 2500, sources=sources)
    if made := with_critic(consultant, question, _CRITERIA, _Analysis.model_dump, material):
        reply, rounds = made
        theirs = [
            Part(id=f"P{n}", text=one_line(plain(part.quote)), heading=one_line(part.question))
            for n, part in enumerate(reply.parts, 1)
        ]
        assumed = (*map(one_line, reply.assumptions), *filter(None, [study.series_note]))
        changed = {
            "summary": one_line(reply.summary),
            # Stated tasks refer to the parts that the rules found.
            "parts": own.parts if study.stated_tasks else tuple(theirs),
            "assumptions": tuple(dict.fromkeys(assumed)),
            "score": rounds[-1].score if rounds else own.score,
            "critique": (*own.critique, *rounds) if rounds else own.critique,
            "written_by": consultant.author,
        }
        own = own.model_copy(update=changed)
    return own.model_copy(update={"warnings": tuple(consultant.warnings)})


def _faults(
    study: Study, problem: str, parts: Sequence[Part], data: Sequence[DataProfile]
) -> Iterator[tuple[str, int]]:
    """Yield each with the points that it costs."""
    columns = [(table, column) for table in data for column in table.columns]
    if sparse := [c.name for table, c in columns if c.missing > _MOSTLY_BLANK * table.rows]:
        yield f"Much of these columns is blank: {_named(sparse)}.", 15
    if study.stated_tasks:
        return
    if not parts:
        yield "The problem has no question or instruction, so all of it is one part.", 20
    if not any(c.type == "number" for _, c in columns) and not re.search(r"\d", problem):
        yield "Neither the problem nor the data hold a number to compute with.", 45


def _assumptions(data: Sequence[DataProfile]) -> Iterator[str]:
    columns = [column for table in data for column in table.columns]
    if data:
        yield "The data are correct as recorded, and each column keeps one meaning."
    gapped = [column.name for column in columns if column.missing]
    gapped += [f"the {table.frequency}s of {table.name}" for table in data if table.missing_periods]
    if gapped:
        yield f"The gaps in {_named(gapped)} are unrelated to the values that are missing."
    if extreme := [column.name for column in columns if column.outliers]:
        yield f"The outlying values of {_named(extreme)} are real, unless a task says otherwise."
