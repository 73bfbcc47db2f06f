"""`tcx research reading-list`."""

import typer

commands = typer.Typer()
