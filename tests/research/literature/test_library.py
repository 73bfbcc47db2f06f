import gzip

import pytest
from openpyxl import Workbook

from tcx.errors import InputError
from tcx.research.literature.library.load import read_library
from tcx.research.literature.library.names import split_authors

TITLE = "Müller's law, 50% & more"
FILES = {
    "zotero.csv": (
        '"Key","Item Type","Publication Year","Author","Title","DOI","Abstract Note"\n'
        f'"K1","journalArticle","2020","Holm, Ada; Vik, Bo","{TITLE}","10.5555/AB_1","Two\nlines"\n'
    ).encode("utf-8-sig"),
    "excel.csv": (
        "sep=;\r\nMy references;;\r\n\r\nAuthors;Title;Year;DOI;Abstract\r\n"
        f"Ada Holm and Bo Vik;{TITLE};2020,0;https://doi.org/10.5555/ab_1;Two lines\r\n;;;;\r\n"
    ).encode("cp1252"),
    "scopus.txt": (
        "Authors\tAuthor full names\tTitle\tYear\tDOI\tAbstract\n"
        f"Holm A.; Vik B.\tHolm, Ada (571); Vik, Bo (572)\t{TITLE}\t2020\t10.5555/ab_1\tTwo lines\n"
    ).encode("utf-16"),
    "library.bib": (
        b'Exported today\n@string{who = "Holm, Ada"}\n@comment{x}\n@ARTICLE{a key,\n'
        b"title = {{M\\\"{u}ller}'s law, 50% \\& more}, author = who # { and Bo Vik and others},\n"
        b'year = 2020, doi = {10.5555/ab\\_1}, abstract = "Two\n lines"}\n'
    ),
    "library.ris.gz": gzip.compress(
        f"TY  - JOUR\r\nT1  - {TITLE}\r\nAU  - Holm, Ada\r\nAU  - Vik, Bo\r\nPY  - 2020///\r\n"
        "DO  - 10.5555/ab_1\r\nAB  - Two\r\nlines\r\nER  -\r\n".encode()
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_export_gives_the_same_paper(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    library = read_library(tmp_path / name)
    [one] = library.papers
    assert (one.title, one.authors, one.year) == (TITLE, ("Ada Holm", "Bo Vik"), 2020)
    assert (one.doi, one.abstract, library.warning) == ("10.5555/ab_1", "Two lines", None)


def test_a_workbook_is_read(tmp_path):
    book = Workbook()
    book.active.append(["Title", "Year"])
    book.active.append([TITLE, 2020])
    book.save(tmp_path / "refs.xlsx")
    assert [(p.title, p.year) for p in read_library(tmp_path / "refs.xlsx").papers] == [
        (TITLE, 2020)
    ]


def test_a_broken_entry_costs_itself_and_is_named(tmp_path):
    (tmp_path / "a.bib").write_text("@misc{a, title={Never {closed},\n@misc{b, title={Whole}}\n")
    library = read_library(tmp_path / "a.bib")
    assert [one.title for one in library.papers] == ["Whole"]
    assert "1 of 2" in library.warning


@pytest.mark.parametrize(
    "text",
    [
        "@misc{a, title={C# one}, year=2020}\n@misc{a, title={Two}, title={Other}}",
        '@misc{\n title = "C# one",\n year = {2020}\n}\n@misc{\n title={Two}}',
        "@misc{a,\n title={C# one}\n year={2020}\n}\n@misc(b, title={Two})",
        "% @misc{x, title={Old}}\n@misc{a, % seen\n title={C# one},\n year=2020,\n% note={x},\n}"
        "@misc{b, title={Two}}",
        "TY  - JOUR\nTI  - C# one\nPY  - 2020\nTY  - JOUR\nTI  - Two",
        "1.\n TY - JOUR\n TI - C# one\n\n PY - 2020\n ER -\n2.\nTY - JOUR\n\nTI - Two\nER -",
    ],
)
def test_untidy_exports_lose_nothing(tmp_path, text):
    (tmp_path / "refs.txt").write_text(text)
    library = read_library(tmp_path / "refs.txt")
    assert [(one.title, one.year) for one in library.papers] == [("C# one", 2020), ("Two", None)]
    assert library.warning is None


@pytest.mark.parametrize(
    ("content", "said"),
    [("", "is empty"), ("name,year\nx,1\n", "no title column"), ("title\n", "no ref")],
)
def test_a_file_without_references_says_why(tmp_path, content, said):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(InputError, match=said):
        read_library(tmp_path / "a.csv")


@pytest.mark.parametrize(
    "text",
    ["Holm A., Vik B.", "Holm, A., Vik, B.", "Holm, A., & Vik, B.", "A. Holm, B. Vik et al."],
)
def test_authors_are_told_apart(text):
    assert split_authors(text) == ["A. Holm", "B. Vik"]
