"""`tcx research matrix`: read the papers, and write the matrix anew."""

import json
from pathlib import Path

from pydantic import ValidationError

from tcx.errors import InputError
from tcx.inputs.files import read_text
from tcx.report.csv_files import csv_bytes
from tcx.report.templating import render
from tcx.research.consultant import Consultant, made_by_line
from tcx.research.gaps.labels import ALIASES, read_aliases
from tcx.research.gaps.matrix import build_matrix
from tcx.research.gaps.stored import MATRIX, UNSTATED, Matrix, Skipped
from tcx.research.meaning import Meaning
from tcx.research.papers.stored import PAPERS, DescribedPaper
from tcx.research.workspace import WORKSPACE_FORMAT, Workspace

MATRIX_CSV = "matrix.csv"
MATRIX_PAGE = "matrix.html"

_GAPS_SHOWN = 20
_FIRST = "run `tcx research extract --papers` first"


def make_matrix(workspace: Workspace, consultant: Consultant, meaning: Meaning) -> Matrix:
    workspace.refuse_newer(MATRIX)
    folder = workspace.path(PAPERS)
    files = sorted(p for p in folder.glob("*") if p.suffix.lower() == ".json" and p.name[0] != ".")
    if not files:
        raise InputError(f"No translated paper data found in {folder}.", _FIRST)
    read = {file.name.encode(errors="replace").decode(): _read(file) for file in files}
    papers = {name: paper for name, paper in read.items() if not isinstance(paper, str)}
    skipped = [Skipped(file=name, reason=why) for name, why in read.items() if isinstance(why, str)]
    if not papers:
        reasons = "; ".join(f"{one.file}: {one.reason}" for one in skipped[:3])
        raise InputError(
            f"No file in {folder} could be read ({reasons}).", f"mend them, or {_FIRST}"
        )
    matrix = build_matrix(papers, read_aliases(workspace.path(ALIASES)), consultant, meaning)
    matrix = matrix.model_copy(update={"skipped": tuple(skipped)})
    if {*matrix.problems, *matrix.methods} == {UNSTATED}:
        fix = "fill in task_definition.research_scenario and core_mechanism.foundation"
        raise InputError(f"No paper in {folder} names a problem or a method.", fix)
    cells = {(cell.problem, cell.method): cell.papers for cell in matrix.cells}
    rows = [
        [p, *("; ".join(cells.get((p, m), ())) for m in matrix.methods)] for p in matrix.problems
    ]
    page = _page(matrix, cells)
    # The file most likely to be locked by a spreadsheet goes first, so a failure changes nothing.
    workspace.write(MATRIX_CSV, csv_bytes(["Problem / Method", *matrix.methods], rows))
    workspace.write(MATRIX_PAGE, page)
    workspace.save(MATRIX, matrix)
    return matrix


def _read(file: Path) -> DescribedPaper | str:
    """Or why it cannot be."""
    try:
        document = json.loads(read_text(file))
        if not isinstance(document, dict) or {"task_definition", "core_mechanism"}.isdisjoint(
            document
        ):
            return "it has neither task_definition nor core_mechanism"
        paper = DescribedPaper.model_validate(document)
    except InputError as error:
        return error.problem.removeprefix(f"{file}: ")
    except ValidationError as error:
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))} has the wrong form"
    except (ValueError, RecursionError) as error:
        return f"it is not valid JSON ({error})"
    return "a newer tcx wrote it" if paper.format_version > WORKSPACE_FORMAT else paper


def _page(matrix: Matrix, cells: dict[tuple[str, str], tuple[str, ...]]) -> str:
    gaps = [gap for gap in matrix.gaps[:_GAPS_SHOWN] if gap.score]
    return render(
        "research/matrix.html.jinja",
        matrix=matrix,
        made_by=made_by_line(matrix.made_by, matrix.model),
        tried={(cell.problem, cell.method): cell.papers for cell in matrix.tried},
        papers=cells,
        gaps=gaps,
        ranks={(gap.problem, gap.method): rank for rank, gap in enumerate(gaps, 1)},
    )
