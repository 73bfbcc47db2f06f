"""Tasks that a script solves, and the limits that it runs under."""

import json
import os

import pytest

from tcx.inputs.config import default_config
from tcx.research.study.methods.common.interface import RefusedError
from tcx.research.study.scripts import sandbox
from tcx.research.study.scripts.outcome import solve_script, verify_script
from tests.research.study import cases
from tests.servers import Server

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs rlimits")

OWN = """
PARAMETERS = {"margin": 0.2}
def solve(data, parameters, earlier):
    print("thinking")
    sales = data["sales.csv"].set_index("month").sales
    yearly = sales.groupby(sales.index.year).sum() * parameters["margin"]
    rows = [[str(year), value] for year, value in yearly.items()]
    line = {"label": "", "style": "line", "x": sales.index, "y": sales}
    return {
        "metrics": {"earnings": yearly.sum(), "mean": earlier[1]["mean"], "typed": 3},
        "headline": "Pumps earned {earnings:,.0f}.",
        "tables": [{"caption": "By year.", "header": ["Year", "Earned"], "rows": rows}],
        "charts": [{"caption": "Sales.", "x_label": "Month", "series": [line]}],
    }
"""


def test_a_persons_script_is_a_task(study, tmp_path):
    (tmp_path / "earn.py").write_text(OWN, "utf-8-sig")
    study.start("describe:sales", "code:earn.py depends_on=[1]")
    (tmp_path / "earn.py").unlink()
    assert "--allow-code" in study("run", "--yes", code=2).err
    study("run", "--yes", "--allow-code")
    result, earned = study.read("03_task_2.json"), 0.2 * cases.seasonal().sales.sum()
    assert (result["written_by"], result["charts"][0]["x_kind"]) == ("user", "date")
    assert f"Pumps earned {earned:,.0f}." in study.abstract
    assert [one["detail"] for one in result["verification"] if not one["passed"]] == ["typed"]
    assert study.read("03_task_3.json")["metrics"]["task2_elasticity_margin"] == pytest.approx(1)
    (study.folder / "scripts/earn.py").write_text(OWN.replace("0.2", "0.3"))
    assert "scripts/earn.py has changed" in study("paper", code=1).err


def test_a_script_without_solve_is_refused_at_once(study, tmp_path):
    (tmp_path / "a.py").write_text("print(1)")
    assert "no function solve" in study("new", "--task", "code:a.py", code=2).err


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ({"headline": "It is {y}."}, "no metric 'y'"),
        ({"labels": {"gain": "12%"}}, "holds a number"),
        ({"tables": [{"caption": "", "header": ["a"], "rows": [[1, 2]]}]}, "as long as the header"),
        ({"headlines": ""}, "headlines: Extra inputs"),
    ],
)
def test_a_result_that_the_paper_cannot_take_is_refused(monkeypatch, result, said):
    rest = {"is_plain": False, "parameters": {}, "swings": {}, "fixed": [], "survives": True}
    written = json.dumps({"result": {"metrics": {"x": 1}} | result} | rest)
    monkeypatch.setattr("tcx.research.study.scripts.outcome.run_code", lambda *_: written)
    with pytest.raises(RefusedError, match=said):
        solve_script(cases.job("code"), "", "", default_config().research.study)


def test_a_result_that_is_written_into_the_script_fails_its_check():
    code = "def solve(data): return {'x': 1234}"
    solution = solve_script(cases.job("code"), code, "", default_config().research.study)
    assert not verify_script(solution, solution)[1].passed


def computed(expression, prelude="", **limits):
    code = (
        f"import os\n{prelude}\nPARAMETERS = {{'a': 1}}\nVALUE = {expression}\nsolve = "
        f"lambda d, p: {{'x': VALUE}}"
    )
    settings = default_config().research.study.model_copy(update=limits)
    return solve_script(cases.job("code"), code, "", settings).metrics["code_x"]


@pytest.fixture(params=["confined", "plain"])
def either_way(request, monkeypatch):
    if request.param == "plain":
        monkeypatch.setattr(sandbox, "_confinement", lambda folder: [])
    elif not sandbox.is_confined():
        pytest.skip("bubblewrap is not installed")


@pytest.mark.usefixtures("either_way")
def test_code_has_no_secrets_and_keeps_to_its_limits(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "secret")
    assert computed("'MY_API_KEY' in os.environ") == 0
    with pytest.raises(RefusedError, match="did not finish in 1 s"):
        computed("time.sleep(60)", "import time", task_time_limit_sec=0.3)
    if os.uname().sysname == "Linux":
        with pytest.raises(RefusedError, match="MemoryError"):
            computed("len(bytearray(900 * 2**20))", task_memory_mb=800)


@pytest.mark.skipif(not sandbox.is_confined(), reason="bubblewrap is not installed")
def test_confined_code_reaches_neither_our_server_nor_our_files(tmp_path, monkeypatch):
    (tmp_path / "private").touch()
    with Server({}) as server:
        port = server.url("").rpartition(":")[2]
        reach = (
            f"(socket.socket().connect_ex(('127.0.0.1', {port})) == 0) + "
            f"os.path.exists({str(tmp_path / 'private')!r})"
        )
        assert computed(reach, "import socket") == 0
        monkeypatch.setattr(sandbox, "_confinement", lambda folder: [])
        assert computed(reach, "import socket") == 2
