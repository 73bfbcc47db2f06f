"""Which results of a web search are scholarly."""

import re
from urllib.parse import urlsplit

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


def priority(url: str) -> int | None:
    """Lower comes first. None for a site that is not known to be academic."""
    host = f".{urlsplit(url).hostname or ''}"
    known = next((n for n, domain in enumerate(_DOMAINS) if host.endswith(f".{domain}")), None)
    return len(_DOMAINS) if known is None and _UNIVERSITY.search(host) else known


def is_scholarly(url: str, title: str) -> bool:
    return priority(url) is not None or _SCHOLARLY_TITLE.search(title) is not None
