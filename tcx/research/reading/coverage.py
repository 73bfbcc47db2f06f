"""What a list lacks, and how far it can be trusted to cover its question."""

from collections.abc import Iterator, Sequence

from tcx.research.literature.source_reports import SourceReport
from tcx.research.reading.curation import Judged
from tcx.research.reading.queries import RECENT_YEARS
from tcx.research.reading.relevance import NAMED_FROM
from tcx.research.reading.stored import Confidence, CoverageGap, ListCoverage
from tcx.research.reading.topic import ReadingTopic

_ENOUGH_PER_CONCEPT = 3
_MANY, _FEW = 15, 6
_MISSING_KINDS = {
    "review": ("Reviews", "No review was found, so nothing here weighs the field as a whole."),
    "opposing": (
        "Opposing findings",
        "No listed paper reports a null or contrary result. They are published less often, so "
        "this is no sign of agreement.",
    ),
    "foundational": ("Foundations", "No listed paper is known to be old and much cited."),
}


def sparse_concepts(topic: ReadingTopic, chosen: Sequence[Judged]) -> dict[str, int]:
    counts = {
        concept.name: sum(one.scored.matches[number] >= NAMED_FROM for one in chosen)
        for number, concept in enumerate(topic.concepts)
        if concept in topic.main
    }
    return {name: count for name, count in counts.items() if count < _ENOUGH_PER_CONCEPT}


def assess(
    topic: ReadingTopic, chosen: Sequence[Judged], reports: Sequence[SourceReport], year: int
) -> ListCoverage:
    sparse = sparse_concepts(topic, chosen)
    direct = sum(all(m >= NAMED_FROM for m in one.scored.matches[:2]) for one in chosen)
    services = [r for r in reports if r.name != "library" and r.status in ("ok", "partial")]
    failed = [report.name for report in reports if report.status == "failed"]
    pair = " and ".join(concept.name for concept in topic.concepts[:2])
    doubts = {
        f"fewer than {_MANY} papers are relevant": len(chosen) < _MANY,
        f"fewer than {_FEW} cover {pair}": direct < _FEW,
        f"few cover {'; '.join(sparse)}": bool(sparse),
        "no service was searched": not services,
        "only one service answered": len(services) == 1,
        f"{', '.join(failed)} failed": bool(failed),
    }
    reasons = [doubt for doubt, holds in doubts.items() if holds]
    confidence: Confidence = "high" if not reasons else "medium"
    if len(chosen) < _FEW or direct < _ENOUGH_PER_CONCEPT:
        confidence = "low"
    grounds = f"{len(services)} services answered, and {direct} listed papers cover {pair}"
    covered = [concept.name for concept in topic.main if concept.name not in sparse]
    return ListCoverage(
        gaps=tuple(_gaps(chosen, sparse, year)),
        coverage_summary=f"Several papers cover each of: {'; '.join(covered)}."
        if covered
        else "No concept of the question is well covered.",
        next_steps=tuple(_steps(topic, sparse, failed, bool(services))),
        confidence=confidence,
        confidence_reason=f"{'; '.join(reasons) or grounds}.",
    )


def _gaps(chosen: Sequence[Judged], sparse: dict[str, int], year: int) -> Iterator[CoverageGap]:
    for name, count in sparse.items():
        yield CoverageGap(
            area=name, description=f"Listed papers that cover it: {count} of {len(chosen)}."
        )
    if not chosen:
        return
    kinds = {one.category for one in chosen}
    yield from (
        CoverageGap(area=a, description=d) for k, (a, d) in _MISSING_KINDS.items() if k not in kinds
    )
    papers = [one.scored.paper for one in chosen]
    newest = max((paper.year for paper in papers if paper.year), default=None)
    if newest and newest <= year - RECENT_YEARS:
        yield CoverageGap(
            area="Recent work", description=f"The newest listed paper is from {newest}."
        )
    if 3 * (bare := sum(not paper.abstract for paper in papers)) > len(papers):
        yield CoverageGap(
            area="Abstracts", description=f"{bare} papers were judged by their titles alone."
        )


def _steps(
    topic: ReadingTopic, sparse: dict[str, int], failed: list[str], online: bool
) -> Iterator[str]:
    subject = topic.concepts[0].name
    for name in sparse:
        if name == subject:
            yield f"Ask again with the field's own term for {name}."
        else:
            yield f"Ask a question about {subject} and {name} alone."
    if failed:
        yield f"Run again when {', '.join(failed)} can answer; other replies are cached."
    elif not online:
        yield "Run without --offline, which also checks for retractions and follows citations."
    yield "Export a search of the field's own database, and add it with --library."
