from dataclasses import replace
from datetime import timedelta

import numpy as np

from tcx.analyze.developments.ranking import find_developments
from tcx.analyze.meaning import unit_rows
from tests.analyze.scoring_builders import indexed
from tests.analyze.trend_windows import CHANNELS, background, burst, filler, report, window
from tests.builders import NOW, observation

BREACH = "Quenlow ledger breach"
DROUGHT = "Tamsk reservoir drought"


def found(added, previous=(), later=0, languages=("en",), **options):
    made = window(background() + added, **options)
    made = replace(made, now=NOW + timedelta(days=later))
    return find_developments(indexed(made, languages), previous, {}, 7)


def event(text, days_ago, publishers, first=0, **fields):
    """One story, with a headline of its own from each publisher."""
    step = " ".join([text, *(filler(f"{text} {days_ago} {n}") for n in range(3))])
    channels = (CHANNELS * 2)[first : first + publishers]
    return burst(step, publishers, channels, [days_ago], story=f"S-{text}-{days_ago}", **fields)


def running(text):
    return event(text, 12, 3) + event(text, 6, 2) + event(text, 1, 5)


def test_a_running_event_is_one_development_with_a_timeline_of_real_headlines():
    made = running(BREACH)
    (development,) = found(made).listed
    assert (development.stories, development.publishers) == (3, 5)
    assert (development.first_date, development.last_date) == ("2026-03-08", "2026-03-19")
    steps = [(step.date, step.publishers) for step in development.timeline]
    assert steps == [("2026-03-08", 3), ("2026-03-14", 2), ("2026-03-19", 5)]
    real = {(o.entry.title, o.entry.url, o.entry.channel_id) for o in made}
    assert {(step.title, step.url, step.channel_id) for step in development.timeline} <= real
    assert development.title == development.timeline[-1].title
    assert sum(point.stories for point in development.series) == 3


def test_one_companys_unrelated_news_stays_apart():
    subjects = ["satellite launch licence", "robotaxi recall ordered", "warehouse union vote"]
    made = [o for text in subjects for o in running(f"Norvane {text}")]
    made += [report("Norvane", CHANNELS[day % 8], day) for day in range(12)]
    listed = found(made).listed
    assert len(listed) == 3
    for development in listed:
        titles = [step.title for step in development.timeline]
        assert any(all(text in title for title in titles) for text in subjects)


def test_a_slow_theme_of_lone_reports_is_found():
    made = [report("county bans quarry blasting", CHANNELS[n], 3 * n) for n in range(6)]
    (development,) = found(made).listed
    assert (development.stories, development.publishers, development.status) == (6, 6, "continuing")


def test_reports_that_share_only_a_concept_are_one_development_if_it_is_a_theme():
    made = [report(filler(n), CHANNELS[n], 2 * n, concepts=("tidal power",)) for n in range(5)]
    field = window(background() + made)
    assert find_developments(indexed(field), [], {}, 7).listed == []
    theme = replace(field, themes=frozenset(["tidal power"]))
    (development,) = find_developments(indexed(theme), [], {}, 7).listed
    assert development.stories == 5


def test_a_story_that_takes_a_turn_the_next_day_is_two_steps_and_a_mere_echo_one():
    def timeline(turn, reply="Tamsk threatens tariffs over Norvane search fine", early=()):
        story = {"story": "S-fine"}
        made = window(
            burst("Regulator fines Norvane for its search ranking", 4, CHANNELS, [2], **story)
            + [observation(title, CHANNELS[7], 2.5, **story) for title in early]
            + burst(reply, 3, CHANNELS[3:], [1], **story)
        )
        meanings = 1 + np.random.default_rng(0).normal(0, 0.3, (7 + len(early), 32))
        meanings[-3:, :16] -= turn
        made = replace(made, directions=unit_rows(meanings.astype(np.float32)))
        (development,) = find_developments(indexed(made), [], {}, 7).listed
        return [(step.story_id, step.publishers, step.continued) for step in development.timeline]

    assert timeline(turn=1) == [("S-fine", 4, True), ("S-fine", 3, False)]
    assert timeline(turn=0) == [("S-fine", 6, False)]
    assert len(timeline(turn=1, reply="Norvane opens a kettle factory in Tamsk")) == 1
    assert len(timeline(turn=1, reply="Norvane is fined by the regulator for search ranking")) == 1
    # What the first day had already told is no turn, though its headline leaves it out.
    assert len(timeline(turn=1, early=["Lawyers doubt that the Norvane ruling will stand"])) == 2
    assert len(timeline(turn=1, early=["Tamsk threatens tariffs over Norvane search fine?"])) == 1


def test_a_retelling_is_no_step_and_a_timeline_has_at_most_eight():
    first = event(BREACH, 5, 4)
    retold = observation(f"{first[0].entry.title} again", "CH-8", 4.5)
    (development,) = found([*first, retold, *event(BREACH, 1, 3)]).listed
    assert (development.stories, len(development.timeline)) == (3, 2)
    (long,) = found([o for day in range(0, 20, 2) for o in event(BREACH, day, 2, day % 8)]).listed
    assert (long.stories, len(long.timeline), long.timeline[-1].date) == (10, 8, "2026-03-20")


def test_a_lone_report_may_follow_a_big_event_but_does_not_begin_its_timeline():
    (development,) = found(event(BREACH, 9, 1) + event(BREACH, 5, 7) + event(BREACH, 1, 1)).listed
    assert development.stories == 3
    assert [step.publishers for step in development.timeline] == [7, 1]


def test_a_step_is_shown_by_a_report_that_has_the_domain():
    story = {"story": "S-quake"}
    fab = observation("晶圆厂因地震停产，芯片供应恐受影响", "CH-1", 1, **story)
    aside = observation("Strong earthquake shakes the south of Tamsk", "CH-2", 1, (), **story)
    (development,) = found([fab, aside]).listed
    assert development.title == fab.entry.title


def test_a_step_is_shown_by_the_headline_that_tells_most_of_what_the_reports_say():
    lead = "Regulators fined Orvane $40 million on Monday for hiding a battery defect."
    titles = [
        "Orvane has had a very bad start to the week, and knows it",
        "Regulators fine Orvane $40 million over a hidden battery defect",
        "Orvane's chief executive faces an awkward meeting with investors",
    ]
    reports = [
        observation(title, f"CH-{n}", 1, story="S-fine", summary=lead if n != 1 else "")
        for n, title in enumerate(titles)
    ]
    assert found(reports).listed[0].title == titles[1]
    release = "Orvane is proud to renew its deep commitment to customer safety"
    reprints = [observation(release, f"CH-{n}", 1, story="S-fine") for n in range(3, 9)]
    assert found(reports + reprints).listed[0].title == titles[1]


def test_a_story_of_two_events_is_shown_by_a_headline_of_the_larger_one():
    made = window(
        [observation(filler(f"report {n}") * 8, f"CH-{n}", 1, story="S-both") for n in range(8)]
    )
    # Five reports of one event, one between the two, and two of the other.
    meanings = np.array([[1, 0]] * 5 + [[1, 0.6]] + [[0, 1]] * 2, np.float32)
    index = indexed(replace(made, directions=unit_rows(meanings)))
    assert index.shown_by(index["S-both"]) in made.observations[:5]


def test_a_report_from_days_before_the_others_does_not_stand_for_the_story():
    titles = {
        4: "Old Orvane rocket stage will hit the moon near a crater",
        1.2: "Old Orvane rocket stage has hit the moon, astronomers say",
        1.1: "Telescopes watch as old Orvane rocket stage hits the moon",
        1: "Old Orvane rocket stage hit the moon and left no plume",
    }
    reports = [
        observation(title, CHANNELS[n], days, story="S-moon")
        for n, (days, title) in enumerate(titles.items())
    ]
    assert found(reports).listed[0].title == titles[1.2]


def test_the_status_is_measured_like_for_like():
    def status(added, **options):
        return found(added, **options).listed[0].status

    grown = event(BREACH, 10, 2) + event(BREACH, 3, 6) + event(BREACH, 1, 6)
    assert status(event(BREACH, 3, 3) + event(BREACH, 1, 4)) == "new"
    assert status(grown) == "growing"
    assert status(running(BREACH)) == "continuing"
    # The channels that made it grow were not being read the week before.
    assert status(grown, observed=dict.fromkeys(CHANNELS[2:], range(5))) == "continuing"


def test_a_development_keeps_its_id_when_its_first_story_leaves_and_ends_as_over():
    wide = event(BREACH, 12, 3) + event(BREACH, 6, 2) + event(BREACH, 1, 8)
    (first,) = found(wide).listed
    (later,) = found(wide[3:], [first]).listed
    assert (later.id, later.first_date) == (first.id, first.first_date)
    assert found(wide[3:]).listed[0].id != first.id
    (ended,) = found(wide, [later], later=8).listed
    assert (ended.id, ended.status) == (first.id, "over")
    assert found(wide, [ended], later=9).listed == []


def test_a_development_that_merges_says_into_which():
    early, late = event(BREACH, 6, 2), event(BREACH, 1, 5)
    (small,), (large,) = found(early).listed, found(late).listed
    merged = found(early + late, [small, large])
    assert [development.id for development in merged.listed] == [large.id]
    assert merged.merges == {small.id: large.id}


def test_a_flood_or_a_copied_release_never_leads():
    flood = burst("Zorblat token presale bonus", 200, ["CH-1"])
    flood.append(report("Zorblat token presale bonus", "CH-2"))
    release = [
        observation("Vantrel unveils its new kettle today", id, story="S-PR") for id in CHANNELS
    ]
    text = "Orbitel is proud to announce a pact that will bring great value to its customers. " * 2
    retitled = [report("Orbitel pact", id, story="S-PR2", summary=text) for id in CHANNELS]
    listed = found(flood + release + retitled + event(DROUGHT, 1, 3)).listed
    assert DROUGHT in listed[0].title
    assert not any("Vantrel" in found.title or "Orbitel" in found.title for found in listed)


def test_the_title_is_in_the_readers_language_where_there_is_one():
    korean = observation(
        "퀜로우 장부 유출로 고객 정보 새어 나갔다", "CH-8", 1, story=f"S-{BREACH}-1"
    )
    made = [*running(BREACH), korean]
    (in_english,), (in_korean,) = (found(made, languages=[tag]).listed for tag in ("en", "ko"))
    assert BREACH in in_english.title
    assert in_korean.title == korean.entry.title
    assert in_english.languages == ["en", "ko"]


def test_a_thin_domain_gets_its_developments_beside_a_busy_one():
    busy = [o for n in range(45) for o in event(f"{filler(n)} {filler(-n - 1)}", n / 100, 6)]
    listed = found(busy + event(DROUGHT, 5, 2, domains=("D06",))).listed
    assert [development.domain_ids for development in listed].count(["D06"]) == 1


def test_after_the_first_ten_a_new_domain_and_a_timeline_come_before_single_events():
    busy = [o for n in range(20) for o in event(f"{filler(n)} {filler(-n - 1)}", n / 100, 8)]
    thin = event(DROUGHT, 4, 3, domains=("D06",)) + event(DROUGHT, 0, 3, 3, domains=("D06",))
    listed = found(busy + thin).listed
    assert DROUGHT in listed[10].title
    assert listed[10].attention < listed[11].attention


def test_a_subject_that_returns_after_a_quiet_spell_gets_its_id_back():
    index = indexed(window(background() + running(BREACH)))
    known = {"DV-quiet": [f"S-{BREACH}-12"]}
    assert [own.id for own in find_developments(index, [], {}, 7, known).listed] == ["DV-quiet"]
    (current,) = found(running(BREACH)).listed
    again = find_developments(index, [current], {}, 7, known)
    assert ([own.id for own in again.listed], again.merges) == ([current.id], {})


def test_a_second_wave_of_coverage_is_a_step_however_like_the_first():
    text = f"{BREACH} widens"
    waves = [
        observation(f"{text} {filler(n)}", CHANNELS[n], days, story=f"S-{days}")
        for days in (6, 1)
        for n in range(4)
    ]
    (development,) = found(waves).listed
    assert [step.publishers for step in development.timeline] == [4, 4]


def test_a_headline_that_adds_few_words_within_days_is_no_step_however_widely_reported():
    def steps(later):
        stories = {3.5: "Tamsk evacuates 1,500 as wildfires spread in the northern hills", 1: later}
        made = [
            observation(f"{title}: {n}", CHANNELS[n], days, story=f"S-{days}")
            for days, title in stories.items()
            for n in range(4)
        ]
        return len(found(made).listed[0].timeline)

    assert steps("Tamsk evacuates 2,200 as wildfires spread in the hills") == 1
    assert steps("Tamsk police arrest two arson suspects as wildfires spread in the hills") == 2


def test_reprints_in_stories_of_their_own_add_nothing_to_attention():
    text = "Orbitel is proud to announce a pact that will bring great value to its customers. " * 2
    pair = event("Orbitel signs a pact", 1, 2)
    pair[0] = replace(pair[0], entry=replace(pair[0].entry, summary=text))
    copies = [report("Orbitel signs a pact", id, 0.9, summary=text) for id in CHANNELS[2:]]
    (alone,), (copied,) = found(pair).listed, found(pair + copies).listed
    assert (copied.stories > 1, copied.attention) == (True, alone.attention)
