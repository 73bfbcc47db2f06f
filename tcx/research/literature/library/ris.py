"""Read references from RIS."""

import re
from typing import Any

import rispy  # type: ignore[import-untyped, unused-ignore]

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

RECORD_START = re.compile(r"^(?=[ \t]*TY {1,2}- )", re.MULTILINE)

# rispy takes only `TI  - `, but some exports indent a tag or put one space after it.
_TAG = re.compile(r"^[ \t]*([A-Z][A-Z\d]) {1,2}-(?: |$)", re.MULTILINE)
_TAG_NAMES = {tag: tag for tag in (*rispy.TAG_KEY_MAPPING, "CT", "BT")}
_TYPES = {"RPRT": "report", "THES": "dissertation", "BOOK": "book", "CHAP": "book-chapter"}


def read_ris(text: str) -> list[Paper | None]:
    """Return a paper for each record, or None for one that has no title."""
    _, *records = RECORD_START.split(_TAG.sub(r"\1  - ", text))
    # Each record is read alone and given an end, or rispy would drop one that lacks its ER line.
    return [
        _paper(rispy.loads(f"{record}\nER  - ", mapping=_TAG_NAMES, delimiter_tags_mapping={})[0])
        for record in records
    ]


def _paper(record: dict[str, Any]) -> Paper | None:
    def values(tag: str) -> list[str]:
        value = record.get(tag, [])
        return [
            text.strip() for text in ([value] if isinstance(value, str) else value) if text.strip()
        ]

    def first(*tags: str) -> str:
        return next((value for tag in tags for value in values(tag)), "")

    cited = re.search(r"Cited By ?: ?(\d{1,9})", " ".join(values("N1")))
    return make_paper(
        "library",
        first("TI", "T1", "CT", "BT"),
        authors=map(given_first, values("AU") or values("A1")),
        year=first("PY", "Y1", "DA"),
        doi=first("DO") or (first("UR") if "doi.org/" in first("UR") else None),
        url=first("UR", "L2"),
        abstract=first("AB", "N2"),
        venue=first("T2", "JF", "JO", "JA"),
        keywords=";".join(values("KW")).split(";"),
        types=[_TYPES.get(first("TY")), first("M3")],
        citation_count=int(cited[1]) if cited else None,
    )
