"""Paths as people type them."""

import os
from pathlib import Path


def home_expanded(text: str | os.PathLike[str]) -> Path:
    """Expand ~. Unlike Path.expanduser, leave an unknown ~user as it is instead of raising."""
    return Path(os.path.expanduser(text))  # noqa: PTH111
