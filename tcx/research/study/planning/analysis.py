"""Stage 1: profile the data, state assumptions, and critique both."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tcx.research.consultant import Consultant
from tcx.research.study.data.radar import TERM_NOTE
from tcx.research.study.files import Analysis, Critique, DataProfile, Part, Study
from tcx.research.study.planning import with_model
from tcx.research.study.planning.problem import parts_of, summary_of
from tcx.research.study.planning.thresholds import MOST_ROUNDS

_MOSTLY_BLANK, _MOST_NAMED = 0.3, 5


@dataclass(frozen=True, slots=True)
class _Fault:
    cost: int
    issue: str
    # The assumption that meets it, if one can.
    assumption: str | None = None


def analyse(
    study: Study, problem: str, data: Sequence[DataProfile], consultant: Consultant
) -> Analysis:
    parts, summary = parts_of(problem), summary_of(problem)
    assumptions = ["The data are correct as recorded, and each column keeps one meaning."] * bool(
        data
    )
    assumptions += [TERM_NOTE] * bool(study.term)
    if written := with_model.analyse(consultant, problem, data):
        summary, assumptions = written[0], assumptions + written[1]
    faults = [*_problem_faults(study, problem, parts, data), *_data_faults(data)]
    rounds = []
    for _ in range(MOST_ROUNDS):
        standing = [fault for fault in faults if fault.assumption not in assumptions]
        added = [fault.assumption for fault in standing if fault.assumption]
        rounds.append(
            Critique(
                score=100 - sum(fault.cost for fault in standing),
                issues=tuple(fault.issue for fault in standing),
                revisions=tuple(f"Now assumed: {one}" for one in added),
            )
        )
        if not added:
            break
        assumptions += added
    return Analysis(
        summary=summary,
        parts=parts or (Part(id="P1", text=summary_of(problem)),),
        data=tuple(data),
        assumptions=tuple(assumptions),
        score=rounds[-1].score,
        critique=tuple(rounds),
        written_by="model" if written else "rules",
        warnings=tuple(consultant.warnings),
    )


def _problem_faults(
    study: Study, problem: str, parts: Sequence[Part], data: Sequence[DataProfile]
) -> Iterator[_Fault]:
    if study.stated_tasks:
        return
    if not parts:
        yield _Fault(20, "The problem has no question or instruction, so all of it is one part.")
    has_numbers = any(column.type == "number" for table in data for column in table.columns)
    if not has_numbers and not re.search(r"\d", problem):
        yield _Fault(45, "Neither the problem nor the data hold a number to compute with.")


def _data_faults(data: Sequence[DataProfile]) -> Iterator[_Fault]:
    columns = [(table, column) for table in data for column in table.columns]
    if sparse := [c.name for table, c in columns if c.missing > _MOSTLY_BLANK * table.rows]:
        yield _Fault(15, f"Much of these columns is blank: {_named(sparse)}.")
    gapped = [c.name for _, c in columns if c.missing]
    gapped += [f"the {table.frequency}s of {table.name}" for table in data if table.missing_periods]
    if gapped:
        assumed = f"The gaps in {_named(gapped)} are unrelated to the values that are missing."
        yield _Fault(10, "No assumption covers the gaps.", assumed)
    if extreme := [c.name for _, c in columns if c.outliers]:
        assumed = (
            f"The outlying values of {_named(extreme)} are real, unless a task says otherwise."
        )
        yield _Fault(10, "No assumption covers the outliers.", assumed)


def _named(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + " and others" * (len(names) > _MOST_NAMED)
