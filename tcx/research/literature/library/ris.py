"""References in RIS."""

import re
from collections import defaultdict

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

OPENING = re.compile(r"^\s*TY {1,2}- ", re.MULTILINE)

_TAGGED = re.compile(r"\s*([A-Z][A-Z\d]) {1,2}-(?: (.*))?$")
_TYPES = {"RPRT": "report", "THES": "dissertation", "BOOK": "book", "CHAP": "book-chapter"}


def read_ris(text: str) -> list[Paper | None]:
    records: list[dict[str, list[str]]] = []
    tag = "ER"
    for line in text.split("\n"):
        if tagged := _TAGGED.match(line):
            tag = tagged[1]
            if tag == "TY":
                records.append(defaultdict(list))
            if records:
                records[-1][tag].append((tagged[2] or "").strip())
        elif records and tag != "ER" and line.strip():
            # EndNote puts each further keyword on a line of its own.
            records[-1][tag][-1] += f"{';' if tag == 'KW' else ' '}{line.strip()}"
    return [_paper(record) for record in records]


def _paper(record: dict[str, list[str]]) -> Paper | None:
    def first(*tags: str) -> str:
        return next((value for tag in tags for value in record[tag] if value), "")

    cited = re.search(r"Cited By ?: ?(\d{1,9})", " ".join(record["N1"]))
    return make_paper(
        "library",
        first("TI", "T1", "CT", "BT"),
        authors=map(given_first, record["AU"] or record["A1"]),
        year=first("PY", "Y1", "DA"),
        doi=first("DO") or (first("UR") if "doi.org/" in first("UR") else None),
        url=first("UR", "L2"),
        abstract=first("AB", "N2"),
        venue=first("T2", "JF", "JO", "JA"),
        keywords=";".join(record["KW"]).split(";"),
        types=[_TYPES.get(first("TY")), first("M3")],
        citation_count=int(cited[1]) if cited else None,
    )
