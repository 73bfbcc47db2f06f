"""`tcx research matrix`."""

import typer

commands = typer.Typer()
