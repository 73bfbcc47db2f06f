from collections import Counter

import pytest

from tcx.errors import InputError
from tcx.inputs.config import default_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.plan.assignment import assign_personas

CONFIG = default_config()
PERSONAS = load_personas(None, CONFIG.personas)


def assign(domains, personas=PERSONAS, use_canonical=True, **settings):
    settings = CONFIG.persona_assignment.model_copy(update=settings)
    return assign_personas(resolve_domains(domains), personas, settings, use_canonical)


def topics(count):
    return [f"topic {n}=term{n}" for n in range(count)]


def load(teams):
    return Counter(persona for team in teams.values() for persona in team)


def styles(team):
    return {PERSONAS.personas[name].cognitive_style for name in team}


def test_the_default_set_gets_the_canonical_mapping():
    teams = assign(None)
    assert teams["D01"] == ("P5", "P8")
    assert teams["D09"] == ("P4", "P6", "P9", "P10")
    assert len(load(teams)) == 14


def test_a_custom_set_goes_by_lens_with_two_styles():
    teams = assign("cybersecurity,fintech")
    lenses = {d: [PERSONAS.personas[p].domain_lens for p in team] for d, team in teams.items()}
    assert lenses["D10"] == ["policy", "technology"]
    assert lenses["D14"][0] == "market"
    assert all(len(styles(team)) == 2 for team in teams.values())


def test_the_order_of_the_names_changes_nothing():
    assert assign(topics(9)) == assign(topics(9)[::-1])


@pytest.mark.parametrize(("count", "size", "cap"), [(14, 2, 4), (28, 2, 4), (14, 3, 3), (3, 13, 3)])
def test_every_possible_set_is_staffed_within_the_cap(count, size, cap):
    teams = assign(topics(count), cross_check_min_per_domain=size, max_domains_per_persona=cap)
    assert [len(set(team)) for team in teams.values()] == [size] * count
    assert max(load(teams).values()) <= cap
    assert all(len(styles(team)) >= 2 for team in teams.values())


def test_an_impossible_set_names_the_setting_and_its_value():
    with pytest.raises(InputError, match="max_domains_per_persona to 5"):
        assign(topics(29))


def test_the_canonical_mapping_gives_way_to_a_lower_cap():
    assert max(load(assign(None, max_domains_per_persona=2)).values()) == 2


def test_the_canonical_mapping_gives_way_to_the_enabled_set():
    enabled = [f"P{n}" for n in range(1, 9)]
    personas = load_personas(None, CONFIG.personas.model_copy(update={"enabled_set": enabled}))
    assert load(assign(None, personas)).keys() <= set(enabled)
