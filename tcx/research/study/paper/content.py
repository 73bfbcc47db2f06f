"""What the paper says. Every number of a result is filled in from its task's metrics."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tcx.research.study.files import (
    Analysis,
    DataProfile,
    Modeling,
    Part,
    Review,
    Study,
    TaskResult,
)
from tcx.research.study.methods.common.interface import Method
from tcx.research.study.methods.common.results import NO_VALUE, listed
from tcx.research.study.methods.registry import method
from tcx.research.study.paper.argument import CITATION, Argument, Facts
from tcx.research.study.paper.background import Background
from tcx.research.study.paper.results import Figure, Section
from tcx.research.study.paper.tex import Grid, Tex, tex
from tcx.research.study.planning.problem import cut
from tcx.research.study.planning.rules import DRIVERS
from tcx.research.study.prose import fill, number_text
from tcx.research.study.task import CODE, SENSITIVITY
from tcx.text.english import capitalised

_MOST_COLUMNS, _LONGEST_QUESTION = 30, 200
_WHO = {"model": "A language model", "agent": "An agent", "user": "The user"}


@dataclass(frozen=True, slots=True)
class Question:
    """A part of the problem, and what became of it."""

    part: Part
    heading: str
    # For the abstract.
    answer: str
    # Where to read on, or why there is no answer.
    fate: str
    # From the argument, if there is one.
    paragraphs: Sequence[Tex] = ()
    figures: Sequence[Figure] = ()
    tables: Sequence[Grid] = ()
    own_page: bool = False


@dataclass(frozen=True, slots=True)
class Paper:
    study: Study
    review: Review
    background: Background
    # Before the answers: that the review failed. After them: what a causal reading assumes.
    warning: str
    questions: list[Question]
    caveat: str
    introduction: list[str]
    findings: Grid | None
    data: list[tuple[str, Grid]]
    assumptions: list[str]
    methods: list[Method]
    is_argued: bool
    results: list[Section]
    sensitivity: list[Section]
    limits: list[str]
    authors: str
    scores: Grid
    checks: Grid

    @property
    def figures(self) -> list[Figure]:
        sections = (*self.results, *self.sensitivity)
        return [
            *(figure for one in self.questions for figure in one.figures),
            *(figure for one in sections for figure in one.figures.values()),
        ]


def answered_parts(analysis: Analysis, sections: Sequence[Section]) -> list[str]:
    solved = {part for one in sections for part in one.result.task.addresses}
    return [part.id for part in analysis.parts if part.id in solved and part.set_aside is None]


def compose(
    study: Study,
    analysis: Analysis,
    plan: Modeling,
    sections: Sequence[Section],
    failed: Sequence[TaskResult],
    review: Review,
    background: Background,
) -> Paper:
    """Return the paper in the tasks' own words. `sections` are those of the tasks that ran."""
    own = [one for one in sections if one.result.task.kind != SENSITIVITY]
    kinds = [one.result.task.kind for one in own if one.result.task.kind != CODE]
    kinds += [SENSITIVITY for s in sections for name in s.result.metrics if "_elasticity_" in name]
    methods = list(map(method, _distinct(kinds)))
    answering = [one for one in own if one.result.task.addresses] or own
    findings = [[one.source, one.column, one.value, one.place] for one in background.findings]
    return Paper(
        study=study,
        review=review,
        background=background,
        warning="This study failed its review, and was accepted as it is: see Limits."
        * (not review.passed),
        questions=_questions(analysis, plan, sections),
        caveat=" ".join(_distinct(one.caveat for one in answering)),
        introduction=[analysis.summary]
        * (analysis.summary not in " ".join(p.text for p in analysis.parts)),
        findings=Grid(
            "What the sources report.", ("Source", "On", "Finding", "Where"), findings, [False] * 4
        )
        if findings
        else None,
        data=[(_data_sentence(table), _data_grid(table)) for table in analysis.data],
        assumptions=_distinct(
            [*analysis.assumptions, *(a for one in methods for a in one.assumptions)]
        ),
        methods=methods,
        is_argued=False,
        results=own,
        sensitivity=[one for one in sections if one not in own],
        limits=_distinct(
            [*_faults(review, failed), *(text for one in sections for text in one.limits)]
        ),
        authors=_authors(analysis, plan, sections),
        scores=_score_grid(review),
        checks=_check_grid(sections),
    )


def with_argument(paper: Paper, argument: Argument, facts: Facts) -> Paper:
    """The tasks' own accounts become an appendix, without the charts that no answer shows."""

    def said(text: str) -> Tex:
        pieces = CITATION.split(text)
        pieces[::2] = map(filled, pieces[::2])
        pieces[1::2] = map(cited, pieces[1::2])
        return Tex("".join(pieces))

    def filled(text: str) -> str:
        own = tex(fill(text, facts.metrics, facts.labels))
        return " " * text[:1].isspace() + own + " " * text[-1:].isspace()

    def cited(name: str) -> str:
        if name.isdecimal():
            return rf"\cite{{paper{name}}}"
        return rf"{'Figure' if name in figures else 'Table'}~\ref{{{name}}}"

    prose, sections = argument.prose, [*paper.results, *paper.sensitivity]
    figures = {name: one for section in sections for name, one in section.figures.items()}
    tables = {name: one for section in sections for name, one in section.tables.items()}
    answers, questions = {one.part: one for one in prose.answers}, list[Question]()
    for question in paper.questions:
        if own := answers.get(question.part.id):
            question = replace(
                question,
                answer=said(own.answer),
                fate=Tex(rf"See section~\ref{{{len(questions)}}}."),
                paragraphs=list(map(said, own.paragraphs)),
                figures=[figures[name] for name in own.shows if name in figures],
                tables=[tables[name] for name in own.shows if name in tables],
                own_page=own.own_page,
            )
        questions.append(question)
    shown = {name for one in prose.answers for name in one.shows}

    def rest(one: Section) -> Section:
        return replace(
            one, figures={}, tables={n: grid for n, grid in one.tables.items() if n not in shown}
        )

    theirs = {text for section in sections for text in section.limits}
    return replace(
        paper,
        questions=questions,
        caveat=said(prose.caveat),
        introduction=list(map(said, prose.introduction)),
        is_argued=True,
        results=list(map(rest, paper.results)),
        sensitivity=list(map(rest, paper.sensitivity)),
        limits=[*map(said, prose.limits), *(text for text in paper.limits if text not in theirs)],
        authors=f"{paper.authors} {_WHO[argument.written_by]} wrote the argument; tcx filled in "
        "its numbers.",
    )


def _questions(analysis: Analysis, plan: Modeling, sections: Sequence[Section]) -> list[Question]:
    answered, questions = answered_parts(analysis, sections), []
    for part in analysis.parts:
        heading = cut(part.heading or part.text, _LONGEST_QUESTION)
        if part.id not in answered:
            fate = _unanswered(part, plan)
            questions.append(Question(part, heading, fate, fate))
            continue
        own = [one for one in sections if part.id in one.result.task.addresses]
        answer = " ".join(_answer(one, part) for one in own)
        if same := next((one for one in questions if one.answer == answer), None):
            answer = f"See the answer to {same.part.id}."
        fate = f"See {listed([f'task {one.result.task.id}' for one in own])}."
        questions.append(Question(part, heading, answer, fate))
    return questions


def _answer(section: Section, part: Part) -> str:
    """A model that answers two parts gives each its own piece."""
    piece = "drivers" if DRIVERS.search(part.text) else "prediction"
    is_shared = len(section.result.task.addresses) > 1
    return section.answers.get(piece, section.headline) if is_shared else section.headline


def _unanswered(part: Part, plan: Modeling) -> str:
    reason = next(
        (one.reason for one in plan.unaddressed if one.part == part.id), "Its task failed."
    )
    if part.set_aside is not None:
        reason = part.set_aside or (reason if plan.written_by in ("model", "agent") else "")
    else:
        # Without its advice to the user.
        reason = re.split(r"; |\. ", reason)[0]
    lead = "Not answered" if part.set_aside is None else "Not answered: the user set it aside"
    return f"{lead}. {capitalised(reason).rstrip('.')}{'.' * bool(reason)}".strip()


def _authors(analysis: Analysis, plan: Modeling, sections: Sequence[Section]) -> str:
    work: list[tuple[str, str]] = [
        (analysis.written_by, "the analysis"),
        (plan.written_by, "the plan"),
    ]
    scripts = [one.result for one in sections if one.result.task.kind == CODE]
    for author in _WHO:
        if ids := [str(one.task.id) for one in scripts if one.written_by == author]:
            work.append((author, f"the code of task{'s' * (len(ids) > 1)} {listed(ids)}"))
    done = {who: [what for author, what in work if author == key] for key, who in _WHO.items()}
    return " ".join(f"{who} wrote {listed(what)}." for who, what in done.items() if what)


def _data_sentence(table: DataProfile) -> str:
    said = f"The table “{table.name}” has {table.rows:,} rows"
    if table.frequency:
        said += f", by {table.frequency}"
        counts = {"Missing": table.missing_periods, "Repeated": table.repeated_periods}
        said += "".join(f". {word} {table.frequency}s: {n:,}" for word, n in counts.items() if n)
    return " ".join([f"{said}.", *table.notes])


def _data_grid(table: DataProfile) -> Grid:
    def end(value: float | str | None, column: str) -> str:
        if isinstance(value, float):
            return f"{value:g}" if column == table.time_column else number_text(value)
        return value or NO_VALUE

    rows = [
        [
            one.name,
            one.type,
            *(f"{count:,}" for count in (one.distinct, one.missing, one.outliers)),
            end(one.minimum, one.name),
            end(one.maximum, one.name),
        ]
        for one in table.columns[:_MOST_COLUMNS]
    ]
    caption = (
        f"The {'first ' * (len(table.columns) > _MOST_COLUMNS)}columns of “{table.name}”. An "
        "outlier lies over three interquartile ranges beyond a quartile."
    )
    header = ("Column", "Type", "Distinct", "Blank", "Outliers", "Least", "Greatest")
    return Grid(caption, header, rows, [False, False, *[True] * 5])


def _faults(review: Review, failed: Sequence[TaskResult]) -> list[str]:
    objections = review.opinion.objections if review.opinion else ()
    return [
        *(f"Task {one.task.id} failed: {one.error}" for one in failed),
        *(
            f"The review found this untrue{f' of task {one.task}' if one.task else ''}: "
            f"“{one.name}” ({one.detail})."
            for dimension in review.dimensions
            for one in dimension.checks
            if not one.passed and one.severity == "major"
        ),
        *(
            f"The reviewer{f', on task {one.task}' if one.task else ''}: {one.text}"
            for one in objections
            if one.severity == "minor"
        ),
    ]


def _score_grid(review: Review) -> Grid:
    rows = [
        [
            one.name.capitalize(),
            f"{sum(check.passed for check in one.checks)} of {len(one.checks)}",
            f"{one.score:.1f}",
            str(one.out_of),
        ]
        for one in review.dimensions
    ]
    header = ("Dimension", "Checks passed", "Score", "Out of")
    return Grid("The review's scores.", header, rows, [False, True, True, True])


def _check_grid(sections: Sequence[Section]) -> Grid:
    tasks: dict[tuple[str, str], list[str]] = {}
    for one in sections:
        for check in one.result.verification:
            met = "yes" if check.passed else f"NO ({check.detail})"
            tasks.setdefault((check.name, met), []).append(str(one.result.task.id))
    rows = [[name, ", ".join(ids), met] for (name, met), ids in tasks.items()]
    return Grid("How each task was verified.", ("Check", "Tasks", "Met"), rows, [False] * 3)


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, texts)))
