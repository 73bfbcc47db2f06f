"""Everything that reading a channel depends on, besides the channel and its memory."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import httpx

from tcx.model.catalog import Channel
from tcx.model.config import CollectionSettings


@dataclass(frozen=True, slots=True)
class ReadContext:
    settings: CollectionSettings
    # The round's clock, which may be in the past. API queries end there.
    now: datetime
    # Domain id to search terms, best first.
    queries: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The score of a title, 0 when it is off topic. None: fetch no articles for summaries.
    relevance: Callable[[Channel, str], float] | None = None
    # Replaces the network. Then no name is looked up and no pause is made, unless
    # `look_up` or `sleep` is given as well.
    transport: httpx.AsyncBaseTransport | None = None
    # None: the process's own.
    environ: Mapping[str, str] | None = None
    look_up: Callable[[str], Sequence[str]] | None = None
    sleep: Callable[[float], Awaitable[None]] | None = None
