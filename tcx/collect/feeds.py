"""Parse a feed: RSS 0.9 to 2.0, Atom 0.3 and 1.0, or JSON Feed.

The body decides which syntax it is, since content types are too often wrong. lxml reads well-formed
XML, and feedparser the rest.
"""

import base64
import html
import io
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from lxml import etree

from tcx.collect.document import MAX_ENTRIES, MAX_SUMMARY, MAX_TITLE, Document, TooManyEntriesError
from tcx.collect.feed_items import SHORT, FeedItem, entries_of, is_error_report
from tcx.collect.xml_tree import (
    Element,
    children_by_name,
    escape_stray_markup,
    find_xml,
    first_text,
    legal_text,
    parse_xml,
    short_name,
)
from tcx.model.entries import FoundEntry
from tcx.text.markup import one_line, plain_text
from tcx.text.urls import clean_url

_Object = dict[str, Any]

_ROOTS = frozenset({"rss", "feed", "rdf", "channel"})

_XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_RDF_ABOUT = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}about"
_TITLES = ("title", "dc:title", "media:title", "itunes:title")
_SUMMARIES = (
    *("description", "summary", "dc:description", "content:encoded", "content"),
    *("media:description", "itunes:summary", "itunes:subtitle", "dc:abstract", "other:body"),
)
# When it was published matters more than when it was last touched.
_DATES = (
    *("pubdate", "published", "issued", "dc:date", "dc:issued", "prism:publicationdate"),
    *("created", "dc:created", "date", "updated", "modified", "dc:modified", "prism:coverdate"),
)
_CATEGORIES = ("category", "dc:subject")
_AUTHORS = ("dc:creator", "author", "itunes:author")
_MOST_LABELS, _LONGEST_LABEL = 30, 200
_LONGEST_MARKUP = 10_000
# feedparser's name for a field, and the tag that it is read as.
_FEEDPARSER_FIELDS = {
    **{name: name for name in ("title", "summary", "content", "id", "language")},
    **{name: name for name in ("published", "created", "updated")},
    "feedburner_origlink": "{feedburner}origlink",
    "prism_publicationdate": "{prismstandard.org}publicationdate",
}
_BARE_HOST = re.compile(r"www\.[\w-]+\.\w")

_Children = dict[str, list[Element]]


@dataclass(frozen=True, slots=True)
class Feed:
    title: str
    home_url: str | None
    language: str | None
    entries: tuple[FoundEntry, ...]
    # It holds nothing but an error message from the program that makes it.
    is_error: bool = False
    # It names days on which it publishes nothing, as a preprint server does.
    skips_days: bool = False


def parse_feed(document: Document, max_entries: int = MAX_ENTRIES) -> Feed | None:
    """Return the feed, or None if the document is not one.

    Raises TooManyEntriesError beyond `max_entries`.
    """
    if document.text[:1024].lstrip().startswith("{"):
        return _read_json(document, max_entries)
    xml = find_xml(document.text, _ROOTS)
    if xml is None:
        return None
    root = parse_xml(xml)
    if root is None:
        root = _tree_of_malformed(xml)
    return None if root is None else _read_xml(root, document, max_entries)


def _feed(
    title: str, home: str | None, language: str | None, items: list[FeedItem], document: Document
) -> Feed:
    alone = len(items) == 1
    sound = [item for item in items if not is_error_report(item, document.url, home, alone)]
    entries = entries_of(sound, document, home, language)
    return Feed(title, home, language, entries, is_error=bool(items) and not sound)


def _read_json(document: Document, max_entries: int) -> Feed | None:
    """Read JSON Feed 1.0 or 1.1, trusting no field to have its stated type."""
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
    title = one_line(_string(feed, "title"), MAX_TITLE)
    language = one_line(_string(feed, "language"), 35) or None
    return _feed(title, home, language, [_json_item(item, document) for item in items], document)


def _json_item(item: _Object, document: Document) -> FeedItem:
    tags, authors = item.get("tags"), [*_objects(item, "authors"), item.get("author")]
    links = [
        clean_url(_string(item, "url"), document.url),
        clean_url(_string(item, "external_url"), document.url),
        clean_url(_string(item, "id")),
        *(clean_url(_string(file, "url"), document.url) for file in _objects(item, "attachments")),
    ]
    return FeedItem(
        title=one_line(_string(item, "title"), MAX_TITLE),
        summary=plain_text(_string(item, "summary"), MAX_SUMMARY)
        or plain_text(_string(item, "content_text"), MAX_SUMMARY)
        or plain_text(_string(item, "content_html"), MAX_SUMMARY),
        link=next(filter(None, links), None),
        published=document.date(_string(item, "date_published"))
        or document.date(_string(item, "date_modified")),
        guid=_string(item, "id"),
        categories=_labels(tags if isinstance(tags, list) else ()),
        authors=_labels(_string(one, "name") for one in authors if isinstance(one, dict)),
    )


def _labels(texts: Iterable[object]) -> tuple[str, ...]:
    labels = (one_line(text, _LONGEST_LABEL) for text in texts if isinstance(text, str))
    return tuple(dict.fromkeys(filter(None, labels)))[:_MOST_LABELS]


def _string(holder: _Object, key: str) -> str:
    value = holder.get(key)
    return str(value) if type(value) in (str, int, float) else ""


def _objects(holder: _Object, key: str) -> list[_Object]:
    values = holder.get(key)
    return [v for v in values if isinstance(v, dict)] if isinstance(values, list) else []


def _read_xml(root: Element, document: Document, max_entries: int) -> Feed | None:
    """Read RSS or Atom. Real feeds mix the two, so one reader takes both."""
    top = children_by_name(root)
    channel = top["channel"][0] if "channel" in top else root
    head = top if channel is root else children_by_name(channel)
    items = _items(head) or _items(top)
    if not items and channel is root and short_name(str(root.tag)).endswith("rdf"):
        return None
    if len(items) > max_entries:
        raise TooManyEntriesError(max_entries)
    base = _base(root, document.url)
    base = base if channel is root else _base(channel, base)
    home = _page_link(head, base)
    # RSS has no rule for relative links. A feed kept on another host means its site's pages.
    if home and "item" in head and base == document.url and _host(home) != _host(base):
        base = home
    stated = first_text(head, "language") or first_text(head, "dc:language") or root.get(_XML_LANG)
    language = one_line(stated or "", 35) or None
    read = [_xml_item(item, document, base, language) for item in items]
    feed = _feed(_text(head, _TITLES, MAX_TITLE), home, language, read, document)
    return replace(feed, skips_days=True) if "skipdays" in head else feed


def _items(children: _Children) -> list[Element]:
    wrapped = [item for box in children.get("items", ()) for item in box.iterchildren("{*}item")]
    return children.get("item") or children.get("entry") or wrapped


def _host(url: str) -> str | None:
    return urlsplit(clean_url(url) or "").hostname


def _base(element: Element, inherited: str) -> str:
    stated = element.get(_XML_BASE)
    return (stated and clean_url(stated, inherited)) or inherited


def _xml_item(item: Element, document: Document, base: str, language: str | None) -> FeedItem:
    fields = children_by_name(item)
    for group in fields.get("media:group", ()):
        fields = children_by_name(group) | fields
    base = _base(item, base)
    read = FeedItem(
        title=_text(fields, _TITLES, MAX_TITLE),
        summary=_text(fields, _SUMMARIES, MAX_SUMMARY),
        link=clean_url(first_text(fields, "feedburner:origlink"))
        or _page_link(fields, base)
        or next(filter(None, _other_links(item, fields, base)), None),
        published=_published(fields, document, language),
        guid=first_text(fields, "guid") or first_text(fields, "id") or item.get(_RDF_ABOUT),
    )
    if found := [element for name in _CATEGORIES for element in fields.get(name, ())]:
        read.categories = _labels(element.text or element.get("term") for element in found)
    if found := [element for name in _AUTHORS for element in fields.get(name, ())]:
        read.authors = _labels(e.findtext("{*}name") if len(e) else e.text for e in found)
    if "other:announce_type" in fields:
        read.kind = f"announce_type {first_text(fields, 'other:announce_type')}"
    if sources := fields.get("source") or fields.get("other:source"):
        about = children_by_name(sources[0])
        read.source_name = one_line(first_text(about, "title") or sources[0].text or "")
        read.source_url = clean_url(sources[0].get("url", "")) or _page_link(about, base)
    if 0 < len(read.summary) <= SHORT or "[link]" in read.summary:
        texts = (first_text(fields, name) for name in ("description", "summary", "content"))
        read.markup = next(filter(None, texts), "")[:_LONGEST_MARKUP]
    return read


def _published(fields: _Children, document: Document, language: str | None) -> datetime | None:
    for name in _DATES:
        if name in fields and (moment := document.date(first_text(fields, name), language)):
            return moment
    return None


def _page_link(fields: _Children, base: str) -> str | None:
    """Return the link to the web page, or else to another format of it."""
    other_format = None
    for link in fields.get("link", ()):
        stated = dict(link.items())
        target = stated.get("href") or (link.text or "").strip()
        if stated.get("rel", "alternate") != "alternate":
            continue
        target = f"http://{target}" if _BARE_HOST.match(target) else target
        url = clean_url(target, _base(link, base) if stated else base)
        if url and "html" in stated.get("type", "html"):
            return url
        other_format = other_format or url
    return other_format


def _other_links(item: Element, fields: _Children, base: str) -> Iterator[str | None]:
    """Yield what may stand in for a missing link, best first."""
    for guid in fields.get("guid", []) + fields.get("id", []):
        if guid.get("isPermaLink", guid.get("ispermalink", "")).lower() != "false":
            text = (guid.text or "").strip()
            yield clean_url(text, base if text.startswith("/") else None)
    yield clean_url(item.get(_RDF_ABOUT, ""))
    for attachment in fields.get("enclosure", []) + fields.get("media:content", []):
        yield clean_url(attachment.get("url", ""), base)
    for link in fields.get("link", ()):
        if link.get("rel") in ("enclosure", "related", "via"):
            yield clean_url(link.get("href", ""), base)


def _text(fields: _Children, names: tuple[str, ...], limit: int) -> str:
    """Return the plain text of the first of these fields that has any."""
    for name in names:
        for element in fields.get(name, ()):
            stated = dict(element.items())
            kind = stated.get("type", "")
            content = _inner_markup(element) if len(element) else element.text or ""
            if stated.get("mode") == "base64":
                content = _from_base64(content)
            elif "/" in kind and "text" not in kind and "html" not in kind:
                continue
            # Bodies marked as text are so often HTML that only titles are taken at their word.
            literal = kind in ("text", "text/plain") and name == "title" and not len(element)
            if text := (one_line if literal else plain_text)(content, limit):
                return text
    return ""


def _inner_markup(element: Element) -> str:
    name = str(element.tag).rpartition("}")[2]
    inner = "".join(_inner_markup(c) + html.escape(c.tail or "", quote=False) for c in element)
    return f"<{name}>{html.escape(element.text or '', quote=False)}{inner}</{name}>"


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text).decode(errors="replace")
    except ValueError:
        return ""


def _tree_of_malformed(xml: str) -> Element | None:
    """Read a malformed feed with feedparser, and return its fields as a well-formed tree.

    Links, dates and text then follow the same rules as in a well-formed feed.
    """
    import feedparser  # Slow to import, and rarely needed.

    try:
        parsed = feedparser.parse(
            # Always a stream: feedparser opens a string or bytes that look like a URL or a path.
            io.BytesIO(escape_stray_markup(xml).encode()),
            response_headers={"content-type": "application/xml; charset=utf-8"},
            resolve_relative_uris=False,
            sanitize_html=False,
        )
    except Exception:  # Some misplaced tags crash it, and the site may have another source.
        return None
    root = etree.Element("rss")
    channel = etree.SubElement(root, "channel")
    _copy_fields(parsed.feed, channel)
    tag = "entry" if parsed.get("version", "").startswith("atom") else "item"
    for entry in parsed.entries:
        _copy_fields(entry, etree.SubElement(channel, tag))
    return root


def _copy_fields(parsed: _Object, parent: Element) -> None:
    fields = dict(parsed)  # Without feedparser's aliases, which stand one field in for another.
    fields["content"] = next((body["value"] for body in _objects(fields, "content")), "")
    for name, tag in _FEEDPARSER_FIELDS.items():
        if text := _string(fields, name):
            element = etree.SubElement(parent, tag)
            element.text = legal_text(text)
            if name == "id" and not fields.get("guidislink"):
                element.set("isPermaLink", "false")
    for label in _objects(fields, "tags"):
        etree.SubElement(parent, "category").text = legal_text(_string(label, "term"))
    for author in _objects(fields, "authors"):
        etree.SubElement(parent, "author").text = legal_text(_string(author, "name"))
    if isinstance(source := fields.get("source"), dict):
        url = legal_text(_string(source, "href") or _string(source, "link"))
        etree.SubElement(parent, "source", url=url).text = legal_text(_string(source, "title"))
    for link in _objects(fields, "links"):
        stated = {name: legal_text(_string(link, name)) for name in ("rel", "type", "href")}
        etree.SubElement(parent, "link", stated)
