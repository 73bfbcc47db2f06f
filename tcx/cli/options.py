"""Define the flags that several commands share."""

from contextvars import ContextVar
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

# The command in hand as it was typed, for an agent to run again.
COMMAND_LINE: ContextVar[str] = ContextVar("command_line", default="tcx")


def parse_day(text: str) -> date:
    """Parse the YYYY-MM-DD value of a flag."""
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date; write it as YYYY-MM-DD") from None
    if not 1990 <= day.year <= 2999:
        raise typer.BadParameter(f"{text!r} is out of range; write a date such as 2026-08-07")
    return day


Catalog = Annotated[
    list[str] | None,
    typer.Option(
        "--catalog",
        metavar="INDEX|DIR",
        help="An SDX catalog, or `builtin`. May be repeated. "
        "Default: .sdx/catalog/index.yaml if it exists, else builtin.",
    ),
]
Domains = Annotated[
    list[str] | None,
    typer.Option(
        "--domains",
        metavar="NAMES|FILE",
        help="Ids, names in any language, name=term|term, or a domain-set file. Default: all 14.",
    ),
]
Personas = Annotated[
    Path | None, typer.Option("--personas", metavar="FILE", help="A persona file. Default: ours.")
]
Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="Settings. Default: tcx.yaml if it exists."),
]
Root = Annotated[
    Path | None, typer.Option("--root", metavar="DIR", help="Where rounds are kept. Default: .tcx.")
]
AsOf = Annotated[
    date | None,
    typer.Option(
        "--as-of",
        metavar="DATE",
        parser=parse_day,
        help="Set the clock to the end of that UTC day.",
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help="The sampling seed. Default: from the round's id."),
]
AllChannels = Annotated[
    bool, typer.Option("--all-channels", help="Read every channel; don't sample.")
]
NoLatest = Annotated[bool, typer.Option("--no-latest", help="Leave latest/ as it is.")]
Output = Annotated[
    Path | None, typer.Option("--output", metavar="DIR", help="Also copy the round there.")
]
Rounds = Annotated[
    int | None,
    typer.Option("--rounds", metavar="N", min=1, help="Make N rounds, each sampled anew."),
]
Strict = Annotated[bool, typer.Option("--strict", help="Exit with 3 when a gate fails.")]
Wait = Annotated[
    bool, typer.Option("--wait", help="Wait for another run to finish; don't exit with 4.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Workspace = Annotated[
    Path, typer.Option("--workspace", metavar="DIR", help="The folder of this piece of research.")
]
Library = Annotated[
    list[Path] | None,
    typer.Option(
        "--library",
        metavar="FILE",
        help="Your own references, as CSV, BibTeX or RIS. May be repeated.",
    ),
]
Offline = Annotated[bool, typer.Option("--offline", help="Ask no service; use only --library.")]
Agent = Annotated[
    bool,
    typer.Option("--agent", help="Leave the questions to an agent, as `tcx tasks`; exit with 5."),
]
