"""Questions that wait for an agent: how a command stores them, and how they are answered.

A task is the file ID.json, and its answer the file ID.answer.json. Each is written whole or not at
all, and an answer only after it has passed the task's check.
"""

import hashlib
import json
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, TypeVar

from pydantic import ValidationError

from tcx.errors import InputError, TasksOpenError
from tcx.llm.client import Answer
from tcx.llm.question import Kept, Question, RejectedError, ReplyCheck
from tcx.model.formats import file_digest
from tcx.model.record import Record
from tcx.store.disk import failing_as, make_folder, replace_file
from tcx.store.lock import hold_lock

TASKS = ".tasks"
MOST_ANSWER_BYTES = 1_000_000

_ID = re.compile(r"[a-z_]+-[0-9a-f]{10}")
_MODULE = re.compile(r"tcx(\.[a-z]\w*)+")
_FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")
_NAME = re.compile(r"\w[\w .:/+()-]{0,59}")
_SHOWN = ("id", "kind", "instructions", "material", "schema")
_Stored = TypeVar("_Stored", bound=Record)


class AgentTask(Record):
    id: str
    kind: str
    instructions: str
    material: Any
    reply_schema: dict[str, Any]
    check: str
    facts: Any
    sources: dict[str, str]
    """The digests of the files that it was made from, by their paths from the tasks' parent."""
    command: str
    """The command that asked, such as "tcx research extract"."""
    again: str
    """The same with its arguments."""
    number: int
    """Its place among that command's questions."""

    def shown(self) -> dict[str, Any]:
        """Return what an agent needs to answer it."""
        values = (self.id, self.kind, self.instructions, self.material, self.reply_schema)
        return dict(zip(_SHOWN, values, strict=True))


class _Submitted(Record):
    answer: Any
    """Null if the agent passed."""
    by: str


@dataclass(frozen=True, slots=True)
class Verdict:
    id: str
    status: Literal["accepted", "passed", "refused"]
    reasons: tuple[str, ...] = ()
    open_tasks: int = 0
    # What to run once no task is open.
    then_run: str | None = None


@dataclass(frozen=True, slots=True)
class Tasks:
    """The tasks of one workspace or root folder."""

    home: Path

    @property
    def folder(self) -> Path:
        return self.home / TASKS

    def open(self) -> list[AgentTask]:
        """Return the tasks that have no answer, in the order in which they were asked."""
        names = {path.name for path in self.folder.glob("*.json")}
        ids = (name.removesuffix(".json") for name in names)
        waiting = (id for id in ids if _ID.fullmatch(id) and f"{id}.answer.json" not in names)
        tasks = filter(None, (self._read(f"{id}.json", AgentTask) for id in waiting))
        return sorted(tasks, key=lambda task: (task.command, task.number, task.id))

    def submit(self, id: str, text: str, by: str = "agent", replace: bool = False) -> Verdict:
        """Check an answer, and store it if it passes. The answer `null` leaves it to the rules."""
        if not _NAME.fullmatch(by):
            raise InputError(f"{by[:80]!r} is no name for an agent.", "give up to 60 plain letters")
        task = self._read(f"{id}.json", AgentTask) if _ID.fullmatch(id) else None
        if task is None:
            reason = (
                f"{self.home} has no task {id[:80]!r}. A command that is run again withdraws the "
                "tasks that it no longer needs. Get an open one with `tcx tasks next`."
            )
            return Verdict(id, "refused", (reason,), len(self.open()))
        try:
            answer = _parsed(text)
            self._refuse_changed_sources(task)
            if answer is not None:
                _run_check(task, answer)
            self._store(task, _Submitted(answer=answer, by=by), replace)
        except RejectedError as error:
            reasons = tuple(dict.fromkeys(fault.message for fault in error.faults))
            return Verdict(id, "refused", reasons, len(self.open()), task.again)
        status: Literal["accepted", "passed"] = "passed" if answer is None else "accepted"
        return Verdict(id, status, (), len(self.open()), task.again)

    @contextmanager
    def agent(
        self, command: str, again: str, sources: Sequence[Path] = ()
    ) -> Iterator["AgentSession"]:
        """Yield the agent for one run of `command`. Every task of it depends on `sources`."""
        session = AgentSession(self, command, again, sources)
        try:
            yield session
        except TasksOpenError:
            self._withdraw(session)
            raise
        self._withdraw(session)

    def prune(self, retain_days: int) -> None:
        """Delete the tasks that no run has asked for so long, with their answers."""
        oldest = time.time() - retain_days * 86_400
        for path in self.folder.glob("*.json"):
            with suppress(OSError):
                if _ID.fullmatch(path.stem) and path.stat().st_mtime < oldest:
                    path.unlink()
                    path.with_suffix(".answer.json").unlink()

    def post(self, task: AgentTask) -> _Submitted | None:
        """Store the task, and return its answer if it has one."""
        with self._locked():
            self._write(f"{task.id}.json", task)
            submitted = self._read(f"{task.id}.answer.json", _Submitted)
            if submitted is None:
                self.reopen(task.id)
        return submitted

    def reopen(self, id: str) -> None:
        """Set aside an answer that is damaged or no longer passes, so that its task is open."""
        with suppress(FileNotFoundError):
            (self.folder / f"{id}.answer.json").replace(self.folder / f"{id}.refused")

    def digests(self, sources: Sequence[Path]) -> dict[str, str]:
        """Return the files' digests, by paths that hold if the folder is moved with its files."""
        home = self.home.resolve()
        paths = (path.resolve() for path in sources)
        names = (path.relative_to(home) if path.is_relative_to(home) else path for path in paths)
        return {name.as_posix(): _digest(home / name) for name in names}

    def _refuse_changed_sources(self, task: AgentTask) -> None:
        for name, digest in task.sources.items():
            if _digest(self.home / name) != digest:
                raise RejectedError(
                    f"{name} has changed or gone since this task was made. Keep your answer, and "
                    f"run `{task.again}` again: it renews the task."
                )

    def _store(self, task: AgentTask, new: _Submitted, replace: bool) -> None:
        name = f"{task.id}.answer.json"
        with self._locked():
            old = self._read(name, _Submitted)
            if old is None or old.answer is None or replace:
                self._write(name, new)
            elif old.answer != new.answer:
                raise RejectedError(
                    f"{old.by} has answered this task already, and that answer stands. Take the "
                    "next task, or add --replace to put yours in its place."
                )

    def _withdraw(self, session: "AgentSession") -> None:
        """Delete the open tasks that the command's earlier runs asked, and this one did not."""
        for task in self.open():
            if task.command == session.command and task.id not in session.asked:
                (self.folder / f"{task.id}.json").unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with failing_as(f"Cannot write to {self.folder}"):
            make_folder(self.folder)
            with hold_lock(self.folder, "tcx tasks", wait=True):
                if not (self.folder / ".gitignore").exists():
                    replace_file(self.folder / ".gitignore", b"*\n")
                yield

    def _write(self, name: str, stored: Record) -> None:
        replace_file(self.folder / name, json.dumps(stored.model_dump()).encode())

    def _read(self, name: str, shape: type[_Stored]) -> _Stored | None:
        """Return None for a missing or damaged file. The command's next run makes a task anew."""
        try:
            return shape.model_validate(json.loads((self.folder / name).read_bytes()))
        except (FileNotFoundError, ValueError):
            return None


@dataclass(slots=True)
class AgentSession:
    """The agent, as one run of a command sees it."""

    tasks: Tasks
    command: str
    again: str
    sources: Sequence[Path]
    # By id: whether the task is open.
    asked: dict[str, bool] = field(default_factory=dict)

    def ask(self, question: Question[Kept]) -> Answer[Kept]:
        task = self._task(question)
        submitted = self.tasks.post(task)
        self.asked[task.id] = False
        if submitted and submitted.answer is None:
            return Answer("skipped")
        if submitted:
            try:
                kept = question.check(submitted.answer, question.facts)
                return Answer("answered", kept, by=submitted.by)
            except RejectedError:
                # What it was checked against has changed.
                self.tasks.reopen(task.id)
        self.asked[task.id] = True
        return Answer("open")

    def stop_if_waiting(self) -> None:
        if waiting := [id for id, is_open in self.asked.items() if is_open]:
            raise TasksOpenError(waiting, self.tasks.home, self.again)

    def _task(self, question: Question[Any]) -> AgentTask:
        check = question.check
        content = json.dumps([check.kind, *question.prompt()]).encode()
        return AgentTask(
            id=f"{check.kind}-{hashlib.sha256(content).hexdigest()[:10]}",
            kind=check.kind,
            instructions=question.instructions,
            material=question.material,
            reply_schema=dict(question.schema),
            check=check.name,
            facts=check.facts_type.dump_python(question.facts, mode="json"),
            sources=self.tasks.digests([*self.sources, *question.sources]),
            command=self.command,
            again=self.again,
            number=len(self.asked),
        )


def _parsed(text: str) -> Any:
    if len(text) > MOST_ANSWER_BYTES:
        raise RejectedError("The answer is over 1 MB. Give only what the schema asks for.")
    try:
        answer = json.loads(_FENCE.sub("", text.strip()))
        # Refuses NaN, and half a surrogate pair, which no file could hold.
        json.dumps(answer, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        fix = "Give one JSON object that fits the task's schema, or null to pass."
        raise RejectedError(f"The answer is not valid JSON ({error}). {fix}") from None
    return answer


def _run_check(task: AgentTask, answer: object) -> None:
    """Run the check that the task names. A task's file can name nothing but a check of tcx."""
    module, _, name = task.check.partition(":")
    stale = RejectedError(f"Another version of tcx made this task. Run `{task.again}` again.")
    try:
        found = getattr(import_module(module), name, None) if _MODULE.fullmatch(module) else None
        if not isinstance(found, ReplyCheck):
            raise stale
        facts = found.facts_type.validate_python(task.facts)
    except ValidationError:
        raise stale from None
    except ModuleNotFoundError as error:
        if (error.name or "").startswith("tcx"):
            raise stale from None
        raise
    found(answer, facts)


def _digest(path: Path) -> str:
    try:
        return file_digest(path.read_bytes())
    except OSError:
        return ""
