"""Define `tcx research`: questions, reading-list, extract and matrix.

The helpers at the top, which open a workspace, serve `tcx study` too.
"""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, stopping_on_signals, tell
from tcx.errors import InputError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.research.evidence.run import TableOutcome
    from tcx.research.papers.run import PapersOutcome
    from tcx.research.surroundings import Surroundings
    from tcx.research.workspace import Workspace

commands = typer.Typer(
    help="From a trend to questions, a reading list, an evidence table and a gap matrix.",
    epilog="Example: tcx research questions --help",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_GAPS_SHOWN = 3
_AllowRemote = Annotated[
    bool,
    typer.Option("--allow-remote", help="Let llm.command, or a model elsewhere, read the papers."),
]


@contextmanager
def research_extra() -> Iterator[None]:
    """Turn a missing library of the research extra into an error with the install line."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = (error.name or "tcx").partition(".")[0]
        if library == "tcx":
            raise
        problem = f"This command needs {library}, which is not installed."
        fix = 'run `pip install ".[research]"` in your clone of tcx'
        raise InputError(problem, fix) from error


@contextmanager
def working_in(
    folder: Path,
    config: Path | None,
    command: str,
    agent: bool = False,
    inputs: Sequence[Path] = (),
) -> Iterator[tuple["Workspace", "Surroundings"]]:
    """Lock and open the workspace for `command`, and yield it with the config and services.

    With `agent`, questions become tasks, which go stale when one of `inputs` changes.
    """
    from tcx.research.commands import surroundings, working

    outside = surroundings(config, tell)
    again = options.COMMAND_LINE.get() if agent else None
    with (
        research_extra(),
        stopping_on_signals(),
        working(folder, outside, command, again, inputs) as opened,
    ):
        yield opened


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


@commands.command(epilog="Example: tcx research questions --workspace heat --text problem.md")
def questions(
    folder: options.Workspace,
    text: Annotated[
        Path | None,
        typer.Option("--text", metavar="FILE", help="What you want to know. Default: stdin."),
    ] = None,
    development: Annotated[
        str | None,
        typer.Option("--development", metavar="ID", help="A development's id, or words of it."),
    ] = None,
    signal: Annotated[
        str | None, typer.Option("--signal", metavar="ID", help="A signal's id or label.")
    ] = None,
    round_name: Annotated[
        str,
        typer.Option("--round", metavar="ROUND", help="The round of that development or signal."),
    ] = "latest",
    gaps: Annotated[
        bool, typer.Option("--gaps", help="Start from the top gaps of the workspace's matrix.")
    ] = False,
    library: options.Library = None,
    offline: options.Offline = False,
    root: options.Root = None,
    config: options.Config = None,
    agent: options.Agent = False,
    as_json: options.Json = False,
) -> None:
    """Turn a text, a development, a signal or gaps into three ranked research questions."""
    others = (development is not None) + (signal is not None) + gaps
    if (text is not None) + others > 1:
        fix = "give --text, --development, --signal or --gaps"
        raise InputError("Questions start from one thing.", fix)
    from tcx.app.find_root import find_root
    from tcx.research import commands as research
    from tcx.research.questions.stored import QUESTIONS_REPORT

    subject = research.QuestionSource(
        text=None if others else _read_question_text(text),
        development=development,
        signal=signal,
        gaps=gaps,
        root=find_root(root, config),
        round_name=round_name,
    )
    inputs = [*(library or ()), *([text] if text and text.is_file() else ())]
    with working_in(folder, config, "tcx research questions", agent, inputs) as (
        workspace,
        outside,
    ):
        result = research.questions(workspace, outside, subject, library or (), offline)
    warn(result.warnings)
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    for rank, one in enumerate(result.questions, 1):
        say(f"{rank}. {one.question}")
        by = "a draft by rules" if one.is_draft else f"by the {one.drafted_by}"
        say(f"   score {one.final_score:g}, papers on topic {len(one.evidence)}, {by}")
    say(f"\nReport: {workspace.path(QUESTIONS_REPORT)}")


def _read_question_text(file: Path | None) -> str:
    """Return the text of --text, or of stdin."""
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
        fix = "give --text FILE, --development ID or --gaps, or pipe a text to stdin"
        raise InputError("There is nothing to make questions from.", fix)
    stream = getattr(sys.stdin, "buffer", None)
    return text_of(stream.read(), Path("stdin")) if stream else sys.stdin.read()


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
    agent: options.Agent = False,
    as_json: options.Json = False,
) -> None:
    """Find and order the papers to read for a question."""
    from tcx.research import commands as research
    from tcx.research.reading.stored import READING_REPORT

    files = library or []
    research.refuse_no_source(files, offline)
    command = "tcx research reading-list"
    with working_in(folder, config, command, agent, files) as (workspace, outside):
        result = research.reading_list(workspace, outside, question, files, offline, pdfs)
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
    no_abstracts: Annotated[
        bool, typer.Option("--no-abstracts", help="Leave out listed papers that have no file.")
    ] = False,
    allow_remote: _AllowRemote = False,
    config: options.Config = None,
    agent: options.Agent = False,
    as_json: options.Json = False,
) -> None:
    """Fill a table of sources by questions, with every quote checked."""
    from tcx.research import commands as research

    command = "tcx research extract" + " --papers" * papers
    with working_in(folder, config, command, agent) as (workspace, outside):
        from tcx.research.evidence.run import TableRequest

        request = TableRequest(column or (), drop or (), edit, reset, not no_abstracts)
        table, described = research.extract(workspace, outside, request, papers, allow_remote)
    warn([*(table.warnings if table else ()), *(described.warnings if described else ())])
    if table:
        research.refuse_failure(table)
    if as_json:
        document = table.table.model_dump(mode="json") if table else {}
        print_json(document | ({"papers": asdict(described)} if described else {}))
        return
    if table:
        _show_table(table, workspace)
    if described:
        _show_papers(described, workspace)


def _show_table(outcome: "TableOutcome", workspace: "Workspace") -> None:
    from tcx.research.evidence.stored import EVIDENCE_PAGE

    cells = outcome.table.cells
    counts = Counter(cell.status.replace("_", " ") for cell in cells)
    kinds = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    say(f"{counted(len(cells), 'cell')}, {len(outcome.filled)} filled now: {kinds or 'none'}.")
    if abstracts := {cell.source for cell in cells if cell.from_abstract}:
        say(f"For {counted(len(abstracts), 'paper')} with no file, only the abstract was read.")
    if counts["suggested"]:
        say("A suggested cell has a passage and no value. Values need a model, or --agent.")
    say(f"Table: {workspace.path(EVIDENCE_PAGE)}")


def _show_papers(outcome: "PapersOutcome", workspace: "Workspace") -> None:
    from tcx.research.papers.stored import PAPERS

    written = counted(len(outcome.written), "paper")
    say(f"{written} described, {len(outcome.kept)} left as they were.")
    say(f"Check them in {workspace.path(PAPERS)}, then run `tcx research matrix`.")


@commands.command(epilog="Example: tcx research matrix --workspace heat")
def matrix(
    folder: options.Workspace,
    allow_remote: _AllowRemote = False,
    config: options.Config = None,
    agent: options.Agent = False,
    as_json: options.Json = False,
) -> None:
    """Map the papers by problem and method, and rank the gaps."""
    from tcx.research import commands as research

    with working_in(folder, config, "tcx research matrix", agent) as (workspace, outside):
        from tcx.research.gaps.run import MATRIX_CSV, MATRIX_PAGE
        from tcx.research.gaps.stored import MATRIX

        result = research.matrix(workspace, outside, allow_remote)
    warn([*(f"Skipped {one.file}: {one.reason}." for one in result.skipped), *result.warnings])
    if as_json:
        print_json(result.model_dump(mode="json"))
        return
    size = f"{counted(len(result.problems), 'problem')} × {counted(len(result.methods), 'method')}"
    say(f"Matrix generated: {size}")
    coverage = f"coverage: {result.statistics.coverage_ratio:.0%}"
    say(f"Found {counted(len(result.gaps), 'research gap')} ({coverage})")
    promising = [gap for gap in result.gaps if gap.score]
    say(f"The papers speak for {len(promising)} of them.")
    for rank, gap in enumerate(promising[:_GAPS_SHOWN], 1):
        say(f"  {rank}. {gap.method} for {gap.problem} ({gap.score:.2f})")
    say(f"Files saved in {workspace.folder}: {MATRIX}, {MATRIX_CSV}, {MATRIX_PAGE}")
    if promising:
        say("`tcx research questions --gaps` turns the top gaps into questions.")
