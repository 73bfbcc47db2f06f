"""The stages that a model may improve. It can refer to papers only by the ids that we gave it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial

from pydantic import Field

from tcx.llm.checks import addresses_a_model, form_fault
from tcx.research.consultant import OWN_WORDS, Consultant, RejectedError, Reply, require_grounded
from tcx.research.language.grounding import names
from tcx.research.literature.duplicates import could_be_one
from tcx.research.literature.finder import Search
from tcx.research.literature.paper import Paper
from tcx.research.reading.concepts import Topic
from tcx.research.reading.curation import FEWEST_TO_READ, MOST_TO_READ, Judged
from tcx.research.reading.queries import Planned
from tcx.research.reading.stored import (
    Category,
    Confidence,
    Coverage,
    Decomposition,
    Gap,
    ListedPaper,
    QueryCategory,
)
from tcx.text.words import one_line

MOST_SHOWN = 48

_BATCH = 12
_MOST_QUERIES = 4
_LEVELS = ("low", "medium", "high")


class _Parts(Reply):
    summary: str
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


def decompose(consultant: Consultant, topic: Topic, own: Decomposition) -> Decomposition:
    def accept(reply: _Parts) -> Decomposition:
        stated = {name: value for name, value in reply if value}
        for text in (reply.summary, *reply.sub_questions):
            _require_subject(text, topic)
            require_grounded(text, [topic.question])
        for text in (reply.population, reply.exposure_intervention, reply.outcome):
            if not names(topic.question, text):
                raise RejectedError(f"names {text[:60]!r}, which the question does not")
        return Decomposition.model_validate(own.model_dump() | stated)

    task = f"Decompose the research question. Leave empty what it does not state. {OWN_WORDS}"
    return consultant.ask("decomposition", task, topic.question, _Parts, accept) or own


def more_queries(consultant: Consultant, topic: Topic, planned: Sequence[Planned]) -> list[Planned]:
    def accept(reply: _Queries) -> list[Planned]:
        for query in reply.queries:
            _require_subject(query.text, topic)
            if form_fault(query.text) or len(query.text.split()) > 14:
                raise RejectedError("holds a query that is not a few plain words")
        return [Planned(query.category, Search(one_line(query.text))) for query in reply.queries]

    task = "Add scholarly search queries from angles that these lack. Each names the subject."
    material = {
        "question": topic.question,
        "subject": topic.concepts[0].name,
        "queries": [one.search.text for one in planned],
    }
    return consultant.ask("queries", task, material, _Queries, accept) or []


def duplicates(consultant: Consultant, papers: Sequence[Paper]) -> list[tuple[Paper, Paper]]:
    shown = {f"P{n}": paper for n, paper in enumerate(papers, 1) if _may_be_shown(paper)}

    def accept(reply: _Pairs) -> list[tuple[Paper, Paper]]:
        _require_known(
            (name for one in reply.duplicates for name in (one.paper, one.same_as)), shown
        )
        pairs = [(shown[one.paper], shown[one.same_as]) for one in reply.duplicates]
        if not all(one != other and could_be_one(one, other) for one, other in pairs):
            raise RejectedError("joins two different papers")
        return pairs

    task = "List the pairs of records that are one and the same paper. Usually there are none."
    material = {name: [p.title, p.year, *p.authors[:2]] for name, p in shown.items()}
    return (
        len(shown) > 1 and consultant.ask("deduplication", task, material, _Pairs, accept)
    ) or []


def rescore(consultant: Consultant, topic: Topic, judged: Sequence[Judged]) -> list[Judged]:
    """The best few get the mean of the model's score and ours."""
    result = list(judged)
    numbers = [n for n, one in enumerate(judged[:MOST_SHOWN]) if _may_be_shown(one.scored.paper)]
    task = (
        "Score each paper's relevance to the question from 0 to 100, give its category, and one "
        f"sentence of reason. {OWN_WORDS}"
    )
    for start in range(0, len(numbers), _BATCH):
        batch = {f"P{at}": n for at, n in enumerate(numbers[start : start + _BATCH], 1)}
        shown = {name: judged[number] for name, number in batch.items()}
        papers = {name: _described(one.scored.paper) for name, one in shown.items()}
        material = {"question": topic.question, "papers": papers}
        accept = partial(_checked_scores, topic, shown)
        for name, one in (
            consultant.ask("relevance", task, material, _Scores, accept, 1500) or {}
        ).items():
            result[batch[name]] = one
    return result


def curate(
    consultant: Consultant, topic: Topic, papers: Sequence[ListedPaper]
) -> tuple[str, list[str]] | None:
    """An overview and a reading order."""
    shown = {paper.key: paper for paper in papers if not paper.retracted and _may_be_shown(paper)}

    def accept(reply: _Curated) -> tuple[str, list[str]]:
        _require_known(reply.reading_order, shown)
        order = list(dict.fromkeys(reply.reading_order))
        if len(order) < min(FEWEST_TO_READ, len(shown)):
            raise RejectedError("orders too few papers")
        require_grounded(reply.overview, _texts(topic, papers))
        return reply.overview, order

    task = (
        f"Write a short overview of these papers, and order {FEWEST_TO_READ} to {MOST_TO_READ} of "
        f"their ids for reading, the best starting point first. {OWN_WORDS}"
    )
    listed = {key: [paper.title, paper.year, paper.category] for key, paper in shown.items()}
    material = {"question": topic.question, "papers": listed}
    return consultant.ask("curation", task, material, _Curated, accept) if shown else None


def assess(
    consultant: Consultant, topic: Topic, papers: Sequence[ListedPaper], own: Coverage
) -> Coverage:
    """It may add gaps and lower the confidence, but not raise it."""

    def accept(reply: _Gaps) -> Coverage:
        texts = [*_texts(topic, papers), own.model_dump_json()]
        for text in (reply.confidence_reason, *(part for g in reply.gaps for _, part in g)):
            require_grounded(text, texts)
        changes: dict[str, object] = {"gaps": (*own.gaps, *(Gap(**dict(g)) for g in reply.gaps))}
        if _LEVELS.index(reply.confidence) < _LEVELS.index(own.confidence):
            changes |= {
                "confidence": reply.confidence,
                "confidence_reason": reply.confidence_reason,
            }
        return own.model_copy(update=changes)

    task = f"Say what else this reading list lacks for its question. {OWN_WORDS}"
    titles = [paper.title for paper in papers if _may_be_shown(paper)]
    material = {"question": topic.question, "papers": titles, "known": own.model_dump()}
    return (titles and consultant.ask("gaps", task, material, _Gaps, accept)) or own


def _checked_scores(topic: Topic, shown: dict[str, Judged], reply: _Scores) -> dict[str, Judged]:
    _require_known((score.paper for score in reply.papers), shown)
    changed = {}
    for score in reply.papers:
        own = shown[score.paper]
        require_grounded(score.reason, [topic.question, str(_described(own.scored.paper))])
        changed[score.paper] = replace(
            own,
            relevance=round((own.relevance + score.relevance) / 2),
            category=score.category,
            reason=one_line(score.reason),
            scored_by="model",
        )
    return changed


def _described(paper: Paper) -> dict[str, object]:
    fields = paper.model_dump(include={"title", "year", "venue", "citation_count"})
    return fields | {"authors": paper.authors[:3], "abstract": paper.abstract[:900]}


def _texts(topic: Topic, papers: Sequence[ListedPaper]) -> list[str]:
    described = (f"{p.title} {p.year} {p.category} {p.abstract}" for p in papers)
    return [topic.question, str(len(papers)), *described]


def _may_be_shown(paper: Paper | ListedPaper) -> bool:
    return not addresses_a_model(f"{paper.title}. {paper.abstract}")


def _require_known(cited: Iterable[str], shown: Collection[str]) -> None:
    if any(name not in shown for name in cited):
        raise RejectedError("cites a paper that was not found")


def _require_subject(text: str, topic: Topic) -> None:
    subject = topic.concepts[0]
    if not any(names(text, name) for name in (*subject.names, *subject.synonyms)):
        raise RejectedError(f"is not about {subject.name}")
