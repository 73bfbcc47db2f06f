"""Tell a page that is empty until its scripts run."""

import re
from itertools import islice

from lxml import etree

from tcx.collect.document import Document
from tcx.collect.pages.tree import Page, text_of

_MOUNT_ID = re.compile(r"_{0,3}(?:app|root|next|nuxt|gatsby|svelte|q-app|(?:react|app)-?\w+)")
_ASKS_FOR_SCRIPTS = re.compile(
    r"(?:enable|requires?|needs?|turn on|activ\w+|aktivier\w+|habilit\w+|включите|启用|开启)"
    r".{0,30}javascript|javascript.{0,30}(?:required|disabled|enabled|aktivier|有効|활성화)",
    re.I,
)
_NEARLY_EMPTY = 200
_SHORT = 600


def needs_javascript(document: Document) -> bool:
    """True for an application shell or a browser check: little text, and signs of more."""
    root = Page(document).root
    scripts = [s for s in root.iter("script") if "ld+json" not in s.get("type", "")]
    etree.strip_elements(root, "script", "style", "template", "svg", "head", with_tail=False)
    notes = islice(root.iter("noscript"), 10)
    asks = any(_ASKS_FOR_SCRIPTS.search(text_of(note)) for note in notes)
    etree.strip_elements(root, "noscript", "nav", "header", "footer", with_tail=False)
    text = text_of(root)
    if len(text) > _SHORT:
        return False
    if _ASKS_FOR_SCRIPTS.search(text) or (scripts and not text):
        return True
    has_empty_mount = any(
        (_MOUNT_ID.fullmatch(element.get("id", "")) or element.tag == "app-root")
        and len(text_of(element)) < 30
        for element in root.iter("div", "main", "section", "app-root")
    )
    return has_empty_mount or (asks and len(text) < _NEARLY_EMPTY)
