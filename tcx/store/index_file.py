"""Read and write index.yaml, the list of rounds, and keep it in step with the folders."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tcx.model.formats import file_digest, is_round_id, round_order
from tcx.model.round_index import ArchivePolicy, Index, IndexedRound, LatestPointer
from tcx.store import disk
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder, refuse_newer_format
from tcx.text.yaml_text import dump_yaml, parse_yaml

_NESTED = "tcx_output"
# What the older tools kept under tcx_output, and we keep at the top.
_MOVED_UP = ("rounds", "archive_policy")


def read_index(layout: Layout) -> dict[str, Any] | None:
    """Return the content in the current layout, or None if the file is missing or unreadable."""
    try:
        content = _with_text_dates(parse_yaml(layout.index.read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    if not isinstance(content, dict):
        return None
    refuse_newer_format(content.get("format_version"), layout.index)
    nested = content[_NESTED] if isinstance(content.get(_NESTED), dict) else {}
    rounds = [row for part in (nested, content) for row in _as_list(part.get("rounds"))]
    pointer = {key: value for key, value in nested.items() if key not in _MOVED_UP}
    latest = content.get("latest_round_id") or nested.get("latest_round_id")
    return content | {"rounds": rounds, "latest_round_id": latest, _NESTED: pointer}


def listed_rounds(content: Mapping[str, Any] | None) -> dict[str, IndexedRound]:
    """Return the rounds in the content from `read_index`, by id."""
    listed = {}
    for row in content["rounds"] if content else ():
        if isinstance(row, dict) and is_round_id(str(row.get("id"))):
            listed[row["id"]] = _as_indexed_round(
                {"path": ""} | {str(key): row[key] for key in row}
            )
    return listed


def current_rounds(
    layout: Layout, listed: Mapping[str, IndexedRound], folders: Mapping[str, Path]
) -> list[IndexedRound]:
    """Merge the listed rounds with the folders on disk, newest first.

    A round whose folder is gone stays listed, so that the loss can be reported.
    """
    rounds = dict(listed)
    for round_id, path in folders.items():
        known = listed.get(round_id)
        if known is None or known.published is None:
            found = describe(layout, RoundFolder(path))
            kept = known.model_dump(exclude_none=True) if known else {}
            known = IndexedRound.model_validate(found.model_dump() | kept)
        rounds[round_id] = known.model_copy(update={"path": layout.relative(path)})
    return [rounds[name] for name in sorted(rounds, key=round_order, reverse=True)]


def describe(layout: Layout, folder: RoundFolder) -> IndexedRound:
    """Make a round's row for the index from its manifest."""

    def text(*keys: str) -> str | None:
        value = _with_text_dates(folder.fact(*keys))
        return None if value is None else str(value)

    folder.refuse_if_newer()
    mode, published = text("round", "mode"), folder.fact("round", "published")
    if folder.is_legacy:
        # The older tools published every analysed round. A part of a folder tells nothing yet.
        published = None if folder.faults() else mode != "collect"
    return IndexedRound(
        id=folder.path.name,
        path=layout.relative(folder.path),
        at=text("round", "generated_at"),
        mode=mode,
        quality=text("acceptance", "verdict"),
        catalog_v=text("inputs", "catalog", "version"),
        domain_set=text("inputs", "domain_set", "name"),
        published=published if isinstance(published, bool) else None,
    )


def write_index(
    layout: Layout,
    previous: Mapping[str, Any] | None,
    rounds: list[IndexedRound],
    latest_id: str | None,
    retain_days: int,
) -> None:
    """Write the index if it has changed, keeping the keys that other tools added to `previous`."""
    latest_path = next((row.path for row in rounds if row.id == latest_id), None)
    pointer = {"latest_round_id": latest_id, "latest_round_path": latest_path}
    others = {str(key): value for key, value in (previous or {}).items()}
    nested = {str(key): value for key, value in others.get(_NESTED, {}).items()}
    ours = {
        "rounds": rounds,
        "archive_policy": ArchivePolicy(retain_in_rounds_days=retain_days),
        _NESTED: LatestPointer.model_validate(nested | pointer),
    }
    others.pop("format_version", None)
    content = dump_yaml(Index.model_validate(others | pointer | ours).model_dump()).encode()
    if not layout.index.is_file() or layout.index.read_bytes() != content:
        disk.replace_file(layout.index, content)


def keep_unreadable_index(layout: Layout) -> Path:
    """Copy index.yaml into kept/, since it may hold notes or the ids of rounds stored elsewhere."""
    content = layout.index.read_bytes()
    kept = layout.root / "kept" / f"index-{file_digest(content)[-8:]}.yaml"
    disk.make_folder(kept.parent)
    disk.replace_file(kept, content)
    return kept


def _as_indexed_round(row: dict[str, Any]) -> IndexedRound:
    try:
        return IndexedRound.model_validate(row)
    except ValidationError as error:
        # The older tools kept to no schema: a value of another shape stays, under another name.
        odd = {fault["loc"][0] for fault in error.errors()}
        renamed = {f"older_{key}" if key in odd else key: row[key] for key in row}
        return IndexedRound.model_validate({"path": ""} | renamed)


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _with_text_dates(value: Any) -> Any:
    """Turn back into text the dates and times that YAML has read as objects."""
    if isinstance(value, dict):
        return {key: _with_text_dates(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_text_dates(inner) for inner in value]
    return value.isoformat() if isinstance(value, date) else value
