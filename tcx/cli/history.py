"""Define the commands that read a store: rounds, show, diff, search, trend, mcp and site.

None of them waits for a run.
"""

import gc
from dataclasses import asdict, astuple, fields
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import history_text, options
from tcx.cli.output import print_json, say, send_csv, tell
from tcx.errors import InputError
from tcx.text.english import counted, listed

if TYPE_CHECKING:
    from tcx.app.search import Query

commands = typer.Typer()


Domain = Annotated[
    list[str] | None,
    typer.Option("--domain", metavar="ID|NAME", help="Only this domain. May be repeated."),
]
Channel = Annotated[
    list[str] | None,
    typer.Option("--channel", metavar="ID|NAME", help="Only this channel. May be repeated."),
]
Since = Annotated[
    date | None,
    typer.Option("--since", metavar="DATE", parser=options.parse_day, help="From this UTC day."),
]
Until = Annotated[
    date | None,
    typer.Option("--until", metavar="DATE", parser=options.parse_day, help="To this UTC day."),
]
Exact = Annotated[
    bool, typer.Option("--exact", help="Only the words as typed, not their other spellings.")
]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV that Excel opens.")]
CsvFile = Annotated[
    Path | None, typer.Option("--output", metavar="FILE", help="Write the CSV to this file.")
]


@commands.command(epilog="Example: tcx rounds --limit 7")
def rounds(
    limit: Annotated[
        int | None, typer.Option("--limit", metavar="N", min=1, help="Only the newest N.")
    ] = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """List the rounds, newest first."""
    from tcx.app.browse import StoredRounds
    from tcx.app.explain import rounds_document
    from tcx.app.find_root import find_root

    document = rounds_document(StoredRounds(find_root(root, config)), limit)
    if as_json:
        print_json(document)
    else:
        say("\n".join(history_text.rounds_lines(document)))


@commands.command(epilog="Example: tcx show latest D01-001")
def show(
    round_name: Annotated[
        str, typer.Argument(metavar="[ROUND]", help="An id, a date or `latest`.")
    ] = "latest",
    subject: Annotated[
        str | None,
        typer.Argument(metavar="[ITEM|SIGNAL|DOMAIN]", help="An id, a label or a name."),
    ] = None,
    as_csv: Csv = False,
    output: CsvFile = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Show a round, or explain an item's score or a signal."""
    from tcx.app.browse import StoredRounds, is_round_name
    from tcx.app.explain import explain, export_items, round_document
    from tcx.app.find_root import find_root

    as_csv = _wants_csv(as_csv, output, as_json)
    if subject is None and not is_round_name(round_name):
        round_name, subject = "latest", round_name
    opened = StoredRounds(find_root(root, config)).open(round_name)
    document = round_document(opened) if subject is None else explain(opened, subject)
    if as_csv:
        send_csv(export_items(opened, document), output)
    elif as_json:
        print_json(document)
    else:
        say("\n".join(history_text.shown_lines(document)))


@commands.command(epilog="Example: tcx diff --all")
def diff(
    first: Annotated[
        str | None,
        typer.Argument(metavar="[A]", help="Default: the round before B with its domain set."),
    ] = None,
    second: Annotated[
        str, typer.Argument(metavar="[B]", help="An id, a date or `latest`.")
    ] = "latest",
    everything: Annotated[bool, typer.Option("--all", help="Don't shorten long lists.")] = False,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Compare two rounds: signals, stories, gates and channels."""
    from tcx.app.browse import StoredRounds
    from tcx.app.diff import diff_rounds
    from tcx.app.find_root import find_root

    document = diff_rounds(StoredRounds(find_root(root, config)), first, second)
    if as_json:
        print_json(document)
    else:
        say("\n".join(history_text.diff_lines(document, everything)))


@commands.command(epilog="Example: tcx search sodium battery --domain energy --since 2026-06-01")
def search(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[QUERY]",
            help='Words that must all occur. Also "a phrase", prefix*, OR and NOT. '
            "Default: every entry.",
        ),
    ] = None,
    domain: Domain = None,
    channel: Channel = None,
    since: Since = None,
    until: Until = None,
    limit: Annotated[int, typer.Option("--limit", metavar="N", min=1, help="At most N.")] = 20,
    stories: Annotated[
        bool, typer.Option("--stories", help="One row for each story; the best covered.")
    ] = False,
    about: Annotated[
        str | None,
        typer.Option("--about", metavar="TEXT", help="Find the last 30 days' stories by meaning."),
    ] = None,
    exact: Exact = False,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Search everything ever collected, newest first."""
    from tcx.app.find_root import find_root
    from tcx.app.search import Query
    from tcx.app.search import search as search_store

    text = " ".join(words or ())
    query = Query(text, tuple(domain or ()), tuple(channel or ()), since, until, exact)
    root = find_root(root, config)
    if stories or about is not None:
        from tcx.app.story_search import search_stories
        from tcx.inputs.config import load_config

        rows = search_stories(root, query, load_config(config), limit, about=about)
        document, lines = asdict(rows), history_text.story_lines(rows)
        for note in rows.notes:
            tell(f"Note: {note}")
    else:
        found = search_store(root, query, limit)
        document, lines = asdict(found), history_text.hit_lines(found)
    _note_missing_rounds(root)
    if as_json:
        print_json(document)
        return
    say("\n".join(lines))
    _note_spellings(root, query)
    if document["more"]:
        tell("There are more: raise --limit, or narrow the search.")


@commands.command(epilog='Example: tcx trend "tariff OR 관세" --since 2026-06-01')
def trend(
    words: Annotated[list[str], typer.Argument(metavar="TERM", help="As for `tcx search`.")],
    domain: Domain = None,
    channel: Channel = None,
    since: Since = None,
    until: Until = None,
    exact: Exact = False,
    as_csv: Csv = False,
    output: CsvFile = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Chart a term's stories by day. Default: the last 90 days on record."""
    from tcx.app.find_root import find_root
    from tcx.app.search import TREND_DAYS, Query, term_series
    from tcx.report.csv_files import csv_bytes

    as_csv = _wants_csv(as_csv, output, as_json)
    query = Query(" ".join(words), tuple(domain or ()), tuple(channel or ()), since, until, exact)
    root = find_root(root, config)
    series = term_series(root, query, TREND_DAYS)
    _note_missing_rounds(root)
    if as_csv:
        header = [field.name for field in fields(series.days[0])]
        send_csv(csv_bytes(header, map(astuple, series.days)), output)
    elif as_json:
        print_json(asdict(series))
    else:
        say("\n".join(history_text.series_lines(series)))
        _note_spellings(root, query)


@commands.command(epilog="Example: tcx site public --base-url https://example.org/radar/")
def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    base_url: Annotated[
        str | None,
        typer.Option(
            "--base-url",
            metavar="URL",
            help="Where the site will be served, for the feed's links. Default: relative links.",
        ),
    ] = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Write a static site of all rounds, with search, weekly briefs and an Atom feed."""
    # The rounds that it reads have no cycles, and are many objects to search for them.
    gc.set_threshold(50_000)
    from tcx.app.site import build_site
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    done = build_site(
        folder, loaded.root(root), loaded.config.storage, base_url, _show_site_progress
    )
    for skipped in done.skipped:
        tell(f"Skipped {skipped.round_id}: {skipped.problem}.")
    if gone := done.removed_rounds:
        which = gone[0] if len(gone) == 1 else f"{len(gone):,} rounds, {gone[0]} to {gone[-1]}"
        tell(f"Removed from the site, since the store no longer has them: {which}.")
    for name in done.left_alone:
        tell(f"Left {folder / name} as it is: tcx did not write it, or it was edited since.")
    if as_json:
        print_json(asdict(done) | {"index": done.index.as_posix(), "feed": done.feed.as_posix()})
    else:
        say(
            f"{counted(done.rounds, 'round')} and {counted(done.signals, 'signal')}: "
            f"{counted(done.written, 'file')} written, {done.removed:,} removed."
        )
        say(f"Site: {done.index}")


def _show_site_progress(done: int, total: int) -> None:
    if done % 25 == 0 and done < total:
        tell(f"{done:,} of {total:,} rounds")


def _note_spellings(root: Path, query: "Query") -> None:
    from tcx.app.search import other_spellings

    if others := other_spellings(root, query):
        tell(f"Also searched, unless you add --exact: {listed(others, 12)}.")


def _note_missing_rounds(root: Path) -> None:
    from tcx.app.find_root import count_missing_rounds
    from tcx.store.history.damage import damage_warning
    from tcx.store.history.reading import read_history
    from tcx.store.layout import Layout

    if count := count_missing_rounds(root):
        tell(f"Note: this leaves out {counted(count, 'round')} not on disk; see `tcx verify`.")
    with read_history(Layout(root)) as database:
        if warning := damage_warning(database):
            tell(f"Note: {warning}")


def _wants_csv(as_csv: bool, output: Path | None, as_json: bool) -> bool:
    if as_json and (as_csv or output):
        raise InputError("--json cannot go with --csv or --output.", "choose one format")
    return as_csv or output is not None
