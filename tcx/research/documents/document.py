"""A file's text, page by page."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Document:
    # Page n is pages[n - 1]. A text file is one page, unless form feeds divide it.
    pages: tuple[str, ...]
    # Of the file's bytes.
    digest: str
    title: str | None = None


class UnreadableError(Exception):
    """A scanned, locked, broken or empty file. The message says which, and what to do."""
