import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tcx.errors import StoreError
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout
from tcx.store.lock import hold_lock

FIRST, SECOND = "TCX-20260801-001", "TCX-20260802-001"


def add_round(layout, round_id):
    (layout.rounds / round_id).mkdir(parents=True)
    (layout.rounds / round_id / "news.md").write_text("# News")


def rounds_in(layout, **options):
    with read_history(layout, **options) as database:
        return [name for (name,) in database.execute("SELECT id FROM rounds ORDER BY id")]


def set_version(layout, version):
    with closing(sqlite3.connect(layout.history)) as database:
        database.execute(f"PRAGMA user_version = {version}")


@pytest.fixture
def layout(tmp_path):
    layout = Layout(tmp_path / "a store #1%")
    add_round(layout, FIRST)
    assert rounds_in(layout) == [FIRST]
    return layout


SPOILERS = {
    "behind": lambda layout: None,
    "missing": lambda layout: layout.history.unlink(),
    "outdated": lambda layout: set_version(layout, 0),
    "garbage": lambda layout: layout.history.write_bytes(b"not a database" * 400),
}


def test_no_store_reads_as_empty_and_stays_absent(tmp_path):
    assert rounds_in(Layout(tmp_path / "none")) == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("fault", SPOILERS)
def test_the_file_is_brought_up_to_date_when_the_lock_is_free(layout, fault):
    add_round(layout, SECOND)
    SPOILERS[fault](layout)
    assert rounds_in(layout) == [FIRST, SECOND]
    with closing(sqlite3.connect(layout.history)) as database:
        assert database.execute("SELECT count(*) FROM rounds").fetchone() == (2,)


@pytest.mark.parametrize("fault", SPOILERS)
def test_the_file_is_left_alone_under_the_lock_or_on_request(layout, fault):
    add_round(layout, SECOND)
    SPOILERS[fault](layout)
    before = layout.history.exists() and layout.history.read_bytes()
    with hold_lock(layout.root, "a run"):
        assert rounds_in(layout) == [FIRST, SECOND]
    assert rounds_in(layout, update=False) == [FIRST, SECOND]
    assert before == (layout.history.exists() and layout.history.read_bytes())


def test_a_removed_round_is_gone(layout):
    shutil.rmtree(layout.rounds / FIRST)
    assert rounds_in(layout) == []


def test_a_newer_database_is_refused(layout):
    set_version(layout, 999)
    with pytest.raises(StoreError, match="newer tcx"):
        rounds_in(layout)


def test_a_current_database_needs_no_heavy_import(layout):
    code = (
        "import sys, pathlib\n"
        "from tcx.store.history.reading import read_history, Layout\n"
        "with read_history(Layout(pathlib.Path(sys.argv[1]))): pass\n"
        "print(sorted({'pydantic', 'yaml', 'filelock'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", code, layout.root], capture_output=True, text=True)
    assert done.stdout.strip() == "[]"
