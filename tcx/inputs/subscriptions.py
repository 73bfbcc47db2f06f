"""Read a subscription file of any kind. Its content tells which, more than its name."""

import csv
import html
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from cssselect import GenericTranslator, SelectorError

from tcx.errors import InputError
from tcx.inputs.channel_fields import (
    Labels,
    channel_address,
    domain_named,
    domain_tag,
    has_scheme,
    language_named,
    language_tag,
)
from tcx.inputs.domain_names import clean_name
from tcx.inputs.files import read_text
from tcx.model.channels import Channel, without_credentials
from tcx.text.decoding import decode
from tcx.text.markup import one_line

# What every kind of list is read into, before its values are checked.


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    # By our own names: url, feed_url, name, language, geographic, domains and so on.
    values: Mapping[str, str] = field(default_factory=dict)
    # Folders and categories, which may or may not name a domain, region, format or language.
    folders: tuple[str, ...] = ()
    # Written by `tcx channels export`, so its values are a catalog's and need no interpreting.
    exported: bool = False


@dataclass(frozen=True, slots=True, order=True)
class Remark:
    line: int
    text: str
    # False when only a detail of the line was left out.
    lost: bool = True


# Read OPML by scanning for outlines.
#
# Most real files are not well-formed: their descriptions hold bare ampersands, quotes and HTML.
# An XML parser refuses those, or recovers by dropping feeds. No entity is ever defined or fetched.

_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.S)
_TAG = re.compile(r"<(/?)(?:\w+:)?outline(?![\w-])", re.I)
# A quote ends a value only if another attribute or the end of the tag follows it.
_ATTRIBUTE = re.compile(
    r"""(?<![\w:.-])([\w:.-]+)\s*=\s*
    (?: (["']) (.*?) (?: \2 (?=\s*[\w:.-]+\s*=\s*["'] | \s+[\w:.-]+\s*= | \s*/?\s*> | \s*\Z)
                       | (\Z) )
      | ([^\s"'>]+?) (?=\s|/?>) )""",
    re.S | re.X,
)
_FEED_ADDRESS = re.compile(r"""\bxmlUrl\s*=\s*["“”']([^"“”<>\s]+?)["“”'](?=[\s/>])""", re.I)
# Only with the semicolon: in an address, &copy=1 is a parameter.
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|amp|lt|gt|quot|apos);")
_OURS = "tcx:"


@dataclass(frozen=True, slots=True)
class _Outline:
    line: int
    attributes: dict[str, str]
    is_open: bool

    @property
    def name(self) -> str:
        return self.attributes.get("text") or self.attributes.get("title", "")

    @property
    def address(self) -> str | None:
        given = (self.attributes.get(key) for key in ("xmlurl", "url", "htmlurl"))
        if self.is_open and not self.attributes.get("xmlurl") and "type" not in self.attributes:
            return None  # A folder, which may have a home page.
        return next(filter(None, given), self.name if has_scheme(self.name) else None)


def is_opml(text: str) -> bool:
    return bool(re.search(r"<(?:\w+:)?(?:opml|outline)[\s>]", text, re.I))


def read_opml(text: str) -> Iterator[Row | Remark]:
    tags = list(_tags(_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)))
    # Where the tags do not pair up, the usual cause is a feed without its closing slash.
    paired = sum(tag.is_open for tag in tags if tag) == tags.count(None)
    folders: list[str] = []
    for outline in tags:
        if outline is None:
            del folders[-1:]
            continue
        address = outline.address
        if address:
            yield _row(outline, address, folders)
        elif not outline.is_open or outline.attributes.get("type", "").lower() in ("rss", "atom"):
            yield Remark(outline.line, f"the outline {outline.name[:60]!r} has no xmlUrl")
        if outline.is_open and (paired or not address):
            folders.append("" if address else one_line(outline.name))
    if re.search("<opml", text, re.I) and not re.search(r"</(?:opml|body)|<body\s*/>", text, re.I):
        yield Remark(text.count("\n") + 1, "the file is cut off here; export it again")


def _row(outline: _Outline, address: str, folders: list[str]) -> Row | Remark:
    given = outline.attributes
    if f"{_OURS}url" in given:
        ours = {key.removeprefix(_OURS): given[key] for key in given if key.startswith(_OURS)}
        return Row(outline.line, ours | {"name": outline.name}, exported=True)
    is_list = given.get("type", "").lower() == "include" or address.lower().endswith(".opml")
    if is_list and not given.get("xmlurl"):
        return Remark(outline.line, "it points to another list; download that, and import it too")
    values = {"url": address, "name": one_line(outline.name), "language": given.get("language", "")}
    categories = re.split("[,/]", given.get("category", ""))
    return Row(outline.line, values, tuple(filter(None, [*folders, *categories])))


def _tags(text: str) -> Iterator[_Outline | None]:
    """None stands for a closing tag."""
    marks = list(_TAG.finditer(text))
    line, counted = 1, 0
    for mark, following in zip(marks, [*marks[1:], None], strict=False):
        line += text.count("\n", counted, mark.start())
        counted = mark.start()
        body = text[mark.end() : following.start() if following else None]
        yield None if mark[1] else _outline(line, body)


def _outline(line: int, body: str) -> _Outline:
    attributes: dict[str, str] = {}
    end = 0
    for found in _ATTRIBUTE.finditer(body):
        # The first stands: a later one of the same name is from HTML inside a description.
        if found[4] is None:
            attributes.setdefault(found[1].lower(), _unescaped(found[3] or found[5] or ""))
            end = found.end()
    # An unpaired quote nearby may have swallowed the address, or run on from it.
    plain = _FEED_ADDRESS.search(body)
    if plain and (not attributes.get("xmlurl") or '"' in attributes["xmlurl"]):
        attributes["xmlurl"] = _unescaped(plain[1])
    is_open = ">" in body[end:] and not re.match(r"[^>]*/\s*>", body[end:])
    return _Outline(line, attributes, is_open)


def _unescaped(value: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]), value).strip()


# Read a plain list: an address a line, perhaps with a name, a bullet or a comment.

_COMMENT_PLAIN = re.compile(r"^\s*(?:#|//\s).*|\s#\s.*")
_BULLET = re.compile(r"^\s*(?:[-*+•]|\d+[.)])\s+")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((\S+)\)")
_ADDRESS = re.compile(r"\b(?:feed:)?[a-z]{2,10}://(?:(?![,;|]https?://)[^\s<>\"“”])+", re.I)
_SEPARATORS = ' \t,;:|-–—"“”<>'


def read_plain(text: str) -> Iterator[Row | Remark]:
    for line, written in enumerate(text.split("\n"), 1):
        content = _BULLET.sub("", _COMMENT_PLAIN.sub("", written)).strip()
        if not content:
            continue
        if links := _MARKDOWN_LINK.findall(content):
            yield from (Row(line, {"url": url, "name": name}) for name, url in links)
        elif addresses := _ADDRESS.findall(content):
            name = _ADDRESS.sub("", content).strip(_SEPARATORS) if len(addresses) == 1 else ""
            name = name.rstrip("(' ") if name.endswith(("(", "'")) else name
            yield from (Row(line, {"url": _trimmed(url), "name": name}) for url in addresses)
        elif channel_address(_trimmed(content)):
            yield Row(line, {"url": _trimmed(content)})
        else:
            yield Remark(line, f"no address in {content[:60]!r}")


def _trimmed(url: str) -> str:
    """Without the punctuation of the sentence or list around it."""
    url = url.rstrip(".,;'")
    return url[:-1] if url.endswith(")") and "(" not in url else url


# Read a spreadsheet's export: any usual delimiter, with or without a header row.

_DELIMITERS = ",;\t|"
_HEADER_WITHIN_ROWS = 30
_HEADINGS = {
    "url": "url urls urlpattern link address channelurl sourceurl",
    "site": "htmlurl site siteurl website websiteurl homepage",
    "feed_url": "feedurl xmlurl rssurl feedlink rsslink feedaddress rssfeedurl",
    "feed": "feed rss rssfeed",
    "name": "name title text channel channelname feedname feedtitle sitename outlet source",
    "language": "language languages lang",
    "geographic": "region geographic axisgeographic",
    "format": "format shard axisformat",
    "temporal": "temporal axistemporal",
    "scale": "scale axisscale",
    "domains": "domains domaintags",
    "folders": "domain folder category categories tag tags topic topics group",
    "selector": "selector cssselector",
    "timezone": "timezone tz",
    "publisher": "publisher publishergroup",
    "trust": "trust trustlevel",
}
_FIELDS = {heading: field for field, names in _HEADINGS.items() for heading in names.split()}
_ADDRESS_FIELDS = {"url", "site", "feed_url", "feed"}
_NO_VALUE = {"", "-", "–", "—", "n/a", "#n/a", "na", "null", "none", "nan"}

_Record = tuple[int, list[str]]


def read_table(text: str) -> list[Row | Remark] | None:
    """None when no row near the top names a column of addresses."""
    headers = []
    for delimiter in _DELIMITERS:
        for line, cells in islice(_records(text, delimiter), _HEADER_WITHIN_ROWS):
            if any(has_scheme(cell) and channel_address(cell) for cell in cells):
                break
            fields = [_FIELDS.get(re.sub(r"\(.*\)|[\W_]", "", cell.lower()), "") for cell in cells]
            if _ADDRESS_FIELDS.intersection(fields):
                headers.append((sum(map(bool, fields)), len(cells), line, delimiter, fields, cells))
    if not headers:
        return None
    *_, start, delimiter, fields, header = max(headers, key=lambda found: found[:3])
    if len(fields) == 1:
        # One column: a comma is then part of the address, and no ASCII text holds this delimiter.
        delimiter = "\x1f"
    rows = (row for row in _records(text, delimiter) if row[0] > start and row[1] != header)
    return [_row_table(line, fields, cells) for line, cells in rows]


def read_bare_table(text: str) -> Iterator[Row | Remark]:
    """Without headings, a row's address is found by its look, and its first other cell names it."""

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [cells for _, cells in islice(_records(text, delimiter), 200)]
        usable = [cells for cells in rows if any(map(channel_address, cells))]
        return len(usable), min(map(len, usable), default=0)

    for line, cells in _records(text, max(_DELIMITERS, key=fit)):
        addresses = [cell for cell in cells if has_scheme(cell)]
        addresses = addresses or [cell for cell in cells if channel_address(cell)][-1:]
        if not addresses:
            yield Remark(line, f"no address in {', '.join(filter(None, cells))[:60]!r}")
            continue
        names = (cell for cell in cells if cell and cell not in addresses and not cell.isdecimal())
        yield Row(line, {"url": addresses[0], "name": next(names, "")})
        if len(addresses) > 1:
            advice = "only the first address was used; add a header row, such as name,url,feed_url"
            yield Remark(line, advice, lost=False)


def _row_table(line: int, fields: list[str], cells: list[str]) -> Row | Remark:
    if any(cells[len(fields) :]):
        problem = f"{len(cells)} cells under {len(fields)} headings"
        return Remark(line, f"{problem}; put quotes around a value that holds the delimiter")
    values: dict[str, str] = {}
    folders: list[str] = []
    for column, cell in zip(fields, cells, strict=False):
        if column == "folders":
            folders += re.split("[,;|/]", cell)
        elif column and cell.lower() not in _NO_VALUE:
            values.setdefault(column, cell)
    # A column headed "site" or "feed" holds addresses in some files, and names in others.
    for loose, column in (("site", "url"), ("feed", "feed_url")):
        if cell := values.pop(loose, ""):
            is_address = has_scheme(cell) or (
                channel_address(cell) and not {"url", "feed_url"} & values.keys()
            )
            values.setdefault(column if is_address else "name", cell)
    return Row(line, values, tuple(folders))


def _records(text: str, delimiter: str) -> Iterator[_Record]:
    """The rows that hold anything, each with the line on which it starts."""
    lines = [f"{line}\n" for line in text.split("\n")]
    at = 0
    while at < len(lines):
        cells, length = _record_at(lines, at, delimiter)
        cells = [cell.strip() for cell in cells]
        is_comment = bool(cells) and re.match(r"#\s*\S|sep=", cells[0]) and not _is_heading(cells)
        if any(cells) and not is_comment:
            yield at + 1, cells
        at += length


def _is_heading(cells: list[str]) -> bool:
    return any(cell.lower().lstrip("# ") in _FIELDS for cell in cells) and len(cells) > 1


def _record_at(lines: list[str], at: int, delimiter: str) -> tuple[list[str], int]:
    """A quote that is never closed costs nothing: it must not swallow the rows after it."""
    rest = map(lines.__getitem__, range(at, len(lines)))
    reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        pass
    try:
        cells = next(csv.reader([lines[at]], delimiter=delimiter, skipinitialspace=True))
        if lines[at].count('"') % 2 == 0:
            return cells, 1
    except csv.Error:
        pass
    return [cell.strip().strip('"') for cell in lines[at].split(delimiter)], 1


# Make a channel of a row. A bad detail costs that detail, and never the channel.

_Value = TypeVar("_Value")

_AXES = ("temporal", "geographic", "format", "scale")
# What a "format" column often holds instead of a kind of source.
_FEED_FORMATS = re.compile(r"(?:rss|atom|rdf|json|xml|html|feed)\W*[\d.]*(?:feed)?", re.I)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_USUAL_SHARD = "news"
_MAX_NAME = 200


def channel_of(row: Row, labels: Labels) -> tuple[Channel | None, list[Remark]]:
    """The channel has no id yet, unless it comes from an export."""
    cleaned = (
        (key, clean_name(_TERMINAL_COLOUR.sub("", text))) for key, text in row.values.items()
    )
    values = {key: value for key, value in cleaned if value}
    remarks: list[Remark] = []

    def checked(key: str, read: Callable[[str], _Value | None], wanted: str) -> _Value | None:
        if key not in values:
            return None
        value = read(values[key])
        if value is None:
            shown = without_credentials(values[key])[:80]
            remarks.append(Remark(row.line, f"{key} {shown!r} is not {wanted}", lost=False))
        return value

    url, feed_url = (checked(k, channel_address, "an http(s) address") for k in ("url", "feed_url"))
    if row.exported:
        # SDX catalogs hold patterns too, which are kept though they cannot be fetched.
        url, remarks = values.get("url"), []
    if not (address := url or feed_url):
        return None, [Remark(row.line, remarks[0].text if remarks else "it has no address")]
    axis = checked("axis", _pairs, "a JSON object") or _axes(values, row.folders, labels)
    channel = Channel(
        id=values.get("id", ""),
        name=values.get("name", "")[:_MAX_NAME] or name_of_address(address),
        url=address,
        shard=values.get("shard") or axis.get("format", _USUAL_SHARD),
        axis=axis,
        languages=checked("language", _languages, "a language code, such as en or pt-BR")
        or _named_by(row.folders, language_named),
        trust=checked("trust", _trust, "a number from 0 to 10"),
        publisher=values.get("publisher"),
        alive=values.get("alive") != "false",
        domains=_named_by(_items(values.get("domains", "")), domain_tag)
        or _named_by(row.folders, domain_named),
        feed_url=feed_url if url else None,
        api=values.get("api"),
        api_url=checked("api_url", channel_address, "an http(s) address"),
        selector=checked("selector", _selector, "a CSS selector"),
        timezone=checked("timezone", _zone, "a time zone name, such as Asia/Seoul"),
        headers_env=checked("headers_env", _pairs, "a JSON object") or {},
    )
    if row.exported:
        languages, domains = (_items(values.get(key, "")) for key in ("languages", "domains"))
        channel = replace(channel, name=values.get("name", address))
        channel = replace(channel, languages=languages, domains=domains)
    return channel, remarks


def name_of_address(url: str) -> str:
    """Without the query, which may hold a token."""
    parts = urlsplit(without_credentials(url))
    return parts.netloc.removeprefix("www.") + parts.path.rstrip("/")


def _axes(values: dict[str, str], folders: tuple[str, ...], labels: Labels) -> dict[str, str]:
    axes = {}
    for axis in _AXES:
        given = values.get(axis)
        if given and not (axis == "format" and _FEED_FORMATS.fullmatch(given)):
            axes[axis] = labels.cell(axis, given) or given
        elif axis in ("geographic", "format"):
            cells = filter(None, (labels.cell(axis, folder) for folder in reversed(folders)))
            if cell := next(cells, None):
                axes[axis] = cell
    return axes


def _items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[,;|]", text))))


def _named_by(words: tuple[str, ...], read: Callable[[str], str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (read(w.strip()) for w in words if w.strip()))))


def _languages(text: str) -> tuple[str, ...] | None:
    words = _items(text)
    return _named_by(words, language_tag) if all(map(language_tag, words)) else None


def _trust(text: str) -> float | None:
    try:
        level = float(unicodedata.normalize("NFKC", text).replace(",", "."))
    except ValueError:
        return None
    return level / 10 if 0 <= level <= 10 else None


def _selector(text: str) -> str | None:
    try:
        GenericTranslator().css_to_xpath(text)
    except SelectorError:
        return None
    return text


def _zone(text: str) -> str | None:
    return _zones().get(text.lower().replace(" ", "_"))


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones())}


def _pairs(text: str) -> dict[str, str] | None:
    try:
        pairs = json.loads(text)
    except (ValueError, RecursionError):
        return None
    is_flat = isinstance(pairs, dict) and all(isinstance(v, str) for v in pairs.values())
    return {clean_name(key): clean_name(value) for key, value in pairs.items()} if is_flat else None


_PACKED = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"\xfd7zXZ", b"%PDF")
_KINDS = "name an OPML file, a CSV file with a `url` column, or a list with one address a line"


@dataclass(frozen=True, slots=True)
class Subscriptions:
    # Each with its line, in the file's order.
    channels: list[tuple[int, Channel]]
    remarks: list[Remark]


def read_subscriptions(path: Path, labels: Labels) -> Subscriptions:
    """Raises InputError when the file holds no usable address."""
    found = Subscriptions([], [])
    for row in _rows(path):
        channel, remarks = channel_of(row, labels) if isinstance(row, Row) else (None, [row])
        found.remarks.extend(remarks)
        if channel:
            found.channels.append((row.line, channel))
    if not found.channels:
        causes = "".join(f"\n  line {remark.line}: {remark.text}" for remark in found.remarks[:10])
        raise InputError.at(path, "", f"holds no address to import.{causes}", _KINDS)
    return found


def _rows(path: Path) -> Iterable[Row | Remark]:
    try:
        raw = path.read_bytes()
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        fix = "check the path; to add one address, use `tcx channels add`"
        raise InputError.at(path, "", problem, fix) from None
    if raw.startswith(_PACKED):
        fix = "unpack it, or save the spreadsheet as CSV"
        raise InputError.at(path, "", "is an archive or a document, not text", fix)
    text = decode(raw).lstrip("\ufeff").rstrip("\x1a\0")
    if not is_opml(text) and path.is_file():
        # Stricter, since nothing in such a file names its encoding. A pipe can be read only once.
        text = read_text(path)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if is_opml(text):
        return read_opml(text)
    start = text.lstrip()[:200]
    is_markup = start.startswith("<") and not start.startswith("<http")
    if is_markup or "".join(start.split()).startswith(('{"', "[{")):
        fix = f"{_KINDS}; for one feed or page, use `tcx channels add URL`"
        raise InputError.at(path, "", "is not a list of subscriptions", fix)
    if (rows := read_table(text)) is not None:
        return rows
    return read_bare_table(text) if path.suffix.lower() in (".csv", ".tsv") else read_plain(text)
