"""Read a feed of any syntax. The body decides which: content types are too often wrong."""

from tcx.collect.document import MAX_ENTRIES, Document
from tcx.collect.feeds.json_feed import read_json_feed
from tcx.collect.feeds.model import Feed
from tcx.collect.feeds.xml_feed import ROOTS, read_xml_feed
from tcx.collect.feeds.xml_tree import parse_xml

__all__ = ["Feed", "parse_feed"]


def parse_feed(document: Document, max_entries: int = MAX_ENTRIES) -> Feed | None:
    """None if the document is no feed. Raises TooManyEntriesError beyond `max_entries`."""
    if document.text[:1024].lstrip().startswith("{"):
        return read_json_feed(document, max_entries)
    root = parse_xml(document.text, ROOTS)
    return None if root is None else read_xml_feed(root, document, max_entries)
