"""Short names for elements, such as "dc:date", whatever prefix and case a publisher chose."""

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
