"""Define the commands that set tcx up to run unattended: daemon, init, doctor and status."""

from collections.abc import Iterator
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, tell
from tcx.errors import InputError
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.daemon.overview import Overview

commands = typer.Typer()

_MOST_CHANNELS_SHOWN = 10


class LogFormat(StrEnum):
    plain = "plain"
    json = "json"


@commands.command(epilog='Example: tcx daemon --cron "30 2 * * *" --timezone Asia/Seoul')
def daemon(
    cron: Annotated[
        str | None,
        typer.Option("--cron", metavar="FIELDS", help="As in a crontab. Default: 02:30 nightly."),
    ] = None,
    every: Annotated[
        str | None,
        typer.Option(
            "--every", metavar="30m", help="An interval in s, m, h or d; not with --cron."
        ),
    ] = None,
    timezone: Annotated[
        str | None,
        typer.Option("--timezone", metavar="NAME", help="Such as Asia/Seoul. Default: local."),
    ] = None,
    job: Annotated[
        list[str] | None,
        typer.Option("--job", metavar="NAME", help="Only this of schedule.jobs. May be repeated."),
    ] = None,
    now: Annotated[bool, typer.Option("--now", help="Also run each job at once.")] = False,
    log_format: Annotated[
        LogFormat, typer.Option("--log-format", help="Of the lines on stderr.")
    ] = LogFormat.plain,
    catalog: options.Catalog = None,
    domains: options.Domains = None,
    personas: options.Personas = None,
    config: options.Config = None,
    root: options.Root = None,
    as_of: options.AsOf = None,
    seed: options.Seed = None,
    all_channels: options.AllChannels = False,
    no_latest: options.NoLatest = False,
    output: options.Output = None,
    rounds: options.Rounds = None,
    as_json: Annotated[bool, typer.Option("--json", help="Short for --log-format json.")] = False,
) -> None:
    """Make rounds on a schedule, until stopped."""
    from tcx.app.request import RunRequest
    from tcx.daemon.jobs import Flags
    from tcx.daemon.loop import run_daemon
    from tcx.daemon.schedule import Schedule

    request = RunRequest(
        catalog=tuple(catalog or ()),
        domains=tuple(domains) if domains else None,
        personas=personas,
        config=config,
        root=root,
        as_of=as_of,
        seed=seed,
        all_channels=all_channels,
        no_latest=no_latest,
        output=output,
        rounds=rounds,
    )
    schedule = Schedule(cron=cron, every=every, timezone=timezone)
    flags = Flags(request, schedule, tuple(job or ()), now)
    run_daemon(flags, tell, as_json or log_format is LogFormat.json)


@commands.command(epilog="Example: tcx init")
def init(
    path: Annotated[
        Path, typer.Option("--config", metavar="FILE", help="The file to write.")
    ] = Path("tcx.yaml"),
    as_json: options.Json = False,
) -> None:
    """Write a commented tcx.yaml. It never overwrites a file."""
    from tcx.app.init import write_config

    write_config(path)
    if as_json:
        print_json({"config": path.as_posix()})
    else:
        say(f"Wrote {path}. Edit it, check it with `tcx doctor`, then run `tcx full`.")


@commands.command(epilog="Example: tcx doctor --notify")
def doctor(
    notify: Annotated[
        bool, typer.Option("--notify", help="Send a test message, and call the heartbeat URL.")
    ] = False,
    offline: Annotated[
        bool, typer.Option("--offline", help="Ask no channel and no model.")
    ] = False,
    catalog: options.Catalog = None,
    domains: options.Domains = None,
    personas: options.Personas = None,
    config: options.Config = None,
    root: options.Root = None,
    as_json: options.Json = False,
) -> None:
    """Check the config, catalog, disk, store, network and model. Exits with 1 on a fault."""
    from tcx.app.request import RunRequest, World
    from tcx.daemon.checkup import check_up

    request = RunRequest(
        tuple(catalog or ()), tuple(domains) if domains else None, personas, config, root
    )
    findings = []
    for finding in check_up(request, World(), offline, notify):
        findings.append(finding)
        if not as_json:
            status = "FAULT" if finding.status == "fault" else finding.status
            say(f"{status:<9}{finding.check:<10}{finding.detail}")
            if finding.fix:
                say(f"{'':<19}Fix: {finding.fix}")
    faults = sum(finding.status == "fault" for finding in findings)
    if as_json:
        print_json({"ok": not faults, "checks": [asdict(finding) for finding in findings]})
    else:
        say(f"\n{counted(faults, 'fault') if faults else 'No fault'} found.")
    if faults:
        raise typer.Exit(1)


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
        say("\n\n".join(map(_status_text, overviews)))
    if check and not healthy:
        raise typer.Exit(1)


def _status_text(overview: "Overview") -> str:
    rows = [*_round_rows(overview), *_schedule_rows(overview), *_channel_rows(overview)]
    rows += [("Config", overview.config_fault)] if overview.config_fault else []
    rows += [("Problem", problem) for problem in overview.problems]
    return "\n".join(f"{label:<12}{text}" for label, text in rows)


def _round_rows(overview: "Overview") -> Iterator[tuple[str, str]]:
    store = overview.store
    yield "Store", f"{store.root}, {counted(store.rounds, 'round')}"
    if store.misdated:
        yield "Ignored", f"{', '.join(store.misdated)}: dated in the future when made"
    if last := store.last:
        gates = f" ({', '.join(last.failed_gates)})" if last.failed_gates else ""
        yield (
            "Last round",
            f"{last.id}, {_duration(overview.age_sec or 0)} old: {last.verdict}{gates}",
        )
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
            when = f"{local_time(job.next_run, job.schedule)}, in {_duration(wait)}"
            yield "Next run", f"{when if wait > 0 else 'now'}: {name} ({job.schedule})"
        if job.last_error and overview.daemon_running:
            yield "Last run", f"{name} failed. {job.last_error}"


def _channel_rows(overview: "Overview") -> Iterator[tuple[str, str]]:
    problems = overview.store.channel_problems
    if overview.store.last:
        failing = sum(problem.kind == "failing" for problem in problems)
        yield "Channels", f"{failing} failing, {len(problems) - failing} gone quiet"
    for problem in problems[:_MOST_CHANNELS_SHOWN]:
        yield "", f"{problem.channel_id} {problem.name}: {problem.detail}"
    if len(problems) > _MOST_CHANNELS_SHOWN:
        yield "", f"and {len(problems) - _MOST_CHANNELS_SHOWN} more, which --json lists"
    if any(problem.held for problem in problems):
        yield "", "If a held channel has really moved, run `tcx channels accept ID`."


def _duration(seconds: float) -> str:
    for unit, length, least in (("day", 86_400, 2), ("hour", 3_600, 2), ("minute", 60, 2)):
        if seconds >= least * length:
            return counted(int(seconds // length), unit)
    return counted(int(seconds), "second")
