"""Choose the papers of a list, their categories, and the order in which to read them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tcx.research.consultant import MadeBy
from tcx.research.language import cues
from tcx.research.language.words import terms
from tcx.research.literature.paper import Paper
from tcx.research.reading.queries import CLASSIC_AFTER_YEARS, RECENT_YEARS
from tcx.research.reading.relevance import NAMED_FROM, Scored
from tcx.research.reading.stored import Category, ListedPaper
from tcx.research.reading.topic import ReadingTopic
from tcx.text.sentences import sentences

# In the order in which they are best read.
CATEGORIES: tuple[Category, ...] = (
    "review",
    "foundational",
    "method",
    "evidence",
    "opposing",
    "recent",
)
FEWEST_TO_READ, MOST_TO_READ = 5, 10

_MUCH_CITED = 100
# The most of a list that reviews may fill while other papers wait.
_REVIEW_SHARE = 0.25
# A paper opens the list for its kind only if it is nearly as relevant as the best.
_NEARLY_BEST = 20


@dataclass(frozen=True, slots=True)
class Judged:
    scored: Scored
    relevance: int
    category: Category
    reason: str
    scored_by: MadeBy = "rules"


def judge(topic: ReadingTopic, scored: Scored, found_by: Sequence[str], year: int) -> Judged:
    category, ground = _category(scored.paper, found_by.count("references"), year)
    matches = zip(topic.concepts, scored.matches, strict=True)
    named = [c.name for c, match in matches if match >= NAMED_FROM and c in topic.main]
    where = "Its title or abstract" if scored.paper.abstract else "Its title"
    about = (
        f"{where} covers {'; '.join(named)}." if named else "Its wording is like the best papers'."
    )
    return Judged(scored, scored.relevance, category, f"{about} {ground}".strip())


def choose(topic: ReadingTopic, judged: Sequence[Judged], most: int) -> list[Judged]:
    """The best of each category, and then the most relevant. `judged` is best first."""
    sound = [one for one in judged if not one.scored.paper.retracted]
    leaders = {one.category: one for one in reversed(sound)}
    chosen = [one for one in sound if leaders[one.category] is one][:most]
    reviews = [one for one in judged if one.category == "review"]
    is_about_reviews = cues.REVIEW.search(" ".join([topic.question, *topic.concepts[0].synonyms]))
    surplus = [] if is_about_reviews else reviews[max(round(_REVIEW_SHARE * most), 1) :]
    waiting = set(map(id, surplus))
    for one in sorted(judged, key=lambda one: id(one) in waiting):
        if len(chosen) < most and not any(one is other for other in chosen):
            chosen.append(one)
    return sorted(chosen, key=lambda one: (-one.relevance, -one.scored.exact))


def reading_order(papers: Sequence[ListedPaper], central: Collection[str]) -> list[str]:
    """Put an overview first, then each kind in turn. No retracted paper is in it.

    Only a paper whose key is in `central` is preferred for its kind to a more relevant one.
    """
    sound = [paper for paper in papers if not paper.retracted]
    if not sound:
        return []
    fit = [paper for paper in sound if paper.key in central]
    near = [paper for paper in fit if paper.relevance >= sound[0].relevance - _NEARLY_BEST]
    overviews = (p for kind in CATEGORIES[:2] for p in near if p.category == kind)
    start = next(overviews, (near or sound)[0])
    size = min(max(len(sound) // 3, FEWEST_TO_READ), MOST_TO_READ)
    leaders = {paper.category: paper for paper in reversed(fit)}
    wanted = [start, *(paper for paper in fit if leaders[paper.category] is paper), *sound]
    _, *rest = list({paper.key: paper for paper in wanted}.values())[: max(size, len(leaders))]
    rest.sort(key=lambda paper: CATEGORIES.index(paper.category))
    return [paper.key for paper in (start, *rest)]


def overview(papers: Sequence[ListedPaper]) -> str:
    if not papers:
        return "No paper that was found is relevant enough to list."
    counts = Counter(paper.category for paper in papers)
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in CATEGORIES if counts[kind])
    years = sorted(paper.year for paper in papers if paper.year)
    span = (
        f" Their years run from {years[0]} to {years[-1]}."
        if years and years[0] < years[-1]
        else ""
    )
    return f"Papers listed: {len(papers)} ({kinds}).{span}"


def _category(paper: Paper, seeds_citing: int, year: int) -> tuple[Category, str]:
    age = None if paper.year is None else year - paper.year
    if said := _opposing(paper):
        return "opposing", "Its title is contrary." if said == paper.title else f"It says: “{said}”"
    if not {"review", "metaanalysis"}.isdisjoint(paper.types) or cues.REVIEW.search(paper.title):
        return "review", "It reviews other studies."
    if seeds_citing > 1:
        return "foundational", f"{seeds_citing} of the most relevant papers cite it."
    if (age or 0) >= CLASSIC_AFTER_YEARS and (paper.citation_count or 0) >= _MUCH_CITED:
        return (
            "foundational",
            f"It has been cited {paper.citation_count:,} times since {paper.year}.",
        )
    if cues.METHOD.search(paper.title) and not cues.CONTROLLED.search(paper.title):
        return "method", "Its title names a method or measure."
    if age is not None and age < RECENT_YEARS:
        return "recent", f"It is from {paper.year}."
    if design := cues.CONTROLLED.search(f"{paper.title} {paper.abstract}"):
        return "evidence", f"It mentions a comparison (“{design[0]}”)."
    return "evidence", ""


def _opposing(paper: Paper) -> str | None:
    """In the title or the conclusion; earlier on, it is more often the background or a detail."""
    if cues.OPPOSING.search(paper.title):
        return paper.title
    title = set(terms(paper.title))
    closing = sentences(paper.abstract)[-2:]
    said = (s for s in closing if cues.OPPOSING.search(s) and title & set(terms(s)))
    return next((sentence for sentence in said if len(sentence) < 400), None)
