"""questions.md."""

from collections.abc import Iterator

from tcx.research.consultant import made_by_line
from tcx.research.literature.source_reports import link, source_lines
from tcx.research.questions.stored import PAPERS_SHOWN, Cited, Questions, RankedQuestion
from tcx.text.markup import escape_markdown as text

_DRAFTS = (
    "A draft is a fixed form filled with the input's own words. Reword it yourself, or run this "
    "with a model or `--agent`."
)


def questions_markdown(result: Questions) -> str:
    lines = [
        "# Research questions",
        "",
        text(result.intent.objective),
        "",
        text(made_by_line(result.made_by, result.model)),
        "",
        *([_DRAFTS, ""] if any(one.is_draft for one in result.questions) else []),
        *(line for warning in result.warnings for line in (f"> **Note:** {text(warning)}", "")),
    ]
    for rank, candidate in enumerate(result.questions, 1):
        lines += [*_question(rank, candidate, result.weights), ""]
    lines += [
        "## Next",
        "",
        "`tcx research reading-list` in this workspace takes the first question. "
        "Give it another with `--question`.",
        "",
        "## All candidates",
        "",
        "| Question, as drafted | Approach | Papers on topic | Viability | Final |",
        "|---|---|---|---|---|",
        *(
            f"| {text(one.original)} | {one.approach} | {len(one.evidence)} "
            f"| {one.viability.score} | {f'{one.final_score:g}' if one.validation else ''} |"
            for one in result.candidates
        ),
        "",
        *_input(result),
        "",
        "## Sources",
        "",
        *source_lines(result.sources),
    ]
    return "\n".join(lines) + "\n"


def _question(rank: int, one: RankedQuestion, weights: dict[str, float]) -> Iterator[str]:
    yield from (f"## {rank}. {'Draft: ' * one.is_draft}{text(one.question)}", "")
    yield f"- **Drafted as:** {text(one.original)} ({one.approach}, by {one.drafted_by})"
    yield (
        f"- **Score:** {one.final_score:g} = viability {one.viability.score} "
        f"+ bonuses {one.bonus:g} {one.confidence_adjustment:+g} for confidence"
    )
    parts = (
        f"{name.replace('_', ' ')} {'unknown' if value is None else value} "
        f"(weight {weights[name]:g})"
        for name, value in one.viability
        if name in weights
    )
    yield f"- **Viability:** {', '.join(parts)}"
    if validation := one.validation:
        verdicts = {
            "active": validation.is_active,
            "viable": validation.is_viable,
            "researchable": validation.is_researchable,
        }
        said = "; ".join(f"{name}: {'yes' if ok else 'not shown'}" for name, ok in verdicts.items())
        yield f"- **Validation:** {said}. {text(validation.evidence_assessment)}"
        if validation.key_finding and validation.key_finding_paper:
            source = _cited(validation.key_finding_paper)
            yield f"- **A finding:** “{text(validation.key_finding)}” From {source}"
    yield f"- **Searched:** {'; '.join(map(text, one.queries))}"
    if one.evidence:
        yield "- **Evidence:**"
        shown = enumerate(one.evidence[:PAPERS_SHOWN], 1)
        yield from (f"  - P{number}: {_cited(paper)}" for number, paper in shown)


def _cited(paper: Cited) -> str:
    return f"{link(paper.title, paper.url)} ({paper.year or 'undated'}; {', '.join(paper.sources)})"


def _input(result: Questions) -> Iterator[str]:
    origin, extraction = result.input, result.extraction
    yield from ("## What the input says", "")
    if origin.development_id:
        yield f"- **Development:** {text(origin.development_id)} of {origin.round_id}"
    if origin.signal_id:
        yield f"- **Signal:** {text(origin.signal_id)} of {origin.round_id}"
    yield f"- **Problem:** {text(extraction.main_problem)}"
    yield f"- **Goal:** {text(extraction.main_goal)}"
    yield f"- **Unknown:** {text(result.intent.knowledge_gap)}"
    yield f"- **Domains:** {text(', '.join(extraction.research_domains)) or 'none recognised'}"
    yield from ("", "| Concept or theme | Where the input has it |", "|---|---|")
    yield from (f"| {text(name)} | {text(said)} |" for name, said in extraction.traces.items())
    if origin.headlines:
        yield ""
        yield from (f"- {link(one.title, one.url)} ({one.date})" for one in origin.headlines)
