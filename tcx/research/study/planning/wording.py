"""The columns and options that a problem states in words."""

import re
from collections.abc import Iterable
from typing import Any

from tcx.research.evidence.numbers import in_digits
from tcx.research.language.words import terms
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.planning.horizons import end_in, horizon_in
from tcx.text.sentences import sentences

_ROUTE = re.compile(
    r"\b(?:from|between) (?:node )?(.+?) (?:to|and) (?:node )?(.+?)(?:[.?,]| in | on | by |$)"
)
_GROUPS = re.compile(r"(\d+) (?:\w+ )?(?:groups|clusters|segments)|(\d+) ?[类组]")
_TOTAL = re.compile(r"\btotal\b|\bin all\b|总", re.IGNORECASE)
_USUALLY_BAD = re.compile(
    r"\b(?:cost|price|risk|delay|error|emission|latency|rent|defect|complaint|failure)s?\b|"
    r"成本|价格|风险",
    re.IGNORECASE,
)
_LESS, _MORE = (
    r"low(?:er)?|less|fewer|smaller|shorter|minimi[sz]e",
    r"high(?:er)?|more|larger|longer|maximi[sz]e",
)
_DIRECTED = re.compile(
    rf"\b(?:({_LESS})|{_MORE})\b(.*?)(?=\b(?:{_LESS}|{_MORE})\b|$)", re.IGNORECASE
)
# In each, `target` is what is explained and `causes` what explains it.
_RELATIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<target>.*)\b(?:(?:affected|influenced|driven|explained) by|depends? "
        r"on)\b(?P<causes>.*)",
        r"\b(?:effects?|impact|influence) on\b(?P<target>.*)\bof\b(?P<causes>.*)",
        r"\b(?:effects?|impact|influence) of\b(?P<causes>.*)\bon\b(?P<target>.*)",
        r"(?P<causes>.*)(?:\b(?:affects?|influences?|drives?|impacts?)\b|影响)(?P<target>.+\w)",
        r"(?P<target>.*?)\b(?:from|using|given|based on)\b(?P<causes>.*)",
    )
]


def columns_named(text: str, columns: Iterable[str]) -> list[str]:
    """Those whose words the text has in a row, in its order. A unit in brackets may lack."""
    line = f" {' '.join(terms(text))} "
    phrases = {
        name: " ".join(terms(re.sub(r"[(\[（].*", "", name)) or terms(name)) for name in columns
    }
    places = {}
    for name in sorted(phrases, key=lambda name: -len(phrases[name])):
        if phrases[name] and (place := line.find(f" {phrases[name]} ")) >= 0:
            places[name] = place
            line = line.replace(f" {phrases[name]} ", f" {'#' * len(phrases[name])} ")
    return sorted(places, key=lambda name: places[name])


def relation_in(text: str, columns: list[str]) -> tuple[list[str], list[str]] | None:
    """The columns to explain, and those to explain them by. Either may be empty."""
    if not (found := next(filter(None, (one.search(text) for one in _RELATIONS)), None)):
        return None
    targets = columns_named(found["target"], columns)
    return targets, [
        name for name in columns_named(found["causes"], columns) if name not in targets
    ]


def options_for(kind: str, text: str, problem: str, dataset: Dataset | None) -> dict[str, Any]:
    if kind in ("shortest_path", "max_flow") and (route := _ROUTE.search(text)):
        return {"source": route[1], "target": route[2]}
    if kind == "clustering" and (groups := _GROUPS.search(in_digits(text))):
        return {"groups": int(groups[1] or groups[2])}
    if dataset is None:
        return {}
    if kind == "topsis":
        return {"lower_is_better": lower} if (lower := _lower_is_better(problem, dataset)) else {}
    if kind == "forecast":
        is_total = _TOTAL.search(text) and not any(map(_TOTAL.search, dataset.numeric_columns))
        return (end_in(text, dataset) or horizon_in(text, dataset)) | (
            {"total": True} if is_total else {}
        )
    return (
        horizon_in(text, dataset) if kind in ("diffusion", "bass", "logistic", "gompertz") else {}
    )


def _lower_is_better(problem: str, dataset: Dataset) -> list[str]:
    """What the problem says of a column stands; else its name decides."""
    columns = dataset.numeric_columns
    is_lower = {name: bool(_USUALLY_BAD.search(name.replace("_", " "))) for name in columns}
    for sentence in sentences(problem):
        is_reversed = bool(re.search(r"\b(?:worse|bad)\b", sentence))
        for less, said in _DIRECTED.findall(sentence):
            is_lower |= dict.fromkeys(columns_named(said, columns), bool(less) != is_reversed)
    return [name for name in columns if is_lower[name]]
