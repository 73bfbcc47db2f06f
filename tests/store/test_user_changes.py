"""What people, sync tools and other disks do to a store."""

import json
import shutil
import sys
from datetime import timedelta

import pytest

from tcx.errors import StoreError
from tcx.model.formats import end_of_day
from tcx.store.disk import read_folder
from tests.mini_web import DAY

FIRST, SECOND = "TCX-20260320-001", "TCX-20260321-001"
NEXT_DAY = DAY + timedelta(days=1)

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")


@pytest.fixture
def root(web):
    web.run()
    return web.root


def hits(tcx):
    return json.loads(tcx("search", "--limit", 999, "--json").out)["hits"]


@needs_links
def test_latest_as_a_link_to_a_round_does_not_overwrite_that_round(web, root, tcx):
    before = read_folder(root / "rounds" / FIRST)
    shutil.rmtree(root / "latest")
    (root / "latest").symlink_to(f"rounds/{FIRST}")
    web.run(as_of=NEXT_DAY)
    assert read_folder(root / "rounds" / FIRST) == before
    assert read_folder(root / "latest") == read_folder(root / "rounds" / SECOND)
    assert tcx("verify").code == 0


@needs_links
def test_a_linked_latest_keeps_the_other_files_of_its_folder(web, root, tcx, tmp_path):
    public = (root / "latest").rename(tmp_path / "public")
    (root / "latest").symlink_to(public)
    (public / "css").mkdir()
    theirs = {"index.html": b"home", "css/site.css": b"a {}"}
    for name, content in theirs.items():
        (public / name).write_bytes(content)
    web.run(as_of=NEXT_DAY)
    assert read_folder(public) == read_folder(root / "rounds" / SECOND) | theirs
    assert tcx("verify").code == 0
    shutil.rmtree(public)
    with pytest.raises(StoreError, match="is a link to"):
        web.run(as_of=NEXT_DAY)


def test_edits_in_latest_are_saved_before_it_is_replaced(root, tcx):
    for text in ("mine", "mine again"):
        (root / "latest/news.md").write_text(text)
        assert "saved in" in tcx("verify", "--repair").err
    kept = [read_folder(folder) for folder in sorted((root / "kept").iterdir())]
    assert kept == [{"news.md": b"mine"}, {"news.md": b"mine again"}]


def test_a_damaged_latest_is_saved_when_its_round_is_gone(web, root):
    shutil.rmtree(root / "rounds" / FIRST)
    (root / "latest/news.md").write_text("edited")
    remains = read_folder(root / "latest")
    web.run(as_of=NEXT_DAY)
    assert read_folder(root / f"kept/latest-{FIRST}") == remains


@pytest.mark.parametrize("harm", [lambda data: data[:99], lambda data: bytes(len(data))])
def test_a_round_read_while_half_copied_is_read_again(root, tcx, harm):
    file = root / "rounds" / FIRST / "observed.jsonl.gz"
    whole, found = file.read_bytes(), hits(tcx)
    file.write_bytes(harm(whole))
    (root / "history.db").unlink()
    assert hits(tcx) == [] != found
    file.write_bytes(whole)
    assert hits(tcx) == found


def test_a_half_copied_round_does_not_pass_for_one_of_the_older_tools(web, root, tcx, tmp_path):
    whole = web.run(mode="collect", as_of=NEXT_DAY).path.rename(tmp_path / "whole")
    (root / "index.yaml").unlink()
    (root / "rounds" / SECOND).mkdir()
    shutil.copy(whole / "news.md", root / "rounds" / SECOND)
    assert "manifest.yaml is missing" in tcx("verify", "--repair").out
    shutil.copytree(whole, root / "rounds" / SECOND, dirs_exist_ok=True)
    assert tcx("archive", "--as-of", NEXT_DAY).code == 0
    assert read_folder(root / "latest") == read_folder(root / "rounds" / FIRST)


@needs_links
def test_a_link_back_from_the_archive_is_not_taken_for_a_copy(web, root, tcx):
    web.run(as_of=NEXT_DAY)
    (root / "archive").mkdir()
    (root / "archive/2026-Q1").symlink_to("../rounds")
    assert "the same folder" in tcx("archive", "--as-of", "2027-01-01").err
    assert (root / "rounds" / FIRST / "news.md").is_file()


def test_runs_and_searches_say_when_listed_rounds_are_not_on_disk(web, root, tcx):
    web.run(as_of=NEXT_DAY)
    shutil.rmtree(root / "rounds" / FIRST)
    assert "leaves out 1 round" in tcx("search", "x").err
    assert f"lists {FIRST}, not found on disk" in tcx("analyze", "--as-of", NEXT_DAY).err


def test_a_read_only_store_is_verified_without_a_lock(root, tcx, monkeypatch):
    (root / ".lock").unlink(missing_ok=True)
    (root / "latest/news.md").write_text("edited")
    monkeypatch.setattr("os.access", lambda path, mode: mode != 2)
    assert "latest: news.md is not as in" in tcx("verify").out
    assert not (root / ".lock").exists()


def test_an_unreadable_index_is_saved_before_it_is_rebuilt(root, tcx):
    (root / "index.yaml").write_text("<<<<<<< HEAD\nrounds: [")
    assert tcx("verify", "--repair").code == 0
    assert list(read_folder(root / "kept").values()) == [b"<<<<<<< HEAD\nrounds: ["]


def test_an_index_row_of_another_shape_is_kept_and_its_id_stays_taken(web):
    web.root.mkdir()
    row = f"{{id: {FIRST}, quality: {{G1: pass}}, note: mine, 7: x}}"
    (web.root / "index.yaml").write_text(f"tcx_output: {{rounds: [{row}]}}")
    assert web.run().path.name == "TCX-20260320-002"
    index = (web.root / "index.yaml").read_text()
    assert "note: mine" in index
    assert "G1: pass" in index


def test_the_health_check_fails_while_latest_is_not_the_round(root, tcx, monkeypatch):
    monkeypatch.setattr("tcx.app.request.local_now", lambda: end_of_day(DAY))
    check = ("status", "--check")
    assert tcx(*check).code == 0
    shutil.rmtree(root / "latest")
    found = tcx(*check)
    assert (found.code, f"latest/ is not a copy of {FIRST}" in found.out) == (1, True)
