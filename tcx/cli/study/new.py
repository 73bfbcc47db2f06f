"""`tcx study new`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.cli.research.session import warn, working_in
from tcx.cli.study import options as own
from tcx.errors import InputError
from tcx.text.english import counted

commands = typer.Typer()

_PROBLEM = "A text, Markdown or PDF file, the problem itself in quotes, or - for stdin."


@commands.command(epilog="Example: tcx study new problem.md --data sales.csv --workspace heat")
def new(
    folder: options.Workspace,
    given: Annotated[str | None, typer.Argument(metavar="[PROBLEM]", help=_PROBLEM)] = None,
    problem: Annotated[
        str | None, typer.Option("--problem", metavar="PROBLEM", help="The same, as a flag.")
    ] = None,
    data: Annotated[
        list[Path] | None,
        typer.Option("--data", metavar="FILE", help="A CSV or xlsx file. May be repeated."),
    ] = None,
    term: Annotated[
        str | None,
        typer.Option("--term", metavar="TERM", help="Study its daily series in the history."),
    ] = None,
    root: options.Root = None,
    tasks: own.Tasks = None,
    plan: own.Plan = None,
    title: Annotated[
        str | None, typer.Option("--title", metavar="TEXT", help="Of the paper.")
    ] = None,
    template: own.Template = None,
    decimal: Annotated[
        Literal[".", ","] | None,
        typer.Option("--decimal", help="The data's decimal mark, if unclear."),
    ] = None,
    date_order: Annotated[
        Literal["dmy", "mdy"] | None,
        typer.Option("--date-order", help="Of the data's dates, if unclear."),
    ] = None,
    time_column: Annotated[
        str | None,
        typer.Option("--time-column", metavar="NAME", help="The column that holds the time."),
    ] = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Start a study from a problem and its data, or from a term in the history."""
    if given and problem:
        raise InputError("The problem is given twice.", "put it in quotes, or give one file")
    with working_in(folder, config, "tcx study new") as (workspace, outside):
        from tcx.app.find_root import find_root
        from tcx.research.study.files import Conventions
        from tcx.research.study.pipeline import repository
        from tcx.research.study.pipeline.creation import Request, create_study

        request = Request(
            problem=given or problem,
            data=data or (),
            term=term,
            root=find_root(root, config) if term else Path(),
            tasks=tasks or (),
            plan=plan,
            title=title,
            template=template or "generic",
            conventions=Conventions(
                decimal=decimal, date_order=date_order, time_column=time_column
            ),
        )
        study, datasets = create_study(workspace, outside, request)
    warn([] if repository.has_git() else [repository.NO_GIT])
    if as_json:
        print_json(study.model_dump(mode="json"))
        return
    say(f"Study started in {folder}: {study.title}")
    for dataset in datasets.values():
        step = f", by {dataset.clock.period}" if dataset.clock else ", with no regular time"
        say(f"  {dataset.name}: {counted(len(dataset.frame), 'row')}{step}")
        for note in dataset.notes:
            say(f"    {note}")
    say("Next: `tcx study run`, with the same --workspace.")
