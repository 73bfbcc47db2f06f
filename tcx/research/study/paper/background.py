"""What the workspace already holds on the subject: its question, reading, evidence and gaps."""

from dataclasses import dataclass

from tcx.research.evidence.stored import EVIDENCE, EvidenceTable
from tcx.research.gaps.stored import MATRIX, Matrix
from tcx.research.questions.stored import QUESTIONS, Questions
from tcx.research.reading.stored import READING_LIST, ListedPaper, ReadingList
from tcx.research.workspace import Workspace

_MOST_FINDINGS, _MOST_GAPS, _MOST_AUTHORS = 16, 3, 3


@dataclass(frozen=True, slots=True)
class Finding:
    source: str
    column: str
    value: str
    # Where it stands in the source, or that the user entered it.
    place: str


@dataclass(frozen=True, slots=True)
class Background:
    question: str | None
    findings: list[Finding]
    gaps: list[str]
    references: list[str]


def workspace_question(workspace: Workspace) -> str | None:
    """Return the question that was read up on, or else the best of those proposed."""
    if (reading := workspace.load(READING_LIST, ReadingList)) and reading.question:
        return reading.question
    proposed = workspace.load(QUESTIONS, Questions)
    return proposed.questions[0].question if proposed and proposed.questions else None


def background_of(workspace: Workspace) -> Background:
    reading, matrix = workspace.load(READING_LIST, ReadingList), workspace.load(MATRIX, Matrix)
    cells = (workspace.load(EVIDENCE, EvidenceTable) or EvidenceTable()).cells
    findings = [
        Finding(
            cell.source,
            cell.column,
            cell.value,
            "edited"
            if cell.status == "edited"
            else f"page {cell.source_page}"
            if cell.source_page
            else "",
        )
        for cell in cells
        if cell.value and cell.status in ("verified", "edited")
    ]
    gaps = [gap.gap_description for gap in (matrix.gaps if matrix else ()) if gap.score > 0]
    papers = [paper for paper in (reading.papers if reading else ()) if not paper.retracted]
    return Background(
        workspace_question(workspace),
        findings[:_MOST_FINDINGS],
        gaps[:_MOST_GAPS],
        list(map(_reference, papers)),
    )


def _reference(paper: ListedPaper) -> str:
    authors = ", ".join(paper.authors[:_MOST_AUTHORS])
    authors += " et al" * (len(paper.authors) > _MOST_AUTHORS)
    link = f"doi:{paper.doi}" if paper.doi else paper.url
    pieces = (authors, paper.title, paper.venue, paper.year, link)
    return " ".join(str(one) + "." * (str(one)[-1] not in ".?!") for one in pieces if one)
