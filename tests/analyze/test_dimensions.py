from datetime import timedelta

import pytest

from tcx.analyze.citing import Citer
from tcx.analyze.developments.ranking import find_developments
from tcx.analyze.dimensions import analyze_dimensions
from tests.analyze.scoring_builders import headline, indexed, listed, routed, window
from tests.builders import NOW, channel, observation


def analysed(observations, items=(), **fields):
    index = indexed(window(observations, **fields))
    developments = find_developments(index, [], {}, 7).listed
    return analyze_dimensions(index, developments, Citer(index, items), 7)["D01"].dimensions


def mergers(count, channel_id="CH-1", days_ago=1):
    return [
        observation(
            f"Norvane acquires {headline(f'{channel_id} {days_ago} {n}')}", channel_id, days_ago
        )
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("language", "title", "dimension"),
    [
        ("en", "Researchers build a smaller transistor", "D1"),
        ("en", "Norvane raises $40 million", "D2"),
        ("en", "Ministry launches antitrust inquiry", "D3"),
        ("en", "Ransomware cripples a foundry", "D4"),
        ("zh", "晶片大廠宣布併購對手", "D2"),
        ("ko", "국회, 반도체 특별법 통과", "D3"),
        ("ja", "ルーターに深刻な脆弱性", "D4"),
        ("es", "Nuevos aranceles para los chips", "D3"),
        ("pt", "Escassez de chips na indústria", "D4"),
        ("fr", "Levée de fonds pour Norvane", "D2"),
        ("de", "Forschende bauen kleinen Transistor", "D1"),
        ("ru", "Новые санкции против производителей чипов", "D3"),
        ("ar", "استحواذ جديد في قطاع الرقائق", "D2"),
    ],
)
def test_an_entry_is_cited_only_in_its_own_dimension(language, title, dimension):
    found = analysed([observation(title)], channels=[channel(languages=(language,))])
    assert [name for name, result in found.items() if result.findings] == [dimension]


def test_a_dimension_without_evidence_says_so():
    for observations in ([], mergers(2)):
        empty = analysed(observations)["D3"]
        assert (empty.findings, empty.stories, empty.channels) == ([], 0, 0)
        assert empty.note.startswith("No evidence")


def test_a_dimension_leads_with_its_best_covered_event_and_no_count():
    wide = [observation(f"Tellurix raises $5m {headline(n)}", f"CH-{n}", story="S") for n in (2, 3)]
    market = analysed(mergers(5) + wide)["D2"]
    (lead,) = market.findings
    assert (market.stories, market.channels) == (6, 3)
    assert lead.text == f"“{lead.links[0].title}” (2 publishers, 2026-03-20)."
    assert lead.links[0].title.startswith("Tellurix")


def test_a_listed_story_is_cited_by_its_item_and_another_by_link():
    made = mergers(1)
    (by_id,), (by_link,) = (analysed(made, items)["D2"].findings for items in (listed(made), []))
    assert (by_id.item_ids, by_id.links) == (["D01-001"], [])
    assert (by_link.item_ids, by_link.links[0].url) == ([], made[0].entry.url)


def test_doubtful_routes_non_news_and_terms_of_art_are_no_evidence():
    made = [
        routed(mergers(1)[0], 0.3),
        observation("Webinar: what the merger means"),
        observation("Learning a monetary policy under regulation", "CH-P"),
    ]
    found = analysed(made, channels=[channel("CH-P", shard="paper")])
    assert [name for name, result in found.items() if result.findings] == ["D1"]


def test_a_summary_is_evidence_only_with_two_cues():
    aside = observation("Norvane this spring", summary="It mentioned tariffs.")
    about = observation("Norvane this spring", summary="Tariffs and sanctions hit it.")
    assert analysed([aside])["D3"].stories == 0
    assert analysed([about])["D3"].stories == 1


@pytest.mark.parametrize(
    ("now", "before", "days", "said"),
    [
        (14, 2, 20, ["Up on the 7 days before: 14 stories against 2, like for like."]),
        (2, 14, 20, ["Down on the 7 days before: 2 stories against 14, like for like."]),
        (5, 4, 20, []),
        # The week before was not observed.
        (14, 0, 6, []),
    ],
)
def test_a_count_is_given_only_where_it_changed(now, before, days, said):
    _, *counts = analysed(mergers(now) + mergers(before, days_ago=8), days=days)["D2"].findings
    assert [finding.text for finding in counts] == said


def test_a_channel_that_joins_late_is_no_rise():
    made = mergers(3) + mergers(3, days_ago=8) + mergers(20, "CH-LATE")
    seen = {
        id: frozenset(NOW.date() - timedelta(days=back) for back in range(days))
        for id, days in (("CH-1", 20), ("CH-LATE", 3))
    }
    market = analysed(made, observed_days=seen)["D2"]
    assert market.stories == 23
    assert len(market.findings) == 1


def test_an_ambiguous_word_needs_the_summary_to_bear_it_out():
    title = "Senate turns to Norvane"
    assert analysed([observation(title, summary="Its chief gave a talk.")])["D3"].stories == 0
    assert analysed([observation(title, summary="The legislation is near.")])["D3"].stories == 1


@pytest.mark.parametrize(
    ("title", "dimension"),
    [
        ("Army launches drones as war widens", "D1"),
        ("Senator Quill launches reelection bid", "D1"),
        ("Forum brings new rules to moderation", "D3"),
        ("Model predicts hurricanes earlier", "D4"),
        ("Subsidy won't bring the boom back", "D4"),
        ("Norvane warns of price rise", "D4"),
        ("Telescope watches a supernova explosion", "D4"),
    ],
)
def test_a_cue_in_the_wrong_company_is_no_evidence(title, dimension):
    assert analysed([observation(title)])[dimension].stories == 0


def test_a_story_is_not_the_example_of_two_dimensions_while_others_exist():
    both = observation("Norvane acquires rival as ransomware hackers strike")
    other = observation("Malware found in a foundry", days_ago=3)
    found = analysed([both, other])
    assert [f.links[0].url for f in found["D2"].findings] == [both.entry.url]
    assert [f.links[0].url for f in found["D4"].findings] == [other.entry.url]


def test_older_entries_stand_in_only_when_the_recent_days_hold_nothing():
    old = mergers(2, days_ago=25)
    assert "2026-02-23" in analysed(old)["D2"].findings[0].text
    assert analysed(old + mergers(1))["D2"].stories == 1
