"""accepted.json: the new titles and hosts that the user has accepted for held channels."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

from tcx.errors import StoreError
from tcx.model.channels import Identity
from tcx.store import disk
from tcx.store.layout import Layout


def read_accepted(layout: Layout) -> dict[str, Identity]:
    """Return them by channel id."""
    if not layout.accepted.exists():
        return {}
    try:
        return TypeAdapter(dict[str, Identity]).validate_json(layout.accepted.read_bytes())
    except ValidationError:
        fix = "delete it; a channel that has answered since it was accepted stays accepted"
        raise StoreError(f"{layout.accepted} is damaged.", fix) from None


def add_accepted(layout: Layout, moves: Mapping[str, Identity]) -> None:
    """The caller must hold the lock."""
    content = TypeAdapter(dict[str, Identity]).dump_json(
        {**read_accepted(layout), **moves}, indent=2
    )
    with disk.failing_as(f"Could not write {layout.accepted}"):
        disk.replace_file(layout.accepted, content + b"\n")
