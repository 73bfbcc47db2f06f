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
from tcx.research.study.data import radar
from tcx.research.study.data.dataset import Dataset
from tcx.research.study.data.radar import Coverage
from tcx.research.study.data.reading import read_all
from tcx.research.study.files import PAPER, PROBLEM, STUDY, Conventions, Study, Template
from tcx.research.study.paper.background import workspace_question
from tcx.research.study.pipeline import repository
from tcx.research.study.pipeline.session import keep_scripts, set_aside
from tcx.research.study.pipeline.state import STATE, State
from tcx.research.study.planning.problem import title_of
from tcx.research.study.planning.stated import refusal, stated_tasks, task_in
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace
from tcx.store.disk import make_folder

_FILE_NAME = re.compile(r"\S*[/\\]\S*|.*\.(?:txt|text|md|markdown|pdf|docx?|csv|xlsx|json)", re.I)


@dataclass(frozen=True, slots=True)
class Request:
    # A file's path, the text itself, or - for stdin.
    problem: str | None = None
    data: Sequence[Path] = ()
    term: str | None = None
    signal: str | None = None
    development: str | None = None
    round_name: str = "latest"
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
    repository.refuse_foreign_repository(workspace.folder)
    coverage = _coverage(request)
    problem = _problem_text(request.problem) if request.problem else None
    if not (problem or coverage or request.tasks or request.plan):
        problem = workspace_question(workspace) if request.data else None
        if problem is None:
            fix = "give a problem, --signal, --development, --term, --task or --plan"
            raise InputError("The study has no question.", fix)
    contents, datasets = _data(workspace, request, coverage)
    usual = coverage.column if coverage and not request.data else None
    written, is_asked = request.tasks, bool(problem)
    if coverage and not (problem or request.tasks or request.plan):
        problem, written = _about(coverage, datasets)
    elif coverage and request.term and not (request.tasks or request.plan):
        written = [f"{kind}:{coverage.column}" for kind in ("describe", "forecast")]
    tasks, scripts = stated_tasks(written, request.plan, datasets, usual)
    problem = problem or "".join(f"Solve the task “{task.title}”.\n" for task in tasks)
    subject = (
        ", ".join(Path(name).stem.replace("_", " ") for name in contents) or "a stated problem"
    )
    title = f"The coverage of “{coverage.subject}”" if coverage else f"A study of {subject}"
    study = Study(
        title=request.title or (is_asked and title_of(problem)) or title,
        created_at=outside.now().isoformat(timespec="seconds"),
        template=request.template,
        data_files=tuple(f"data/{name}" for name in contents),
        conventions=request.conventions,
        term=request.term,
        series_note=coverage and coverage.note,
        usual_column=usual,
        headlines=tuple(coverage.headlines if coverage else ()),
        stated_tasks=tasks,
        seed=outside.config.research.study.seed,
    )
    set_aside(workspace, [PROBLEM, STUDY])
    for folder in ("code", "data", "charts", f"{PAPER}/figures"):
        make_folder(workspace.path(folder))
    for name, content in contents.items():
        workspace.write(f"data/{name}", content)
    keep_scripts(workspace, scripts)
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


def _coverage(request: Request) -> Coverage | None:
    ways = {
        radar.signal_coverage: request.signal,
        radar.development_coverage: request.development,
        radar.term_coverage: request.term,
    }
    if len(given := [(read, name) for read, name in ways.items() if name is not None]) > 1:
        fix = "give one of --signal, --development and --term"
        raise InputError("The series is given twice.", fix)
    return next((read(request.root, request.round_name, name) for read, name in given), None)


def _about(coverage: Coverage, datasets: Mapping[str, Dataset]) -> tuple[str, list[str]]:
    """Return the problem and the tasks for a series from the radar: all that its length allows."""
    # A subject's own marks would split its question in two.
    subject, day = re.sub(r"[?？!！。]|\.(?= |$)", "", coverage.subject), coverage.recent_from
    pace = f"trend:{coverage.column}"
    if reason := refusal(task_in(pace, 1, datasets), datasets):
        raise InputError(f"The coverage of “{coverage.subject}” cannot be studied yet. {reason}")
    step, given = f"change:{coverage.column}", f"change:{coverage.column} at={day}"
    questions = {pace: f"How fast has the coverage of “{subject}” been changing?"}
    if day and not refusal(task_in(given, 1, datasets), datasets):
        questions[given] = f"By how much did it change from {day}, when the signal's days begin?"
    else:
        questions[step] = "When did its level change, and by how much?"
    questions[f"forecast:{coverage.column}"] = "Where is it going?"
    tasks = [task for task in questions if not refusal(task_in(task, 1, datasets), datasets)]
    problem = "".join(f"{questions[task]}\n\n" for task in tasks)
    return problem, [f"{task} addresses=P{n}" for n, task in enumerate(tasks, 1)]


def _data(
    workspace: Workspace, request: Request, coverage: Coverage | None
) -> tuple[dict[str, bytes], dict[str, Dataset]]:
    """The files by their names in data/, and what they hold."""
    contents: dict[str, bytes] = {}
    files: dict[str, Path] = {}
    with tempfile.TemporaryDirectory() as scratch:
        paths = list(dict.fromkeys(request.data))
        if coverage:
            paths.insert(0, Path(scratch, "coverage.csv"))
            paths[0].write_bytes(coverage.table)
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
