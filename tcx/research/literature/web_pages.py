"""Tell which results of a web search are scholarly, and read a paper's record from its page."""

import re
from collections import defaultdict
from urllib.parse import urljoin, urlsplit

from lxml import etree, html

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

# Those nearer the top are crawled first.
_DOMAIN_NAMES = """
    arxiv.org nature.com springer.com ieee.org acm.org nih.gov researchgate.net frontiersin.org
    sciencedirect.com jstor.org wiley.com tandfonline.com sagepub.com oup.com cambridge.org
    science.org pnas.org plos.org bmj.com thelancet.com nejm.org jamanetwork.com cell.com
    biomedcentral.com mdpi.com biorxiv.org medrxiv.org ssrn.com nber.org repec.org acs.org rsc.org
    aps.org iop.org aclanthology.org openreview.net neurips.cc mlr.press semanticscholar.org
    europepmc.org cochranelibrary.com doi.org hal.science osf.io zenodo.org oecd.org who.int
    worldbank.org imf.org iea.org rand.org
"""
_DOMAINS = _DOMAIN_NAMES.split()
_UNIVERSITY = re.compile(r"\.(?:edu|edu\.[a-z]{2}|ac\.[a-z]{2})$")
_SCHOLARLY_TITLE = re.compile(
    r"systematic review|meta-analys|randomi[sz]ed (?:controlled )?trial|working paper|et al\.",
    re.IGNORECASE,
)

_ABSTRACT = (
    "//*[contains(translate(@class, 'A', 'a'), 'abstract') or starts-with(@id, 'abstract')]"
    " | //*[self::h2 or self::h3][normalize-space() = 'Abstract']/following-sibling::*[1]"
)
_SHORTEST_PARAGRAPH = 200


def priority(url: str) -> int | None:
    """Lower comes first. None for a site that is not known to be academic."""
    host = f".{urlsplit(url).hostname or ''}"
    known = next((n for n, domain in enumerate(_DOMAINS) if host.endswith(f".{domain}")), None)
    return len(_DOMAINS) if known is None and _UNIVERSITY.search(host) else known


def is_scholarly(url: str, title: str) -> bool:
    return priority(url) is not None or _SCHOLARLY_TITLE.search(title) is not None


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
