import pytest

from tcx.analyze.routing import Router
from tcx.defaults import DEFAULTS_DIR, shipped_folder
from tcx.inputs.domain_names import known_domains
from tcx.inputs.files import read_data
from tcx.inputs.shipped_words import load_lexicons

LANGUAGES = {"en", "zh", "ko", "ja", "es", "pt", "fr", "de", "ru", "ar"}
INDUSTRIES = [known.domain for known in known_domains().industries]


@pytest.fixture(scope="module")
def lexicons():
    return load_lexicons(INDUSTRIES)


@pytest.fixture(scope="module")
def routed(lexicons):
    router = Router(INDUSTRIES, lexicons)
    return lambda title, language: [
        route.domain_id for route in router.routes(router.match(title, "", language))
    ]


def test_every_name_selects_only_its_own_domain():
    known = known_domains()
    everything = known.defaults + known.industries
    assert [name for one in everything for name in one.names if known.find(name) is not one] == []


def test_every_domain_has_names_in_ten_languages():
    records = read_data(shipped_folder("domain_sets") / "default.yaml")["domain_set"]["domains"]
    records += read_data(DEFAULTS_DIR / "industries.yaml")["industries"]
    assert [record["id"] for record in records if set(record["aliases"]) != LANGUAGES] == []


def test_every_industry_has_terms_in_ten_languages(lexicons):
    for industry in INDUSTRIES:
        concepts = lexicons.by_stem[industry.id].concepts
        assert sum(concept.forms.keys() >= LANGUAGES for concept in concepts) >= 10, industry.id


@pytest.mark.parametrize(
    ("title", "language", "industry"),
    [
        ("Container ships queue outside the harbour", "en", "shipping"),
        ("해운업계, 컨테이너선 부족에 비상", "ko", "shipping"),
        ("多地房价连续三个月回落", "zh", "real_estate"),
        ("老朽化した高炉を来春に休止", "ja", "steel"),
        ("Las aerolíneas suman rutas al sur", "es", "aviation"),
        ("Seguradoras reveem contratos após enchente", "pt", "insurance"),
        ("Le chantier naval embauche des soudeurs", "fr", "shipbuilding"),
        ("Stadt prüft ihr Trinkwasser häufiger", "de", "water"),
        ("На железной дороге обновят расписание", "ru", "rail"),
        ("ارتفاع إيرادات السياحة هذا الصيف", "ar", "tourism"),
    ],
)
def test_an_industry_routes_its_news(routed, title, language, industry):
    assert routed(title, language)[0] == industry


@pytest.mark.parametrize(
    "title",
    [
        "Free shipping on all orders",
        "Data mining for beginners",
        "Nerves of steel in the final",
        "How to train a model",
        "A cloud over the talks",
        "Strong defence wins the game",
    ],
)
def test_an_ambiguous_word_alone_routes_nowhere(routed, title):
    assert routed(title, "en") == []
