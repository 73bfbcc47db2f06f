"""Define the commands that write the user's rules to the config: follow, mute and correct."""

from datetime import UTC, date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tcx.cli import options
from tcx.cli.output import one_line, print_json, say, tell
from tcx.errors import InputError

if TYPE_CHECKING:
    from tcx.model.settings import Config

commands = typer.Typer()

Remove = Annotated[bool, typer.Option("--remove", help="Take the rule out again.")]


@commands.command(epilog="Example: tcx follow TSMC")
def follow(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]", help="Names or topics, between commas. Default: list."),
    ] = None,
    about: Annotated[
        str | None,
        typer.Option("--about", metavar="TEXT", help="The sense of the name that you mean."),
    ] = None,
    also: Annotated[
        list[str] | None,
        typer.Option("--also", metavar="TERM", help="Another spelling or term. Repeatable."),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option("--not", metavar="TERM", help="Leave out entries that have it. Repeatable."),
    ] = None,
    remove: Remove = False,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Watch a company or topic, in any language, beside the domains."""
    from tcx.app import following

    fields = {"description": about, "keywords": also, "exclude": exclude}
    lines = []
    if words or remove or any(fields.values()):
        names = following.names_to_follow(" ".join(words or ()), fields)
        lines = (following.remove_names if remove else following.add_names)(names, config)
    in_config = _settings(config).follow
    if as_json:
        print_json({"follow": [name.model_dump() for name in in_config]})
        return
    none = "Nothing is followed. To follow a company or a topic: tcx follow NAME"
    say("\n".join(map(one_line, lines or map(str, in_config))) or none)


@commands.command(epilog="Example: tcx mute horoscope")
def mute(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORD]", help="Words, phrases or a prefix*, between commas. Default: list."
        ),
    ] = None,
    channel: Annotated[
        str | None,
        typer.Option("--channel", metavar="ID|NAME", help="Only here; alone, the whole channel."),
    ] = None,
    category: Annotated[
        str | None, typer.Option("--category", metavar="NAME", help="A feed's category or tag.")
    ] = None,
    author: Annotated[
        str | None, typer.Option("--author", metavar="NAME", help="An author, as a feed names it.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="PART", help="A site, site/path or /path/ of the link."),
    ] = None,
    until: Annotated[
        date | None,
        typer.Option("--until", metavar="DATE", parser=options.parse_day, help="Its last day."),
    ] = None,
    remove: Remove = False,
    catalog: options.Catalog = None,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Hide entries from rounds, briefs and digests. They stay stored and searchable."""
    from tcx.app import rules

    places = rules.Places(config, root, tuple(catalog or ()))
    given = {"category": category, "author": author, "url": url, "channel": channel}
    given["until"] = until.isoformat() if until else None
    today = datetime.now(UTC).date()
    lines = []
    if remove:
        gone, path = rules.remove_mutes(rules.mute_rules(words, given), places)
        lines = [f"Removed from {path}: {rule}. The next round sees its entries." for rule in gone]
    elif words or any(value is not None for value in given.values()):
        added, path = rules.add_mutes(rules.mute_rules(words, given), places)
        for rule in added:
            lines += [f"Muted in {path}, from the next round: {rule}.", *rules.what_it_hides(rule)]
        if until and until < today:
            tell(f"Note: {until} is past, so only a round with an earlier --as-of obeys this rule.")
    in_config = _settings(config).mute
    if as_json:
        print_json({"mute": [rule.model_dump() for rule in in_config]})
        return
    lines = lines or [f"{rule}{' (ended)' * rule.has_ended(today)}" for rule in in_config]
    say("\n".join(map(one_line, lines)) or "Nothing is muted. To mute a word: tcx mute WORD")


@commands.command(epilog="Example: tcx correct")
def correct(
    item: Annotated[
        str | None,
        typer.Argument(metavar="[ITEM]", help="Such as D01-003, or a story's id. Default: list."),
    ] = None,
    domain: Annotated[
        str | None,
        typer.Option("--domain", metavar="ID|NAME|none", help="Where the story belongs."),
    ] = None,
    round_name: Annotated[
        str, typer.Option("--round", metavar="ROUND", help="The round that lists the item.")
    ] = "latest",
    remove: Remove = False,
    root: options.Root = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Record a wrong routing, for that story and very similar ones."""
    from tcx.app import rules
    from tcx.inputs.config import load_config

    places = rules.Places(config, root)
    lines = []
    if item and remove:
        found, path = rules.remove_correction(item, round_name, places)
        lines = [f"Removed from {path}: {found.change}: {found.title}"]
    elif item and domain:
        found, path = rules.add_correction(item, domain, round_name, places)
        lines = [f"Corrected in {path}, from the next round: {found.change}: {found.title}"]
        lines.append("That holds for this story, and for those with a very similar headline.")
        if found.domain_id:
            lines.append(
                f"They compete for the places of {found.domain}. One that a round has listed is "
                "listed again only if its coverage leaps, or to fill a gap."
            )
    elif item is not None or domain is not None or remove:
        fix = (
            "write `tcx correct D01-003 --domain D07` (or none), or `tcx correct D01-003 --remove`"
        )
        raise InputError("A correction needs an item and its right domain.", fix)
    in_config = load_config(config).config.corrections
    if as_json:
        print_json({"corrections": [found.model_dump() for found in in_config]})
        return
    lines = lines or [f"{n}. {found.change}: {found.title}" for n, found in enumerate(in_config, 1)]
    none = "Nothing is corrected. To correct an item: tcx correct ITEM --domain ID|none"
    say("\n".join(map(one_line, lines)) or none)


def _settings(path: Path | None) -> "Config":
    """Load the config as it now is, and warn where its rules work against each other."""
    from tcx.app.muting import muted_name_notes
    from tcx.inputs.config import load_config

    config = load_config(path).config
    for note in muted_name_notes(config):
        tell(f"Note: {one_line(note)}")
    return config
