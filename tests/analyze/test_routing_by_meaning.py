from dataclasses import replace

import numpy as np
import pytest

from tcx.analyze.routing import Router
from tcx.analyze.routing_by_meaning import Report, example_texts, settle_routes
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.shipped_words import LEXICON_FOLDER, load_lexicons
from tcx.model.domains import Domain

DEFAULTS = resolve_domains(None).domains


@pytest.fixture(scope="module")
def embed(real_model):
    return real_model.embed


def build(domains):
    return Router(domains, load_lexicons(domains))


@pytest.fixture(scope="module")
def router():
    return build(DEFAULTS)


def settle(embed, router, *texts, one_story=False):
    """A text is a title, or a title and a summary."""
    pairs = [(text, "") if isinstance(text, str) else text for text in texts]
    reports = [
        Report(title, summary, router.match(title, summary, None), {}, "S" if one_story else title)
        for title, summary in pairs
    ]
    titles = embed([title for title, _ in pairs])
    return settle_routes(router, reports, titles, embed(example_texts(router)))


def ids(routes):
    return [route.domain_id for route in routes]


@pytest.mark.parametrize(
    ("title", "domain_id"),
    [
        ("Two governments step in together to prop up the falling currency", "D14"),
        ("Petani memperkirakan panen gandum dan jagung menurun", "D12"),
        ("Gli hacker rubano i dati dei clienti di una società", "D10"),
        ("Watchdog fines Google for favouring its own shopping results", "D10"),
        ("Rakieta wyniosła na orbitę kolejne satelity", "D05"),
    ],
)
def test_a_headline_without_the_lexicons_terms_is_routed_by_meaning(
    embed, router, title, domain_id
):
    (routes,) = settle(embed, router, title)
    assert ids(routes) == [domain_id]


def test_a_route_says_whether_words_or_meaning_found_it(embed, router):
    by_words, by_meaning = settle(
        embed, router, "Ransomware gang hits a port", "Petani memperkirakan panen gandum menurun"
    )
    assert (by_words[0].basis, by_words[0].terms) == ("words", ("Ransomware",))
    assert (by_meaning[0].basis, by_meaning[0].terms) == ("meaning", ())
    assert 0.2 < by_meaning[0].confidence < by_words[0].confidence < 1


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Regulator approves higher power tariffs for households", "D06", "D13"),
        (
            (
                "Fusion venture raises $900m and hires a Pfizer banker",
                "It aims to sell electricity.",
            ),
            "D06",
            "D09",
        ),
        (
            ("黑心食用油流入餐廳 衛生局勒令下架", "業者以未精煉的原油混充，引發食安疑慮。"),
            "D12",
            "D06",
        ),
    ],
)
def test_a_stray_term_does_not_decide_the_domain(embed, router, text, right, wrong):
    (routes,) = settle(embed, router, text)
    assert ids(routes)[0] == right
    assert all(route.confidence < 0.5 for route in routes if route.domain_id == wrong)


def test_ai_comes_after_the_field_that_it_is_applied_in(embed, router):
    (routes,) = settle(embed, router, "AI helps doctors to find breast cancer earlier")
    assert ids(routes) == ["D09", "D01"]


CHIP_STORY = (
    "Veltrix opens a $4bn semiconductor fab in Dresden",
    "Chipmaker Veltrix starts wafer production in Dresden",
    "Veltrix membuka fasilitas baru di Dresden",
)


def test_a_report_in_a_language_without_a_lexicon_gets_its_storys_domain(embed, router):
    assert settle(embed, router, CHIP_STORY[2]) == [()]
    routes = settle(embed, router, *CHIP_STORY, one_story=True)
    assert [ids(own) for own in routes] == [["D07"]] * 3
    assert [own[0].basis for own in routes] == ["words", "words", "story"]
    assert routes[2][0].confidence < routes[0][0].confidence


def test_one_reports_aside_gives_its_story_no_domain(embed, router):
    aside = "Veltrix fab in Dresden will run on solar power"
    assert "D06" in ids(settle(embed, router, aside)[0])
    routes = settle(embed, router, *CHIP_STORY, aside, one_story=True)
    assert [ids(own) for own in routes] == [["D07"]] * 4


def test_the_reports_on_one_side_of_a_story_keep_their_domain(embed, router):
    quake = [
        "Strong earthquake kills 40 in Tamsk as buildings collapse",
        "Rescuers search the rubble after the Tamsk earthquake",
        "Tamsk earthquake: death toll rises, thousands evacuated",
        "Aftershocks keep Tamsk residents out of their homes",
        "Hospitals treat hundreds injured in the Tamsk earthquake",
        "Roads and railways cut by the earthquake in Tamsk",
    ]
    fabs = [
        "Chipmaker Veltrix halts wafer production at its Tamsk semiconductor fab",
        "Semiconductor foundries in Tamsk restart chip production",
    ]
    routes = settle(embed, router, *quake, *fabs, one_story=True)
    assert [ids(own) for own in routes] == [[]] * 6 + [["D07"]] * 2


def test_a_deadly_wildfire_is_climate_news_and_a_house_fire_is_not(embed, router):
    wild, house = settle(
        embed,
        router,
        "Nine killed and thousands evacuated as wildfires sweep the coast",
        "Two killed and neighbours evacuated in a house fire",
    )
    assert (ids(wild), ids(house)) == (["D08"], [])


def test_a_story_about_an_air_raid_is_not_geopolitics(embed, router):
    raid = (
        "Ballistic missiles and drones pound Kyiv overnight",
        "Russia fires ballistic missiles at homes in Kyiv",
        "Overnight barrage of ballistic missiles hits the capital",
    )
    assert all(router.routes(router.match(title, "", "en")) for title in raid)
    assert settle(embed, router, *raid, one_story=True) == [()] * 3


JARGON = "Vexlor unveils Ombrix Tessel cluster"
KNOWN = [
    f"Ombrix Tessel cluster from Vexlor {end}" for end in ("has 50 qubits", "is a quantum computer")
]


def test_a_headline_is_routed_like_those_that_share_its_rare_words(embed, router):
    assert ids(settle(embed, router, JARGON)[0]) == []
    routes = settle(embed, router, JARGON, *KNOWN)[0]
    assert (ids(routes), routes[0].basis) == (["D02"], "meaning")


def test_one_shared_word_routes_nothing(embed, router):
    assert settle(embed, router, "Vexlor sponsors a new village choir", *KNOWN)[0] == ()


def test_an_empty_window_has_no_routes(embed, router):
    assert settle(embed, router) == []


def watching(term):
    return build([replace(d, keywords=(term,)) if d.id == "D12" else d for d in DEFAULTS])


def test_a_users_keyword_routes_whatever_the_story_says(embed):
    mention = (CHIP_STORY[0], "Orbisol supplies the filters.")
    routes = settle(embed, watching("Orbisol"), mention, *CHIP_STORY[1:], one_story=True)
    assert [ids(own) for own in routes] == [["D07", "D12"], ["D07"], ["D07"]]


def test_a_users_keyword_is_among_the_three_routes(embed):
    title = "AI robots build solar panels and quantum computers on satellites"
    (routes,) = settle(embed, watching("Orbisol"), (title, "Orbisol supplies the filters."))
    assert len(routes) == 3
    assert "D12" in ids(routes)


def test_neither_meaning_nor_story_overrides_an_excluded_term(embed):
    router = build([Domain("D07", "chips", lexicon="D07", exclude=("wafer",))])
    routes = settle(embed, router, *CHIP_STORY[:2], CHIP_STORY[0] + " today", one_story=True)
    assert [ids(own) for own in routes] == [["D07"], [], ["D07"]]


def test_a_model_whose_cosines_are_all_high_routes_alike(embed, router):
    def crowded(texts):
        rows = embed(texts).astype(float)
        rows *= 300 / np.linalg.norm(rows, axis=1, keepdims=True)
        return np.hstack([rows.round(), np.full((len(rows), 36), 100)]).astype(np.int8)

    titles = (*CHIP_STORY, "Striker scores twice in the derby")
    assert [ids(own) for own in settle(crowded, router, *titles)] == [["D07"], ["D07"], [], []]


def test_every_shipped_lexicon_has_examples():
    stems = [path.stem for path in LEXICON_FOLDER.glob("[!_]*.yaml")]
    lexicons = load_lexicons([Domain(stem, stem, lexicon=stem) for stem in stems])
    assert [stem for stem in stems if len(lexicons.by_stem[stem].examples) < 8] == []
