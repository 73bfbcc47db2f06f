"""Read a file of references, telling its format from its content."""

from dataclasses import dataclass
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import read_text
from tcx.inputs.tables import is_workbook, read_csv, read_workbook
from tcx.research.literature.library import bibtex
from tcx.research.literature.library.table import read_table
from tcx.research.literature.library.tagged import read_tagged
from tcx.research.literature.paper import Paper

_FIX = "export your references as CSV, BibTeX or RIS"


@dataclass(frozen=True, slots=True)
class LibraryFile:
    papers: tuple[Paper, ...]
    warning: str | None = None


def read_library(path: Path) -> LibraryFile:
    """Return the file's papers, with a warning that numbers the references left out."""
    records = _records(path)
    papers = tuple(paper for paper in records if paper)
    if not papers:
        raise InputError.at(path, "", "holds no reference with a title", _FIX)
    if untitled := [str(number) for number, paper in enumerate(records, 1) if not paper]:
        which = ", ".join(untitled[:5]) + (", …" if len(untitled) > 5 else "")
        problem = f"{len(untitled)} of {len(records)} references have no readable title"
        return LibraryFile(papers, f"{path.name}: {problem} and are left out (number {which}).")
    return LibraryFile(papers)


def _records(path: Path) -> list[Paper | None]:
    if is_workbook(path):
        sheet = max(read_workbook(path).values(), key=len, default=[])
        return read_table([["" if c is None else str(c) for c in row] for row in sheet], path)
    if path.suffix.lower() in (".pdf", ".docx", ".enl", ".sqlite", ".zip"):
        raise InputError.at(path, "", "is not a list of references", _FIX)
    text = read_text(path)
    if not text.strip():
        raise InputError.at(path, "", "is empty", _FIX)
    is_table = not {".csv", ".tsv"}.isdisjoint(map(str.lower, path.suffixes))
    if not is_table and (papers := read_tagged(text)):
        return papers
    if not is_table and bibtex.ENTRY_START.search(text):
        return bibtex.read_bibtex(text)
    return read_table([cells for _, cells in read_csv(text, path)], path)
