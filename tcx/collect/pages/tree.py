"""Parse a page, and read the text and metadata of its elements."""

import json
import re
from collections.abc import Container, Iterator
from typing import Any

from lxml import etree

from tcx.collect.document import Document
from tcx.collect.feeds.names import Element
from tcx.text.markup import one_line
from tcx.text.urls import clean_url

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = ("script", "style", "template", "svg", "select", "textarea", "iframe", "rt")
_IN_WORD = frozenset({"a", "b", "i", "u", "em", "strong", "sub", "sup", "mark", "font", "wbr"})
_FOR_SCREEN_READERS = re.compile(r"sr-only|visually-?hidden|screen-?reader", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\ufffe\uffff]")
# The parser drops whatever follows these, and browsers don't.
_EARLY_END = re.compile(r"</(?:html|body)\s*>", re.I)
_SPAN_GAP = re.compile(r"\n{1,4}(?=[,.:;!?)”’，。：])|(?<=[(“‘])\n")
_NO_SPACES = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_WORD = re.compile(r"[^\W\d_]\S*")


class Page:
    """A document's element tree. Anything parses, if only to an empty page."""

    def __init__(self, document: Document) -> None:
        parser = etree.HTMLParser(
            encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
        )
        markup = _EARLY_END.sub("", _CONTROL.sub("", document.text)).encode(errors="replace")
        try:
            root: Element | None = etree.fromstring(markup, parser)
        except etree.XMLSyntaxError:
            root = None
        self.root = etree.Element("html") if root is None else root
        bases = (base.get("href") for base in self.root.iter("base"))
        self.base = clean_url(next(filter(None, bases), ""), document.url) or document.url
        self.language = self.root.get("lang")
        self.title = one_line(self.root.findtext("head/title") or "")
        self.metadata: dict[str, str] = {}
        for meta in self.root.iter("meta"):
            for name in filter(None, map(meta.get, ("property", "name", "itemprop"))):
                if content := meta.get("content", "").strip():
                    self.metadata.setdefault(name.lower(), content)

    def link(self, element: Element) -> str | None:
        return clean_url(element.get("href", ""), self.base)

    def linked_data(self) -> Iterator[dict[str, Any]]:
        """The page's JSON-LD objects. Call it before drop_unseen."""
        for script in self.root.iter("script"):
            if "ld+json" not in script.get("type", "").lower():
                continue
            try:
                pending = [json.loads(script.text or "", strict=False)]
            except (ValueError, RecursionError):
                continue
            while pending:
                value = pending.pop()
                if isinstance(value, list):
                    pending += reversed(value)
                elif isinstance(value, dict):
                    yield value
                    pending += [value.get("mainEntity"), value.get("@graph")]

    def drop_unseen(self) -> None:
        etree.strip_elements(self.root, *_UNSEEN, with_tail=False)


def text_of(element: Element, limit: int | None = None, skip: Container[Element] = ()) -> str:
    """The text that a visitor sees, leaving out that of the elements in `skip`."""
    pieces = []
    walk = etree.iterwalk(element, events=("start", "end"))
    for event, node in walk:
        # Spans are as often separate lines as parts of one.
        gap = "" if node.tag in _IN_WORD else "\n" if node.tag == "span" else " "
        if event == "end":
            pieces += [gap, "" if node is element else node.tail or ""]
        elif node in skip or (node is not element and is_for_screen_readers(node)):
            walk.skip_subtree()
        else:
            pieces += [gap, node.text or ""]
    return one_line(_SPAN_GAP.sub("", "".join(pieces)), limit)


def is_for_screen_readers(element: Element) -> bool:
    return bool(_FOR_SCREEN_READERS.search(element.get("class", "")))


def word_count(text: str) -> float:
    """Scripts that don't use spaces count two characters as a word."""
    if text.isascii():
        return len(_WORD.findall(text))
    spaced, unspaced = _NO_SPACES.subn(" ", text)
    return len(_WORD.findall(spaced)) + unspaced / 2


def title_parts(title: str) -> list[str]:
    """Split "Headline | Section - Site" at its separators."""
    return [part for part in re.split(r" [-–—·•»/:]{1,2} | ?[|｜] ?|(?<![ -~])[_-]", title) if part]
