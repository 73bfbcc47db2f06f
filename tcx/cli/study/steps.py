"""The commands that take a study forward, and the one that says where it stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.extra import research_extra
from tcx.cli.output import print_json, say, tell
from tcx.cli.research.session import warn, working_in
from tcx.cli.study import options as own
from tcx.errors import TcxError

if TYPE_CHECKING:
    from tcx.research.study.pipeline.session import Session

commands = typer.Typer()


@contextmanager
def _opened(
    folder: Path, config: Path | None, command: str, allow_code: bool = False
) -> Iterator["Session"]:
    from tcx.research.study.pipeline.state import load_state
    from tcx.research.workspace import Workspace

    # First, so that a mistyped folder is not made.
    load_state(Workspace(folder))
    with working_in(folder, config, f"tcx study {command}") as (workspace, outside):
        from tcx.research.study.pipeline.session import Session

        session = Session(workspace, outside, allow_code)
        try:
            yield session
        finally:
            warn(session.warnings)


def _report(folder: Path, as_json: bool, with_stages: bool = False) -> None:
    with research_extra():
        from tcx.cli.study.text import outcome_lines, stage_lines
        from tcx.research.study.pipeline.state import load_state
        from tcx.research.workspace import Workspace

        state = load_state(workspace := Workspace(folder))
        if as_json:
            print_json(state.model_dump(mode="json"))
            return
        for line in (
            *(stage_lines(state) if with_stages else ()),
            *outcome_lines(workspace, state),
        ):
            say(line)


@commands.command(epilog="Example: tcx study run --workspace pumps --yes")
def run(
    folder: options.Workspace,
    yes: Annotated[
        bool,
        typer.Option("--yes", help="Do not pause for approval. A failed review still stops it."),
    ] = False,
    allow_code: own.AllowCode = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Go on from where the study stopped, to its next pause."""
    with _opened(folder, config, "run", allow_code) as session:
        from tcx.research.study.pipeline.run import run_study

        run_study(session, yes)
    _report(folder, as_json)


@commands.command(epilog="Example: tcx study status --workspace pumps")
def status(folder: options.Workspace, as_json: options.Json = False) -> None:
    """Show the stages, and what comes next."""
    _report(folder, as_json, with_stages=True)


@commands.command(epilog="Example: tcx study paper --workspace pumps --template mcm")
def paper(
    folder: options.Workspace,
    template: own.Template = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Write the paper again, once the review has passed."""
    with _opened(folder, config, "paper") as session:
        from tcx.research.study.pipeline.run import rewrite_paper

        rewrite_paper(session, template)
    _report(folder, as_json)


@commands.command(epilog="Example: tcx study approve --workspace pumps")
def approve(
    folder: options.Workspace,
    accept: Annotated[
        bool,
        typer.Option(
            "--accept", help="Take a failed review, or a poor analysis or plan, as it is."
        ),
    ] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Approve the stage that waits. After a failed review, this orders the rework."""
    with _opened(folder, config, "approve") as session:
        from tcx.research.study.pipeline import decisions

        decided = decisions.approve(session, accept)
    if as_json:
        print_json(session.state.model_dump(mode="json"))
    else:
        say(decided + " Next: `tcx study run`." * bool(session.state.next_stage))


@commands.command(epilog="Example: tcx study rerun --workspace pumps --task 1")
def rerun(
    folder: options.Workspace,
    number: Annotated[int, typer.Option("--task", metavar="N", help="The task's id.")],
    allow_code: own.AllowCode = False,
    config: options.Config = None,
) -> None:
    """Solve a task again and print its metrics as JSON. Exits with 1 if the stored ones differ."""
    with _opened(folder, config, "rerun", allow_code) as session:
        from tcx.research.study.pipeline.rerun import rerun_task

        result, difference = rerun_task(session, number)
    print_json({"metrics": result.metrics})
    if difference:
        raise TcxError(f"The stored result differs: {difference}.", "go on with `tcx study run`")
    tell("The stored result is the same.")


@commands.command(epilog="Example: tcx study revise --workspace pumps --task diffusion:sales")
def revise(
    folder: options.Workspace,
    tasks: own.Tasks = None,
    plan: own.Plan = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Go back to stage 1, with other tasks, or after a change to the data or the problem."""
    with _opened(folder, config, "revise") as session:
        from tcx.research.study.pipeline import decisions

        if kept := decisions.revise(session, tasks or [], plan):
            tell(f"The earlier results are kept in {folder / kept}.")
    _report(folder, as_json)
