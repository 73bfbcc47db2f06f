"""Define `tcx brief` and `tcx story`, and lay out a development's timeline for the terminal."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.history import Domain, Since
from tcx.cli.output import chart_lines, one_line, print_json, say, send_text, tell
from tcx.errors import InputError

if TYPE_CHECKING:
    from tcx.model.brief import Chronicle

commands = typer.Typer()


class Format(StrEnum):
    MD = "md"
    HTML = "html"
    JSON = "json"


_BY_SUFFIX = {".html": Format.HTML, ".htm": Format.HTML, ".json": Format.JSON}


@commands.command(epilog="Example: tcx brief --days 7 --domain energy")
def brief(
    since: Since = None,
    days: Annotated[
        int | None,
        typer.Option("--days", metavar="N", help="The N days up to the newest round. Default: 7."),
    ] = None,
    domain: Domain = None,
    format: Annotated[
        Format | None,
        typer.Option("--format", case_sensitive=False, help="Default: md, or as FILE ends."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", metavar="FILE", help="Write it to this file.")
    ] = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Tell on one page what happened: the developments that mattered."""
    from tcx.app.briefing import make_brief
    from tcx.inputs.config import load_config
    from tcx.report.markdown import render_markdown
    from tcx.report.templating import render

    if as_json and format not in (None, Format.JSON):
        raise InputError(f"--json cannot go with --format {format}.", "choose one format")
    if output and not format:
        format = _BY_SUFFIX.get(output.suffix.lower())
    loaded = load_config(config)
    made = make_brief(loaded.root(root), since, days, domain or (), loaded.config.mute)
    if as_json or format == Format.JSON:
        send_text(f"{made.model_dump_json(indent=2)}\n", output)
    elif format == Format.HTML:
        send_text(render("page/brief_alone.html.jinja", brief=made), output)
    else:
        send_text(render_markdown("brief.md", brief=made), output)


@commands.command(epilog='Example: tcx story "sodium-ion"')
def story(
    words: Annotated[
        list[str],
        typer.Argument(metavar="ID|QUERY", help="An id from a brief or an item's, or words."),
    ],
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Print a development's whole timeline, across all rounds."""
    from tcx.app.briefing import find_story, story_document
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    found = find_story(loaded.root(root), " ".join(words), loaded.config.mute)
    if as_json:
        print_json(story_document(found))
        return
    if found.development:
        say("\n".join(_life(found.development)))
    if found.candidates:
        say("\nOthers that match:" if found.development else "Several match; give one's id:")
        say("\n".join(map(_candidate, found.candidates)))
    for note in found.notes:
        tell(f"Note: {note}")


def _life(development: "Chronicle") -> Iterator[str]:
    from tcx.report import brief_wording

    yield one_line(development.title)
    yield one_line(brief_wording.standing(development))
    former = f" (includes {', '.join(development.former_ids)})" if development.former_ids else ""
    yield f"{development.id}{former}, {_span(development)}"
    if development.notice:
        yield one_line(development.notice)
    if development.summary:
        writer = brief_wording.WRITERS[development.summary_by or "model"]
        yield f"\nSummary, by {writer}: {one_line(development.summary)}"
    for step in development.timeline:
        yield f"\n{step.date}  {one_line(step.title)}"
        lines = (
            brief_wording.meaning(step),
            step.publishers > 1 and step.excerpt and f"“{step.excerpt}” ({step.excerpt_source})",
            f"{step.source}{brief_wording.others(step, 2)}",
            step.url,
        )
        yield from (f"{'':12}{one_line(line)}" for line in lines if line)
    if len(development.series) > 1:
        yield "\nStories by day"
        yield from chart_lines(
            [(p.date, p.stories if p.observed else None) for p in development.series]
        )


def _candidate(development: "Chronicle") -> str:
    from tcx.report.brief_wording import standing

    facts = f"{_span(development)} · {standing(development)}"
    return f"  {development.id}  {one_line(development.title)}\n{'':17}{one_line(facts)}"


def _span(development: "Chronicle") -> str:
    return " to ".join(sorted({development.first_date, development.last_date}))
