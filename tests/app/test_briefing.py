import json
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest

import tcx as api
from tcx.app.briefing import find_story, make_brief
from tcx.app.browse import StoredRounds
from tcx.app.mcp_server import Tools
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, headline
from tests.report.test_brief import development, night, step

FIRST, LAST = "TCX-20260529-001", "TCX-20260612-001"


def test_the_demo_passes_and_its_brief_tells_running_developments(demo_root):
    folder = RoundFolder(demo_root / "latest")
    assert folder.data().verdict != "failed"
    assert "brief.md" in folder.manifest().files
    brief = api.open_store(demo_root).brief()
    assert (brief.since, brief.until, len(brief.developments)) == ("2026-06-06", "2026-06-12", 10)
    first = brief.developments[0]
    assert "Harlow Flats" in first.title
    assert first.headline.excerpt
    assert first.further
    assert first.background
    assert f"## 1. {first.title}" in (folder.path / "brief.md").read_text("utf-8")


def test_a_flood_and_a_copied_release_never_lead_the_brief(web):
    web.run(as_of=DAY - timedelta(days=1))
    for number in range(40):
        web.sites[0].post(headline("Floodco widget megastore", number))
    text = "Puffco, the leading maker of gadgets, today announced a new chapter in its long story."
    for site in web.sites:
        site.post(f"Puffco unveils its gadget platform, {site.id} reports", summary=text)
    release = "Hypeco ships the Zentrix gadget to every small shop"
    for site, label in zip(web.sites, ("[PR] {}", "{} | Markets", "{}", "Wire: {}"), strict=False):
        site.post(label.format(release))
    # The first two have one real follower each.
    web.sites[1].post(headline("Floodco widget megastore", "another"))
    web.sites[2].post("Shops shrug as Puffco unveils its gadget platform")
    for site, end in zip(web.sites[3:6], ("in Lyon", "overnight", "for good"), strict=True):
        site.post(f"Fire destroys the Veltrana widget factory {end}")
    result = web.run()
    first, *rest = api.open_store(web.root).brief(days=1).developments
    assert "Veltrana" in first.title
    assert all(entry.headline.publishers <= 2 for entry in rest)
    assert "## 1. Fire destroys" in (result.path / "brief.md").read_text("utf-8")


def test_the_formats_agree(tcx, demo_root, tmp_path):
    asked = "brief", "--root", demo_root, "--since", "2026-05-25", "--domain", "에너지"
    document = json.loads(tcx(*asked, "--format", "json").out)
    assert (document["domains"], document["round_ids"]) == (["Energy Systems"], [FIRST, LAST])
    assert all("Energy Systems" in entry["domains"] for entry in document["developments"])
    url = document["developments"][0]["headline"]["url"]
    assert f"(<{url}>)" in tcx(*asked).out
    tcx(*asked, "--output", tmp_path / "brief.html")
    page = (tmp_path / "brief.html").read_text("utf-8")
    assert f'href="{url}"' in page
    assert "fictional" in page


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["brief", "--days", "0"], "give 1 to"),
        (["brief", "--days", "3", "--since", "2026-06-01"], "both a start and a length"),
        (["brief", "--since", "2026-06-13"], "ends on 2026-06-12"),
        (["brief", "--domain", "knitting"], "D06 (Energy Systems)"),
        (["brief", "--json", "--format", "html"], "choose one format"),
        (["story", "DV-0000000000"], "take an id from `tcx brief`"),
        (["story", "knitting"], "No development matches"),
        (["story", "S-000000000000"], "part of no development"),
        (["story", " "], "Nothing was named"),
    ],
)
def test_a_bad_request_names_its_fix(tcx, demo_root, arguments, says):
    outcome = tcx(*arguments, "--root", demo_root)
    assert outcome.code == 2
    assert says in outcome.err


def test_archived_rounds_are_read_and_damaged_ones_are_named(tcx, demo_copy):
    quarter = demo_copy / "archive" / "2026-Q2"
    quarter.mkdir(parents=True)
    shutil.move(demo_copy / "rounds" / FIRST, quarter)
    (demo_copy / "rounds" / LAST / "round.json").write_text("{")
    brief = api.open_store(demo_copy).brief()
    assert (brief.round_ids, brief.until) == ([FIRST], "2026-05-29")
    assert brief.developments
    assert f"damaged: {LAST}" in brief.notes[-1]
    (quarter / FIRST / "round.json").unlink()
    assert "no round that can be read" in tcx("brief", "--root", demo_copy).err


def test_a_story_is_found_by_its_id_a_step_or_words(tcx, demo_root):
    store = api.open_store(demo_root)
    life = store.story("wayfenn")
    assert (life.first_round, len(life.timeline)) == (FIRST, 3)
    assert store.story(life.id.lower()) == store.story(life.timeline[0].story_id) == life
    item = next(item for item in store.read().items if item.development_id)
    assert store.story(item.id.lower()).id == item.development_id
    shown = tcx("story", life.id, "--root", demo_root).out
    assert all(step.title in shown and step.url in shown for step in life.timeline)
    assert "fictional" in shown


def test_domains_may_stand_between_commas(demo_root):
    brief = make_brief(demo_root, domains=["energy, D05"])
    assert brief.domains == ["Energy Systems", "Space & LEO"]


@pytest.mark.parametrize(("began", "rounds_read"), [(190, 2), (100, 4)])
def test_an_id_reads_old_rounds_only_if_its_development_may_be_that_old(
    tmp_path, monkeypatch, began, rounds_read
):
    def night_of(number):
        day = DAY + timedelta(days=number)
        own = development(
            "DV-0123456789", step(f"s{number}", 1).model_copy(update={"date": str(day)})
        )
        own = own.model_copy(update={"first_date": str(DAY + timedelta(days=began))})
        stamps = {"round_id": f"TCX-{day:%Y%m%d}-001", "generated_at": f"{day}T06:00:00Z"}
        return night(1, *[own] * (number >= began), **stamps)

    rounds, opened = {data.round_id: data for data in map(night_of, (200, 190, 100, 0))}, set()
    stored = SimpleNamespace(
        ids=list(rounds), open=lambda id: opened.add(id) or SimpleNamespace(data=rounds[id])
    )
    monkeypatch.setattr(StoredRounds, "require_rounds", lambda self: stored)
    life = find_story(tmp_path, "DV-0123456789").development
    assert (life.timeline[0].story_id, len(opened)) == (f"s{began}", rounds_read)


def test_an_ambiguous_query_lists_the_candidates(tcx, demo_root):
    store, query = api.open_store(demo_root), "Wayfenn OR Corvane"
    wanted = {store.story(name).id for name in ("Wayfenn", "Corvane")}
    assert all(id in tcx("story", query, "--root", demo_root).out for id in wanted)
    answer = Tools(demo_root).story(query)
    assert ({other["id"] for other in answer["candidates"]}, "timeline" in answer) == (
        wanted,
        False,
    )
    with pytest.raises(api.InputError, match=min(wanted)):
        store.story(query)


def test_output_does_not_replace_a_brief_that_the_user_wrote(web, tmp_path):
    (tmp_path / "brief.md").write_text("mine")
    with pytest.raises(api.InputError, match=r"brief\.md that tcx did not write"):
        web.run(output=tmp_path)
