"""Parse the XML of a feed or sitemap, and look its elements up by short names.

Parsing starts at the root element, so no parser ever sees a DTD: there are no entities to expand or
fetch.
"""

import html
import re
from collections.abc import Container
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

# A part of each namespace's URI, since publishers vary the rest. Core vocabularies get no prefix.
_PREFIXES = (
    ("purl.org/rss/1.0/modules/content", "content:"),
    ("purl.org/rss/1.0/modules", "other:"),
    ("purl.org/dc/", "dc:"),
    ("yahoo.com/mrss", "media:"),
    ("itunes.com/dtds", "itunes:"),
    ("feedburner", "feedburner:"),
    ("prismstandard.org", "prism:"),
    ("sitemap-news", "news:"),
    ("w3.org/2005/atom", ""),
    ("purl.org/atom/ns", ""),
    ("purl.org/rss/1.0", ""),
    ("netscape.com/rdf", ""),
    ("userland.com", ""),
    ("schemas/sitemap/", ""),
)

_PROLOG_TOKEN = re.compile(r"<!--|<!ENTITY\b|<(?:[\w.-]{1,40}:)?([A-Za-z]\w{0,40})(?=[\s>/])")
_ENTITY_BODY = re.compile(r"""(?:[^<>"']++|"[^"]*+"|'[^']*+')*+>""")
# Scripts print their warnings before the feed, in these tags.
_WARNING_TAGS = frozenset({"b", "br", "font", "p", "pre", "i", "span", "strong", "div", "script"})
_LONGEST_PROLOG = 65_536

_STRAY_MARKUP = re.compile(
    r"&#[0-9]{1,8};|&#[xX][0-9a-fA-F]{1,6};|&(?!(?:amp|lt|gt|quot|apos);)|<(?![A-Za-z_/?]|!--)"
)
_ILLEGAL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@lru_cache(maxsize=2048)
def short_name(tag: str, own_namespace: str = "") -> str:
    """Return a name such as "dc:date", whatever prefix and case the publisher chose.

    `own_namespace` is that of the parent. It needs no prefix, even if it is unknown.
    """
    namespace, _, local = tag.rpartition("}")
    unknown = "" if namespace in ("", own_namespace) else "other:"
    known = (prefix for part, prefix in _PREFIXES if part in namespace.lower())
    return next(known, unknown) + local.lower()


def children_by_name(parent: Element) -> dict[str, list[Element]]:
    """Group an element's children by their short names."""
    own = str(parent.tag).rpartition("}")[0]
    children: dict[str, list[Element]] = {}
    # Faster than iterating over the element.
    for child in parent[:]:
        children.setdefault(short_name(str(child.tag), own), []).append(child)
    return children


def first_text(children: dict[str, list[Element]], name: str) -> str:
    """Return the first text that a child of this name holds, or ""."""
    for child in children.get(name, ()):
        if text := (child.text or "").strip():
            return text
    return ""


def find_xml(text: str, roots: Container[str]) -> str | None:
    """Return the text from its root element on, if that has one of these lower-case names."""
    head, position = text[:_LONGEST_PROLOG], 0
    while token := _PROLOG_TOKEN.search(head, position):
        position = token.end()
        if token[0] == "<!--":
            position = head.find("-->", position)
            if position < 0:
                return None
        elif not token[1]:
            body = _ENTITY_BODY.match(head, position)
            position = body.end() if body else position
        elif token[1].lower() in roots:
            return text[token.start() :]
        elif token[1].lower() not in _WARNING_TAGS:
            return None
    return None


def parse_xml(xml: str, *, recover: bool = False) -> Element | None:
    """Return the tree of what `find_xml` found, or None if its tags are malformed.

    With `recover`, return as much of a malformed tree as lxml can read.
    """
    # A CDATA section left open can still be well-formed: it runs on into the next entry.
    closed = xml.count("<![CDATA[") <= xml.count("]]>") + xml.count("]]]]>")
    root = _parse(xml, recover=False) if closed else None
    return _parse(escape_stray_markup(xml), recover) if root is None else root


def escape_stray_markup(xml: str) -> str:
    """Escape bare "&" and "<" and the text of CDATA sections, and drop illegal characters.

    Lenient parsers silently lose the text around each of these.
    """

    def escape(markup: str) -> str:
        return _STRAY_MARKUP.sub(lambda found: html.escape(html.unescape(found[0])), markup)

    # A field that the end of the file cut short would give half a title or a wrong link.
    first, *sections = xml[: xml.rfind(">") + 1].split("<![CDATA[")
    pieces = [escape(first)]
    for section in sections:
        text, closed, rest = section.partition("]]>")
        pieces.append(html.escape(text, quote=False) + escape(rest) if closed else escape(text))
    return legal_text("".join(pieces))


def legal_text(text: str) -> str:
    """Return `text` without the characters that XML forbids."""
    return _ILLEGAL.sub("", text).replace("\x0b", " ").replace("\x0c", " ")


def _parse(xml: str, recover: bool) -> Element | None:
    parser = etree.XMLParser(
        recover=recover,
        resolve_entities=False,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
    )
    try:
        return etree.fromstring(xml.encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        return None
