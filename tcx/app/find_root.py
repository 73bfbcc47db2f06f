"""Find a store's root folder, and check that its rounds are there.

This does not load the models of a round, which would add a tenth of a second to every search.
"""

from contextlib import suppress
from pathlib import Path

from tcx.errors import InputError
from tcx.model.formats import is_round_id
from tcx.store.disk import failing_as
from tcx.store.layout import Layout
from tcx.text.yaml_text import parse_yaml


def find_root(root: Path | None, config: Path | None) -> Path:
    """Return `root`, else the root that the config names, else .tcx."""
    if root and config is None:
        # A mistake in tcx.yaml need not stop a command that was told where to look.
        return root
    # The settings' models take longer to build than a search takes.
    from tcx.inputs.config import load_config

    return load_config(config).root(root)


def require_rounds(root: Path) -> Layout:
    """Return the store's layout, or raise InputError if it holds no round."""
    layout = Layout(root)
    with failing_as(f"Cannot read {root}"):
        if not layout.find_rounds():
            raise no_rounds(root)
    return layout


def count_missing_rounds(root: Path) -> int:
    """Count the rounds that index.yaml lists but that are not on disk; 0 if it cannot be read."""
    layout = Layout(root)
    with suppress(OSError, ValueError, LookupError, TypeError):
        index = parse_yaml(layout.index.read_bytes())
        # The older tools nest the list.
        rows = index["rounds"] if "rounds" in index else index["tcx_output"]["rounds"]
        listed = {row["id"] for row in rows if is_round_id(str(row["id"]))}
        return len(listed - layout.find_rounds().keys())
    return 0


def no_rounds(root: Path) -> InputError:
    fix = "make one with `tcx full`, or name another folder with --root"
    return InputError(f"{root} holds no rounds.", f"{fix} (`tcx demo` writes to .tcx-demo)")
