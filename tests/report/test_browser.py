"""The page in Chromium. Every test also fails on a console error or a request."""

from contextlib import contextmanager

import pytest

from tcx.report.page import render_page
from tests.page_views import changed, morning, stored_view, with_first_item, with_markup_everywhere

pytest.importorskip("playwright", reason="the browser tests need Playwright: install tcx[dev]")

from scripts.screenshot import CHROMIUM_VARIABLE, SCREENS, find_chromium, open_browser

CHROMIUM = find_chromium()
LEADS = ["model", "fire", "hynix"]
pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason=f"no Chromium on PATH or in {CHROMIUM_VARIABLE}"
)


@pytest.fixture(scope="module")
def browser():
    with open_browser(CHROMIUM) as opened:
        yield opened


@pytest.fixture(scope="module")
def view(demo_root):
    return morning(stored_view(demo_root / "latest"))


@pytest.fixture
def visit(browser, tmp_path):
    @contextmanager
    def open_page(view, address="", **options):
        file = tmp_path / "report.html"
        file.write_bytes(render_page(view).encode())
        problems, requests = [], []
        with browser.new_context(offline=True, **options) as context:
            page = context.new_page()
            page.on("console", lambda message: problems.append(message.text))
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("request", lambda request: requests.append(request.url))
            page.set_default_timeout(10_000)
            page.goto(file.as_uri() + address)
            yield page
        assert problems == []
        assert {url.partition("?")[0] for url in requests} == {file.as_uri()}

    return open_page


def shown(page, selector=".item"):
    script = "nodes => nodes.filter(node => node.checkVisibility()).map(node => node.id)"
    return [name.partition("-")[2] for name in page.eval_on_selector_all(selector, script)]


def address(page):
    return page.evaluate("location.search + location.hash")


def marked(page):
    return page.evaluate("[...document.querySelectorAll('.item mark')].map(m => m.textContent)")


def go(page, script):
    """Move through the history, and wait until the page has followed."""
    page.evaluate(f"new Promise(done => {{ onpopstate = () => setTimeout(done); {script} }})")


def top_of(page, selector):
    return page.evaluate(f"document.querySelector('{selector}').getBoundingClientRect().top")


def test_the_text_filter_matches_what_is_shown_from_the_start_of_a_word(visit, view):
    cases = {
        "qx7 ZURICH isn't": (["zurich"], ["Zürich", "ＱＸ7", "isn’t"]),
        "SK hynix": (["hynix"], ["SK하이닉스"]),
        "공장": (["hynix"], ["공장"]),
        "plant": (["hynix"], ["plant"]),
        "foundry": (["fab"], ["foundry"]),
        "semiconductor": (["fire", "hynix", "fab"], []),
        "topic7": (["spelt"], ["spelling7"]),
        '"data center"': (["spelt"], ["data centre"]),
        '"model ships"': ([], []),
        "report": ([], []),
        "odel": ([], []),
        "c++ (": ([], []),
    }
    with visit(view) as page:
        translation = page.text_content("#i-fab .meaning")
        assert translation == "From Japanese, translated by a model A new foundry"
        before = page.evaluate("document.getElementById('content').textContent")
        page.keyboard.press("/")
        for query, expected in cases.items():
            page.keyboard.press("Control+a")
            page.keyboard.insert_text(query)
            assert (shown(page), marked(page)) == expected, query
        page.keyboard.press("Escape")
        assert shown(page) == LEADS
        assert page.evaluate("document.getElementById('content').textContent") == before


def test_a_filter_keeps_its_part_of_the_brief_and_an_empty_result_says_why(visit, view):
    with visit(view, "?q=smoke") as page:
        assert shown(page, ".development") == ["DV-fire"]
        assert page.inner_text("#brief .timeline").split()[:4] == ["7", "Jun", "Smoke", "seen"]
        assert "Blaze" not in page.inner_text("#brief")

        page.keyboard.press("Escape")
        page.check("[name=new]")
        assert shown(page, ".development, .followed") == ["DV-fire", "Corvane"]

        page.uncheck("[name=new]")
        page.fill("[name=q]", "smoke")
        page.select_option("[name=domain]", "D01")
        assert "Without AI & Machine Learning there would be 1 result." in page.inner_text(
            "#result"
        )
        page.fill("[name=q]", "model zebra")
        assert "Nothing in this round matches “zebra”." in page.inner_text("#result")

        go(page, "history.pushState(null, '', '?language=th'); history.back()")
        go(page, "history.forward()")
        assert "Nothing in this round matches" in page.inner_text("#result")


def test_filters_live_in_the_address_and_survive_reload_back_and_a_section(visit, view):
    with visit(view) as page:
        page.select_option("[name=domain]", "D07")
        page.check("[name=new]")
        page.focus("[name=q]")
        page.keyboard.type("fab")
        assert (address(page), shown(page)) == ("?q=fab&domain=D07&new=1", ["fire"])

        page.click(".contents a[href='#gates']")
        assert (shown(page), page.is_visible("#gates")) == (["fire"], True)
        page.reload()
        assert (address(page), shown(page)) == ("?q=fab&domain=D07&new=1#gates", ["fire"])

        go(page, "history.go(-3)")
        assert (address(page), shown(page)) == ("?domain=D07", ["fire", "hynix", "fab"])
        assert (page.input_value("[name=q]"), page.is_checked("[name=new]")) == ("", False)
        page.select_option("[name=language]", "ko")
        assert shown(page) == ["hynix"]
        page.emulate_media(media="print")
        assert page.inner_text("#result").startswith(
            "Filtered: Semiconductors & Materials, in Korean. 1 of 6 items"
        )
        page.emulate_media(media="screen")
        page.click("text=Clear")
        assert (address(page), shown(page)) == ("", LEADS)


def test_a_persona_ranks_its_domains_by_its_own_scores(visit, view):
    scores = iter([3.0, 1.0, 2.0])
    items = [
        item.model_copy(update={"persona_scores": {"P8": next(scores)}})
        for item in view.items_by_domain["D01"]
    ]
    with visit(changed(view, items=items), "?persona=P8") as page:
        assert shown(page) == ["zurich", "model", "spelt"]
        page.keyboard.press("Escape")
        assert shown(page) == ["model"]


def test_a_link_reveals_what_is_folded_filtered_out_or_merged(visit, view):
    with visit(view, "?domain=D07#i-former", viewport=SCREENS["phone"]) as page:
        assert shown(page) == ["spelt", "fire", "hynix", "fab"]
        assert 0 < top_of(page, "#i-spelt") < 200
        assert 0 <= top_of(page, "#filters") < 60, "the filters stay in view on a phone"

        go(page, "location.hash = 'v-DV-former'")
        assert shown(page) == ["fire", "hynix", "fab"]
        assert "Authors sue" in page.inner_text("#v-DV-suit")
        go(page, "location.hash = 'i-fire0'")
        assert "Smoke seen" in page.inner_text("#brief")
        go(page, "location.hash = 's-T7'")
        assert shown(page, ".signal") == ["T7"]
        assert not page.is_visible("#missing")
        go(page, "location.hash = 'i-D07-001'")
        assert page.is_visible("#missing")


def test_a_chart_gives_its_values_to_touch_and_keyboard_in_the_legends_colours(visit, view):
    with visit(view, "#s-T7", viewport=SCREENS["phone"], has_touch=True) as page:
        page.tap("#s-T7 svg", position={"x": 5, "y": 5})
        values = [page.inner_text("#s-T7 output")]
        for key in ("ArrowRight", "ArrowRight", "End"):
            page.keyboard.press(key)
            values.append(page.inner_text("#s-T7 output"))
        assert values == [
            *("7 Jun: not observed", "8 Jun: no story", "9 Jun: 1 story", "12 Jun: 2 stories")
        ]
        colours = "(nodes, [part, name]) => nodes.map(n => getComputedStyle(n, part)[name])"
        bars = page.eval_on_selector_all("#signals path.recent", colours, [None, "fill"])
        keys = page.eval_on_selector_all(".key.recent", colours, ["::before", "backgroundColor"])
        assert list(dict.fromkeys(bars)) == keys
        assert len(keys) == 2


def test_reads_without_javascript_and_prints_in_black_on_white(visit, view):
    with visit(view, java_script_enabled=False, color_scheme="dark") as page:
        assert shown(page) == LEADS
        assert not page.is_visible("#filters")
        assert "Smoke seen" not in page.inner_text("#brief")
        for fold in ("#brief .whole", "#d-D07 .more", "#i-fab .why"):
            page.focus(f"{fold} > summary")
            page.keyboard.press("Enter")
        assert "Smoke seen" in page.inner_text("#brief")
        assert page.is_visible("#i-fab .sums")

        background = "getComputedStyle(document.body).backgroundColor"
        assert page.evaluate(background) == "rgb(21, 24, 27)"
        page.emulate_media(media="print")
        assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_odd_text_neither_runs_nor_widens_a_phone(visit, view):
    odd = with_first_item(with_markup_everywhere(view), title="x" * 300, summary="y" * 500)
    with visit(odd, "?q=%3Cimg&language=%3Cimg%20src=x%3E#%", viewport=SCREENS["phone"]) as page:
        page.keyboard.press("Escape")
        page.eval_on_selector_all("details", "nodes => nodes.forEach(node => node.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == SCREENS["phone"]["width"]
        page.click("[name=choose]")
        page.select_option("[name=persona]", "P8")
        page.fill("[name=q]", "<img")
        assert set(marked(page)) == {"<img"}
