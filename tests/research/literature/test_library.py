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
    "pubmed.txt": (
        f"PMID- 7\r\nSTAT- MEDLINE\r\nDP  - 2020 Jan-Feb\r\nTI  - {TITLE}\r\nLID - e12 [pii]\r\n"
        "AB  - Two\r\n      lines\r\nFAU - Holm, Ada\r\nAU  - Holm A\r\nFAU - Vik, Bo\r\n"
        "AU  - Vik B\r\nAID - 10.5555/ab_1 [doi]\r\n"
    ).encode(),
    "savedrecs.txt": (
        f"FN Index\nVR 1.0\nPT J\nAU Holm, A\n   Vik, B\nAF Holm, Ada\n   Vik, Bo\nTI {TITLE}\n"
        "AB Two\n   lines\nPY 2020\nDI 10.5555/ab_1\nER\n\nEF"
    ).encode("utf-8-sig"),
    "scholar.enw": (
        f"%0 Journal Article\n%T {TITLE}\n%A Holm, Ada\n%A Vik, Bo\n%D 2020\n%X Two\nlines\n"
        "%U https://paper.example/1\nhttps://doi.org/10.5555/ab_1\n"
    ).encode(),
    "refworks.txt": (
        f"RT Journal Article\nA1 Holm,Ada\nA1 Vik,Bo\nT1 {TITLE}\nYR 2020\nAB Two lines\n"
        "DO 10.5555/ab_1\n"
    ).encode(),
    "database.ris": (
        f"TY  - JOUR\nT1  - {TITLE}\nA1  - Holm, Ada\nA1  - Vik, Bo\nY1  - 2020/01/02/\n"
        "N2  - Two lines\nM3  - Article\nL1  - https://dx.doi.org/10.5555/ab_1\nER  - \n"
    ).encode(),
    "refworks.tsv": (
        "Authors, Primary\tTitle Primary\tPublished Year\tAbstract\tDOI\n"
        f"Holm,Ada;Vik,Bo\t{TITLE}\t2020\tTwo lines\t10.5555/ab_1\n"
    ).encode(),
    "works.csv": (
        "doi,title,publication_year,abstract,authorships.author.display_name\n"
        f'https://doi.org/10.5555/ab_1,"{TITLE}",2020,Two lines,Ada Holm|Bo Vik\n'
    ).encode(),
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


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Holm A B; Vik,null", ["A B Holm", "Vik"]),
        ("Holm AB, van der Vik BC.", ["AB Holm", "BC van der Vik"]),
        ("Holm, A.\n and Vik, B.\n", ["A. Holm", "B. Vik"]),
    ],
)
def test_initials_go_first(text, names):
    assert split_authors(text) == names


def test_pubmed_gives_subjects_retractions_and_a_link_without_a_doi(tmp_path):
    (tmp_path / "a.nbib").write_text(
        "PMID- 7\nTI  - One\nCN  - Pump Group UK\nMH  - *Heating/economics\n"
        "PT  - Retracted Publication\n\nPMID- 8\nTI  - Two\n"
    )
    one, two = read_library(tmp_path / "a.nbib").papers
    assert (one.authors, one.mesh_terms, one.retracted) == (("Pump Group UK",), ("Heating",), True)
    assert two.url == "https://pubmed.ncbi.nlm.nih.gov/8/"


def test_a_screening_tools_label_gives_the_first_author(tmp_path):
    (tmp_path / "a.csv").write_text("ShortTitle,Title\nHolm (2020),One\nHeat pumps,Two\n")
    assert [one.authors for one in read_library(tmp_path / "a.csv").papers] == [("Holm",), ()]
