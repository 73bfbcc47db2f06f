"""Parse the XML of a feed or sitemap, well-formed or not.

Parsing starts at the root element, so no parser ever sees a DTD: there are no entities to expand
or fetch.
"""

import re

from lxml import etree

from tcx.collect.feeds.names import Element
from tcx.collect.feeds.salvage import salvage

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
