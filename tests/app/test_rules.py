"""`tcx mute` and `tcx correct`, from the command to the next round's files."""

import json
import re
from datetime import date, timedelta

import numpy as np
import pytest
import yaml

from tcx import open_store
from tcx.analyze.corrections import correct_routes
from tcx.app.mcp_server import Tools
from tcx.app.muting import build_muter
from tcx.app.reanalysis import analyze_input
from tcx.daemon.notify.message import digest
from tcx.errors import InputError, NothingCollectedError
from tcx.inputs.domain_sets import resolve_domains
from tcx.model.settings import CorrectionSettings, MuteSettings
from tests.builders import entry, observation
from tests.mini_web import DAY, headline

POST = entry(
    "Solar eclipses draw crowds to TSMC's new data centre",
    summary="Who would have thought it? 엔비디아가 답했다.",
    url="https://news.example.com/sport/2026/total-darkness?page=feed",
    categories=("Science/Astronomy", "Tech News"),
    authors=("desk@example.com (Night Desk)",),
)


@pytest.mark.parametrize(
    ("rule", "hides"),
    [
        *((word, True) for word in ("Eclipse", "solar eclipse", "ecli*", "darkness")),
        *((word, True) for word in ("台積電", "nvidia", "data center")),
        *((word, False) for word in ("clips", "eclipse solar", "WHO", "example", "feed")),
        ({"word": "eclipse", "channel": "the daily"}, True),
        ({"word": "eclipse", "channel": "CH-2"}, False),
        ({"channel": "ch-1"}, True),
        ({"word": "eclipse", "until": "2026-08-07"}, True),
        ({"word": "eclipse", "until": "2026-08-06"}, False),
        ({"category": "astronomy"}, True),
        ({"category": "News"}, False),
        ({"author": "night desk"}, True),
        ({"author": "Day Desk"}, False),
        *(({"url": url}, True) for url in ("example.com", "https://news.example.com/sport")),
        *(({"url": url}, True) for url in ("/sport/", "*.example.com/*/2026", "page=feed")),
        *(({"url": url}, False) for url in ("ample.com", "example.com/spo", "example.com/2026")),
    ],
    ids=str,
)
def test_what_a_rule_hides(rule, hides):
    muter = build_muter(
        [MuteSettings.model_validate(rule)], date(2026, 8, 7), {"CH-1": "The Daily"}
    )
    assert bool(muter.rules_hiding(POST)) is hides


@pytest.mark.parametrize(
    ("word", "hidden", "shown"),
    [("ban", "数据中心被禁止", "Moratorium passes"), ("teens", "Teenager wins", "Children win")],
)
def test_a_word_hides_its_translations_but_not_its_synonyms(word, hidden, shown):
    muter = build_muter([MuteSettings(word=word)], date(2026, 8, 7), {})
    assert (muter.forbids(hidden), muter.forbids(shown)) == (True, False)


def test_commas_part_the_words_unless_they_belong_to_one(tmp_path, tcx):
    config = "--config", tmp_path / "tcx.yaml"
    said = tcx("mute", "\u202eban,", "Corven, Inc.,10,000 steps", *config).out
    assert "you can mute too: moratorium" in said
    assert tcx("mute", *config).out == "word ban\nword Corven, Inc.\nword 10,000 steps\n"


def files_with(word, result):
    texts = {path.name: path.read_bytes().lower() for path in result.path.iterdir()}
    message = digest(result.data, result.sampling, "tcx", None)
    texts["digest"] = message.body(10_000).lower().encode()
    return {name for name, text in texts.items() if word.encode() in text}


def test_a_muted_word_is_only_in_the_rule_and_unmuting_loses_nothing(web, tcx):
    for site in web.sites[:4]:
        site.post("Total eclipse halts widget output at the Corven plant")
    web.sites[4].post("Widget output at the Corven plant halts", summary="An eclipse did it.")
    web.sites[5].post("Widget output at the Corven plant halts at noon")
    (web.folder / "tcx.yaml").write_text("# Mine.\n")
    assert tcx("mute", "Eclipse").code == tcx("mute", "Nvidia").code == 0

    muted = web.run(all_channels=True)
    for word in ("eclipse", "nvidia"):
        assert files_with(word, muted) == {"manifest.yaml", "quality_report.md", "round.json"}
    assert "eclipse" not in muted.data.model_dump_json(exclude={"rules"}).lower()
    assert "hid 5 entries" in (muted.path / "quality_report.md").read_text("utf-8")
    assert muted.manifest.policy["mute"] == [{"word": "Eclipse"}, {"word": "Nvidia"}]
    assert muted.data.gates["G6"].passed
    assert sum(sum(visit.routed.values()) for visit in muted.sampling.visits) == 25
    assert len(json.loads(tcx("search", "eclipse", "--json").out)["hits"]) == 5

    # The feeds have moved on, so only the store can bring the story back.
    for site in web.sites[:5]:
        site.posts.pop()
    assert tcx("mute", "eclipse", "--remove").code == 0
    assert "# Mine." in (web.folder / "tcx.yaml").read_text()
    unmuted = web.run(all_channels=True)
    (item,) = [item for item in unmuted.data.items if "Corven" in item.title]
    assert len(item.also_reported_by) >= 4

    tcx("mute", "eclipse")
    again = analyze_input(None, web.request(domains=None), web.world())
    assert "eclipse" not in again.data.model_dump_json(exclude={"rules"}).lower()


def test_todays_rules_apply_to_the_brief_and_story_of_earlier_rounds(demo_root, tmp_path, tcx):
    config = tmp_path / "tcx.yaml"
    config.write_text("")
    store, flags = open_store(demo_root, config=config), ("--root", demo_root, "--config", config)
    lead = store.brief().developments[0]
    word = max(re.findall("[A-Za-z]+", lead.title), key=len).lower()
    other = next(step for step in lead.timeline if word not in step.title.lower())
    tcx("mute", word, *flags)
    tcx("mute", "--url", other.url, *flags)
    shown = [tcx(*command, *flags).out for command in (("brief", "--json"), ("story", lead.id))]
    shown.append(str(Tools(demo_root, config).brief()))
    assert len(store.brief().developments) > 3
    assert not [text for text in shown if word in text.lower() or other.url in text]


def test_categories_and_authors_are_stored_for_later_rules(web, tcx):
    site, plain = web.sites[0], web.sites[0].body()
    labels = "<category>Deals</category><author>Sales Desk</author></item>"
    site.body = lambda: plain.replace("</item>", labels, 1)
    web.run("collect", all_channels=True)
    site.body = lambda: '<rss version="2.0"><channel><title>CH-01</title></channel></rss>'
    (web.root / "history.db").unlink()
    for flags in (("--category", "deal"), ("--author", "sales desk"), ("--channel", "CH-02")):
        assert tcx("mute", *flags).code == 0
    data = web.run("collect", all_channels=True).data
    assert [rule.count for rule in data.rules] == [1, 1, 2]
    assert site.posts[0].title not in [item.title for item in data.items]


def test_a_round_that_rules_leave_empty_says_so(web, tcx):
    tcx("mute", "--url", "*.example/news")
    tcx("mute", "--url", "/news/")
    with pytest.raises(NothingCollectedError, match="mute rules hide 24 of 24 entries"):
        web.run("collect", all_channels=True)


def test_rules_are_listed_replaced_and_refused(web, tcx):
    config, catalog = web.folder / "tcx.yaml", ("--catalog", web.catalog())
    config.write_text("mute: sale, coupon  # shops\n")
    tcx("mute", "sale", "--until", "2999-01-01")
    tcx("mute", "solar", "eclipse", "--channel", "outlet ch-03", *catalog)
    assert tcx("mute").out.splitlines() == [
        "word coupon",
        "word sale, until 2999-01-01",
        "word solar eclipse, channel Outlet CH-03",
    ]
    before = config.read_text()
    assert "# shops" in before
    for wrong, cause in (
        (["https://example.com/sport"], "tcx mute --url ADDRESS"),
        (["--url", "example.com/a?token=abc"], "password or token"),
        (["--url", "https://me:abc@example.com"], "password or token"),
        (["coupon, lottery", "--remove"], "No rule has word lottery"),
        (["???"], "a letter or a digit"),
        (["--until", "2999-01-01"], "needs a word"),
        (["--channel", "nowhere", *catalog], "No channel"),
        (["--channel", "Outlet", *catalog], "12 channels"),
        (["lottery", "--remove"], "No rule has"),
    ):
        refused = tcx("mute", *wrong)
        assert (refused.code, cause in refused.err) == (2, True), refused.err
    assert config.read_text() == before
    tcx("mute", "--channel", "CH-03", "--remove", *catalog)
    assert len(json.loads(tcx("mute", "--json").out)["mute"]) == 2


def test_a_correction_holds_for_the_story_and_its_like_until_it_is_undone(web, tcx):
    title, alike = (f"Widget Wanderers beat Corven City in cup {tie}" for tie in ("tie", "replay"))
    web.sites[0].post(title, DAY - timedelta(days=9))

    def domains(result):
        return {i.title: i.domain_id for i in result.data.items if "Wanderers" in i.title}

    config = web.config("sampling: {items_per_domain: 20}\n")
    first = web.run(all_channels=True, config=config)
    wrong, right = (domain.id for domain in first.data.domains)
    (item,) = [item.id for item in first.data.items if item.title == title]
    assert "already routes" in tcx("correct", item, "--domain", wrong, "--config", config).err
    assert tcx("correct", "D99-001", "--domain", right, "--config", config).code == 2
    assert tcx("correct", item, "--domain", right, "--config", config).code == 0
    assert title in tcx("correct", "--config", config).out

    web.sites[1].post(alike)
    second = web.run(all_channels=True, config=config)
    assert domains(second) == {title: right, alike: right}
    (rule,) = second.data.rules
    ids = [item.id for item in second.data.items if "Wanderers" in item.title]
    assert rule.effect.startswith(f"moved 2 stories, listed as {ids[0]} and {ids[1]}")
    assert second.manifest.policy["corrections"][0]["title"] == title

    assert tcx("correct", "1", "--remove", "--config", config).code == 0
    assert not yaml.safe_load(config.read_text())["corrections"]
    assert set(domains(web.run("collect", all_channels=True, config=config)).values()) == {wrong}


def test_a_corrected_story_that_misses_its_new_list_is_said_to(web, tcx):
    config = web.config("sampling: {items_per_domain: 3}\n")
    first = web.run("collect", all_channels=True, config=config, as_of=DAY - timedelta(days=1))
    item, right = first.data.items[0], first.data.domains[1].id
    assert (
        "listed again only if" in tcx("correct", item.id, "--domain", right, "--config", config).out
    )
    (rule,) = web.run("collect", all_channels=True, config=config).data.rules
    assert rule.effect.startswith(f"moved 1 story, not listed in {right}, since an earlier round")


def test_a_correction_reaches_other_languages_by_meaning_and_leaves_other_domain_sets_alone():
    titles = ("Mars bars get smaller", "마스 초콜릿 바 작아진다", "Rover finds clay on Mars")
    found = [observation(title, domains=("D05",), story=title) for title in titles]
    rule = CorrectionSettings(title=titles[0], was="D05", domain="none")
    corrected, _ = correct_routes(found, [rule], ["D05"], np.array([[1.0], [0.8], [0.5]]))
    assert [o.domain_ids for o in corrected] == [(), (), ("D05",)]
    assert correct_routes(found, [rule], ["sweets"], None)[1] == [None]


def test_a_headline_that_is_near_to_everything_corrects_only_its_very_like():
    found = [observation(headline("", n), domains=("D05",), story=str(n)) for n in range(150)]
    rule = CorrectionSettings(title="Mars bars get smaller", was="D05", domain="none")
    cosines = np.array([[0.95], *[[0.8]] * 149])
    assert correct_routes(found, [rule], ["D05"], cosines)[1] == [{"0"}]


@pytest.mark.parametrize("given", ["default,-eclipse", "default=-eclipse", "-eclipse"])
def test_a_word_cannot_be_taken_from_a_set_of_domains(given):
    with pytest.raises(InputError, match='tcx mute "eclipse"'):
        resolve_domains(given)


def test_the_forms_that_the_refusal_names_work():
    assert [d.exclude for d in resolve_domains("default,D05=-eclipse").domains][4] == ("eclipse",)
    ids = [domain.id for domain in resolve_domains("default,-D05,-quantum").domains]
    assert (len(ids), {"D02", "D05"} & set(ids)) == (12, set())
