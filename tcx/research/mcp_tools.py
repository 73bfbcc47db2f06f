"""The tools that `tcx mcp --workspace` adds: the research commands, and their tasks.

The tools' docstrings and argument descriptions are what the client's model reads.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from tcx.app.agent_tasks import Tasks
from tcx.app.explain import Document
from tcx.app.mcp_server import RoundName, Whole
from tcx.errors import InputError, TasksOpenError
from tcx.research import commands
from tcx.research.evidence.run import TableRequest
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

INSTRUCTIONS = (
    " The research tools work in one workspace, in this order: research_questions, reading_list, "
    "extract, describe_papers, gap_matrix. One that returns `open_tasks` needs your answers: get "
    "each with next_task, answer it from its material alone, send that with submit_task, and then "
    "call the same tool again. Quotes, numbers and cited papers are checked."
)

Library = Annotated[
    list[str] | None,
    Field(description="Files of references in the workspace: BibTeX, RIS or CSV."),
]
Offline = Annotated[bool, Field(description="Ask no service; use only `library`.")]
Abstracts = Annotated[bool, Field(description="Read the abstracts of listed papers with no file.")]


class WorkspaceTools:
    """They write to the workspace and nowhere else. The client's model is their agent."""

    def __init__(self, folder: Path, root: Path, outside: Surroundings) -> None:
        self._folder, self._root, self._outside = folder.resolve(), root.resolve(), outside

    def all(self) -> list[Callable[..., Document]]:
        return [
            *(self.research_questions, self.reading_list, self.extract, self.describe_papers),
            *(self.gap_matrix, self.next_task, self.submit_task),
        ]

    def next_task(
        self, id: Annotated[str | None, Field(description="Default: the first.")] = None
    ) -> Document:
        """An open task (id, kind, instructions, material, schema), or null; and all open ids."""
        waiting = Tasks(self._folder).open()
        task = next((one.shown() for one in waiting if id in (None, one.id)), None)
        return Whole(task=task, open_tasks=[one.id for one in waiting])

    def submit_task(
        self,
        id: str,
        answer: Annotated[
            dict[str, Any] | None,
            Field(description="It fits the task's schema. null leaves the task to rules."),
        ],
        by: Annotated[str, Field(description="Your name, for the outputs to give.")] = "agent",
        replace: Annotated[bool, Field(description="Replace an accepted answer.")] = False,
    ) -> Document:
        """Check an answer at once. If `status` is refused, mend it as `reasons` say."""
        return asdict(Tasks(self._folder).submit(id, json.dumps(answer), by, replace))

    def research_questions(
        self,
        text: Annotated[str | None, Field(description="What the user wants to know.")] = None,
        development: Annotated[str | None, Field(description="A development's id.")] = None,
        signal: Annotated[str | None, Field(description="A signal's id or label.")] = None,
        gaps: Annotated[bool, Field(description="Start from the matrix's top gaps.")] = False,
        round: RoundName = "latest",
        library: Library = None,
        offline: Offline = False,
    ) -> Document:
        """Make three ranked research questions from one of: text, development, signal, gaps."""
        if sum(one is not None for one in (text, development, signal)) + gaps != 1:
            fix = "give one of text, development, signal and gaps"
            raise InputError("Questions start from one thing.", fix)
        subject = commands.QuestionSource(text, development, signal, gaps, self._root, round)
        files = self._files(library)

        def run(workspace: Workspace, outside: Surroundings) -> Document:
            result = commands.questions(workspace, outside, subject, files, offline)
            return result.model_dump(mode="json", exclude={"candidates", "input"})

        return self._run("questions", "research_questions", run, files)

    def reading_list(
        self,
        question: Annotated[str | None, Field(description="Default: the top question.")] = None,
        library: Library = None,
        offline: Offline = False,
        pdfs: Annotated[bool, Field(description="Save open-access PDFs in sources/.")] = False,
    ) -> Document:
        """Find and order the papers to read for a question."""
        files = self._files(library)
        commands.refuse_no_source(files, offline)

        def run(workspace: Workspace, outside: Surroundings) -> Document:
            result = commands.reading_list(workspace, outside, question, files, offline, pdfs)
            return result.model_dump(mode="json", exclude={"papers": {"__all__": {"abstract"}}})

        return self._run("reading-list", "reading_list", run, files)

    def extract(
        self,
        columns: Annotated[
            list[str] | None, Field(description='To add, like "Sample: How many took part?"')
        ] = None,
        abstracts: Abstracts = True,
    ) -> Document:
        """Fill a table of the workspace's papers by questions, with every quote checked."""

        def run(workspace: Workspace, outside: Surroundings) -> Document:
            request = TableRequest(columns or (), abstracts=abstracts)
            outcome, _ = commands.extract(workspace, outside, request, False, False)
            assert outcome
            commands.refuse_failure(outcome)
            shown = {
                "source",
                "column",
                "status",
                "value",
                "source_quote",
                "source_page",
                "made_by",
            }
            cells = [cell.model_dump(include=shown) for cell in outcome.table.cells]
            return {"cells": cells, "warnings": outcome.warnings}

        return self._run("extract", "extract", run)

    def describe_papers(self, abstracts: Abstracts = True) -> Document:
        """Describe each paper by its problem and methods, for gap_matrix."""

        def run(workspace: Workspace, outside: Surroundings) -> Document:
            _, described = commands.extract(
                workspace, outside, TableRequest(abstracts=abstracts), True, False
            )
            assert described
            return asdict(described)

        return self._run("extract --papers", "describe_papers", run)

    def gap_matrix(self) -> Document:
        """Map the described papers by problem and method, and rank the gaps."""

        def run(workspace: Workspace, outside: Surroundings) -> Document:
            result = commands.matrix(workspace, outside, False)
            return result.model_dump(mode="json", exclude={"merged", "fine_cells"})

        return self._run("matrix", "gap_matrix", run)

    def _run(
        self,
        command: str,
        tool: str,
        work: Callable[[Workspace, Surroundings], Document],
        inputs: Sequence[Path] = (),
    ) -> Document:
        name = f"tcx research {command}"
        try:
            with commands.working(self._folder, self._outside, name, tool, inputs) as opened:
                return work(*opened)
        except TasksOpenError as stop:
            return {"open_tasks": stop.ids, "then_run": tool}

    def _files(self, names: Sequence[str] | None) -> list[Path]:
        """Refuse a file outside the workspace, which is all that was opened to a client."""
        files = [(self._folder / name.replace("\0", "")).resolve() for name in names or ()]
        if outside := [file for file in files if not file.is_relative_to(self._folder)]:
            raise InputError(
                f"{outside[0]} is outside the workspace.", f"copy it to {self._folder}"
            )
        return files
