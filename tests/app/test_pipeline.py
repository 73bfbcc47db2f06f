import json
from datetime import datetime, timedelta, timezone

import httpx
import pytest
import yaml

from tcx.app.pipeline import make_rounds
from tcx.app.setup import load_setup
from tcx.errors import InputError, NothingCollectedError
from tcx.store.disk import read_folder
from tcx.store.round_folder import RoundFolder
from tests.mini_web import DAY, MiniWeb, Site, headline

NEXT_DAY = DAY + timedelta(days=1)
FILES = {
    "brief.md",
    *("news.md", "industry_trend.md", "quality_report.md", "manifest.yaml", "sampling_log.yaml"),
    *("round.json", "news_items.yaml", "observed.jsonl.gz", "report.html"),
}


def titles(result):
    return [item.title for item in result.data.items]


def observed(result):
    return RoundFolder(result.path).observed()


def latest_id(web):
    return RoundFolder(web.root / "latest").stated_id


def test_a_round_is_whole_published_and_indexed(web):
    result = web.run()
    files = read_folder(result.path)
    assert result.path == web.root / "rounds" / "TCX-20260320-001"
    assert files.keys() == FILES == {*result.manifest.files, "manifest.yaml"}
    assert read_folder(web.root / "latest") == files
    assert RoundFolder(result.path).faults() == []
    assert (
        yaml.safe_load(files["news_items.yaml"])["items"]
        == json.loads(files["round.json"])["items"]
    )
    index = yaml.safe_load((web.root / "index.yaml").read_text())
    pointer = {
        "latest_round_id": result.path.name,
        "latest_round_path": f"rounds/{result.path.name}",
    }
    assert index["tcx_output"] == pointer == {key: index[key] for key in pointer}


def test_every_item_is_what_its_own_channel_served(web):
    served = {
        (site.id, post.title, f"https://{site.host}{post.path}", str(post.published.date()))
        for site in web.sites
        for post in site.posts
    }
    items = web.run().data.items
    assert len(items) == 20
    assert {(i.source_channel_id, i.title, i.url, i.date) for i in items} <= served


def test_the_same_inputs_give_the_same_round(web):
    first, second = (read_folder(web.run(root=web.folder / name).path) for name in "ab")
    assert {name for name in first if first[name] != second[name]} <= {"manifest.yaml"}


def test_deleting_history_changes_only_the_requests(web):
    results = []
    roots = [web.folder / name for name in "ab"]
    for root in roots:
        web.run(root=root)
    web.sites[0].posts[0].title += " corrected"
    web.sites[1].post(headline("widget", "late"), NEXT_DAY)
    (roots[1] / "history.db").unlink()
    for root in roots:
        web.requests.clear()
        result = web.run(root=root, as_of=NEXT_DAY)
        results.append((result.data, observed(result), sum(r[2] == 304 for r in web.requests)))
    assert results[0][:2] == results[1][:2]
    assert (len(results[0][1]), results[0][2], results[1][2]) == (1, 10, 0)


def test_fresh_stories_come_first_and_a_repeat_only_fills_a_gap(web):
    first = web.run()
    second = web.run(as_of=NEXT_DAY)
    for domain in second.data.domains:
        listed = [item for item in second.data.items if item.domain_id == domain.id]
        assert [item.repeat for item in listed] == [False] * 2 + [True] * 8
        assert {item.first_listed_round for item in listed[2:]} == {first.data.round_id}
    assert second.data.changes.previous_round == first.data.round_id


def test_an_item_is_new_only_if_it_came_in_since_the_last_round(web):
    web.run()
    today = DAY + timedelta(days=1)
    fresh = web.sites[0].post(headline("widget", "fresh"), today)
    web.sites[1].post(headline("widget", "found late"), today - timedelta(days=10))
    data = web.run(as_of=today).data
    assert sum(not item.repeat for item in data.items) > 2
    assert [i.title for i in data.items if i.id in data.changes.new_item_ids] == [fresh.title]


def test_repeats_count_neither_within_a_day_nor_across_domain_sets(web):
    web.run(domains="Widgets=widget", as_of=DAY - timedelta(days=1))
    first, second = web.run(), web.run()
    assert titles(first) == titles(second)
    assert not any(item.repeat for item in second.data.items)
    assert "changed domain set" in first.notes[0]


def test_an_earlier_day_sees_no_later_entry_or_round_and_stays_out_of_latest(web):
    web.publish(DAY + timedelta(days=2))
    later = web.run(as_of=DAY + timedelta(days=2))
    earlier = web.run()
    alone = web.run(root=web.folder / "alone")
    assert earlier.data == alone.data
    assert len(observed(earlier)) == 24
    assert latest_id(web) == later.data.round_id


def test_without_as_of_the_local_date_names_the_round(web):
    seoul = datetime(2026, 3, 21, 3, tzinfo=timezone(timedelta(hours=9)))
    [result] = make_rounds("full", web.request(as_of=None), web.world(clock=lambda: seoul))
    assert (result.data.round_id, result.data.generated_at) == (
        "TCX-20260321-001",
        "2026-03-20T18:00:00Z",
    )


def test_a_future_date_never_tops_a_round(web):
    post = web.sites[0].post("Widget breakthrough raises $9 billion", DAY + timedelta(days=900))
    now = datetime.fromisoformat("2026-03-20T12:00:00Z")
    [result] = make_rounds("full", web.request(as_of=None), web.world(clock=lambda: now))
    assert post.title not in titles(result)
    assert [row["date_source"] for row in observed(result) if row["title"] == post.title] == [
        "future"
    ]


def test_undated_links_are_news_only_once_they_are_new(web):
    web.sites = [page := Site("CH-01", listing=True)]
    for key in range(6):
        page.post(headline("widget", key), None)
    with pytest.raises(NothingCollectedError, match="undated links"):
        web.run()
    for night in (1, 2):
        new = page.post(headline("widget", f"new {night}"), None)
        item = web.run(as_of=DAY + timedelta(days=night)).data.items
        assert [(i.title, i.date_source) for i in item if not i.repeat] == [
            (new.title, "first_seen")
        ]


@pytest.mark.parametrize(
    ("mode", "flags", "config", "why"),
    [
        ("collect", {}, "", "collect round"),
        ("full", {"no_latest": True}, "", "--no-latest"),
        ("full", {}, "storage: {publish_failed: false}", "publish_failed"),
        ("full", {}, "storage: {publish_custom_domains: false}", "publish_custom_domains"),
    ],
)
def test_some_rounds_stay_out_of_latest(web, mode, flags, config, why):
    first = web.run()
    result = web.run(mode, config=web.config(config), **flags)
    assert why in result.notes[0]
    assert not result.manifest.round.published
    assert latest_id(web) == first.data.round_id


def test_a_collect_round_has_every_file_and_says_that_it_is_not_analysed(web):
    files = read_folder(web.run("collect").path)
    data = json.loads(files["round.json"])
    assert files.keys() == FILES
    assert (data["gates"], data["analysis"], len(data["items"])) == ({}, {}, 20)
    assert all(
        b"collect round" in files[name] for name in ("industry_trend.md", "quality_report.md")
    )


def test_several_rounds_are_each_sampled_anew(web):
    results = list(make_rounds("full", web.request(rounds=3, seed=5), web.world()))
    assert [(r.path.name[-1], r.sampling.rng_seed) for r in results] == [
        ("1", 5),
        ("2", 6),
        ("3", 7),
    ]


def test_output_gets_a_copy_but_never_replaces_a_file_of_the_users(web):
    for _ in range(2):
        result = web.run(output=web.folder / "out")
        assert read_folder(web.folder / "out") == read_folder(result.path)
    (web.folder / "news.md").write_text("mine")
    with pytest.raises(InputError, match=r"news\.md that tcx did not write"):
        web.run(output=web.folder)


def test_with_no_network_no_round_is_written_and_the_demo_is_named(web):
    def refuse(request):
        raise httpx.ConnectError("unreachable")

    world = web.world(transport=httpx.MockTransport(refuse))
    with pytest.raises(NothingCollectedError, match=r"(?s)every channel failed.*network.*tcx demo"):
        list(make_rounds("full", web.request(), world))
    assert not {"rounds", "latest", "index.yaml"} & {path.name for path in web.root.iterdir()}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ({"as_of": DAY + timedelta(days=30)}, "the newest is of 2026-03-19"),
        ({"domains": "Zeppelins=zeppelin"}, "Terms tried for Zeppelins: zeppelin"),
    ],
)
def test_a_run_without_items_says_why(web, flags, said):
    with pytest.raises(NothingCollectedError, match=said):
        web.run(**flags)


def test_a_password_in_the_catalog_is_never_written(web):
    web.sites[0].extra = {"url_pattern": "https://me:hunter2@ch-01.example/"}
    result = web.run()
    assert result.sampling.channels[0].outcome == "ok"
    assert not any(b"hunter2" in content for content in read_folder(result.path).values())


class TestWaves:
    @pytest.fixture
    def web(self, web):
        return MiniWeb(web.folder, sites=72)

    def test_each_channel_is_fetched_once_by_a_persona_of_its_wave(self, web):
        result = web.run(domains="Widgets=widget,Gadgets=gadget,AI,energy,health")
        waves = {wave.wave: wave.personas for wave in result.manifest.execution.waves}
        assert 1 < len(waves) <= 4
        assert all(len(personas) <= 4 for personas in waves.values())
        assert all(visit.persona_id in waves[visit.wave] for visit in result.sampling.channels)
        fetched = sorted(site for site, path, _ in web.requests if path == "/")
        assert fetched == [visit.id for visit in result.sampling.visits]

    def test_well_supplied_domains_need_no_more_than_the_low_end(self, web):
        assert web.run().sampling.total_sampled == 32

    def test_a_short_domain_is_topped_up_within_the_rules(self, web):
        sampling = web.run(domains="Widgets=widget,Rare=zeppelin").sampling
        assert 40 <= sampling.total_sampled <= 48
        assert sampling.diversity_check.passed
        assert any(visit.reason.startswith("tops up") for visit in sampling.channels)

    def test_the_lost_cell_of_a_failed_channel_is_covered_again(self, web):
        web.sites[0].shard = web.sites[1].shard = "patent"
        chosen = web.run(root=web.folder / "trial").sampling.by_shard["patent"].sampled_ids
        next(site for site in web.sites if site.id == chosen[0]).status = 410
        result = web.run()
        assert result.sampling.by_shard["patent"].sampled_count == 2
        assert result.data.gates["G5"].passed
        assert chosen[0] in (result.path / "quality_report.md").read_text()


def test_a_failing_channel_backs_off_and_recovers_unaided(web):
    web.sites[0].status = 410
    outcomes = []
    for night in range(8):
        if night == 4:
            web.sites[0].status = 200
        sampling = web.run(as_of=DAY + timedelta(days=night)).sampling
        outcomes.append("rests" if "CH-01" in sampling.skipped else sampling.channels[0].outcome)
    assert outcomes == ["failed", "failed", "rests", "failed", "rests", "rests", "rests", "ok"]


def test_an_id_that_now_names_another_site_does_not_inherit_its_entries(web):
    web.sites = web.sites[:2]
    web.run()
    other = Site("OTHER", extra={"id": "CH-01"})
    own = other.post(headline("widget", "other")).title
    web.sites[0] = other
    for day in (DAY, DAY, NEXT_DAY):
        items = web.run(as_of=day).data.items
        assert [item.title for item in items if item.source_channel_id == "CH-01"] == [own]


@pytest.mark.parametrize("guid", [None, "https://ch-01.example/news/story-0.html"])
@pytest.mark.parametrize("days", [3, 60])
def test_a_fixed_url_with_new_content_is_news_again(web, days, guid):
    web.sites = [Site("CH-01")]
    web.sites[0].post("Widget exports fall in the winter", guid=guid)
    web.run()
    web.sites[0].posts.clear()
    day = DAY + timedelta(days=days)
    title = web.sites[0].post("Ministry publishes a new gadget strategy", day, guid=guid).title
    [row] = observed(web.run(as_of=day))
    assert (row["title"], row["published"][:10]) == (title, day.isoformat())
    assert observed(web.run(as_of=day + timedelta(days=1))) == []


def test_an_as_of_before_every_entry_asks_for_a_later_day(web):
    with pytest.raises(NothingCollectedError, match="all 24 entries are dated after --as-of"):
        web.run(as_of=DAY - timedelta(days=5))


def test_a_setting_that_has_no_effect_gives_a_warning(web):
    config = web.config(
        "persona_assignment: {canonical_mapping: {D01: [P2, P3]}}\n"
        "sampling: {rebalance_axes: {tempral: cover_all_available}}"
    )
    mapping, axis = load_setup(web.request(config=config, domains=None)).warnings
    assert "canonical_mapping was not used" in mapping
    assert "`tempral`" in axis


def test_an_aggregators_copy_is_no_second_source_on_any_night(web):
    paper, search, reader = web.sites[:3]
    title = paper.post("Widget plant opens beside the old harbour").title
    copy = search.post(f"{title} today")
    copy.path = f"/url?q=https://{paper.host}{paper.posts[-1].path}"
    amp = reader.post("Widget makers cheer a new factory")
    amp.path = f"https://{paper.host}/amp{paper.posts[-1].path}"
    rows = [row for row in observed(web.run(all_channels=True)) if paper.host in row["url"]]
    rows = [row for row in rows if row["title"] in (title, copy.title, amp.title)]
    assert [row.get("publisher") for row in rows] == [None, paper.host, paper.host]
    assert len({row["story_id"] for row in rows}) == 1
    search.posts.remove(copy)
    (web.root / "history.db").unlink()
    items = web.run(as_of=NEXT_DAY, all_channels=True, domains="Harbours=harbour").data.items
    assert [item.title for item in items] == [title]
    assert "independent" not in items[0].why_important


def test_an_api_channel_that_answered_in_part_is_in_the_quality_report(web):
    def answer(request):
        if request.url.host != "search.example":
            return web.world().transport.handler(request)
        return next(replies, httpx.Response(403))

    replies = iter([httpx.Response(200, content=b'{"results": []}')])
    web.sites[0].extra = {"api": "openalex", "api_url": "https://search.example/works"}
    world = web.world(transport=httpx.MockTransport(answer))
    *_, result = make_rounds("full", web.request(all_channels=True), world)
    report = (result.path / "quality_report.md").read_text("utf-8")
    assert "CH-01 answered in part: only 1 of 2 searches were finished" in report


def test_an_item_from_an_aggregator_credits_its_publisher(web):
    post = web.sites[0].post("Harbour opens a second quay")
    post.path = "/url?q=https://www.quay.example/news/1"
    result = web.run(all_channels=True, domains="Harbours=harbour")
    assert [item.publisher for item in result.data.items] == ["quay.example"]
    assert "quay.example via Outlet CH-01" in (result.path / "report.html").read_text("utf-8")
    assert "- Publisher: quay.example" in (result.path / "news.md").read_text("utf-8")
