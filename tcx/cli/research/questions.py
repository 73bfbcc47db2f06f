"""`tcx research questions`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.cli.research.session import warn, working_in
from tcx.errors import InputError

commands = typer.Typer()


@commands.command(epilog="Example: tcx research questions --workspace heat --text problem.md")
def questions(
    folder: options.Workspace,
    text: Annotated[
        Path | None,
        typer.Option("--text", metavar="FILE", help="What you want to know. Default: stdin."),
    ] = None,
    signal: Annotated[
        str | None, typer.Option("--signal", metavar="ID", help="A signal's id or label.")
    ] = None,
    round_name: Annotated[
        str, typer.Option("--round", metavar="ROUND", help="The round of --signal.")
    ] = "latest",
    gaps: Annotated[
        bool, typer.Option("--gaps", help="Start from the top gaps of the workspace's matrix.")
    ] = False,
    library: options.Library = None,
    offline: options.Offline = False,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Turn a text, a signal or gaps into three ranked research questions."""
    if (text is not None) + (signal is not None) + gaps > 1:
        raise InputError("Questions start from one thing.", "give --text, --signal or --gaps")
    given = "" if signal is not None or gaps else _read(text)
    with working_in(folder, config, "tcx research questions") as (workspace, outside):
        from tcx.app.find_root import find_root
        from tcx.research.literature.opening import open_sources
        from tcx.research.questions.from_gaps import from_gaps
        from tcx.research.questions.from_signal import from_signal
        from tcx.research.questions.run import make_questions
        from tcx.research.questions.start import from_text
        from tcx.research.questions.stored import QUESTIONS_REPORT

        if signal is not None:
            start = from_signal(find_root(root, config), round_name, signal)
        else:
            start = from_gaps(workspace) if gaps else from_text(given)
        sources = open_sources(workspace, outside, library or (), offline)
        result = make_questions(workspace, outside, start, sources)
    warn(result.warnings)
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    for rank, one in enumerate(result.questions, 1):
        say(f"{rank}. {one.question}")
        say(f"   score {one.final_score:g}, papers on topic {len(one.evidence)}")
    say(f"\nReport: {workspace.path(QUESTIONS_REPORT)}")


def _read(file: Path | None) -> str:
    from tcx.inputs.files import read_text, text_of

    if file is not None and str(file) != "-":
        if (
            not file.suffix
            and " " in str(file)
            and not file.parent.joinpath(file.name[:200]).exists()
        ):
            raise InputError("--text takes a file.", "save the text in one, or pipe it to stdin")
        return read_text(file)
    if sys.stdin is None or (sys.stdin.isatty() and file is None):
        fix = "give --text FILE, --signal ID or --gaps, or pipe a text to stdin"
        raise InputError("There is nothing to make questions from.", fix)
    stream = getattr(sys.stdin, "buffer", None)
    return text_of(stream.read(), Path("stdin")) if stream else sys.stdin.read()
