import json
import shutil
import subprocess

import pytest

from tcx.research.study.paper import pdf
from tests.research.study import cases


@pytest.fixture
def no_tex(monkeypatch):
    monkeypatch.setattr(pdf, "_engine", lambda is_unicode: None)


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
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        command = ["git", "-C", folder or self.folder, *arguments]
        return subprocess.run(
            command, capture_output=True, text=True, check=True
        ).stdout.splitlines()


@pytest.fixture
def study(tcx, workspace, tmp_path):
    cases.seasonal().to_csv(tmp_path / "sales.csv", index=False)
    return Driver(tcx, workspace.folder)
