"""A message that fits any limit, in which other people's text is only text."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote

from tcx.model.channels import without_credentials

# Chat services escape in different ways, or not at all. Look-alikes are inert in every one.
_INERT = str.maketrans("@<>[]*~|`\\", "＠‹›()∗∼¦'＼")
_ACTIVE = (
    (re.compile(r"(?<![^\W_])_|_(?![^\W_])"), "＿"),
    (re.compile(r"&(?=#?\w+;)"), "＆"),
    (re.compile(r"(?<!\w)#"), "＃"),
    (re.compile(r"(?<=:)//"), "∕∕"),
    (re.compile(r"(?<!\S)/(?=\w+(?!\S))"), "∕"),
    # A bare host name becomes a link too. Our own file and setting names are no hosts.
    (re.compile(r"(?<=\w)\.(?=[^\W\d_]{2,}\b)(?!(?:ya?ml|json|db|html)\b)"), "․"),
    (re.compile(r"(?<=\d)\.(?=\d+\.\d+\.\d)"), "․"),
)
_JOINERS = "\u200c\u200d"
_LONGEST_LINK = 300


def inert(text: str, limit: int = 200) -> str:
    """One line that holds no mention, markup or link."""
    visible = "".join(
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    line = clipped(visible, limit).translate(_INERT)
    for pattern, replacement in _ACTIVE:
        line = pattern.sub(replacement, line)
    return line


def link(url: str | None) -> str | None:
    """The address with nothing in it that could end a link or start a mention."""
    if not url or not url.lower().startswith(("http://", "https://")):
        return None
    quoted = quote(without_credentials(url), safe="%/:?#&=+,;", errors="replace")
    return quoted if len(quoted) <= _LONGEST_LINK else None


def size(text: str) -> int:
    """In UTF-16 units, the strictest way in which services count characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, limit: int) -> str:
    if size(text) <= limit:
        return text
    units = text.encode("utf-16-le", "replace")[: 2 * max(limit - 1, 0)]
    return units.decode("utf-16-le", "ignore").rstrip() + "…"


@dataclass(frozen=True, slots=True)
class Block:
    """Lines that are kept or left out together, so that no link is ever cut."""

    text: str
    # Blocks of a lower rank are kept first.
    rank: int = 0
    # Shown above the first block that is kept with this heading.
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Message:
    # What it is, for the log.
    name: str
    title: str
    blocks: tuple[Block, ...]
    tone: Literal["info", "success", "warning", "failure"] = "info"

    def body(self, limit: int) -> str:
        """At most `limit` long, together with the title that some services put above it."""
        room = limit - size(self.title) - 2
        kept: list[int] = []
        for place in sorted(range(len(self.blocks)), key=lambda place: self.blocks[place].rank):
            if size(self._joined([*kept, place])) <= room:
                kept.append(place)
            elif not kept:
                return clipped(self.blocks[place].text, room)
        return self._joined(kept)

    def _joined(self, places: list[int]) -> str:
        lines, heading = [], ""
        for block in (self.blocks[place] for place in sorted(places)):
            if block.heading != heading:
                heading = block.heading
                lines.append(f"\n{heading}" if heading else "")
            lines.append(block.text)
        return "\n".join(lines).strip()
