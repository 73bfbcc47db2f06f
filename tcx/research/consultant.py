"""Ask the optional model about a stage, and keep its reply only if the stage's checks pass."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tcx.llm.model_client import ModelClient
from tcx.llm.server import Question

MadeBy = Literal["rules", "model"]

OWN_WORDS = "Name no thing, place, person or number that the material does not name."


class Reply(BaseModel):
    """The base of a reply's shape. Strict servers demand that no field has a default."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False})


class RejectedError(Exception):
    """The message completes "its reply ..."."""


_Shape = TypeVar("_Shape", bound=Reply)
_Kept = TypeVar("_Kept")


class Consultant:
    def __init__(self, client: ModelClient | None, stages: Sequence[str] = ()) -> None:
        self._client = client
        self.made_by: dict[str, MadeBy] = dict.fromkeys(stages, "rules")
        self.warnings: list[str] = []

    @property
    def is_present(self) -> bool:
        return self._client is not None

    @property
    def model(self) -> str | None:
        return self._client.model if self._client else None

    def ask(
        self,
        stage: str,
        instructions: str,
        material: object,
        shape: type[_Shape],
        accept: Callable[[_Shape], _Kept],
        max_tokens: int = 900,
    ) -> _Kept | None:
        """None when the rules' result should stand. `accept` raises RejectedError to say so."""
        if self._client is None:
            return None
        question = Question(instructions, material, shape.model_json_schema(), max_tokens)
        answer = self._client.ask(question)
        try:
            if answer.value is not None:
                kept = accept(shape.model_validate(answer.value))
                self.made_by[stage] = "model"
                return kept
            if answer.outcome == "not_json":
                raise RejectedError("is not JSON")
        except ValidationError:
            self.warn(stage, "its reply does not fit the schema")
        except RejectedError as error:
            self.warn(stage, f"its reply {error}")
        else:
            reason = self._client.stopped or self._client.last_error or "llm.max_calls is spent"
            self._add(f"The model gave no answer, so rules stood in: {reason}.")
        return None

    def warn(self, stage: str, reason: str) -> None:
        self._add(f"The model's {stage.replace('_', ' ')} was set aside: {reason}.")

    def _add(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


def require_grounded(text: str, sources: Sequence[str]) -> None:
    # Loading the tagger takes a second, which a run without a model should not pay.
    from tcx.research.language.grounding import grounding_fault

    if fault := grounding_fault(text, sources):
        raise RejectedError(fault)


def made_by_line(made_by: dict[str, MadeBy], model: str | None) -> str:
    helped = [stage.replace("_", " ") for stage, maker in made_by.items() if maker == "model"]
    if not helped:
        return "Every stage was made by rules."
    return f"Made with the model {model}: {', '.join(helped)}. Any other stage was made by rules."
