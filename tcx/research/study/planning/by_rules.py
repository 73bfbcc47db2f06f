"""Draft a plan by matching the problem's parts to the library's methods and the data's columns."""

import re
from collections.abc import Mapping, Sequence

from tcx.research.study.data.dataset import Dataset, is_category
from tcx.research.study.files import Part
from tcx.research.study.methods.registry import method, search
from tcx.research.study.planning.draft import Draft
from tcx.research.study.planning.horizons import end_in, horizon_in
from tcx.research.study.planning.tasks import new_task
from tcx.research.study.planning.wording import columns_named, options_for, relation_in
from tcx.research.study.task import Task

_CLAUSE = re.compile(r"\band\b|;|并且?|；")
_ABOUT_DATA = re.compile(r"data|series|table|file|statistic|correlat|column|数据|统计|相关", re.I)
_FUTURE = re.compile(r"\b(?:will|expect|estimate|likely)|多少|估计", re.IGNORECASE)
_WHITHER = re.compile(
    r"\bwhere\b.*\b(?:going|heading|headed|go)\b|\bup or down\b|\btrend\b|趋势", re.I
)
_CONDITION = re.compile(r"\bif\b(?! so| not| any| possible)|\bassuming\b|\bsuppos|如果|假如", re.I)
_CONDITIONAL = "It asks what a changed condition would do, which a series' own past cannot say."


def draft_plan(problem: str, parts: Sequence[Part], datasets: Mapping[str, Dataset]) -> Draft:
    draft, rules = Draft(), _Rules(problem, datasets)
    for part in parts:
        asked = rules.kinds_asked(part.text)
        for kind, clause in asked.items():
            if kind == "forecast" and _CONDITION.search(part.text):
                draft.reasons[part.id] = _CONDITIONAL
                continue
            is_own = len(asked) > 1 and columns_named(clause, rules.owners)
            found = rules.tasks(kind, clause if is_own else part.text, part.text)
            for task in found:
                draft.add(task.model_copy(update={"addresses": (part.id,)}))
            if not found and kind != "describe":
                name = method(kind).name.lower()
                draft.reasons[part.id] = f"It names no column of the data for a {name}."
    return draft


class _Rules:
    def __init__(self, problem: str, datasets: Mapping[str, Dataset]) -> None:
        self._problem, self._datasets = problem, datasets
        self.owners = {
            name: dataset
            for dataset in reversed(list(datasets.values()))
            for name in (*dataset.numeric_columns, *dataset.text_columns)
        }
        self._numeric = [
            name for name, owner in self.owners.items() if name in owner.numeric_columns
        ]
        mentioned = (
            self._numeric if len(self._numeric) == 1 else columns_named(problem, self._numeric)
        )
        # What a part that names no column is about.
        self._usual = mentioned if len(mentioned) == 1 else []

    def kinds_asked(self, text: str) -> dict[str, str]:
        """Each with the clause that asks for it."""
        best = ((search(clause)[:1], clause) for clause in _CLAUSE.split(text))
        asked = {one.key: clause for found, clause in best for one, score in found if score >= 1}
        is_future = _FUTURE.search(text) and any(
            self._looks_ahead(text, one) for one in self._datasets.values()
        )
        return asked or ({"forecast": text} if is_future or _WHITHER.search(text) else {})

    def tasks(self, kind: str, clause: str, text: str) -> list[Task]:
        named = columns_named(clause, self.owners)
        numeric = [name for name in named if name in self._numeric]
        subdomain = method(kind).subdomain
        if subdomain == "Supervised learning" or (
            kind == "forecast" and self._is_learning(clause, named)
        ):
            return self._learning(kind, clause, named)
        if subdomain in ("Time series", "Diffusion"):
            return [self._task(kind, column, text) for column in numeric or self._usual]
        if kind == "describe" and not (numeric or _ABOUT_DATA.search(text)):
            return []
        takes_column = numeric and (kind == "describe" or subdomain == "Networks")
        return [self._task(kind, numeric[0] if takes_column else None, text)]

    def _task(self, kind: str, column: str | None, text: str) -> Task:
        dataset = self.owners[column] if column else next(iter(self._datasets.values()), None)
        options = options_for(kind, text, self._problem, dataset)
        return new_task(1, kind, column, self._datasets, options=options)

    def _is_learning(self, text: str, named: list[str]) -> bool:
        """Whether "predict" means from other columns, not from the past."""
        if not (columns := named or self._usual):
            return False
        dataset = self.owners[columns[0]]
        if self._looks_ahead(text, dataset):
            return False
        targets, causes = relation_in(text, list(self.owners)) or ([], [])
        if (targets and causes) or not set(columns) & set(self._numeric):
            return True
        is_series = dataset.clock is not None and dataset.frame[dataset.time_column].is_unique
        return not is_series and len(dataset.frame.columns) > 2 and "forecast" not in text.lower()

    def _learning(self, kind: str, text: str, named: list[str]) -> list[Task]:
        if kind == "classification":
            named = [name for name in named if name not in self._numeric] or named
        targets, causes = relation_in(text, list(self.owners)) or (named[:1], [])
        tasks = []
        for column in targets or [name for name in self._usual if name not in causes]:
            cells = self.owners[column].frame[column]
            has_classes = column not in self._numeric or cells.nunique() == 2
            if kind == "classification" or not has_classes or is_category(cells):
                own = "classification" if has_classes or kind == "classification" else "regression"
                options = {"features": causes} if causes else {}
                tasks.append(new_task(1, own, column, self._datasets, options=options))
        return tasks

    @staticmethod
    def _looks_ahead(text: str, dataset: Dataset) -> bool:
        return bool(end_in(text, dataset) or horizon_in(text, dataset))
