from tcx.analyze.signals.detection import detect_signals
from tcx.analyze.synthesis import synthesize, themes_first
from tcx.model.round import Item, Tension
from tests.analyze.trend_windows import DOMAINS, SETTINGS, background, burst, index, report, window


def synthesis(added, items=(), days=35, **options):
    made = window(background(days) + added, days, **options)
    topics = index(made)
    return synthesize(made, topics, items, detect_signals(made, topics, SETTINGS), SETTINGS)


def item(id, story_id="S-0", tension=None, title=None):
    return Item.model_construct(
        id=id,
        domain_id=id[:3],
        title=title or f"Title of {id}",
        story_id=story_id,
        persona_scores={"P1": 3.0, "P7": 1.5},
        tension_flag=tension is not None,
        tension=tension,
    )


def test_a_topic_in_two_domains_is_a_pattern_that_cites_both():
    in_ai, in_energy = burst("Quenlow", 4), burst("Quenlow", 2, days=[6], domains=("D06",))
    listed = item("D06-003", in_energy[0].story_id, title=in_energy[0].entry.title)
    (pattern,) = synthesis(in_ai + in_energy, [listed], domains=DOMAINS[:2]).recurring_patterns
    assert pattern.text == (
        "“Quenlow” was active in 2 domains in the last 7 days, with 6 stories from 4 channels: "
        "4 in AI and 2 in Energy Systems. It is a confirmed signal, emerging."
    )
    assert (pattern.domain_ids, pattern.item_ids) == (["D01", "D06"], ["D06-003"])
    assert len(pattern.links) == 3


def test_one_story_in_two_domains_is_a_boundary_and_no_pattern():
    copies = burst("Quenlow", 3, domains=("D01", "D07"), story="S-1", concepts=("Quenlow",))
    found = synthesis(copies, [item("D01-001", "S-1", title=copies[0].entry.title)])
    assert found.recurring_patterns == []
    (boundary,) = found.boundary_phenomena
    assert "belongs to both AI and Semiconductors." in boundary.text
    assert (boundary.item_ids, boundary.domain_ids) == (["D01-001"], ["D01", "D07"])


def test_a_boundary_cites_only_the_story_that_it_names():
    (boundary,) = synthesis(burst("Quenlow", 3, domains=("D01", "D07"))).boundary_phenomena
    (link,) = boundary.links
    assert link.title in boundary.text


def test_names_give_way_to_themes():
    ranked = ["Norvane", "Quenlow", "drought", "helium"]
    assert themes_first(ranked, str.istitle) == ["drought", "helium", "Norvane"]
    assert themes_first(ranked[:2], str.istitle) == ranked[:2]


def test_an_older_boundary_story_stands_in_when_none_is_recent():
    old = report("Quenlow", days_ago=12, domains=("D01", "D06"))
    (boundary,) = synthesis([old]).boundary_phenomena
    assert [link.url for link in boundary.links] == [old.entry.url]


def test_a_cascade_gives_both_dates_and_claims_no_cause():
    found = synthesis(
        burst("Quenlow", 4, days=[20, 18]) + burst("Quenlow", 3, days=[6, 2], domains=("D06",))
    )
    (cascade,) = found.cascading_effects
    assert "first seen in AI on 2026-02-28" in cascade.text
    assert "14 days later appeared in Energy Systems, on 2026-03-14" in cascade.text
    assert "not evidence of cause" in cascade.text
    assert cascade.domain_ids == ["D01", "D06"]
    assert {"2026-02-28", "2026-03-14"} <= {link.date for link in cascade.links}
    assert found.cascade_days_missing == 0


def test_a_topic_as_old_as_the_record_is_not_said_to_begin_there():
    found = synthesis(burst("Quenlow", 4, days=[34, 30]) + burst("Quenlow", 3, domains=("D06",)))
    assert "was already in AI" in found.cascading_effects[0].text


def test_a_domain_whose_channels_joined_late_is_no_cascade():
    late = ["LATE-1", "LATE-2"]
    added = burst("Quenlow", 4, days=[20, 18]) + burst("Quenlow", 4, late, domains=("D06",))
    assert synthesis(added, observed=dict.fromkeys(late, range(5))).cascading_effects == []


def test_a_topic_that_reaches_two_domains_together_is_no_cascade():
    added = burst("Quenlow", 4, days=[4, 3]) + burst("Quenlow", 4, days=[3, 2], domains=("D06",))
    assert synthesis(added).cascading_effects == []


def test_short_history_is_reported_and_long_history_is_not():
    assert synthesis([], days=4).cascade_days_missing == 10
    assert synthesis([]).cascade_days_missing == 0


def test_tensions_say_who_disagrees_on_which_axis_widest_first():
    def tension(axis, spread):
        return Tension(high="P1", low="P7", axis=axis, spread=spread)

    items = [
        item("D01-001", tension=tension("impact", 0.35)),
        item("D01-002"),
        item("D06-001", tension=tension("novelty", 0.5)),
        item("D06-002", tension=tension("novelty", 0.4)),
    ]
    widest, other = synthesis([], items, days=2).tensions
    assert widest.text == (
        "P1 and P7 disagree on “Title of D06-001”, mostly over novelty: P1 scores it 3.00 and "
        "P7 1.50, a gap of 50%. They differ in the same way on 1 more item."
    )
    assert (widest.item_ids, other.item_ids) == (["D06-001", "D06-002"], ["D01-001"])
