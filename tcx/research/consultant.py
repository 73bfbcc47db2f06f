"""Put a research command's questions to the optional model or agent, and note who wrote what."""

import sys
from collections.abc import Sequence
from typing import Literal

from tcx.errors import InputError
from tcx.llm.client import ModelClient, configured_door
from tcx.llm.command import Command
from tcx.llm.question import Kept, Question
from tcx.llm.server import Server
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

MadeBy = Literal["rules", "model", "agent"]

OWN_WORDS = "State no number, quotation, name or paper that the material does not have."


class SavedReplies:
    """A model's replies, kept so that an interrupted run pays for no question twice."""

    def __init__(self, workspace: Workspace) -> None:
        self._replies = Workspace(workspace.cache / "model")

    def get(self, key: str) -> str | None:
        try:
            return self._replies.path(key).read_text("utf-8")
        except (OSError, ValueError):
            return None

    def put(self, key: str, value: str) -> None:
        self._replies.write(key, value)


def open_model(workspace: Workspace, outside: Surroundings) -> ModelClient | None:
    """Return the client for the agent, or else for the configured model, if there is one."""
    settings = outside.config.llm
    door = outside.agent or configured_door(
        settings, outside.environ, outside.transport, outside.sleep
    )
    return ModelClient(door, SavedReplies(workspace), settings.max_calls) if door else None


def open_extraction_model(outside: Surroundings, allow_remote: bool) -> ModelClient | None:
    """Return the client that may read the user's papers, if there is one."""
    llm = outside.config.llm
    own = {"model": llm.extract.model or llm.model, "timeout_sec": llm.extract.timeout_sec}
    settings = llm.model_copy(update=own)
    if outside.agent:
        return ModelClient(outside.agent, None, sys.maxsize)
    door = configured_door(settings, outside.environ, outside.transport, outside.sleep)
    if isinstance(door, Server) and door.origin is None:
        fix = "write it like http://localhost:8080/v1"
        raise InputError("llm.base_url is not an http(s) address.", fix)
    if isinstance(door, Server) and not (allow_remote or door.is_this_machine):
        problem = f"Your papers would be sent to {door.origin}, which is not this machine."
        raise InputError(problem, "add --allow-remote, or set llm.base_url to a local server")
    if isinstance(door, Command) and not allow_remote:
        problem = f"Your papers would go to llm.command ({door.origin}), which may send them on."
        raise InputError(problem, "add --allow-remote, or use a local server with llm.base_url")
    return ModelClient(door, None, sys.maxsize) if door else None


class Consultant:
    """Each method gives None where the rules' result should stand."""

    def __init__(self, client: ModelClient | None, stages: Sequence[str] = ()) -> None:
        self._client = client
        self.made_by: dict[str, MadeBy] = dict.fromkeys(stages, "rules")
        self.warnings: list[str] = []
        # Why the last reply was refused, for a caller that asks again.
        self.last_faults: list[str] = []

    @property
    def is_present(self) -> bool:
        return self._client is not None

    @property
    def author(self) -> MadeBy:
        return self._client.author if self._client else "rules"

    @property
    def model(self) -> str | None:
        return self._client.model if self._client else None

    def answer(self, question: Question[Kept]) -> Kept | None:
        """Return what the check kept. Raises TasksOpenError if an agent has yet to answer."""
        return self.answers([question])[0]

    def answers(self, questions: Sequence[Question[Kept]]) -> list[Kept | None]:
        """Do as `answer` for questions that do not depend on each other."""
        kept = [self.pose(question) for question in questions]
        self.stop_if_waiting()
        return kept

    def pose(self, question: Question[Kept]) -> Kept | None:
        """Ask without stopping. Call `stop_if_waiting` before relying on the result."""
        if self._client is None:
            return None
        answer, stage = self._client.ask(question), question.check.kind
        self.last_faults = [fault.message for fault in answer.faults]
        if answer.kept is not None:
            self.made_by[stage] = self.author
        if answer.faults:
            part = "partly " * (answer.kept is not None)
            self._add(
                f"The model's {_named(stage)} was {part}set aside. {answer.faults[0].message}"
            )
        elif answer.outcome in ("failed", "skipped") and self.author == "model":
            reason = self._client.stopped or self._client.last_error or "llm.max_calls is spent"
            self._add(f"The model gave no answer, so rules stood in: {reason}.")
        for warning in self._client.warnings:
            self._add(warning)
        return answer.kept

    def stop_if_waiting(self) -> None:
        if self._client:
            self._client.stop_if_waiting()

    def warn(self, stage: str, reason: str) -> None:
        self._add(f"The {self.author}'s {_named(stage)} was set aside: {reason}.")

    def _add(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


def made_by_line(made_by: dict[str, MadeBy], model: str | None) -> str:
    helped = {_named(stage): maker for stage, maker in made_by.items() if maker != "rules"}
    if not helped:
        return "Every stage was made by rules."
    who = f"the model {model}"
    if "agent" in helped.values():
        who = "an agent" if model == "agent" else f"the agent {model}"
    return f"Made with {who}: {', '.join(helped)}. Any other stage was made by rules."


def _named(stage: str) -> str:
    return stage.replace("_", " ")
