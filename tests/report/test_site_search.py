"""The site's search in Chromium, from a sub-path of a server and from disk."""

import random
from unittest.mock import patch
from urllib.parse import urlencode

import pytest

from tcx.report.site.search import Article, articles_of, index_month, render_search_page
from tests.page_views import MARKUP, stored_view
from tests.servers import Reply, Server

pytest.importorskip("playwright", reason="the browser tests need Playwright: install tcx[dev]")

from scripts.screenshot import CHROMIUM_VARIABLE, SCREENS, find_chromium, open_browser

CHROMIUM = find_chromium()
needs_chromium = pytest.mark.skipif(
    CHROMIUM is None, reason=f"no Chromium on PATH or in {CHROMIUM_VARIABLE}"
)

KOREAN, CHINESE, JAPANESE = (
    "SK하이닉스가 반도체를 증산",
    "台積電擴建半導體廠",
    "ﾃﾞｰﾀｾﾝﾀｰの電力が不足",
)
ARABIC, ZURICH = "سباق الذكاء الاصطناعي", "Zürich’s AI lab builds solid-state batteries"
AIRLINE = "State airline posts solid tariff gains"
MARCH = [
    Article("2026-03-02", KOREAN, "https://wire.example/1", "Wire", "rounds/a.html#i-1"),
    Article("2026-03-03", CHINESE, "https://wire.example/2", "Wire", "rounds/a.html", gloss="TSMC"),
    Article("2026-03-04", JAPANESE, "https://wire.example/3", "Wire", "rounds/a.html"),
    Article("2026-03-05", ARABIC, "https://wire.example/4", "Wire", "rounds/a.html"),
    Article("2026-03-06", ZURICH, "https://wire.example/5", "Wire", "rounds/a.html"),
    Article("unknown", MARKUP, "javascript:void(0)", MARKUP, "rounds/a.html", summary=MARKUP),
]
APRIL = [
    Article(
        "2026-04-01", AIRLINE, "https://wire.example/6", "Wire", "b.html", summary="Zeppelins."
    ),
    MARCH[4],
]


def fillers(count):
    """Enough other words for an index of several files."""
    draw = random.Random(1)
    for number in range(count):
        words = ("".join(draw.choices("bcdfgklmnp", k=6)) for _ in range(20))
        yield Article(
            "2026-03-01", f"Filler {number}", None, "Wire", "c.html", summary=" ".join(words)
        )


@pytest.fixture(scope="module")
def files():
    months = [
        index_month("2026-03", [*MARCH, *fillers(300)], []),
        index_month("2026-04", APRIL, []),
    ]
    assert months[0][0].words_files > 5
    listed = [month for month, _ in months]
    pages = {"search/index.html": render_search_page(listed, None)}
    with patch("tcx.report.site.search._MOST_BYTES", 50_000):
        pages["search/low-limit.html"] = render_search_page(listed, None)
    return pages | months[0][1] | months[1][1]


@pytest.fixture(scope="module")
def page():
    with open_browser(CHROMIUM) as browser:
        yield browser.new_page(viewport=SCREENS["phone"])


@pytest.fixture(scope="module")
def server(files):
    kinds = {"html": "text/html", "js": "text/javascript"}
    routes = {
        f"/team/radar/{name}": Reply(200, text, {"Content-Type": kinds[name.rpartition(".")[2]]})
        for name, text in files.items()
    }
    with Server(routes) as started:
        yield started


def titles(page):
    page.locator("#status", has_text="result").wait_for()
    return page.locator("#results [data-part=title]").all_text_contents()


def search(page, server, query, name="index"):
    page.goto(server.url(f"/team/radar/search/{name}.html?{urlencode({'q': query})}"))
    return titles(page)


@needs_chromium
def test_finds_words_of_any_script_from_a_sub_path(page, server):
    expected = {
        "하이닉스 반도체": [KOREAN],
        "半导体": [CHINESE],
        "廠": [CHINESE],
        "tsmc": [CHINESE],
        "データセンター": [JAPANESE],
        "ذكاء": [ARABIC],
        "zurich's ai BATTER": [ZURICH],
        "ai": [ZURICH],
        "solid state": [AIRLINE, ZURICH],
        '"solid state"': [ZURICH],
        "tariffs zeppelin": [AIRLINE],
        "line": [],
    }
    assert {query: search(page, server, query) for query in expected} == expected
    assert page.inner_text("#status") == "No result in all rounds."

    search(page, server, "ｚurich ai")
    assert page.locator("mark").all_text_contents() == ["Zürich", "AI"]
    assert search(page, server, "stray") == [MARKUP]
    assert page.locator("img, [href^=javascript]").count() == 0


@needs_chromium
def test_loads_only_the_files_that_a_page_of_results_needs(page, server, files):
    before = len(server.paths)
    assert len(search(page, server, "filler")) == 20
    assert len(server.paths) - before <= 5 < len(files)
    page.click("#more")
    page.locator("#status", has_text="40 results so far").wait_for()
    assert len(set(titles(page))) == 40

    # Every filler has both words, but none has the phrase.
    assert search(page, server, '"wire filler"', "low-limit") == []
    assert "so far, from the latest round back to March 2026" in page.inner_text("#status")
    page.click("#more")
    page.locator("#status", has_text="No result in all rounds").wait_for()


@needs_chromium
def test_works_from_disk_with_back_and_says_when_a_file_is_missing(page, files, tmp_path):
    (tmp_path / "search").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode())
    page.goto((tmp_path / "search" / "index.html").as_uri())
    for query in ("반도체", "airline"):
        page.fill("[name=q]", query)
        with page.expect_navigation():
            page.keyboard.press("Enter")
    page.go_back()
    assert (titles(page), page.input_value("[name=q]")) == ([KOREAN], "반도체")
    place = page.eval_on_selector("[data-part=place]", "link => link.href")
    assert place == f"{(tmp_path / 'rounds' / 'a.html').as_uri()}#i-1"

    (tmp_path / "search" / "2026-03-texts-9.js").unlink()
    page.reload()
    assert titles(page) == []
    assert "could not be loaded" in page.inner_text("#status")


def test_every_item_and_step_is_indexed_once_and_not_again_next_month(demo_root):
    data = stored_view(demo_root / "latest").data
    articles = list(articles_of(data, "set"))
    month, files = index_month("2026-06", articles * 2, [])
    texts = "".join(files.values())
    shown = [*data.items, *(step for found in data.developments for step in found.timeline)]
    assert {texts.count(f'"{one.url}"') for one in shown} == {1}
    assert month.articles < len(articles)
    assert index_month("2026-07", articles, articles)[0].articles == 0
