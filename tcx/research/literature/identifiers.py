"""DOIs, arXiv ids, years and titles, from the many ways in which they are written."""

import re
from functools import lru_cache
from urllib.parse import unquote

from tcx.text.words import without_accents, words

_DOI = re.compile(r"\b10\.\d{4,9}/\S+")
_ARXIV = re.compile(
    r"(?:arxiv\.org/(?:abs|pdf|html)/|arxiv[:.] ?|^)(\d{4}\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?/\d{7})"
    r"(?!\d)",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?<!\d)(?:1[6-9]|20)\d\d(?!\d)")
# arXiv, bioRxiv and medRxiv, SSRN, Research Square, Preprints.org, OSF's servers, ChemRxiv,
# TechRxiv and Authorea. The publisher of bioRxiv has journals under its prefix, with letters.
_PREPRINT_DOI = re.compile(
    r"10\.(?:48550|2139|21203|20944|3121\d|3123\d|26434|36227|22541)/|10\.1101/\d"
)


def doi_in(text: str) -> str | None:
    if not (found := _DOI.search(unquote(text))):
        return None
    doi = found[0].lower().rstrip(".,;\"'}")
    # Brackets can belong to a DOI, but then they are paired.
    while doi.endswith(")") and doi.count(")") > doi.count("("):
        doi = doi[:-1]
    return doi


def doi_in_link(url: str) -> str | None:
    doi = doi_in(url.partition("?")[0].partition("#")[0])
    return doi and re.sub(r"(?:\.pdf|/(?:full|abstract|e?pdf|meta))$", "", doi)


def arxiv_id_in(text: str) -> str | None:
    found = _ARXIV.search(text.strip())
    return found[1] if found else None


def is_preprint_doi(doi: str | None) -> bool:
    return bool(doi and _PREPRINT_DOI.match(doi))


def year_in(text: str) -> int | None:
    found = _YEAR.search(text)
    return int(found[0]) if found else None


@lru_cache(maxsize=100_000)
def title_key(title: str) -> str:
    return " ".join(map(without_accents, words(title)))


def family_name(author: str) -> str:
    names = [name for name in title_key(author).split() if name not in ("jr", "sr", "ii", "iii")]
    return names[-1] if names else ""
