"""What history makes of a round whose files are damaged."""

import json
from datetime import date, timedelta

import pytest

from tcx.app.request import Note
from tcx.store.history.damage import lost_days
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout
from tests.mini_web import DAY, MiniWeb

DAMAGED = "TCX-20260321-001"


def cut(path):
    path.write_bytes(path.read_bytes()[:40])


@pytest.mark.parametrize(
    ("harm", "is_lost"),
    [
        (lambda folder: cut(folder / "observed.jsonl.gz"), True),
        (lambda folder: (folder / "observed.jsonl.gz").write_bytes(b""), True),
        (lambda folder: [cut(path) for path in folder.iterdir()], True),
        (lambda folder: cut(folder / "round.json"), False),
    ],
    ids=["cut", "emptied", "all files", "not the entries"],
)
def test_the_days_of_lost_entries_are_unobserved(tmp_path, monkeypatch, tcx, harm, is_lost):
    monkeypatch.chdir(tmp_path)
    web = MiniWeb(tmp_path, sites=2)
    for day in (DAY + timedelta(days=n) for n in range(3)):
        web.publish(day)
        web.run(as_of=day)
    harm(web.root / "rounds" / DAMAGED)
    (web.root / "history.db").unlink()

    trend = tcx("trend", "widget", "--since", DAY, "--until", day, "--json")
    assert [row["observed"] for row in json.loads(trend.out)["days"]] == [True, not is_lost, True]
    assert DAMAGED in trend.err
    with read_history(Layout(web.root)) as database:
        assert lost_days(database)["CH-01"] == ({date(2026, 3, 21)} if is_lost else set())
    result = web.run(as_of=day)
    assert any(DAMAGED in warning for warning in result.data.warnings)
    assert any(isinstance(event, Note) and DAMAGED in event.text for event in web.events)
