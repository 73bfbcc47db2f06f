import json
import shutil
import subprocess

import pytest

from tcx.research.study.paper import pdf, writing
from tcx.research.study.pipeline import repository, solving
from tests.research.study import cases

_A_WHOLE_PNG = b"\x89PNG....IEND...."


@pytest.fixture(autouse=True)
def _without_slow_programs(request, monkeypatch):
    """A study takes seconds with TeX, git and matplotlib. A test that needs one names it."""
    if "real_tex" not in request.fixturenames:
        monkeypatch.setattr(pdf, "_engine", lambda is_unicode: None)
        for module in (solving, writing):
            monkeypatch.setattr(module, "draw_chart", lambda chart, suffix: _A_WHOLE_PNG)
    if "real_git" not in request.fixturenames:
        monkeypatch.setattr(repository, "has_git", lambda: False)


@pytest.fixture
def real_tex():
    if not shutil.which("pdflatex"):
        pytest.skip("pdflatex is not installed")


@pytest.fixture
def real_git():
    if not shutil.which("git"):
        pytest.skip("git is not installed")


class Driver:
    """`tcx study` on one workspace, with sales.csv beside it."""

    def __init__(self, tcx, folder):
        self._tcx, self.folder = tcx, folder

    def __call__(self, command, *arguments, code=0):
        outcome = self._tcx("study", command, "--workspace", self.folder, *arguments)
        assert outcome.code == code, outcome.err
        return outcome

    def start(self, *tasks):
        """By default with one task that is quick to solve."""
        stated = (word for task in tasks or ["describe:sales"] for word in ("--task", task))
        return self("new", "--data", "sales.csv", *stated)

    def next_task(self):
        return json.loads(self._tcx("tasks", "next", "--json", "--workspace", self.folder).out)

    def submit(self, answer, code=0):
        """Answer the open task as an agent, and return what was said to that."""
        (file := self.folder.parent / "answer.json").write_text(json.dumps(answer))
        outcome = self._tcx(
            "tasks", "submit", self.next_task()["id"], file, "--workspace", self.folder
        )
        assert outcome.code == code, outcome.out + outcome.err
        return outcome.out + outcome.err

    @property
    def abstract(self):
        return self.tex.split("abstract}")[1]

    def advance(self, runs):
        for _ in range(runs):
            self("run")
            self("approve")

    def read(self, name):
        return json.loads((self.folder / name).read_text("utf-8"))

    def edit(self, name, change):
        change(document := self.read(name))
        (self.folder / name).write_text(json.dumps(document))

    @property
    def state(self):
        return self.read("pipeline_state.json")

    @property
    def tex(self):
        return (self.folder / "05_paper/main.tex").read_text("utf-8")

    def git(self, *arguments, folder=None):
        command = ["git", "-C", folder or self.folder, *arguments]
        return subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.splitlines()


@pytest.fixture
def study(tcx, workspace, tmp_path):
    cases.seasonal().to_csv(tmp_path / "sales.csv", index=False)
    return Driver(tcx, workspace.folder)
