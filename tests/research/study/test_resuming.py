import os
import subprocess
import sys

import pytest

from tests.research.study.test_pipeline import MESSAGES

pytestmark = [
    pytest.mark.usefixtures("no_tex"),
    pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL and fork"),
]

# 1 kills at every step, which takes a minute.
STRIDE = "3"
# For each N in turn: a copy of the workspace, and a run that is killed at its Nth write or commit.
KILLER = """
import itertools, os, shutil, signal, sys
from tcx.cli.main import main
from tcx.research.study.methods.registry import all_methods
from tcx.research.study.paper import pdf
from tcx.research.study.pipeline import repository, run
from tcx.research.workspace import Workspace

all_methods()
pdf._engine = lambda is_unicode: None

def dying(function, steps, last, counts=lambda *arguments: True):
    def wrapped(*arguments, **named):
        if counts(*arguments) and next(steps) == last:
            os.kill(os.getpid(), signal.SIGKILL)
        return function(*arguments, **named)
    return wrapped

def changes_the_repository(folder, verb, *rest):
    return verb == "commit" or (verb == "tag" and "--list" not in rest)

for last in range(0, 99, int(sys.argv[1])):
    folder = shutil.copytree("work", f"killed-{last}")
    if not (child := os.fork()):
        steps = itertools.count()
        Workspace.write = dying(Workspace.write, steps, last)
        repository._git = dying(repository._git, steps, last, changes_the_repository)
        main(["study", "run", "--yes", "--workspace", folder])
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        break
"""


def test_a_run_killed_in_any_stage_resumes_to_the_same_end(study, tmp_path):
    study.start()
    subprocess.run([sys.executable, "-c", KILLER, STRIDE], check=True, capture_output=True)
    study("run", "--yes")
    whole, stages = study.tex, set()
    for study.folder in tmp_path.glob("killed-*"):
        stages.add(study.state["current_stage"])
        study("run", "--yes")
        assert study.tex == whole
        assert study.git("log", "--reverse", "--format=%s") == MESSAGES
        assert study.git("tag") == ["final-v1", "review-pass-v1"]
    assert len(stages) == 6


def test_a_lock_left_by_a_killed_git_blocks_nothing(study, monkeypatch):
    monkeypatch.setattr("tcx.research.study.pipeline.repository._LOCK_PATIENCE_SEC", 0)
    study.start()
    (study.folder / ".git/index.lock").touch()
    study("run")
    assert study.git("log", "--reverse", "--format=%s") == MESSAGES[:2]
