"""Fill in a channel's ${NAME} references, and take its secrets out of what it answered."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar
from urllib.parse import quote, unquote

from tcx.model.channels import Channel
from tcx.model.entries import ChannelMemory, Entry, FoundEntry, Reading
from tcx.model.private_urls import MASK, VARIABLE, redacted, secrets_in, split_url
from tcx.net.failures import NetError

_Entry = TypeVar("_Entry", FoundEntry, Entry)

# A shorter secret could be any word, so it is looked for only as a whole part of an address.
_SHORTEST_IN_TEXT = 8


def with_variables(channel: Channel, environ: Mapping[str, str]) -> Channel:
    """Return the channel with its real addresses. Raise NetError if a variable is not set."""

    def value(reference: re.Match[str]) -> str:
        if text := environ.get(reference[1], "").strip():
            return text
        problem = f"the environment variable {reference[1]}, for the address, is not set"
        raise NetError("misconfigured", problem)

    return replace(
        channel,
        url=VARIABLE.sub(value, channel.url),
        feed_url=channel.feed_url and VARIABLE.sub(value, channel.feed_url),
        api_url=channel.api_url and VARIABLE.sub(value, channel.api_url),
    )


class Secrets:
    """The secrets of one channel: those in its addresses, and the values of its variables."""

    def __init__(self, channel: Channel, environ: Mapping[str, str], *found_at: str) -> None:
        values = {secret for url in (*channel.urls, *found_at) for secret in secrets_in(url)}
        for url in channel.urls:
            for reference in VARIABLE.finditer(url):
                value = environ.get(reference[1], "").strip()
                # A host or a port is in every link, and is no secret.
                if reference.start() >= len(split_url(url)[0]) or split_url(value)[1].strip("/"):
                    values |= {value} | secrets_in(value)
        spellings = {s for v in values - {""} for s in (v, unquote(v), quote(v, safe=""))}
        longest_first = sorted(spellings, key=lambda secret: (-len(secret), secret))
        self._pattern = re.compile("|".join(map(_pattern_of, longest_first))) if spellings else None

    def __bool__(self) -> bool:
        return self._pattern is not None

    def are_in(self, text: str) -> bool:
        return bool(self._pattern and self._pattern.search(text))

    def out_of_reading(self, reading: Reading) -> Reading:
        if not self:
            return reading
        failure, source_url = reading.failure, reading.source_url
        return replace(
            reading,
            entries=tuple(map(self.out_of_entry, reading.entries)),
            source_url=source_url and self._address(source_url),
            memory=reading.memory and self._out_of_memory(reading.memory),
            failure=failure and replace(failure, message=self._text(failure.message)),
            title=reading.title and self._text(reading.title),
            warnings=tuple(map(self._text, reading.warnings)),
        )

    def out_of_entry(self, entry: _Entry) -> _Entry:
        if not self:
            return entry
        return replace(
            entry,
            title=self._text(entry.title),
            summary=self._text(entry.summary),
            url=self._link(entry.url),
            guid=entry.guid and self._text(entry.guid),
            categories=tuple(map(self._text, entry.categories)),
            authors=tuple(map(self._text, entry.authors)),
        )

    def _out_of_memory(self, memory: ChannelMemory) -> ChannelMemory | None:
        if self.are_in(str(memory.notes)):
            return None
        entries = tuple(map(self.out_of_entry, memory.entries))
        return replace(memory, source_url=self._address(memory.source_url), entries=entries)

    def back_into(self, memory: ChannelMemory | None, real: Channel) -> ChannelMemory | None:
        """Restore a remembered source's address. If the catalog lacks it, it is found anew."""
        if memory is None or MASK not in memory.source_url:
            return memory
        urls = [url for url in real.urls if self._address(url) == memory.source_url]
        return replace(memory, source_url=urls[-1]) if urls else None

    def _address(self, url: str) -> str:
        return redacted(self._text(url))

    def _text(self, text: str) -> str:
        return self._pattern.sub(MASK, text) if self._pattern else text

    def _link(self, url: str) -> str:
        """Drop the parameters that hold a secret. If the path does, link to the home page."""
        if not self.are_in(url):
            return url
        origin, path, rest = split_url(url)
        query, mark, fragment = rest.partition("#")
        kept = "&".join(pair for pair in query[1:].split("&") if not self.are_in(f"?{pair}"))
        page = origin + path + (kept and f"?{kept}")
        return (f"{origin}/" if self.are_in(page) else page) + self._text(mark + fragment)


def _pattern_of(secret: str) -> str:
    if "://" in secret:
        # A whole address, which may also be the start of its articles' addresses.
        return rf"{re.escape(secret)}(?![^#\s])"
    if len(secret) < _SHORTEST_IN_TEXT:
        return rf"(?<=[/=?]){re.escape(secret)}(?![^/&#.\s])"
    return re.escape(secret)
