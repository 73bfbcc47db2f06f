"""Define the commands of upkeep: download, verify and archive."""

from dataclasses import asdict
from typing import Annotated

import typer

from tcx.cli import options
from tcx.cli.output import print_json, say, stopping_on_signals, tell
from tcx.text.english import counted

commands = typer.Typer()


@commands.command(epilog="Example: tcx download")
def download(config: options.Config = None, as_json: options.Json = False) -> None:
    """Fetch and prepare the sentence model now, instead of in the first round."""
    from tcx.app.sentence_model import download_model
    from tcx.cli.rounds_text import show_progress
    from tcx.inputs.config import chosen_model, load_config

    setting = chosen_model(load_config(config))
    with stopping_on_signals(), show_progress() as on_event:
        model = download_model(setting, on_event) if setting else None
    if as_json:
        print_json({"model": model and model.name, "path": model and model.folder.as_posix()})
    elif model:
        say(f"{model.name} is ready in {model.folder}.")
    else:
        say("The sentence model is set to none, so there is nothing to download.")


@commands.command(epilog="Example: tcx verify --repair")
def verify(
    repair: Annotated[
        bool, typer.Option("--repair", help="Rebuild index.yaml, latest/ and history.db.")
    ] = False,
    root: options.Root = None,
    config: options.Config = None,
    wait: options.Wait = False,
    as_json: options.Json = False,
) -> None:
    """Check every round against its hashes. Exits with 1 on damage."""
    from tcx.app.upkeep import verify_store
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    found = verify_store(loaded.root(root), loaded.config.storage, repair, wait, _tell_waiting)
    for note in found.notes:
        tell(f"Note: {note}")
    if as_json:
        print_json({"ok": not found.damage} | asdict(found))
    else:
        for status, faults in (("repaired", found.repaired), ("DAMAGED", found.damage)):
            for fault in faults:
                say(f"{status}  {fault.path}: {fault.problem}")
        unhashed = f" ({found.unhashed} from older tools, without hashes)" * bool(found.unhashed)
        verdict = counted(len(found.damage), "fault") if found.damage else "no damage"
        say(f"{counted(found.rounds, 'round')} checked{unhashed}: {verdict}.")
        if any(fault.repairable for fault in found.damage):
            say(
                "`tcx verify --repair` rebuilds index.yaml, latest/ and history.db from the rounds."
            )
        if not all(fault.repairable for fault in found.damage):
            say("A damaged round cannot be rebuilt: restore it from a backup, or move it away.")
    if found.damage:
        raise typer.Exit(1)


@commands.command(epilog="Example: tcx archive --dry-run")
def archive(
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would move.")] = False,
    retain_days: Annotated[
        int | None,
        typer.Option(
            "--retain-days", metavar="N", min=0, help="Default: storage.retain_in_rounds_days."
        ),
    ] = None,
    root: options.Root = None,
    config: options.Config = None,
    as_of: options.AsOf = None,
    wait: options.Wait = False,
    as_json: options.Json = False,
) -> None:
    """Move old rounds to archive/, and prune the caches."""
    from tcx.app.request import local_now
    from tcx.app.upkeep import archive_store
    from tcx.inputs.config import load_config

    loaded = load_config(config)
    storage = loaded.config.storage
    if retain_days is not None:
        storage = storage.model_copy(update={"retain_in_rounds_days": retain_days})
    today = as_of or local_now().date()
    done = archive_store(loaded.root(root), storage, today, dry_run, wait, _tell_waiting)
    for note in done.notes:
        tell(f"Note: {note}")
    moves = [{"round_id": move.round_id, "to": move.target.as_posix()} for move in done.moves]
    if as_json:
        print_json({"dry_run": dry_run, "moves": moves, "problems": done.problems})
    else:
        for move in moves:
            say(f"{move['round_id']} -> {move['to']}")
        say(f"{counted(len(moves), 'round')} {'would be archived' if dry_run else 'archived'}.")
    for problem in done.problems:
        tell(f"Error: {problem}")
    if done.problems:
        raise typer.Exit(1)


def _tell_waiting(holder: str) -> None:
    tell(f"Waiting for {holder}.")
