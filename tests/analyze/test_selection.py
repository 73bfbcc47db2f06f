from collections import Counter
from dataclasses import replace

import pytest

from tcx.analyze.selection.items import Panel, score_imported
from tcx.model.channels import Channel
from tests.analyze.scoring_builders import (
    ASSIGNMENT,
    PERSONAS,
    ROUND,
    configured,
    filler,
    headline,
    indexed,
    listed,
    routed,
    window,
)
from tests.builders import channel, observation


def ids(things):
    return {getattr(thing, "entry", thing).entry_id for thing in things}


def test_items_come_in_domain_order_and_by_falling_score():
    items = listed(
        filler(3, domains=("D02",)) + [filler(1, n, days_ago=n)[0] for n in range(3, 14)]
    )
    assert [item.id for item in items] == [f"D01-{n:03d}" for n in range(1, 11)] + [
        f"D02-{n:03d}" for n in range(1, 4)
    ]
    scores = [item.final_score for item in items[:10]]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] > scores[-1]


def test_title_url_and_date_are_the_entrys_own():
    made = observation("<b>Odd</b> *title* | of a report", days_ago=2, summary="A summary.")
    (item,) = listed([made])
    assert (item.title, item.url, item.date) == (made.entry.title, made.entry.url, "2026-03-18")
    assert (item.first_listed_round, item.repeat) == (ROUND, False)


def test_old_unanswered_and_off_topic_entries_never_pad_a_list():
    good, silent = filler(2)
    others = filler(1, 2, days_ago=15) + filler(1, 3, domains=())
    items = listed([good, silent, *others], answered=frozenset({"CH-0", "CH-2", "CH-3"}))
    assert ids(items) == ids([good])


def test_an_empty_window_lists_nothing():
    assert listed([]) == []


def test_a_story_is_listed_once_by_its_best_entry_with_its_other_channels():
    titles = [f"{headline(0)} {headline(n)}" for n in (1, 2, 3)]
    bare = observation(titles[0], "CH-1", story="S")
    full = observation(titles[1], "CH-2", story="S", summary="What happened, at length. " * 4)
    silent = observation(titles[2], "CH-3", story="S", domains=())
    (item,) = listed([bare, full, silent], answered=frozenset({"CH-1", "CH-2"}))
    assert item.entry_id == full.entry.entry_id
    assert item.also_reported_by == ["CH-1", "CH-3"]
    assert {link.url for link in item.other_coverage} == {bare.entry.url, silent.entry.url}


def test_entries_titled_with_their_channels_signature_are_not_repeated():
    made = [observation("Tide Daily", days_ago=day, entry_id=f"E-{day}") for day in (1, 4, 7)]
    assert listed(made)
    assert listed(made, listed_before={found.story_id: "TCX-20260317-001" for found in made}) == []


def test_one_event_in_two_scripts_is_listed_once_by_its_rare_name():
    made = [
        observation("Norvane buys an inference startup in Ghent", "CH-A"),
        observation("Norvane 宣布收购一家推理初创公司，交易金额未披露", "CH-ZH"),
        *filler(1, days_ago=9),
    ]
    items = listed(made, places=2, channels=[channel("CH-ZH", languages=("zh",))])
    assert sum("Norvane" in item.title for item in items) == 1


def test_an_event_listed_earlier_under_another_story_waits_for_fresh_ones():
    told = observation("Norvane opens Tellurix foundry in Ghent", "CH-A", days_ago=4)
    retold = observation("Norvane opens its Tellurix foundry near Ghent", "CH-B")
    (fresh,) = filler(1, days_ago=12)
    (item,) = listed(
        [told, retold, fresh], places=1, listed_before={told.story_id: "TCX-20260317-001"}
    )
    assert item.entry_id == fresh.entry.entry_id


def test_a_story_goes_to_the_domain_that_most_of_its_reports_name():
    story = filler(1, domains=("D01", "D02"), story="S")
    story += filler(2, 1, domains=("D02",), story="S")
    assert [item.domain_id for item in listed(story)] == ["D02"]


def test_a_short_domain_takes_only_unlisted_stories_that_are_clearly_its_own():
    own = filler(2, summary="A summary that is long enough to be preferred. " * 2)
    clear, vague = filler(2, 2, days_ago=9, domains=("D01", "D02"))
    items = listed([*own, clear, routed(vague, 0.3, rank=1)], places=2)
    assert ids(items[:2]) == ids(own)
    assert [(item.domain_id, item.entry_id) for item in items[2:]] == [
        ("D02", clear.entry.entry_id)
    ]


def test_a_repeat_only_fills_a_gap_and_is_marked():
    big = filler(5, story="BIG", days_ago=1)
    before = {"BIG": "TCX-20260319-001"}
    fresh = filler(3, 5, days_ago=10)
    assert ids(listed(big + fresh, places=3, listed_before=before)) == ids(fresh)
    *_, last = listed(big + fresh, places=4, listed_before=before)
    assert (last.story_id, last.repeat, last.first_listed_round) == ("BIG", True, before["BIG"])


def growing(*counts):
    """One story, with so many new reports on each day up to today."""
    days = range(len(counts) - 1, -1, -1)
    return [
        made
        for days_ago, count in zip(days, counts, strict=True)
        for made in filler(count, 100 * days_ago, story="BIG", days_ago=days_ago)
    ]


@pytest.mark.parametrize(
    ("counts", "comes_back"),
    [((2, 0, 4), True), ((2, 0, 1), False), ((2, 4, 1), False), ((2, 4, 7), True)],
)
def test_a_story_comes_back_once_for_each_leap_in_coverage(counts, comes_back):
    made = growing(*counts) + filler(1, 900, days_ago=3)
    (item,) = listed(made, places=1, listed_before={"BIG": "TCX-20260318-001"})
    assert (item.story_id == "BIG", item.repeat, item.update) == (comes_back,) * 3


def test_a_retelling_in_another_language_is_not_new():
    told = observation("Norvane buys an inference startup in Ghent", "CH-A", days_ago=1)
    retold = observation("Norvane 宣布收购一家推理初创公司，交易金额未披露", "CH-ZH")
    items = listed([told, retold], listed_before={told.story_id: "TCX-20260319-001"})
    assert {(item.repeat, item.first_listed_round) for item in items} == {
        (True, "TCX-20260319-001")
    }


def test_wide_coverage_leads_and_a_lone_report_does_not():
    items = listed(filler(6, story="BIG") + filler(3, 10))
    assert [item.story_id for item in items if item.lead] == ["BIG"]
    best = max(items, key=lambda item: item.importance)
    assert (best.story_id, best.publishers, best.intrinsic.impact) == ("BIG", 6, best.importance)
    assert not any(item.lead for item in listed(filler(3)))


def test_todays_news_goes_before_a_bigger_story_of_ten_days_ago():
    made = filler(6, story="OLD", days_ago=10) + filler(3, 10, story="NEW")
    assert [item.story_id for item in listed(made, places=1)] == ["NEW"]


@pytest.mark.parametrize(
    "title", ["Tide Daily {n}", "Correction: {words}", "Sponsored: {words}", "[정정] {words}"]
)
def test_a_label_a_correction_or_an_advert_never_leads(title):
    made = [
        observation(title.format(n=n, words=headline(n)), f"CH-{n}", story="S") for n in range(8)
    ]
    assert [item.lead for item in listed(made)] == [False]


def test_the_readers_languages_choose_the_report_and_never_the_stories():
    korean = observation("SK하이닉스, 미국 증시 상장으로 메모리 투자 확대", "CH-KO", story="S")
    english = observation("Memory maker files to list its shares in New York", "CH-EN", story="S")
    lone = observation("엔비디아, 차세대 가속기 양산 시작한다고 밝혀", "CH-KO")
    made = [korean, english, routed(lone, concepts=("AI chips",)), *filler(5, days_ago=5)]
    in_english, in_korean = (listed(made, 7, languages=[tag]) for tag in ("en-GB", "ko"))
    assert {i.story_id for i in in_english} == {i.story_id for i in in_korean}
    assert ids([english, lone]) < ids(in_english)
    assert ids([korean, lone]) < ids(in_korean)
    glosses = {item.entry_id: item.gloss for item in in_english}
    assert glosses[english.entry.entry_id] is None
    assert glosses[lone.entry.entry_id].startswith("Nvidia · ")
    assert glosses[lone.entry.entry_id].endswith(" · AI chips")


def test_a_future_date_only_fills_a_gap_and_ranks_last():
    future = observation("Maker launches $9bn plant in the north", "CH-F", date_source="future")
    old, repeat = filler(2, days_ago=12)
    before = {repeat.story_id: "TCX-20260319-001"}
    assert ids(listed([future, old, repeat], 2, listed_before=before)) == ids([old, repeat])
    assert listed([future, old, repeat], 3, listed_before=before)[-1].title == future.entry.title


def test_a_flooding_channel_gets_its_share_and_no_more():
    flood = filler(400, 100, "CH-FLOOD", summary="A summary that makes it attractive. " * 3)
    items = listed(flood + filler(7, days_ago=12))
    assert Counter(item.source_channel_id for item in items)["CH-FLOOD"] == 3
    assert len(items) == 10


def test_the_share_is_exceeded_when_no_other_channel_has_any_left():
    items = listed(filler(30, 100, "CH-FLOOD") + filler(2, days_ago=12))
    assert Counter(item.source_channel_id for item in items)["CH-FLOOD"] == 8


def test_a_story_moves_to_another_channel_when_its_best_one_is_full():
    best = [filler(1, n, "CH-A", story=f"S{n}", summary="Long enough. " * 9)[0] for n in range(5)]
    second = [filler(1, 10 + n, story=f"S{n}")[0] for n in range(5)]
    items = listed(best + second)
    assert len(items) == 5
    assert Counter(item.source_channel_id for item in items)["CH-A"] == 3


def test_one_event_under_two_story_ids_is_listed_once():
    twins = [
        observation("Norvane acquires Tellurix robotics unit for $4bn", "CH-A"),
        observation("Tellurix robotics unit sold to Norvane in $4bn deal", "CH-B"),
    ]
    items = listed(twins + filler(5, days_ago=9), places=4)
    assert sum("Norvane" in item.title for item in items) == 1


def test_one_topic_does_not_take_over():
    topical = [routed(made, concepts=("chatbots",)) for made in filler(200)]
    items = listed(topical + filler(10, 200, days_ago=3))
    assert 1 <= len(ids(items) & ids(topical)) <= 4


def test_sure_news_goes_before_doubtful_routes_and_non_news():
    poor = [
        routed(observation("Maker launches $9bn plant in the north", "CH-A"), 0.35),
        observation("The best deals on laptops this Prime Day", "CH-B"),
        observation("生成AI活用セミナーを来月に東京で開催", "CH-C"),
    ]
    good = filler(2, days_ago=11)
    assert ids(listed(poor + good, places=2)) == ids(good)


def test_a_widely_reported_event_is_listed_despite_a_doubtful_route():
    big = [routed(report, 0.35) for report in filler(8, story="BIG")]
    assert [item.story_id for item in listed(big + filler(2, 10), places=1)] == ["BIG"]


def test_personas_take_turns():
    assert Counter(item.picked_by for item in listed(filler(12))) == {"P5": 5, "P8": 5}


def test_a_users_own_keyword_shapes_the_pick_and_names_the_lead_persona():
    fish = observation(f"zebrafish {headline(99)}", "CH-Z", days_ago=1.5)
    keen = replace(PERSONAS.personas["P8"], keywords=("zebrafish",))
    personas = replace(PERSONAS, personas={**PERSONAS.personas, "P8": keen})
    assert not ids([fish]) & ids(listed([fish, *filler(12)], places=2))
    items = listed([fish, *filler(12)], places=2, personas=personas)
    assert {(i.title == fish.entry.title, i.picked_by, i.persona_id) for i in items} == {
        (True, "P8", "P8"),
        (False, "P5", "P5"),
    }
    assert {item.persona_angle for item in items} == {"zebrafish", None}


def test_a_keyword_is_found_in_another_language():
    (item,) = listed([observation("하이브리드 구조를 갖춘 새 모델이 나왔다")])
    assert (item.persona_id, item.cross_check_personas) == ("P8", ["P5"])


def test_imported_entries_are_all_kept_in_order_whatever_their_age():
    made = [
        observation("Second domain first", "X", 400, domains=("D02",), url=""),
        observation("Same story", "X", 300, story="S"),
        observation("Same story", "X", 200, story="S"),
    ]
    bare = window(made, channels=[Channel("X", "Foreign", "")], observed_days={})
    items = score_imported(indexed(bare), Panel(PERSONAS, ASSIGNMENT), configured(1), ROUND)
    assert [item.id for item in items] == ["D02-001", "D01-001", "D01-002"]
    assert (items[0].url, items[0].axis_tags) == (None, {})
    assert {item.provenance for item in items} == {"imported"}
    assert all(item.final_score > 0 for item in items)


def test_one_event_in_two_languages_is_listed_once():
    twins = [
        routed(observation("Norvane starts making EUV tools", "CH-EN"), concepts=("lithography",)),
        routed(observation("ノルベイン、EUV露光装置の生産へ", "CH-JA"), concepts=("lithography",)),
    ]
    channels = [channel("CH-EN", languages=("en",)), channel("CH-JA", languages=("ja",))]
    items = listed(twins + filler(5, days_ago=13), places=6, channels=channels)
    assert len(ids(items) & ids(twins)) == 1


def repeats(earlier, later):
    """Tell whether `later` is listed as a repeat, when `earlier` has been listed."""
    items = listed([*earlier, later], listed_before={earlier[0].story_id: "TCX-20260301-001"})
    return next(item.repeat for item in items if item.story_id == later.story_id)


def test_a_retelling_comes_within_days_and_is_more_than_one_companys_other_news():
    def told(days_ago):
        return [observation("Norvane buys an inference startup in Ghent", "CH-A", days_ago)]

    chinese = observation("Norvane 宣布收购一家推理初创公司，交易金额未披露", "CH-ZH")
    assert (repeats(told(1), chinese), repeats(told(9), chinese)) == (True, False)
    assert not repeats(told(1), observation("Norvane closes its canteen for repairs", "CH-B"))


def test_a_lone_comment_listed_in_one_domain_does_not_keep_the_event_out_of_another():
    title = "Norvane Tessel buys an inference startup in Ghent"
    event = [
        observation(f"{title} {headline(n)[:7]}", f"CH-{n}", story="BIG", domains=("D02",))
        for n in range(4)
    ]
    comment = observation(f"{title}: a view", "CH-Z")
    items = listed([comment, *event, *filler(2, 10, domains=("D02",))], places=1)
    assert [item.story_id for item in items] == [comment.story_id, "BIG"]


def test_a_release_that_link_sites_give_by_its_bare_name_is_still_news():
    titles = ["Tessel 4", "norvane/tessel-4", "Tessel 4 [pdf]", "Norvane releases Tessel 4 to all"]
    made = [observation(title, f"CH-{n}", story="S") for n, title in enumerate(titles)]
    (item,) = listed(made)
    assert item.title == titles[-1]
    assert not any("reads as" in reason for reason in item.importance_reasons)


def test_a_lone_report_gains_when_other_channels_write_on_its_subject():
    def importance(channels):
        made = [
            observation(f"county bans quarry blasting {headline(n)[:15]}", id)
            for n, id in enumerate(channels)
        ]
        return max(item.importance for item in listed(made + filler(30, 10, days_ago=9)))

    assert importance(["CH-A", "CH-B", "CH-C"]) > importance(["CH-A"] * 3) + 0.02
