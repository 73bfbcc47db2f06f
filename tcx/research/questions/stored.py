"""questions.json."""

from typing import Literal

from tcx.errors import InputError
from tcx.model.record import Evidence, Record
from tcx.research.consultant import MadeBy
from tcx.research.literature.source_reports import SourceReport
from tcx.research.workspace import Workspace, WorkspaceFile

QUESTIONS = "questions.json"
QUESTIONS_REPORT = "questions.md"
# So much of a question's evidence is shown, to a model and in the report, as P1, P2 and so on.
PAPERS_SHOWN = 6


class Origin(Record):
    kind: Literal["text", "development", "signal", "gaps"]
    text: str
    """All that the questions were made from."""
    development_id: str | None = None
    signal_id: str | None = None
    round_id: str | None = None
    headlines: tuple[Evidence, ...] = ()


class Extraction(Record):
    main_problem: str
    main_goal: str
    key_concepts: tuple[str, ...]
    research_domains: tuple[str, ...]
    notable_themes: tuple[str, ...]
    traces: dict[str, str] = {}
    """For each concept and theme, the first sentence of the input that has it."""


class Intent(Record):
    objective: str
    knowledge_gap: str


class Cited(Record):
    title: str
    authors: tuple[str, ...]
    year: int | None
    doi: str | None
    url: str | None
    sources: tuple[str, ...]
    retracted: bool = False


class Viability(Record):
    score: int
    """From 0 to 100: the weighted mean of the parts, of which a null one counts as 0."""
    research_activity: int | None
    academic_coverage: int | None
    specificity: int
    novelty: int | None
    practicality: int


class Validation(Record):
    is_active: bool
    is_viable: bool
    is_researchable: bool
    evidence_assessment: str
    confidence: float
    key_finding: str | None
    """A sentence of an abstract, word for word."""
    key_finding_paper: Cited | None
    made_by: MadeBy = "rules"


class RankedQuestion(Record):
    question: str
    """Sharpened, if it was among the top five."""
    original: str
    approach: str
    concepts: tuple[str, ...]
    """The subject first."""
    angle: tuple[str, ...] = ()
    """Words for what it asks about them."""
    queries: tuple[str, ...]
    papers_found: int | None
    """None if no source answered."""
    evidence: tuple[Cited, ...]
    """The papers found that are on its topic."""
    viability: Viability
    validation: Validation | None = None
    bonus: float = 0
    confidence_adjustment: float = 0
    final_score: float
    drafted_by: MadeBy = "rules"
    sharpened_by: MadeBy | None = None
    is_draft: bool = False
    """Only rules worded it, by filling in a form."""


class Questions(WorkspaceFile):
    generated_at: str
    questions: tuple[RankedQuestion, ...]
    """The top three, best first."""
    input: Origin
    extraction: Extraction
    intent: Intent
    candidates: tuple[RankedQuestion, ...]
    """All ten, best first."""
    weights: dict[str, float]
    sources: tuple[SourceReport, ...] = ()
    made_by: dict[str, MadeBy] = {}
    model: str | None = None
    warnings: tuple[str, ...] = ()


def top_question(workspace: Workspace) -> RankedQuestion:
    stored = workspace.load(QUESTIONS, Questions)
    if stored is None or not stored.questions:
        fix = "give --question, or run `tcx research questions` first"
        raise InputError(f"{workspace.folder} holds no question.", fix)
    return stored.questions[0]
