"""Recognise the forms of question that have one clear reading, and suggest tasks for the rest."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from tcx.research.language.words import terms
from tcx.research.study.data.dataset import MOST_CATEGORIES, Dataset, is_category, whole_tables
from tcx.research.study.methods.common.inputs import usual_features
from tcx.research.study.planning.horizons import end_in, horizon_in, times_in
from tcx.research.study.planning.stated import new_task
from tcx.research.study.task import Task
from tcx.text.figures import in_digits

_CONDITION = re.compile(r"\bif\b(?! so| not| any| possible)|\bassuming\b|\bsuppos|如果|假如", re.I)
_HELD = re.compile(
    r"\b(?:(?:adjust|control|account)\w* for|holding)\b(.*?)(?:\b(?:constant|equal|fixed)\b|[?.]?$"
    r"|, (?=(?:is|does|do|how|what)\b))",
    re.I,
)
_MOVES = r"(?:drop|f[ae]ll|r[io]se|chang|shift|jump|increas|decreas|declin)\w*"
_ACTS = r"(?:affect|influence|improve|increase|raise|reduce|lower|decrease|change|cause)"
DRIVERS = re.compile(
    r"\b(?:which|what)\b(?P<x>.*?)\b(?:drive|determine|explain|predict|affect|influence)s?\b(?P<y>.*)",
    re.I,
)
_FORECAST = re.compile(r"\b(?:forecast|predict)|\bwhere\b.*\b(?:going|heading|headed)\b|预测", re.I)
_SATURATION = re.compile(r"\bsaturat|\blevel off\b|\bmarket (?:size|potential)\b|饱和", re.I)
_TOTAL = re.compile(r"\btotal\b|\bin all\b|总", re.I)
_SKEWED = 1


def columns_named(text: str, columns: Iterable[str]) -> list[str]:
    """Those whose words the text has in a row, in its order. A unit in brackets may lack."""
    line = f" {' '.join(terms(text))} "
    phrases = {n: " ".join(terms(re.sub(r"[(\[（].*", "", n)) or terms(n)) for n in columns}
    places = {}
    for name in sorted(phrases, key=lambda name: -len(phrases[name])):
        if phrases[name] and (place := line.find(f" {phrases[name]} ")) >= 0:
            places[name] = place
            line = line.replace(f" {phrases[name]} ", f" {'#' * len(phrases[name])} ")
    return sorted(places, key=lambda name: places[name])


@dataclass(frozen=True, slots=True)
class _Asked:
    """A part of the problem, set against one table."""

    # Without the clause that names what to hold equal.
    text: str
    held: list[str]
    dataset: Dataset
    datasets: Mapping[str, Dataset]

    def named(self, text: str) -> list[str]:
        """The time of a series is no variable: "each year" does not name it."""
        time = self.dataset.time_column if self.dataset.is_series else None
        return columns_named(text, [name for name in self.dataset.frame.columns if name != time])

    def listed(self, text: str) -> list[str]:
        """Return the columns of a list, or none if one of its items names no column."""
        items = [one for one in re.split(r",(?! if any)|\band\b|\bor\b", text) if terms(one)]
        return self.named(text) if all(map(self.named, items)) else []

    def series(self, text: str) -> list[str]:
        """Return the columns of numbers that it names, or else the table's only one."""
        numeric = self.dataset.numeric_columns
        if self.held or not (self.dataset.time_column or len(self.dataset.frame.columns) == 1):
            return []
        named = self.named(text) or numeric * (len(numeric) == 1)
        return named if {*named} <= {*numeric} else []

    def task(self, kind: str, column: str | None, **options: Any) -> Task:
        return new_task(1, kind, column, self.datasets, options=options)


def _effect(asked: _Asked, found: re.Match[str]) -> list[Task]:
    outcomes, causes = asked.named(found["y"]), asked.listed(found["x"])
    if len(outcomes) != 1 or not causes:
        return []
    formula = f"{outcomes[0]} ~ {' + '.join([*causes, *asked.held])}"
    options = {"of": causes} if len(causes) > 1 else {}
    serial = {"errors": "serial"} if asked.dataset.is_series else {}
    return [asked.task("effect", formula, **options, **serial)]


def _learning(asked: _Asked, found: re.Match[str]) -> list[Task]:
    outcomes, features = asked.named(found["y"]), asked.listed(found["x"] or "")
    is_ahead = end_in(asked.text, asked.dataset) or horizon_in(asked.text, asked.dataset)
    is_forecast = found.re is not DRIVERS and asked.dataset.is_series and (is_ahead or not features)
    is_unknown = found.re is not DRIVERS and found["x"] and not features
    if len(outcomes) != 1 or asked.held or is_forecast or is_unknown:
        return []
    cells = asked.dataset.frame[outcomes[0]].dropna()
    options: dict[str, Any] = {"features": features} if features else {}
    if cells.dtype.kind != "f" or cells.nunique() == 2:
        return [asked.task("classification", outcomes[0], **options)]
    # A price or an income errs by a share, not by an amount.
    if cells.min() > 0 and cells.skew() > max(_SKEWED, abs(np.log(cells).skew())):
        options["log"] = True
    return [asked.task("regression", outcomes[0], **options)]


def _comparison(asked: _Asked, found: re.Match[str]) -> list[Task]:
    outcomes, groups = asked.named(found["y"]), asked.named(found["x"])
    if len(outcomes) != 1 or len(groups) != 1 or not is_category(asked.dataset.frame[groups[0]]):
        return []
    if asked.held:
        return [
            asked.task("effect", f"{outcomes[0]} ~ {' + '.join([f'C({groups[0]})', *asked.held])}")
        ]
    return [asked.task("compare", outcomes[0], by=groups[0])]


def _change(asked: _Asked, found: re.Match[str]) -> list[Task]:
    options = {}
    if "time" in found.re.groupindex:
        if len(times := times_in(found["time"])) != 1:
            return []
        options["after" if found["side"].lower() == "after" else "at"] = times[0]
    return [asked.task("change", column, **options) for column in asked.series(found["y"])]


def _trend(asked: _Asked, found: re.Match[str]) -> list[Task]:
    is_whole_past = not times_in(asked.text) and not re.search(
        r"\b(?:will|last|past)\b", asked.text
    )
    return [asked.task("trend", column) for column in asked.series(asked.text) if is_whole_past]


def _future(asked: _Asked, found: re.Match[str]) -> list[Task]:
    text, dataset = asked.text, asked.dataset
    ahead = end_in(text, dataset) or horizon_in(text, dataset)
    tasks = []
    if _FORECAST.search(text) or (ahead and asked.named(text) and not _SATURATION.search(text)):
        is_total = _TOTAL.search(text) and not any(map(_TOTAL.search, dataset.numeric_columns))
        options = ahead | ({"total": True} if is_total else {})
        tasks += [asked.task("forecast", column, **options) for column in asked.series(text)]
    if _SATURATION.search(text):
        tasks += [asked.task("diffusion", column) for column in asked.series(text)]
    return tasks


def _route(asked: _Asked, found: re.Match[str]) -> list[Task]:
    column = next((n for n in asked.named(asked.text) if n in asked.dataset.numeric_columns), None)
    kind = "shortest_path" if found["path"] else "max_flow"
    return [asked.task(kind, column, source=found["source"], target=found["target"])]


def _clusters(asked: _Asked, found: re.Match[str]) -> list[Task]:
    count = re.search(
        r"(\d+) (?:\w+ )?(?:groups|clusters|segments)|(\d+) ?[类组]", in_digits(asked.text)
    )
    options: dict[str, Any] = {"groups": int(count[1] or count[2])} if count else {}
    options |= {"features": named} if (named := asked.named(asked.text)) else {}
    return [asked.task("clustering", None, **options)]


def _description(asked: _Asked, found: re.Match[str]) -> list[Task]:
    if re.match(
        r"(?:the|these|this|our) (?:data|table|series)(?:set)?\W*$", found["y"] or "", re.I
    ):
        return [asked.task("describe", None)]
    return [asked.task("describe", column) for column in asked.listed(found["y"])]


# In order. `y` is what is explained, and `x` what explains it.
_FORMS: list[tuple[str | re.Pattern[str], Callable[[_Asked, re.Match[str]], list[Task]]]] = [
    (r"\b(?:effects?|impact|influence) of\b(?P<x>.*)\bon\b(?P<y>.*)", _effect),
    (r"\b(?:effects?|impact|influence) on\b(?P<y>.*)\bof\b(?P<x>.*)", _effect),
    (r"(?P<y>.*)\b(?:(?:affected|influenced) by|depends? on|associated with)\b(?P<x>.*)", _effect),
    (rf"\b(?:do|does|did)\b(?P<x>.*)\b{_ACTS}\b(?P<y>.*)", _effect),
    (DRIVERS, _learning),
    (
        r"(?P<y>.*)\b(?:differs?|different|vary)\b.*?\b(?:between|among|across|by)\b(?P<x>.*)",
        _comparison,
    ),
    (r"\bcompare\b(?P<y>.*)\b(?:between|among|across|by)\b(?P<x>.*)", _comparison),
    (rf"\b(?:did|has|have)\b(?P<y>.*)\b{_MOVES} (?P<side>after|from|in)\b(?P<time>.*)", _change),
    (rf"\bwhen did\b(?P<y>.*)\b{_MOVES}", _change),
    (rf"\bhow (?:fast|quickly)\b.*\b(?:gr[eo]w|{_MOVES})|\btrend (?:in|of)\b", _trend),
    (
        r"\b(?:predict|classify .*? by|an? (?:\w+ )?model (?:that|to) (?:explain|predict)s?)\b"
        r"(?P<y>.*?)(?:\b(?:from|using|given|based on)\b(?P<x>.*)|$)",
        _learning,
    ),
    (
        r"\b(?:forecast|predict|will|going|heading|headed|saturat|level off|market )|预测|饱和",
        _future,
    ),
    (
        r"\b(?:(?P<path>shortest (?:route|path))|maximum flow) (?:from|between) (?:node )?"
        r"(?P<source>.+?) (?:to|and) (?:node )?(?P<target>.+?)(?:[.?,]| in | on | by |$)",
        _route,
    ),
    (r"^(?:segment|cluster) |聚类", _clusters),
    (r"^(?:describe|summari[sz]e) (?P<y>.*)", _description),
]


def recognised(text: str, datasets: Mapping[str, Dataset]) -> list[Task]:
    """Return the tasks for a part in which every column has a clear role; for any other, none."""
    if _CONDITION.search(text):
        return []
    clause = _HELD.search(text)
    for dataset in whole_tables(datasets):
        held = _Asked(text, [], dataset, datasets).listed(clause[1]) if clause else []
        if clause and not held:
            continue
        asked = _Asked(_HELD.sub(" ", text).strip(), held, dataset, datasets)
        for pattern, read in _FORMS:
            found = re.search(pattern, asked.text, re.I if isinstance(pattern, str) else 0)
            if found and (tasks := read(asked, found)):
                return tasks
    return []


def suggestions(text: str, datasets: Mapping[str, Dataset]) -> list[str]:
    """Return tasks that suit the data, as --task takes them, about a column that `text` names."""
    found = []
    for dataset in whole_tables(datasets)[:2]:
        if not (numeric := dataset.numeric_columns):
            continue
        named = columns_named(text, numeric)
        y = named[0] if named else numeric[-1]
        frame, words = dataset.frame, set(terms(text))
        others = [
            n
            for n in usual_features(dataset)
            if n in numeric or frame[n].nunique() <= MOST_CATEGORIES
        ]
        others = sorted(
            (n for n in others if n != y), key=lambda name: words.isdisjoint(terms(name))
        )
        if dataset.is_series:
            found += [f"{kind}:{y}" for kind in ("trend", "change", "forecast")]
        if others:
            found += [f"effect:{y} ~ {' + '.join(others[:3])}", f"regression:{y}"]
        if groups := [name for name in others if 2 <= dataset.frame[name].nunique() <= 5]:
            found.append(f"compare:{y} by={groups[0]}")
    return [*found, "code:my_model.py"]
