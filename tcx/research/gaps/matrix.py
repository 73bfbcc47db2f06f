"""Put each paper under its problem and its methods, and make the matrix."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tcx.research.gaps.labels import Normaliser
from tcx.research.gaps.ranking import Placed, rank_gaps
from tcx.research.gaps.stored import UNSTATED, Axis, Cell, Matrix, Merge, Skipped, Statistics
from tcx.research.language.abbreviations import defined_abbreviations
from tcx.research.papers.stored import DescribedPaper


def build_matrix(
    papers: Mapping[str, DescribedPaper],
    aliases: Mapping[str, str],
    skipped: Sequence[Skipped] = (),
) -> Matrix:
    placed, merges = place_papers(papers, aliases)
    cells: dict[tuple[str, str], list[str]] = defaultdict(list)
    for paper in placed:
        for method in paper.methods:
            cells[paper.problem, method].append(paper.name)
    problems = _most_studied_first(paper.problem for paper in placed)
    methods = _most_studied_first(method for paper in placed for method in paper.methods)
    gaps = rank_gaps(placed, cells, {merge.label: merge.variants for merge in merges})
    total = len(problems) * len(methods)
    return Matrix(
        problems=problems,
        methods=methods,
        cells=tuple(
            Cell(problem=problem, method=method, papers=tuple(cells[problem, method]))
            for problem in problems
            for method in methods
            if (problem, method) in cells
        ),
        gaps=tuple(gaps),
        statistics=Statistics(
            total_cells=total,
            filled_cells=len(cells),
            empty_cells=len(gaps),
            coverage_ratio=len(cells) / total,
        ),
        skipped=tuple(skipped),
        merged=tuple(merges),
    )


def _most_studied_first(labels: Iterable[str]) -> tuple[str, ...]:
    counts = Counter(labels)
    return tuple(sorted(counts, key=lambda label: (label == UNSTATED, -counts[label], label)))


def place_papers(
    papers: Mapping[str, DescribedPaper], aliases: Mapping[str, str]
) -> tuple[list[Placed], list[Merge]]:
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
            )
        )
    axes: tuple[Axis, Axis] = ("problem", "method")
    used = sorted(
        {(axis, key) for own in keys for axis, part in zip(axes, own, strict=True) for key in part}
    )
    merges = [
        Merge(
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
