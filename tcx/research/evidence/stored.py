"""evidence.json."""

import hashlib
from typing import Literal

from tcx.model.record import Record
from tcx.research.consultant import MadeBy
from tcx.research.workspace import WorkspaceFile

EVIDENCE = "evidence.json"
EVIDENCE_CSV = "evidence.csv"
EVIDENCE_PAGE = "evidence.html"

Status = Literal["verified", "unverified", "suggested", "not_found", "edited", "error"]


class Column(Record):
    name: str
    prompt: str
    from_flag: bool = False
    """It was given with --column, and is remembered here."""

    @property
    def prompt_hash(self) -> str:
        return hashlib.sha256(self.prompt.encode(errors="replace")).hexdigest()[:16]


class Cell(Record):
    source: str
    column: str
    status: Status
    value: str | None = None
    """Only where it is verified or edited."""
    source_quote: str | None = None
    """Always the source's own text."""
    source_page: int | None = None
    confidence: float | None = None
    """The model's own estimate."""
    model_id: str | None = None
    made_by: MadeBy | None = None
    """Null for a person's edit."""
    prompt_hash: str = ""
    updated_at: str = ""
    is_user_edited: bool = False
    source_digest: str = ""
    from_abstract: bool = False
    """Only the paper's title and abstract were read."""
    context_before: str = ""
    context_after: str = ""
    note: str | None = None
    """Why it is unverified, what failed, or which page the model had named."""
    claimed_value: str | None = None
    """What the model said, where that is no finding."""
    claimed_quote: str | None = None
    replaced_value: str | None = None
    """What an edit replaced."""


class SkippedSource(Record):
    source: str
    reason: str


class EvidenceTable(WorkspaceFile):
    columns: tuple[Column, ...] = ()
    sources: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    skipped: tuple[SkippedSource, ...] = ()
    retired: tuple[Cell, ...] = ()
    """Of sources, columns and prompts that are gone. They return when those do."""
