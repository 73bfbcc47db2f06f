"""Nothing in released_surface.yaml may be renamed or removed. Additions are free."""

import copy
import json
import runpy
import sys
from pathlib import Path

import pytest
import yaml

from tests.compatibility import surface
from tests.compatibility.scenario import json_output
from tests.compatibility.surface import fields, losses

RELEASED = yaml.load(surface.PINNED.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
# A corrected default: at 3, a domain with no policy or risk news failed every round.
RELEASED["settings"]["quality_gates_thresholds"]["G3_min_evidenced_dimensions"] = 1


@pytest.mark.parametrize("part", surface.PARTS, ids=lambda part: part.__name__)
def test_nothing_released_is_lost(part, released):
    lost = losses(RELEASED[part.__name__], part())
    assert not lost, "Add, but never rename or remove:\n" + "\n".join(lost)


def test_a_config_with_every_released_setting_is_accepted(released):
    settings = copy.deepcopy(RELEASED["settings"])
    settings["inputs"]["catalog"] = "catalog"
    Path("all.yaml").write_text(yaml.safe_dump(settings), "utf-8")
    assert json_output("doctor", "--offline", "--config", "all.yaml")["ok"]


@pytest.fixture
def script(monkeypatch, capsys, released):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *arguments])
        try:
            runpy.run_path(str(surface.PROJECT / "scripts" / name), run_name="__main__")
        except SystemExit as stop:
            if stop.code:
                raise
        return capsys.readouterr().out

    return run


def test_archive_rounds_script(script):
    Path(".tcx").rename("store")
    flags = ["--tcx-root", "store", "--retain-days", "1"]
    assert "TCX-20260310-001" in script("archive_rounds.py", *flags, "--dry-run")
    assert Path("store/rounds/TCX-20260310-001").is_dir()
    script("archive_rounds.py", *flags)
    assert Path("store/archive/2026-Q1/TCX-20260310-001").is_dir()


def test_assign_personas_script(script):
    printed = yaml.safe_load(script("assign_personas.py", "--use-canonical"))
    assert {"domain_set", "assignment", "persona_load"} <= printed.keys()
    assert printed["assignment"] == RELEASED["settings"]["persona_assignment"]["canonical_mapping"]

    personas = str(surface.PROJECT / "tcx/defaults/personas.json")
    script("assign_personas.py", "--personas", personas, "--domains", "AI", "--output", "a.yaml")
    assert list(yaml.safe_load(Path("a.yaml").read_bytes())["assignment"]) == ["D01"]


def test_cross_task_consistency_script(script):
    Path("workspace/03_task_1.json").write_text('{"metrics": {"objective": 45}}', "utf-8")
    issues = json.loads(script("cross_task_consistency.py", "workspace", "--current-task", "1"))
    assert {"source_task", "type", "detail"} <= issues[0].keys()


@pytest.mark.parametrize(
    ("now", "lost"),
    [
        ({"items": [{"id": "a", "score": 2.5, "new": 1}], "more": 1}, []),
        ({"items": [{"id": "a"}]}, ["items > [] > score is gone"]),
        ({"entries": [{"id": "a", "score": 2}]}, ["items is gone"]),
        ({"items": [{"id": 1, "score": 2}]}, ["items > [] > id was 'text', and is now 'number'"]),
    ],
)
def test_only_added_fields_pass(now, lost):
    assert losses(fields({"items": [{"id": "a", "score": 2}]}), fields(now)) == lost


def test_a_lost_flag_and_a_changed_default_are_named():
    now = copy.deepcopy(RELEASED["commands"])
    del now["tcx channels export"]["-o"]
    now["tcx search"]["--limit"]["default"] = "10"
    assert losses(RELEASED["commands"], now) == [
        "tcx search > --limit > default was '20', and is now '10'",
        "tcx channels export > -o is gone",
    ]


def test_columns_may_be_added_only_at_the_end():
    assert not losses(["date", "stories"], ["date", "stories", "new"])
    assert losses(["date", "stories"], ["date", "new", "stories"])
