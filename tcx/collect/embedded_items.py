"""Read the articles that a page holds as JSON: JSON-LD, or the data that its scripts will show."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tcx.collect.document import MAX_SUMMARY, MAX_TITLE, Document
from tcx.collect.html_page import ARTICLE_TYPE, HtmlPage, word_count
from tcx.collect.url_hints import UrlTraits
from tcx.model.entries import FoundEntry
from tcx.text.dates import date_from_url
from tcx.text.markup import plain_text
from tcx.text.urls import clean_url, url_key

# Field names in lower case and without underscores, best first.
_TITLES = ("headline", "title", "name")
_LINKS = ("url", "canonicalurl", "permalink", "link", "href", "uri", "path", "mainentityofpage")
_SUMMARIES = ("description", "summary", "excerpt", "teaser", "standfirst", "dek", "abstract")
_DATES = (
    *("datepublished", "publishedat", "published", "publisheddate", "publishdate", "pubdate"),
    *("publicationdate", "firstpublishedat", "publishtime", "dategmt", "date", "createdat"),
)
# Where JSON may start: at the top of a line, after a chunk's id, an assignment or a call.
_JSON_START = re.compile(r'(?m)(?:^(?:\w+:)?|[\w$\]]\s*=\s*|\.push\(|JSON\.parse\()(?=[{\["])')
_MOST_VALUES = 50
_HEADLINE_WORDS = 4


def embedded_entries(document: Document) -> list[FoundEntry]:
    """Return the articles in the page's scripts, in order."""
    page = HtmlPage(document)
    entries: dict[str, FoundEntry] = {}
    for script in page.root.iter("script"):
        for thing in _objects(script.text or ""):
            if entry := _entry(thing, page, document):
                entries.setdefault(url_key(entry.url), entry)
    entries.pop(url_key(document.url), None)
    return list(entries.values())


def _objects(script: str) -> Iterator[dict[str, Any]]:
    """Yield every object in a script's JSON, and in the JSON that its strings hold."""
    pending = _values_in(script.strip())
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            yield value
            if value.get("@type") != "BreadcrumbList":
                pending += reversed(value.values())
        elif isinstance(value, list):
            pending += reversed(value)
        elif isinstance(value, str) and '":' in value:
            pending += _values_in(value)


def _values_in(text: str) -> list[Any]:
    """Return the JSON values in a text, the last first."""
    values, end = [], 0
    for _ in range(_MOST_VALUES):
        if not (found := _JSON_START.search(text, end)):
            break
        end = found.end() + 1
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder(strict=False).raw_decode(text, found.end())
            values.append(value)
    return values[::-1]


def _entry(thing: dict[str, Any], page: HtmlPage, document: Document) -> FoundEntry | None:
    fields = {name.lower().replace("_", ""): value for name, value in thing.items()}
    link = _first(fields, (*_LINKS, "item", "@id"))
    # A bare slug does not say where the site files it.
    url = clean_url(link, page.base) if link.startswith(("/", "http")) else None
    title = url and plain_text(_first(fields, _TITLES), MAX_TITLE)
    if not url or not title:
        return None
    kind, traits = str(thing.get("@type", "")), UrlTraits(url)
    stated = document.date(_first(fields, _DATES), page.language)
    published = stated or date_from_url(url)
    # Menus, pictures and authors have names and addresses too.
    is_listed = kind == "ListItem" or (not kind and published is not None)
    is_article = ARTICLE_TYPE.search(kind) or (
        is_listed and word_count(title) >= (2 if stated else _HEADLINE_WORDS)
    )
    if not is_article or traits.is_service or traits.is_home:
        return None
    summary = plain_text(_first(fields, _SUMMARIES), MAX_SUMMARY)
    return FoundEntry(
        title, url, summary, published, "page" if stated else "url" if published else "first_seen"
    )


def _first(fields: dict[str, Any], names: tuple[str, ...]) -> str:
    for name in names:
        value = fields.get(name)
        if isinstance(value, dict):
            value = value.get("rendered") or value.get("@id")
        if value and type(value) in (str, int):
            return str(value)
    return ""
