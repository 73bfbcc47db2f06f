"""A paper in hypotheses/translated/. People and other tools write these too, so it is lenient."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import BeforeValidator

from tcx.model.record import Record
from tcx.research.consultant import MadeBy
from tcx.research.workspace import WorkspaceFile

PAPERS = "hypotheses/translated"


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("name") or list(value.values())
    if isinstance(value, list):
        return "; ".join(filter(None, map(_as_text, value)))
    return "" if value is None else " ".join(str(value).encode(errors="replace").decode().split())


def _as_texts(value: Any) -> list[str]:
    parts = value if isinstance(value, list) else _as_text(value).split(";")
    return [text for text in (_as_text(part) for part in parts) if text]


def _or_empty(value: Any) -> Any:
    return value or {}


Text = Annotated[str, BeforeValidator(_as_text)]


class TaskDefinition(Record):
    research_scenario: Text = ""
    input_x: Text = ""
    output_y: Text = ""


class CoreMechanism(Record):
    foundation: Text = ""
    innovation_modules: Annotated[list[str], BeforeValidator(_as_texts)] = []


class Evaluation(Record):
    datasets: Text = ""
    baselines: Text = ""
    rejected: Text = ""
    """Methods that it tried and gave up, or its sentences on them."""


class ResearchGap(Record):
    unresolved_blind_spots: Text = ""
    identifiable: Annotated[
        bool, BeforeValidator(lambda v: str(v).lower() not in ("false", "no", "0"))
    ] = True


class Provenance(Record):
    source: str
    source_digest: str
    from_abstract: bool = False
    made_by: MadeBy
    model: str | None = None
    """The one that was asked, whether or not its reply was kept."""
    content_digest: str = ""
    """Of the rest of the file as it was written. A file that no longer fits it is a person's."""


class DescribedPaper(WorkspaceFile):
    paper_name: Text = ""
    task_definition: Annotated[TaskDefinition, BeforeValidator(_or_empty)] = TaskDefinition()
    core_mechanism: Annotated[CoreMechanism, BeforeValidator(_or_empty)] = CoreMechanism()
    evaluation: Annotated[
        Evaluation, BeforeValidator(lambda v: v if isinstance(v, dict | Evaluation) else {})
    ] = Evaluation()
    research_gap: Annotated[
        ResearchGap,
        BeforeValidator(
            lambda v: v if isinstance(v, dict | ResearchGap) else {"unresolved_blind_spots": v}
        ),
    ] = ResearchGap()
    abbreviations: dict[str, str] = {}
    """Those that the paper defines."""
    provenance: Provenance | None = None


def content_digest(document: dict[str, Any]) -> str:
    content = {name: value for name, value in document.items() if name != "provenance"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def is_by_rules(paper: DescribedPaper) -> bool:
    """Tell whether rules wrote the description, and nobody has mended it since."""
    made = paper.provenance
    own = content_digest(paper.model_dump(mode="json", exclude_unset=True))
    return made is not None and made.made_by == "rules" and made.content_digest == own
