import errno
import json
from itertools import count

import pytest
import yaml

from tcx.errors import InputError, StoreError
from tcx.inputs.catalog import load_catalog
from tcx.model.channels import Channel
from tcx.store import disk
from tcx.store.catalog_files import add_channels, hold_catalog

OLD = "{id: CH-1, url_pattern: 'https://a.example/', notes: 한국어 🛰, score: 1.10}"
SHARD = f"# Ours.\nchannels:\n  - {OLD}  # the first\n\n# After.\nowner: me\n"
LISTED = """\
# 색인 🛰
catalog:
  version: 1.10
  total_channels: 1  # all
  acceptance: {catalog_size: '1', lock_eligible: false}
shards:
- format: news
  file: channels/news.yaml
  path: channels/news.yaml
  count: 1
  id_range: CH-1..CH-1

# Kept.
basis: {}
reports: {}
"""
MAPPED = """\
acceptance: {catalog_size: 1, lock_eligible: true}
basis: {}
reports: {}
shards:
    news: {path: "channels/news.yaml", count: 1}"""
NEW = [Channel("MY-1", "no: #1", "https://b.example/", languages=("no",))]
NEW += [Channel("MY-2", "0012", "https://c.example/", shard="paper")]


def write(folder, index=LISTED, shard=SHARD):
    (folder / "channels").mkdir(parents=True)
    (folder / "index.yaml").write_bytes(index.encode())
    (folder / "channels" / "news.yaml").write_bytes(shard.encode())
    return folder


def add(folder, channels=NEW):
    with hold_catalog(folder / "index.yaml"):
        add_channels(folder / "index.yaml", channels)


def loaded(folder):
    return load_catalog([folder]).channels


def files(folder):
    return {n: data for n, data in disk.read_folder(folder).items() if n != ".tcx-lock"}


def test_a_new_catalog_spares_a_file_that_is_in_its_way(tmp_path):
    (write(tmp_path) / "index.yaml").unlink()
    add(tmp_path)
    assert list(loaded(tmp_path).values()) == NEW
    assert files(tmp_path)["channels/news.yaml"] == SHARD.encode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_extending_changes_only_the_counts(tmp_path, newline):
    add(write(tmp_path, LISTED.replace("\n", newline), SHARD.replace("\n", newline)))
    shard = (
        "- format: paper\n  path: channels/paper.yaml\n  file: channels/paper.yaml\n  count: 1\n"
    )
    expected = LISTED.replace("count: 1", "count: 2").replace("channels: 1", "channels: 3")
    expected = expected.replace("'1'", "3").replace("\n# Kept", f"{shard}\n# Kept")
    written = files(tmp_path)
    assert written["index.yaml"].decode() == expected.replace("\n", newline)
    news = written["channels/news.yaml"].decode().replace(newline, "\n")
    before, after = SHARD.split("\n\n")
    assert news.startswith(before)
    assert news.endswith(after)
    assert sorted(written) == ["channels/news.yaml", "channels/paper.yaml", "index.yaml"]


@pytest.mark.parametrize("index", [MAPPED, json.dumps(yaml.safe_load(LISTED), indent=1)])
@pytest.mark.parametrize(
    "shard", [f"- {OLD}", f"channels: [{OLD},\n]", f"channels:\n- {OLD}\n...\n"]
)
def test_every_layout_is_kept(tmp_path, index, shard):
    add(write(tmp_path, index, shard))
    assert list(loaded(tmp_path).values())[1:] == NEW
    old, new = yaml.safe_load(index), yaml.safe_load(files(tmp_path)["index.yaml"])
    assert (list(new), type(new["shards"])) == (list(old), type(old["shards"]))


@pytest.mark.parametrize(
    "shard", ["", "# None yet.", "channels:\n", "channels: []  # none\n", "[]"]
)
def test_an_empty_shard_is_filled(tmp_path, shard):
    add(write(tmp_path, MAPPED.replace(": 1", ": 0"), shard))
    assert list(loaded(tmp_path).values()) == NEW


def test_an_edit_that_would_change_another_value_is_refused(tmp_path):
    index = MAPPED.replace("size: 1", "size: &n 1") + "\nrevision: *n\n"
    before = files(write(tmp_path, index))
    with pytest.raises(InputError, match="no channel was added"):
        add(tmp_path)
    assert files(tmp_path) == before


def fail_at(monkeypatch, name, turn, error):
    real, turns = getattr(disk, name), count()

    def failing(*arguments):
        if next(turns) == turn:
            raise error
        real(*arguments)

    monkeypatch.setattr(disk, name, failing)


@pytest.mark.parametrize("turn", range(5))
def test_a_full_disk_changes_nothing(tmp_path, monkeypatch, turn):
    before = files(write(tmp_path))
    fail_at(monkeypatch, "write_file", turn, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(StoreError, match="free some disk space"):
        add(tmp_path)
    assert files(tmp_path) == before


@pytest.mark.parametrize("turn", range(5))
def test_a_crash_leaves_all_or_none_and_the_next_change_tidies_up(tmp_path, monkeypatch, turn):
    write(tmp_path)
    fail_at(monkeypatch, "rename", turn, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        add(tmp_path)
    left = list(loaded(tmp_path))
    assert left in (["CH-1"], ["CH-1", "MY-1", "MY-2"])
    add(tmp_path, [Channel("MY-3", "Third", "https://d.example/")])
    assert list(loaded(tmp_path)) == [*left, "MY-3"]
    assert "tcx-new" not in repr(files(tmp_path))
