"""Find the store. Checking a whole config takes longer than a search, so that is avoided."""

import re
from contextlib import suppress
from pathlib import Path

from tcx.errors import InputError
from tcx.store.disk import failing_as
from tcx.store.layout import Layout
from tcx.text.paths import home_expanded

# As in tcx.inputs.config and the default policy, which are slow to load.
CONFIG_NAME = "tcx.yaml"
DEFAULT_ROOT = ".tcx"

_LISTED_ID = re.compile(r"^ *- id: (TCX-[\d-]+)\r?$", re.MULTILINE)


def find_root(root: Path | None, config: Path | None) -> Path:
    file = config or (Path(CONFIG_NAME) if Path(CONFIG_NAME).is_file() else None)
    if file is None or (root and config is None):
        return root or Path(DEFAULT_ROOT)
    if (configured := _plainly_stated_root(file)) is None:
        from tcx.inputs.config import load_config

        return load_config(config).root(root)
    if root or configured == DEFAULT_ROOT:
        return root or Path(DEFAULT_ROOT)
    return file.parent / home_expanded(configured)


def require_rounds(root: Path) -> Layout:
    layout = Layout(root)
    with failing_as(f"Cannot read {root}"):
        if not layout.find_rounds():
            raise no_rounds(root)
    return layout


def count_missing_rounds(root: Path) -> int:
    """Listed, but not on disk. The index is only skimmed, since parsing it outlasts a search."""
    layout = Layout(root)
    with suppress(OSError):
        listed = _LISTED_ID.findall(layout.index.read_text("utf-8", "replace"))
        return len(set(listed) - layout.find_rounds().keys())
    return 0


def no_rounds(root: Path) -> InputError:
    fix = "make one with `tcx full`, or name another folder with --root"
    return InputError(f"{root} holds no rounds.", f"{fix} (`tcx demo` writes to .tcx-demo)")


def _plainly_stated_root(file: Path) -> str | None:
    """None when the file needs the full loader, be it only to say what is wrong."""
    from tcx.text.yaml_text import parse_yaml

    try:
        given = parse_yaml(file.read_bytes()) or {}
        if "TCX_POLICY" in given:
            return None
        stated = (given.get("storage") or {}).get("root", DEFAULT_ROOT)
    except (OSError, ValueError, TypeError, AttributeError):
        return None
    return stated if isinstance(stated, str) else None
