"""The stored form of what is remembered about a channel between visits."""

import json
import zlib
from dataclasses import fields
from datetime import datetime

from tcx.model.entries import FoundEntry
from tcx.model.reading import ChannelMemory


def pack_memory(memory: ChannelMemory) -> bytes:
    plain = {field.name: getattr(memory, field.name) for field in fields(memory)}
    plain["fetched_at"] = memory.fetched_at.isoformat()
    plain["notes"] = dict(memory.notes)
    plain["entries"] = [
        (e.title, e.url, e.summary, e.published and e.published.isoformat(), e.date_source, e.guid)
        for e in memory.entries
    ]
    return zlib.compress(json.dumps(plain, ensure_ascii=False).encode(errors="surrogatepass"), 1)


def unpack_memory(packed: bytes) -> ChannelMemory | None:
    """None when it is unreadable, which costs one full fetch."""
    try:
        plain = json.loads(zlib.decompress(packed))
        plain["fetched_at"] = datetime.fromisoformat(plain["fetched_at"])
        plain["entries"] = tuple(
            FoundEntry(title, url, summary, at and datetime.fromisoformat(at), source, guid)
            for title, url, summary, at, source, guid in plain["entries"]
        )
        return ChannelMemory(**plain)
    except (zlib.error, ValueError, TypeError, KeyError):
        return None
