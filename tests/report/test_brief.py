from datetime import date
from itertools import pairwise

import lxml.html
import pytest

from tcx.analyze.changes import changes_since
from tcx.model.record import Evidence
from tcx.model.round import Development, DomainSummary, Gate, RoundData, SeriesPoint, Step
from tcx.report import brief_wording
from tcx.report.brief import build_brief, round_brief
from tcx.report.chronicles import Chronicles
from tcx.report.markdown import render_markdown
from tcx.report.templating import render
from tcx.store.round_folder import RoundFolder
from tests.mini_web import headline

DOMAINS = {"D01": "Widgets", "D02": "Gadgets"}


def day(number):
    return date(2026, 3, number)


def step(story, on, publishers=3, title=None, **fields):
    known = {"url": f"https://a.example/{story}", "channel_id": f"CH-{story}"} | fields
    title = title or headline("", story)
    return Step(date=str(day(on)), title=title, story_id=story, publishers=publishers, **known)


def development(id, *steps, others=(), domain="D01", **fields):
    known = {
        "title": steps[-1].title,
        "status": "new",
        "domain_ids": [domain],
        "first_date": steps[0].date,
        "last_date": steps[-1].date,
        "stories": len(steps),
        "publishers": sum(s.publishers for s in steps),
        "languages": ["en"],
        "series": [SeriesPoint(date=s.date, stories=1) for s in steps],
        "attention": 1.0,
        "story_ids": [*(s.story_id for s in steps), *others],
    }
    return Development(id=id, timeline=list(steps), **known | fields)


def night(on, *developments, domains=DOMAINS, **fields):
    known = {
        "round_id": f"TCX-202603{on:02}-001",
        "generated_at": f"{day(on)}T23:59:59Z",
        "mode": "full",
        "domains": [
            DomainSummary(id=i, name=n, personas=[], item_count=0) for i, n in domains.items()
        ],
        "items": [],
        "developments": list(developments),
    }
    return RoundData(**known | fields)


def stories(steps):
    return [found.story_id for found in steps]


def ids(brief):
    return [entry.id for entry in brief.developments]


# Another development, whose first day shows how far back a round looks.
OLD = development("OLD", step("old", 1, 1))


def test_a_life_outgrows_the_eight_steps_of_a_round():
    steps = [step(f"s{n}", n) for n in range(2, 14)]
    everything = stories(steps)
    life = Chronicles(
        [
            night(9, OLD, development("A", *steps[:8])),
            night(13, OLD, development("A", *steps[4:], others=everything[:4])),
        ]
    )["A"]
    assert stories(life.timeline) == everything
    assert (life.first_round, life.last_round) == ("TCX-20260309-001", "TCX-20260313-001")


def test_a_later_round_corrects_steps_but_forgets_no_big_or_old_one():
    aged, retold, stray, big, moved, last = (
        *(step("aged", 1, 1), step("retold", 3), step("stray", 4, 1)),
        *(step("big", 5, 9), step("moved", 6), step("last", 7)),
    )
    first = night(7, development("A", aged, retold, stray, big, moved, last))
    second = night(8, OLD, development("A", last, others=["retold"]), development("B", moved))
    assert stories(Chronicles([first, second])["A"].timeline) == ["aged", "big", "last"]


def test_merged_developments_and_stories_are_told_once():
    rounds = [
        night(2, development("A", step("a", 2)), development("B", step("b", 2))),
        night(3, development("B", step("b", 2), step("c", 3)), development_merges={"A": "B"}),
        night(
            4,
            development("C", step("d", 3)),
            development_merges={"B": "C"},
            story_merges={"c": "d"},
        ),
    ]
    chronicles = Chronicles(rounds)
    assert list(chronicles) == ["C"]
    assert chronicles["A"].former_ids == ["A", "B"]
    assert sorted(stories(chronicles["A"].timeline)) == ["a", "b", "d"]
    assert chronicles.holder_of("c") == "C"
    assert ids(build_brief(rounds, day(1))) == ["C"]


def test_a_subject_that_returns_under_a_new_id_is_one():
    back = development("B", step("a", 2), step("b", 4))
    assert (
        Chronicles([night(2, development("A", step("a", 2))), night(3), night(4, back)])["A"].id
        == "B"
    )


def test_an_old_round_analysed_again_undoes_nothing():
    old = development("A", step("a", 2))
    again = night(9, old, mode="analyze", evidence_until=f"{day(2)}T23:59:59Z")
    rounds = [night(2, old), night(8, development("A", step("a", 2), step("b", 8))), again]
    brief = build_brief(rounds, day(2))
    assert (brief.until, brief.developments[0].headline.story_id) == (str(day(8)), "b")


@pytest.mark.parametrize(("last", "status"), [(2, "new"), (3, "continuing"), (10, "over")])
def test_a_development_that_is_listed_no_more_does_not_stay_new(last, status):
    rounds = [night(2, development("A", step("a", 2))), night(last)]
    assert Chronicles(rounds)["A"].status == status


def test_the_brief_ranks_by_the_period_and_keeps_what_ended_in_it():
    ended = development("ENDED", step("e", 11, 12))
    stale = development("STALE", step("s", 2, 30), attention=3.0)
    small = development("SMALL", step("t", 2, 30), step("u", 16, 2))
    brief = build_brief([night(11, stale, ended), night(16, stale, small)], day(10))
    assert ids(brief) == ["ENDED", "SMALL"]
    assert "none for 10 Mar and 12 Mar to 15 Mar" in brief.notes[0]


def test_an_entry_has_news_and_only_background_that_leads_to_it():
    steps = (
        step("stray", 2, 9, "Acme shares hit a record"),
        step("cause", 3, 4, "Acme widgets catch fire"),
        step("lone", 10, 1),
        step("chief", 11, 5, "Acme recalls its widgets"),
        step("local", 12, 6, "Acme 리콜", gloss="Acme · recalls"),
    )
    (entry,) = build_brief([night(12, development("A", *steps))], day(9)).developments
    assert entry.title == "Acme recalls its widgets"
    assert (stories(entry.background), stories(entry.further)) == (["cause"], ["local"])


def test_no_subject_is_told_twice():
    one = development("A", step("a", 2, 9, "Rogue agent hacks the Acme platform"))
    retelling = development("B", step("b", 3, 4, "Acme says a rogue agent hacks more firms"))
    whole, split = development("C", step("c", 2), step("d", 3)), development("D", step("d", 3, 2))
    rounds = [
        night(3, whole),
        night(4, whole),
        night(5, one, retelling, development("C", step("c", 2)), split),
    ]
    brief = build_brief(rounds, day(1))
    assert {e.id: stories([e.headline, *e.further]) for e in brief.developments} == {
        "A": ["a", "b"],
        "C": ["c", "d"],
    }


@pytest.mark.parametrize(("elsewhere", "told"), [(0, ["A"]), (3, ["A", "B"])])
def test_a_sequel_is_known_by_the_words_that_only_its_development_keeps_using(elsewhere, told):
    blockade = development(
        "A",
        step("a", 2, 9, "Admiral cancels planned strikes"),
        step("b", 2, 3, "Tamsk closes Belmora strait"),
        step("c", 3, 3, "Tamsk mines Belmora strait"),
    )
    sequel = development("B", step("d", 3, 4, "Tamsk agrees a route through Belmora strait"))
    others = [
        development(f"C{n}", step(f"e{n}", 2, 1, f"Tamsk, Belmora: {n}")) for n in range(elsewhere)
    ]
    assert ids(build_brief([night(3, blockade, sequel, *others)], day(1))) == told


def test_a_domain_outside_the_ten_gets_one_line_for_its_best_covered_step():
    busy = [development(f"A{n}", step(f"a{n}", 2, 20 - n)) for n in range(12)]
    thin = [
        development(f"B{n}", step(f"b{n}", 2, 3 - n), domain="D02", attention=0.1 + 0.3 * n)
        for n in range(2)
    ]
    brief = build_brief([night(2, *busy, *thin)], day(1))
    assert ids(brief) == [f"A{n}" for n in range(10)]
    assert [(story.domain, story.development_id) for story in brief.stories] == [("Gadgets", "B0")]


def test_a_big_story_that_missed_the_ten_gets_a_line():
    steady = [development(f"A{n}", step(f"a{n}", 2, 4), attention=9.0) for n in range(11)]
    brief = build_brief([night(2, *steady, development("BIG", step("b", 2, 9)))], day(1))
    assert [story.development_id for story in brief.stories] == ["BIG"]


def test_domains_are_told_apart_by_name_across_domain_sets():
    ships = night(3, development("B", step("b", 3)), domains={"D01": "Ships"})
    rounds = [night(2, development("A", step("a", 2))), ships]
    assert ids(build_brief(rounds, day(1), ["Widgets"])) == ["A"]
    assert {e.domains[0] for e in build_brief(rounds, day(1)).developments} == {"Widgets", "Ships"}


def test_a_round_tells_only_what_the_last_one_did_not():
    def listed(on, **publishers):
        steps = [step(name, 2, count) for name, count in publishers.items()]
        return night(on, *(development(found.story_id, found) for found in steps))

    before = listed(2, same=6, grew=6, leapt=2, confirmed=1)
    data = listed(3, same=6, grew=9, leapt=9, confirmed=2, late=3)
    data = data.model_copy(update={"changes": changes_since(before, data, stories={})})
    assert ids(round_brief(data)) == ["leapt", "late", "confirmed"]
    analysed = round_brief(data.model_copy(update={"mode": "analyze"}))
    assert (analysed.previous_round, len(analysed.developments)) == (None, 5)


def test_a_second_wave_is_news_once_and_both_waves_are_remembered():
    fine = step("fine", 2, 9, "Regulator fines Norvane over search ranking")
    reply = step("fine", 3, 4, "Tamsk threatens tariffs after Norvane search fine", url=None)
    waves = development("A", fine.model_copy(update={"continued": True}), reply)
    rounds = [night(2, development("A", fine)), night(3, waves), night(4, waves)]
    second, third = (
        round_brief(data.model_copy(update={"changes": changes_since(before, data, stories={})}))
        for before, data in pairwise(rounds)
    )
    (entry,) = second.developments
    assert (entry.title, entry.further) == (reply.title, [])
    assert [told.title for told in entry.background] == [fine.title]
    assert third.developments == []
    life = Chronicles([*rounds, night(5, OLD, development("A", step("appeal", 5)))])["A"]
    assert stories(life.timeline) == ["fine", "fine", "appeal"]
    # After a missed night both waves are news, and the bigger one leads.
    changes = changes_since(night(1), rounds[1], stories={})
    (entry,) = round_brief(rounds[1].model_copy(update={"changes": changes})).developments
    assert [told.title for told in (entry.headline, *entry.further)] == [fine.title, reply.title]
    whole = night(5, OLD, development("A", reply))
    assert [told.title for told in Chronicles([*rounds, whole])["A"].timeline] == [
        fine.title,
        reply.title,
    ]


def test_older_rounds_give_single_stories_and_count_a_reprint_once(demo_root):
    data = RoundFolder(demo_root / "latest").data()
    recent = [item for item in data.items if item.date == "2026-06-12"]

    def older(item, titles):
        links = [Evidence(title=t, url=None, channel_id="CH", date=item.date) for t in titles]
        update = {"publishers": 0, "importance": 0.0, "other_coverage": links}
        return item.model_copy(update=update)

    copied, covered = older(recent[0], [recent[0].title] * 9), older(recent[-1], ["Other words"])
    fields = data.model_dump(include={"round_id", "generated_at", "mode", "domains"})
    brief = build_brief([RoundData(**fields, items=[copied, covered])], date(2026, 6, 6))
    assert [(s.title, s.publishers) for s in brief.stories] == [
        (covered.title, 2),
        (copied.title, 1),
    ]
    assert "An earlier version of tcx made 1 round" in render_markdown("brief.md", brief=brief)


def test_the_markdown_says_whose_words_each_text_is():
    quoted = {"excerpt": "It sold *9* million.", "excerpt_channel_id": "CH-2"}
    rounds = [
        night(
            2,
            development("A", step("a", 2, 9, "Acme 리콜", gloss="Acme · recalls", **quoted)),
            development("B", step("b", 2, 2), summary="Two sentences.", summary_by="agent"),
            channel_names={"CH-a": "Daily", "CH-b": "Post", "CH-2": "Wire"},
        )
    ]
    text = render_markdown("brief.md", brief=build_brief(rounds, day(1)))
    assert "*Tags, not a translation: Acme · recalls*" in text
    assert "2 Mar, [Daily](<https://a.example/a>) and 8 more publishers\n" in text
    assert "> It sold \\*9\\* million. (Wire)" in text
    assert "**Summary, by an agent:** Two sentences." in text
    assert "CH-" not in text
    assert "D01" not in text


@pytest.mark.parametrize(
    ("since", "title"),
    [
        (day(3), "Tuesday 3 March 2026"),
        (day(1), "1 to 3 March 2026"),
        (date(2026, 2, 25), "25 February to 3 March 2026"),
        (date(2025, 3, 1), "1 March 2025 to 3 March 2026"),
    ],
)
def test_the_title_names_the_period(since, title):
    assert brief_wording.title(build_brief([night(3)], since)) == f"Brief for {title}"


def test_the_html_unfolds_the_same_steps_as_the_markdown():
    stray = step("stray", 2, 9, "Corven passes five trillion in value")
    brief = build_brief(
        [night(20, development("A", stray, step("a", 18), step("b", 20, 5)))], day(14)
    )
    page = lxml.html.fromstring(render("page/brief_alone.html.jinja", brief=brief))
    assert [link.get("href") for link in page.cssselect("li.told a")] == ["https://a.example/a"]
    assert "five trillion" not in render_markdown("brief.md", brief=brief)


def test_only_a_failed_check_of_collection_is_a_caution():
    gates = {id: Gate(name=id, passed=False, detail="") for id in ("G2", "G3", "G5", "G7")}
    brief = build_brief([night(20, gates=gates, retry="collect")], day(20))
    assert "check of g2 and g5;" in brief_wording.cautions(brief)


def test_a_small_step_with_only_tags_is_left_out_beside_readable_news():
    tagged = [step(f"ko{n}", 4, n, f"Acme 리콜 {n}", gloss="Acme") for n in (2, 5)]
    data = night(5, development("A", step("a", 3, 9), *tagged, step("b", 5, 2)))
    (entry,) = build_brief([data], day(1)).developments
    assert stories(entry.further) == ["ko5", "b"]
