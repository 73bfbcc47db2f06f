import random
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.analyze.stories.grouping import group_stories, story_id
from tcx.analyze.stories.linkage import BY_MEANING, BY_WORDS, join_groups, split_weak_pairs
from tests.builders import entry


def together(*entries, known=None):
    return len(set(group_stories(entries, known or {}).story_of.values())) == 1


def from_two_channels(one, other, days_apart=0.2):
    return entry(one, "CH-1", days_apart), entry(other, "CH-2")


def test_a_weak_join_stands_only_with_a_third_report():
    def weak(first, second):
        return np.full(len(first), 0.2)

    joined, groups = np.array([0, 0, 2, 2, 2]), np.arange(5)
    assert split_weak_pairs(joined, groups, weak, BY_WORDS).tolist() == [0, 1, 2, 2, 2]


def story_count(entries):
    return len(set(group_stories(entries, {}).story_of.values()))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "Norvik halts its Tromsdal battery plant after fire",
            "Fire forces Norvik to suspend battery output at Tromsdal",
        ),
        ("Norvik raises $266,000 for kelp farm robots", "Norvik raises $266K for kelp farm robots"),
        ("Norvik raises $3.48bn for kelp farm robots", "Norvik raises $3.5bn for kelp farm robots"),
        ("Norvik opens kelp farm - Daily Tide", "Norvik opens kelp farm - Harbour Post"),
        ("星河电池工厂发生火灾，生产线全面停工", "火灾致星河电池停工 工厂损失惨重"),
        ("星河电池工厂发生火灾，生产线全面停工", "星河電池工廠火災 生產線停工"),
        ("北斗電機の半導体工場で火災、生産を停止", "半導体の生産停止 北斗電機、工場火災で"),
        (
            "한빛전자, 평택 배터리 공장 화재로 생산 중단",
            "배터리 공장에 화재…한빛전자가 생산을 중단했다",
        ),
        ("ไฟไหม้โรงงานแบตเตอรี่ที่ระยอง สั่งหยุดผลิต", "ระยองระทึก โรงงานแบตเตอรี่ไฟไหม้ หยุดผลิตชั่วคราว"),
        (
            "Пожар остановил аккумуляторный завод в Заречном",
            "В Заречном из-за пожара остановлена работа аккумуляторного завода",
        ),
        (
            "حريق يوقف مصنع البطاريات في الزرقاء",
            "الزرقاء: توقف الإنتاج بسبب الحريق في مصنع بطاريات",
        ),
    ],
)
def test_reports_of_one_event_are_one_story(one, other):
    assert together(*from_two_channels(one, other))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Norvik reports second quarter results", "Belmora reports second quarter results"),
        ("Norvik Reports Second Quarter Results", "Belmora Reports Second Quarter Results"),
        ("Flood warning issued for Tromsdal", "Flood warning issued for Port Ellery"),
        ("Security advisory 2026-114 published", "Security advisory 2026-115 published"),
        ("Kelpware 1.5 is released with fixes", "Kelpware 15 is released with fixes"),
        ("Norvik raises $20M to build kelp robots", "Belmora raises $35M to build farm robots"),
        ("星河电池发布第二季度财报", "蓝海汽车发布第二季度财报"),
        ("한빛전자, 2분기 실적 발표", "누리화학, 2분기 실적 발표"),
        ("The state of the art in kelp", "The end of the road in Tromsdal"),
        ("", ""),
    ],
)
def test_different_events_stay_apart(one, other):
    assert not together(*from_two_channels(one, other))


def test_a_third_headline_does_not_bridge_two_templated_ones():
    one, other = from_two_channels(
        "Norvik reports record second quarter profit",
        "Belmora reports record second quarter profit",
    )
    bridge = entry("Record profit in second quarter, firms report", "CH-3")
    story_of = group_stories([one, other, bridge], {}).story_of
    assert story_of[one.entry_id] != story_of[other.entry_id]


def test_a_shared_name_is_not_a_shared_event():
    titles = [
        "Zorvex lattice cuts cooling bills, hospital trust finds",
        "Shipyard workers strike over zorvex lattice dust exposure",
        "Patent judge weighs rival claims on zorvex lattice",
        "Schools teach zorvex lattice maths using paper models",
    ]
    assert story_count([entry(title, f"CH-{n}") for n, title in enumerate(titles)]) == 4


def test_a_channels_stock_summary_joins_nothing():
    blurb = "Subscribe today for unlimited access to our award-winning journalism and newsletters."
    titles = ["Kelp prices fall", "Ferry strike ends", "Mayor resigns"]
    assert story_count([entry(title, summary=blurb) for title in titles]) == 3


def test_summaries_join_reports_whose_titles_differ():
    lead = "Norvik stopped its Tromsdal battery plant on Monday after a fire in the drying hall."
    assert together(
        entry("A black day up north", "CH-1", summary=lead),
        entry("Cell output halted", "CH-2", summary=f"{lead} Nobody was hurt."),
    )


def test_one_address_is_one_story_whatever_the_headline():
    assert together(
        entry("Kelp prices fall", "CH-1", 20, url="http://www.tide.example/a/"),
        entry("Seaweed slump", "CH-2", url="https://tide.example/a"),
    )


@pytest.mark.parametrize("url", ["", "https://tide.example/"])
def test_a_missing_or_catch_all_address_joins_nothing(url):
    titles = ["Kelp prices fall", "Ferry strike ends", "Mayor resigns"]
    assert story_count([entry(title, url=url) for title in titles]) == 3


def test_a_headline_is_the_same_in_any_case_width_and_punctuation():
    assert together(
        entry("Norvik: “kelp robots ship in 2027” at last", "CH-1", 10),
        entry('NORVIK - "Kelp robots ship in ２０２７" at last', "CH-2"),
    )


@pytest.mark.parametrize(
    "title", ["Daily briefing", "What you need to know this morning, in brief"]
)
@pytest.mark.parametrize("summary", ["", "The news that matters, every morning."])
def test_a_recurring_title_is_a_new_story_each_day(title, summary):
    assert story_count([entry(title, days_ago=day, summary=summary) for day in range(4)]) == 4


def test_a_short_title_recurs_from_its_second_day():
    assert not together(entry("Daily briefing", days_ago=1), entry("Daily briefing"))


def test_an_article_posted_twice_is_one_story():
    title = "Norvik halts its Tromsdal battery plant after fire"
    assert together(entry(title, days_ago=2), entry(title))


def test_the_same_thing_weeks_later_is_another_story():
    one, other = "Central bank holds its interest rate steady", "Interest rate held by central bank"
    assert together(*from_two_channels(one, other, days_apart=1))
    assert not together(*from_two_channels(one, other, days_apart=12))
    assert not together(*from_two_channels(one, one, days_apart=30))


def test_a_story_is_named_after_its_oldest_entry():
    old, new = from_two_channels("Kelp prices fall", "Kelp prices fall")
    grouping = group_stories([new, old], {})
    assert set(grouping.story_of.values()) == {story_id(old.entry_id)}
    assert story_id(old.entry_id).startswith("S-")


def test_an_older_newcomer_does_not_rename_a_known_story():
    older, stored = from_two_channels(
        "Norvik halts battery plant", "Battery plant halted by Norvik"
    )
    grouping = group_stories([older, stored], {stored.entry_id: "S-kept"})
    assert set(grouping.story_of.values()) == {"S-kept"}
    assert grouping.merges == {}


def test_known_stories_merge_only_on_the_evidence_of_a_new_entry():
    one, other = from_two_channels("Kelp prices fall", "Seaweed slump")
    copy = entry("Kelp prices fall", "CH-4")
    known = {one.entry_id: "S-z", other.entry_id: "S-a", copy.entry_id: "S-c"}
    assert group_stories([one, other, copy, entry("Mayor resigns")], known).merges == {}
    link = entry("Kelp prices fall", "CH-3", url=other.url)
    grouping = group_stories([one, other, copy, link], known)
    assert grouping.merges == {"S-a": "S-z", "S-c": "S-z"}
    assert set(grouping.story_of.values()) == {"S-z"}


def test_a_new_report_can_join_two_known_stories_by_its_words():
    one, other = from_two_channels(
        "Norvik halts work in Tromsdal", "Fire guts drying hall of battery maker"
    )
    both = entry("Battery maker Norvik halts work as fire guts Tromsdal drying hall", "CH-3")
    known = {one.entry_id: "S-1", other.entry_id: "S-2"}
    assert group_stories([one, other, both], known).merges == {"S-2": "S-1"}


def test_a_story_does_not_snowball_over_the_nights():
    words = ["talks", "tariff", "kelp", "quota", "ministers", "harbour"]
    rng = random.Random(1)
    entries, known = [], {}
    for night in range(30):
        for channel in range(2):
            title = " ".join([*rng.sample(words, 6), "abcdefghijklmno"[night % 15] * 4])
            entries.append(entry(title, f"CH-{channel}", 30 - night))
        known = dict(group_stories(entries, known).story_of)
    assert len(set(known.values())) < 30
    for story in set(known.values()):
        dates = [e.published for e in entries if known[e.entry_id] == story]
        assert (max(dates) - min(dates)).days <= 6


def test_hundreds_of_near_copies_are_one_story():
    title = "Norvik halts Tromsdal battery plant after fire in drying hall"
    copies = [
        entry(f"{title} | Outlet{chr(97 + n % 26)}{chr(97 + n // 26)}", f"CH-{n}")
        for n in range(200)
    ]
    assert story_count(copies) == 1


def test_no_entries():
    assert group_stories([], {"gone": "S-1"}).story_of == {}


WORDS = ["Norvik", "Belmora", "kelp", "fire", "plant", "3.5", "12", "电池工厂", "ไฟไหม้", "الحريق"]
TEXTS = st.one_of(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), st.text(max_size=12))
ROWS = st.tuples(TEXTS, st.sampled_from(["CH-1", "CH-2", "CH-3"]), st.integers(0, 9), TEXTS)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(ROWS, max_size=25), st.integers(0, 25), st.randoms(use_true_random=False))
def test_order_is_irrelevant_and_known_stories_hold(rows, stored, rng):
    entries = [replace(entry(*row), entry_id=f"e{n}") for n, row in enumerate(rows)]
    known = group_stories(entries[:stored], {}).story_of
    grouping = group_stories(entries, known)
    assert group_stories(rng.sample(entries, len(entries)), known) == grouping
    assert set(grouping.story_of) == {e.entry_id for e in entries}
    assert not set(grouping.merges) & set(grouping.story_of.values())
    for entry_id, story in known.items():
        assert grouping.story_of[entry_id] == grouping.merges.get(story, story)


@pytest.mark.parametrize(("close_pairs", "stories"), [(1, 2), (8, 1)])
def test_large_groups_join_when_most_reports_have_a_close_partner(close_pairs, stories):
    def score(first, second):
        return np.where((second - first == 8) & (first < close_pairs), 0.9, 0.15)

    groups, days, pairs = np.repeat([0, 8], 8), np.zeros(16), (np.array([0]), np.array([8]))
    joined = join_groups(groups, np.zeros(16, bool), days, pairs, score, BY_MEANING)
    assert len(set(joined[groups].tolist())) == stories


@pytest.mark.parametrize(("within", "stories"), [(0.95, 2), (0.5, 1)])
def test_one_report_that_resembles_two_close_knit_groups_does_not_join_them(within, stories):
    groups = np.repeat([0, 4], 4)

    def score(first, second):
        across = np.where(first == 0, 0.6, 0.05)
        return np.where(groups[first] == groups[second], within, across)

    pairs = np.array([0]), np.array([4])
    joined = join_groups(groups, np.zeros(8, bool), np.zeros(8), pairs, score, BY_MEANING)
    assert len(set(joined[groups].tolist())) == stories


@pytest.mark.parametrize("ids", ["ab", "ba"])
def test_reports_of_one_moment_are_ordered_by_headline_and_not_by_id(ids):
    title = "Norvik opens its battery plant for ferries in Belmora"
    one, other = from_two_channels(title, f"{title} today", days_apart=0)
    entries = [
        replace(one, entry_id=ids[0]),
        replace(other, entry_id=ids[1], published=one.published),
    ]
    assert set(group_stories(entries, {}).story_of.values()) == {story_id(ids[0])}
