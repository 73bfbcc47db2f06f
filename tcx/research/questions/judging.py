"""Score and validate a question from the papers that its queries found."""

from collections.abc import Sequence
from dataclasses import dataclass

from tcx.model.settings import ValidationBonuses, ViabilityWeights
from tcx.research.language import cues
from tcx.research.language.words import terms
from tcx.research.literature.paper import Paper
from tcx.research.questions.drafts import Draft
from tcx.research.questions.stored import Cited, Validation, Viability

RECENT_YEARS = 3

# So many papers give a part its full marks.
_ENOUGH_RECENT, _ENOUGH_PAPERS, _ENOUGH_VENUES, _ENOUGH_STUDIES = 6, 12, 6, 5
_ACTIVE_FROM = 2
_SUBJECT_SHARE, _QUERY_SHARE = 0.66, 0.75
# The most that confidence adds or takes away.
_CONFIDENCE_SWING = 5


@dataclass(frozen=True, slots=True)
class Findings:
    # None if no source answered.
    found: int | None
    # On the question's topic, the closest first. A retracted paper is no evidence.
    papers: tuple[Paper, ...]
    year: int

    @property
    def recent(self) -> int:
        return sum((paper.year or 0) > self.year - RECENT_YEARS for paper in self.papers)

    @property
    def studies(self) -> int:
        return sum(bool(cues.STUDY.search(f"{p.title} {p.abstract}")) for p in self.papers)


def on_topic(draft: Draft, papers: Sequence[Paper]) -> tuple[Paper, ...]:
    """Return those that name the subject, and another concept or else the question's angle.

    So does one that has nearly all the words of a query that a model wrote, in the field's terms.
    """
    queries = [set(terms(query)) for query in draft.queries if draft.made_by != "rules"]
    subject, *others = (set(terms(concept)) for concept in draft.concepts)
    angle = set(terms(" ".join(draft.angle)))
    closeness = {}
    for paper in papers:
        own = set(terms(" ".join([paper.title, paper.abstract, *paper.keywords])))
        named = sum(2 * len(other & own) >= len(other) for other in others)
        has_subject = len(subject & own) >= _SUBJECT_SHARE * len(subject)
        is_named = has_subject and (named if others else angle & own or not angle)
        is_sought = any(len(query & own) >= max(_QUERY_SHARE * len(query), 3) for query in queries)
        if (is_named or is_sought) and not paper.retracted:
            closeness[paper] = named + bool(angle & own) + _title_overlap(draft, paper)
    return tuple(sorted(closeness, key=lambda paper: -closeness[paper]))


def score_viability(draft: Draft, findings: Findings, weights: ViabilityWeights) -> Viability:
    papers, is_known = findings.papers, findings.found is not None
    venues = len({paper.venue.casefold() for paper in papers if paper.venue})
    nearest = sorted((_title_overlap(draft, paper) for paper in papers), reverse=True)[:3]
    words = len({term for concept in draft.concepts for term in terms(concept)})
    shares = {
        "research_activity": _part(findings.recent, _ENOUGH_RECENT) if is_known else None,
        "academic_coverage": 0.75 * _part(len(papers), _ENOUGH_PAPERS)
        + 0.25 * _part(venues, _ENOUGH_VENUES)
        if is_known
        else None,
        "specificity": 0.6 * _part(len(draft.concepts), 3) + 0.4 * _part(words, 5),
        # Finding nothing may as well mean a bad question as a new one.
        "novelty": (1 - sum(nearest) / 3 if papers else 0) if is_known else None,
        "practicality": (draft.feasible + _part(findings.studies, _ENOUGH_STUDIES)) / 2,
    }
    parts = {name: round(100 * share) for name, share in shares.items() if share is not None}
    # A part that could not be measured earns nothing, so wording alone cannot score high.
    total = sum(getattr(weights, name) for name in shares)
    score = sum(getattr(weights, name) * part for name, part in parts.items()) / (total or 1)
    return Viability.model_validate(dict.fromkeys(shares) | parts | {"score": round(score)})


def validate(draft: Draft, findings: Findings) -> Validation:
    papers = findings.papers
    quoted = (
        (paper, sentence)
        for paper in papers
        if (sentence := cues.sentence_with(cues.FINDING, paper.abstract, draft.text))
    )
    paper, finding = next(quoted, (None, None))
    return Validation(
        is_active=findings.recent >= _ACTIVE_FROM,
        is_viable=findings.studies > 0,
        is_researchable=len(papers) > 0,
        evidence_assessment=assessment(findings),
        confidence=round(_part(len(papers), _ENOUGH_PAPERS), 2),
        key_finding=finding,
        key_finding_paper=paper and cited(paper),
    )


def assessment(findings: Findings) -> str:
    if findings.found is None:
        return "No source answered, so nothing is known of the research on it."
    undated = sum(paper.year is None for paper in findings.papers)
    return (
        f"Papers found: {findings.found}. On its topic: {len(findings.papers)}. Of those, from "
        f"{findings.year - RECENT_YEARS + 1} or later: {findings.recent}; "
        f"{f'undated: {undated}; ' if undated else ''}"
        f"naming a study design or data: {findings.studies}."
    )


def bonus_for(validation: Validation, bonuses: ValidationBonuses) -> float:
    return (
        bonuses.active * validation.is_active
        + bonuses.viable * validation.is_viable
        + bonuses.researchable * validation.is_researchable
    )


def confidence_adjustment(validation: Validation) -> float:
    return round(_CONFIDENCE_SWING * (2 * validation.confidence - 1), 1)


def cited(paper: Paper) -> Cited:
    return Cited.model_validate(paper.model_dump())


def _title_overlap(draft: Draft, paper: Paper) -> float:
    """The share of the question's concepts and angle that the title has."""
    title = set(terms(paper.title))
    wanted = {term for concept in draft.concepts for term in terms(concept)}
    has_angle = not title.isdisjoint(terms(" ".join(draft.angle)))
    return (len(wanted & title) + 2 * has_angle) / (len(wanted) + 2)


def _part(count: int, enough: int) -> float:
    return min(count / enough, 1.0)
