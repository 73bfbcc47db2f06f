"""Read JSON Feed 1.0 and 1.1, trusting no field to have its stated type."""

import json
from typing import Any

from tcx.collect.document import MAX_SUMMARY, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.feeds.model import Feed, found_entry
from tcx.model.entries import FoundEntry
from tcx.text.markup import one_line, plain_text
from tcx.text.urls import clean_url

_Object = dict[str, Any]


def read_json_feed(document: Document, max_entries: int) -> Feed | None:
    try:
        feed = json.loads(document.text, strict=False)
    except (ValueError, RecursionError):
        return None
    if not isinstance(feed, dict):
        return None
    items = _objects(feed, "items")
    # Many APIs answer with "items" too.
    has_content = any("content_html" in item or "content_text" in item for item in items)
    if "jsonfeed.org" not in _string(feed, "version") and not has_content:
        return None
    if len(items) > max_entries:
        raise TooManyEntriesError(max_entries)
    home = clean_url(_string(feed, "home_page_url"), document.url)
    own_page = home or clean_url(document.url) or document.url
    entries = (_entry(item, document, own_page) for item in items)
    return Feed(
        title=one_line(_string(feed, "title"), MAX_TITLE),
        home_url=home,
        language=one_line(_string(feed, "language"), 35) or None,
        entries=tuple(filter(None, entries)),
    )


def _entry(item: _Object, document: Document, own_page: str) -> FoundEntry | None:
    links = [
        clean_url(_string(item, "url"), document.url),
        clean_url(_string(item, "external_url"), document.url),
        clean_url(_string(item, "id")),
        *(clean_url(_string(file, "url"), document.url) for file in _objects(item, "attachments")),
    ]
    return found_entry(
        title=one_line(_string(item, "title"), MAX_TITLE),
        summary=plain_text(_string(item, "summary"), MAX_SUMMARY)
        or plain_text(_string(item, "content_text"), MAX_SUMMARY)
        or plain_text(_string(item, "content_html"), MAX_SUMMARY),
        link=next(filter(None, links), None),
        fallback_url=own_page,
        published=document.date(_string(item, "date_published"))
        or document.date(_string(item, "date_modified")),
        guid=_string(item, "id"),
    )


def _string(holder: _Object, key: str) -> str:
    value = holder.get(key)
    return str(value) if type(value) in (str, int, float) else ""


def _objects(holder: _Object, key: str) -> list[_Object]:
    values = holder.get(key)
    return [v for v in values if isinstance(v, dict)] if isinstance(values, list) else []
