"""`tcx research extract`."""

from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.cli.research.session import warn, working_in
from tcx.errors import TcxError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.research.evidence.run import Outcome
    from tcx.research.gaps.papers.run import PapersOutcome
    from tcx.research.workspace import Workspace

commands = typer.Typer()


@commands.command(
    epilog='Example: tcx research extract --workspace heat --column "Sample: How many homes?"'
)
def extract(
    folder: options.Workspace,
    column: Annotated[
        list[str] | None,
        typer.Option("--column", metavar="'NAME: PROMPT'", help="Add a column. May be repeated."),
    ] = None,
    drop: Annotated[
        list[str] | None,
        typer.Option("--drop-column", metavar="NAME", help="Forget one added with --column."),
    ] = None,
    edit: Annotated[
        tuple[str, str, str] | None,
        typer.Option("--set", metavar="SOURCE COLUMN VALUE", help="Enter a value of your own."),
    ] = None,
    reset: Annotated[
        tuple[str, str] | None,
        typer.Option("--reset", metavar="SOURCE COLUMN", help="Fill a cell anew, even an edit."),
    ] = None,
    papers: Annotated[
        bool, typer.Option("--papers", help="Describe each paper for `tcx research matrix`.")
    ] = False,
    allow_remote: Annotated[
        bool, typer.Option("--allow-remote", help="Let a model on another machine read the papers.")
    ] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Fill a table of sources by questions, with every quote checked."""
    table, described = None, None
    with working_in(folder, config, "tcx research extract") as (workspace, outside):
        from tcx.research.evidence.model_access import open_extraction_model
        from tcx.research.evidence.run import Request, fill_table

        only_edits = edit is not None and not papers
        client = None if only_edits else open_extraction_model(outside, allow_remote)
        if not papers or column or drop or edit or reset:
            request = Request(column or (), drop or (), edit, reset)
            table = fill_table(workspace, outside, request, client)
        if papers:
            from tcx.research.gaps.papers.run import fill_papers

            described = fill_papers(workspace, outside, client)
    warn([*(table.warnings if table else ()), *(described.warnings if described else ())])
    if table:
        _refuse_failure(table)
    if as_json:
        document = table.table.model_dump(mode="json") if table else {}
        print_json(document | ({"papers": asdict(described)} if described else {}))
        return
    if table:
        _show_table(table, workspace)
    if described:
        _show_papers(described, workspace)


def _refuse_failure(outcome: "Outcome") -> None:
    if not outcome.table.sources:
        raise TcxError("No source could be read.", "see the warnings above")
    if outcome.filled and all(cell.status == "error" for cell in outcome.table.cells):
        problem = f"Every cell failed. {outcome.filled[-1].note}"
        raise TcxError(problem, "mend that, and run the command again")


def _show_table(outcome: "Outcome", workspace: "Workspace") -> None:
    from tcx.research.evidence.stored import EVIDENCE_PAGE

    cells = outcome.table.cells
    counts = Counter(cell.status.replace("_", " ") for cell in cells)
    kinds = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    say(f"{counted(len(cells), 'cell')}, {len(outcome.filled)} filled now: {kinds or 'none'}.")
    if counts["suggested"]:
        say("A suggested cell has a passage and no value. Values need a model: set llm.base_url.")
    say(f"Table: {workspace.path(EVIDENCE_PAGE)}")


def _show_papers(outcome: "PapersOutcome", workspace: "Workspace") -> None:
    from tcx.research.gaps.papers.stored import PAPERS

    written = counted(len(outcome.written), "paper")
    say(f"{written} described, {len(outcome.kept)} left as they were.")
    say(f"Check them in {workspace.path(PAPERS)}, then run `tcx research matrix`.")
