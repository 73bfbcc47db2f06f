"""Read a paper's record from its web page."""

from collections import defaultdict
from urllib.parse import urljoin

from lxml import etree, html

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

_ABSTRACT = (
    "//*[contains(translate(@class, 'A', 'a'), 'abstract') or starts-with(@id, 'abstract')]"
    " | //*[self::h2 or self::h3][normalize-space() = 'Abstract']/following-sibling::*[1]"
)
_SHORTEST_PARAGRAPH = 200


def read_landing_page(text: str, url: str) -> Paper | None:
    """Return the paper that a page's meta tags and text describe, or None without a title."""
    try:
        page = html.document_fromstring(text.encode(), html.HTMLParser(encoding="utf-8"))
    except (etree.ParserError, ValueError):
        return None
    meta: dict[str, list[str]] = defaultdict(list)
    for tag in page.iter("meta"):
        if content := tag.get("content", "").strip():
            meta[(tag.get("name") or tag.get("property") or "").lower()].append(content)

    def first(*names: str) -> str:
        return next((meta[name][0] for name in names if meta[name]), "")

    blocks = (one.text_content() for one in (*page.xpath(_ABSTRACT), *page.iter("p")))
    body = next((block for block in blocks if len(block) >= _SHORTEST_PARAGRAPH), "")
    keywords = ";".join([*meta["citation_keywords"], *meta["keywords"], *meta["dc.subject"]])
    pdf = first("citation_pdf_url")
    return make_paper(
        "serper",
        first("citation_title", "dc.title", "og:title") or page.findtext(".//title"),
        authors=map(given_first, meta["citation_author"] or meta["dc.creator"]),
        year=first("citation_publication_date", "citation_date", "dc.date", "prism.coverdate"),
        doi=first("citation_doi", "prism.doi", "dc.identifier"),
        url=url,
        abstract=first("citation_abstract") or body or first("dc.description", "description"),
        venue=first("citation_journal_title", "citation_conference_title"),
        keywords=keywords.replace(",", ";").split(";"),
        # Publishers name a PDF whether or not it is open.
        pdf_url=urljoin(url, pdf) if pdf and "citation_fulltext_world_readable" in meta else None,
        arxiv_id=first("citation_arxiv_id"),
    )
