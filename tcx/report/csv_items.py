"""A round's items as a table."""

from collections.abc import Iterable, Mapping
from typing import Any

from tcx.model.personas import AXES
from tcx.report.csv_table import Cell, csv_bytes

_COLUMNS = (
    *("round_id", "id", "domain_id", "domain_name", "title", "url", "date", "summary"),
    *("why_important", "source_channel_id", "source_channel_name", "source_shard", "region"),
    *("language", "final_score", *AXES, "persona_id", "persona_scores", "tension_flag", "repeat"),
    *("also_reported_by", "routing_terms", "story_id", "first_listed_round", "provenance"),
)


def items_csv(
    round_id: str, domain_names: Mapping[str, str], items: Iterable[Mapping[str, Any]]
) -> bytes:
    """`items` have the fields of Item. One that is missing gives an empty cell."""
    rows = []
    for item in items:
        own = {
            "round_id": round_id,
            "domain_name": domain_names.get(item["domain_id"]),
            "region": item.get("axis_tags", {}).get("geographic"),
        }
        fields = {**item, **item.get("intrinsic", {}), **own}
        rows.append([_flat(fields.get(column)) for column in _COLUMNS])
    return csv_bytes(_COLUMNS, rows)


def _flat(value: Cell | list[str] | dict[str, float]) -> Cell:
    if isinstance(value, dict):
        return " | ".join(f"{key}: {number}" for key, number in value.items())
    return " | ".join(value) if isinstance(value, list) else value
