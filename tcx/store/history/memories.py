"""The stored form of what is remembered about a channel between visits."""

import zlib
from dataclasses import fields
from datetime import datetime

from pydantic_core import PydanticSerializationError, from_json, to_json

from tcx.model.entries import FoundEntry
from tcx.model.reading import ChannelMemory


def pack_memory(memory: ChannelMemory) -> bytes:
    plain = {field.name: getattr(memory, field.name) for field in fields(memory)}
    plain["notes"] = dict(memory.notes)
    plain["entries"] = [
        (e.title, e.url, e.summary, e.published, e.date_source, e.guid) for e in memory.entries
    ]
    try:
        return zlib.compress(to_json(plain), 1)
    except PydanticSerializationError:
        # A lone surrogate in a header or a robots.txt. Nothing is remembered then.
        return b""


def unpack_memory(packed: bytes) -> ChannelMemory | None:
    """None when it is unreadable, which costs one full fetch."""
    try:
        plain = from_json(zlib.decompress(packed))
        plain["fetched_at"] = datetime.fromisoformat(plain["fetched_at"])
        plain["entries"] = tuple(
            FoundEntry(title, url, summary, at and datetime.fromisoformat(at), source, guid)
            for title, url, summary, at, source, guid in plain["entries"]
        )
        return ChannelMemory(**plain)
    except (zlib.error, ValueError, TypeError, KeyError):
        return None
