"""Rank the empty cells by what the papers say in their favour."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from tcx.research.gaps.stored import NO_SUBJECT, Gap, MatrixCell
from tcx.research.language.words import terms
from tcx.research.papers.by_rules import TRIED
from tcx.text.english import counted
from tcx.text.sentences import sentences
from tcx.text.words import cosine

Cells = Mapping[tuple[str, str], Sequence[str]]
_Vector = Mapping[str, float]

# The most that each kind of reason can give.
_BY_NEIGHBOURS, _BY_BLIND_SPOT = 0.7, 0.7
_LEAST_SIMILARITY = 0.15


@dataclass(frozen=True, slots=True)
class Placed:
    name: str
    problem: str
    methods: tuple[str, ...]
    # More words about its problem.
    setting: str = ""
    blind_spots: str = ""
    # Its words on the methods that it compared with, or gave up.
    tried: str = ""


@dataclass(frozen=True, slots=True)
class _Neighbour:
    problem: str
    similarity: float
    # Why they are alike.
    shared_methods: tuple[str, ...]


def rank_gaps(
    papers: Sequence[Placed], cells: Cells, wordings: Mapping[str, Sequence[str]]
) -> tuple[list[Gap], list[MatrixCell]]:
    """Return the gaps, best first, and the empty cells that were tried.

    `wordings` are each label's other forms.
    """
    problems = sorted({paper.problem for paper in papers} - {*NO_SUBJECT})
    methods = sorted({method for paper in papers for method in paper.methods} - {*NO_SUBJECT})
    forms = {
        label: set(filter(str.strip, map(_line, (label, *wordings.get(label, ())))))
        for label in (*problems, *methods)
    }
    tried: dict[tuple[str, str], list[str]] = defaultdict(list)
    for paper in papers:
        given_up = filter(TRIED.search, sentences(paper.blind_spots))
        for method in _named(" . ".join([paper.tried, *given_up]), methods, forms):
            tried[paper.problem, method].append(paper.name)
    empty = [(p, m) for p in problems for m in methods if (p, m) not in cells]
    neighbours = _neighbours(papers)
    spots = _blind_spots(papers, problems, methods, forms)
    gaps = [
        _gap(problem, method, cells, neighbours[problem], spots.get((problem, method)))
        for problem, method in empty
        if (problem, method) not in tried
    ]
    uses = Counter(label for paper in papers for label in (paper.problem, *paper.methods))
    gaps.sort(key=lambda gap: (-gap.score, -uses[gap.problem] * uses[gap.method]))
    return gaps, [
        MatrixCell(problem=p, method=m, papers=tuple(tried[p, m])) for p, m in empty if tried[p, m]
    ]


def _line(text: str) -> str:
    return f" {' '.join(terms(text))} "


def _named(text: str, labels: Sequence[str], forms: Mapping[str, set[str]]) -> list[str]:
    line = _line(text)
    return [label for label in labels if any(form in line for form in forms[label])]


def _gap(
    problem: str,
    method: str,
    cells: Cells,
    neighbours: Sequence[_Neighbour],
    spot: tuple[str, str] | None,
) -> Gap:
    served = [
        (one, cells[one.problem, method]) for one in neighbours if (one.problem, method) in cells
    ]
    # Each further paper halves the doubt that the method works there.
    doubt = math.prod(1 - one.similarity * (1 - 0.5 ** len(names)) for one, names in served)
    score = 1 - (1 - _BY_NEIGHBOURS * (1 - doubt)) * (1 - _BY_BLIND_SPOT * bool(spot))
    reasons = [f"No paper here applies {method} to {problem}."]
    evidence = []
    if spot:
        reasons.append(f"One of them leaves it open: “{spot[1]}”")
        evidence.append(spot[0])
    for one, names in served[:2]:
        shared = " and ".join(one.shared_methods[:2])
        link = (
            f"which is also studied with {shared}"
            if shared
            else "a problem described in like words"
        )
        reasons.append(f"It has served {one.problem} ({counted(len(names), 'paper')}), {link}.")
        evidence += names[:3]
    return Gap(
        problem=problem,
        method=method,
        gap_description=" ".join(reasons),
        score=round(score, 3),
        evidence=tuple(dict.fromkeys(evidence)),
    )


def _neighbours(papers: Sequence[Placed]) -> dict[str, list[_Neighbour]]:
    """Problems are alike in their words and in their methods, the rarer ones counting more."""
    words: dict[str, set[str]] = defaultdict(set)
    methods: dict[str, set[str]] = defaultdict(set)
    for paper in papers:
        if paper.problem not in NO_SUBJECT:
            words[paper.problem].update(terms(f"{paper.problem} {paper.setting}"))
            methods[paper.problem].update(set(paper.methods) - {*NO_SUBJECT})
    by_words, by_methods = _weighted(words), _weighted(methods)
    found: dict[str, list[_Neighbour]] = defaultdict(list)
    for problem in sorted(words):
        for other in sorted(words.keys() - {problem}):
            unlike = math.prod(1 - cosine(v[problem], v[other]) for v in (by_words, by_methods))
            if 1 - unlike >= _LEAST_SIMILARITY:
                shared = tuple(sorted(methods[problem] & methods[other]))
                found[problem].append(_Neighbour(other, min(1 - unlike, 1), shared))
        found[problem].sort(key=lambda one: -one.similarity)
    return found


def _weighted(features: Mapping[str, set[str]]) -> dict[str, _Vector]:
    holders = Counter(feature for own in features.values() for feature in own)
    vectors: dict[str, _Vector] = {}
    for name, own in features.items():
        weights = {
            feature: math.log(1 + len(features) / holders[feature]) for feature in sorted(own)
        }
        length = math.hypot(*weights.values())
        # That two problems both had a trial says little when most of the others had one too.
        vectors[name] = {
            feature: weight / length / max(holders[feature] - 1, 1) ** 0.3
            for feature, weight in weights.items()
        }
    return vectors


def _blind_spots(
    papers: Sequence[Placed],
    problems: Sequence[str],
    methods: Sequence[str],
    forms: Mapping[str, set[str]],
) -> dict[tuple[str, str], tuple[str, str]]:
    """Return, by cell, a paper and its sentence that names the problem or method that it lacks."""
    found: dict[tuple[str, str], tuple[str, str]] = {}
    for paper in papers:
        for sentence in filterfalse(TRIED.search, sentences(paper.blind_spots)):
            new_methods = _named(sentence, methods, forms)
            pairs = [(paper.problem, method) for method in new_methods]
            new_problems = _named(sentence, problems, forms)
            pairs += [(p, m) for p in new_problems for m in new_methods or paper.methods]
            for pair in pairs:
                found.setdefault(pair, (paper.name, sentence))
    return found
