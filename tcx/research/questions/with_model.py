"""The stages that a model may improve. Each returns the rules' result unless its checks pass."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field
from rapidfuzz import fuzz

from tcx.llm.checks import addresses_a_model, quote_occurs
from tcx.research.consultant import OWN_WORDS, Consultant, RejectedError, Reply, require_grounded
from tcx.research.language.grounding import grounding_fault, names
from tcx.research.language.word_lists import shipped
from tcx.research.questions.drafts import QUESTION_COUNT, Draft, make_queries, query_length
from tcx.research.questions.judging import Findings, assessment, cited
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Extraction, Intent, Validation
from tcx.research.questions.understanding import traces
from tcx.text.words import one_line

_MOST_INPUT = 8000
_PAPERS_SHOWN = 6
_SAME_QUESTION = 90


class _Understood(Reply):
    main_problem: str
    main_goal: str
    key_concepts: list[str] = Field(min_length=1, max_length=8)
    notable_themes: list[str] = Field(max_length=5)


class _Compressed(Reply):
    objective: str
    knowledge_gap: str


class _Drafted(Reply):
    question: str
    approach: Literal["empirical", "theoretical", "applied", "comparative", "methodological"]
    queries: list[str] = Field(max_length=3)


class _Drafts(Reply):
    questions: list[_Drafted] = Field(max_length=QUESTION_COUNT)


class _Validated(Reply):
    is_active: bool
    is_viable: bool
    is_researchable: bool
    evidence_assessment: str
    confidence: float = Field(ge=0, le=1)
    key_finding: str
    paper: str


class _Sharpened(Reply):
    question: str


def extract(consultant: Consultant, start: Start, own: Extraction) -> Extraction:
    text = start.origin.text

    def accept(reply: _Understood) -> Extraction:
        named = [*reply.key_concepts, *reply.notable_themes]
        found = traces(named, text)
        for part in (reply.main_problem, reply.main_goal, *named):
            require_grounded(part, [text])
        if missing := [concept for concept in named if concept not in found]:
            raise RejectedError(f"names {missing[0]!r}, which the input does not")
        return Extraction.model_validate(own.model_dump() | reply.model_dump() | {"traces": found})

    task = f"Extract what the text itself states. Infer nothing. Copy each concept. {OWN_WORDS}"
    return consultant.ask("extraction", task, text[:_MOST_INPUT], _Understood, accept) or own


def compress(consultant: Consultant, start: Start, extraction: Extraction, own: Intent) -> Intent:
    def accept(reply: _Compressed) -> Intent:
        _require_subject(reply.objective, start)
        for part in (reply.objective, reply.knowledge_gap):
            require_grounded(part, [start.origin.text, start.goal, *start.domains])
        return Intent(**reply.model_dump())

    task = f"State the research objective and the knowledge gap, a sentence each. {OWN_WORDS}"
    material = extraction.model_dump(exclude={"traces"})
    return consultant.ask("intent", task, material, _Compressed, accept) or own


def draft(
    consultant: Consultant, start: Start, extraction: Extraction, intent: Intent, own: list[Draft]
) -> list[Draft]:
    """The model's questions that pass, and then the rules' to make ten."""
    concepts = [*extraction.key_concepts, *extraction.notable_themes]

    def accept(reply: _Drafts) -> list[Draft]:
        kept: list[Draft] = []
        faults = []
        for one in reply.questions:
            try:
                kept.append(_checked_draft(one, start, concepts, kept))
            except RejectedError as error:
                faults.append(str(error))
        if not kept:
            raise RejectedError(faults[0] if faults else "holds no question")
        if faults:
            consultant.warn("wording of some questions", f"one {faults[0]}")
        rest = [other for other in own if not _repeats(other.text, kept)]
        return [*kept, *rest, *(other for other in own if other not in rest)][:QUESTION_COUNT]

    task = (
        f"Write {QUESTION_COUNT} varied, specific research questions that serve "
        "the objective, each "
        f"with 3 scholarly search queries of 3 to 7 words. Each names the subject. {OWN_WORDS}"
    )
    subjects = [frame.subject.text for frame in start.frames]
    material = {"subject": subjects, "concepts": concepts, **intent.model_dump()}
    return consultant.ask("questions", task, material, _Drafts, accept, 2000) or own


def validate(consultant: Consultant, one: Draft, findings: Findings, own: Validation) -> Validation:
    usable = [p for p in findings.papers if not addresses_a_model(f"{p.title}. {p.abstract}")]
    shown = {f"P{number}": paper for number, paper in enumerate(usable[:_PAPERS_SHOWN], 1)}
    if not shown:
        return own

    def accept(reply: _Validated) -> Validation:
        if (paper := shown.get(reply.paper)) is None:
            raise RejectedError("cites a paper that was not found")
        if len(reply.key_finding) < 30 or not quote_occurs(reply.key_finding, paper.abstract):
            raise RejectedError("quotes what the paper's abstract does not say")
        texts = [f"{p.title} {p.year} {p.abstract}" for p in shown.values()]
        require_grounded(reply.evidence_assessment, [one.text, assessment(findings), *texts])
        fields = reply.model_dump(exclude={"paper"})
        return Validation(**fields, key_finding_paper=cited(paper), made_by="model")

    task = (
        "Judge from these papers alone whether the question is active, viable and researchable. "
        f"key_finding is a sentence copied from one abstract, and paper is its id. {OWN_WORDS}"
    )
    papers = {
        name: {"title": paper.title, "year": paper.year, "abstract": paper.abstract[:1200]}
        for name, paper in shown.items()
    }
    material = {"question": one.text, "counts": assessment(findings), "papers": papers}
    return consultant.ask("validation", task, material, _Validated, accept) or own


def sharpen(consultant: Consultant, start: Start, one: Draft) -> str | None:
    def accept(reply: _Sharpened) -> str:
        text = _checked_question(reply.question, [start.origin.text, one.text, one.sharp])
        if lost := [concept for concept in one.concepts if not names(text, concept)]:
            raise RejectedError(f"drops {lost[0]!r} from the question")
        return text

    task = f"Make the question more specific and measurable. Keep its topic exactly. {OWN_WORDS}"
    material = {"question": one.text, "context": start.origin.text[:_MOST_INPUT]}
    return consultant.ask("sharpening", task, material, _Sharpened, accept, 200)


def _checked_draft(one: _Drafted, start: Start, known: list[str], kept: Sequence[Draft]) -> Draft:
    text = _checked_question(one.question, [start.origin.text, *start.domains])
    subject = _require_subject(text, start)
    if _repeats(text, kept):
        raise RejectedError("repeats another question")
    concepts = tuple(dict.fromkeys([subject, *(c for c in known if names(text, c))]))
    forms = shipped("question_forms")["effect"]
    form = next(form for form in forms if form["approach"] == one.approach)
    queries = make_queries(concepts, form["angle"])
    drafted = Draft(text, text, one.approach, concepts, form["angle"], form["feasible"], queries)
    usable = [
        query
        for query in dict.fromkeys(map(one_line, one.queries))
        if 3 <= query_length(query) <= 7
        and names(query, subject)
        and not grounding_fault(query.replace("intitle:", "").lower(), [start.origin.text, text])
    ]
    return replace(drafted, queries=tuple(dict.fromkeys([*usable, *queries]))[:3], made_by="model")


def _checked_question(question: str, sources: Sequence[str]) -> str:
    text = one_line(question)
    if not (text.endswith("?") and text.count("?") == 1 and 6 <= len(text.split()) <= 45):
        raise RejectedError("is not one question")
    require_grounded(text, sources)
    return text


def _repeats(text: str, others: Sequence[Draft]) -> bool:
    return any(fuzz.token_sort_ratio(text, other.text) >= _SAME_QUESTION for other in others)


def _require_subject(text: str, start: Start) -> str:
    for frame in start.frames:
        if names(text, frame.subject.text):
            return frame.subject.text
    raise RejectedError(f"is not about {start.frames[0].subject.text}")
