"""What every parser takes: a fetched body, and the limits on what is read from it."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cached_property

from tcx.text.dates import DayOrder, day_order, parse_date
from tcx.text.decoding import decode

MAX_ENTRIES = 5000
MAX_TITLE = 500
MAX_SUMMARY = 600


class TooManyEntriesError(Exception):
    """A document holds more entries than one channel may give."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.limit = limit

    def __str__(self) -> str:
        return f"more than {self.limit:,} entries"


@dataclass(frozen=True)
class Document:
    """A fetched body, with what its channel says about how to read it."""

    # After redirects: relative links resolve against it.
    url: str
    body: bytes
    content_type: str | None = None
    language: str | None = None
    # For times that name no zone.
    zone: tzinfo | None = None
    # For dates such as "2 hours ago" and "3 May", which are ignored without it.
    now: datetime | None = None

    @cached_property
    def text(self) -> str:
        return decode(self.body, self.content_type, self.url)

    @cached_property
    def _day_order(self) -> DayOrder:
        return day_order(self.text)

    def date(self, text: str | None, stated_language: str | None = None) -> datetime | None:
        """Read a date written in this document, which may state a language of its own."""
        if not text:
            return None
        language = self.language or stated_language
        # "en-GB" says more about 03/04/2026 than "en" does.
        if language and stated_language and stated_language.startswith(language):
            language = stated_language
        return parse_date(
            text, zone=self.zone, now=self.now, language=language, order=lambda: self._day_order
        )
