"""Read references from a table, as Zotero, Scopus, PubMed and others export it."""

import re
from collections.abc import Sequence
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.tables import is_total_row
from tcx.research.literature.library.names import split_authors
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

# In order of preference, without case, spaces or marks.
_HEADINGS = {
    "title": "title articletitle documenttitle papertitle primarytitle titleprimary itemtitle "
    "ti titel titre título 제목 标题 題名 タイトル",
    "authors": "authorfullnames authors author authornames authorsprimary creators au autor "
    "autoren 저자 作者 authorshipsauthordisplayname authorshipsrawauthorname",
    "year": "year publicationyear pubyear yearpublished publishedyear py date publicationdate "
    "datepublished published jahr",
    # Screening tools name a reference "Holm (2020)".
    "label": "shorttitle",
    "doi": "doi di",
    "url": "url link fulltexturl externalurl",
    "abstract": "abstract abstractnote ab summary notesabstract 초록 摘要",
    "venue": "publicationtitle sourcetitle journal journalbook journaltitle venue so publication "
    "periodicalfull primarylocationsourcedisplayname source",
    "keywords": "authorkeywords keywords manualtags de indexkeywords automatictags",
    "type": "documenttype itemtype publicationtype referencetype type dt",
    "cited": "citedby citations citationcount timescitedalldatabases timescited tc citedbycount",
}
_ROWS_ABOVE_HEADER = 30


def read_table(rows: Sequence[Sequence[str]], path: Path) -> list[Paper | None]:
    """Return a paper for each row below the header, or None for a row without a title."""
    headers = [_columns(row) for row in rows[:_ROWS_ABOVE_HEADER]]
    titled = [number for number, columns in enumerate(headers) if columns["title"]]
    if not titled:
        first = max(rows[:_ROWS_ABOVE_HEADER], key=len, default=[])
        problem = f"has no title column; it begins with {', '.join(first)[:120]!r}"
        raise InputError.at(path, "", problem, "head the column of titles with `Title`")
    start = max(titled, key=lambda number: sum(map(bool, headers[number].values())))
    body = (row for row in rows[start + 1 :] if any(map(str.strip, row)) and row != rows[start])
    return [_paper(row, headers[start]) for row in body if not is_total_row(row)]


def _columns(header: Sequence[str]) -> dict[str, list[int]]:
    """Return the columns that may hold each field, best first."""
    names = [re.sub(r"[\W_]", "", cell).casefold() for cell in header]
    return {
        field: [names.index(heading) for heading in headings.split() if heading in names]
        for field, headings in _HEADINGS.items()
    }


def _paper(row: Sequence[str], columns: dict[str, list[int]]) -> Paper | None:
    def cell(field: str) -> str:
        cells = (row[number].strip() for number in columns[field] if number < len(row))
        return next((text for text in cells if text.lower() not in ("", "n/a", "na", "nan")), "")

    label = re.fullmatch(r"(\D+) \(\d{4}\)", cell("label"))
    cited = re.sub(r"\.0$|[,.'\s](?=\d{3})", "", cell("cited"))
    return make_paper(
        "library",
        cell("title"),
        authors=split_authors(cell("authors") or (label[1] if label else "")),
        year=re.sub(r"^([12])[,. '\xa0\u202f](\d{3})\b", r"\1\2", cell("year")),
        doi=cell("doi") or (cell("url") if "doi.org/" in cell("url") else None),
        url=cell("url"),
        abstract=cell("abstract"),
        venue=cell("venue"),
        keywords=cell("keywords").split(";"),
        types=cell("type").split(";"),
        citation_count=int(cited) if cited.isdecimal() and len(cited) < 10 else None,
    )
