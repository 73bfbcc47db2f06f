"""`tcx research extract`."""

import typer

commands = typer.Typer()
