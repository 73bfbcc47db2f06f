"""The command that publishes the rounds."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, tell
from tcx.text.english import counted

commands = typer.Typer()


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
    """Write a static site of all rounds, with signal history and an Atom feed."""
    from tcx.app.site import build_site
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    done = build_site(folder, loaded.root(root), loaded.config.storage, base_url, _progress)
    for skipped in done.skipped:
        tell(f"Skipped {skipped.round_id}: {skipped.problem}.")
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


def _progress(done: int, total: int) -> None:
    if done % 25 == 0 and done < total:
        tell(f"{done:,} of {total:,} rounds")
