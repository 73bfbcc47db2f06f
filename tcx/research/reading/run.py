"""`tcx research reading-list`, stage by stage."""

from collections.abc import Sequence

from tcx.errors import TcxError
from tcx.model.formats import stamp
from tcx.research.consultant import Consultant, open_model
from tcx.research.literature.paper import Paper
from tcx.research.literature.source_reports import source_warnings
from tcx.research.literature.sources import Sources
from tcx.research.reading import coverage, curation, decomposition, with_model
from tcx.research.reading.bibliography import bibliography, citation_keys
from tcx.research.reading.curation import Judged
from tcx.research.reading.gathering import Gathering, Pool
from tcx.research.reading.report import reading_markdown
from tcx.research.reading.stored import (
    BIBLIOGRAPHY,
    PDF_FOLDER,
    READING_LIST,
    READING_REPORT,
    ListedPaper,
    ReadingList,
)
from tcx.research.reading.topic import ReadingTopic
from tcx.research.surroundings import Surroundings
from tcx.research.workspace import Workspace

_STAGES = ("decomposition", "queries", "deduplication", "relevance", "curation", "gaps")
_NOT_ENGLISH = "Papers are matched only roughly to a question that is not in English. Translate it."


def make_reading_list(
    workspace: Workspace,
    outside: Surroundings,
    topic: ReadingTopic,
    sources: Sources,
    pdfs: bool = False,
) -> ReadingList:
    workspace.refuse_newer(READING_LIST)
    settings, year = outside.config.research.reading, outside.now().year
    consultant = Consultant(open_model(workspace, outside), _STAGES)
    parts = decomposition.decompose(topic, settings.min_relevance)
    topic, parts, queries = with_model.plan(consultant, topic, parts)
    gathering = Gathering(topic, sources, outside)
    funnel = gathering.run(consultant, queries)
    if all(query.results is None for query in gathering.queries):
        problem = " ".join(["No source answered.", *source_warnings(sources.reports())])
        raise TcxError(problem, "try again later, or give your own references with --library")

    outside.progress("Choosing the list")
    # A paper that is listed for its category alone has not been checked for a retraction yet.
    by_rules = _relevant(topic, gathering.pool, Consultant(None), outside)
    gathering.enrich([one.scored for one in curation.choose(topic, by_rules, settings.max_papers)])
    relevant = _relevant(topic, gathering.pool, consultant, outside)
    chosen = curation.choose(topic, relevant, settings.max_papers)
    records = [one.scored.paper for one in chosen]
    papers = [
        _with_pdf(_listed(one, key, gathering.pool), one.scored.paper, workspace, sources, pdfs)
        for one, key in zip(chosen, citation_keys(records), strict=True)
    ]
    reports = sources.reports()
    central = {p.key for p, one in zip(papers, chosen, strict=True) if one.scored.is_central}
    overview, order = curation.overview(papers), curation.reading_order(papers, central)
    gaps = coverage.assess(topic, chosen, reports, year)
    if asked := with_model.curation(topic, papers):
        overview, order = consultant.pose(asked) or (overview, order)
    if lacking := with_model.gaps(topic, papers, gaps):
        gaps = consultant.pose(lacking) or gaps
    consultant.stop_if_waiting()
    result = ReadingList(
        question=topic.question,
        papers=tuple(papers),
        generated_at=stamp(outside.now()),
        overview=overview,
        themes=decomposition.themes(topic, records),
        start_here=next(iter(order), None),
        reading_order=tuple(order),
        coverage=gaps,
        decomposition=decomposition.completed(
            parts, records, [*coverage.sparse_concepts(topic, chosen)]
        ),
        queries=tuple(gathering.queries),
        funnel=funnel.model_copy(update={"relevant": len(relevant)}),
        sources=tuple(reports),
        made_by=consultant.made_by,
        model=consultant.model,
        warnings=(
            *sources.warnings,
            *source_warnings(reports),
            *_retracted(papers),
            *([] if topic.is_english else [_NOT_ENGLISH]),
            *consultant.warnings,
        ),
    )
    workspace.write(READING_REPORT, reading_markdown(result))
    workspace.write(BIBLIOGRAPHY, bibliography(papers))
    workspace.save(READING_LIST, result)
    return result


def _relevant(
    topic: ReadingTopic, pool: Pool, consultant: Consultant, outside: Surroundings
) -> list[Judged]:
    least, year = outside.config.research.reading.min_relevance, outside.now().year
    # The model may lift a paper that is a little short.
    ranked = [one for one in pool.ranked() if one.relevance >= least / 2]
    judged = [curation.judge(topic, one, pool.found_by(one.paper), year) for one in ranked]
    judged = with_model.rescore(consultant, topic, judged, least)
    return sorted((one for one in judged if one.relevance >= least), key=lambda one: -one.relevance)


def _listed(one: Judged, key: str, pool: Pool) -> ListedPaper:
    paper = one.scored.paper
    own = {
        "relevance": one.relevance,
        "category": one.category,
        "reason": f"RETRACTED: do not rely on it. {one.reason}" if paper.retracted else one.reason,
        "key": key,
        "found_by": tuple(dict.fromkeys(pool.found_by(paper))),
        "scored_by": one.scored_by,
    }
    return ListedPaper.model_validate(paper.model_dump() | own)


def _with_pdf(
    listed: ListedPaper, paper: Paper, workspace: Workspace, sources: Sources, wanted: bool
) -> ListedPaper:
    """A file that is already there is never replaced."""
    name = f"{listed.key}.pdf"
    if not workspace.path(f"{PDF_FOLDER}/{name}").exists():
        if not wanted:
            return listed
        if paper.pdf_url:
            sources.outside.progress(f"Saving {name}")
        content = "it is retracted" if paper.retracted else sources.pdf(paper)
        if isinstance(content, str):
            return listed.model_copy(update={"pdf_problem": content})
        workspace.write(f"{PDF_FOLDER}/{name}", content)
    return listed.model_copy(update={"pdf_file": name})


def _retracted(papers: Sequence[ListedPaper]) -> list[str]:
    return [f"Retracted: {paper.title}" for paper in papers if paper.retracted]
