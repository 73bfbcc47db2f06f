"""Make new entries ready for storing. Workers do it while the main process analyses."""

from collections.abc import Mapping, Sequence
from typing import Any

from tcx.report.round_files import render_observed
from tcx.store.history.full_text import search_words

Rows = Sequence[Mapping[str, Any]]

_PART_ROWS = 5000


def parts_of(rows: Rows) -> list[Rows]:
    """At least one. They are cut the same with or without workers, so the file's bytes are too."""
    return [rows[start : start + _PART_ROWS] for start in range(0, len(rows) or 1, _PART_ROWS)]


def pack_observed(rows: Rows) -> tuple[bytes, list[str]]:
    """A part of observed.jsonl.gz, and each row's words for the search index."""
    return render_observed(rows), search_words(rows)
