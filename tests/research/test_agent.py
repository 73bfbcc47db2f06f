"""The loop of --agent and `tcx tasks`, and the same lies through every door."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tcx.app.agent_tasks import Tasks
from tcx.llm.client import ModelClient
from tcx.llm.command import Command
from tcx.research.consultant import open_model
from tcx.research.literature.paper import Paper
from tcx.research.mcp_tools import WorkspaceTools
from tcx.research.questions.drafts import Draft
from tcx.research.questions.judging import Findings
from tcx.research.questions.with_model import validation
from tcx.research.workspace import Workspace
from tcx.store.disk import read_folder
from tests.research import fakes
from tests.servers import Server

QUOTE = "A total of 48 patients were enrolled."
GOOD = {"value": "48", "source_quote": QUOTE, "source_page": 1, "confidence": 0.9}
LIES = [
    (GOOD | {"value": "84"}, "number in the value"),
    (GOOD | {"value": "48, as in Okafor et al."}, "cites"),
    (GOOD | {"source_quote": "All 48 patients were cured."}, "quote is not in the source"),
]


@pytest.fixture
def work(workspace, tcx):
    """Runs a command in a workspace that has one source and one column."""
    workspace.write("sources/a.md", f"# Socks\n\nIt ran in winter. {QUOTE}")
    workspace.write("columns.yaml", "columns:\n- {name: Sample, prompt: 'How many patients?'}\n")
    return lambda line, *more: tcx(*line.split(), *more, "--workspace", workspace.folder)


@pytest.fixture
def task(work):
    assert work("research extract --agent").code == 5
    return json.loads(work("tasks next --json").out)


@pytest.fixture
def submit(work, tmp_path):
    def run(id, answer, *flags):
        text = answer if isinstance(answer, str) else json.dumps(answer)
        (tmp_path / "answer.json").write_text(text, "utf-16")
        return work("tasks submit", id, tmp_path / "answer.json", *flags)

    return run


def cell(workspace):
    return json.loads(workspace.path("evidence.json").read_bytes())["cells"][0]


def test_a_task_is_answered_and_the_command_goes_on(work, workspace, task, submit):
    assert list(task) == ["id", "kind", "instructions", "material", "schema"]
    stopped = json.loads(work("research extract --agent --json").out)
    assert (stopped["open_tasks"], stopped["exit_code"]) == ([task["id"]], 5)
    done = submit(task["id"], f"```json\n{json.dumps(GOOD)}\n```", "--by", "Ada 2")
    assert (done.code, "Now run: tcx research extract --agent" in done.out) == (0, True)
    assert work("tasks next --json").out.strip() == "null"
    assert work("tasks next --all --json").out.strip() == "[]"
    assert work("research extract --agent").code == 0
    said = [cell(workspace)[name] for name in ("status", "value", "made_by", "model_id")]
    assert said == ["verified", "48", "agent", "Ada 2"]
    assert workspace.path("evidence.csv").read_text("utf-8").endswith(",Ada 2\n")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [*LIES, ('{"value": ', "not valid JSON"), ([], "dictionary"), ('{"value": NaN}', "JSON")],
)
def test_a_refused_answer_changes_nothing(workspace, task, submit, answer, reason):
    before = read_folder(workspace.folder)
    refused = submit(task["id"], answer)
    assert (refused.code, reason in refused.err) == (1, True)
    assert read_folder(workspace.folder) == before


@pytest.mark.parametrize(("lie", "reason"), LIES)
def test_a_server_and_a_command_are_refused_the_same_lies(work, workspace, tmp_path, lie, reason):
    def extract(llm, *flags):
        (tmp_path / "tcx.yaml").write_text(json.dumps({"llm": llm}))
        return work("research extract --reset a.md Sample", *flags)

    with Server(fakes.model_routes(lambda body: lie)) as server:
        extract({"base_url": server.url("/v1")})
    assert (cell(workspace)["value"], reason in cell(workspace)["note"]) == (None, True)
    command = {"command": [sys.executable, "-S", "-c", f"print({json.dumps(lie)!r})"], "model": "m"}
    assert "--allow-remote" in extract(command).err
    extract(command, "--allow-remote")
    assert (cell(workspace)["value"], cell(workspace)["model_id"]) == (None, "m")
    assert reason in cell(workspace)["note"]


JUDGED = {
    **dict.fromkeys(("is_active", "is_viable", "is_researchable"), True),
    "evidence_assessment": "One trial (P1) had 48 patients.",
    "confidence": 0.5,
    "key_finding": QUOTE,
    "paper": "P1",
}


@pytest.mark.parametrize("door", ["server", "command", "agent", "mcp"])
@pytest.mark.parametrize(
    ("lie", "reason"),
    [
        ({}, ""),
        ({"key_finding": "A total of 48 patients were cured."}, "not in the abstract"),
        ({"evidence_assessment": "One trial (P1) had 84 patients."}, "the number '84'"),
        ({"evidence_assessment": "It agrees with Okafor et al."}, "cites 'Okafor'"),
        ({"paper": "P2"}, "must be one of: P1"),
    ],
)
def test_an_invented_quote_number_paper_or_citation_passes_no_door(tmp_path, door, lie, reason):
    draft = Draft("Do socks help?", "applied", ("socks",), (), 1, ())
    question = validation(draft, Findings(1, (Paper(title="Socks", abstract=QUOTE),), 2026))
    reply, outside = JUDGED | lie, fakes.outside(model=lambda body: JUDGED | lie)
    if door in ("server", "command"):
        client = open_model(Workspace(tmp_path), outside)
        if door == "command":
            program = [sys.executable, "-I", "-S", "-c", f"print({json.dumps(reply)!r})"]
            client = ModelClient(Command(program, None, 60), None, 1)
        answer = client.ask(question)
        said = str(answer.faults)
    else:
        with Tasks(tmp_path).agent("tcx", "tcx") as agent:
            agent.ask(question)
            [id] = agent.asked
            if door == "mcp":
                said = str(WorkspaceTools(tmp_path, tmp_path, outside).submit_task(id, reply))
            else:
                said = str(Tasks(tmp_path).submit(id, json.dumps(reply)))
            answer = agent.ask(question)
    assert (answer.kept is None, reason in said.replace("\\", "")) == (bool(lie), True)


def test_null_leaves_a_task_to_the_rules(work, workspace, task, submit):
    assert submit(task["id"], "null").code == 0
    assert work("research extract --agent").code == 0
    assert (cell(workspace)["status"], cell(workspace)["made_by"]) == ("suggested", "rules")


def test_a_changed_source_makes_a_task_stale_and_the_next_run_withdraws_it(
    work, workspace, task, submit
):
    workspace.write("sources/a.md", "A total of 52 patients were enrolled.")
    assert "sources/a.md has changed" in submit(task["id"], GOOD).err
    assert work("research extract --agent").code == 5
    [renewed] = json.loads(work("tasks next --all --json").out)
    assert "52 patients" in str(renewed["material"])
    for id in (task["id"], "../evidence"):
        stale = submit(id, GOOD)
        assert (stale.code, "tcx tasks next" in stale.err) == (1, True)


def test_of_submitters_at_once_one_stands_and_the_others_are_told(work, workspace, task, submit):
    def answer(number):
        text = json.dumps(GOOD | {"confidence": number / 10})
        return Tasks(workspace.folder).submit(task["id"], text, f"agent {number}")

    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(answer, range(4)))
    [winner] = [number for number, one in enumerate(verdicts) if one.status == "accepted"]
    assert sum(f"agent {winner} has answered" in str(one.reasons) for one in verdicts) == 3
    assert answer(winner).status == "accepted"
    assert submit(task["id"], GOOD, "--replace").code == 0
    work("research extract --agent")
    assert cell(workspace)["confidence"] == 0.9


def test_a_submit_that_dies_while_writing_leaves_the_task_open(work, task, submit, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tcx.store.disk.rename", lambda *_: sys.exit(137))
        assert submit(task["id"], GOOD).code == 137
    assert json.loads(work("tasks next --json").out) == task
    assert submit(task["id"], GOOD).code == 0


@pytest.mark.parametrize("name", ["json:loads", "tcx.store.disk:make_folder", "tcx.gone:cell"])
def test_a_task_can_name_nothing_but_a_check(workspace, task, submit, name):
    file = workspace.path(f".tasks/{task['id']}.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"check": name}))
    assert "Another version" in submit(task["id"], GOOD).err


def test_a_damaged_answer_opens_its_task_again(work, workspace, task, submit):
    submit(task["id"], GOOD)
    workspace.write(f".tasks/{task['id']}.answer.json", "{")
    assert work("research extract --agent").code == 5
    assert json.loads(work("tasks next --json").out) == task


def test_the_skill_is_installed_but_not_over_another(tcx, tmp_path):
    for _ in range(2):
        assert tcx("skill", "--install", tmp_path / "tcx").code == 0
    assert (tmp_path / "tcx" / "SKILL.md").read_text("utf-8") == tcx("skill").out
    (tmp_path / "SKILL.md").write_text("---\nname: mine\n")
    assert tcx("skill", "--install", tmp_path).code == 2
    assert "mine" in (tmp_path / "SKILL.md").read_text()
