"""A store written by the release opens whole, and goes on."""

import json
import shutil
from pathlib import Path

import pytest

import tcx
from tests.compatibility.scenario import NEXT_NIGHT, json_output, observed, output, run_night

ROUNDS = ["TCX-20260320-001", "TCX-20260310-001", "TCX-20260109-001"]
LATEST, _, ARCHIVED = ROUNDS


@pytest.fixture(params=["with history.db", "without history.db"])
def store(request, released):
    if request.param == "without history.db":
        Path(".tcx/history.db").unlink()
    return tcx.open_store()


def round_files(store):
    return {path: path.read_bytes() for info in store.rounds() for path in info.path.iterdir()}


def test_it_verifies(released):
    # Reading it first lets a later version bring history.db up to date.
    output("search", "battery")
    report = json_output("verify")
    assert (report["ok"], report["rounds"], report["unhashed"]) == (True, 3, 0)


def test_its_rounds_are_listed(released):
    listed = json_output("rounds")
    assert listed["latest_round_id"] == LATEST
    assert [(one["id"], one["is_archived"]) for one in listed["rounds"]] == [
        (round_id, round_id == ARCHIVED) for round_id in ROUNDS
    ]


def test_each_round_reads_as_it_was_written(released):
    store = tcx.open_store()
    for info in store.rounds():
        written = json.loads((info.path / "round.json").read_bytes())
        read, shown = store.read(info.id), output("show", info.id)
        assert read.verdict == written["verdict"]
        assert [signal.id for signal in read.signals] == [one["id"] for one in written["signals"]]
        for item, stored in zip(read.items, written["items"], strict=True):
            for name in ("id", "title", "url", "entry_id", "story_id", "final_score"):
                assert getattr(item, name) == stored[name]
            assert item.title in shown
        assert read.items[0].url in output("show", info.id, read.items[0].id)
    assert "sodium-ion batteries" in output("show", LATEST, store.read().signals[0].id)
    assert json_output("diff")["stories"]["kept"]


def test_search_and_trend_see_every_round(store):
    for word, round_id in [("herbarium", ARCHIVED), ("perovskite", ROUNDS[1]), ("태양광", LATEST)]:
        assert round_id in [hit["round_id"] for hit in json_output("search", word)["hits"]]
    assert len(store.search("", limit=1000)) == sum(
        len(observed(info.path)) for info in store.rounds()
    )
    assert sum(day["entries"] or 0 for day in json_output("trend", "sodium")["days"]) == 9


def test_its_site_is_built(released):
    built = json_output("site", "site")
    assert (built["rounds"], built["skipped"]) == (3, [])
    assert "sodium-ion" in Path("site/feed.xml").read_text("utf-8")


def test_its_latest_round_is_analysed_again(released):
    output("analyze", "--as-of", NEXT_NIGHT)
    store = tcx.open_store()
    assert store.read().id != LATEST
    assert {item.url for item in store.read().items} == {i.url for i in store.read(LATEST).items}


def test_repair_brings_back_latest_and_the_index(store):
    shutil.rmtree(".tcx/latest")
    Path(".tcx/index.yaml").unlink()
    output("verify", "--repair")
    assert [info.id for info in store.rounds()] == ROUNDS
    assert json.loads(Path(".tcx/latest/round.json").read_bytes())["round_id"] == LATEST


def test_the_next_night_goes_on_from_it(store):
    files = round_files(store)
    known = {entry["url"]: entry for info in store.rounds() for entry in observed(info.path)}
    listed = {item.story_id for round_id in ROUNDS for item in store.read(round_id).items}
    signal = store.read().signals[0]

    run_night(NEXT_NIGHT)

    tonight = store.read()
    assert tonight.id == "TCX-20260321-001"
    # The feeds still hold every old entry, but only the two of this day are new.
    new = observed(tonight.path)
    assert sorted(entry["title"].split()[0] for entry in new) == ["Lumetra", "Tidal"]

    # A story keeps its id, unless the round says that it was merged into another.
    merges = json.loads((tonight.path / "round.json").read_bytes())["story_merges"]

    def now(story_id):
        return merges.get(story_id, story_id)

    old_items = [item for item in tonight.items if item.url in known]
    assert old_items
    for item in old_items:
        assert item.entry_id == known[item.url]["entry_id"]
        assert item.story_id == now(known[item.url]["story_id"])
        assert item.repeat or item.story_id not in map(now, listed)

    # A late copy of a stored report joins that report's story.
    copy = next(entry for entry in new if entry["title"].startswith("Lumetra"))
    original = next(entry for entry in known.values() if entry["title"] == copy["title"])
    assert copy["story_id"] == now(original["story_id"])

    assert all(one.id == signal.id for one in tonight.signals if one.label == signal.label)
    assert files.items() <= round_files(store).items()
    assert json_output("verify")["ok"]
