"""One command's hold on a study: its files, its state and its repository."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from tcx.errors import InputError, TcxError
from tcx.inputs.files import read_text
from tcx.model.formats import file_digest
from tcx.research.consultant import Consultant, open_model
from tcx.research.study.files import (
    ANALYSIS,
    MODELING,
    PROBLEM,
    REVIEW,
    STUDY,
    Analysis,
    Modeling,
    Review,
    Study,
    TaskResult,
    task_file,
)
from tcx.research.study.pipeline import repository
from tcx.research.study.pipeline.state import (
    STATE,
    Milestone,
    Stage,
    Stages,
    State,
    guard,
    load_state,
)
from tcx.research.study.task import Task
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace, WorkspaceFile
from tcx.store.disk import failing_as, make_folder, rename

if TYPE_CHECKING:
    from tcx.research.study.data.dataset import Dataset

Stored = TypeVar("Stored", bound=WorkspaceFile)


def set_aside(workspace: Workspace, names: Iterable[str]) -> str | None:
    """The folder that took them, if any of them existed."""
    if not (present := [name for name in names if workspace.path(name).is_file()]):
        return None
    folder = next(name for n in count(1) if not workspace.path(name := f"superseded/{n}").exists())
    with failing_as(f"Cannot move files to {workspace.path(folder)}"):
        for name in present:
            target = workspace.path(f"{folder}/{name}")
            make_folder(target.parent)
            rename(workspace.path(name), target)
    return folder


def keep_scripts(workspace: Workspace, scripts: Mapping[str, str]) -> None:
    """Copy the user's scripts in. An earlier version is set aside."""
    for name, code in scripts.items():
        if (path := workspace.path(name)).is_file() and read_text(path) != code:
            set_aside(workspace, [name])
        workspace.write(name, code)


class Session:
    def __init__(
        self, workspace: Workspace, outside: Surroundings, allow_code: bool = False
    ) -> None:
        self.workspace, self.outside, self.allow_code = workspace, outside, allow_code
        self.state = load_state(workspace)
        self.study = self.load(STUDY, Study)
        self.warnings: list[str] = [] if repository.has_git() else [repository.NO_GIT]
        repository.refuse_foreign_repository(workspace.folder)
        repository.record(workspace.folder, self.state.milestone)

    def load(self, name: str, shape: type[Stored]) -> Stored:
        if (stored := self.workspace.load(name, shape)) is None:
            fix = f"bring it back with `git restore {name}` there"
            raise TcxError(f"{self.workspace.path(name)} is missing.", fix)
        return stored

    def analysis(self) -> Analysis:
        return self.load(ANALYSIS, Analysis)

    def plan(self) -> Modeling:
        """The user may have edited it, so its order is worked out anew."""
        from tcx.research.study.planning.graph import dag_order, graph_fault

        plan = self.load(MODELING, Modeling)
        if fault := graph_fault(plan.tasks):
            raise InputError.at(self.workspace.path(MODELING), "tasks", fault, "correct the plan")
        return plan.model_copy(update={"dag_order": dag_order(plan.tasks)})

    def review(self) -> Review:
        return self.load(REVIEW, Review)

    def problem(self) -> str:
        return read_text(self.workspace.path(PROBLEM))

    def result(self, task: Task) -> TaskResult:
        """One that cannot be read stands as a failed one."""
        self.workspace.refuse_newer(task_file(task.id))
        try:
            return self.load(task_file(task.id), TaskResult)
        except TcxError as error:
            return TaskResult.failed(task, error.problem)

    @cached_property
    def datasets(self) -> dict[str, "Dataset"]:
        from tcx.research.study.data.reading import read_all

        paths = (self.workspace.path(name) for name in self.study.data_files)
        return read_all({path.name: path for path in paths}, self.study.conventions)

    @property
    def input_files(self) -> tuple[str, ...]:
        return (PROBLEM, *self.study.data_files)

    def consultant(self) -> Consultant:
        return Consultant(open_model(self.workspace, self.outside))

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        path = self.workspace.path(name)
        return path.read_bytes() if path.is_file() else b""

    def digests(self, names: Iterable[str]) -> dict[str, str]:
        return {name: file_digest(self.read(name)) for name in names}

    def warn(self, warnings: Iterable[str]) -> None:
        self.warnings += [one for one in warnings if one not in self.warnings]

    def guard(self, stage: Stage) -> None:
        needs_results = stage in ("stage_3_5_review", "stage_4_paper") and self.read(MODELING)
        ids = self.plan().dag_order if needs_results else ()
        guard(stage, self.state, ids, lambda name: self.workspace.path(name).is_file())

    def change(self, commit: str | None = None, tag: str | None = None, **fields: Any) -> None:
        """`fields` are those of the state or of its stages. All change in one write."""
        own = {name: fields.pop(name) for name in Stages.model_fields if name in fields}
        fields["stages"] = self.state.stages.model_copy(update=own)
        fields["last_updated"] = self.outside.now().isoformat(timespec="seconds")
        if commit:
            fields["milestone"] = Milestone(
                number=self.state.milestone.number + 1, message=commit, tag=tag
            )
        state: State = self.state.model_copy(update=fields)
        self.state = state.model_copy(update={"current_stage": state.next_stage or "complete"})
        self.workspace.save(STATE, self.state)
        if commit:
            repository.record(self.workspace.folder, self.state.milestone)
