"""Read a spreadsheet's export: any usual delimiter, with or without a header row."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from tcx.inputs.subscriptions.addresses import channel_address, has_scheme
from tcx.inputs.subscriptions.rows import Remark, Row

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
    return [_row(line, fields, cells) for line, cells in rows]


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


def _row(line: int, fields: list[str], cells: list[str]) -> Row | Remark:
    if any(cells[len(fields) :]):
        problem = f"{len(cells)} cells under {len(fields)} headings"
        return Remark(line, f"{problem}; put quotes around a value that holds the delimiter")
    values: dict[str, str] = {}
    folders: list[str] = []
    for field, cell in zip(fields, cells, strict=False):
        if field == "folders":
            folders += re.split("[,;|/]", cell)
        elif field and cell.lower() not in _NO_VALUE:
            values.setdefault(field, cell)
    # A column headed "site" or "feed" holds addresses in some files, and names in others.
    for loose, field in (("site", "url"), ("feed", "feed_url")):
        if cell := values.pop(loose, ""):
            is_address = has_scheme(cell) or (
                channel_address(cell) and not {"url", "feed_url"} & values.keys()
            )
            values.setdefault(field if is_address else "name", cell)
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
