"""Read a plain list: an address a line, perhaps with a name, a bullet or a comment."""

import re
from collections.abc import Iterator

from tcx.inputs.subscriptions.addresses import channel_address
from tcx.inputs.subscriptions.rows import Remark, Row

_COMMENT = re.compile(r"^\s*(?:#|//\s).*|\s#\s.*")
_BULLET = re.compile(r"^\s*(?:[-*+•]|\d+[.)])\s+")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\((\S+)\)")
_ADDRESS = re.compile(r"\b(?:feed:)?[a-z]{2,10}://(?:(?![,;|]https?://)[^\s<>\"“”])+", re.I)
_SEPARATORS = ' \t,;:|-–—"“”<>'


def read_plain(text: str) -> Iterator[Row | Remark]:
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
    """Without the punctuation of the sentence or list around it."""
    url = url.rstrip(".,;'")
    return url[:-1] if url.endswith(")") and "(" not in url else url
