"""Read the items and domains of a news.md, whether tcx, another tool or a person wrote it."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.domain_files import DomainRequest, Place, SetRequest
from tcx.inputs.domain_names import known_domains
from tcx.inputs.domain_sets import build_domain, resolve_request
from tcx.inputs.files import read_text
from tcx.model.domains import DomainSet
from tcx.model.formats import is_round_id
from tcx.text.markup import unescape_markdown

_ROUND = re.compile(r"#\s.*?(TCX-\d{8}-\d+)")
_HEADING = re.compile(r" {0,3}##\s+(.+?)(?:\s+#+)?")
_ITEM_START = re.compile(r" ?(?:\d+[.)]|[-*+])\s+(?:\*\*|__)| ?\d+[.)]\s.*\[source", re.IGNORECASE)
_ITEM = re.compile(
    r" ?(?:\d+[.)]|[-*+])\s+(?P<title>.+?)\s*(?<!\\)\[\s*Source\s*[:：]\s*(?P<source>.*)\][^\]]*",
    re.IGNORECASE,
)
_BLOCK_START = re.compile(r"\s*(?:#|[-*+•]\s|\d+[.)]\s|$)")
_BOLD_LEAD = re.compile(r"(\*\*|__)(.+?)(?<!\\)\1")
_BOLD = re.compile(r"(\*\*|__)(.+)\1")
_LINK = re.compile(r"\[(?P<text>.*)\]\(<?(?P<url>[^\s<>]+)>?\)")
_FIELD = re.compile(r"\s*[-*+•]\s+\**(?P<key>[^:：*]{1,40}?)\**\s*[:：](?:\*\*)?\s*(?P<value>.*)")
_LAYOUT = "`1. **Title** [Source: CH-0001 / Name]`"

_ID_FIRST = re.compile(
    r"(?P<id>[A-Za-z][\w-]*) — (?P<name>.+)|(?P<id2>D\d\d)\w*[\s.:–-]+(?P<name2>.+)"
)
_ID_LAST = re.compile(r"(?P<name>.+?)\s*[(\[](?P<id>D\d\d)\w*[)\]]")
_NUMBER = re.compile(r"^\d+[.)]\s+")


@dataclass(frozen=True, slots=True)
class NewsItem:
    line: int
    heading: str
    title: str
    channel_id: str
    channel_name: str
    # By lower-case name: date, summary, why important, url and so on.
    fields: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class NewsFile:
    round_id: str | None
    # The bold line under the title, with which the demo marks its news as fictional.
    notice: str | None
    headings: tuple[str, ...]
    items: tuple[NewsItem, ...]


def read_news_file(path: Path) -> NewsFile:
    """Parse the file. Raise InputError if it has no items, or one lacks a source or domain."""
    lines = [line.rstrip().replace("\u00a0", " ") for line in read_text(path).split("\n")]
    headings: list[str] = []
    items: list[NewsItem] = []
    notice = open_item = open_field = None
    # Numbered lines without a source, by heading.
    sourceless: list[tuple[str, int]] = []
    for number, line in _unwrapped(lines):
        if heading := _HEADING.fullmatch(line):
            headings.append(unescape_markdown(heading[1].strip("* ")))
            open_item = open_field = None
        elif open_item and (found := _FIELD.fullmatch(line)) and not _ITEM.fullmatch(line):
            open_field = found["key"].strip().lower()
            open_item.fields[open_field] = found["value"]
        elif _ITEM_START.match(line) and (headings or _ITEM.fullmatch(line)):
            if item := _item(line, number, headings, path):
                items.append(item)
            elif line.lstrip()[0].isdigit():
                sourceless.append((headings[-1], number))
            open_item, open_field = item, None
        elif open_item and open_field and line.strip() and not line.lstrip().startswith(("#", "-")):
            open_item.fields[open_field] += " " + line.strip()
        else:
            open_field = None
            if not headings and (bold := _BOLD.fullmatch(line)):
                notice = unescape_markdown(bold[2])
    # A numbered list is somebody's remarks only in a section that is no domain.
    filled = {item.heading for item in items}
    for name, number in sourceless:
        if not items or name in filled or known_domains().find(name):
            problem = "this item names no source"
            raise InputError.at(path, f"line {number}", problem, f"write {_LAYOUT}")
    if not items:
        raise InputError.at(
            path, "", "lists no items", f"write each as {_LAYOUT} under `## Domain`"
        )
    stated = next((found[1] for line in lines if (found := _ROUND.match(line))), "")
    round_id = stated if is_round_id(stated) else None
    return NewsFile(round_id, notice, tuple(dict.fromkeys(headings)), tuple(items))


def _unwrapped(lines: list[str]) -> list[tuple[int, str]]:
    """Number the lines, and rejoin an item's first line where an editor has wrapped it."""
    joined: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        last = joined[-1][1] if joined else ""
        is_open = _ITEM_START.match(last) and not _ITEM.fullmatch(last)
        if is_open and not _BLOCK_START.match(line) and not _FIELD.fullmatch(last):
            joined[-1] = joined[-1][0], f"{last} {line.strip()}"
        else:
            joined.append((number, line))
    return joined


def _item(line: str, number: int, headings: list[str], path: Path) -> NewsItem | None:
    found = _ITEM.fullmatch(line)
    if found is None:
        return None
    if not headings:
        fix = "put a heading such as `## D01 — AI & Machine Learning` above it"
        raise InputError.at(path, f"line {number}", "this item has no domain", fix)
    title = found["title"]
    if bold := _BOLD.fullmatch(title) or _BOLD_LEAD.match(title):
        title = bold[2] + title[bold.end() :]
    fields = {}
    if link := _LINK.fullmatch(title):
        title, fields["url"] = link["text"], link["url"]
    separator = " / " if " / " in found["source"] else "/"
    channel_id, _, name = (
        unescape_markdown(p.strip()) for p in found["source"].partition(separator)
    )
    return NewsItem(number, headings[-1], unescape_markdown(title), channel_id, name, fields)


def field_text(item: NewsItem, name: str) -> str:
    return unescape_markdown(item.fields.get(name, "").strip())


def field_url(item: NewsItem) -> str:
    given = (item.fields.get("url") or item.fields.get("link") or "").strip()
    return link["url"] if (link := _LINK.fullmatch(given)) else given.strip("<>")


def domains_of_news(news: NewsFile, path: Path) -> tuple[DomainSet, dict[str, str]]:
    """Return the domain set that the headings name, and the domain id of each heading."""
    known = known_domains()
    filled = {item.heading for item in news.items}
    requests: dict[str, DomainRequest] = {}
    domain_of = {}
    for heading in news.headings:
        request = _request(heading, Place(str(path), f"## {heading}"))
        # An empty section is a domain that came up short only if it has an id; else it is prose.
        if heading in filled or request.id:
            domain_of[heading] = build_domain(request, known, []).id
            requests.setdefault(domain_of[heading], request)
    return resolve_request(SetRequest(tuple(requests.values()), path.as_posix())), domain_of


def _request(heading: str, place: Place) -> DomainRequest:
    text = _NUMBER.sub("", heading)
    if found := _ID_FIRST.fullmatch(text):
        return DomainRequest(place, found["name"] or found["name2"], found["id"] or found["id2"])
    if found := _ID_LAST.fullmatch(text):
        return DomainRequest(place, found["name"], found["id"])
    return DomainRequest(place, text)
