"""`tcx status`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.errors import InputError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.daemon.overview import Overview

commands = typer.Typer()

_SHOWN = 10


@commands.command(epilog="Example: tcx status --check --max-age 26h")
def status(
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 1 when the round is stale or missing.")
    ] = False,
    max_age: Annotated[
        str | None,
        typer.Option("--max-age", metavar="26h", help="Stale from this age. Default: by schedule."),
    ] = None,
    prometheus: Annotated[bool, typer.Option("--prometheus", help="Print metrics.")] = False,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Show the last round, the next run and the failing channels."""
    from tcx.app.request import local_now
    from tcx.daemon.overview import as_document, render_metrics, survey
    from tcx.daemon.schedule import parse_duration

    if prometheus and as_json:
        raise InputError("--prometheus and --json were both given.", "keep one of them")
    oldest = None if max_age is None else parse_duration(max_age)
    overviews = survey(config, root, oldest, local_now())
    healthy = not any(overview.problems for overview in overviews)
    if prometheus:
        say(render_metrics(overviews))
    elif as_json:
        first, *others = map(as_document, overviews)
        print_json(first | {"ok": healthy, "other_roots": others})
    else:
        say("\n\n".join(map(_text, overviews)))
    if check and not healthy:
        raise typer.Exit(1)


def _text(overview: "Overview") -> str:
    rows = [*_round_rows(overview), *_schedule_rows(overview), *_channel_rows(overview)]
    rows += [("Config", overview.config_fault)] if overview.config_fault else []
    rows += [("Problem", problem) for problem in overview.problems]
    return "\n".join(f"{label:<12}{text}" for label, text in rows)


def _round_rows(overview: "Overview") -> Iterator[tuple[str, str]]:
    store = overview.store
    yield "Store", f"{store.root}, {counted(store.rounds, 'round')}"
    if last := store.last:
        gates = f" ({', '.join(last.failed_gates)})" if last.failed_gates else ""
        yield "Last round", f"{last.id}, {_span(overview.age_sec or 0)} old: {last.verdict}{gates}"
        if last.items is not None:
            yield "", f"{counted(last.items, 'item')}, {counted(last.signals or 0, 'signal')}"
        if store.latest_id != last.id:
            yield "latest/", store.latest_id or "holds no round"


def _schedule_rows(overview: "Overview") -> Iterator[tuple[str, str]]:
    from tcx.daemon.schedule import local_time

    if not overview.daemon_running:
        due = overview.would_run
        yield "Next run", f"no daemon is running; its schedule gives {due:%Y-%m-%d %H:%M %z}"
    for name, job in overview.jobs.items():
        if overview.daemon_running:
            wait = (job.next_run - overview.now).total_seconds()
            when = f"{local_time(job.next_run, job.schedule)}, in {_span(wait)}"
            yield "Next run", f"{when if wait > 0 else 'now'}: {name} ({job.schedule})"
        if job.last_error and overview.daemon_running:
            yield "Last run", f"{name} failed. {job.last_error}"


def _channel_rows(overview: "Overview") -> Iterator[tuple[str, str]]:
    troubles = overview.store.troubles
    if overview.store.last:
        failing = sum(trouble.kind == "failing" for trouble in troubles)
        yield "Channels", f"{failing} failing, {len(troubles) - failing} gone quiet"
    for trouble in troubles[:_SHOWN]:
        yield "", f"{trouble.channel_id} {trouble.name}: {trouble.detail}"
    if len(troubles) > _SHOWN:
        yield "", f"and {len(troubles) - _SHOWN} more, which --json lists"


def _span(seconds: float) -> str:
    for unit, length, least in (("day", 86_400, 2), ("hour", 3_600, 2), ("minute", 60, 2)):
        if seconds >= least * length:
            return counted(int(seconds // length), unit)
    return counted(int(seconds), "second")
