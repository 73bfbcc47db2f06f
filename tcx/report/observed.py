"""observed.jsonl.gz."""

import gzip
import json
from collections.abc import Iterable, Mapping
from typing import Any

_compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")


def render_observed(observed: Iterable[Mapping[str, Any]]) -> bytes:
    """One gzip member. Several in a row are read as one file."""
    lines = "".join(_compact_json(row) + "\n" for row in observed)
    for mark in _LINE_BREAKS:
        lines = lines.replace(mark, f"\\u{ord(mark):04x}")
    return gzip.compress(lines.encode(), compresslevel=3, mtime=0)
