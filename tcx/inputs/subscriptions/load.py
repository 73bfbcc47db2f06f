"""Read a subscription file of any kind. Its content tells which, more than its name."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import read_text
from tcx.inputs.subscriptions.channels import channel_of
from tcx.inputs.subscriptions.labels import Labels
from tcx.inputs.subscriptions.opml import is_opml, read_opml
from tcx.inputs.subscriptions.plain import read_plain
from tcx.inputs.subscriptions.rows import Remark, Row
from tcx.inputs.subscriptions.table import read_bare_table, read_table
from tcx.model.catalog import Channel
from tcx.text.decoding import decode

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
