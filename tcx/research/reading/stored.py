"""The stored form of a reading list."""

from typing import Literal

from tcx.model.record import Record
from tcx.research.consultant import MadeBy
from tcx.research.literature.source_reports import SourceReport
from tcx.research.workspace import WorkspaceFile

READING_LIST = "reading_list.json"
READING_REPORT = "reading_list.md"
BIBLIOGRAPHY = "reading_list.bib"
PDF_FOLDER = "sources"

Category = Literal["foundational", "review", "method", "evidence", "recent", "opposing"]
QueryCategory = Literal[
    "primary",
    "foundational",
    "review",
    "method",
    "author",
    "date_range",
    "synonym",
    "grey",
    "preprint",
    "opposing",
]
Confidence = Literal["high", "medium", "low"]


class ListedPaper(Record):
    title: str
    authors: tuple[str, ...]
    year: int | None
    doi: str | None
    url: str | None
    relevance: int
    """From 0 to 100."""
    category: Category
    reason: str
    abstract: str = ""
    venue: str = ""
    retracted: bool = False
    key: str = ""
    """Of its entry in reading_list.bib."""
    pdf_file: str | None = None
    """The name of its saved copy in sources/."""
    pdf_url: str | None = None
    pdf_problem: str | None = None
    """Why --pdfs saved no copy."""
    arxiv_id: str | None = None
    types: tuple[str, ...] = ()
    citation_count: int | None = None
    sources: tuple[str, ...] = ()
    """Who gave the record."""
    found_by: tuple[str, ...] = ()
    """The categories of the queries that found it, "library", "references" or "citations"."""
    scored_by: MadeBy = "rules"


class Decomposition(Record):
    """A field is empty where neither the question nor the papers found say anything of it."""

    domain: str = ""
    summary: str = ""
    key_concepts: tuple[str, ...] = ()
    mesh_terms: tuple[str, ...] = ()
    sub_questions: tuple[str, ...] = ()
    population: str = ""
    exposure_intervention: str = ""
    comparison: str = ""
    outcome: str = ""
    confounders: tuple[str, ...] = ()
    known_controversies: tuple[str, ...] = ()
    inclusion_criteria: str = ""
    exclusion_criteria: str = ""
    sparse_areas: tuple[str, ...] = ()
    suggested_journals: tuple[str, ...] = ()


class AskedQuery(Record):
    category: QueryCategory
    text: str
    year_from: int | None = None
    year_to: int | None = None
    results: int | None = None
    """None if no source answered."""


class Funnel(Record):
    """How many papers each step held."""

    found: int = 0
    distinct: int = 0
    snowballed: int = 0
    """New papers among the references and citations of the best."""
    relevant: int = 0


class CoverageGap(Record):
    area: str
    description: str


class ListCoverage(Record):
    gaps: tuple[CoverageGap, ...] = ()
    coverage_summary: str = ""
    next_steps: tuple[str, ...] = ()
    confidence: Confidence = "low"
    confidence_reason: str = ""


class ReadingList(WorkspaceFile):
    question: str
    papers: tuple[ListedPaper, ...]
    """The most relevant first."""
    generated_at: str = ""
    overview: str = ""
    themes: tuple[str, ...] = ()
    start_here: str | None = None
    """A paper's key."""
    reading_order: tuple[str, ...] = ()
    """Papers' keys, from `start_here` on."""
    coverage: ListCoverage = ListCoverage()
    decomposition: Decomposition = Decomposition()
    queries: tuple[AskedQuery, ...] = ()
    funnel: Funnel = Funnel()
    sources: tuple[SourceReport, ...] = ()
    made_by: dict[str, MadeBy] = {}
    """For each stage: "model" if any of a model's work passed the checks and was kept."""
    model: str | None = None
    warnings: tuple[str, ...] = ()
