import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.errors import InputError
from tcx.inputs.domain_names import clean_name, custom_id
from tcx.inputs.domain_sets import resolve_domains
from tcx.model.domains import DEFAULT_DOMAIN_IDS


def ids(value):
    return [domain.id for domain in resolve_domains(value).domains]


def test_no_value_is_the_default_set():
    found = resolve_domains(None)
    assert (found.name, found.is_default) == ("default_ideafirst_domains", True)
    assert tuple(domain.id for domain in found.domains) == DEFAULT_DOMAIN_IDS
    assert all(d.lexicon == d.id and d.lenses and d.expected_shards for d in found.domains)


@pytest.mark.parametrize(
    "value", ["default", "ALL", "default_ideafirst_domains", ",".join(DEFAULT_DOMAIN_IDS[::-1])]
)
def test_naming_every_default_domain_is_the_default_set(value):
    assert resolve_domains(value) == resolve_domains(None)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("AI,양자기술,로보틱스", ["D01", "D02", "D03"]),
        ("반도체,해운", ["D07", "shipping"]),
        ("d1; D07_Semiconductors；D014", ["D01", "D07", "D14"]),
        ("ＡＩ，量子、ロボット", ["D01", "D02", "D03"]),
        ("energia, SANTE ,космос،الزراعة", ["D06", "D09", "D05", "D12"]),
        ("D05 — Space & LEO,space and leo", ["D05"]),
        ("oil and gas,Real-Estate,AI/ML", ["oil_gas", "real_estate", "D01"]),
        ("'AI,defense'", ["D01", "defence"]),
        (["AI", "water,steel"], ["D01", "water", "steel"]),
        ("Rare Earths,TCP/IP,Node.js,5G", ["rare_earths", "tcp_ip", "node_js", "topic_5g"]),
        ("default,shipping", [*DEFAULT_DOMAIN_IDS, "shipping"]),
    ],
)
def test_names_ids_and_aliases(value, expected):
    assert ids(value) == expected


def test_an_industry_keeps_its_id_and_shows_the_users_language():
    english, korean = (resolve_domains(name).domains[0] for name in ("maritime", "해운"))
    assert (english.id, english.lexicon) == (korean.id, korean.lexicon) == ("shipping", "shipping")
    assert (english.name, korean.name) == ("Shipping & Ports", "해운")


def test_a_custom_set_is_named_by_its_content_not_its_order_or_spelling():
    first = resolve_domains("AI,shipping,Rare Earths,pets=Cat|dog")
    second = resolve_domains("PETS=dog|cat;rare-earths;海運;d1")
    assert re.fullmatch("custom_[0-9a-f]{8}", first.name)
    assert (first.name, first.key, first.is_default) == (second.name, second.key, False)
    assert len({resolve_domains(v).key for v in ("pets", "pets=cat", "pets=cat|-dog", "AI")}) == 4


def test_inline_terms_stand_alone_or_add_to_a_lexicon():
    own, known = resolve_domains("pets= cat | dog |-hot dog|Cat,AI=Mistral").domains
    assert (own.keywords, own.exclude, own.is_bare) == (("cat", "dog"), ("hot dog",), False)
    assert (own.lexicon, known.lexicon, known.keywords) == (None, "D01", ("Mistral",))


def test_an_unknown_name_is_itself_searched():
    found = resolve_domains("Ebola,quantum dots")
    ebola, dots = found.domains
    assert (ebola.id, ebola.keywords, ebola.is_bare) == ("ebola", ("Ebola",), True)
    assert (dots.lexicon, dots.lenses) == (None, ("technology", "science"))
    assert ebola.lenses
    assert not found.warnings


@pytest.mark.parametrize(
    ("typo", "meant"),
    [("robotcs", "D03"), ("반도채", "D07"), ("shiping", "shipping"), ("sapce", "D05")],
)
def test_a_near_miss_is_named_and_kept_as_typed(typo, meant):
    found = resolve_domains(typo)
    assert found.domains[0].lexicon is None
    assert meant in found.warnings[0]


def test_a_domain_named_twice_is_merged_with_a_warning():
    found = resolve_domains("AI=Mistral,인공지능=Qwen")
    assert [domain.keywords for domain in found.domains] == [("Mistral", "Qwen")]
    assert "second time" in found.warnings[0]


@pytest.mark.parametrize(
    ("value", "problem"),
    [
        ("", "names no domain"),
        ([], "names no domain"),
        (" , ;", "names no domain"),
        ("D15", "no domain D15"),
        ("pets=", "no terms"),
        ("=cat", "no name"),
        ("cat|dog", "no name"),
        ("***", "no letter"),
        ("word " * 2000, "longer than"),
        ("missing.yaml", "no such file"),
        ("./missing", "no such file"),
        ("sets/missing", "no such file"),
        ("AI,missing.json", "no such file"),
        ("C:\\sets\\missing", "no such file"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_values_name_the_cause_and_a_fix(value, problem, tmp_path):
    with pytest.raises(InputError, match=problem) as caught:
        resolve_domains(value, tmp_path)
    assert caught.value.fix


def test_names_lose_control_and_invisible_characters():
    assert resolve_domains("\u202ebig\tcats\x07\0").domains[0].name == "big cats"


def test_names_that_differ_beyond_ascii_have_different_ids():
    names = ["C", "C++", "C#", "稀土", "희토류", "5G", "topic 5G", "a" * 40, "a" * 41]
    assert len(set(map(custom_id, names))) == len(names)


def test_custom_ids_never_change():
    # Stored rounds are compared by them.
    assert [custom_id("稀土"), custom_id("El Niño")] == ["topic_586a25", "el_nino"]


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(min_size=1) | st.sampled_from(["CON", "nul", "d01", "D7 bananas", "../x"]))
def test_a_custom_id_is_safe_everywhere(name):
    made = custom_id(clean_name(name))
    assert re.fullmatch("[a-z][a-z0-9_]{0,44}", made)
    assert not re.fullmatch(r"con|nul|d0?[1-9](_.*)?", made)


@pytest.mark.parametrize("text", ["D01-D03", "d1..d3", "D01 D02 D03"])
def test_a_range_of_ids_is_not_a_new_topic(text):
    assert [domain.id for domain in resolve_domains(text).domains] == ["D01", "D02", "D03"]
