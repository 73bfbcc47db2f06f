from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.errors import InputError
from tcx.store.history.database import open_history, story_resolver
from tcx.store.history.full_text import Selection, find_hits
from tcx.store.history.indexing import RoundRecord, add_round, sync_history
from tcx.text.search_query import match_expression

TITLES = {
    "batteries": "Solid-state batteries reach the market",
    "battery": "A battery that is not solid",
    "cpp": "C++23 ships",
    "csharp": "What is new in C#",
    "c": "Vitamin C and you, 100% sure",
    "zh": "新一代AI芯片量产，国内首次",
    "zh-tw": "台積電擴大半導體投資",
    "ja": "量子コンピュータの開発が進む",
    "ko": "삼성전자가 반도체를 수출했다",
    "ko-apart": "한반도 체험 전문 행사",
    "th": "รัฐบาลลงทุนปัญญาประดิษฐ์ครั้งใหญ่",
    "ar": "الاستثمار بالطَّاقَة الشمسية في الأردن",
    "ru": "Рынок ПОЛУПРОВОДНИКОВ растёт",
    "es": "Energía eólica en São Paulo",
    "de": "Die Straße der Zukunft",
    "vi": "Trí tuệ nhân tạo ở Đà Nẵng",
    "tr": "İSTANBUL’da yapay zekâ",
    "el": "Τεχνητή νοημοσύνη",
    "hi": "भारत में कृत्रिम बुद्धिमत्ता",
    "wide": "ＧＰＵ ﾊﾞｯﾃﾘｰ",
}


def row(name, title, day="2026-03-01", channel="CH-1", domains=(), summary=""):
    return {
        "entry_id": name,
        "channel_id": channel,
        "title": title,
        "summary": summary,
        "url": name,
        "published": f"{day}T09:00:00Z",
        "date_source": "feed",
        "first_seen": f"{day}T10:00:00Z",
        "story_id": name,
        "domain_ids": list(domains),
    }


@pytest.fixture(scope="module")
def titles(tmp_path_factory):
    with open_history(tmp_path_factory.mktemp("search") / "history.db") as database:
        add(database, 1, *(row(*pair) for pair in TITLES.items()))
        yield database


@pytest.fixture
def database(tmp_path):
    with open_history(tmp_path / "history.db") as database:
        yield database


def add(database, day, *rows):
    add_round(database, RoundRecord(f"TCX-202603{day:02}-001", observed=rows))


def found(database, query, limit=50, **filters):
    hits = find_hits(database, Selection(match_expression(query), **filters), limit)
    return [hit.url for hit in hits]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("BATTERY", "batteries battery"),
        ("solid batteries", "batteries battery"),
        ("solid-state battery", "batteries"),
        ('"solid state"', "batteries"),
        ('"battery"', "battery"),
        ("batt", ""),
        ("batt*", "batteries battery"),
        ("market OR ships", "batteries cpp"),
        ("battery NOT market", "battery"),
        ("battery AND NOT market", "battery"),
        ("battery AND market", "batteries"),
        ("NOT", "battery"),
        ('solid "', "batteries battery"),
        ("C++", "cpp"),
        ("c#", "csharp"),
        ("c", "c"),
        ("100%", "c"),
        ("%", ""),
        ("words:battery", ""),
        ("芯", "zh"),
        ("片量", "zh"),
        ("ai芯片", "zh"),
        ("AI", "zh"),
        ("产国", ""),
        ("半导体", "zh-tw"),
        ("半導體", "zh-tw"),
        ("コンピュータ", "ja"),
        ("反도체", ""),
        ("반도체", "ko"),
        ("반도체가", "ko"),
        ("삼성은", "ko"),
        ("전문가", ""),
        ('"반도 체험"', "ko-apart"),
        ("ปัญญาประดิษฐ์", "th"),
        ("ปญญา", ""),
        ("طاقة", "ar"),
        ("الطاقة", "ar"),
        ("اردن", "ar"),
        ("полупроводники растет", "ru"),
        ("energia EÓLICA sao", "es"),
        ("ene\u0301rgia", "es"),
        ("strasse", "de"),
        ("tri tue da nang", "vi"),
        ("istanbul zeka", "tr"),
        ("ΤΕΧΝΗΤΗ", "el"),
        ("कृत्रिम", "hi"),
        ("gpu バッテリー", "wide"),
    ],
)
def test_what_a_query_finds(titles, query, expected):
    assert sorted(found(titles, query)) == expected.split()


def test_a_blank_query_lists_everything(titles):
    assert sorted(found(titles, " ")) == sorted(TITLES)


SYNTAX = ['"', "*", " OR ", " NOT ", " AND ", "NEAR(", ")", "^", ":", "\0", "\udc80", "¶", "§", "a"]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(SYNTAX) | st.text(max_size=4)).map("".join))
def test_no_typed_text_is_a_syntax_error(titles, query):
    assert set(found(titles, query)) <= set(TITLES)


def test_the_longest_query_works_and_a_longer_one_is_refused(titles):
    assert found(titles, "c " * 500) == ["c"]
    assert found(titles, "c" + " NOT x" * 160) == ["c"]
    with pytest.raises(InputError, match="longer than"):
        found(titles, "c " * 501)


def test_a_phrase_does_not_run_from_the_title_into_the_summary(database):
    add(database, 1, row("a", "Green", summary="steel works"))
    assert (found(database, "green steel"), found(database, '"green steel"')) == (["a"], [])


def test_order_and_filters_go_by_publication_not_by_round(database):
    add(database, 5, row("new", "wind", "2026-03-05", domains=["D06", "D08"]))
    add(database, 9, row("old", "wind", "1965-01-01"), row("mid", "wind", "2026-03-03", 'C "2" 中'))
    assert found(database, "wind") == ["new", "mid", "old"]
    assert found(database, "wind", limit=1) == ["new"]
    assert found(database, "wind", since=date(2026, 3, 3), until=date(2026, 3, 3)) == ["mid"]
    assert found(database, "wind", domain_ids=("D08", "D09")) == ["new"]
    assert found(database, "wind", channel_ids=('C "2" 中',)) == ["mid"]


def test_an_entry_that_two_rounds_stored_is_found_once(database):
    add(database, 9, row("a", "wind"))
    add(database, 5, row("a", "wind"))
    hits = find_hits(database, Selection(match_expression("wind")), 10)
    assert [hit.round_id for hit in hits] == ["TCX-20260305-001"]


def test_a_removed_rounds_words_do_not_pass_to_later_entries(database):
    add(database, 5, row("a", "wind"))
    sync_history(database, {})
    add(database, 6, row("b", "solar"))
    assert (found(database, "wind"), found(database, "solar")) == ([], ["b"])


def test_merges_are_followed_even_when_recorded_both_ways(database):
    merges = [("R1", "a", "b"), ("R2", "b", "c"), ("R3", "c", "a")]
    database.executemany("INSERT INTO merges VALUES (?, ?, ?)", merges)
    assert list(map(story_resolver(database), "abcd")) == list("cccd")
