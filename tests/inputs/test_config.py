import json

import pytest

from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.config import default_config, load_config
from tcx.inputs.personas import load_personas


@pytest.fixture
def load(tmp_path):
    def loaded(text):
        (tmp_path / "tcx.yaml").write_text(text, "utf-8")
        return load_config(tmp_path / "tcx.yaml")

    return loaded


def test_any_subset_overrides_the_defaults(load):
    config = load("sampling:\n  items_per_domain: 4\n  min_format_shards: 3\nllm:\n").config
    assert (config.sampling.items_per_domain, config.sampling.min_format_shards) == (4, 3)
    assert config.sampling.min_geographic_cells == 6


@pytest.mark.parametrize(
    "text", ["", "# nothing yet\n", (DEFAULTS_DIR / "policy.yaml").read_text()]
)
def test_an_empty_file_and_the_defaults_file_change_nothing(load, text):
    assert load(text).config == default_config()


def test_the_older_tools_policy_block_is_understood(load):
    loaded = load("""
TCX_POLICY:
  sampling: {rebalance_axes: {geographic: "cover_at_least_{TCX_POLICY.sampling.x}"}}
  quality_gates_thresholds: {G2_domain_coverage_floor: POLICY.sampling.items_per_domain}
  storage: {latest_strategy: symlink, round_id_format: "TCX-{YYYYMMDD}-{NNN}"}
  personas: {source: "{PGF_SKILL_DIR}/personas.json", version_pin: 1.0}
  persona_assignment: {canonical_mapping: {D01_AI: [P1, P2]}}
""")
    assert loaded.config.persona_assignment.canonical_mapping["D01"] == ["P1", "P2"]
    assert loaded.config.personas == default_config().personas
    assert loaded.config.sampling == default_config().sampling
    assert [warning.split(": ")[-1].split()[0] for warning in loaded.warnings] == [
        "storage.latest_strategy"
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sampling:\n  item_per_domain: 3", "line 2, sampling.item_per_domain.*`items_per_domain`"),
        ("lookback_days: 3", "line 1, lookback_days.*belongs under `collection:`"),
        ("zzz: 3", "unknown setting.*the settings here are inputs"),
        ("collection:\n  lookback_days: 0", "line 2, .*greater than or equal to 1"),
        ("diversity: {max_single_region_share: 40}", "less than or equal to 1"),
        ("sampling: {target_channels_per_round: [48, 32]}", r"must be \[low, high\]"),
        ("sampling: 5", "be a block"),
        ("- sampling", "is not a set of settings"),
    ],
)
def test_a_bad_setting_names_its_place_and_fix(load, text, said):
    with pytest.raises(InputError, match=f"(?s)tcx.yaml: .*{said}"):
        load(text)


def test_a_configured_root_is_relative_to_the_config(load, tmp_path):
    assert load("storage: {root: radar}").root() == tmp_path / "radar"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            lambda file: file.update(version="2.0"),
            r"line 2, version: is 2.0, but .*version_pin is 1.0",
        ),
        (lambda file: file["personas"][1].update(id="P1"), "duplicate persona id P1"),
        (lambda file: file["personas"][0]["evaluation_bias"].pop("impact"), "`impact` is missing"),
    ],
)
def test_a_bad_persona_file_is_refused(tmp_path, change, said):
    content = json.loads((DEFAULTS_DIR / "personas.json").read_text("utf-8"))
    change(content)
    (tmp_path / "personas.json").write_text(json.dumps(content, indent=1))
    with pytest.raises(InputError, match=said):
        load_personas(tmp_path / "personas.json", default_config().personas)


def test_an_unknown_enabled_persona_is_refused(load):
    with pytest.raises(InputError, match="has no P99"):
        load_personas(None, load("personas: {enabled_set: [P1, P99]}").config.personas)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("collection: {lookback_days: 999999}", "lookback_days: 999999 days"),
        ('storage: {root: ""}', "storage.root: is empty"),
        ("persona_assignment: {canonical_mapping: {AI: [P1, P2]}}", "AI: is not a default"),
        ("sampling.items_per_domain: 3", "write `sampling:`"),
    ],
)
def test_a_value_that_no_run_could_use_is_refused(load, text, said):
    with pytest.raises(InputError) as refused:
        load(text)
    assert said in f"{refused.value.problem} {refused.value.fix}"


def test_one_research_setting_leaves_the_others_as_they_are(load):
    services = load("research: {services: {arxiv: {enabled: false}}}").config.research.services
    assert (services.arxiv.enabled, services.arxiv.pause_sec) == (False, 3)
    assert services.crossref.enabled


def test_a_path_that_starts_with_an_unknown_user_is_an_ordinary_path(load):
    assert load("storage: {root: ~nobody-here/x}").root().name == "x"
