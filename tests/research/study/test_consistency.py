import json
import sys

import cross_task_consistency
import pytest


@pytest.fixture
def warnings_for(tmp_path, monkeypatch, capsys):
    def run(*tasks):
        for number, task in enumerate(tasks, 1):
            (tmp_path / f"03_task_{number}.json").write_text(
                json.dumps({"execution_success": True} | task)
            )
        (tmp_path / "02_modeling.json").write_text('{"tasks": [{"id": 2, "depends_on": [1]}]}')
        monkeypatch.setattr(sys, "argv", ["", str(tmp_path), "--current-task", str(len(tasks))])
        cross_task_consistency.main()
        issues = json.loads(capsys.readouterr().out)
        assert all(
            (one["source_task"], one["type"]) == (len(tasks), "cross_task_warning")
            for one in issues
        )
        return [one["detail"] for one in issues]

    return run


@pytest.mark.parametrize(("value", "count"), [(1000, 0), (1001, 1), (9, 1), (-50, 0), (0, 0)])
def test_one_name_for_values_over_ten_times_apart(warnings_for, value, count):
    assert len(warnings_for({"metrics": {"cost": 100}}, {"metrics": {"cost": value}})) == count


def test_tasks_about_different_columns_may_differ(warnings_for):
    one, other = (
        {"task": {"column": name}, "metrics": {"mean": len(name) ** 9}} for name in ("a", "bb")
    )
    assert warnings_for(one, other) == []


@pytest.mark.parametrize(("value", "count"), [(105, 0), (105.1, 1), (94, 1)])
def test_an_input_over_five_percent_from_its_source(warnings_for, value, count):
    for inputs in ([{"task": 1, "metric": "cost", "value": value}], {"cost": value}):
        assert (
            len(warnings_for({"metrics": {"cost": 100}}, {"metrics": {}, "inputs": inputs}))
            == count
        )


def test_missing_fields_and_values_that_are_no_numbers(warnings_for):
    assert warnings_for({}) == ["03_task_1.json has no valid `metrics`."]
    assert warnings_for({"metrics": {"cost": "high"}}) == ["`cost` is no finite number."]
