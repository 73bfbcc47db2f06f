"""Read the channels of a subscription file: OPML, CSV or a plain list of addresses."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import listparser

from tcx.errors import InputError
from tcx.inputs.channel_fields import Labels, Remark, Row, channel_address, channel_of, has_scheme
from tcx.inputs.files import text_of
from tcx.inputs.tables import ONE_COLUMN, find_delimiter, read_csv
from tcx.model.channels import Channel
from tcx.text.markup import one_line

__all__ = ["Remark", "Row", "Subscriptions", "channel_of", "read_subscriptions"]

_BINARY_STARTS = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0", b"\xfd7zXZ", b"%PDF")
_FORMATS_FIX = (
    "name an OPML file, a CSV file with a `url` column, or a list with one address a line"
)

_OPML_TAG = re.compile(r"<(?:\w+:)?(?:opml|outline)[\s>]", re.I)
# In an address, &copy=1 is a parameter and not an entity.
_BARE_AMPERSAND = re.compile(r"&(?!(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|amp|lt|gt|quot|apos);)")
# A name or description with bare quotes in it, up to the next attribute or the end of the tag.
# In a description, `title=` and `type=` are more likely part of its HTML.
_BROKEN_VALUE = re.compile(
    r"""(?<=\s) (?P<key> (?P<name>text|title) | description ) ="
    (?! [^"]*" (?: \s*[\w:]+\s*= | \s*/?> ) )
    (?P<value> .*? ) "?
    (?= \s (?: xmlUrl|htmlUrl|text|language|category|(?(name)(?:title|type|description)|(?!)) ) =
      | \s*/?>\s*<(?:/?outline|/body|!--) | \Z )""",
    re.I | re.S | re.X,
)
# The prefix of the attributes that report/opml.py writes.
_TCX_PREFIX = "tcx:"
_UNREADABLE = "an outline here cannot be read; check its quotes and brackets"

_COMMENT = re.compile(r"^\s*(?:#|//\s).*|\s#\s.*")
_BULLET = re.compile(r"^\s*(?:[-*+•]|\d+[.)])\s+")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((\S+)\)")
_ADDRESS = re.compile(r"\b(?:feed:)?[a-z]{2,10}://(?:(?![,;|]https?://)[^\s<>\"“”])+", re.I)
_SEPARATORS = ' \t,;:|-–—"“”<>'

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


@dataclass(frozen=True, slots=True)
class Subscriptions:
    # Each with its line, in the file's order.
    channels: list[tuple[int, Channel]]
    remarks: list[Remark]


def read_subscriptions(path: Path, labels: Labels) -> Subscriptions:
    """Return the file's channels and remarks. Raise InputError if it has no usable address."""
    found = Subscriptions([], [])
    for row in _rows(path):
        channel, remarks = channel_of(row, labels) if isinstance(row, Row) else (None, [row])
        found.remarks.extend(remarks)
        if channel:
            found.channels.append((row.line, channel))
    if not found.channels:
        causes = "".join(f"\n  line {remark.line}: {remark.text}" for remark in found.remarks[:10])
        raise InputError.at(path, "", f"holds no address to import.{causes}", _FORMATS_FIX)
    return found


def _rows(path: Path) -> Iterable[Row | Remark]:
    """Read the file in the format that its content shows."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        fix = "check the path; to add one address, use `tcx channels add`"
        raise InputError.at(path, "", problem, fix) from None
    if raw.startswith(_BINARY_STARTS):
        fix = "unpack it, or save the spreadsheet as CSV"
        raise InputError.at(path, "", "is an archive or a document, not text", fix)
    text = text_of(raw, path)
    if _OPML_TAG.search(text):
        return _read_opml(text)
    start = text.lstrip()[:200]
    is_markup = start.startswith("<") and not start.startswith("<http")
    if is_markup or "".join(start.split()).startswith(('{"', "[{")):
        fix = f"{_FORMATS_FIX}; for one feed or page, use `tcx channels add URL`"
        raise InputError.at(path, "", "is not a list of subscriptions", fix)
    if (rows := _read_headed_table(text, path)) is not None:
        return rows
    return (
        _read_bare_table(text, path)
        if path.suffix.lower() in (".csv", ".tsv")
        else _read_list(text)
    )


class _OpmlReader(listparser.Handler):  # type: ignore[misc]
    """Collects a row for each outline, while listparser keeps track of the folders.

    listparser.parse() would drop line numbers, languages and our own attributes, and it fetches
    text that looks like a URL. Its handler does none of that.
    """

    def __init__(self, text: str, *, close_feeds: bool) -> None:
        super().__init__()
        self.harvest.update(feeds=[], lists=[], opportunities=[], meta={})
        self.rows: list[Row | Remark] = []
        self._close_feeds = close_feeds
        # html.parser raises this at a malformed <![ section, and leaves the text in rawdata.
        with suppress(AssertionError):
            self.feed(text)
        self.handle_data(self.rawdata)

    def start_opml_outline(self, attrs: dict[str, str]) -> None:
        tag, line = self.get_starttag_text(), self.getpos()[0]
        is_open = not re.search(r"/\s*>$", tag)
        row = _outline_row(line, attrs, self.hierarchy, is_open)
        if "xmlurl" in tag.lower() and "xmlurl" not in attrs:
            row = Remark(line, _UNREADABLE)
        super().start_opml_outline(attrs)
        if row:
            self.rows.append(row)
            if self._close_feeds and not tag.endswith("/>"):
                self.end(self.lasttag)

    def handle_endtag(self, tag: str) -> None:
        # At any other end tag, such as a stray </p>, listparser would close every folder.
        if tag.endswith("outline") and self.hierarchy:
            self.end(tag)

    def handle_data(self, data: str) -> None:
        if "xmlurl" in data.lower():
            self.rows.append(Remark(self.getpos()[0], _UNREADABLE))


def _read_opml(text: str) -> list[Row | Remark]:
    text = _BROKEN_VALUE.sub(
        lambda found: '{}="{}"'.format(found["key"], found["value"].replace('"', "&quot;")), text
    )
    text = _BARE_AMPERSAND.sub("&amp;", text)
    reader = _OpmlReader(text, close_feeds=False)
    if reader.hierarchy:
        # Some outline was never closed. The usual cause is a feed without its closing slash.
        reader = _OpmlReader(text, close_feeds=True)
    if re.search("<opml", text, re.I) and not re.search(r"</(?:opml|body)|<body\s*/>", text, re.I):
        reader.rows.append(
            Remark(text.count("\n") + 1, "the file is cut off here; export it again")
        )
    return reader.rows


def _outline_row(
    line: int, attributes: dict[str, str], folders: list[str], is_open: bool
) -> Row | Remark | None:
    """Return the outline's row, a remark if it has no address, or None if it is a folder."""
    given = {key: value.strip() for key, value in attributes.items() if value.strip()}
    name, kind = given.get("text") or given.get("title", ""), given.get("type", "").lower()
    if f"{_TCX_PREFIX}url" in given:
        ours = {k.removeprefix(_TCX_PREFIX): given[k] for k in given if k.startswith(_TCX_PREFIX)}
        return Row(line, ours | {"name": name}, exported=True)
    if is_open and not kind and "xmlurl" not in given:
        return None
    address = given.get("xmlurl") or given.get("url") or given.get("htmlurl")
    if not (address := address or (name if has_scheme(name) else None)):
        is_folder = is_open and kind not in ("rss", "atom")
        return None if is_folder else Remark(line, f"the outline {name[:60]!r} has no xmlUrl")
    if "xmlurl" not in given and (kind == "include" or address.lower().endswith(".opml")):
        return Remark(line, "it points to another list; download that, and import it too")
    values = {"url": address, "name": one_line(name), "language": given.get("language", "")}
    categories = re.split("[,/]", given.get("category", ""))
    return Row(line, values, tuple(filter(None, [*map(one_line, folders), *categories])))


def _read_list(text: str) -> Iterator[Row | Remark]:
    """Read an address a line, perhaps with a name, a bullet or a comment."""
    for line, written in enumerate(text.split("\n"), 1):
        content = _BULLET.sub("", _COMMENT.sub("", written)).strip()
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
    """Strip the punctuation of the sentence or list around an address."""
    url = url.rstrip(".,;'")
    return url[:-1] if url.endswith(")") and "(" not in url else url


def _read_headed_table(text: str, path: Path) -> list[Row | Remark] | None:
    """Return the rows below the header, or None if no row near the top heads an address column."""
    delimiter = find_delimiter(text)
    headers = []
    for line, cells in islice(_filled_rows(text, path, delimiter), _HEADER_WITHIN_ROWS):
        if any(has_scheme(cell) and channel_address(cell) for cell in cells):
            break
        fields = [_FIELDS.get(re.sub(r"\(.*\)|[\W_]", "", cell.lower()), "") for cell in cells]
        if _ADDRESS_FIELDS.intersection(fields):
            headers.append((sum(map(bool, fields)), len(cells), line, fields, cells))
    if not headers:
        return None
    *_, start, fields, header = max(headers)
    # Under a single heading, a comma is part of the address.
    rows = _filled_rows(text, path, delimiter if len(fields) > 1 else ONE_COLUMN)
    return [
        _table_row(line, fields, cells) for line, cells in rows if line > start and cells != header
    ]


def _read_bare_table(text: str, path: Path) -> Iterator[Row | Remark]:
    """Read a table without a header: a row gives its address, and its first other cell a name."""
    rows = list(_filled_rows(text, path, find_delimiter(text)))
    if all(len(cells) == 1 or has_scheme(cells[0]) for _, cells in rows) and any(
        len(cells) == 1 and has_scheme(cells[0]) for _, cells in rows
    ):
        # A list of addresses, in which a semicolon or bar belongs to the address.
        rows = list(_filled_rows(text, path, ","))
    for line, cells in rows:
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


def _table_row(line: int, fields: list[str], cells: list[str]) -> Row | Remark:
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


def _filled_rows(text: str, path: Path, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the line and trimmed cells of each row that is neither empty nor a comment."""
    for line, cells in read_csv(text, path, delimiter):
        cells = [cell.strip() for cell in cells]
        is_comment = bool(cells) and re.match(r"#\s*\S", cells[0]) and not _is_heading(cells)
        if any(cells) and not is_comment:
            yield line, cells


def _is_heading(cells: list[str]) -> bool:
    return any(cell.lower().lstrip("# ") in _FIELDS for cell in cells) and len(cells) > 1
