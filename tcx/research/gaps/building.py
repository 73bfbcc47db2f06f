"""The matrix of a set of papers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from tcx.research.gaps.papers.stored import DescribedPaper
from tcx.research.gaps.placing import place_papers
from tcx.research.gaps.ranking import rank_gaps
from tcx.research.gaps.stored import UNSTATED, Cell, Matrix, Skipped, Statistics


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
