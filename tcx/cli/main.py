"""Assemble the `tcx` program from its commands, and turn errors into exit codes.

Each command imports its use case when it runs, so that `tcx --help` loads no numeric or HTTP
library.
"""

import atexit
import gc
import shlex
import sys
from typing import Annotated

import typer

from tcx.cli import (
    briefing,
    channels,
    history,
    maintenance,
    options,
    research,
    rounds,
    rules,
    study,
    tasks,
    unattended,
)
from tcx.cli.output import fail, prepared_streams, print_error_json
from tcx.errors import InputError, TasksOpenError, TcxError
from tcx.version import __version__

app = typer.Typer(
    name="tcx",
    help="A nightly trend radar that shows its evidence.",
    epilog="Example: tcx demo",
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
# In the order of --help.
app.add_typer(rounds.commands)
app.add_typer(briefing.commands)
app.add_typer(history.commands)
app.add_typer(rules.commands)
app.add_typer(channels.commands, name="channels")
app.add_typer(unattended.commands)
app.add_typer(maintenance.commands)
app.add_typer(research.commands, name="research")
app.add_typer(study.commands, name="study")
app.add_typer(tasks.commands, name="tasks")
app.add_typer(tasks.top_commands)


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
    """Run the command that `arguments` name. An error is printed with its fix, and exits."""
    arguments = sys.argv[1:] if arguments is None else arguments
    as_json = "--json" in arguments
    # Python would spend a third of a second collecting garbage on its way out.
    atexit.register(gc.freeze)
    options.COMMAND_LINE.set(shlex.join(["tcx", *arguments]))
    with prepared_streams():
        try:
            app(arguments, prog_name="tcx")
        except TasksOpenError as stop:
            tasks.hand_over(stop, as_json)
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
