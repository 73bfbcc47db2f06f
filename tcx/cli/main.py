"""The `tcx` program: its commands, and how an error becomes an exit code."""

import sys
from typing import Annotated

import typer

from tcx.cli import channels, history, rounds, service, site, upkeep
from tcx.cli.output import fail, prepare_streams
from tcx.cli.quick_command import QuickGroup
from tcx.errors import TcxError
from tcx.version import __version__

app = typer.Typer(
    name="tcx",
    cls=QuickGroup,
    help="A nightly trend radar that shows its evidence.",
    epilog="Example: tcx demo",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (rounds, history, site, channels, service, upkeep):
    app.add_typer(module.commands)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tcx {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    try:
        app(arguments, prog_name="tcx")
    except TcxError as error:
        fail(error, as_json="--json" in arguments)
