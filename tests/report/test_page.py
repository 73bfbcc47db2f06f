import base64
import hashlib
from dataclasses import replace

import pytest

from tcx.model.round import Changes, DomainAnalysis, Finding, Gate, SeriesPoint, Tension
from tcx.report.page import leading_items, render_page, sample_grid
from tcx.report.svg_chart import svg_chart
from tcx.report.templating import direction_of, language_of
from tests.page_views import (
    MARKUP,
    changed,
    parsed,
    stored_view,
    text_of,
    with_first_item,
    with_markup_everywhere,
)


@pytest.fixture(scope="module")
def view(demo_root):
    return stored_view(demo_root / "latest")


@pytest.fixture(scope="module")
def page(view):
    return parsed(view)


def test_the_stored_page_follows_from_the_stored_data(view, demo_root):
    assert render_page(view) == (demo_root / "latest" / "report.html").read_text("utf-8")


def test_news_comes_first_and_quality_last(view, page):
    domains = [f"d-{domain.id}" for domain in view.data.domains]
    order = ["overnight", "signals", *domains, "across", "sample", "gates", "channels"]
    assert [section.get("id") for section in page.cssselect("section")] == order


def test_every_item_and_signal_links_to_its_evidence(view, page):
    links = {node.get("id"): node.find("h3/a").get("href") for node in page.cssselect(".item")}
    assert links == {f"i-{item.story_id}": item.url for item in view.data.items}
    assert view.data.signals
    for signal in view.data.signals:
        card = page.get_element_by_id(f"s-{signal.id}")
        assert card.xpath(".//ul//a/@href") == [link.url for link in signal.evidence]
        assert card.xpath("./div/ul//a"), "some evidence shows without unfolding"


def test_links_within_the_page_lead_somewhere(page):
    ids = page.xpath("//@id")
    assert len(ids) == len(set(ids))
    assert {href[1:] for href in page.xpath("//a/@href") if href[0] == "#"} <= set(ids)


def test_the_policy_allows_only_the_inlined_style_and_script(page):
    (policy,) = page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    for tag in ("style", "script"):
        (node,) = page.iter(tag)
        digest = base64.b64encode(hashlib.sha256(node.text.encode()).digest()).decode()
        assert f"{tag}-src 'sha256-{digest}';" in policy
    assert policy.startswith("default-src 'none';")
    assert not page.xpath("//@src | //@style | //link[not(starts-with(@href, 'data:'))]")


def test_fetched_text_stays_text(view):
    page = parsed(with_markup_everywhere(view))
    assert not page.xpath("//img | //*[@class='stray']")
    assert len(page.xpath("//script")) == 1
    assert all(href.startswith(("#", "http://", "https://")) for href in page.xpath("//a/@href"))
    assert page.cssselect(".item h3")[0].text_content() == MARKUP


def test_controls_and_direction_overrides_are_dropped(view):
    page = parsed(with_first_item(view, title="a\x00b\x1bc\u202ed\ud800e"))
    assert page.cssselect(".item h3")[0].text_content() == "abcde"


def test_the_top_tells_new_signals_from_continuing_and_ended_ones(view):
    template = view.data.signals[0]
    stages = {"old": "rising", "gone quiet": "fading", "fresh": "emerging"}
    signals = [
        template.model_copy(update={"id": name, "label": name, "stage": stage})
        for name, stage in stages.items()
    ]
    changes = Changes(
        previous_round="TCX-20260611-001",
        new_item_ids=[],
        new_signal_ids=["fresh", "gone quiet"],
        ended_signal_labels=["over"],
    )
    page = parsed(changed(with_first_item(view, repeat=True), signals=signals, changes=changes))
    assert text_of(page, "#overnight h2") == "New since 11 Jun"
    assert text_of(page, ".changes > *").startswith(
        "Emerging fresh Fading gone quiet Continuing old Ended over "
        f"Items {len(view.data.items) - 1} new, 1 listed before."
    )
    assert text_of(page, ".signal h3") == "fresh old gone quiet"


def test_leading_items_are_new_widely_carried_and_varied(view):
    def item(name, domain, others, repeat=False):
        fields = {"id": name, "domain_id": domain, "also_reported_by": ["x"] * others}
        return view.data.items[0].model_copy(update=fields | {"repeat": repeat})

    items = [item("a", "A", 2), item("b", "A", 5), item("c", "B", 0), item("d", "C", 9, True)]
    assert [i.id for i in leading_items(changed(view, items=items).data, 5)] == ["b", "c", "a"]


def test_a_first_round_says_why_it_has_no_signals(view):
    basis = view.data.signal_basis.model_copy(update={"days_missing": 9})
    page = parsed(changed(view, signals=[], changes=None, signal_basis=basis))
    assert "The test needs 9 more days of history." in text_of(page, ".changes")
    assert "not confirmed as trends" in text_of(page, "#signals .intro")
    assert page.cssselect(".signal.watched")


def test_a_failed_gate_is_named_at_the_top(view):
    gates = {"G2": Gate(passed=False, name="Domain coverage", detail="D02 has 4.")}
    page = parsed(changed(view, verdict="failed", gates=gates, retry="collect"))
    assert "G2 Domain coverage. Quantum Technology has 4." in text_of(page, ".changes")
    assert "tcx collect" in text_of(page, "#gates")


def test_an_item_tells_what_is_uncertain_about_it(view):
    tension = Tension(high="P5", low="P8", axis="novelty", spread=0.4)
    fields = {"tension_flag": True, "tension": tension, "date_source": "first_seen"}
    page = parsed(with_first_item(view, title_translated="In English", repeat=True, **fields))
    shown = text_of(page, f"#i-{view.data.items[0].story_id}")
    for words in ("In English translated by a model", "first seen", "Listed before"):
        assert words in shown
    assert "P8 scores it 40% below P5, mostly over novelty" in shown


def test_a_models_words_are_marked(view):
    reading = Finding(text="Costs fall.", item_ids=["D01-001"], author="model")
    analysis = {"D01": DomainAnalysis(dimensions={}, persona_readings={"P5": reading})}
    shown = text_of(parsed(changed(view, analysis=analysis)), "#d-D01 .analysis")
    assert "reads it Costs fall. worded by a model" in shown


def test_an_imported_round_claims_no_fetching(view):
    fields = {"url": None, "provenance": "imported", "date": "unknown", "other_coverage": []}
    items = [item.model_copy(update=fields) for item in view.data.items]
    page = parsed(changed(view, items=items, changes=None, signals=[]))
    assert "answered" not in text_of(page, ".masthead, #sample, #channels")
    assert not page.cssselect(".item h3 a")
    assert "undated no link" in text_of(page, f"#i-{items[0].story_id} .facts")


def test_a_collect_round_of_one_domain_shows_no_empty_analysis(web):
    page = parsed(stored_view(web.run("collect", domains="Widgets=widget").path))
    assert "this round only collected" in text_of(page, ".changes")
    assert page.cssselect(".item")
    assert not page.cssselect("#signals, #across, .analysis, select[name=domain]:not([hidden])")


def test_ten_thousand_channels_add_little_to_the_page(view):
    template = view.sampling.channels[0]
    visits = [
        template.model_copy(
            update={
                "id": f"CH-{n}",
                "shard": f"format {n % 97}",
                "axis": {"geographic": f"region {n % 200}"},
                "outcome": "ok" if n % 2 else "failed",
                "error": None if n % 2 else "timed out",
            }
        )
        for n in range(10_000)
    ]
    skipped = {f"X-{n}": "resting" for n in range(5_000)}
    sampling = view.sampling.model_copy(update={"channels": visits, "skipped": skipped})
    large = changed(replace(view, sampling=sampling), warnings=["An odd value."] * 10_000)
    html = render_page(large)
    assert len(html) < len(render_page(view)) + 100_000
    assert "5,000 of 10,000 channels answered" in html
    assert "4,850 more in the round's <code>sampling_log.yaml" in html
    cells = [cell for row in sample_grid(sampling).rows.values() for cell in row]
    assert (sum(c.sampled for c in cells), sum(c.answered for c in cells)) == (10_000, 5_000)


def test_a_chart_tells_an_unobserved_day_from_a_zero():
    series = [
        SeriesPoint(date=f"2026-03-0{day}", stories=count or 0, observed=count is not None)
        for day, count in enumerate([None, None, 0, 3, 6], 1)
    ]
    chart = svg_chart(series, recent_days=1)
    assert (chart.dotted, chart.observed) == ("M0 100h20", "M20 100h30")
    assert (chart.earlier, chart.recent) == ("M31 100v-48h8v48z", "M41 100v-96h8v96z")
    assert chart.description == (
        "Stories a day, 1 Mar to 5 Mar: 3 on 4 Mar, 6 on 5 Mar; none on the other observed days. "
        "Not observed: 1 Mar to 2 Mar."
    )
    assert svg_chart([], 7) is None


@pytest.mark.parametrize(
    ("text", "stated", "language", "direction"),
    [
        ("OpenAI تطلق نموذجا جديدا", "ar", "ar", "rtl"),
        ("An English line that quotes שלום once", "en", "en", "ltr"),
        ("An English headline", "ko", "", "ltr"),
        ("반도체 공장", "en", "ko", "ltr"),
        ("新しい工場", None, "ja", "ltr"),
        ("台積電擴廠", "zh_TW", "zh-TW", "ltr"),
        ("Größe", '"><', "", "ltr"),
    ],
)
def test_language_and_direction(text, stated, language, direction):
    assert (language_of(text, stated), direction_of(text)) == (language, direction)
