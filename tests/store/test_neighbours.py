"""A root folder that the IdeaFirst tools use too."""

import os
import shutil
import threading
import time
from datetime import timedelta

import pytest
import yaml

from tcx.errors import LockedError
from tcx.store.lock import hold_lock
from tests.mini_web import DAY, DOMAINS


@pytest.fixture
def their_lock(tmp_path):
    """They take no system lock: they write the id of the round that they are storing."""
    (tmp_path / ".lock").write_text("TCX-20260320-001")
    return tmp_path / ".lock"


def test_the_lock_file_exists_only_during_a_run(web, tcx):
    with hold_lock(web.root, "a run"):
        assert (web.root / ".lock").exists()
    web.run()
    assert not (web.root / ".lock").exists()
    (web.root / "history.db").unlink()
    for command in (["search", "widget"], ["verify"], ["archive"]):
        assert tcx(*command).code == 0
        assert not (web.root / ".lock").exists()


def test_a_refused_run_leaves_the_holders_lock_file(tmp_path):
    with hold_lock(tmp_path, "a run"):
        with pytest.raises(LockedError), hold_lock(tmp_path, "another"):
            pass
        assert (tmp_path / ".lock").exists()


def test_their_lock_is_respected(their_lock):
    refusal = pytest.raises(LockedError, match=r"IdeaFirst.*TCX-20260320-001")
    with refusal, hold_lock(their_lock.parent, "a run"):
        pass
    assert their_lock.read_text() == "TCX-20260320-001"


def test_their_lock_can_be_waited_for(their_lock):
    finishing = threading.Timer(0.2, their_lock.unlink)
    with hold_lock(their_lock.parent, "a run", wait=True, on_wait=lambda _: finishing.start()):
        assert their_lock.read_text() == ""


@pytest.mark.parametrize("age", [3600, -3600])
def test_their_stale_lock_blocks_nobody(their_lock, age):
    os.utime(their_lock, (time.time() - age,) * 2)
    with hold_lock(their_lock.parent, "a run"):
        pass
    assert not their_lock.exists()


@pytest.mark.parametrize("drops_the_row", [False, True])
def test_their_archiving_is_no_damage(web, tcx, drops_the_row):
    old = web.run().path
    web.run(as_of=DAY + timedelta(days=1))
    (web.root / "archive/2026-Q1").mkdir(parents=True)
    (web.root / "archive/2026-Q1/.READONLY").write_text("Archived rounds.")
    shutil.move(old, web.root / "archive/2026-Q1")
    index = yaml.safe_load((web.root / "index.yaml").read_text())
    index["tcx_output"] |= {"rounds": [], "archive_policy": {"rounds_in_archive": 1}}
    index["rounds"] = index["rounds"][: 2 - drops_the_row]
    (web.root / "index.yaml").write_text(yaml.safe_dump(index))
    assert tcx("verify").out == "2 rounds checked: no damage.\n"


@pytest.mark.parametrize(
    ("has_idx", "settings", "published"),
    [(False, "", True), (True, "", False), (True, "storage: {publish_failed: true}", True)],
)
def test_beside_idx_a_failed_round_stays_out_of_latest(web, has_idx, settings, published):
    if has_idx:
        (web.folder / ".idx").mkdir()
    result = web.run(config=web.config(settings))
    assert result.data.verdict == "failed"
    assert (web.root / "latest").exists() == published
    assert any("IDX would read it as passed" in note for note in result.notes) != published


def test_the_manifest_has_the_keys_of_their_schema(web):
    result = web.run(seed=7, all_channels=True)
    manifest = yaml.safe_load((result.path / "manifest.yaml").read_text())
    inputs, acceptance = manifest["inputs"], manifest["acceptance"]
    assert inputs["catalog"]["shards_snapshot"]["gov"] == {"path": "channels/gov.yaml", "count": 3}
    assert inputs["cli_args"] == [
        "full",
        f"--catalog={(web.folder / 'catalog/index.yaml').as_posix()}",
        f"--domains={DOMAINS}",
        "--as-of=2026-03-20",
        "--seed=7",
        "--all-channels",
    ]
    assert acceptance["all_quality_gates_passed"] is False
    assert acceptance["failed_gates"] == [g for g, ok in acceptance["gates"].items() if not ok]
    other = web.run(domains="Widgets=widget").manifest.inputs.domain_set.domains_hash
    assert len({inputs["domain_set"]["domains_hash"], other} - {None}) == 2
