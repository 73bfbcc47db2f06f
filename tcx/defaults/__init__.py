"""Data that ships with tcx."""

from pathlib import Path

DEFAULTS_DIR = Path(__file__).parent


def shipped_folder(name: str) -> Path:
    """Find `domain_sets` or `schemas`: inside the package in a wheel, else beside it."""
    package = DEFAULTS_DIR.parent
    return package / name if (package / name).is_dir() else package.parent / name
