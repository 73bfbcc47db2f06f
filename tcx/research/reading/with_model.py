"""The stages that a model or an agent may do. It can refer to papers only by the ids we gave."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import median_low

from pydantic import Field

from tcx.llm.checks import addresses_a_model, fact_faults, query_faults, question_faults
from tcx.llm.question import Fault, Question, RejectedError, Reply, check, unless_faulty
from tcx.research.consultant import OWN_WORDS, Consultant
from tcx.research.language.tagging import is_english
from tcx.research.language.words import terms
from tcx.research.literature.duplicates import could_be_one
from tcx.research.literature.paper import Paper
from tcx.research.literature.search import PaperSearch
from tcx.research.reading.curation import FEWEST_TO_READ, MOST_TO_READ, Judged
from tcx.research.reading.queries import Planned
from tcx.research.reading.stored import (
    Category,
    Confidence,
    CoverageGap,
    Decomposition,
    ListCoverage,
    ListedPaper,
    QueryCategory,
)
from tcx.research.reading.topic import ReadingTopic, with_concepts
from tcx.text.words import one_line

MOST_SHOWN = 48

_BATCH = 12
_MOST_QUERIES = 4
_LEVELS = ("low", "medium", "high")


class _Concept(Reply):
    name: str
    synonyms: list[str] = Field(max_length=12)


class _Parts(Reply):
    summary: str
    concepts: list[_Concept] = Field([], max_length=4)
    sub_questions: list[str] = Field(max_length=5)
    population: str
    exposure_intervention: str
    outcome: str


class _Query(Reply):
    category: QueryCategory
    text: str


class _Queries(Reply):
    queries: list[_Query] = Field(min_length=1, max_length=_MOST_QUERIES)


class _Pair(Reply):
    paper: str
    same_as: str


class _Pairs(Reply):
    duplicates: list[_Pair] = Field(max_length=10)


class _Score(Reply):
    paper: str
    relevance: int = Field(ge=0, le=100)
    category: Category
    reason: str


class _Scores(Reply):
    papers: list[_Score] = Field(min_length=1, max_length=_BATCH)


class _Curated(Reply):
    overview: str
    reading_order: list[str] = Field(max_length=MOST_TO_READ)


class _Gap(Reply):
    area: str
    description: str


class _Gaps(Reply):
    gaps: list[_Gap] = Field(max_length=4)
    confidence: Confidence
    confidence_reason: str


@dataclass(frozen=True, slots=True)
class _Shown:
    # What was shown of each paper, by its id.
    papers: dict[str, str]
    question: str

    @property
    def texts(self) -> list[str]:
        return [self.question, *self.papers.values()]


def plan(
    consultant: Consultant, topic: ReadingTopic, own: Decomposition
) -> tuple[ReadingTopic, Decomposition, list[Planned]]:
    """Return the topic and its parts as the model reads them, and the queries that it adds."""
    task = (
        "Decompose the research question. `concepts` are the 2 to 4 things that a relevant paper "
        "must name, the subject first, each with the synonyms, abbreviations and main examples "
        "that papers use for it, in English. Leave empty a population, exposure or outcome that "
        "the question does not state. Cite no paper, and state no figure."
    )
    parts = consultant.pose(Question(_decomposition, task, topic.question, topic.question))
    task = (
        f"Write up to {_MOST_QUERIES} scholarly search queries of 3 to 7 words for the question, "
        "in the field's own terms, each from another angle."
    )
    queries = consultant.answer(Question(_queries, task, topic.question)) or []
    if parts is None:
        return topic, own, queries
    stated = parts.model_dump(exclude={"concepts"})
    if concepts := {
        one_line(one.name): list(map(one_line, one.synonyms)) for one in parts.concepts
    }:
        topic, stated["key_concepts"] = with_concepts(topic, concepts), list(concepts)
    stated = {name: value for name, value in stated.items() if value}
    return topic, Decomposition.model_validate(own.model_dump() | stated), queries


@check("decomposition")
def _decomposition(reply: _Parts, question: str) -> _Parts:
    roles = (reply.population, reply.exposure_intervention, reply.outcome)
    texts = (reply.summary, *reply.sub_questions, *roles)
    faults = [fault for text in texts for fault in question_faults(text, [question])]
    wordings = [name for concept in reply.concepts for name in (concept.name, *concept.synonyms)]
    faults += [fault for name in wordings for fault in query_faults(name)]
    if is_english(question) and set(terms(question)).isdisjoint(terms(reply.summary)):
        faults.append(Fault("topic", "The summary shares no word with the question."))
    if faults:
        raise RejectedError(*faults)
    return reply


@check("queries")
def _queries(reply: _Queries, _: None) -> list[Planned]:
    faults = [fault for query in reply.queries for fault in query_faults(query.text)]
    sound = (query for query in reply.queries if not query_faults(query.text))
    return unless_faulty(
        [Planned(q.category, PaperSearch(one_line(q.text))) for q in sound], faults
    )


def duplicates(consultant: Consultant, papers: Sequence[Paper]) -> list[tuple[Paper, Paper]]:
    """Ask about the records that could be one paper, if there are any."""
    pairs = combinations(filter(_may_be_shown, papers) if consultant.is_present else (), 2)
    close = [pair for pair in pairs if could_be_one(*pair)]
    ids = {p: f"P{n}" for n, p in enumerate(dict.fromkeys(p for pair in close for p in pair), 1)}
    shown = {id: paper for paper, id in ids.items()}
    task = "List the pairs of records that are one and the same paper. Usually there are none."
    material = {id: [p.title, p.year, p.venue, *p.authors[:2]] for id, p in shown.items()}
    question = Question(_duplicates, task, material, [(ids[a], ids[b]) for a, b in close])
    found = consultant.answer(question) if close else None
    return [(shown[pair.paper], shown[pair.same_as]) for pair in found or ()]


@check("deduplication")
def _duplicates(reply: _Pairs, possible: list[tuple[str, str]]) -> list[_Pair]:
    for pair in reply.duplicates:
        if {pair.paper, pair.same_as} not in map(set, possible):
            said = f"{pair.paper} and {pair.same_as} differ in title or authors."
            raise RejectedError(Fault("paper", f"{said} Leave that pair out."))
    return reply.duplicates


def rescore(
    consultant: Consultant, topic: ReadingTopic, judged: Sequence[Judged], least: int
) -> list[Judged]:
    """Give the best few the mean of the model's score and ours, unless it finds one irrelevant.

    The others rank below its last batch, so they get no more than it typically gave there.
    """
    result, ceiling = list(judged), 100
    numbers = [n for n, one in enumerate(judged[:MOST_SHOWN]) if _may_be_shown(one.scored.paper)]
    task = (
        f"Score each paper's relevance to the question from 0 to 100; under {least} leaves it off "
        f"the list. Give its category, and one short sentence of reason. {OWN_WORDS}"
    )
    for start in range(0, len(numbers), _BATCH):
        batch = {f"P{at}": n for at, n in enumerate(numbers[start : start + _BATCH], 1)}
        papers = {id: _described(judged[number].scored.paper) for id, number in batch.items()}
        material = {"question": topic.question, "papers": papers}
        shown = _Shown({id: _as_text(paper) for id, paper in papers.items()}, topic.question)
        scores = consultant.pose(Question(_relevance, task, material, shown, 1500)) or []
        ceiling = median_low(score.relevance for score in scores) if scores else ceiling
        for score in scores:
            own = judged[batch[score.paper]]
            mean = round((own.relevance + score.relevance) / 2)
            result[batch[score.paper]] = replace(
                own,
                relevance=mean if score.relevance >= least else score.relevance,
                category=score.category,
                reason=one_line(score.reason),
                scored_by=consultant.author,
            )
    consultant.stop_if_waiting()
    unseen = (replace(one, relevance=min(one.relevance, ceiling)) for one in result[MOST_SHOWN:])
    return [*result[:MOST_SHOWN], *unseen]


@check("relevance")
def _relevance(reply: _Scores, shown: _Shown) -> list[_Score]:
    kept, faults = [], []
    for score in reply.papers:
        own = _unknown([score.paper], shown.papers) or fact_faults(
            score.reason, [shown.question, shown.papers[score.paper]], shown.papers
        )
        faults += [fault.at(score.paper[:20]) for fault in own]
        kept += [] if own else [score]
    return unless_faulty(kept, faults)


def curation(
    topic: ReadingTopic, papers: Sequence[ListedPaper]
) -> Question[tuple[str, list[str]]] | None:
    """Ask for an overview and a reading order."""
    usable = [paper for paper in papers if not paper.retracted and _may_be_shown(paper)]
    task = (
        f"Write a short overview of these papers, and order {FEWEST_TO_READ} to {MOST_TO_READ} of "
        f"their ids for reading. The first is the best start on this very question. {OWN_WORDS}"
    )
    listed = {p.key: [p.title, p.year, p.category, p.reason] for p in usable}
    material = {"question": topic.question, "papers": listed}
    return Question(_curation, task, material, _shown(topic, usable)) if usable else None


@check("curation")
def _curation(reply: _Curated, shown: _Shown) -> tuple[str, list[str]]:
    order = list(dict.fromkeys(reply.reading_order))
    faults = _unknown(order, shown.papers)
    faults += [f.at("overview") for f in fact_faults(reply.overview, shown.texts, shown.papers)]
    if len(order) < (fewest := min(FEWEST_TO_READ, len(shown.papers))):
        faults.append(Fault("length", f"Order at least {fewest} different papers."))
    if faults:
        raise RejectedError(*faults)
    return one_line(reply.overview), order


def gaps(
    topic: ReadingTopic, papers: Sequence[ListedPaper], own: ListCoverage
) -> Question[ListCoverage] | None:
    """Ask what the list lacks. The answer may lower the confidence, but not raise it."""
    usable = list(filter(_may_be_shown, papers))
    task = f"Say what else this reading list lacks for its question. {OWN_WORDS}"
    titles = [paper.title for paper in usable]
    material = {"question": topic.question, "papers": titles, "known": own.model_dump()}
    return Question(_gaps, task, material, (_shown(topic, usable), own)) if usable else None


@check("gaps")
def _gaps(reply: _Gaps, given: tuple[_Shown, ListCoverage]) -> ListCoverage:
    shown, own = given
    texts = [*shown.texts, str(len(shown.papers)), own.model_dump_json()]
    # What is missing is not in the material, so it may be named freely.
    said = (reply.confidence_reason, *(part for gap in reply.gaps for _, part in gap))
    if faults := [fault for text in said for fault in question_faults(text, texts)]:
        raise RejectedError(*faults)
    changes: dict[str, object] = {
        "gaps": (*own.gaps, *(CoverageGap(**dict(g)) for g in reply.gaps))
    }
    if _LEVELS.index(reply.confidence) < _LEVELS.index(own.confidence):
        changes |= {"confidence": reply.confidence, "confidence_reason": reply.confidence_reason}
    return own.model_copy(update=changes)


def _described(paper: Paper) -> dict[str, object]:
    fields = paper.model_dump(include={"title", "year", "venue", "citation_count"})
    return fields | {"authors": paper.authors[:3], "abstract": paper.abstract[:900]}


def _as_text(described: dict[str, object]) -> str:
    return " . ".join(map(str, described.values()))


def _shown(topic: ReadingTopic, papers: Sequence[ListedPaper]) -> _Shown:
    texts = {p.key: f"{p.title} . {p.year} . {', '.join(p.authors)} . {p.abstract}" for p in papers}
    return _Shown(texts, topic.question)


def _may_be_shown(paper: Paper | ListedPaper) -> bool:
    return not addresses_a_model(f"{paper.title}. {paper.abstract}")


def _unknown(cited: Iterable[str], shown: Collection[str]) -> list[Fault]:
    return [
        Fault("paper", f"No paper has the id {id[:40]!r}. Use the ids in the material.")
        for id in cited
        if id not in shown
    ]
