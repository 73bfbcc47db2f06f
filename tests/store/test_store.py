import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import chdir, closing
from datetime import timedelta

import pytest
import yaml

from tcx.errors import StoreError
from tcx.store.disk import read_folder
from tcx.store.layout import Layout
from tcx.store.lock import hold_lock
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, DOMAINS, MiniWeb

LEGACY_FILES = ("news.md", "industry_trend.md", "quality_report.md", "sampling_log.yaml")


def index_of(root):
    return yaml.safe_load((root / "index.yaml").read_text("utf-8"))


def write_legacy_round(folder, round_id):
    folder.mkdir(parents=True)
    for name in LEGACY_FILES:
        (folder / name).write_text(f"# {round_id}\n")
    (folder / "manifest.yaml").write_text(f"round:\n  id: {round_id}\n  mode: full\n")


@pytest.fixture(scope="module")
def store_of_two(tmp_path_factory):
    web = MiniWeb(tmp_path_factory.mktemp("two"))
    with chdir(web.folder):
        web.run()
        web.run(as_of=DAY + timedelta(days=1))
    return web.root


@pytest.fixture
def two_rounds(web, store_of_two):
    return shutil.copytree(store_of_two, web.root)


def test_an_older_tools_store_keeps_all_its_rounds(web, tcx):
    places = {
        "TCX-20250502-001": "archive/2025-Q2",
        "TCX-20251101-001": "rounds",
        "TCX-20260319-001": "rounds",
        "TCX-20260320-001": "rounds",
    }
    for name, place in places.items():
        write_legacy_round(web.root / place / name, name)
    write_legacy_round(web.root / "latest", "TCX-20260320-002")
    (web.root / "notes.txt").write_text("mine")
    (web.root / "index.yaml").write_text("""
tcx_output:
  schema: tcx.output_index.v1
  latest_round_id: TCX-20260320-002
  rounds:
    - {id: TCX-20260319-001, path: rounds/TCX-20260319-001, at: 2026-03-19T01:00:00Z,
       quality: passed, catalog_v: 1.3, channels_sampled: 36}
""")
    assert web.run().path.name == "TCX-20260320-003"
    index = index_of(web.root)
    rounds = {entry["id"]: entry for entry in index["rounds"]}
    assert list(rounds) == ["TCX-20260320-003", "TCX-20260320-002", *reversed(places)]
    for name in list(rounds)[1:]:
        assert (web.root / rounds[name]["path"] / "news.md").read_text() == f"# {name}\n"
    assert rounds["TCX-20251101-001"]["path"] == "archive/2025-Q4/TCX-20251101-001"
    assert (
        rounds["TCX-20260319-001"]["quality"],
        rounds["TCX-20260319-001"]["channels_sampled"],
    ) == ("passed", 36)
    assert index["tcx_output"]["schema"] == "tcx.output_index.v1"
    assert (web.root / "notes.txt").read_text() == "mine"
    assert tcx("verify").code == 0


def test_rounds_are_archived_after_90_days_under_their_own_quarter(web):
    config = web.config("collection: {lookback_days: 200}")
    web.run(config=config)
    web.run(config=config, as_of=DAY + timedelta(days=90))
    assert not (web.root / "archive").exists()
    result = web.run(config=config, as_of=DAY + timedelta(days=91))
    assert index_of(web.root)["rounds"][-1]["path"] == "archive/2026-Q1/TCX-20260320-001"
    assert "TCX-20260320-001" in {item.first_listed_round for item in result.data.items}


def test_archive_spares_the_latest_round_and_a_dry_run_changes_nothing(two_rounds, tcx):
    before = read_folder(two_rounds)
    assert "1 round would be archived" in tcx("archive", "--dry-run", "--as-of", "2027-01-01").out
    assert read_folder(two_rounds) == before
    assert tcx("archive", "--as-of", "2027-01-01").code == 0
    assert [entry["path"].split("/")[0] for entry in index_of(two_rounds)["rounds"]] == [
        "rounds",
        "archive",
    ]
    with closing(sqlite3.connect(two_rounds / "history.db")) as database:
        counts = [
            database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("http_state", "term_matches", "entries")
        ]
    assert counts == [0, 0, 24]
    assert tcx("analyze", "--input", "TCX-20260320-001").code == 0


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (lambda root: (root / "index.yaml").unlink(), "index.yaml"),
        (lambda root: (root / "index.yaml").write_text("rounds: ["), "index.yaml"),
        (lambda root: (root / "latest/news.md").write_text("edited"), "latest"),
        (lambda root: (root / "latest/manifest.yaml").unlink(), "latest"),
        (lambda root: shutil.rmtree(root / "latest"), "latest"),
        (lambda root: (root / "history.db").write_bytes(b"garbage" * 999), "history.db"),
    ],
)
def test_verify_finds_damage_and_repair_rebuilds_from_the_rounds(two_rounds, tcx, harm, named):
    index, latest = index_of(two_rounds), read_folder(two_rounds / "latest")
    assert tcx("verify").code == 0
    harm(two_rounds)
    found = tcx("verify", "--json")
    assert (found.code, {fault["path"] for fault in json.loads(found.out)["damage"]}) == (
        1,
        {named},
    )
    assert (tcx("verify", "--repair").code, tcx("verify").code) == (0, 0)
    assert (index_of(two_rounds), read_folder(two_rounds / "latest")) == (index, latest)


def test_a_damaged_round_is_reported_never_deleted_and_never_published(two_rounds, tcx):
    newest = two_rounds / "rounds" / "TCX-20260321-001"
    (newest / "round.json").write_text("{")
    shutil.rmtree(two_rounds / "latest")
    repair = tcx("verify", "--repair")
    assert repair.code == 1
    assert "TCX-20260321-001: round.json does not match its hash" in repair.out
    assert (newest / "round.json").read_text() == "{"
    assert RoundFolder(two_rounds / "latest").stated_id == "TCX-20260320-001"


def test_the_only_whole_copy_of_a_round_is_kept_when_latest_moves_on(web, two_rounds):
    whole = read_folder(two_rounds / "latest")
    (two_rounds / "rounds/TCX-20260321-001/news.md").write_text("rotten")
    web.run(as_of=DAY + timedelta(days=2))
    assert read_folder(two_rounds / "kept/latest-TCX-20260321-001") == whole


def test_the_id_of_a_deleted_round_is_not_reused(web, two_rounds, tcx):
    shutil.rmtree(two_rounds / "rounds/TCX-20260320-001")
    assert "whose folder is gone" in tcx("verify").out
    assert web.run().path.name == "TCX-20260320-002"


@pytest.mark.parametrize(
    "file", ["index.yaml", "rounds/TCX-20260321-001/manifest.yaml", "history.db"]
)
def test_a_newer_store_is_refused_untouched(web, two_rounds, tcx, file):
    path = two_rounds / file
    if file == "history.db":
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    else:
        path.write_text(
            path.read_text("utf-8").replace("format_version: 1", "format_version: 99"), "utf-8"
        )
    before = read_folder(two_rounds)
    with pytest.raises(StoreError, match="newer tcx"):
        web.run()
    assert [tcx(*command).code for command in (["verify", "--repair"], ["archive"])] == [1, 1]
    assert read_folder(two_rounds) == before


def test_a_held_lock_exits_4_and_names_the_holder(web, tcx):
    with hold_lock(web.root, "the nightly job"):
        refused = tcx("full", "--catalog", web.catalog())
    assert refused.code == 4
    assert "in use by the nightly job (pid" in refused.err


def test_a_leftover_lock_file_blocks_nobody(web):
    web.root.mkdir()
    (web.root / ".lock").write_text("12345")
    (web.root / ".lock.holder").write_text('{"by": "a dead run"}')
    assert web.run().manifest.round.published


# Forked runs share the start-up of one that went before, and so all reach the lock at once.
EIGHT_RUNS = """
import contextlib, multiprocessing, sys
from tcx.cli.main import main
with contextlib.suppress(SystemExit):
    main([*sys.argv[1:], "--root", "warm-up"])
context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
runs = [context.Process(target=main, args=(sys.argv[1:],)) for _ in range(8)]
for run in runs:
    run.start()
for run in runs:
    run.join()
assert [run.exitcode for run in runs] == [0] * 8
"""


def test_eight_waiting_runs_give_eight_whole_rounds(web, tcx):
    with web.on_loopback() as catalog:
        flags = ["--catalog", catalog, "--as-of", str(DAY), "--domains", DOMAINS]
        command = [sys.executable, "-c", EIGHT_RUNS, "collect", "--wait", *flags]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "Waiting for" in done.stderr
    assert list(Layout(web.root).find_rounds()) == [f"TCX-20260320-00{n}" for n in range(1, 9)]
    assert tcx("verify").code == 0
