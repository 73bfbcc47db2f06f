import marshal

import pytest

from tcx.analyze.routing import Router, channel_prior
from tcx.inputs.shipped_words import load_lexicons
from tcx.model.domains import Domain
from tcx.model.word_lists import Concept, Lexicon, Lexicons
from tests.builders import channel

DEFAULTS = [Domain(stem, stem, lexicon=stem) for stem in (f"D{n:02}" for n in range(1, 15))]


def build(*domains):
    return Router(domains, load_lexicons(domains))


@pytest.fixture(scope="module")
def router():
    return build(*DEFAULTS)


def routes(router, title, summary="", language=None, prior=None):
    return router.routes(router.match(title, summary, language), prior)


def domain_ids(*arguments, **options):
    return [route.domain_id for route in routes(*arguments, **options)]


@pytest.mark.parametrize(
    ("title", "language", "domain_id"),
    [
        ("Стартап обучил большую языковую модель", "ru", "D01"),
        ("Forscher bauen neuen Quantencomputer", "de", "D02"),
        ("人型ロボットが倉庫で働く", "ja", "D03"),
        ("유전자가위로 희귀 형질 교정", "ko", "D04"),
        ("إطلاق قمر صناعي جديد", "ar", "D05"),
        ("Inauguran dos parques solares", "es", "D06"),
        ("晶圓代工報價再漲", "zh-TW", "D07"),
        ("O desmatamento volta a cair", "pt", "D08"),
        ("Deux essais cliniques suspendus", "fr", "D09"),
        ("Ransomware gang hits a port", "ko", "D10"),
        ("增材制造进入量产阶段", None, "D11"),
        ("Giá phân bón tăng mạnh", "vi", "D12"),
        ("New export controls on gallium", "en", "D13"),
        ("สินทรัพย์ดิจิทัลโตแรง", "th", "D14"),
    ],
)
def test_routes_in_each_language(router, title, language, domain_id):
    assert domain_ids(router, title, language=language)[:1] == [domain_id]


@pytest.mark.parametrize(
    "title",
    [
        "More space for cyclists downtown",
        "A chip off the old block",
        "Blue chip firms move offices",
        "A Cybertruck is seen in town",
        "A quantum leap for the town library",
        "Robot movie tops the box office",
        "Six killed in drone attack",
        "Horóscopo de hoy para Cáncer",
        "",
    ],
)
def test_ambiguous_and_off_topic_titles_get_no_domain(router, title):
    assert domain_ids(router, title) == []


def test_an_ambiguous_word_routes_with_support(router):
    assert domain_ids(router, "A faster chip", "It is cut from larger wafers.") == ["D07"]


def test_a_route_keeps_the_words_and_only_the_titles_specific_concepts(router):
    (route,) = routes(router, "페로브스카이트 에너지 효율 기록", "해상풍력보다 싸다", "ko")
    assert route.terms == ("페로브스카이트", "에너지 효율", "해상풍력")
    assert route.title_concepts == ("perovskite solar cells",)


def test_confidence_ranks_the_subject_above_a_mention(router):
    (sure,) = routes(router, "Offshore wind auction", "Wind turbines will feed the power grid.")
    (plain,) = routes(router, "Offshore wind auction")
    (aside,) = routes(router, "Mayor opens a school", "It has solar panels and a heat pump.")
    assert 1 > sure.confidence > plain.confidence > aside.confidence > 0


def test_at_most_three_domains(router):
    assert len(domain_ids(router, "Qubits, CRISPR, Starlink, stablecoins and ransomware")) == 3


def test_ai_gives_first_place_to_the_field_that_uses_it(router):
    assert domain_ids(router, "AI chatbot for fintech") == ["D14", "D01"]


def test_a_summary_that_repeats_the_title_adds_nothing(router):
    title = "A faster chip"
    summary = f"{title} is here. The post {title} appeared first on Semiconductor Weekly."
    assert router.match(title, summary, "en") == router.match(title, "", "en")


def test_a_match_survives_marshal_and_is_empty_without_terms(router):
    match = router.match("Quantum sensors in orbit", "", "en")
    assert match
    assert marshal.loads(marshal.dumps(match)) == match
    assert router.match("Village fair opens", "", "en") == ()


def test_a_keyword_routes_alone_wherever_it_stands():
    own = build(*DEFAULTS, Domain("tea", "Tea", keywords=("Green Tea", "녹차", "wind")))
    assert domain_ids(own, "Football movie premiere", "Fans drank green teas.") == ["tea"]
    assert domain_ids(own, "보성 녹차를 수출") == ["tea"]
    assert "tea" in domain_ids(own, "Offshore wind and solar power", "Geothermal too.")


def test_a_keyword_keeps_the_case_of_an_acronym_only():
    own = build(Domain("it", "IT", keywords=("IT", "SHIPPING")))
    assert domain_ids(own, "Is it raining?") == []
    assert domain_ids(own, "IT budgets") == domain_ids(own, "shipping rates") == ["it"]


def test_exclude_closes_one_domain_only():
    own = build(Domain("D06", "Energy", lexicon="D06", exclude=("rooftop",)), DEFAULTS[4])
    assert domain_ids(own, "Satellites map solar panels", "On every rooftop.") == ["D05"]


@pytest.mark.parametrize(
    ("lexicon", "expected"),
    [
        (Lexicon((Concept("a", 3, True, {"en": ("studio",)}),)), []),
        (Lexicon((Concept("a", 3, True, {"en": ("studio",)}),), ("film",)), ["X"]),
        (Lexicon((Concept("a", 3, True, {"en": ("movie",)}),)), ["X"]),
    ],
)
def test_a_domain_may_own_or_tolerate_an_off_topic_subject(lexicon, expected):
    lexicons = Lexicons({"x": lexicon}, off_topic=(Concept("film", 3, True, {"en": ("movie",)}),))
    assert domain_ids(Router([Domain("X", "X", lexicon="x")], lexicons), "Movie studio") == expected


def test_the_fingerprint_follows_what_is_matched():
    domains = [
        Domain("X", "X", keywords=("a",)),
        Domain("Y", "X", keywords=("a",)),
        Domain("X", "X", keywords=("b",)),
        Domain("X", "X", keywords=("a",), exclude=("b",)),
        Domain("X", "X", keywords=("a",), lexicon="D02"),
    ]
    assert len({build(domain).fingerprint for domain in domains}) == len(domains)
    assert build(domains[0]).fingerprint == build(domains[0]).fingerprint


def test_search_terms_start_with_every_keyword():
    own = build(Domain("Q", "Q", lexicon="D02", keywords=("양자", "Quantum Computing")))
    assert own.terms("Q", 3, "en") == ("양자", "Quantum Computing", "post-quantum cryptography")
    assert own.terms("Q", 1) == ("양자", "Quantum Computing")
    assert own.terms("Q", 3, "zh-TW")[2] == "量子计算"
    assert own.terms("Q", 3, "fi") == own.terms("Q", 3, "en")


def prior_from(router, titles, **fields):
    return channel_prior(router, channel(**fields), [router.match(t, "", "en") for t in titles])


def test_a_specialist_record_lifts_weak_evidence_but_not_none(router):
    prior = prior_from(router, ["Satellite launched"] * 15 + ["Staff news"] * 5)
    assert domain_ids(router, "A new rocket") == []
    assert domain_ids(router, "A new rocket", prior=prior) == ["D05"]
    assert domain_ids(router, "Staff news", prior=prior) == []


def test_a_general_or_short_record_gives_no_prior(router):
    assert prior_from(router, ["Satellite launched"] * 5 + ["Town news"] * 45) == {}
    assert prior_from(router, ["Satellite launched"]) == {}


@pytest.mark.parametrize("tag", ["orbit", "D05"])
def test_a_tag_names_a_domain_or_its_lexicon(tag):
    own = build(Domain("orbit", "Orbit", lexicon="D05"), DEFAULTS[0])
    assert list(prior_from(own, [], domains=(tag,))) == ["orbit"]


@pytest.mark.parametrize(
    ("title", "language"),
    [
        ("GMO、新しいドメイン登録サービスを開始", "ja"),
        ("台灣青衡生技 董事會通過配息", "zh"),
        ("반도체주 프리장서 반등", "ko"),
        ("폭염 특보 확대…오늘도 열대야", "ko"),
    ],
)
def test_company_names_share_prices_and_weather_get_no_domain(router, title, language):
    assert domain_ids(router, title, language=language) == []
