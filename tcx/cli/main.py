"""The `tcx` program: its commands, and how an error becomes an exit code."""

import sys
from typing import Annotated

import typer

from tcx.cli import channels, history, rounds, service, site, upkeep
from tcx.cli.output import fail, prepared_streams, print_error_json
from tcx.cli.quick_command import QuickGroup
from tcx.cli.research import group as research
from tcx.cli.study import group as study
from tcx.errors import InputError, TcxError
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
for module in (rounds, history, site, channels, service, upkeep, research, study):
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
    as_json = "--json" in arguments
    with prepared_streams():
        try:
            app(arguments, prog_name="tcx")
        except TcxError as error:
            fail(error, as_json)
        except OSError as error:
            place = f" ({error.filename})" if error.filename else ""
            fix = "check the path, its permissions and the disk's free space"
            fail(TcxError(f"{error.strerror or error}{place}.", fix), as_json)
        except SystemExit as stop:
            # Typer has printed a usage error on stderr by now, and exits while handling it.
            describe = getattr(stop.__context__, "format_message", None)
            if as_json and describe:
                print_error_json(InputError(describe(), "see the command's --help"))
            raise
