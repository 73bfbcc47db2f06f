"""Parse the XML of a feed or sitemap, well-formed or not.

Parsing starts at the root element, so no parser ever sees a DTD: there are no entities to expand
or fetch.
"""

import html
import re
from functools import lru_cache
from typing import TypeAlias

from lxml import etree

# Short names for elements, such as "dc:date", whatever prefix and case a publisher chose.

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
# For XML too broken to trust its declarations.
USUAL_NAMESPACES = {
    prefix.rstrip(":"): f"http://{part}" for part, prefix in _PREFIXES if prefix
} | {
    "dcterms": "http://purl.org/dc/",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xml": "http://www.w3.org/XML/1998/namespace",
}


def namespace_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[0]


@lru_cache(maxsize=2048)
def short_name(tag: str, own_namespace: str = "") -> str:
    """`own_namespace` is that of the parent, which counts as core even if we don't know it."""
    namespace, _, local = tag.rpartition("}")
    unknown = "" if namespace in ("", own_namespace) else "other:"
    known = (prefix for part, prefix in _PREFIXES if part in namespace.lower())
    return next(known, unknown) + local.lower()


def children_by_name(parent: Element) -> dict[str, list[Element]]:
    own = namespace_of(parent)
    children: dict[str, list[Element]] = {}
    for child in parent:
        children.setdefault(short_name(str(child.tag), own), []).append(child)
    return children


def first_text(children: dict[str, list[Element]], name: str) -> str:
    for child in children.get(name, ()):
        if text := (child.text or "").strip():
            return text
    return ""


# Build a tree from a feed or sitemap that is not well-formed, losing none of its text.
#
# Feeds are shallow: a few containers hold fields. A field runs to its own end tag, whatever stray
# markup is inside, and never past the end of its entry.

_RECORDS = ("item", "entry", "url", "sitemap")
_CONTAINERS = frozenset({"channel", "items", "news", "group"})
_NAME = r"(?:([A-Za-z_][\w.-]{0,40}):)?([A-Za-z_][\w.-]{0,60})"
_TAG = re.compile(rf"<(/?){_NAME}(\s[^<>]*+|/)?>", re.A)
_ATTRIBUTE = re.compile(rf"""(?<=[\s"']){_NAME}\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""", re.A)
_FEED_BOUNDARY = re.compile(r"</?(?:\w{1,20}:)?(?:item|entry)[\s>]", re.I)
_SITEMAP_BOUNDARY = re.compile(r"</?(?:url|sitemap)>", re.I)
_NEXT_FIELD = re.compile(r"</?(?:title|link|description|pubDate|guid|id|summary|updated)\b", re.I)
_SECTION_START = re.compile(r"<!\[CDATA\[|<!--")
_XML_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#[0-9]{1,8}|#x[0-9a-fA-F]{1,6});")
_ILLEGAL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DEEPEST = 8
# Enough for the largest legal sitemap, and far more than a feed of the most entries needs.
_MOST_TAGS = 400_000
# Characters searched in vain for end tags, after which fields are taken to be short.
_PATIENCE = 100_000_000


def salvage(text: str) -> Element | None:
    text = _without_sections(_ILLEGAL.sub("", text))
    first = _TAG.match(text)
    if not first:
        return None
    root = etree.Element(first[3].lower(), _attributes(first[4]))
    is_sitemap = root.tag in ("urlset", "sitemapindex")
    records = _RECORDS[2:] if is_sitemap else _RECORDS[:2]
    fields = _Fields(text, _SITEMAP_BOUNDARY if is_sitemap else _FEED_BOUNDARY)
    stack, position = [(first[3].lower(), root)], first.end()
    for _ in range(_MOST_TAGS):
        if not (tag := _TAG.search(text, position)):
            break
        position = tag.end()
        closing, prefix, name, attributes = tag.groups("")
        name = name.lower()
        # A new record also ends one that was left open.
        if closing or name in records:
            del stack[next((n for n, (o, _) in enumerate(stack) if n and o == name), len(stack)) :]
        if closing:
            continue
        if name in records:
            del stack[2 if len(stack) > 1 and stack[1][0] == "channel" else 1 :]
        qualified = _qualified("" if prefix == first[2] else prefix, name)
        element = etree.SubElement(stack[-1][1], qualified, _attributes(attributes))
        if attributes.endswith("/"):
            continue
        if (name in records or name in _CONTAINERS) and len(stack) < _DEEPEST:
            stack.append((name, element))
        else:
            element.text, position = fields.read(tag)
    return root


class _Fields:
    """Finds where fields end, in time linear in the text."""

    def __init__(self, text: str, boundary: re.Pattern[str]) -> None:
        self._text, self._boundary = text, boundary
        self._record_end = 0
        self._searched_in_vain = 0

    def read(self, tag: re.Match[str]) -> tuple[str, int]:
        """The field's text, and the position after it."""
        text, start = self._text, tag.end()
        if self._record_end < start:
            boundary = self._boundary.search(text, start)
            self._record_end = boundary.start() if boundary else len(text)
        reach = self._record_end
        if self._searched_in_vain > _PATIENCE:
            reach = min(reach, start + 2000)
        end_tag = f"</{tag[2]}:{tag[3]}>" if tag[2] else f"</{tag[3]}>"
        end = text.find(end_tag, start, reach)
        if end >= 0:
            return _unescape(text[start:end]), end + len(end_tag)
        self._searched_in_vain += reach - start
        if tag[3].lower() in ("description", "summary", "content", "encoded"):
            following = _NEXT_FIELD.search(text, start, reach)
        else:
            following = _TAG.search(text, start, reach)
        end = following.start() if following else reach
        # A field that the end of the file cut short would give half a title or a wrong link.
        return ("" if end == len(text) else _unescape(text[start:end])), end


def _without_sections(text: str) -> str:
    """Comments dropped and CDATA escaped, so that every "<" left may start a tag."""
    pieces, position = [], 0
    never_closed = set()
    while start := _SECTION_START.search(text, position):
        pieces.append(text[position : start.start()])
        position = start.end()
        closer = "-->" if start[0] == "<!--" else "]]>"
        end = -1 if closer in never_closed else text.find(closer, position)
        if end < 0:
            never_closed.add(closer)
            continue
        if closer == "]]>":
            # A section left open must not swallow the entries up to the next one's end.
            if (reopened := text.rfind(start[0], position, end)) >= 0:
                pieces.append(text[position:reopened].replace(start[0], ""))
                position = reopened
                continue
            pieces.append(html.escape(text[position:end], quote=False))
        position = end + len(closer)
    return "".join(pieces) + text[position:]


def _qualified(prefix: str, name: str) -> str:
    if prefix in ("", "atom", "a10"):
        return name
    return f"{{{USUAL_NAMESPACES.get(prefix, USUAL_NAMESPACES['other'])}}}{name}"


def _attributes(text: str | None) -> dict[str, str]:
    return {
        _qualified(prefix, name): _unescape(double or single or bare)
        for prefix, name, double, single, bare in _ATTRIBUTE.findall((text or "")[:8192])
        if "xmlns" not in (prefix, name)
    }


def _unescape(text: str) -> str:
    # Only XML's own entities: "&copy=1" in a link is a parameter.
    text = _XML_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return text.replace("\x0b", " ").replace("\x0c", " ")


_PROLOG_TOKEN = re.compile(r"<!--|<!ENTITY\b|<(?:[\w.-]{1,40}:)?([A-Za-z]\w{0,40})(?=[\s>/])")
_ENTITY_BODY = re.compile(r"""(?:[^<>"']++|"[^"]*+"|'[^']*+')*+>""")
# Scripts print their warnings before the feed, in these tags.
_WARNING_TAGS = frozenset({"b", "br", "font", "p", "pre", "i", "span", "strong", "div", "script"})
_LONGEST_PROLOG = 65_536


def parse_xml(text: str, roots: frozenset[str]) -> Element | None:
    """The tree, if its root has one of these lower-case local names."""
    start = _root_position(text[:_LONGEST_PROLOG], roots)
    if start is None:
        return None
    text = text[start:]
    # A section left open can still be well-formed: it ends with the next entry's, taking it in.
    if text.count("<![CDATA[") > text.count("]]>") + text.count("]]]]>"):
        return salvage(text)
    parser = etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    try:
        return etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError:
        # lxml's own recovery silently drops text around each fault.
        return salvage(text)


def _root_position(head: str, roots: frozenset[str]) -> int | None:
    position = 0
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
            return token.start()
        elif token[1].lower() not in _WARNING_TAGS:
            return None
    return None
