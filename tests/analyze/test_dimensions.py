from datetime import timedelta

import pytest

from tcx.analyze.dimensions import analyze_dimensions
from tcx.inputs.shipped_words import load_cues
from tests.analyze.scoring_builders import configured, headline, listed, routed, window
from tests.builders import NOW, channel, observation


def analysed(observations, items=(), labels=(), **fields):
    made = window(observations, **fields)
    analysis = analyze_dimensions(made, items, load_cues(), configured(), lambda _: labels)
    return analysis["D01"].dimensions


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


def test_the_lead_counts_stories_and_channels_and_examples_follow():
    copies = [observation("Tellurix raises $5m", id, story="S") for id in ("CH-2", "CH-3")]
    market = analysed(mergers(5) + copies, labels=("Norvane",))["D2"]
    lead, *examples = market.findings
    assert (market.stories, market.channels) == (6, 3)
    assert lead.text.startswith("6 stories from 3 channels since 2026-03-19: 5 on mergers and")
    assert "Norvane (6)" in lead.text
    assert len(examples) == 3
    assert any("Tellurix" in example.text for example in examples)
    assert all(finding.links for finding in market.findings)


def test_listed_entries_are_cited_by_id_and_others_by_link():
    one, other = mergers(2)
    findings = analysed([one, other], listed([one]))["D2"].findings
    assert {id for finding in findings for id in finding.item_ids} == {"D01-001"}
    assert {link.url for finding in findings for link in finding.links} == {other.entry.url}


def test_a_listed_item_counts_whatever_its_age():
    items = listed(mergers(1))
    market = analysed([], items, now=NOW + timedelta(days=400))["D2"]
    assert market.findings[0].item_ids == ["D01-001"]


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
    ("now", "before", "verdict"), [(12, 2, "Up on"), (2, 12, "Down on"), (5, 4, "No clear change")]
)
def test_the_change_is_stated_with_its_counts(now, before, verdict):
    lead = analysed(mergers(now) + mergers(before, days_ago=8), days=20)["D2"].findings[0].text
    assert verdict in lead
    assert f"{now} against {before}" in lead


def test_no_change_is_claimed_without_an_observed_period_before():
    lead = analysed(mergers(12), days=6)["D2"].findings[0].text
    assert "No comparison" in lead


def test_a_channel_that_joins_late_is_no_rise():
    made = mergers(3) + mergers(3, days_ago=8) + mergers(20, "CH-LATE")
    seen = {
        id: frozenset(NOW.date() - timedelta(days=back) for back in range(days))
        for id, days in (("CH-1", 20), ("CH-LATE", 3))
    }
    market = analysed(made, observed_days=seen)["D2"]
    assert market.stories == 23
    assert "3 against 3" in market.findings[0].text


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
    assert [f.links[0].url for f in found["D2"].findings[1:]] == [both.entry.url]
    assert [f.links[0].url for f in found["D4"].findings[1:]] == [other.entry.url]


def test_older_entries_stand_in_only_when_the_recent_days_hold_nothing():
    old = mergers(2, days_ago=25)
    assert "2 stories from 1 channel since 2026-02-23" in analysed(old)["D2"].findings[0].text
    assert analysed(old + mergers(1))["D2"].stories == 1
