"""The commands that set tcx up and check the result."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say
from tcx.text.english import counted

commands = typer.Typer()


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
