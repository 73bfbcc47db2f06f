import json

import pytest
import yaml

from tcx.defaults import shipped_folder
from tcx.errors import InputError
from tcx.inputs.domain_sets import resolve_domains


@pytest.fixture
def load(tmp_path):
    def load(text, name="set.yaml", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return resolve_domains(name, tmp_path)

    return load


def sdx_layout(**added_to_d07):
    domains = [{"id": d.id, "name": d.name} for d in resolve_domains(None).domains]
    domains[6] |= {"keywords_en": ["chip", "EUV"], "keywords_ko": ["반도체"]} | added_to_d07
    header = {"name": "default_ideafirst_domains", "count": 14, "domains": domains}
    return yaml.safe_dump({"domain_set": header, "override": {"override_no_personalization": True}})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "domain_set:\n  domains:\n  - {id: D01, name: AI}\n  - name: shipping"),
        ("a.yml", "domains: [AI, 해운]"),
        ("a.yaml", "domains: AI, 해운"),
        ("a.yaml", "- id: d1\n- shipping"),
        ("a.yaml", "AI\nshipping"),
        ("a.json", json.dumps({"domains": [{"name": "AI"}, "shipping"]})),
        ("a, b.txt", "# ours\r\nAI  # the first\r\n\r\n해운\r\n"),
        ("plain", "domains:\n- AI\n- shipping"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_every_layout_reads_alike(load, name, text, encoding):
    found = load(text, name, encoding)
    assert found.key == resolve_domains("AI,shipping").key
    assert found.source.endswith(name)
    assert not found.warnings


def test_the_sdx_layout_is_the_default_set(load):
    found = load(sdx_layout())
    assert (found.is_default, found.domains) == (True, resolve_domains(None).domains)
    assert found.personal_fields == found.warnings == ()


def test_terms_added_to_the_sdx_layout_count(load):
    found = load(sdx_layout(keywords_en=["chip", "Rapidus"]))
    assert (found.is_default, found.domains[6].keywords) == (False, ("Rapidus",))


def test_a_copy_of_the_shipped_file_is_the_default_set(load):
    found = load((shipped_folder("domain_sets") / "default.yaml").read_text("utf-8"))
    assert (found.is_default, found.warnings) == (True, ())


def test_every_field_of_a_domain(load):
    (domain,) = load("""
        - id: PET
          name: "Cats,\\ndogs"
          keywords: [cat, 9000]
          keywords_ko: 고양이, 강아지
          exclude: hot dog
          lenses: [Human Experience]
          expected_active_shards: [news]
    """).domains
    assert (domain.id, domain.name, domain.is_bare) == ("PET", "Cats, dogs", False)
    assert (domain.keywords, domain.exclude) == (("cat", "9000", "고양이", "강아지"), ("hot dog",))
    assert (domain.lenses, domain.expected_shards) == (("human_experience",), ("news",))


def test_a_default_id_needs_a_name_that_bears_it_out(load):
    found = load("""
        - {id: D01, name: Beekeeping, keywords: [hive]}
        - {id: D02, name: Shipping}
        - {id: D07, name: Chips and fabs}
    """)
    assert [(domain.id, domain.lexicon, domain.name) for domain in found.domains] == [
        ("beekeeping", None, "Beekeeping"),
        ("shipping", "shipping", "Shipping & Ports"),
        ("D07", "D07", "Chips and fabs"),
    ]
    assert len(found.warnings) == 2


def test_personal_fields_are_listed_and_change_nothing(load):
    found = load("""
        userProfile: {likes: [cats]}
        domains:
          - {name: memory, keywords: [DRAM], preferences: [cheap], notes: {user_memory: x}}
    """)
    assert found.personal_fields == (
        "userProfile",
        "domains[0].preferences",
        "domains[0].notes.user_memory",
    )
    assert (found.key, found.warnings) == (resolve_domains("memory=DRAM").key, ())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lists no domains"),
        ("domains: []", "domains: lists no domains"),
        ("domains: {pets: [cat]}", "domains: is not a list"),
        ("domians: [AI]", "domians: is not a known key\nFix: did you mean `domains`"),
        ("- {name: pets, keyword: [cat]}", r"\[0\].keyword: .*\nFix: did you mean `keywords`"),
        ("- {keywords: [cat]}", r"\[0\]: has no name"),
        ("- {name: [a, b]}", r"\[0\].name: is not text"),
        ("- {name: pets, keywords: [cat, true]}", r"keywords\[1\]: reads as true or false"),
        ("- AI\n-", r"\[1\]: is empty"),
        ("- {id: X, name: cats}\n- {id: x, name: dogs}", r'\[1\]: .* already that of "cats"'),
    ],
)
def test_errors_give_file_place_and_fix(load, text, message):
    with pytest.raises(InputError, match=f"set.yaml: .*{message}") as caught:
        load(text)
    assert caught.value.fix


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {name: pets, colour: red}", "[0].colour: unknown key"),
        ("- {name: pets, keywords: []}", "[0].keywords: is empty"),
        ("- {name: pets, lenses: [markets]}", "did you mean market?"),
        ("- {name: pets, id: ../up}", "has the id pets"),
        ("{count: 3, domains: [AI]}", "`count`"),
    ],
)
def test_harmless_slips_are_warnings(load, text, message):
    (warning,) = load(text).warnings
    assert message in warning


def test_a_known_name_wins_over_a_file_and_a_folder_is_no_file(tmp_path):
    (tmp_path / "AI").write_text("shipping")
    (tmp_path / "bees").mkdir()
    assert resolve_domains("AI", tmp_path).domains[0].id == "D01"
    assert resolve_domains("./AI", tmp_path).domains[0].id == "shipping"
    assert resolve_domains("bees", tmp_path).domains[0].id == "bees"
    with pytest.raises(InputError, match="is a folder"):
        resolve_domains("./bees", tmp_path)
    with pytest.raises(InputError, match="among other names"):
        resolve_domains("water,./AI", tmp_path)


def test_a_description_is_kept_as_one_line_and_leaves_the_sets_name_alone(load):
    described = load("- name: Dusk\n  description: |\n    Pensions and\n    retirement\n")
    assert described.domains[0].description == "Pensions and retirement"
    assert described.key == load("- name: Dusk\n  description: [a, note]\n").key
