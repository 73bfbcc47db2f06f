"""Citation keys, and reading_list.bib."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from urllib.parse import quote

from tcx.research.latex import escape_latex
from tcx.research.literature.identifiers import family_name, title_key
from tcx.research.literature.paper import Paper
from tcx.research.reading.stored import ListedPaper
from tcx.text.words import STOP_WORDS

_ENTRY_TYPES = {
    "proceedings-article": ("inproceedings", "booktitle"),
    "conference": ("inproceedings", "booktitle"),
    "conference paper": ("inproceedings", "booktitle"),
    "conferencepaper": ("inproceedings", "booktitle"),
    "book-chapter": ("incollection", "booktitle"),
    "report": ("techreport", "institution"),
}


def citation_keys(papers: Sequence[Paper]) -> list[str]:
    """They also name saved PDFs, so a key never depends on the order of the list."""
    plain = list(map(_plain_key, papers))
    counts = Counter(plain)
    return [
        key if counts[key] == 1 and paper.authors and len(key) > 8 else f"{key}-{_digest(paper)}"
        for key, paper in zip(plain, papers, strict=True)
    ]


def bibliography(papers: Sequence[ListedPaper]) -> str:
    return "\n".join(map(_entry, papers))


def _plain_key(paper: Paper) -> str:
    word = next((word for word in title_key(paper.title).split() if word not in STOP_WORDS), "")
    family = family_name(paper.authors[0]) if paper.authors else ""
    return re.sub(r"[^a-z0-9]", "", f"{family[:20]}{paper.year or ''}{word[:20]}") or "paper"


def _digest(paper: Paper) -> str:
    return hashlib.sha256(
        ascii((paper.title, paper.doi, paper.authors, paper.abstract)).encode()
    ).hexdigest()[:6]


def _entry(paper: ListedPaper) -> str:
    usual = ("article", "journal") if paper.venue else ("misc", "howpublished")
    known = (_ENTRY_TYPES[kind] for kind in paper.types if kind in _ENTRY_TYPES and paper.venue)
    kind, venue_field = next(known, usual)
    fields = {
        # The inner braces keep its capitals.
        "title": f"{{{escape_latex(paper.title)}}}",
        "author": " and ".join(map(_author, paper.authors)),
        "year": str(paper.year or ""),
        venue_field: escape_latex(paper.venue),
        "doi": _literal(paper.doi),
        "eprint": _literal(paper.arxiv_id),
        "archiveprefix": "arXiv" if paper.arxiv_id else "",
        "url": _literal(paper.url),
        "note": "Retracted" if paper.retracted else "",
    }
    lines = "".join(f"  {name} = {{{value}}},\n" for name, value in fields.items() if value)
    return f"@{kind}{{{paper.key},\n{lines}}}\n"


def _author(name: str) -> str:
    """In braces where BibTeX would take it for several."""
    escaped = escape_latex(name)
    return f"{{{escaped}}}" if re.search(r",|\band\b", name, re.IGNORECASE) else escaped


def _literal(text: str | None) -> str:
    return quote(text or "", safe=":/?=&%#+@,;()")
