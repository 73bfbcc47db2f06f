"""Put each paper under its problem and its methods, and make the matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tcx.research.consultant import Consultant
from tcx.research.gaps.axes import MOST_GROUPS, Grouping, group_labels, grouping_question
from tcx.research.gaps.labels import ALIASES, Normaliser
from tcx.research.gaps.ranking import Placed, rank_gaps
from tcx.research.gaps.stored import (
    NO_SUBJECT,
    OTHER,
    UNSTATED,
    Axis,
    Group,
    Matrix,
    MatrixCell,
    MergedLabel,
    Statistics,
)
from tcx.research.language.abbreviations import defined_abbreviations
from tcx.research.meaning import Meaning
from tcx.research.papers.stored import PAPERS, DescribedPaper, is_by_rules

# The share of papers that may lie outside the named rows and columns.
_MOST_LOST = 1 / 3


def build_matrix(
    papers: Mapping[str, DescribedPaper],
    aliases: Mapping[str, str],
    consultant: Consultant,
    meaning: Meaning,
) -> Matrix:
    """`papers` are by their files' names."""
    fine, merges = _place_papers(papers, aliases)
    groupings = _groupings(fine, consultant, meaning)
    rows, columns = groupings["problem"], groupings["method"]
    placed = [
        replace(
            paper,
            problem=rows.get(paper.problem, UNSTATED),
            methods=tuple(dict.fromkeys(columns.get(method, UNSTATED) for method in paper.methods)),
        )
        for paper in fine
    ]
    groups = [
        Group(axis=axis, name=name, labels=tuple(sorted(k for k in own if own[k] == name)))
        for axis, own in groupings.items()
        for name in sorted(set(own.values()))
    ]
    variants = {(merge.axis, merge.label): merge.variants for merge in merges}
    wordings: dict[str, list[str]] = defaultdict(list)
    for group in groups:
        for label in group.labels:
            wordings[group.name] += [label, *variants.get((group.axis, label), ())]
    problems, methods, cells = _cells(placed)
    gaps, tried = rank_gaps(placed, {(c.problem, c.method): c.papers for c in cells}, wordings)
    helpers = [p.provenance for p in papers.values() if p.provenance]
    helpers = [one for one in helpers if one.made_by != "rules"]
    names = [one.model for one in helpers]
    names += [consultant.model] * (consultant.made_by.get("grouping", "rules") != "rules")
    total = len(problems) * len(methods)
    return Matrix(
        problems=problems,
        methods=methods,
        cells=cells,
        gaps=tuple(gaps),
        statistics=Statistics(
            total_cells=total,
            filled_cells=len(cells),
            empty_cells=total - len(cells),
            coverage_ratio=len(cells) / total,
        ),
        merged=tuple(merges),
        groups=tuple(groups),
        fine_cells=_cells(fine)[2],
        tried=tuple(tried),
        made_by={"labels": helpers[0].made_by if helpers else "rules", **consultant.made_by},
        model=", ".join(dict.fromkeys(filter(None, names))) or None,
        warnings=(*_poor_labels(placed, papers), *consultant.warnings),
    )


def _groupings(
    fine: Sequence[Placed], consultant: Consultant, meaning: Meaning
) -> dict[Axis, Grouping]:
    counts: dict[Axis, Counter[str]] = {
        "problem": Counter(paper.problem for paper in fine if paper.problem != UNSTATED),
        "method": Counter(m for paper in fine for m in paper.methods if m != UNSTATED),
    }
    crowded = [axis for axis in counts if len(counts[axis]) > MOST_GROUPS]
    answers = consultant.answers([grouping_question(axis, counts[axis]) for axis in crowded])
    given = dict(zip(crowded, answers, strict=True))
    return {axis: given.get(axis) or group_labels(own, meaning) for axis, own in counts.items()}


def _cells(
    placed: Sequence[Placed],
) -> tuple[tuple[str, ...], tuple[str, ...], tuple[MatrixCell, ...]]:
    """Return the problems, the methods, and the filled cells in their order."""
    names: dict[tuple[str, str], list[str]] = defaultdict(list)
    for paper in placed:
        for method in paper.methods:
            names[paper.problem, method].append(paper.name)
    problems = _most_studied_first(paper.problem for paper in placed)
    methods = _most_studied_first(method for paper in placed for method in paper.methods)
    order = sorted(names, key=lambda pair: (problems.index(pair[0]), methods.index(pair[1])))
    cells = tuple(MatrixCell(problem=p, method=m, papers=tuple(names[p, m])) for p, m in order)
    return problems, methods, cells


def _most_studied_first(labels: Iterable[str]) -> tuple[str, ...]:
    counts = Counter(labels)
    return tuple(sorted(counts, key=lambda one: (one == UNSTATED, one == OTHER, -counts[one], one)))


def _poor_labels(placed: Sequence[Placed], papers: Mapping[str, DescribedPaper]) -> list[str]:
    """Warn where the matrix says more about its labels than about the field."""
    lost = sum(p.problem in NO_SUBJECT or set(p.methods) <= set(NO_SUBJECT) for p in placed)
    by_rules = sum(map(is_by_rules, papers.values()))
    fix = (
        f"Mend the files in {PAPERS}, join labels in {ALIASES}, or run "
        "`tcx research extract --papers` with a model or --agent."
    )
    if lost > _MOST_LOST * len(placed):
        count = f"{lost} of {len(placed)} papers have no problem or no method in any group"
        return [f"The labels are too poor to trust these gaps: {count}. {fix}"]
    if 2 * by_rules > len(papers):
        count = f"{by_rules} of {len(papers)} papers were labelled by rules, which often err"
        return [f"This matrix is a draft: {count}. {fix}"]
    return []


def _place_papers(
    papers: Mapping[str, DescribedPaper], aliases: Mapping[str, str]
) -> tuple[list[Placed], list[MergedLabel]]:
    """`papers` are by their files' names."""
    definitions = [_definitions(paper) for paper in papers.values()]
    normaliser = Normaliser(aliases, definitions)
    keys = [
        (
            _keys(normaliser, "problem", [paper.task_definition.research_scenario], own),
            _keys(normaliser, "method", _methods(paper), own),
        )
        for paper, own in zip(papers.values(), definitions, strict=True)
    ]
    titles = Counter(paper.paper_name for paper in papers.values())
    placed = []
    for (file, paper), (problems, methods) in zip(papers.items(), keys, strict=True):
        title, task, gap = paper.paper_name, paper.task_definition, paper.research_gap
        placed.append(
            Placed(
                title if title and titles[title] == 1 else f"{title} ({file})" if title else file,
                next((normaliser.label("problem", key) for key in problems), UNSTATED),
                tuple(dict.fromkeys(normaliser.label("method", key) for key in methods))
                or (UNSTATED,),
                f"{task.research_scenario} {task.input_x} {task.output_y}",
                gap.unresolved_blind_spots if gap.identifiable else "",
                f"{paper.evaluation.baselines} . {paper.evaluation.rejected}",
            )
        )
    axes: tuple[Axis, Axis] = ("problem", "method")
    used = sorted(
        {(axis, key) for own in keys for axis, part in zip(axes, own, strict=True) for key in part}
    )
    merges = [
        MergedLabel(
            axis=axis,
            label=normaliser.label(axis, key),
            variants=tuple(normaliser.variants(axis, key)),
        )
        for axis, key in used
    ]
    return placed, [merge for merge in merges if merge.variants != (merge.label,)]


def _keys(
    normaliser: Normaliser, axis: Axis, wordings: Sequence[str], own: Mapping[str, str]
) -> list[str]:
    return [key for wording in wordings if (key := normaliser.add(wording, axis, own))]


def _methods(paper: DescribedPaper) -> list[str]:
    return [*paper.core_mechanism.foundation.split(";"), *paper.core_mechanism.innovation_modules]


def _definitions(paper: DescribedPaper) -> dict[str, str]:
    parts = (paper.task_definition, paper.evaluation, paper.research_gap)
    texts = [
        paper.paper_name,
        *_methods(paper),
        *(str(value) for part in parts for _, value in part),
    ]
    return paper.abbreviations | defined_abbreviations(". ".join(texts))
