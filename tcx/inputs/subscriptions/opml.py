"""Read OPML by scanning for outlines.

Most real files are not well-formed: their descriptions hold bare ampersands, quotes and HTML.
An XML parser refuses those, or recovers by dropping feeds. No entity is ever defined or fetched.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tcx.inputs.subscriptions.addresses import has_scheme
from tcx.inputs.subscriptions.rows import Remark, Row
from tcx.text.markup import one_line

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
