"""`tcx research matrix`."""

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.cli.research.session import warn, working_in
from tcx.text.english import counted

commands = typer.Typer()

_GAPS_SHOWN = 3


@commands.command(epilog="Example: tcx research matrix --workspace heat")
def matrix(
    folder: options.Workspace, config: options.Config = None, as_json: options.Json = False
) -> None:
    """Map the papers by problem and method, and rank the gaps."""
    with working_in(folder, config, "tcx research matrix") as (workspace, _):
        from tcx.research.gaps.run import MATRIX_CSV, MATRIX_PAGE, make_matrix
        from tcx.research.gaps.stored import MATRIX

        result = make_matrix(workspace)
    warn(f"Skipped {one.file}: {one.reason}." for one in result.skipped)
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    size = f"{counted(len(result.problems), 'problem')} × {counted(len(result.methods), 'method')}"
    say(f"Matrix generated: {size}")
    coverage = f"coverage: {result.statistics.coverage_ratio:.0%}"
    say(f"Found {counted(len(result.gaps), 'research gap')} ({coverage})")
    promising = [gap for gap in result.gaps[:_GAPS_SHOWN] if gap.score]
    for rank, gap in enumerate(promising, 1):
        say(f"  {rank}. {gap.method} for {gap.problem} ({gap.score:.2f})")
    say(f"Files saved in {workspace.folder}: {MATRIX}, {MATRIX_CSV}, {MATRIX_PAGE}")
    if promising:
        say("`tcx research questions --gaps` turns the top gaps into questions.")
