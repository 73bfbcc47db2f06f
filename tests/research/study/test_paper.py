import shutil

import pytest

from tcx.research.documents import read_document
from tcx.research.reading.stored import ListedPaper, ReadingList
from tcx.research.study.paper import pdf
from tcx.research.study.paper.tex import tex
from tcx.research.study.prose import number_text
from tests.research.study import cases

HOSTILE = r"[R&D] 5% $x_1^2$ #1 ~{a} \input{secret} \write18{touch hit} <b> a--b"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def printed(study):
    return " ".join(" ".join(read_document(study.folder / "05_paper/main.pdf").pages).split())


@pytest.mark.usefixtures("no_tex")
def test_without_tex_the_source_stays_with_computed_numbers_and_advice(study):
    study.start("forecast:sales")
    outcome = study("run", "--yes")
    assert "apt install texlive" in outcome.err
    assert "main.tex" in outcome.out
    metrics = study.read("03_task_1.json")["metrics"]
    abstract = study.tex.split("abstract}")[1]
    assert all(number_text(metrics[name]) in abstract for name in ("forecast", "forecast_upper_95"))
    for heading in ("Assumptions", "Models", "Results", "Sensitivity", "Limits"):
        assert f"\\section{{{heading}}}" in study.tex
    assert "thebibliography" not in study.tex


@pytest.mark.usefixtures("no_tex")
def test_another_template_keeps_an_edited_paper_and_cites_the_reading_list(study, workspace):
    study.start()
    study("run", "--yes")
    workspace.write("05_paper/main.tex", "my edits")
    common = {
        "authors": ["Ng"],
        "year": 2020,
        "doi": "10.1/a_b",
        "url": None,
        "relevance": 90,
        "category": "review",
        "reason": "",
    }
    papers = [
        ListedPaper(title="Pumps & bills", **common),
        ListedPaper(title="Withdrawn", retracted=True, **common),
    ]
    workspace.save("reading_list.json", ReadingList(question="", papers=papers))
    study("paper", "--template", "MCM")
    assert "Summary sheet" in study.tex
    assert r"Ng. Pumps \& bills. 2020. doi:10.1/a\_b." in study.tex
    assert "Withdrawn" not in study.tex
    assert [path.read_text() for path in study.folder.glob("superseded/*/05_paper/main.tex")] == [
        "my edits"
    ]


@needs("pdflatex")
@pytest.mark.parametrize("template", ["generic", "mcm", "cumcm"])
def test_users_text_is_printed_as_text(study, tmp_path, monkeypatch, template):
    monkeypatch.setattr(pdf, "_engine", lambda is_unicode: "pdflatex")
    cases.seasonal().rename(columns={"sales": HOSTILE}).to_csv(tmp_path / "sales.csv", index=False)
    problem = f"Describe the data on {HOSTILE} for Łódź, α ≤ 2, 北京, Москва and 🙂."
    study("new", problem, "--data", "sales.csv", "--template", template)
    assert "Some letters are not in the PDF" in study("run", "--yes").err
    text = printed(study)
    assert r"\input{secret} \write18{touch hit} <b> a--b" in text
    assert "[R&D] 5%" in text
    assert "??" not in text
    assert "restricted \\write18" not in (study.folder / "05_paper/main.log").read_text("latin-1")


@needs("xelatex")
def test_other_scripts_are_printed_or_their_lack_is_told(study):
    study("new", "Describe the data for 北京.", "--data", "sales.csv", "--template", "cumcm")
    is_told = "Some letters" in study("run", "--yes").err
    assert ("北京" in printed(study)) != is_told


@needs("pdflatex")
def test_a_failed_compilation_names_its_cause():
    compiled = pdf.compile_paper(r"\documentclass{article}\usepackage{absent}\begin{document}", {})
    assert compiled.pdf is None
    assert "absent.sty" in compiled.warning


def test_signs_and_quotes_are_set_as_print_has_them():
    assert tex("-2 on 2024-03-01, 'x'") == r"\ensuremath{-}2 on 2024-03-01, “x”"
