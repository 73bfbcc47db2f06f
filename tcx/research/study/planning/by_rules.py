"""Draft a plan by matching the problem's parts to the library's methods and the data's columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from tcx.research.language.words import terms
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.files import Part
from tcx.research.study.methods.registry import method, search
from tcx.research.study.planning.tasks import new_task
from tcx.research.study.planning.wording import options_for
from tcx.research.study.task import CODE, Task

NO_METHOD = "No method in the library does this."

_CLAUSE = re.compile(r"\band\b|;|并且?|；")
_ABOUT_DATA = re.compile(r"data|series|table|file|statistic|correlat|column|数据|统计|相关", re.I)
# "How does X affect Y?" names its target last.
_TARGET_LAST = re.compile(r"affect|influenc|driv|effect|impact|影响", re.IGNORECASE)
_FUTURE = re.compile(r"\b(?:will|expect|estimate|likely)|多少|估计", re.IGNORECASE)
_NEEDS_COLUMN = ("Time series", "Diffusion", "Supervised learning")


@dataclass(slots=True)
class Draft:
    tasks: list[Task] = field(default_factory=list)
    # By a part's id: why no task addresses it.
    reasons: dict[str, str] = field(default_factory=dict)

    def add(self, task: Task) -> None:
        same = {"kind", "column", "options"}
        for number, one in enumerate(self.tasks):
            if one.model_dump(include=same) == task.model_dump(include=same):
                parts = tuple(dict.fromkeys(one.addresses + task.addresses))
                self.tasks[number] = one.model_copy(update={"addresses": parts})
                return
        self.tasks.append(task.model_copy(update={"id": len(self.tasks) + 1}))


def draft_plan(problem: str, parts: Sequence[Part], datasets: Mapping[str, Dataset]) -> Draft:
    draft = Draft()
    numeric = [name for dataset in datasets.values() for name in dataset.numeric_columns]
    mentioned = numeric if len(numeric) == 1 else _named(problem, numeric)
    usual = mentioned if len(mentioned) == 1 else []
    for part in parts:
        asked = _kinds_asked(part.text)
        if not asked and any(options_for("forecast", part.text, one) for one in datasets.values()):
            # A question about a time after the data.
            asked = {"forecast": part.text} if _FUTURE.search(part.text) else {}
        for kind, clause in asked.items():
            texts = [clause, part.text] if len(asked) > 1 else [part.text]
            found = list(_tasks(kind, texts, usual, datasets))
            for task in found:
                draft.add(task.model_copy(update={"addresses": (part.id,)}))
            if not found and kind != "describe":
                name = method(kind).name.lower()
                draft.reasons[part.id] = f"It names no column of the data for a {name}."
    return draft


def fitted_to_parts(stated: Sequence[Task], parts: Sequence[Part], own: Draft) -> Draft:
    """A stated task addresses the parts for which the rules would have planned its like."""
    tasks = []
    for task in stated:
        named = [part.id for part in parts if f"“{task.title}”" in part.text]
        alike = [one for one in own.tasks if not named and _is_alike(task, one)]
        found = named or [part for one in alike for part in one.addresses]
        found += [part.id for part in parts if len(parts) == 1]
        options = task.options
        if (
            alike
            and alike[0].kind == task.kind == "forecast"
            and not {"horizon", "until"} & {*options}
        ):
            options = alike[0].options | options
        addresses = task.addresses or tuple(dict.fromkeys(found))
        tasks.append(task.model_copy(update={"addresses": addresses, "options": options}))
    unstated = {part: "No stated task does this." for one in own.tasks for part in one.addresses}
    return Draft(tasks, own.reasons | unstated)


def _is_alike(task: Task, other: Task) -> bool:
    if task.kind == CODE:
        return False
    columns = {task.column, other.column} - {None}
    return len(columns) < 2 and method(task.kind).subdomain == method(other.kind).subdomain


def _kinds_asked(text: str) -> dict[str, str]:
    """Each with the clause that asks for it."""
    best = ((search(clause)[:1], clause) for clause in _CLAUSE.split(text))
    return {one.key: clause for found, clause in best for one, score in found if score >= 1}


def _tasks(
    kind: str, texts: list[str], usual: list[str], datasets: Mapping[str, Dataset]
) -> Iterator[Task]:
    owners = {
        name: dataset
        for dataset in reversed(list(datasets.values()))
        for name in (*dataset.numeric_columns, *dataset.text_columns)
    }
    named = next(filter(None, (_named(text, list(owners)) for text in texts)), [])
    numeric = [name for name in named if name in owners[name].numeric_columns]
    if method(kind).subdomain not in _NEEDS_COLUMN:
        if kind != "describe" or numeric or _ABOUT_DATA.search(texts[-1]):
            column = numeric[0] if numeric and kind == "describe" else None
            options = options_for(kind, texts[-1], next(iter(datasets.values()), None))
            yield new_task(1, kind, column, datasets, options=options)
        return
    # A prediction from a table that has no time in it is a prediction from its other columns.
    timeless = [d for d in datasets.values() if d.time_column is None and len(d.frame.columns) > 2]
    if method(kind).subdomain == "Supervised learning" or (
        kind == "forecast" and len(timeless) == len(datasets)
    ):
        if kind == "classification":
            named = [name for name in named if name not in numeric] or named
        for column in (
            (named or usual)[-1:] if _TARGET_LAST.search(texts[0]) else (named or usual)[:1]
        ):
            cells = owners[column].frame[column]
            has_classes = (
                kind == "classification" or cells.dtype.kind != "f" or cells.nunique() == 2
            )
            if kind == "classification" or not has_classes or cells.nunique() < len(cells) / 2:
                yield new_task(
                    1, "classification" if has_classes else "regression", column, datasets
                )
        return
    for column in numeric or usual:
        options = options_for(kind, texts[-1], owners[column])
        yield new_task(1, kind, column, datasets, options=options)


def _named(text: str, columns: list[str]) -> list[str]:
    """The columns whose words the text has in a row, in its order. A unit in brackets may lack."""
    line = f" {' '.join(terms(text))} "
    phrases = {
        name: " ".join(terms(re.sub(r"[(\[（].*", "", name)) or terms(name)) for name in columns
    }
    places = {}
    for name in sorted(columns, key=lambda name: -len(phrases[name])):
        if phrases[name] and (place := line.find(f" {phrases[name]} ")) >= 0:
            places[name] = place
            line = line.replace(f" {phrases[name]} ", f" {'#' * len(phrases[name])} ")
    return sorted(places, key=lambda name: places[name])
