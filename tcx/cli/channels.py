"""Define `tcx channels`, which lists, checks, adds, imports and exports channels."""

import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, tell
from tcx.text.english import counted

if TYPE_CHECKING:
    from tcx.app.channel_adding import Addition
    from tcx.app.inspect_channels import ChannelStatus, Check

_NAME_COLUMNS = 30
_SAMPLE_ENTRIES = 5
_HEADINGS = ("ID", "NAME", "STATUS", "METHOD", "LAST SUCCESS", "YIELD", "LAST ERROR")


commands = typer.Typer(
    help="List, check, add, accept, import and export channels.",
    epilog="Example: tcx channels check example.org",
    no_args_is_help=True,
    rich_markup_mode=None,
)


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


@commands.command("list", epilog="Example: tcx channels list --failing")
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
    from tcx.app.inspect_channels import list_channels, status_document
    from tcx.app.request import RunRequest, World

    request = RunRequest(catalog=tuple(catalog or ()), config=config, root=root, as_of=as_of)
    statuses = list_channels(request, World())
    shown = [state for state in statuses if state.is_failing or not failing]
    if as_json:
        print_json([status_document(state) for state in shown])
    else:
        _print_statuses(shown, statuses)


@commands.command(epilog="Example: tcx channels check example.org BI-0001")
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
    from tcx.app.inspect_channels import check_channels, check_document
    from tcx.app.request import RunRequest, World

    request = RunRequest(catalog=tuple(catalog or ()), config=config, as_of=as_of)
    with _counting_reads() as on_event:
        world = World(on_event=on_event)
        checks = check_channels(targets or (), request, world, selector, timezone)
    if as_json:
        print_json([check_document(one) for one in checks])
    else:
        _print_checks(checks, with_entries=bool(targets))
    if any(one.reading.failure for one in checks):
        raise typer.Exit(1)


@commands.command(epilog="Example: tcx channels accept BI-0001")
def accept(
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="As `tcx status` names them.")],
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Accept the new title and host of a channel that is held back."""
    from tcx.app.accept_move import accept_moves
    from tcx.app.find_root import find_root

    moves = accept_moves(find_root(root, config), ids)
    if as_json:
        print_json({"accepted": [{"id": name} | asdict(move) for name, move in moves.items()]})
    for name, move in () if as_json else moves.items():
        host = move.link_host or "other hosts"
        say(f"Accepted {name} as {move.title or ''!r}, linking to {host}. The next round reads it.")


@commands.command(epilog="Example: tcx channels add example.org --domains energy")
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
    from tcx.app.channel_adding import add_channel, addition_document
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
        _print_added(addition)


@commands.command("import", epilog="Example: tcx channels import feeds.opml --catalog my-channels")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="OPML, CSV, or one URL a line.")],
    catalog: _Target = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only say what would be added.")
    ] = False,
    trusted: Annotated[
        bool, typer.Option("--trusted", help="Allow ${NAME}, headers_env and api_url.")
    ] = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Add a list of subscriptions to a catalog of your own, offline."""
    from tcx.app.channel_adding import addition_document, import_channels

    addition = import_channels(file, catalog, config, dry_run, trusted)
    if as_json:
        print_json({"dry_run": dry_run} | addition_document(addition))
    else:
        _print_imported(addition, file, dry_run)


@commands.command(epilog="Example: tcx channels export --output channels.opml")
def export(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: stdout.")
    ] = None,
    catalog: options.Catalog = None,
    root: options.Root = None,
    config: options.Config = None,
) -> None:
    """Write the catalog as OPML, with the feeds that rounds have found."""
    from tcx.app.inspect_channels import export_channels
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
    if done.with_token:
        tell(
            f"Keep the export private: it seems to hold the token of {', '.join(done.with_token)}."
        )


def _print_statuses(shown: Sequence["ChannelStatus"], every: Sequence["ChannelStatus"]) -> None:
    if shown:
        _print_table([_HEADINGS, *map(_status_cells, shown)])
    say(_tally([state.status for state in every]))
    if not any(state.health for state in every):
        tell("No round in this store has visited them yet. `tcx channels check` reads them now.")


def _print_checks(checks: Sequence["Check"], with_entries: bool) -> None:
    for check in checks:
        channel = check.channel
        label = "" if channel.id == channel.url else f"{channel.id}  "
        say(f"{check.status:<6}  {label}{channel.public_url}: {_outcome(check)}")
        for warning in check.reading.warnings:
            say(f"        warning: {warning}")
        for entry in check.reading.entries[: _SAMPLE_ENTRIES * with_entries]:
            day = f"{entry.published:%Y-%m-%d}" if entry.published else "undated"
            say(f"        {day:<10}  {entry.title}")
    if len(checks) > 1:
        say(_tally([check.status for check in checks]))


def _print_added(addition: "Addition") -> None:
    for remark in addition.remarks:
        tell(f"Warning: {remark.text}.")
    for duplicate in addition.merge.duplicates:
        same = duplicate.same_as
        say(f"Already in {addition.catalog} as {same.id} ({same.name}); nothing was changed.")
    for channel in addition.merge.added:
        outcome = _outcome(addition.check) if addition.check else "not checked"
        say(f"Added {channel.id} ({channel.name}) to {addition.catalog}: {outcome}.")
    say("\n".join(addition.advice))


def _print_imported(addition: "Addition", file: Path, dry_run: bool) -> None:
    added, duplicates = addition.merge.added, addition.merge.duplicates
    notes = [(r.line, ("not used: " if r.lost else "warning: ") + r.text) for r in addition.remarks]
    notes += [
        (
            duplicate.line,
            f"skipped {duplicate.channel.public_url}, a duplicate of {duplicate.same_as.id}",
        )
        for duplicate in duplicates
    ]
    for line, note in sorted(notes):
        tell(f"{file}: line {line}: {note}")
    verb = "would be added" if dry_run else "added"
    parts = [f"{counted(len(added), 'channel')} {verb} to {addition.catalog}"]
    if duplicates:
        parts.append(f"{counted(len(duplicates), 'duplicate')} skipped")
    if lost := sum(remark.lost for remark in addition.remarks):
        parts.append(f"{counted(lost, 'line')} not used")
    say("; ".join(parts) + ".")
    if not dry_run:
        say("\n".join(addition.advice))


@contextmanager
def _counting_reads() -> Iterator[Callable[[object], None]]:
    """Yield a handler that counts channels on a terminal, since a catalog can take minutes."""
    numbers = count(1)

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"{text:<30}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda _: show(f"{counted(next(numbers), 'channel')} read")
    finally:
        show("")


def _outcome(check: "Check") -> str:
    """Describe what a check found, or why it failed."""
    from tcx.model.private_urls import redacted

    reading = check.reading
    if reading.failure:
        return reading.failure.message
    text = f"{counted(len(reading.entries), 'entry')} by {reading.method}"
    if reading.source_url and reading.source_url.rstrip("/") != check.channel.public_url.rstrip(
        "/"
    ):
        text += f" from {redacted(reading.source_url)}"
    newest = max((entry.published for entry in reading.entries if entry.published), default=None)
    return f"{text}, the newest of {newest:%Y-%m-%d}" if newest else text


def _status_cells(state: "ChannelStatus") -> tuple[str, ...]:
    channel, health = state.channel, state.health
    answer = ("-", "-", "-")
    if health and health.last_success:
        answer = health.method or "-", str(health.last_success), f"{health.routed}/{health.entries}"
    errors = "; ".join(filter(None, (health.last_error if health else None, state.resting)))
    return channel.id, _shortened(channel.name), state.status, *answer, errors


def _tally(statuses: Sequence[str]) -> str:
    parts = (f"{number:,} {status}" for status, number in Counter(statuses).most_common())
    return f"{counted(len(statuses), 'channel')}: {', '.join(parts) or 'none'}."


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (n - _width(cell)) for cell, n in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip())


def _shortened(name: str) -> str:
    if _width(name) <= _NAME_COLUMNS:
        return name
    name = name[:_NAME_COLUMNS]
    while _width(name) > _NAME_COLUMNS - 3:
        name = name[:-1]
    return f"{name}..."


def _width(text: str) -> int:
    """Return the width of the text in terminal columns."""
    visible = (c for c in text if not unicodedata.combining(c))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)
