"""Read the channels of one shard file."""

import difflib
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from tcx.inputs.catalog.index import CatalogIndex, Shard
from tcx.inputs.files import KeyPath, error_at, read_data
from tcx.inputs.subscriptions.labels import domain_tag, language_tag
from tcx.inputs.validation import ForeignModel, Line, Lines, validated
from tcx.model.catalog import Channel

_DOMAIN_ID = re.compile(r"[dD](\d\d)(?:_\w+)?")


class _Metrics(ForeignModel):
    trust_level: Annotated[float, Field(ge=0, le=10)] | None = None


class _ChannelEntry(ForeignModel):
    id: Annotated[Line, Field(min_length=1)]
    url_pattern: Annotated[Line, Field(min_length=1)]
    name: Line | None = None
    axis: dict[Line, Line | None] | None = None
    language: Lines = Field(default_factory=list)
    metrics: _Metrics | None = None
    url_alive: bool | None = None
    publisher_group: Line | None = None
    domains: Lines = Field(default_factory=list)
    feed_url: Line | None = None
    api: Line | None = None
    api_url: Line | None = None
    selector: Line | None = None
    timezone: Line | None = None
    headers_env: dict[Line, Line] | None = None

    @field_validator("timezone")
    @classmethod
    def _zone_exists(cls, name: str | None) -> str | None:
        try:
            return ZoneInfo(name).key if name else None
        except (KeyError, ValueError, OSError):
            raise ValueError(f"{name!r} is not a time zone name such as Asia/Seoul") from None


def read_shard(
    shard: Shard, index: CatalogIndex, misspelt: dict[str, str] | None = None
) -> Iterator[tuple[Channel, KeyPath]]:
    """Each channel, with its place in the file. `misspelt` gains a warning for each such key."""
    content = read_data(shard.file, numbers_as_text=True)
    at: list[Literal["channels"]] = ["channels"] if isinstance(content, dict) else []
    listed: Any = (content.get("channels") if at else content) or []
    if not isinstance(listed, list):
        raise error_at(shard.file, at, "is not a list of channels", "start each one with `- id:`")
    if len(listed) != shard.count:
        problem = f"is {shard.count}, but {shard.file} holds {len(listed)} channels"
        fix = f"set it to {len(listed)} and update catalog_size, or restore the shard file"
        raise error_at(index.path, [*shard.place, "count"], problem, fix)
    for position, given in enumerate(listed):
        place: KeyPath = [*at, position]
        entry = validated(_ChannelEntry, given, shard.file, place)
        for key in given:
            meant = _key_meant(str(key))
            if meant and meant not in given and misspelt is not None and key not in misspelt:
                where = error_at(shard.file, [*place, key], "unknown key, ignored", "").problem
                misspelt[key] = f"{where}; did you mean `{meant}`?"
        yield _channel(entry, shard.name), place


@lru_cache(maxsize=256)
def _key_meant(key: str) -> str | None:
    """SDX's channels have many keys that we do not read, so only a near miss is worth a word."""
    close = difflib.get_close_matches(key.lower(), _ChannelEntry.model_fields, 1, 0.85)
    return close[0] if close else None


def _channel(entry: _ChannelEntry, shard: str) -> Channel:
    trust = entry.metrics.trust_level if entry.metrics else None
    return Channel(
        id=entry.id,
        name=entry.name or entry.id,
        url=_address(entry.url_pattern),
        shard=shard,
        axis={axis: cell for axis, cell in (entry.axis or {}).items() if cell},
        languages=tuple(language_tag(word) or word for word in entry.language),
        trust=None if trust is None else trust / 10,
        publisher=entry.publisher_group or None,
        alive=entry.url_alive is not False,
        domains=tuple(_domain_id(tag) for tag in entry.domains if tag),
        feed_url=_address(entry.feed_url) if entry.feed_url else None,
        api=entry.api.lower() if entry.api else None,
        api_url=entry.api_url or None,
        selector=entry.selector or None,
        timezone=entry.timezone,
        headers_env=entry.headers_env or {},
    )


def _address(text: str) -> str:
    """`example.org/news` and `feed://` are completed. What is no address fails when it is read."""
    if text.startswith(("http://", "https://")):
        return text
    # This brings in the HTTP library.
    from tcx.inputs.subscriptions.addresses import channel_address

    return channel_address(text) or text


def _domain_id(tag: str) -> str:
    """A tag may be any name that --domains takes."""
    numbered = _DOMAIN_ID.fullmatch(tag)
    return f"D{numbered[1]}" if numbered else domain_tag(tag)
