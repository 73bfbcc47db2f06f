"""Stop a publish and an archive at each of their steps, and check the store's promises."""

import errno
import itertools
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from tcx.errors import StoreError
from tcx.model.formats import file_digest
from tcx.report.round_files import render_yaml
from tcx.store import disk
from tcx.store.history.caches import Caches
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder
from tcx.store.store import Store, open_for_writing
from tcx.store.verify import find_damage
from tests.mini_web import DAY, MiniWeb, headline

LATER = DAY + timedelta(days=3)
OLD, NEW = "TCX-20260320-001", "TCX-20260323-001"


class Killed(BaseException):
    """Like kill -9: nothing that the process does from here on reaches the disk."""


class Saboteur:
    """Counts every write, sync, rename and removal, and fails the chosen one."""

    def __init__(self, patch, at, fault):
        self.steps, self._at, self._fault = [], at, fault
        for owner, name in ((os, "mkdir"), (os, "replace"), (os, "unlink"), (disk, "exchange")):
            patch.setattr(owner, name, self._guarded(name, getattr(owner, name)))
        patch.setattr(os, "fsync", self._guarded("fsync", lambda descriptor: None))
        write = disk.write_file

        def torn_write(path, content):
            if len(self.steps) == at:
                path.write_bytes(content[: len(content) // 2])
            self._guarded("write", write)(path, content)

        patch.setattr(disk, "write_file", torn_write)

    def _guarded(self, name, real):
        def call(*arguments, **keywords):
            self.steps.append(name)
            passed = len(self.steps) - 1 - self._at
            if self._fault == "kill" and passed >= 0:
                raise Killed
            stays_full = self._fault == errno.ENOSPC and passed > 0 and name in ("write", "mkdir")
            if passed == 0 or stays_full:
                raise OSError(self._fault, os.strerror(self._fault))
            return real(*arguments, **keywords)

        return call


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    """A store with one round, and the files of the round that is to follow it. Both are tiny."""
    web = MiniWeb(tmp_path_factory.mktemp("crash"), sites=1)
    versions = {}
    for day in (DAY, LATER):
        manifest = web.run(as_of=day).manifest
        files = {name: f"{name} of {day}".encode() for name in manifest.files}
        digests = {name: file_digest(content) for name, content in files.items()}
        short = manifest.model_copy(update={"policy": {}, "files": digests})
        versions[manifest.round_id] = files | {"manifest.yaml": render_yaml(short)}
    with open_for_writing(web.folder / "start", 1, "test") as store:
        store.add_round(OLD, versions[OLD], publish=True)
    return web.folder / "start", versions[NEW]


def publish_and_archive(root, files):
    with open_for_writing(root, 1, "test") as store:
        store.add_round(NEW, files, publish=True)
        store.archive(LATER)


def state_of(root):
    """Return every path under `root`, with the content of each file."""
    return frozenset(
        (path.relative_to(root), path.read_bytes() if path.is_file() else None)
        for path in root.rglob("*")
    )


@pytest.fixture(scope="module")
def checked():
    """The states that have kept the promises. Many failures leave the very same one."""
    return set()


def no_exchange(patch):
    patch.setattr(disk, "exchange", lambda first, second: False)


def archive_on_another_disk(patch):
    replace = os.replace

    def replace_within_a_disk(source, target):
        if Path(source).parent.name == "rounds" and "archive" in Path(target).parts:
            raise OSError(errno.EXDEV, "cross-device link")
        replace(source, target)

    patch.setattr(os, "replace", replace_within_a_disk)


def check_promises(root, versions, swaps_whole):
    layout = Layout(root)
    rounds, shown = layout.find_rounds(), disk.read_folder(layout.latest)
    assert OLD in rounds
    assert all(disk.read_folder(path) == versions[name] for name, path in rounds.items())
    if swaps_whole:
        assert shown in [versions[name] for name in rounds]
    else:
        assert all(
            shown[name] in (versions[OLD][name], versions[NEW][name]) for name in versions[OLD]
        )
    assert Store(root, 1).next_id(LATER) not in rounds

    with open_for_writing(root, 1, "the next run") as store:
        assert store.archive(LATER)[1] == []
    assert find_damage(Store(root, 1)) == []
    assert disk.read_folder(layout.latest) == versions[max(rounds)]
    assert (layout.archived(OLD).is_dir(), (layout.rounds / OLD).exists()) == (
        NEW in rounds,
        NEW not in rounds,
    )


@pytest.mark.parametrize("fault", ["kill", errno.ENOSPC, errno.EIO])
@pytest.mark.parametrize(
    "system", [(), (no_exchange, archive_on_another_disk)], ids=["usual", "limited"]
)
def test_a_failure_at_any_step_keeps_every_promise(
    prepared, checked, tmp_path, monkeypatch, fault, system
):
    start, files = prepared
    versions = {OLD: disk.read_folder(start / "latest"), NEW: files}
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for limit in system:
        limit(monkeypatch)
    for at in itertools.count():
        root = shutil.copytree(start, tmp_path / str(at))
        with monkeypatch.context() as patch:
            saboteur = Saboteur(patch, at, fault)
            # filelock's own steps are not ours to break, and the system frees a dead holder's lock.
            patch.setattr("tcx.store.store.hold_lock", lambda *_: open(os.devnull))  # noqa: PTH123, SIM115
            try:
                publish_and_archive(root, files)
            except (Killed, StoreError):
                assert len(saboteur.steps) > at
        if (state := (system, state_of(root))) not in checked:
            check_promises(root, versions, swaps_whole=not system)
            checked.add(state)
        if len(saboteur.steps) <= at:
            break
    assert {"write", "fsync", "replace", "exchange", "mkdir"} <= set(saboteur.steps)
    assert at > 50


def test_files_and_their_folder_are_synced_before_the_rename(prepared, tmp_path, monkeypatch):
    start, files = prepared
    root = shutil.copytree(start, tmp_path / "store")
    synced, unsynced = set(), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))

    def checked(real):
        def move(source, target):
            parts = [Path(source), *(Path(source).iterdir() if Path(source).is_dir() else ())]
            if "archive" not in Path(target).parts:
                unsynced.append([path for path in parts if path.stat().st_ino not in synced])
            return real(source, target)

        return move

    monkeypatch.setattr(os, "replace", checked(os.replace))
    monkeypatch.setattr(disk, "exchange", checked(disk.exchange))
    publish_and_archive(root, files)
    assert len(unsynced) >= 3
    assert not any(unsynced)


@pytest.mark.parametrize(
    "dies_in", [(Store, "add_round"), (Caches, "save_memories"), (Store, "archive")]
)
def test_entries_fetched_by_a_run_that_died_are_not_lost_to_a_304(web, monkeypatch, dies_in):
    def die(*arguments, **keywords):
        raise Killed

    web.run()
    post = web.sites[0].post(headline("widget", "late"), LATER)
    with monkeypatch.context() as patch:
        patch.setattr(*dies_in, die)
        with pytest.raises(Killed):
            web.run(as_of=LATER)
    assert post.title in [item.title for item in web.run(as_of=LATER).data.items]
    rounds = Layout(web.root).find_rounds().values()
    assert [row["title"] for path in rounds for row in RoundFolder(path).observed()].count(
        post.title
    ) == 1


def test_a_fault_in_indexing_costs_no_round_and_leaves_no_entry_behind(web, monkeypatch):
    def fail(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr("tcx.app.steps.publishing.index_rows", fail)
        first = web.run()
    assert "The next run brings it up to date" in first.notes[0]
    web.run()
    with closing(sqlite3.connect(web.root / "history.db")) as database:
        [(stored,)] = database.execute("SELECT count(*) FROM entries")
    assert stored == first.manifest.acceptance.observed > 0


@pytest.mark.parametrize("keep", [0, 100, 6000])
def test_a_corrupt_history_is_rebuilt_unaided(web, keep):
    web.run()
    history = web.root / "history.db"
    content = history.read_bytes()
    history.write_bytes(content[:keep] + b"\xff" * (len(content) - keep))
    result = web.run(as_of=LATER)
    assert sum(item.repeat for item in result.data.items) == 16
    assert find_damage(Store(web.root, 90)) == []
