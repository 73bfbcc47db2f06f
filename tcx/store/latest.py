"""Replace latest/ so that it always holds one whole round."""

import os
from collections.abc import Mapping
from pathlib import Path

from tcx.errors import StoreError
from tcx.model.formats import is_round_id
from tcx.store import disk
from tcx.store.layout import Layout
from tcx.store.round_folder import MANIFEST, ROUND_FILES, round_files


def latest_files(layout: Layout) -> dict[str, bytes]:
    """Read the round's files in latest/."""
    folder = layout.latest
    if _is_shared(layout):
        paths = (folder / name for name in ROUND_FILES)
        return {path.name: path.read_bytes() for path in paths if path.is_file()}
    return round_files(folder)


def files_for_latest(layout: Layout, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return those of a round's files that belong in latest/."""
    shared = _is_shared(layout)
    return {name: content for name, content in files.items() if not shared or name in ROUND_FILES}


def publish_latest(layout: Layout, round_id: str, files: Mapping[str, bytes]) -> None:
    """Make latest/ a copy of the round: by one exchange if possible, else file by file."""
    files = files_for_latest(layout, files)
    if _links_to_a_round(layout):
        # Writing through the link would overwrite that round, so a copy takes the link's place.
        if _exchange_with_copy(layout, round_id, files):
            return
        layout.latest.unlink()
    if layout.latest.is_symlink():
        # Exchanging would replace the user's link itself, not the folder behind it.
        if not layout.latest.is_dir():
            problem = (
                f"{layout.latest} is a link to {layout.latest.readlink()}, which is no folder."
            )
            raise StoreError(problem, "mount or create that folder, or remove the link")
        _replace_file_by_file(layout, files)
    elif not layout.latest.exists():
        disk.place_folder(layout.latest, files, layout.staging)
    elif not _exchange_with_copy(layout, round_id, files):
        _replace_file_by_file(layout, files)


def _links_to_a_round(layout: Layout) -> bool:
    return layout.latest.is_symlink() and is_round_id(Path(os.path.realpath(layout.latest)).name)


def _is_shared(layout: Layout) -> bool:
    """Tell whether latest/ is a linked or mounted folder, where other files are the user's."""
    is_link_or_mount = layout.latest.is_symlink() or os.path.ismount(layout.latest)
    return is_link_or_mount and not _links_to_a_round(layout)


def _exchange_with_copy(layout: Layout, round_id: str, files: Mapping[str, bytes]) -> bool:
    """Stage a copy of the round and swap it with latest/. Return False if the system cannot."""
    # The old copy stays here until the next run, for any reader who is still inside it.
    staged = layout.staging / f"latest-{round_id}"
    try:
        disk.write_folder(staged, files)
    except OSError:
        disk.remove_folder(staged)
        raise
    if disk.exchange(staged, layout.latest):
        disk.sync_folder(layout.root)
        return True
    disk.remove_folder(staged)
    return False


def _replace_file_by_file(layout: Layout, files: Mapping[str, bytes]) -> None:
    """Replace each file atomically. The manifest goes last, so its hashes reveal any mix."""
    drafts = layout.latest / ".incoming"
    try:
        # All are written before any is renamed, so a full disk cannot cause a mix.
        disk.write_folder(drafts, files)
        for name in sorted(files, key=lambda name: name == MANIFEST):
            disk.make_folder((layout.latest / name).parent)
            disk.rename(drafts / name, layout.latest / name)
    finally:
        disk.remove_folder(drafts)
    for name in sorted(latest_files(layout).keys() - files.keys()):
        (layout.latest / name).unlink()
