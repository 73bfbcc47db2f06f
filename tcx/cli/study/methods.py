"""`tcx study methods`."""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.extra import research_extra
from tcx.cli.output import print_json, say

if TYPE_CHECKING:
    from tcx.research.study.methods.method import Method

commands = typer.Typer()

_MOST_FOUND = 5


@commands.command(epilog="Example: tcx study methods market saturation")
def methods(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[QUERY]", help="Words to search for, or a kind.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """List or search the method library. For one kind, show its options."""
    query = " ".join(words or ())
    with research_extra():
        from tcx.research.study.methods.registry import all_methods, search

        named = [one for one in all_methods() if one.key == query.lower()]
        found = named or (
            [one for one, _ in search(query)][:_MOST_FOUND] if query else list(all_methods())
        )
    if as_json:
        print_json({"methods": list(map(_document, found))})
        return
    for place, group in groupby(found, lambda one: f"{one.domain} → {one.subdomain}"):
        say(place)
        for one in group:
            say(f"  {one.key:<17}{one.summary}")
    for name, description in _options(named[0]).items() if named else ():
        say(f"    {name:<17}{description}")
    if not found:
        say("No method matches. `tcx study methods` lists them all.")


def _options(method: "Method") -> dict[str, str]:
    fields = method.options.model_fields.items()
    return {name: " ".join((field.description or "").split()) for name, field in fields}


def _document(method: "Method") -> dict[str, object]:
    return {
        "kind": method.key,
        "domain": method.domain,
        "subdomain": method.subdomain,
        "name": method.name,
        "summary": method.summary,
        "options": _options(method),
    }
