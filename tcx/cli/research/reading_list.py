"""`tcx research reading-list`."""

from typing import Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.cli.research.session import warn, working_in
from tcx.errors import InputError
from tcx.text.english import counted

commands = typer.Typer()


@commands.command(
    "reading-list",
    epilog="Example: tcx research reading-list --workspace heat "
    '--question "Do heat pumps cut bills?"',
)
def reading_list(
    folder: options.Workspace,
    question: Annotated[
        str | None,
        typer.Option("--question", metavar="TEXT", help="Default: the workspace's top question."),
    ] = None,
    library: options.Library = None,
    offline: options.Offline = False,
    pdfs: Annotated[
        bool, typer.Option("--pdfs", help="Save open-access PDFs in sources/.")
    ] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Find and order the papers to read for a question."""
    if offline and not library:
        raise InputError("--offline leaves no source of papers.", "add --library FILE")
    with working_in(folder, config, "tcx research reading-list") as (workspace, outside):
        from tcx.research.literature.opening import open_sources
        from tcx.research.questions.stored import top_question
        from tcx.research.reading.concepts import read_topic, topic_of
        from tcx.research.reading.run import make_reading_list
        from tcx.research.reading.stored import READING_REPORT

        if question is None:
            top = top_question(workspace)
            topic = topic_of(top.question, top.concepts, top.angle)
        else:
            topic = read_topic(question)
        sources = open_sources(workspace, outside, library or (), offline)
        result = make_reading_list(workspace, outside, topic, sources, pdfs)
    warn(result.warnings)
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    say(f"{result.question}\n{result.overview}")
    if start := next((paper for paper in result.papers if paper.key == result.start_here), None):
        say(f"Start here: {start.title}")
    say(f"Confidence is {result.coverage.confidence}: {result.coverage.confidence_reason}")
    if pdfs:
        say(f"In sources/: {counted(sum(bool(p.pdf_file) for p in result.papers), 'PDF')}.")
    say(f"\nReport: {workspace.path(READING_REPORT)}")
