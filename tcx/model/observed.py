"""A line of observed.jsonl.gz: an entry, as the round that first saw it recorded it."""

from tcx.model.base import Record
from tcx.model.entries import DateSource


class ObservedEntry(Record):
    entry_id: str
    title: str
    summary: str
    url: str
    published: str
    """YYYY-MM-DDTHH:MM:SSZ. Equals first_seen for date_source first_seen, backlog and future."""
    date_source: DateSource
    first_seen: str
    channel_id: str
    domain_ids: list[str]
    """Best first, by this round's domains. May be empty."""
    story_id: str
    guid: str | None = None
