"""`tcx research questions`."""

import typer

commands = typer.Typer()
