"""The page in Chromium. Every test also fails on a console error or a request."""

from contextlib import contextmanager

import pytest

from tcx.report.page import render_page
from tests.page_views import changed, stored_view, with_first_item, with_markup_everywhere

pytest.importorskip("playwright", reason="the browser tests need Playwright: install tcx[dev]")

from scripts.screenshot import CHROMIUM_VARIABLE, SCREENS, find_chromium, open_browser

CHROMIUM = find_chromium()
pytestmark = pytest.mark.skipif(
    CHROMIUM is None, reason=f"no Chromium on PATH or in {CHROMIUM_VARIABLE}"
)


@pytest.fixture(scope="module")
def browser():
    with open_browser(CHROMIUM) as opened:
        yield opened


@pytest.fixture(scope="module")
def view(demo_root):
    """Part of the demo, with one old item of known words, and more signals than show at first."""
    view = stored_view(demo_root / "latest")
    template = view.data.signals[0]
    signals = [template.model_copy(update={"id": f"T{n}", "label": f"topic{n}"}) for n in range(8)]
    view = with_first_item(view, title="Zürich ＱＸ7 양자얽힘", summary="", repeat=True)
    domains = [domain for domain in view.data.domains if domain.id in ("D01", "D07")]
    items = [item for domain in domains for item in view.items_by_domain[domain.id]]
    return changed(view, signals=signals, domains=domains, items=items)


@pytest.fixture
def visit(browser, tmp_path):
    @contextmanager
    def open_page(view, **options):
        file = tmp_path / "report.html"
        file.write_bytes(render_page(view).encode())
        problems, requests = [], []
        with browser.new_context(offline=True, **options) as context:
            page = context.new_page()
            page.on("console", lambda message: problems.append(message.text))
            page.on("pageerror", lambda error: problems.append(str(error)))
            page.on("request", lambda request: requests.append(request.url))
            page.goto(file.as_uri())
            yield page
        assert problems == []
        assert requests == [file.as_uri()]

    return open_page


def shown(page, selector=".item"):
    script = "nodes => nodes.filter(node => node.checkVisibility()).map(node => node.id)"
    return [name.partition("-")[2] for name in page.eval_on_selector_all(selector, script)]


def test_filters_by_text_domain_persona_and_novelty(visit, view):
    items = view.data.items
    everything = [item.id for item in items]
    with visit(view) as page:
        page.keyboard.press("/")
        page.keyboard.insert_text("qx7 ZURICH 얽힘")
        assert shown(page) == ["D01-001"]
        assert shown(page, ".domain") == ["D01"]
        assert page.inner_text("output") == f"1 of {len(items)} items"

        page.check("[name=fresh]")
        assert shown(page) == []
        assert page.is_visible("#nothing")
        page.keyboard.press("Escape")
        assert shown(page) == everything

        page.select_option("[name=domain]", "D07")
        assert shown(page) == [item.id for item in items if item.domain_id == "D07"]
        page.click("text=Clear")

        page.select_option("[name=persona]", "P8")
        read = [item for item in items if "P8" in item.persona_scores]
        ranked = sorted(read, key=lambda item: (item.domain_id, -item.persona_scores["P8"]))
        assert ranked != read
        assert shown(page) == [item.id for item in ranked]

        page.click(".contents a[href='#gates']")
        assert shown(page) == everything, "a link to something filtered out clears the filters"

        assert "T7" not in shown(page, ".signal")
        page.fill("[name=text]", "topic7")
        assert shown(page, ".signal") == ["T7"]


def test_reads_without_javascript_and_prints_in_black_on_white(visit, view):
    with visit(view, java_script_enabled=False, color_scheme="dark") as page:
        assert len(shown(page)) == len(view.data.items)
        assert not page.is_visible("#filters")
        page.click("#i-D01-001 summary")
        assert page.is_visible("#i-D01-001 .scores")

        background = "getComputedStyle(document.body).backgroundColor"
        assert page.evaluate(background) == "rgb(21, 24, 27)"
        page.emulate_media(media="print")
        assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_odd_text_neither_runs_nor_widens_a_phone(visit, view):
    odd = with_first_item(with_markup_everywhere(view), title="x" * 300, summary="y" * 500)
    with visit(odd, viewport=SCREENS["phone"]) as page:
        page.eval_on_selector_all("details", "nodes => nodes.forEach(node => node.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == SCREENS["phone"]["width"]
        page.select_option("[name=persona]", "P8")
        assert shown(page)
