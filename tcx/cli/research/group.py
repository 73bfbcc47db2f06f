"""`tcx research` and the commands below it."""

import typer

from tcx.cli.research import extract, matrix, questions, reading_list

group = typer.Typer(
    help="From a trend to questions, a reading list, an evidence table and a gap matrix.",
    epilog="Example: tcx research questions --help",
    no_args_is_help=True,
    rich_markup_mode=None,
)
for module in (questions, reading_list, extract, matrix):
    group.add_typer(module.commands)

commands = typer.Typer()
commands.add_typer(group, name="research")
