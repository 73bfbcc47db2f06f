"""`tcx channels`: the commands that look at a catalog, and keep one of your own."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tcx.cli import channel_text, options
from tcx.cli.output import counted, print_json, tell

group = typer.Typer(
    help="List, check, add, import and export channels.",
    epilog="Example: tcx channels check example.org",
    no_args_is_help=True,
    rich_markup_mode=None,
)
commands = typer.Typer()
commands.add_typer(group, name="channels")


def _text_option(flag: str, metavar: str, summary: str) -> object:
    return typer.Option(flag, metavar=metavar, help=summary)


_Target = Annotated[
    str | None,
    _text_option("--catalog", "DIR", "The catalog to create or extend. Default: my-channels."),
]
_Selector = Annotated[
    str | None, _text_option("--selector", "CSS", "Where a page's article links are.")
]
_Timezone = Annotated[
    str | None, _text_option("--timezone", "ZONE", "The zone of its dates, such as Asia/Seoul.")
]


@group.command("list", epilog="Example: tcx channels list --failing")
def list_(
    failing: Annotated[
        bool, typer.Option("--failing", help="Only channels whose last visit failed.")
    ] = False,
    catalog: options.Catalog = None,
    root: options.Root = None,
    config: options.Config = None,
    as_of: options.AsOf = None,
    as_json: options.Json = False,
) -> None:
    """Show each channel's method, last success, yield and last error."""
    from tcx.app.channels.overview import list_channels, standing_document
    from tcx.app.request import RunRequest, World

    request = RunRequest(catalog=tuple(catalog or ()), config=config, root=root, as_of=as_of)
    standings = list_channels(request, World())
    shown = [standing for standing in standings if standing.is_failing or not failing]
    if as_json:
        print_json([standing_document(standing) for standing in shown])
    else:
        channel_text.print_standings(shown, standings)


@group.command(epilog="Example: tcx channels check example.org BI-0001")
def check(
    targets: Annotated[
        list[str] | None,
        typer.Argument(metavar="[URL|ID]...", help="Default: every channel in the catalog."),
    ] = None,
    selector: _Selector = None,
    timezone: _Timezone = None,
    catalog: options.Catalog = None,
    root: Annotated[Path | None, typer.Option("--root", hidden=True)] = None,
    config: options.Config = None,
    as_of: options.AsOf = None,
    as_json: options.Json = False,
) -> None:
    """Read channels now, and write nothing. Exits with 1 if one fails."""
    from tcx.app.channels.check import check_channels, check_document
    from tcx.app.request import RunRequest, World

    request = RunRequest(catalog=tuple(catalog or ()), config=config, as_of=as_of)
    with channel_text.counting_reads() as on_event:
        world = World(on_event=on_event)
        checks = check_channels(targets or (), request, world, selector, timezone)
    if as_json:
        print_json([check_document(one) for one in checks])
    else:
        channel_text.print_checks(checks, with_entries=bool(targets))
    if any(one.reading.failure for one in checks):
        raise typer.Exit(1)


@group.command(epilog="Example: tcx channels add example.org --domains energy")
def add(
    url: Annotated[str, typer.Argument(metavar="URL", help="A home page, a section or a feed.")],
    name: Annotated[str | None, _text_option("--name", "TEXT", "Default: its own title.")] = None,
    language: Annotated[
        str | None, _text_option("--language", "CODE", "Default: the one that it states.")
    ] = None,
    region: Annotated[
        str | None, _text_option("--region", "CELL", "Its geographic axis, such as JP_KR.")
    ] = None,
    format_: Annotated[
        str | None, _text_option("--format", "SHARD", "Such as paper or gov. Default: news.")
    ] = None,
    domains: Annotated[
        str | None, _text_option("--domains", "NAMES", "The domains that it specialises in.")
    ] = None,
    selector: _Selector = None,
    timezone: _Timezone = None,
    no_check: Annotated[bool, typer.Option("--no-check", help="Make no request.")] = False,
    catalog: _Target = None,
    config: options.Config = None,
    as_of: options.AsOf = None,
    as_json: options.Json = False,
) -> None:
    """Check a site, and add it to a catalog of your own."""
    from tcx.app.channels.adding import add_channel, addition_document
    from tcx.app.request import RunRequest, World

    values = {
        "url": url,
        "name": name,
        "language": language,
        "geographic": region,
        "format": format_,
        "domains": domains,
        "selector": selector,
        "timezone": timezone,
    }
    request = RunRequest(config=config, as_of=as_of)
    addition = add_channel(values, catalog, request, World(), check=not no_check)
    if as_json:
        print_json(addition_document(addition))
    else:
        channel_text.print_added(addition)


@group.command("import", epilog="Example: tcx channels import feeds.opml --catalog my-channels")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="OPML, CSV, or one URL a line.")],
    catalog: _Target = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only say what would be added.")
    ] = False,
    trusted: Annotated[
        bool, typer.Option("--trusted", help="Keep the headers_env and api_url of a tcx export.")
    ] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Add a list of subscriptions to a catalog of your own, offline."""
    from tcx.app.channels.adding import addition_document, import_channels

    addition = import_channels(file, catalog, config, dry_run, trusted)
    if as_json:
        print_json({"dry_run": dry_run} | addition_document(addition))
    else:
        channel_text.print_imported(addition, file, dry_run)


@group.command(epilog="Example: tcx channels export --output channels.opml")
def export(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: stdout.")
    ] = None,
    catalog: options.Catalog = None,
    root: options.Root = None,
    config: options.Config = None,
) -> None:
    """Write the catalog as OPML, with the feeds that rounds have found."""
    from tcx.app.channels.export import export_channels
    from tcx.app.request import RunRequest, World

    output = None if output == Path("-") else output
    request = RunRequest(catalog=tuple(catalog or ()), config=config, root=root, output=output)
    done = export_channels(request, World())
    if output is None:
        # As bytes: the document says that it is UTF-8, whatever the console is.
        sys.stdout.buffer.write(done.opml.encode())
        sys.stdout.buffer.flush()
    tell(f"{counted(done.channels, 'channel')} exported{f' to {output}' if output else ''}.")
    if done.without_feed:
        tell(f"For {done.without_feed:,}, no round has found a feed; their own address stands in.")
    if done.stripped:
        tell(f"Left out the user name and password of {', '.join(done.stripped)}.")
