"""Load the persona file, check its version, and keep the enabled personas."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.files import error_at, read_data
from tcx.inputs.validation import ForeignModel, Line, Lines, validated
from tcx.model.domains import Persona, PersonaSet
from tcx.model.settings import PersonaSettings

_Weight = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _Bias(ForeignModel):
    novelty: _Weight
    feasibility: _Weight
    impact: _Weight
    integrity: _Weight


class _PersonaEntry(ForeignModel):
    id: Annotated[Line, Field(min_length=1)]
    name: Line | None = None
    name_en: Line | None = None
    cognitive_style: Line
    domain_lens: Line
    time_horizon: Line = ""
    search_keywords: Lines = Field(default_factory=list)
    evaluation_bias: _Bias
    core_question: Line = ""


class _PersonaFile(ForeignModel):
    version: Line
    personas: Annotated[list[_PersonaEntry], Field(min_length=1)]


def load_personas(path: Path | None, settings: PersonaSettings) -> PersonaSet:
    """Return the enabled personas of this file, or of the built-in one if `path` is None."""
    file = path or DEFAULTS_DIR / "personas.json"
    content = validated(_PersonaFile, read_data(file, numbers_as_text=True), file)
    if settings.version_pin is not None and content.version != settings.version_pin:
        problem = f"is {content.version}, but personas.version_pin is {settings.version_pin}"
        fix = f'set personas.version_pin to "{content.version}" in the config, or use another file'
        raise error_at(file, ["version"], problem, fix)
    personas: dict[str, Persona] = {}
    for position, entry in enumerate(content.personas):
        if entry.id in personas:
            place: list[str | int] = ["personas", position, "id"]
            raise error_at(file, place, f"duplicate persona id {entry.id}", "give it another id")
        personas[entry.id] = _persona(entry)
    enabled = settings.enabled_set or list(personas)
    if unknown := [name for name in enabled if name not in personas]:
        problem = f"has no {', '.join(unknown)}, which personas.enabled_set names"
        raise InputError.at(file, "personas", problem, f"choose from {', '.join(personas)}")
    return PersonaSet(
        version=content.version,
        source=path.as_posix() if path else "builtin",
        personas={name: persona for name, persona in personas.items() if name in enabled},
    )


def _persona(entry: _PersonaEntry) -> Persona:
    return Persona(
        id=entry.id,
        name=entry.name_en or entry.name or entry.id,
        cognitive_style=entry.cognitive_style,
        domain_lens=entry.domain_lens,
        time_horizon=entry.time_horizon,
        keywords=tuple(entry.search_keywords),
        bias=entry.evaluation_bias.model_dump(),
        question=entry.core_question,
    )
