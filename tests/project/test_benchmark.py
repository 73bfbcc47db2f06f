"""The speed benchmark's feeds, which must be readable and have the statistics of news."""

import gzip
import json
import sys
from collections import Counter

import pytest
from benchmark import installed_peers, serve_feeds
from recorded import LAST_DAY

import tcx


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux serves all of 127.0.0.0/8")
def test_the_generated_feeds_are_like_news(tmp_path):
    with serve_feeds(20, None, tmp_path / "web") as web:
        made = tcx.run(
            catalog=web.catalog, root=tmp_path / "store", as_of=LAST_DAY, all_channels=True
        )
    lines = gzip.decompress((made.path / "observed.jsonl.gz").read_bytes()).splitlines()
    entries = [json.loads(line) for line in lines]
    assert len({entry["title"] for entry in entries}) == 600
    assert 0.3 < sum(bool(entry["domain_ids"]) for entry in entries) / 600 < 0.55
    stories = Counter(entry["story_id"] for entry in entries)
    assert 0.1 < sum(size for size in stories.values() if size > 1) / 600 < 0.5


def test_a_peer_that_is_not_installed_is_skipped(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "newsboat" not in installed_peers(sys.executable)
    assert "newsboat is skipped" in capsys.readouterr().out
