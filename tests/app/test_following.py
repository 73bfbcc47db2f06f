"""`tcx follow` and a domain of the user's own, from the command to the round's files."""

import json
from datetime import date, timedelta

from tcx.app.reanalysis import analyze_input
from tcx.daemon.notify.message import digest
from tcx.inputs.domain_sets import resolve_domains
from tcx.model.domains import Subject
from tcx.model.round import WORDS_ALONE
from tcx.report.brief import build_brief
from tests.mini_web import DAY

FAB, PROFIT = "台積電宣布在高雄興建新的研發中心", "TSMC profit doubles in the spring quarter"


def test_names_are_added_listed_and_removed_in_any_spelling(web, tcx):
    config = web.folder / "tcx.yaml"
    config.write_text("# Mine.\n")
    assert "Nothing is followed" in tcx("follow").out
    assert "台積電" in tcx("follow", "TSMC,", "Orbit", "Forge").out
    assert "Already followed" in tcx("follow", "台積電").out
    tcx("follow", "orbit forge", "--not", "game", "--about", "satellites")
    assert tcx("follow").out == "TSMC\nOrbit Forge (satellites; not game)\n"
    assert tcx("follow", "台积电", "--remove").code == 0
    assert [name["name"] for name in json.loads(tcx("follow", "--json").out)["follow"]] == [
        "Orbit Forge"
    ]
    before = config.read_text("utf-8")
    for arguments, said in (
        (["Orbit Forje", "--remove"], "did you mean Orbit Forge?"),
        (["?"], "needs a letter or a digit"),
        (["a, b", "--not", "c"], "need one name"),
        (["--remove"], "No name was given"),
    ):
        refused = tcx("follow", *arguments)
        assert (refused.code, said in refused.err) == (2, True)
    assert config.read_text("utf-8") == before
    assert before.startswith("# Mine.\n")


def test_a_followed_name_gets_its_new_stories_and_changes_no_list(web):
    config = web.config("follow: [TSMC, Quillfeather]")
    web.sites[0].post(FAB)
    plain = web.run(root=web.folder / "plain")
    first = web.run(config=config)
    assert first.data.items == plain.data.items
    assert first.sampling.channel_assignment == plain.sampling.channel_assignment
    assert first.manifest.acceptance.gates == plain.manifest.acceptance.gates
    tsmc, quiet = first.data.followed
    assert ([step.title for step in tsmc.stories], tsmc.matched_on) == ([FAB], ["台積電"])
    assert (quiet.stories, quiet.latest) == ([], None)
    assert WORDS_ALONE in quiet.note
    brief = (first.path / "brief.md").read_text("utf-8")
    assert FAB in brief
    assert "**Quillfeather:** no new story." in brief
    message = digest(first.data, first.sampling, "tcx", None).body(4000)
    assert FAB in message
    assert "No new story: Quillfeather." in message
    assert analyze_input(None, web.request(domains=None), web.world()).data.followed == [
        tsmc,
        quiet,
    ]

    later = [DAY + timedelta(days=n) for n in (1, 2)]
    web.sites[1].post(PROFIT, later[0])
    second, third = (web.run(config=config, as_of=day).data for day in later)
    assert [step.title for step in second.followed[0].stories] == [PROFIT]
    assert (third.followed[0].stories, third.followed[0].latest.title) == ([], PROFIT)
    week = build_brief([first.data, second, third], date(2026, 3, 15))
    assert {step.title for step in week.followed[0].stories} == {FAB, PROFIT}


def test_the_fix_for_a_short_domain_keeps_its_name_a_name():
    (fixed,) = resolve_domains("Visa=Visa|Visa Direct").domains
    assert fixed.as_subject() == Subject("Visa", keywords=("Visa Direct",))


def test_a_bare_name_is_a_domain_in_every_spelling_and_says_what_it_matched(web):
    web.sites[0].post(FAB)
    web.sites[1].post(PROFIT)
    data = web.run("collect", domains="Widgets=widget,TSMC", all_channels=True).data
    assert {item.title for item in data.items if item.domain_id == "tsmc"} == {FAB, PROFIT}
    summary = data.domains[1]
    assert (set(summary.matched_on), summary.matched_by) == ({"TSMC", "台積電"}, {"words": 2})
    assert summary.note == WORDS_ALONE


def test_a_names_stories_in_two_languages_are_not_one_event_by_the_name_alone(web):
    titles = {
        "Regulator fines TSMC over a faulty widget sold to airlines",
        "高雄的 TSMC 新建 widget 工厂，明年招聘三千名员工",
    }
    for site, title in zip(web.sites, titles, strict=False):
        site.post(title)
    (name,) = web.run("collect", config=web.config("follow: [TSMC]")).data.followed
    assert ({step.title for step in name.stories}, name.more) == (titles, 0)


def test_a_followed_name_that_is_muted_is_not_passed_off_as_quiet(web, tcx):
    config = web.config("follow: [TSMC]")
    assert "TSMC is followed, but a mute rule" in tcx("mute", "台積電", "--config", config).err
    assert "TSMC is followed, but a mute rule" in tcx("follow", "--config", config).err
    followed, _ = web.run("collect", config=config).data.rules
    assert followed.effect == "0 new stories, since a mute rule hides the name"
