"""Flags that several study commands take."""

from pathlib import Path
from typing import Annotated, Literal

import typer

Tasks = Annotated[
    list[str] | None,
    typer.Option(
        "--task",
        metavar="KIND:COLUMN",
        help='A task, such as forecast:sales or "forecast:sales horizon=6". May be repeated.',
    ),
]
Plan = Annotated[
    Path | None, typer.Option("--plan", metavar="FILE", help="Tasks, in YAML or JSON.")
]
Template = Annotated[
    Literal["generic", "mcm", "cumcm"] | None,
    typer.Option("--template", case_sensitive=False, help="The paper's layout. Default: generic."),
]
AllowCode = Annotated[
    bool, typer.Option("--allow-code", help="Let the configured model write code, and run it.")
]
