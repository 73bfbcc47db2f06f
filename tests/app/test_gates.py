import pytest

from tcx.analyze.gates import judge
from tcx.errors import InputError
from tcx.inputs.config import default_config
from tcx.model.round import Dimension, Finding, Synthesis
from tcx.store.round_folder import RoundFolder

CITED = [Finding(text="A finding.", item_ids=["D01-001"])]


@pytest.fixture(scope="module")
def sound(demo_root):
    """The parts of a round that passes every gate without a warning."""
    folder = RoundFolder(demo_root / "latest")
    data = folder.data()
    full = dict.fromkeys(("D1", "D2", "D3", "D4"), Dimension(findings=CITED, stories=1, channels=1))
    analysis = {
        name: a.model_copy(update={"dimensions": full}) for name, a in data.analysis.items()
    }
    synthesis = Synthesis(
        recurring_patterns=CITED, cascading_effects=CITED, boundary_phenomena=CITED
    )
    data = data.model_copy(update={"warnings": [], "analysis": analysis, "synthesis": synthesis})
    return data, folder.manifest().inputs, folder.sampling()


def judged(sound, config=None, **changes):
    data, inputs, sampling = sound
    catalog = {visit.id for visit in sampling.channels}
    config = config or default_config()
    return judge(data.model_copy(update=changes), inputs, sampling, catalog, config)


def failed(data):
    assert all(bool(gate.fix) != gate.passed for gate in data.gates.values())
    return [name for name, gate in data.gates.items() if not gate.passed]


def without_evidence(sound, *names):
    analysis = sound[0].analysis
    empty = Dimension(findings=[Finding(text="Uncited.")], stories=0, channels=0)
    dimensions = analysis["D05"].dimensions | dict.fromkeys(names, empty)
    return analysis | {"D05": analysis["D05"].model_copy(update={"dimensions": dimensions})}


def test_a_sound_round_passes(sound):
    data = judged(sound)
    assert (data.verdict, data.retry, list(data.gates)) == (
        "passed",
        "none",
        [f"G{n}" for n in range(1, 8)],
    )


def test_g1_aborts_on_a_malformed_catalog(web):
    with pytest.raises(InputError, match="catalog_size"):
        web.run(catalog=(web.catalog(catalog_size=13),))
    assert not web.root.exists()


def test_g1_warns_of_a_catalog_that_is_not_lock_eligible(web):
    data = web.run(catalog=(web.catalog(lock_eligible=False),)).data
    assert data.gates["G1"].passed
    assert any("not lock-eligible" in warning for warning in data.warnings)


def test_g2_fails_on_a_short_domain_which_is_never_padded(web):
    web.sites[0].post("Zeppelin lands in a field")
    data = web.run(domains="Widgets=widget,Rare=zeppelin").data
    assert [domain.item_count for domain in data.domains] == [10, 1]
    assert "G2" in failed(data)
    assert data.domains[1].terms_tried == ["zeppelin"]


def test_g3_warns_of_thin_evidence_and_fails_on_none(sound):
    thin = judged(sound, analysis=without_evidence(sound, "D2", "D3", "D4"))
    assert (thin.verdict, thin.gates["G3"].fix) == ("passed_with_warnings", "")
    data = judged(sound, analysis=without_evidence(sound, "D1", "D2", "D3", "D4"))
    assert (failed(data), data.verdict, data.retry) == (["G3"], "failed", "collect")
    assert data.gates["G3"].fix.startswith("Add channels")


def test_g3_fails_on_a_domain_that_was_not_analysed(sound):
    data = judged(sound, analysis={id: a for id, a in sound[0].analysis.items() if id != "D05"})
    assert failed(data) == ["G3"]
    assert "tcx analyze" in data.gates["G3"].fix


def test_g4_fails_on_a_channel_that_the_catalog_lacks(sound):
    stray = sound[0].items[0].model_copy(update={"source_channel_id": "CH-404"})
    data = judged(sound, items=[stray, *sound[0].items[1:]])
    assert (failed(data), data.retry) == (["G4"], "collect")


@pytest.mark.parametrize(
    ("cell", "said"), [("gov", "these shards: gov"), ("AF", "only 5 of the regions")]
)
def test_g5_counts_only_the_channels_that_answered(web, cell, said):
    assert web.run().data.gates["G5"].passed
    for site in web.sites:
        site.status = 410 if cell in (site.shard, site.region) else 200
    gate = web.run().data.gates["G5"]
    assert not gate.passed
    assert said in gate.detail


def test_g6_fails_on_profile_fields_which_change_nothing(web):
    plain = "domains:\n- {name: Widgets, keywords: [widget]}\n"
    rounds = []
    for text in (plain, plain + "user_profile: {likes: gadgets}\n"):
        (web.folder / "set.yaml").write_text(text)
        rounds.append(web.run(domains="set.yaml").data)
    assert [data.gates["G6"].passed for data in rounds] == [True, False]
    assert [item.title for item in rounds[0].items] == [item.title for item in rounds[1].items]


@pytest.mark.parametrize("part", ["recurring_patterns", "cascading_effects", "boundary_phenomena"])
def test_g7_fails_on_an_empty_part(sound, part):
    assert failed(judged(sound, synthesis=sound[0].synthesis.model_copy(update={part: []}))) == [
        "G7"
    ]


def test_g7_can_be_set_to_warn_of_one_empty_part(sound):
    config = default_config()
    lower = config.quality_gates_thresholds.model_copy(update={"G7_min_evidenced_parts": 2})
    config = config.model_copy(update={"quality_gates_thresholds": lower})
    one = sound[0].synthesis.model_copy(update={"cascading_effects": []})
    assert judged(sound, config, synthesis=one).warnings == [
        "G7: no evidence for cascading effects."
    ]
    two = one.model_copy(update={"recurring_patterns": []})
    assert failed(judged(sound, config, synthesis=two)) == ["G7"]


def test_g7_only_warns_while_history_is_too_short_for_cascades(sound):
    young = sound[0].synthesis.model_copy(
        update={"cascading_effects": [], "cascade_days_missing": 9}
    )
    assert judged(sound, synthesis=young).warnings == ["G7: cascades need 9 more days of history."]
    younger = young.model_copy(update={"recurring_patterns": []})
    assert judged(sound, synthesis=younger).warnings[1:] == ["G7: no pattern has recurred yet."]
    bare = younger.model_copy(update={"boundary_phenomena": []})
    assert failed(judged(sound, synthesis=bare)) == ["G7"]
