import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from loopback_web import serve_demo_web

from tcx.cli.rounds_text import _problem_lines
from tests.mini_web import DAY

SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    with serve_demo_web(tmp_path_factory.mktemp("web") / "catalog") as served:
        yield served


@pytest.fixture
def full(tcx, catalog, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *flags: tcx("full", "--catalog", catalog, "--as-of", "2026-06-12", *flags)


def python(*arguments, cwd=None, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, check=True
    )


def test_json_is_one_document_and_progress_goes_to_stderr(full):
    done = full("--domains", "AI,양자기술", "--domains", "로보틱스", "--json", "--rounds", 2)
    document = json.loads(done.out)
    assert done.code == 0
    assert [domain["id"] for domain in document["domains"]] == ["D01", "D02", "D03"]
    assert document["rounds"] == ["TCX-20260612-001", "TCX-20260612-002"]
    assert "wave 1" in done.err


def test_a_failed_gate_exits_3_only_under_strict(full):
    flags = ("--domains", "robotics,Rare=zeppelin")
    done = full(*flags)
    assert (done.code, full(*flags, "--strict").code) == (0, 3)
    for said in ("G2 failed", "Terms tried: zeppelin", "Fix: --domains", "DEMO-37", "report.html"):
        assert said in done.out


def test_nothing_collected_exits_1(full):
    done = full("--domains", "Rare=zeppelin", "--json")
    assert (done.code, json.loads(done.out)["exit_code"]) == (1, 1)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--config", "bad.yaml"], "bad.yaml: line 1, samplng: unknown setting\nFix: did you mean"),
        (["--config", "pin.yaml"], "version_pin is 9"),
        (["--personas", "lost.json"], "lost.json: no such file"),
        (["--catalog", "lost"], "lost: no such catalog"),
        (["--as-of", "yesterday"], "YYYY-MM-DD"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(full, tmp_path, flags, said):
    (tmp_path / "bad.yaml").write_text("samplng: {}")
    (tmp_path / "pin.yaml").write_text("personas: {version_pin: 9}")
    done = full(*flags)
    assert (done.code, done.out) == (2, "")
    assert said in done.err
    assert not (tmp_path / ".tcx").exists()


def test_a_legacy_console_never_crashes_it(web):
    with web.on_loopback() as catalog:
        flags = ["--catalog", catalog, "--as-of", DAY, "--domains", "روبوت=widget,量子龘=zzz"]
        done = python("-m", "tcx", "collect", *flags, PYTHONIOENCODING="cp949")
    assert "量子?" in done.stdout.decode("cp949")


def test_the_demo_refuses_a_root_with_real_rounds(web, tcx):
    web.run(root=web.folder / "real")
    assert [tcx("demo", "--root", root).code for root in ("real", ".tcx")] == [2, 2]
    assert (web.folder / "real/latest/news.md").is_file()


def test_help_imports_nothing_heavy():
    imported = python("-X", "importtime", "-m", "tcx", "--help").stderr.decode()
    names = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "typer" in names
    assert not names & {"numpy", "scipy", "httpx", "pydantic", "yaml", "lxml", "jinja2"}


def test_the_assignment_script(tmp_path):
    python(SCRIPTS / "assign_personas.py", "--use-canonical", "--output", tmp_path / "teams.yaml")
    assert yaml.safe_load((tmp_path / "teams.yaml").read_text())["assignment"]["D01"] == [
        "P5",
        "P8",
    ]


def test_the_archive_script(demo_copy):
    done = python(SCRIPTS / "archive_rounds.py", "--tcx-root", demo_copy, "--retain-days", 0)
    assert b"1 round archived" in done.stdout
    assert (demo_copy / "archive/2026-Q2/TCX-20260529-001/news.md").is_file()


def test_the_summary_gives_a_failed_gates_own_fix(web):
    result = web.run()
    fix = result.data.gates["G7"].fix
    assert fix
    assert f"   Fix: {fix}" in _problem_lines(result)
