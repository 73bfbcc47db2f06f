"""The commands for running unattended."""

from enum import StrEnum
from typing import Annotated

import typer

from tcx.cli import options, setting_up, status
from tcx.cli.output import tell

commands = typer.Typer()
commands.add_typer(setting_up.commands)
commands.add_typer(status.commands)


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
