"""What is kept about a channel between nights, in the form that ChannelMemory stores."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from pydantic import ValidationError

from tcx.collect.sources import Answer
from tcx.model.channels import Channel
from tcx.model.entries import ChannelMemory
from tcx.model.record import Record
from tcx.model.settings import CollectionSettings
from tcx.version import __version__


class ArticleNote(Record):
    """Empty when the article could not be read."""

    title: str = ""
    summary: str = ""
    published: datetime | None = None


class Notes(Record):
    fingerprint: str
    discovered_at: datetime
    provisional: bool = False
    """A better source was down when this one was chosen."""
    was_live: bool = True
    title: str | None = None
    language: str | None = None
    feed_links: tuple[str, ...] = ()
    robots: dict[str, str]
    articles: dict[str, ArticleNote]


@dataclass(frozen=True, slots=True)
class Remembered:
    answer: Answer
    fetched_at: datetime
    notes: Notes

    @classmethod
    def recall(cls, memory: ChannelMemory | None, wanted_fingerprint: str) -> Self | None:
        """None if there is no memory, or it is damaged, or it is of a channel since edited."""
        if memory is None or memory.notes.get("fingerprint") != wanted_fingerprint:
            return None
        try:
            notes = Notes.model_validate(memory.notes)
        except ValidationError:
            return None
        answer = Answer(
            memory.method,
            memory.source_url,
            memory.entries,
            notes.title,
            notes.language,
            memory.etag,
            memory.last_modified,
            notes.feed_links,
        )
        return cls(answer, memory.fetched_at, notes)

    def is_recent(self, now: datetime, settings: CollectionSettings) -> bool:
        """Once it is not, everything is fetched anew: the source, robots.txt and articles."""
        return 0 <= (now - self.notes.discovered_at).days < settings.refetch_after_days

    def to_memory(self) -> ChannelMemory:
        answer = self.answer
        return ChannelMemory(
            answer.method,
            answer.source_url,
            answer.entries,
            self.fetched_at,
            answer.etag,
            answer.last_modified,
            self.notes.model_dump(mode="json", exclude_defaults=True),
        )


def fingerprint(channel: Channel, settings: CollectionSettings) -> str:
    """Covers whatever decides which source is read, and what is made of its bytes."""
    parts = (
        __version__,
        channel.url,
        channel.feed_url,
        channel.selector,
        channel.language,
        channel.timezone,
        sorted(channel.headers_env.items()),
        settings.max_entries,
        settings.max_body_mb,
        settings.lookback_days,
    )
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]
