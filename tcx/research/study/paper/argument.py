"""The paper's argument, as a model or an agent writes it. It names numbers, and types none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from tcx.llm.checks import question_faults
from tcx.llm.question import Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.asking import LONGEST_PROBLEM, answered
from tcx.research.study.files import Analysis, Author, Review
from tcx.research.study.paper.background import Background
from tcx.research.study.paper.results import Section
from tcx.research.study.prose import names_in, prose_faults, without_names
from tcx.research.study.task import Metric
from tcx.research.workspace import WorkspaceFile

# Of a reference, a chart or a table.
CITATION = re.compile(r"\[@([\w.]+)\]")
_MOST_ROWS = 12
_INSTRUCTIONS = """\
Write this study's paper, in plain text, for a colleague. `introduction`: why the question matters \
and how it is approached, drawing on `background` if there is any. `answers`: one for each of \
`parts`, in order. Its `answer` is for the abstract: a sentence or two with the result and its \
uncertainty. Its `paragraphs` argue for it. `shows` names the few charts and tables that follow \
them; the other tables go to the appendix. Set `own_page` for a memo or a report that must stand \
alone. `caveat`: one sentence on what must be assumed to read the results as causes, or empty if \
nothing could be so read. `limits`: what a reader must not conclude. Type no number: write a \
metric's name in braces, such as {task1.effect}, and tcx fills it in. Formats: {name:.1%}, \
{name:+.2f}, {name:,.0f}, and {name:p} for “p = 0.025”. A label is named in the same way. Write \
[@task1.table1] for “Table 2”, and likewise for a chart that you show. Cite one of `references` as \
[@1], and nothing else."""


class Answer(Reply):
    part: str
    answer: str = Field(min_length=10, max_length=1200)
    paragraphs: list[str] = Field(min_length=1, max_length=10)
    shows: list[str] = Field(default=[], max_length=4)
    own_page: bool = False


class Prose(Reply):
    introduction: list[str] = Field(min_length=1, max_length=5)
    answers: list[Answer]
    caveat: str
    limits: list[str] = Field(min_length=1, max_length=10)


class Argument(WorkspaceFile):
    prose: Prose
    written_by: Author
    digests: dict[str, str]
    """Of the reviewed files. It is used for as long as they stay the same."""


@dataclass(frozen=True, slots=True)
class Facts:
    parts: tuple[str, ...]
    # By names such as task1.effect.
    metrics: dict[str, float]
    labels: dict[str, str]
    exhibits: tuple[str, ...]
    # Texts whose names and phrases may be repeated.
    sources: tuple[str, ...]
    references: tuple[str, ...]
    needs_caveat: bool


def facts_of(
    problem: str,
    analysis: Analysis,
    parts: Sequence[str],
    sections: Sequence[Section],
    background: Background,
) -> Facts:
    results = [section.result for section in sections]
    labels = {
        f"task{one.task.id}.{name}": text for one in results for name, text in one.labels.items()
    }
    labels |= {f"evidence.finding{n}": one.value for n, one in enumerate(background.findings, 1)}
    cells = (cell for one in results for table in one.tables for row in table.rows for cell in row)
    columns = [column for table in analysis.data for column in table.columns]
    return Facts(
        parts=tuple(parts),
        metrics={
            f"task{one.task.id}.{name}": value
            for one in results
            for name, value in one.metrics.items()
        },
        labels=labels,
        exhibits=tuple(
            name for section in sections for name in (*section.figures, *section.tables)
        ),
        sources=(
            problem,
            *(text for column in columns for text in (column.name, *column.commonest)),
            *dict.fromkeys(cell for cell in cells if isinstance(cell, str)),
            *(one.source for one in background.findings),
            *background.gaps,
        ),
        references=tuple(background.references),
        needs_caveat=any(section.caveat for section in sections),
    )


@check("argument")
def checked_prose(reply: Prose, facts: Facts) -> Prose:
    if faults := [*_faults_of_form(reply, facts), *_faults_of_fact(reply, facts)]:
        raise RejectedError(*faults)
    return reply


def _faults_of_form(reply: Prose, facts: Facts) -> Iterator[str]:
    if tuple(one.part for one in reply.answers) != facts.parts:
        yield f"Give one answer for each of these parts, in order: {', '.join(facts.parts)}."
    if facts.needs_caveat and not reply.caveat.strip():
        yield "caveat: Some results could be read as causes. Say what that would assume."
    for one in reply.answers:
        if not names_in(" ".join([one.answer, *one.paragraphs])):
            yield f"{one.part}: It names no metric, so it rests on no result."
        for name in sorted({*one.shows} - {*facts.exhibits}):
            yield (
                f"{one.part}.shows: There is no {name!r}. Use one of: {', '.join(facts.exhibits)}."
            )


def _faults_of_fact(reply: Prose, facts: Facts) -> Iterator[str]:
    texts = [("introduction", text) for text in reply.introduction]
    texts += [(one.part, text) for one in reply.answers for text in (one.answer, *one.paragraphs)]
    texts += [("caveat", reply.caveat), *(("limits", text) for text in reply.limits)]
    known = [*facts.sources, *facts.labels.values(), *facts.references]
    citable = {name for one in reply.answers for name in one.shows}
    citable |= {name for name in facts.exhibits if ".table" in name}
    citable |= {str(number) for number in range(1, len(facts.references) + 1)}
    for place, text in texts:
        for fault in prose_faults(text, facts.metrics, facts.labels, facts.sources):
            yield f"{place}: {fault}"
        for name in sorted({*CITATION.findall(text)} - citable):
            yield f"{place}: There is no reference [@{name}]. Show it, or leave it out."
        # An underscore may be a column's, and numbers have the stricter check above.
        bare = CITATION.sub("", without_names(text)).replace("_", " ")
        faults = question_faults(bare, [one.replace("_", " ") for one in known])
        yield from (fault.at(place).message for fault in faults if fault.kind != "number")


def ask_for_prose(
    consultant: Consultant,
    problem: str,
    analysis: Analysis,
    sections: Sequence[Section],
    review: Review,
    background: Background,
    facts: Facts,
) -> Prose | None:
    material = {
        "problem": problem[:LONGEST_PROBLEM],
        "parts": {part.id: part.text for part in analysis.parts if part.id in facts.parts},
        "not_answered": [part.text for part in analysis.parts if part.id not in facts.parts],
        "assumptions": analysis.assumptions,
        "tasks": {f"task{one.result.task.id}": _shown(one) for one in sections},
        "what_the_review_found": review.opinion.lines() if review.opinion else [],
        "background": {
            "question": background.question,
            "labels": {
                f"evidence.finding{n}": f"{one.source}, {one.column}: {one.value}"
                for n, one in enumerate(background.findings, 1)
            },
            "gaps": background.gaps,
        },
        "references": dict(enumerate(background.references, 1)),
    }
    return answered(consultant, Question(checked_prose, _INSTRUCTIONS, material, facts, 6000))


def _shown(section: Section) -> dict[str, object]:
    result = section.result
    tables = {
        name: [
            grid.caption,
            " | ".join(grid.header),
            *(" | ".join(row) for row in grid.rows[:_MOST_ROWS]),
        ]
        for name, grid in section.tables.items()
    }
    unseen = {
        cell.metric
        for table in result.tables
        for row in table.rows[_MOST_ROWS:]
        for cell in row
        if isinstance(cell, Metric)
    }
    return {
        "title": result.task.title,
        "for": result.task.addresses,
        "text": [*section.approach, section.headline, *section.findings, *section.limits],
        "metrics": {
            name: float(f"{value:.4g}")
            for name, value in result.metrics.items()
            if name not in unseen
        },
        "labels": result.labels,
        "charts": {name: figure.caption for name, figure in section.figures.items()},
        "tables": tables,
    }
