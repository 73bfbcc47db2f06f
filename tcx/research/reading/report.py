"""reading_list.md."""

from collections.abc import Iterator

from tcx.research.consultant import made_by_line
from tcx.research.literature.source_reports import link, source_lines
from tcx.research.reading.curation import CATEGORIES
from tcx.research.reading.stored import PDF_FOLDER, AskedQuery, ListedPaper, ReadingList
from tcx.text.markup import escape_markdown as text

_HEADINGS = {
    "review": "Reviews",
    "foundational": "Foundational",
    "method": "Methods",
    "evidence": "Evidence",
    "opposing": "Opposing findings",
    "recent": "Recent",
}


def reading_markdown(result: ReadingList) -> str:
    lines = ["# Reading list", "", f"**{text(result.question)}**", "", text(result.overview), ""]
    if result.themes:
        lines += [f"Recurring themes: {text('; '.join(result.themes))}.", ""]
    lines += [text(made_by_line(result.made_by, result.model)), ""]
    lines += [line for warning in result.warnings for line in (f"> **Note:** {text(warning)}", "")]
    by_key = {paper.key: paper for paper in result.papers}
    if result.reading_order:
        lines += ["## Reading order", ""]
    for place, paper in enumerate((by_key[key] for key in result.reading_order), 1):
        opening = "**Start here:** " * (place == 1)
        lines += [f"{place}. {opening}{link(paper.title, paper.url)} ({paper.category})"]
    for category in CATEGORIES:
        if own := [paper for paper in result.papers if paper.category == category]:
            lines += ["", f"## {_HEADINGS[category]}", "", *map(_paper, own)]
    lines += ["", *_coverage(result), "", *_method(result)]
    return "\n".join(lines) + "\n"


def _paper(paper: ListedPaper) -> str:
    authors = ", ".join(paper.authors[:3]) + " et al." * (len(paper.authors) > 3)
    facts = "; ".join(filter(None, [authors, str(paper.year or ""), paper.venue]))
    lines = [
        f"- {'**RETRACTED** ' * paper.retracted}{link(paper.title, paper.url)}",
        text(facts),
        f"Relevance {paper.relevance}. {text(paper.reason)}",
        paper.pdf_file and f"Saved as {link(paper.pdf_file, f'{PDF_FOLDER}/{paper.pdf_file}')}.",
        paper.pdf_problem and f"No PDF: {text(paper.pdf_problem)}.",
    ]
    return "\\\n  ".join(filter(None, lines))


def _coverage(result: ReadingList) -> Iterator[str]:
    coverage = result.coverage
    yield from ("## Gaps and confidence", "")
    yield from (f"Confidence is **{coverage.confidence}**: {text(coverage.confidence_reason)}", "")
    yield from (text(coverage.coverage_summary), "")
    yield from (f"- **{text(gap.area)}.** {text(gap.description)}" for gap in coverage.gaps)
    yield from ("", "Next steps:", "")
    yield from (f"- {text(step)}" for step in coverage.next_steps)


def _method(result: ReadingList) -> Iterator[str]:
    funnel = result.funnel
    yield from ("## How it was made", "")
    yield (
        f"Records found: {funnel.found:,}. Distinct papers: {funnel.distinct:,}. Added from "
        f"references and citations: {funnel.snowballed:,}. Relevant: {funnel.relevant:,}."
    )
    yield ""
    for name, value in result.decomposition:
        if value and value != result.question:
            said = value if isinstance(value, str) else "; ".join(value)
            yield f"- **{name.replace('_', ' ').capitalize()}:** {text(said)}"
    yield from ("", "| Category | Query | Results |", "|---|---|---|")
    yield from map(_query, result.queries)
    yield from ("", *source_lines(result.sources))


def _query(query: AskedQuery) -> str:
    years = f" ({query.year_from or ''}–{query.year_to or ''})".replace(" (–)", "")
    results = "no answer" if query.results is None else query.results
    return f"| {query.category.replace('_', ' ')} | {text(query.text)}{years} | {results} |"
