import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

from tcx.text.markup import escape_markdown, unescape_markdown
from tests.mini_web import Site

RENDER = MarkdownIt("gfm-like").render
HOSTILE = (
    "Widget** [click](https://evil.example) <script>alert(1)</script> https://evil.example/x "
    "www.evil.example ![i](//evil.example/i.png) | `code` &lt; passed_with_warnings\n## Heading"
)
PIECES = [*"\\`*_[]()<>|~&#!-+=.:;/ 1aé", "&amp;", "http://", "www.", "1. ", "---"]


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_escaped_text_renders_as_itself_and_reads_back(text):
    line = " ".join(text.split())
    item = html.fromstring(RENDER(f"- {escape_markdown(text)}\n")).find("li")
    assert (len(item), item.text or "") == (0, line)
    assert unescape_markdown(escape_markdown(text)) == line


@pytest.fixture
def hostile(web):
    web.sites = [
        Site("CH-01", extra={"name": HOSTILE}),
        Site("CH-02", status=410, extra={"name": HOSTILE}),
    ]
    web.sites[0].post(HOSTILE, summary=HOSTILE)
    web.sites[0].post("Widget with a scripted link").path = "javascript:alert(1)"
    return web.run()


@pytest.mark.parametrize(
    "name", ["brief.md", "news.md", "industry_trend.md", "quality_report.md", "report.html"]
)
def test_fetched_text_adds_no_heading_link_or_script(hostile, name):
    text = (hostile.path / name).read_text("utf-8")
    page = html.fromstring(text if name.endswith(".html") else RENDER(text))
    assert not page.xpath("//img | //script[contains(., 'alert(1)')]")
    assert all(link.startswith(("https://ch-01.example/", "#")) for link in page.xpath("//a/@href"))
    assert not page.xpath("//h2[normalize-space() = 'Heading']")


def test_fetched_text_stays_text_in_yaml(hostile):
    items = yaml.safe_load((hostile.path / "news_items.yaml").read_bytes())["items"]
    assert "[click](https://evil.example)" in " ".join(item["title"] for item in items)


def test_the_verdict_word_appears_only_as_the_verdict(hostile):
    report = (hostile.path / "quality_report.md").read_text("utf-8")
    assert "Verdict: failed" in report
    assert "passed_with_warnings" not in report


def test_the_trend_report_has_exactly_the_agreed_headings(web):
    lines = (web.run().path / "industry_trend.md").read_text("utf-8").splitlines()
    dimensions = [
        "D1 Technology Trend",
        "D2 Market Structure",
        "D3 Policy Regulation",
        "D4 Risk & Opportunity",
    ]
    parts = ["Recurring Patterns", "Cascading Effects", "Boundary Phenomena"]
    assert [line.split(" — ")[-1].lstrip("# ") for line in lines if line.startswith("#")] == [
        *("Round TCX-20260320-001", "Widgets", *dimensions, "Gadgets", *dimensions),
        *("Cross-Domain Synthesis", *parts),
    ]
