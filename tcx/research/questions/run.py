"""`tcx research questions`, stage by stage."""

from dataclasses import replace

from tcx.model.formats import stamp
from tcx.research.consultant import Consultant, open_model
from tcx.research.language.words import names
from tcx.research.literature.duplicates import deduplicate
from tcx.research.literature.search import PaperSearch
from tcx.research.literature.source_reports import source_warnings
from tcx.research.literature.sources import Sources
from tcx.research.questions import judging, with_model
from tcx.research.questions.drafts import (
    QUESTION_COUNT,
    Draft,
    compress,
    draft_questions,
    extract,
    traces,
    with_scope,
)
from tcx.research.questions.judging import Findings
from tcx.research.questions.report import questions_markdown
from tcx.research.questions.start import Start
from tcx.research.questions.stored import (
    QUESTIONS,
    QUESTIONS_REPORT,
    Extraction,
    Intent,
    Questions,
    RankedQuestion,
)
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

_STAGES = ("extraction", "intent", "questions", "viability", "validation", "sharpening", "ranking")
_VALIDATED, _KEPT = 5, 3
_UNINFORMED = (
    "No source answered, so the questions are ranked on their wording alone. "
    "Give --library, or run again when a service can be reached."
)


def make_questions(
    workspace: Workspace, outside: Surroundings, start: Start, sources: Sources
) -> Questions:
    workspace.refuse_newer(QUESTIONS)
    settings = outside.config.research.questions
    consultant = Consultant(open_model(workspace, outside), _STAGES)
    outside.progress("Drafting questions")
    extraction, intent, drafts = _understand(start, consultant)

    scored = []
    for number, draft in enumerate(drafts, 1):
        outside.progress(f"Searching for question {number} of {len(drafts)}: {draft.text}")
        findings = _collect(draft, sources, outside)
        scored.append((draft, findings, _candidate(draft, findings, outside)))
    scored.sort(key=lambda one: -one[2].viability.score)

    outside.progress(f"Validating and sharpening the top {_VALIDATED}")
    best = [_finished(*one, start, consultant, outside) for one in scored[:_VALIDATED]]
    consultant.stop_if_waiting()
    best.sort(key=lambda candidate: -candidate.final_score)
    reports = sources.reports()
    is_uninformed = all(findings.found is None for _, findings, _ in scored)
    result = Questions(
        generated_at=stamp(outside.now()),
        questions=tuple(best[:_KEPT]),
        input=start.origin,
        extraction=extraction,
        intent=intent,
        candidates=(*best, *(candidate for _, _, candidate in scored[_VALIDATED:])),
        weights=settings.weights.model_dump(),
        sources=tuple(reports),
        made_by=consultant.made_by,
        model=consultant.model,
        warnings=(
            *sources.warnings,
            *source_warnings(reports),
            *([_UNINFORMED] if is_uninformed else []),
            *consultant.warnings,
        ),
    )
    workspace.write(QUESTIONS_REPORT, questions_markdown(result))
    workspace.save(QUESTIONS, result)
    return result


def _understand(start: Start, consultant: Consultant) -> tuple[Extraction, Intent, list[Draft]]:
    text = start.origin.text
    understood = consultant.pose(with_model.extraction(text))
    intent = consultant.pose(with_model.intent(text))
    written = consultant.answer(with_model.drafts(text)) or []
    extraction = extract(start)
    if understood:
        found = traces([*understood.key_concepts, *understood.notable_themes], text)
        fields = extraction.model_dump() | understood.model_dump() | {"traces": found}
        extraction = Extraction.model_validate(fields)
    drafts = [replace(draft, made_by=consultant.author) for draft in written]
    if len(drafts) < _VALIDATED:
        drafts += [
            own for own in draft_questions(start) if not with_model.repeats(own.text, drafts)
        ]
    return extraction, intent or compress(start), drafts[:QUESTION_COUNT]


def _collect(draft: Draft, sources: Sources, outside: Surroundings) -> Findings:
    count = len(draft.queries)
    found = [
        sources.search(PaperSearch(text, share=(n, count))) for n, text in enumerate(draft.queries)
    ]
    similarity = outside.config.research.reading.title_similarity
    papers = deduplicate([paper for one in found for paper in one.papers], similarity)
    total = len(papers) if any(one.answered_by for one in found) else None
    return Findings(total, judging.on_topic(draft, papers), outside.now().year)


def _candidate(draft: Draft, findings: Findings, outside: Surroundings) -> RankedQuestion:
    viability = judging.score_viability(draft, findings, outside.config.research.questions.weights)
    return RankedQuestion(
        question=draft.text,
        original=draft.text,
        approach=draft.approach,
        concepts=draft.concepts,
        angle=draft.angle,
        queries=draft.queries,
        papers_found=findings.found,
        evidence=tuple(map(judging.cited, findings.papers)),
        viability=viability,
        final_score=viability.score,
        drafted_by=draft.made_by,
        is_draft=draft.made_by == "rules",
    )


def _finished(
    draft: Draft,
    findings: Findings,
    candidate: RankedQuestion,
    start: Start,
    consultant: Consultant,
    outside: Surroundings,
) -> RankedQuestion:
    validation = judging.validate(draft, findings)
    if (asked := with_model.validation(draft, findings)) and (judged := consultant.pose(asked)):
        validation = judged.model_copy(update={"made_by": consultant.author})
    bonus = judging.bonus_for(validation, outside.config.research.questions.bonuses)
    adjustment = judging.confidence_adjustment(validation)
    sharpened = consultant.pose(with_model.sharpening(draft, start.origin.text))
    question = sharpened or with_scope(draft, start)
    roles = [role for frame in start.frames[:1] for role in (frame.population, frame.setting)]
    scope = [p.text for p in roles if p and names(question, p.text) and draft.made_by == "rules"]
    changes = {
        "question": question,
        "concepts": tuple(dict.fromkeys([*draft.concepts, *scope])),
        "validation": validation,
        "bonus": bonus,
        "confidence_adjustment": adjustment,
        "final_score": round(candidate.viability.score + bonus + adjustment, 1),
        "sharpened_by": consultant.author if sharpened else draft.made_by,
        "is_draft": candidate.is_draft and not sharpened,
    }
    return candidate.model_copy(update=changes)
