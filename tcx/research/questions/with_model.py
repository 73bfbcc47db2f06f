"""The stages that a model or an agent may do: each question, and the check of its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from tcx.llm.checks import (
    addresses_a_model,
    fact_faults,
    query_faults,
    question_faults,
)
from tcx.llm.question import Fault, Question, RejectedError, Reply, check, unless_faulty
from tcx.research.consultant import OWN_WORDS
from tcx.research.language.phrases import is_wording, noun_phrases
from tcx.research.language.tagging import is_english, tag_sentence
from tcx.research.language.words import terms
from tcx.research.questions.drafts import QUESTION_COUNT, Draft, make_queries
from tcx.research.questions.judging import Findings, assessment, cited
from tcx.research.questions.stored import PAPERS_SHOWN, Cited, Intent, Validation
from tcx.text.quotes import QuoteFinder
from tcx.text.words import one_line

_MOST_INPUT = 8000
_ABSTRACT_CHARACTERS = 2000
_MOST_QUERIES = 3
_MOST_QUESTION_WORDS = 60
# Nothing is known of how readily another's question can be answered.
_FEASIBLE = 0.8
_ANGLE = ("evidence", "study", "review")
_NO_FACTS = "Cite no paper, and state no figure that the material does not state."


class Understood(Reply):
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
    concepts: list[str] = Field([], max_length=4)
    queries: list[str] = Field(max_length=_MOST_QUERIES)


class _Drafts(Reply):
    questions: list[_Drafted] = Field(min_length=1, max_length=QUESTION_COUNT)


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


@dataclass(frozen=True, slots=True)
class _Evidence:
    # By the id that cites it: the paper, and as much of its abstract as was shown.
    papers: dict[str, tuple[Cited, str]]
    # What else was shown.
    texts: list[str]


def extraction(text: str) -> Question[Understood]:
    task = (
        "Extract the problem and the goal that the text states, a sentence each, and its key "
        f"concepts and side themes, a few English words each. Infer nothing. {OWN_WORDS}"
    )
    return Question(_extraction, task, text[:_MOST_INPUT], text)


@check("extraction")
def _extraction(reply: Understood, text: str) -> Understood:
    parts = (reply.main_problem, reply.main_goal, *reply.key_concepts, *reply.notable_themes)
    faults = [fault for part in parts for fault in question_faults(part, [text])]
    if faults := faults or _off_topic(" ".join(reply.key_concepts), text):
        raise RejectedError(*faults)
    return reply


def intent(text: str) -> Question[Intent]:
    task = (
        "State the research objective that the text leads to, and the knowledge gap, a sentence "
        f"each. {_NO_FACTS}"
    )
    return Question(_intent, task, text[:_MOST_INPUT], text)


@check("intent")
def _intent(reply: _Compressed, text: str) -> Intent:
    faults = [fault.at(name) for name, part in reply for fault in question_faults(part, [text])]
    if faults := faults or _off_topic(reply.objective, text):
        raise RejectedError(*faults)
    return Intent(objective=one_line(reply.objective), knowledge_gap=one_line(reply.knowledge_gap))


def drafts(text: str) -> Question[list[Draft]]:
    task = (
        f"Write {QUESTION_COUNT} varied, specific research questions in English that the text "
        "raises, and that a study could answer. Give each 2 to 4 `concepts` of 1 to 3 words, as "
        f"papers on it would name them, the subject first; and {_MOST_QUERIES} scholarly search "
        f"queries of 3 to 7 words. {_NO_FACTS}"
    )
    return Question(_drafts, task, text[:_MOST_INPUT], text, max_tokens=2500)


@check("questions")
def _drafts(reply: _Drafts, text: str) -> list[Draft]:
    kept: list[Draft] = []
    faults: list[Fault] = []
    for number, one in enumerate(reply.questions):
        question = one_line(one.question)
        own = _question_faults(question, [text]) or _off_topic(
            " ".join([question, *one.concepts]), text
        )
        own += [fault for words in (*one.concepts, *one.queries) for fault in query_faults(words)]
        if repeats(question, kept):
            own.append(Fault("duplicate", "It repeats another question."))
        faults += [fault.at(f"questions.{number}") for fault in own]
        if not own:
            kept.append(_draft(question, one))
    return unless_faulty(kept, faults)


def _draft(question: str, one: _Drafted) -> Draft:
    named = (phrase.text for phrase in noun_phrases(tag_sentence(question)))
    given = list(map(one_line, one.concepts)) or [name for name in named if not is_wording(name)]
    concepts = tuple(dict.fromkeys(given))[:4] or (question,)
    queries = tuple(dict.fromkeys(map(one_line, one.queries))) or make_queries(concepts, _ANGLE)
    return Draft(question, one.approach, concepts, (), _FEASIBLE, queries, "model")


def validation(draft: Draft, findings: Findings) -> Question[Validation] | None:
    """Return None where no paper was found, since nothing could then be judged."""
    shown = {
        f"P{number}": (cited(paper), paper.abstract[:_ABSTRACT_CHARACTERS])
        for number, paper in enumerate(findings.papers[:PAPERS_SHOWN], 1)
        if not addresses_a_model(f"{paper.title}. {paper.abstract}")
    }
    task = (
        "Judge from these papers alone whether the question is active (recently studied), viable "
        "(studies like it have been done) and researchable. key_finding is a sentence copied from "
        "one abstract, and paper is its id; leave both empty if none bears on the question. "
        f"{OWN_WORDS}"
    )
    papers = {
        id: {"title": paper.title, "year": paper.year, "abstract": abstract}
        for id, (paper, abstract) in shown.items()
    }
    material = {"question": draft.text, "counts": assessment(findings), "papers": papers}
    facts = _Evidence(shown, [draft.text, assessment(findings)])
    return Question(_validation, task, material, facts) if shown else None


@check("validation")
def _validation(reply: _Validated, evidence: _Evidence) -> Validation:
    texts = [f"{p.title} . {p.year} . {abstract}" for p, abstract in evidence.papers.values()]
    faults = fact_faults(reply.evidence_assessment, [*evidence.texts, *texts], evidence.papers)
    faults = [fault.at("evidence_assessment") for fault in faults]
    paper, abstract = evidence.papers.get(reply.paper, (None, ""))
    finding = one_line(reply.key_finding)
    if paper is None and (reply.paper or finding):
        faults.append(Fault("paper", f"`paper` must be one of: {', '.join(evidence.papers)}."))
    elif paper and (len(finding) < 30 or not QuoteFinder([abstract]).find(finding)):
        said = f"key_finding is not in the abstract of {reply.paper}. Copy a whole sentence."
        faults.append(Fault("quote", said))
    if faults:
        raise RejectedError(*faults)
    fields = reply.model_dump(exclude={"paper", "key_finding"})
    return Validation(**fields, key_finding=finding or None, key_finding_paper=paper)


def sharpening(draft: Draft, text: str) -> Question[str]:
    task = (
        "Make the question more specific and measurable: say for whom, against what and over how "
        f"long, where that helps. Keep its topic, and its main words. {_NO_FACTS}"
    )
    material = {"question": draft.text, "context": text[:_MOST_INPUT]}
    return Question(_sharpening, task, material, (draft.text, text), max_tokens=200)


@check("sharpening")
def _sharpening(reply: _Sharpened, given: tuple[str, str]) -> str:
    question, before = one_line(reply.question), _topic_terms(given[0])
    faults = _question_faults(question, given)
    if 2 * len(before & set(terms(question))) <= len(before):
        faults.append(Fault("topic", "It drops half of the question's main words. Keep its topic."))
    if faults:
        raise RejectedError(*faults)
    return question


def repeats(text: str, others: Sequence[Draft]) -> bool:
    return any(set(terms(text)) == set(terms(other.text)) for other in others)


def _question_faults(question: str, sources: Sequence[str]) -> list[Fault]:
    if not (question.endswith("?") and 5 <= len(question.split()) <= _MOST_QUESTION_WORDS):
        said = f"Write one question of 5 to {_MOST_QUESTION_WORDS} words, with a question mark."
        return [Fault("not_a_sentence", said)]
    return question_faults(question, sources)


def _off_topic(said: str, text: str) -> list[Fault]:
    if is_english(text) and _topic_terms(said).isdisjoint(terms(text)):
        return [Fault("topic", "It shares no word with the text. Name the text's subject.")]
    return []


def _topic_terms(text: str) -> set[str]:
    return {term for word in text.split() if not is_wording(word) for term in terms(word)}
