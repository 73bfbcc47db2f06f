import shutil

import pytest

from tcx.research.documents import read_document
from tcx.research.evidence.stored import Cell, EvidenceTable
from tcx.research.gaps.stored import Gap, Matrix
from tcx.research.reading.stored import ListedPaper, ReadingList
from tcx.research.study.files import TaskResult
from tcx.research.study.paper import pdf
from tcx.research.study.paper.results import section_of
from tcx.research.study.paper.tex import Grid, tex
from tcx.research.study.prose import number_text
from tcx.research.study.task import Metric, Table, Task
from tests.research.study import cases

HOSTILE = r"[R&D] 5% $x_1^2$ #1 ~{a} \input{secret} \write18{touch hit} <b> a--b"


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def printed(study):
    return " ".join(" ".join(read_document(study.folder / "05_paper/main.pdf").pages).split())


def test_without_tex_the_source_stays_with_computed_numbers_and_advice(study):
    study.start("forecast:sales")
    outcome = study("run", "--yes")
    assert "apt install texlive" in outcome.err
    assert "main.tex" in outcome.out
    metrics = study.read("03_task_1.json")["metrics"]
    abstract = study.abstract
    assert all(number_text(metrics[name]) in abstract for name in ("forecast", "forecast_upper_95"))
    for heading in ("Assumptions", "Models", "Results", "Sensitivity", "Limits"):
        assert f"\\section{{{heading}}}" in study.tex
    assert "thebibliography" not in study.tex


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


@pytest.mark.usefixtures("real_tex")
@pytest.mark.parametrize("template", ["generic", "mcm", "cumcm"])
def test_users_text_is_printed_as_text(study, tmp_path, monkeypatch, template):
    monkeypatch.setattr(pdf, "_engine", lambda is_unicode: "pdflatex")
    cases.seasonal().rename(columns={"sales": HOSTILE}).to_csv(tmp_path / "sales.csv", index=False)
    problem = f"Describe the data on {HOSTILE} for Łódź, α ≤ 2, 北京, Москва and 🙂."
    study("new", problem, "--data", "sales.csv", "--template", template, "--task", "trend")
    assert "Some letters are not in the PDF" in study("run", "--yes").err
    text = printed(study)
    assert r"\input{secret} \write18{touch hit} <b> a--b" in text
    assert "[R&D] 5%" in text
    assert "??" not in text
    assert "restricted \\write18" not in (study.folder / "05_paper/main.log").read_text("latin-1")


@needs("xelatex")
@pytest.mark.usefixtures("real_tex")
def test_other_scripts_are_printed_or_their_lack_is_told(study):
    study(
        "new",
        "Describe the data for 北京.",
        "--data",
        "sales.csv",
        "--template",
        "cumcm",
        "--task",
        "trend",
    )
    is_told = "Some letters" in study("run", "--yes").err
    assert ("北京" in printed(study)) != is_told


@pytest.mark.usefixtures("real_tex")
def test_a_failed_compilation_names_its_cause():
    compiled = pdf.compile_paper(r"\documentclass{article}\usepackage{absent}\begin{document}", {})
    assert compiled.pdf is None
    assert "absent.sty" in compiled.warning


def test_signs_and_quotes_are_set_as_print_has_them():
    assert tex("-2 on 2024-03-01, 'x'") == r"\ensuremath{-}2 on 2024-03-01, “x”"


def test_the_abstract_answers_each_question_in_turn_with_its_uncertainty(study, tmp_path):
    cases.houses().drop(columns="size").to_csv(tmp_path / "houses.csv", index=False)
    asked = [
        "What drives the price?",
        "Does age affect the price, controlling for area?",
        "How well can we predict the price?",
    ]
    study("new", " ".join(asked), "--data", "houses.csv")
    study("run", "--yes")
    _, drivers, effect, prediction = study.abstract.split(r"\textit")
    assert all(
        question in answer and r"95\% interval" in answer
        for question, answer in zip(asked, (drivers, effect, prediction), strict=True)
    )
    assert ("go to area" in drivers, "go to area" in prediction) == (True, False)
    assert "Adjusted for area, each further unit of age" in effect
    assert "is causal only if" in prediction


def test_the_paper_draws_on_the_workspaces_question_evidence_and_gaps(study, workspace):
    cells = [
        Cell(source="trial.pdf", column="Saving", status="verified", value="18%", source_page=4),
        Cell(source="blog.md", column="Saving", status="unverified", claimed_value="99%"),
    ]
    gaps = [
        Gap(problem="a", method="b", gap_description=said, score=score)
        for said, score in (("Nobody has metered flats.", 0.5), ("An empty cell.", 0))
    ]
    counts = {"total_cells": 2, "filled_cells": 0, "empty_cells": 2, "coverage_ratio": 0}
    workspace.save("reading_list.json", ReadingList(question="How fast do sales grow?", papers=()))
    workspace.save("evidence.json", EvidenceTable(cells=cells))
    workspace.save(
        "matrix.json", Matrix(problems=(), methods=(), cells=(), gaps=gaps, statistics=counts)
    )
    study("new", "--data", "sales.csv")
    study("run", "--yes")
    assert study.read("02_modeling.json")["tasks"][0]["kind"] == "trend"
    assert r"trial.pdf & Saving & 18\% & page 4" in study.tex
    assert "Nobody has metered flats." in study.tex
    assert "blog.md" not in study.tex
    assert "An empty cell" not in study.tex


def test_a_table_too_long_to_print_is_whole_in_a_file():
    rows = [(f"boat {n}", Metric(metric="price", format=",.0f")) for n in range(100)]
    result = TaskResult.failed(Task(id=2, kind="code", title=""), "").model_copy(
        update={
            "metrics": {"price": -1234.5},
            "tables": (Table(caption="", header=("Boat", "Price"), rows=rows),),
        }
    )
    section = section_of(result)
    grid = section.tables["task2.table1"]
    assert [len(page) for page in grid.pages] == [17]
    assert section.files[grid.file].decode().splitlines()[100] == "boat 99,-1234.5"


def test_rows_that_wrap_are_spread_over_more_pages():
    short, long = (Grid("", ["Check"], [[text]] * 30, [False]) for text in ("a", "word " * 20))
    assert [len(page) for page in short.pages] == [30]
    assert [len(page) for page in long.pages] == [11, 11, 8]
