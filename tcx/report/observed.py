"""observed.jsonl.gz."""

import gzip
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_json

OBSERVED = "observed.jsonl.gz"

# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")


def render_observed(observed: Iterable[Mapping[str, Any]]) -> bytes:
    """One gzip member. Several in a row are read as one file."""
    lines = b"".join(to_json(row) + b"\n" for row in observed)
    for mark in _LINE_BREAKS:
        lines = lines.replace(mark.encode(), f"\\u{ord(mark):04x}".encode())
    return gzip.compress(lines, compresslevel=1, mtime=0)
