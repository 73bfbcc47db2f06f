"""index.yaml: the list of rounds, and which one is latest/."""

from pydantic import ConfigDict

from tcx.model.record import Record
from tcx.version import FORMAT_VERSION


class IndexedRound(Record):
    # Entries written by the older tools keep their other fields.
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    id: str
    path: str
    """Relative to the root."""
    at: str | None = None
    mode: str | None = None
    quality: str | None = None
    catalog_v: str | None = None
    domain_set: str | None = None
    published: bool | None = None
    """Whether it became latest/ when it was made."""


class ArchivePolicy(Record):
    retain_in_rounds_days: int
    archive_target_pattern: str = "archive/{YYYY-Q[1-4]}/"


class LatestPointer(Record):
    """The latest round again, under the key where the older tools look for it."""

    model_config = ConfigDict(extra="allow")

    latest_round_id: str | None
    latest_round_path: str | None


class Index(Record):
    model_config = ConfigDict(extra="allow")

    format_version: int = FORMAT_VERSION
    latest_round_id: str | None
    latest_round_path: str | None
    rounds: list[IndexedRound]
    """Newest first."""
    archive_policy: ArchivePolicy
    tcx_output: LatestPointer
