"""A listed item, as stored in round.json and news_items.yaml."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from tcx.model.base import Evidence, Record
from tcx.model.entries import DateSource, Entry

UNKNOWN_DATE = "unknown"


class Intrinsic(Record):
    novelty: float = Field(ge=0, le=1)
    feasibility: float = Field(ge=0, le=1)
    impact: float = Field(ge=0, le=1)
    integrity: float = Field(ge=0, le=1)


class Tension(Record):
    """Who disagrees about an item, and the axis that accounts for most of the gap."""

    high: str
    low: str
    axis: str
    spread: float
    """(max - min) / max of the persona scores."""


class Item(Record):
    id: str
    """The domain id and the rank, such as D01-001."""
    domain_id: str
    title: str
    url: str | None
    """Null only for an imported item."""
    date: str
    """YYYY-MM-DD, in UTC; `unknown` for an imported item that had no date."""
    summary: str
    why_important: str
    source_channel_id: str
    source_channel_name: str
    source_shard: str
    axis_tags: dict[str, str]
    story_id: str
    also_reported_by: list[str]
    """Ids of the other channels that carried the story."""
    first_listed_round: str
    persona_id: str
    cross_check_personas: list[str]
    intrinsic: Intrinsic
    persona_scores: dict[str, float]
    final_score: float
    tension_flag: bool
    provenance: Literal["observed", "imported"]

    entry_id: str = ""
    date_source: DateSource = "feed"
    language: str | None = None
    repeat: bool = False
    """An earlier day's round listed this story; it is here only to fill a gap."""
    picked_by: str = ""
    """The persona on whose turn the item was picked."""
    routing_terms: list[str] = []
    other_domain_ids: list[str] = []
    other_coverage: list[Evidence] = []
    intrinsic_reasons: dict[str, list[str]] = {}
    tension: Tension | None = None
    title_translated: str | None = None
    """A language model's translation, if one is configured."""

    def as_entry(self, now: datetime) -> Entry:
        """For when the entry itself is out of reach. `now` stands in for an unknown date."""
        known = self.date != UNKNOWN_DATE
        published = datetime.fromisoformat(self.date).replace(tzinfo=UTC) if known else now
        return Entry(
            entry_id=self.entry_id or self.id,
            channel_id=self.source_channel_id,
            title=self.title,
            summary=self.summary,
            url=self.url or "",
            published=published,
            date_source=self.date_source,
            first_seen=published,
        )
