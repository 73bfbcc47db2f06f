import base64
import hashlib
import re
from dataclasses import replace

import pytest

from tcx.model.record import Evidence
from tcx.model.round import Changes, DomainAnalysis, Finding, Gate, SeriesPoint, Tension
from tcx.report.page import SiteLinks, render_page
from tcx.report.svg_chart import svg_chart
from tcx.report.templating import direction_of, language_of
from tcx.report.visits import sample_grid
from tests.page_views import (
    MARKUP,
    changed,
    morning,
    parsed,
    stored_view,
    text_of,
    with_first_item,
    with_markup_everywhere,
)


@pytest.fixture(scope="module")
def demo(demo_root):
    return stored_view(demo_root / "latest")


@pytest.fixture(scope="module")
def demo_page(demo):
    return parsed(demo)


@pytest.fixture(scope="module")
def view(demo):
    return morning(demo)


@pytest.fixture(scope="module")
def page(view):
    return parsed(view)


def ids_of(page, selector):
    return [node.get("id") for node in page.cssselect(selector)]


def test_the_stored_page_follows_from_the_stored_data(demo, demo_root):
    assert render_page(demo) == (demo_root / "latest" / "report.html").read_text("utf-8")


def test_the_brief_comes_first_and_quality_last(page):
    news = ["brief", "followed", "changes", "signals", "d-D01", "d-D07", "across"]
    assert ids_of(page, "section") == [*news, "sample", "gates", "channels"]
    assert ids_of(page, "#brief .development") == ["v-DV-fire"]
    assert text_of(page, "#brief .development h3") == "Fab restarts after the fire"
    assert text_of(page, "#brief .timeline time") == "7 Jun 8 Jun 9 Jun 10 Jun 12 Jun"
    assert "7 stories from 9 publishers since 7 Jun" in text_of(page, "#brief .extent")
    assert "Corvane 1 new story 12 Jun A booster lands" in text_of(page, "#followed")
    assert "Wayfenn No new story since 11 Jun." in text_of(page, "#followed")


def test_leads_come_first_by_importance_and_the_rest_is_folded(view, page):
    assert ids_of(page, "div > .items > li") == ["i-model", "i-fire", "i-hynix"]
    assert ids_of(page, "details > .items > li") == ["i-spelt", "i-zurich", "i-fab"]

    items = [item.model_copy(update={"lead": False}) for item in view.data.items]
    quiet = parsed(changed(view, items=items))
    assert ids_of(quiet, "div > .items > li") == ["i-model", "i-fire"]
    assert "No lead today" in text_of(quiet, "#d-D01")


def test_a_round_without_developments_or_importance_leads_with_its_stories(view):
    items = [item.model_copy(update={"lead": False, "importance": 0}) for item in view.data.items]
    page = parsed(changed(view, items=items, developments=[], followed=[]))
    assert "Orrowick ships a model" in text_of(page, "#brief .story")
    assert len(page.cssselect("div > .items > li")) == len(items)
    assert "No lead" not in text_of(page, "main")


def test_an_old_story_is_not_new_and_every_story_has_a_date(page):
    assert ids_of(page, ".item[data-new]") == ["i-model", "i-fire"]
    assert text_of(page, "#i-zurich time") == "2 Jun"
    assert all(
        node.cssselect("time") for node in page.cssselect(".item, .timeline > [data-languages]")
    )


def test_every_item_and_signal_links_to_its_evidence(demo, demo_page):
    items = demo_page.cssselect(".item")
    links = {node.get("id"): node.find("h3/a").get("href") for node in items}
    assert links == {f"i-{item.story_id}": item.url for item in demo.data.items}
    assert demo.data.signals
    for signal in demo.data.signals:
        card = demo_page.get_element_by_id(f"s-{signal.id}")
        assert card.xpath(".//h3/a/@href | .//ul//a/@href") == [
            link.url for link in signal.evidence
        ]
        assert card.xpath("./div/ul//a"), "some evidence shows without unfolding"


def test_everything_links_to_itself_and_every_link_leads_somewhere(page, demo_page):
    for one in (page, demo_page):
        ids = one.xpath("//@id")
        assert len(ids) == len(set(ids))
        assert {href[1:] for href in one.xpath("//a/@href") if href[0] == "#"} <= set(ids)
        for node in one.cssselect(".item, .signal, .development"):
            assert f"#{node.get('id')}" in node.xpath(".//a/@href")


def test_on_a_site_the_page_leads_to_histories_and_keeps_its_old_links(view):
    html = render_page(view, SiteLinks(developments={"DV-fire": "a.html", "DV-suit": "b.html"}))
    assert all(text in html for text in ('href="a.html"', 'href="b.html"', "i-D07-001"))
    assert "i-D07-001" not in render_page(view)


def test_a_foreign_item_is_labelled_glossed_and_has_its_other_reports_unfolded(view, page):
    assert text_of(page, "#i-hynix > .meaning") == "In Korean, about new plants"
    assert text_of(page, "#i-hynix > .evidence") == "Kiln opens Bulletin, 11 Jun"
    assert not page.cssselect("#i-model .meaning")
    in_korea = parsed(changed(view, reader_languages=["ko"]))
    assert text_of(in_korea, "#i-model > .meaning") == "In English"


def test_why_shows_sums_that_add_up(view, page):
    rows = [text_of(node, "*") for node in page.cssselect("#i-model .sums dd")]
    item = view.item_by_id["D01-003"]
    assert len(rows) == len(item.persona_scores) + 1
    for row, score in zip(rows, item.persona_scores.values(), strict=False):
        terms = re.findall(r"([\d.]+) × ([\d.]+)", row)
        assert len(terms) == 4
        assert sum(float(a) * float(b) for a, b in terms) == pytest.approx(score, abs=0.02)
    assert text_of(page, "#i-model .sums > *").endswith(f"their mean {item.final_score:.2f}")

    # An older round did not record the weights that its settings gave.
    weights = {"weights": {}, "evaluation_bias": {"novelty": 9.0}}
    personas = [persona.model_copy(update=weights) for persona in view.data.personas]
    assert "×" not in text_of(parsed(changed(view, personas=personas)), ".sums")


def test_no_bare_code_is_shown(demo):
    visit = demo.sampling.visits[0]
    warnings = [
        "G1: the catalog is not lock-eligible (acceptance.lock_eligible is false).",
        "G3: no evidence for D02 D3.",
        f"{visit.id} {visit.name} answered in part: https://a.example/D02.",
        "No channel answered in these shards: std, vc.",
    ]
    page = parsed(changed(demo, warnings=warnings))
    assert text_of(page, "#warnings + ul li") == (
        "Catalog contract: the catalog is not approved by its maker (acceptance.lock_eligible is "
        "false). Dimension coverage: no evidence for Quantum Technology Policy Regulation. "
        f"{visit.name} answered in part: https://a.example/D02. "
        "No channel answered in these formats: standards, business."
    )
    for node in page.cssselect("code, #warnings + ul"):
        node.drop_tree()
    codes = r"\b(?:[A-Z]{2}_[A-Z]+|CH-\d+|P\d+|D0?\d|TCX-\d+|shards?|lock-eligible|[pq] =)"
    assert re.findall(codes, text_of(page, "main")) == []


def test_a_signal_names_its_period_and_its_odds(page):
    shown = text_of(page, "#s-T0")
    assert "6 stories from 4 channels in 7 days; 1.0 expected" in shown
    assert "by chance are about 1 in 4,000" in shown
    assert "false alarm are about 1 in 50" in shown


def test_a_finding_links_the_headlines_that_it_quotes_and_lists_the_others(view):
    link = Evidence(title="He said “no”", url="https://a.example/", channel_id="B", date="")
    text = "“He said “no”” (2 publishers, 2026-06-03)."
    finding = Finding(text=text, links=[link], item_ids=["D01-003"])
    synthesis = view.data.synthesis.model_copy(update={"boundary_phenomena": [finding]})
    page = parsed(changed(view, synthesis=synthesis))
    assert text_of(page, "#across .finding p") == "He said “no” (2 publishers, 3 Jun)."
    assert text_of(page, "#across a") == "He said “no” Orrowick ships a model"


def test_the_policy_allows_only_the_inlined_style_and_script(page):
    (policy,) = page.xpath("//meta[@http-equiv='Content-Security-Policy']/@content")
    for tag in ("style", "script"):
        (node,) = page.iter(tag)
        digest = base64.b64encode(hashlib.sha256(node.text.encode()).digest()).decode()
        assert f"{tag}-src 'sha256-{digest}';" in policy
    assert policy.startswith("default-src 'none';")
    assert not page.xpath("//@src | //@style | //link[not(starts-with(@href, 'data:'))]")


def test_an_own_domain_says_what_it_matched_on(view):
    found = {"matched_on": ["宇树", MARKUP], "matched_by": {"words": 4, "story": 1}, "note": "So."}
    first, *rest = view.data.domains
    data = view.data.model_copy(update={"domains": [first.model_copy(update=found), *rest]})
    (line,) = parsed(replace(view, data=data)).cssselect(".matched")
    assert line.text_content().endswith(
        f"5 reports (4 by words, 1 by their story); matched on 宇树, {MARKUP}. So."
    )


def test_fetched_text_stays_text(view):
    page = parsed(with_markup_everywhere(view))
    assert not page.xpath("//img | //*[@class='stray']")
    assert len(page.xpath("//script")) == 1
    assert all(href.startswith(("#", "http://", "https://")) for href in page.xpath("//a/@href"))
    assert page.cssselect(".item h3")[0].text_content() == MARKUP


def test_controls_and_direction_overrides_are_dropped(view):
    page = parsed(with_first_item(view, title="a\x00b\x1bc\u202ed\ud800e"))
    assert text_of(page, "#i-zurich h3") == "abcde"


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
    page = parsed(changed(view, signals=signals, changes=changes))
    assert text_of(page, "#changes h2") == "Since 11 Jun"
    assert text_of(page, ".changes > *").startswith(
        "Items 0 of 6 came in since that round. Now emerging fresh Now fading gone quiet "
        "Continuing signals old Ended over"
    )
    assert text_of(page, ".signal h3") == "fresh old gone quiet"


def test_the_filter_is_given_the_spellings_of_only_those_names_that_the_round_mentions(view):
    spellings = {"カイソラ": "Kaisora", "新しい": "Atarashii"}
    (given,) = parsed(changed(view, spellings=spellings)).xpath("//@data-spellings")
    assert all(name in given for name in ("SK Hynix", "Atarashii"))
    assert not any(name in given for name in ("Trump", "Kaisora"))


def test_the_reasons_of_an_older_round_have_names_for_codes(view):
    reasons = {"impact": ["carried in US_EU and CN; touches D07; says “D07”"]}
    shown = text_of(parsed(with_first_item(view, intrinsic_reasons=reasons)), "#i-zurich .why")
    assert "in US and Europe and China; touches Semiconductors & Materials; says “D07”" in shown


def test_a_first_round_says_why_it_has_no_signals(demo):
    basis = demo.data.signal_basis.model_copy(update={"days_missing": 9})
    page = parsed(changed(demo, signals=[], changes=None, signal_basis=basis))
    assert "The test needs 9 more days of history." in text_of(page, ".changes")
    assert "not confirmed as trends" in text_of(page, "#signals .intro")
    assert page.cssselect(".signal.watched")


def test_a_failed_gate_says_what_is_missing_and_what_still_holds(view):
    gate = Gate(passed=False, name="Domain coverage", detail="D07 has 3.", fix="Run `tcx doctor`.")
    page = parsed(changed(view, verdict="failed", gates={"G2": gate}, retry="collect"))
    shown = text_of(page, ".failures")
    assert shown.startswith("Domain coverage failed. Semiconductors & Materials has 3.")
    assert "The rest can be trusted." in shown
    assert page.cssselect(".failures a[href='#d-D07']")
    assert text_of(page, "#gates code") == "tcx collect tcx doctor"


def test_an_item_tells_what_is_uncertain_about_it(view):
    tension = Tension(high="P5", low="P8", axis="novelty", spread=0.4, about="new, but a plan")
    fields = {"tension_flag": True, "tension": tension, "date_source": "first_seen"}
    fields |= {"repeat": True, "first_listed_round": "TCX-20260603-001"}
    shown = text_of(parsed(with_first_item(view, **fields)), "#i-zurich")
    assert all(words in shown for words in ("first seen 2 Jun", "Listed on 3 Jun", "views differ"))
    assert "Hybrid Builder scores it 40% below the Production Operator: new, but a plan" in shown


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
    assert "undated no link" in text_of(page, "#i-zurich .facts")


def test_a_collect_round_of_one_domain_shows_no_empty_analysis(web):
    page = parsed(stored_view(web.run("collect", domains="Widgets=widget").path))
    assert "this round only collected" in text_of(page, ".changes")
    assert page.cssselect(".item")
    assert not page.cssselect("#signals, #across, .dimension, select[name=domain]:not([hidden])")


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
    assert (chart.start, chart.counts) == ("2026-03-01", "? ? 0 3 6")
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
