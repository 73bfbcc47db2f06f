import json
import os

import pytest

from tcx.inputs.config import default_config
from tcx.research.study.methods.common.interface import RefusedError
from tcx.research.study.scripts import sandbox
from tcx.research.study.scripts.outcome import solve_code
from tests.research import fakes
from tests.research.study import cases
from tests.servers import Server

pytestmark = [
    pytest.mark.usefixtures("no_tex"),
    pytest.mark.skipif(os.name != "posix", reason="needs rlimits"),
]

PROBLEM = "Pumps earn a margin of 0.2 on sales. How much do they earn?"
GOOD = """
PARAMETERS = {"margin": 0.2}
def solve(data, parameters):
    print("thinking")
    return {"Total earnings": data["sales.csv"]["sales"].sum() * parameters["margin"]}
"""
FIXED = 'PARAMETERS = {"a": 1.0}\ndef solve(data, parameters): return {"earnings": 1234}'


def plan(kind, options="", column=""):
    return {"tasks": [{"kind": kind, "column": column, "options": options, "addresses": ["P1"]}]}


@pytest.fixture
def with_model(study, tmp_path):
    with Server({}) as server:

        def start(**replies):
            server.routes |= fakes.model_routes(fakes.by_field(**replies))
            config = json.loads((tmp_path / "tcx.yaml").read_text())
            (tmp_path / "tcx.yaml").write_text(
                json.dumps(config | {"llm": {"base_url": server.url("/v1")}})
            )
            study("new", PROBLEM, "--data", "sales.csv")

        yield start


def test_a_model_writes_the_analysis_and_mends_its_plan(study, with_model):
    def planner(material):
        column = "sales" if material["faults_of_your_last_plan"] else "profit"
        return plan("monte_carlo", f"formula=0.2 * x inputs={{x: column({column})}}")

    with_model(
        summary={"summary": "Pumps earn a margin on sales.", "assumptions": ["The margin is 0.2."]},
        tasks=planner,
    )
    study("run", "--yes")
    assert "The margin is 0.2." in study.tex
    made = study.read("02_modeling.json")
    assert (made["written_by"], len(made["critique"])) == ("model", 3)
    mean = study.read("03_task_1.json")["metrics"]["simulated_mean"]
    assert mean == pytest.approx(0.2 * cases.seasonal().sales.mean(), rel=0.01)


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (plan("monte_carlo", "formula=0.35x inputs={x: 1}"), "a number that the problem"),
        (plan("code"), "--allow-code"),
    ],
)
def test_what_a_model_invents_is_set_aside(study, with_model, reply, said):
    with_model(
        summary={"summary": "Pumps in Norway earn 35%.", "assumptions": []},
        tasks=reply,
        code={"code": GOOD},
    )
    assert said in study("run", "--yes", code=1).err
    assert (
        study.read("01_analysis.json")["written_by"]
        == study.read("02_modeling.json")["written_by"]
        == "rules"
    )
    assert not list(study.folder.glob("code/*"))


def test_code_runs_only_when_allowed_and_is_repaired_with_its_error(study, with_model):
    errors = []

    def coder(material):
        errors.append(material.get("last_error", ""))
        return {"code": ["def solve(:", FIXED, f"```python\n{GOOD}\n```"][material["repair"]]}

    with_model(tasks=plan("code"), code=coder)
    for command in (("run",), ("approve",), ("run", "--allow-code"), ("approve",)):
        study(*command)
    assert "--allow-code" in study("run", code=2).err
    assert not errors
    study("run", "--yes", "--allow-code")
    assert "SyntaxError" in errors[1]
    assert "does not depend on the data" in errors[2]
    earnings = study.read("03_task_1.json")["metrics"]["code_total_earnings"]
    assert earnings == pytest.approx(0.2 * cases.seasonal().sales.sum())
    assert study.read("03_task_2.json")["metrics"]["task1_elasticity_margin"] == pytest.approx(1)
    assert "A language model wrote this task" in study.tex


def test_after_three_repairs_the_task_has_failed(study, with_model, monkeypatch):
    runs = []

    def failing(code, *rest):
        runs.append(code)
        raise RefusedError("NameError")

    monkeypatch.setattr("tcx.research.study.scripts.outcome.run_code", failing)
    with_model(tasks=plan("code"), code=lambda material: {"code": f"try_{material['repair']}"})
    for _ in range(2):
        study("run", "--allow-code")
        study("approve")
    assert "After 3 repairs" in study("run", "--allow-code", code=1).err
    assert runs[:4] == ["try_0", "try_1", "try_2", "try_3"]
    assert "try_4" not in runs


def computed(expression, prelude="", **limits):
    code = (
        f"import os\n{prelude}\nPARAMETERS = {{'a': 1}}\nVALUE = {expression}\nsolve = "
        f"lambda d, p: {{'x': VALUE}}"
    )
    settings = default_config().research.study.model_copy(update=limits)
    return solve_code(cases.job("code"), code, settings).metrics["code_x"]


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
        computed("time.sleep(60)", "import time", task_time_limit_sec=1)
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
