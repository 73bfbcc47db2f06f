"""A research workspace written by the release opens whole, and goes on."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.compatibility.scenario import INPUTS, json_output

OFFLINE = ["--library", INPUTS / "library.csv", "--offline"]


def stored(name):
    return json.loads(Path("workspace", name).read_bytes())


def run(line, *arguments):
    return json_output(*line.split(), "--workspace", "workspace", *arguments)


def test_a_reading_list_starts_from_its_top_question(released):
    top = stored("questions.json")["questions"][0]["question"]
    assert run("research reading-list", *OFFLINE)["question"] == top


def test_its_evidence_table_keeps_its_columns_and_the_users_edit(released):
    table = run("research extract")
    assert [column["name"] for column in table["columns"]] == ["Sample", "Saving"]
    cells = {cell["column"]: cell for cell in table["cells"]}
    assert (cells["Saving"]["status"], cells["Saving"]["value"]) == ("edited", "18%")
    assert "120 homes" in cells["Sample"]["source_quote"]


def test_its_matrix_is_made_again_from_the_same_papers(released):
    def papers(matrix):
        return {paper for cell in matrix["cells"] for paper in cell["papers"]}

    before = stored("matrix.json")
    after = run("research matrix")
    assert not after["skipped"]
    assert papers(after) == papers(before)


def test_questions_are_drawn_from_its_gaps(released):
    assert run("research questions --gaps", *OFFLINE)["questions"]


def test_its_half_done_study_goes_on_to_a_paper(released):
    stages = run("study status")["stages"]
    assert stages["stage_2_modeling"] == "complete"
    assert stages["stage_3_solving"] != "complete"
    plan = stored("02_modeling.json")

    assert run("study run --yes")["stages"]["stage_4_paper"] == "complete"

    assert stored("02_modeling.json") == plan
    assert stored("03_task_1.json")["metrics"]["objective"] == 45
    assert Path("workspace/05_paper/main.tex").is_file()
    if shutil.which("git"):
        log = subprocess.check_output(["git", "log", "--oneline"], cwd="workspace", text=True)
        assert "workspace initialized" in log
