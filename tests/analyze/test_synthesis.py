from dataclasses import replace

from tcx.analyze.citing import Citer
from tcx.analyze.developments.ranking import find_developments
from tcx.analyze.synthesis import synthesize, tensions
from tcx.model.round import Item, Tension
from tests.analyze.scoring_builders import indexed
from tests.analyze.trend_windows import background, burst, report, window

SUBJECT = "Quenlow helium pipeline rupture"


def synthesis(added, days=35, themes=(), **options):
    made = window(background(days) + added, days, **options)
    index = indexed(replace(made, themes=frozenset(themes)))
    developments = find_developments(index, [], {}, 7).listed
    return synthesize(index, developments, [], Citer(index, []), {}, 7)


def test_a_development_with_stories_in_two_domains_is_a_pattern_that_cites_both():
    in_ai, in_energy = burst(SUBJECT, 4), burst(SUBJECT, 3, days=[3, 0.5], domains=("D06",))
    found = synthesis(in_ai + in_energy)
    (pattern,) = found.recurring_patterns
    assert pattern.text.startswith("One subject spans AI, with “")
    assert ", and Energy Systems, with “" in pattern.text
    assert pattern.domain_ids == ["D01", "D06"]
    assert all(link.title in pattern.text for link in pattern.links)
    assert pattern.development_id
    assert found.cascading_effects == []


def test_a_word_that_two_domains_share_is_no_finding():
    in_ai = burst("Quenlow robot trial begins fuels", 6, days=[20, 18, 2])
    in_energy = burst("refinery strike halts coastal fuels", 6, domains=("D06",))
    found = synthesis(in_ai + in_energy)
    assert (found.recurring_patterns, found.cascading_effects) == ([], [])


def test_one_story_in_two_domains_is_a_boundary_and_no_pattern():
    found = synthesis(burst(SUBJECT, 3, days=[0], domains=("D01", "D07"), story="S-1"))
    assert found.recurring_patterns == []
    (boundary,) = found.boundary_phenomena
    assert boundary.text.startswith(
        f"Both AI and Semiconductors: “{boundary.links[0].title}” (3 pub"
    )
    assert boundary.domain_ids == ["D01", "D07"]


def test_one_reports_stray_word_makes_no_boundary():
    first, *rest = burst(SUBJECT, 3, days=[0], domains=("D01", "D07"), story="S-1")
    rest = [replace(made, routes=made.routes[:1]) for made in rest]
    lone = report(SUBJECT, "CH-7", domains=("D01", "D06"))
    assert synthesis([first, *rest, lone]).boundary_phenomena == []


def test_a_cascade_gives_both_headlines_and_claims_no_cause():
    found = synthesis(
        burst(SUBJECT, 4, days=[12, 10]) + burst(SUBJECT, 3, days=[6, 2], domains=("D06",))
    )
    (cascade,) = found.cascading_effects
    assert cascade.text.startswith("From AI to Energy Systems: “")
    assert "not evidence of cause" in cascade.text
    first, then = cascade.links
    assert first.date <= "2026-03-10" < "2026-03-14" <= then.date
    assert found.cascade_days_missing == 0


def test_another_domains_headlines_that_name_a_theme_are_a_cascade_though_not_on_its_timeline():
    named = {"concepts": ("helium shortage",)}
    felt = [
        report(text, channel, 2, ("D06", "D01"), **named)
        for text, channel in (("turbine orders slip", "CH-7"), ("grid tender is put off", "CH-8"))
    ]
    added = burst(SUBJECT, 6, days=[12, 10, 1], **named) + felt
    assert synthesis(added).cascading_effects == []
    (cascade,) = synthesis(added, themes=named["concepts"]).cascading_effects
    assert cascade.domain_ids == ["D01", "D06"]
    assert SUBJECT in cascade.links[0].title
    assert cascade.links[1].title in {made.entry.title for made in felt}
    first = report("cooling plant is idled", "CH-6", 12.5, ("D06", "D01"), **named)
    assert synthesis([first, *added], themes=named["concepts"]).cascading_effects == []


def test_a_domain_whose_channels_joined_late_is_no_cascade():
    late = ["LATE-1", "LATE-2"]
    added = burst(SUBJECT, 4, days=[12, 10]) + burst(SUBJECT, 4, late, domains=("D06",))
    assert synthesis(added).cascading_effects
    assert synthesis(added, observed=dict.fromkeys(late, range(5))).cascading_effects == []


def test_short_history_is_reported_and_long_history_is_not():
    assert synthesis([], days=4).cascade_days_missing == 10
    assert synthesis([]).cascade_days_missing == 0


def test_a_tension_names_the_personas_and_the_point_once_for_each_pair():
    def item(id, importance):
        about = "new, but only a plan"
        tension = Tension(high="P1", low="P7", axis="novelty", spread=0.5, about=about)
        return Item.model_construct(
            id=id,
            domain_id="D01",
            title=id,
            importance=importance,
            tension_flag=True,
            tension=tension,
        )

    (finding,) = tensions([item("Minor", 0.2), item("Major", 0.8)], {"P1": "Maker", "P7": "Critic"})
    assert finding.text == "The Maker rates “Major” well above the Critic: new, but only a plan."
    assert finding.item_ids == ["Major"]
