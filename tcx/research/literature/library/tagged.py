"""Read the tagged exports: RIS, PubMed's own (.nbib), Web of Science's, EndNote's and RefWorks'.

In all of them a line starts with a field's tag, or else continues the field above it.
"""

import re
from collections import defaultdict
from dataclasses import dataclass

from tcx.research.literature.identifiers import doi_in
from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper


@dataclass(frozen=True, slots=True)
class TaggedFormat:
    # Patterns for the line that starts a record, and for a line's tag.
    start: str
    tag: str
    # For each field, the tags that may hold it, best first.
    fields: dict[str, str]
    # The tags whose further lines are further values.
    lists: tuple[str, ...] = ()


_RIS_FIELDS = {
    "title": "TI T1 CT BT",
    "authors": "AU A1",
    "year": "PY Y1 YR DA",
    "doi": "DO DI L3 M3",
    "url": "UR UL LK L2 L1",
    "abstract": "AB N2",
    "venue": "T2 JF JO JA",
    "keywords": "KW K1",
    "types": "TY RT M3",
    "notes": "N1",
}
_FORMATS = (
    # Some exports indent a tag, or put one space after it.
    TaggedFormat(
        r"[ \t]*TY {1,2}- ", r"[ \t]*([A-Z][A-Z\d]) {1,2}-(?: |$)", _RIS_FIELDS, ("KW", "UR")
    ),
    TaggedFormat(
        r"PMID- ",
        r"([A-Z]{2,4}) {0,2}-(?: |$)",
        {
            "title": "TI BTI",
            "authors": "FAU AU",
            "group": "CN",
            "year": "DP",
            "doi": "LID AID",
            "id": "PMID",
        }
        | {"abstract": "AB", "venue": "JT TA", "keywords": "OT", "mesh": "MH", "types": "PT"},
    ),
    TaggedFormat(
        r"PT [A-Z]$",
        r"([A-Z][A-Z\d])(?: |$)",
        {
            "title": "TI",
            "authors": "AF AU",
            "group": "CA",
            "year": "PY EA",
            "doi": "DI",
            "abstract": "AB",
        }
        | {"venue": "SO", "keywords": "DE ID", "types": "DT", "cited": "TC"},
        ("AF", "AU"),
    ),
    TaggedFormat(
        r"%0 [A-Z]",
        r"%(\S)(?: |$)",
        {"title": "T", "authors": "A", "year": "D 8", "doi": "R", "url": "U", "abstract": "X"}
        | {"venue": "J B", "keywords": "K", "types": "0"},
        ("K", "U"),
    ),
    TaggedFormat(r"RT [A-Z][\w ,/]+$", r"([A-Z][A-Z\d])(?: |$)", _RIS_FIELDS),
)
_TYPES = {"RPRT": "report", "THES": "dissertation", "BOOK": "book", "CHAP": "book-chapter"}
_PUBMED = "https://pubmed.ncbi.nlm.nih.gov"


def read_tagged(text: str) -> list[Paper | None]:
    """Return a paper for each record, None for one with no title, and nothing for other text."""
    for form in _FORMATS:
        _, *records = re.split(rf"(?m)^(?={form.start})", text)
        papers = [_paper(_tags(record, form), form) for record in records]
        if any(papers):
            return papers
    return []


def _tags(record: str, form: TaggedFormat) -> dict[str, list[str]]:
    _, *parts = re.split(rf"(?m)^{form.tag}", record)
    tags: dict[str, list[str]] = defaultdict(list)
    for tag, value in zip(parts[::2], parts[1::2], strict=True):
        lines = value.splitlines() if tag in form.lists else [value]
        tags[tag] += filter(None, (" ".join(line.split()) for line in lines))
    return tags


def _paper(tags: dict[str, list[str]], form: TaggedFormat) -> Paper | None:
    def values(field: str) -> list[str]:
        return [value for tag in form.fields.get(field, "").split() for value in tags[tag]]

    def first(field: str) -> str:
        return next(iter(values(field)), "")

    names = next(filter(None, (tags[tag] for tag in form.fields["authors"].split())), [])
    dois = values("doi") + [url for url in values("url") if "doi.org/" in url]
    cited = re.search(r"(?:^|Cited By ?: ?)(\d{1,9})", " ".join([first("cited"), *values("notes")]))
    # RIS's own codes, such as JOUR, say nothing to a reader.
    kinds = [_TYPES.get(kind) if kind in tags["TY"] else kind for kind in values("types")]
    return make_paper(
        "library",
        first("title"),
        authors=map(given_first, names) if names else values("group"),
        year=" ".join(values("year")),
        doi=next(filter(doi_in, dois), None),
        url=f"{_PUBMED}/{first('id')}/" if first("id").isdecimal() else first("url"),
        abstract=first("abstract"),
        venue=first("venue"),
        keywords=";".join(values("keywords")).split(";"),
        mesh_terms=[term.partition("/")[0].lstrip("*") for term in values("mesh")],
        types=[kind for kind in kinds if kind and not doi_in(kind)],
        citation_count=int(cited[1]) if cited else None,
    )
