"""Write CSV that Excel opens as it is, and in which no cell runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tcx.model.domains import AXES

CsvValue = str | float | bool | None

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")
# Where the list separator is a semicolon, Excel starts a cell after each one, quoted or not.
_FORMULA_START = re.compile(r"""(^|;)(?=[\s"\u200b\ufeff]*[-=+@＝＋－＠])""")

_ITEM_COLUMNS = (
    *("round_id", "id", "domain_id", "domain_name", "title", "url", "date", "summary"),
    *("why_important", "source_channel_id", "source_channel_name", "source_shard", "region"),
    *("language", "final_score", *AXES, "persona_id", "persona_scores", "tension_flag", "repeat"),
    *("also_reported_by", "routing_terms", "story_id", "first_listed_round", "provenance"),
    "routing_basis",
)


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[CsvValue]]) -> bytes:
    """Return the table in UTF-8 with a BOM, and with CRLF line ends."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([_safe_cell(cell) for cell in row] for row in (header, *rows))
    return text.getvalue().encode("utf-8-sig", "replace")


def _safe_cell(cell: CsvValue) -> CsvValue:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, str):
        return _FORMULA_START.sub(r"\1'", _CONTROLS.sub(" ", cell))
    return cell


def items_csv(
    round_id: str, domain_names: Mapping[str, str], items: Iterable[Mapping[str, Any]]
) -> bytes:
    """Return a round's items as CSV. They have the fields of Item; a missing one is left empty."""
    rows = []
    for item in items:
        own = {
            "round_id": round_id,
            "domain_name": domain_names.get(item["domain_id"]),
            "region": item.get("axis_tags", {}).get("geographic"),
        }
        fields = {**item, **item.get("intrinsic", {}), **own}
        rows.append([_flat(fields.get(column)) for column in _ITEM_COLUMNS])
    return csv_bytes(_ITEM_COLUMNS, rows)


def _flat(value: CsvValue | list[str] | dict[str, float]) -> CsvValue:
    if isinstance(value, dict):
        return " | ".join(f"{key}: {number}" for key, number in value.items())
    return " | ".join(value) if isinstance(value, list) else value
