"""The four research commands, as the command line and the MCP server both call them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from tcx.app.agent_tasks import Tasks
from tcx.embed.sentence_model import find_model
from tcx.errors import InputError, TcxError
from tcx.inputs.config import chosen_model, load_config
from tcx.research.consultant import Consultant, open_extraction_model
from tcx.research.meaning import Meaning
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace, open_workspace

# Each command imports its own libraries, some of which take a second to load.
if TYPE_CHECKING:
    from tcx.research.evidence.run import TableOutcome, TableRequest
    from tcx.research.gaps.stored import Matrix
    from tcx.research.papers.run import PapersOutcome
    from tcx.research.questions.stored import Questions
    from tcx.research.reading.stored import ReadingList


@dataclass(frozen=True, slots=True)
class QuestionSource:
    """What questions start from: exactly one of the first four."""

    text: str | None = None
    development: str | None = None
    signal: str | None = None
    gaps: bool = False
    # Where the development or the signal is.
    root: Path = Path()
    round_name: str = "latest"


def surroundings(config: Path | None, progress: Callable[[str], None]) -> Surroundings:
    """Load the settings, and find their sentence model. Research never downloads it."""
    loaded = load_config(config)
    name = chosen_model(loaded)
    meaning = Meaning(lambda: find_model(name) if name else None, progress)
    return Surroundings(loaded.config, progress=progress, meaning=meaning)


@contextmanager
def working(
    folder: Path,
    outside: Surroundings,
    command: str,
    again: str | None = None,
    inputs: Sequence[Path] = (),
) -> Iterator[tuple[Workspace, Surroundings]]:
    """Hold the workspace for `command`. With `again`, which repeats it, an agent answers.

    The agent's tasks go stale when one of `inputs` changes.
    """
    with open_workspace(folder, command) as workspace, ExitStack() as stack:
        agent = stack.enter_context(Tasks(folder).agent(command, again, inputs)) if again else None
        yield workspace, replace(outside, agent=agent)


def questions(
    workspace: Workspace,
    outside: Surroundings,
    subject: QuestionSource,
    libraries: Sequence[Path],
    offline: bool,
) -> "Questions":
    from tcx.research.literature.sources import open_sources
    from tcx.research.questions.news import from_development, from_signal
    from tcx.research.questions.run import make_questions
    from tcx.research.questions.start import from_gaps, from_text

    if subject.development is not None:
        start = from_development(subject.root, subject.round_name, subject.development)
    elif subject.signal is not None:
        start = from_signal(subject.root, subject.round_name, subject.signal)
    else:
        start = from_gaps(workspace) if subject.gaps else from_text(subject.text or "")
    sources = open_sources(workspace, outside, libraries, offline)
    return make_questions(workspace, outside, start, sources)


def reading_list(
    workspace: Workspace,
    outside: Surroundings,
    question: str | None,
    libraries: Sequence[Path],
    offline: bool,
    pdfs: bool,
) -> "ReadingList":
    from tcx.research.literature.sources import open_sources
    from tcx.research.questions.stored import top_question
    from tcx.research.reading.run import make_reading_list
    from tcx.research.reading.topic import read_topic, topic_of

    if question is None:
        top = top_question(workspace)
        queries = () if top.drafted_by == "rules" else top.queries
        topic = topic_of(top.question, top.concepts, top.angle, queries)
    else:
        topic = read_topic(question)
    sources = open_sources(workspace, outside, libraries, offline)
    return make_reading_list(workspace, outside, topic, sources, pdfs)


def extract(
    workspace: Workspace,
    outside: Surroundings,
    request: "TableRequest",
    papers: bool,
    allow_remote: bool,
) -> tuple["TableOutcome | None", "PapersOutcome | None"]:
    """Fill the table, or describe the papers, or both if `request` changes the table too."""
    from tcx.research.evidence.run import fill_table

    table, described = None, None
    only_edits = request.edit is not None and not papers
    client = None if only_edits else open_extraction_model(outside, allow_remote)
    if not papers or request.columns or request.dropped or request.edit or request.reset:
        table = fill_table(workspace, outside, request, client)
    if papers:
        from tcx.research.papers.run import fill_papers

        described = fill_papers(workspace, outside, client, request.abstracts)
    if client:
        client.stop_if_waiting()
    return table, described


def refuse_failure(outcome: "TableOutcome") -> None:
    """Raise if no source could be read, or if every cell failed."""
    if not outcome.table.sources:
        raise TcxError("No source could be read.", "see the warnings above")
    if outcome.filled and all(cell.status == "error" for cell in outcome.table.cells):
        problem = f"Every cell failed. {outcome.filled[-1].note}"
        raise TcxError(problem, "mend that, and run the command again")


def refuse_no_source(libraries: Sequence[Path], offline: bool) -> None:
    if offline and not libraries:
        raise InputError("--offline leaves no source of papers.", "add --library FILE")


def matrix(workspace: Workspace, outside: Surroundings, allow_remote: bool) -> "Matrix":
    from tcx.research.gaps.run import make_matrix

    client = None
    # Labels come from the user's papers. Where they may not be sent, rules group them.
    with suppress(InputError):
        client = open_extraction_model(outside, allow_remote)
    return make_matrix(workspace, Consultant(client, ["grouping"]), outside.meaning)
