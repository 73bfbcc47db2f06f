"""Start a study. Everything is checked before the workspace takes any of it."""

import re
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import text_of
from tcx.research.documents import UnreadableError, read_document
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.data.radar import RATE, term_table
from tcx.research.study.data.reading import read_all
from tcx.research.study.files import PAPER, PROBLEM, STUDY, Conventions, Study, Template
from tcx.research.study.pipeline import repository
from tcx.research.study.pipeline.session import set_aside
from tcx.research.study.pipeline.state import STATE, State
from tcx.research.study.planning.problem import title_of
from tcx.research.study.planning.stated import stated_tasks
from tcx.research.study.task import Task
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace
from tcx.store.disk import make_folder

_FILE_NAME = re.compile(r"\S*[/\\]\S*|.*\.(?:txt|text|md|markdown|pdf|docx?|csv|xlsx|json)", re.I)
_TERM_TASKS = ("describe", "forecast")


@dataclass(frozen=True, slots=True)
class Request:
    # A file's path, the text itself, or - for stdin.
    problem: str | None = None
    data: Sequence[Path] = ()
    term: str | None = None
    root: Path = Path(".tcx")
    tasks: Sequence[str] = ()
    plan: Path | None = None
    title: str | None = None
    template: Template = "generic"
    conventions: Conventions = field(default_factory=Conventions)


def create_study(
    workspace: Workspace, outside: Surroundings, request: Request
) -> tuple[Study, dict[str, Dataset]]:
    if workspace.path(STATE).exists():
        fix = "go on with `tcx study run`, change it with `tcx study revise`, or use a new folder"
        raise InputError(f"{workspace.folder} already holds a study.", fix)
    if not (request.problem or request.term or request.tasks or request.plan):
        raise InputError("The study has no question.", "give a problem, --term, --task or --plan")
    repository.refuse_foreign_repository(workspace.folder)
    problem = _problem_text(request.problem) if request.problem else None
    contents, datasets = _data(workspace, request)
    written = request.tasks or (_TERM_TASKS if request.term and not request.plan else ())
    tasks = stated_tasks(
        written, request.plan, datasets, RATE if request.term and not request.data else None
    )
    problem = problem or _implied_problem(request.term, tasks)
    is_asked = request.problem or request.term
    subject = (
        ", ".join(Path(name).stem.replace("_", " ") for name in contents) or "a stated problem"
    )
    study = Study(
        title=request.title or (is_asked and title_of(problem)) or f"A study of {subject}",
        created_at=outside.now().isoformat(timespec="seconds"),
        template=request.template,
        data_files=tuple(f"data/{name}" for name in contents),
        conventions=request.conventions,
        term=request.term,
        stated_tasks=tasks,
        seed=outside.config.research.study.seed,
    )
    set_aside(workspace, [PROBLEM, STUDY])
    for folder in ("code", "data", "charts", f"{PAPER}/figures"):
        make_folder(workspace.path(folder))
    for name, content in contents.items():
        workspace.write(f"data/{name}", content)
    workspace.write(PROBLEM, problem)
    workspace.save(STUDY, study)
    repository.write_ignore_file(workspace)
    # Last, since it is what makes the folder a study.
    workspace.save(STATE, state := State(last_updated=study.created_at))
    repository.record(workspace.folder, state.milestone)
    return study, datasets


def _problem_text(given: str) -> str:
    try:
        is_file = "\n" not in given and Path(given).exists()
    except (OSError, ValueError):
        is_file = False
    if is_file or _FILE_NAME.fullmatch(given):
        try:
            return "\n".join(read_document(Path(given)).pages)
        except UnreadableError as error:
            reason, _, fix = str(error).partition("; ")
            raise InputError(f"The problem {given} cannot be used: {reason}.", fix) from None
    text = text_of(sys.stdin.buffer.read(), Path("stdin")) if given == "-" else given
    if not re.search(r"\w", text):
        raise InputError("The problem is empty.", "say what the study should find out")
    return text


def _implied_problem(term: str | None, tasks: Sequence[Task]) -> str:
    if term:
        return f"Where is the coverage of “{term}” going?\n"
    return "".join(f"Solve the task “{task.title}”.\n" for task in tasks)


def _data(workspace: Workspace, request: Request) -> tuple[dict[str, bytes], dict[str, Dataset]]:
    """The files by their names in data/, and what they hold."""
    contents: dict[str, bytes] = {}
    files: dict[str, Path] = {}
    with tempfile.TemporaryDirectory() as scratch:
        paths = list(dict.fromkeys(request.data))
        if request.term:
            paths.insert(0, Path(scratch, "coverage.csv"))
            paths[0].write_bytes(term_table(request.root, request.term))
        for path in paths:
            if not path.is_file():
                raise InputError(f"There is no file {path}.", "give --data a CSV or xlsx file")
            name = _free_name(workspace, path, content := path.read_bytes(), contents)
            contents[name], files[name] = content, path
        datasets = read_all(files, request.conventions)
    wanted = request.conventions.time_column
    if wanted and not any(dataset.time_column == wanted for dataset in datasets.values()):
        raise InputError(f"No column {wanted!r} holds dates or numbers.", "correct --time-column")
    return contents, datasets


def _free_name(workspace: Workspace, path: Path, content: bytes, taken: Mapping[str, bytes]) -> str:
    def is_free(name: str) -> bool:
        own = workspace.path(f"data/{name}")
        return name not in taken and (not own.exists() or own.read_bytes() == content)

    stem = path.stem.encode(errors="replace").decode()
    names = (f"{stem}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
    return next(filter(is_free, names))
