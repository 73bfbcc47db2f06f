import itertools
import shutil
from contextlib import suppress

import pytest

from tcx.research.study.pipeline import repository
from tcx.research.workspace import Workspace
from tests.research.study.test_pipeline import MESSAGES

pytestmark = pytest.mark.usefixtures("real_git")

# 1 stops a run at every step.
STRIDE = 5


class Killed(BaseException):
    """Once it is raised, nothing more is written, as after SIGKILL."""


def dying(function, steps, last, counts=lambda *arguments: True):
    def wrapped(*arguments, **named):
        if counts(*arguments) and next(steps) >= last:
            raise Killed
        return function(*arguments, **named)

    return wrapped


def changes_the_repository(folder, verb, *rest):
    return verb == "commit" or (verb == "tag" and "--list" not in rest)


def test_a_run_killed_in_any_stage_resumes_to_the_same_end(study, tmp_path, monkeypatch):
    study.start()
    started, papers, stages = study.folder, set(), set()
    for last in itertools.count(0, STRIDE):
        study.folder, steps = (
            shutil.copytree(started, tmp_path / f"killed-{last}"),
            itertools.count(),
        )
        with monkeypatch.context() as hook, suppress(Killed):
            hook.setattr(Workspace, "write", dying(Workspace.write, steps, last))
            hook.setattr(
                repository, "_git", dying(repository._git, steps, last, changes_the_repository)
            )
            study("run", "--yes")
        stages.add(study.state["current_stage"])
        study("run", "--yes")
        papers.add(study.tex)
        assert study.git("log", "--reverse", "--format=%s") == MESSAGES
        assert study.git("tag") == ["final-v1", "review-pass-v1"]
        if next(steps) <= last:
            break
    assert (len(papers), len(stages)) == (1, 6)


def test_a_lock_left_by_a_killed_git_blocks_nothing(study, monkeypatch):
    monkeypatch.setattr(repository, "_LOCK_PATIENCE_SEC", 0)
    study.start()
    (study.folder / ".git/index.lock").touch()
    study("run")
    assert study.git("log", "--reverse", "--format=%s") == MESSAGES[:2]
