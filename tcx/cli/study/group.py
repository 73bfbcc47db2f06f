"""`tcx study` and the commands below it."""

import typer

from tcx.cli.study import methods, new, steps

group = typer.Typer(
    help="From a question and data to a checked study and a paper.",
    epilog="Example: tcx study methods",
    no_args_is_help=True,
    rich_markup_mode=None,
)
for module in (new, steps, methods):
    group.add_typer(module.commands)

commands = typer.Typer()
commands.add_typer(group, name="study")
