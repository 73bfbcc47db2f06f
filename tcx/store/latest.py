"""latest/: always one whole round."""

from collections.abc import Mapping

from tcx.store import disk
from tcx.store.exchange import exchange
from tcx.store.layout import Layout
from tcx.store.rounds import MANIFEST


def publish_latest(layout: Layout, round_id: str, files: Mapping[str, bytes]) -> None:
    if not layout.latest.exists():
        disk.place_folder(layout.latest, files, layout.staging)
        return
    # Exchanging would replace the user's link itself, not the folder behind it.
    if not layout.latest.is_symlink():
        # The old copy stays here until the next run, for any reader who is still inside it.
        staged = layout.staging / f"latest-{round_id}"
        disk.write_folder(staged, files)
        if exchange(staged, layout.latest):
            disk.sync_folder(layout.root)
            return
        disk.remove_folder(staged)
    _replace_file_by_file(layout, files)


def _replace_file_by_file(layout: Layout, files: Mapping[str, bytes]) -> None:
    """Each file is whole. The manifest goes last, so its hashes show any mix."""
    drafts = layout.latest / ".incoming"
    try:
        # All are written before any is renamed, so a full disk cannot cause a mix.
        disk.write_folder(drafts, files)
        for name in sorted(files, key=lambda name: name == MANIFEST):
            disk.make_folder((layout.latest / name).parent)
            disk.rename(drafts / name, layout.latest / name)
    finally:
        disk.remove_folder(drafts)
    for path in layout.latest.iterdir():
        if path.is_file() and path.name not in files:
            path.unlink()
