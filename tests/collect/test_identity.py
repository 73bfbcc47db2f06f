from dataclasses import replace
from datetime import timedelta

import pytest

from tcx.collect.identity import covered_span, identify, updated
from tcx.model.entries import FoundEntry
from tests.builders import NOW, entry

MORNING = NOW - timedelta(hours=15)
FIRST = FoundEntry("Lander reaches orbt", "https://a.example/1", "", MORNING, "feed", "g1")


def ids(found, known=()):
    return [made.entry_id for made in identify("CH-1", found, known, NOW)]


def is_recognised(**changes):
    known = identify("CH-1", [FIRST], [], NOW)
    return ids([replace(FIRST, **changes)], known) == [known[0].entry_id]


@pytest.mark.parametrize(
    "changes",
    [
        {"guid": "another"},
        {"title": "Lander reaches orbit"},
        {"title": "Lander reaches orbit", "url": "https://a.example/lander-reaches-orbit"},
        {"title": "Wholly rewritten", "guid": None},
        {"url": "http://www.a.example/1/"},
        {"url": "https://a.example/1?visit=77", "guid": "another"},
        {"published": NOW},
    ],
)
def test_an_entry_survives_a_change(changes):
    assert is_recognised(**changes)


def test_a_guid_that_comes_round_again_is_another_entry():
    assert not is_recognised(title="Wheat yields fall", url="https://a.example/2", published=NOW)


def test_a_standing_url_with_new_content_days_later_is_another_entry():
    known = identify("CH-1", [replace(FIRST, published=NOW - timedelta(days=5))], [], NOW)
    later = replace(FIRST, title="Wheat yields fall", guid="g2")
    assert ids([later], known) != [known[0].entry_id]


def test_entries_that_share_a_guid_or_a_url_stay_apart():
    other = replace(FIRST, title="Wheat yields fall")
    assert len(set(ids([FIRST, replace(other, url="https://a.example/2")]))) == 2
    assert len(set(ids([FIRST, replace(other, guid="g2")]))) == 2
    assert len(ids([FIRST, FIRST])) == 1


def test_an_entry_keeps_its_id_when_a_second_comes_to_share_its_url():
    known = identify("CH-1", [FIRST], [], NOW)
    second = replace(FIRST, title="Wheat yields fall", guid="g2", published=NOW)
    new, old = ids([second, FIRST], known)
    assert new != old == known[0].entry_id


@pytest.mark.parametrize(
    ("published", "backlog", "source"),
    [
        (None, (), "first_seen"),
        (None, (FIRST.url,), "backlog"),
        (NOW + timedelta(hours=9), (), "first_seen"),
        (NOW + timedelta(days=400), (), "future"),
    ],
)
def test_without_a_usable_date_the_first_seen_time_stands_and_is_marked(published, backlog, source):
    [made] = identify("CH-1", [replace(FIRST, published=published)], [], NOW, backlog)
    assert (made.published, made.date_source) == (NOW, source)


def test_an_edit_takes_the_new_words_and_keeps_the_old_time():
    stored = entry("Old words", days_ago=5, summary="Kept")
    merged = updated(stored, entry("New words"))
    assert (merged.title, merged.summary, merged.published) == (
        "New words",
        "Kept",
        stored.published,
    )


@pytest.mark.parametrize(
    ("ages", "days"), [([0, 1, 2, 3], 3), ([0, 1, 2, 300], 2), ([20, 50, 80], 80), ([], 0)]
)
def test_the_span_leaves_out_a_pinned_post(ages, days):
    span = covered_span([entry("x", days_ago=age) for age in ages], NOW.date())
    assert (span.first, span.last) == (str(NOW.date() - timedelta(days=days)), str(NOW.date()))
