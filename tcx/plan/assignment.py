"""Give each domain a team of personas, within the cap on domains for each persona."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import ceil

from tcx.errors import InputError
from tcx.model.domains import Assignment, Domain, DomainSet, Persona, PersonaSet
from tcx.model.settings import AssignmentSettings

_Teams = dict[str, list[Persona]]


def assign_personas(
    domain_set: DomainSet,
    personas: PersonaSet,
    settings: AssignmentSettings,
    use_canonical: bool = True,
) -> Assignment:
    """Return the canonical mapping if it applies and obeys the settings, else match by lens."""
    ids = [domain.id for domain in domain_set.domains]
    if use_canonical and domain_set.is_default and _canonical_fits(ids, personas, settings):
        return {name: tuple(settings.canonical_mapping[name]) for name in ids}
    _check_possible(len(ids), len(personas.personas), settings)
    # In id order, so that the order in which domains were typed changes nothing.
    domains = sorted(domain_set.domains, key=lambda domain: domain.id)
    teams = _pick_teams(domains, list(personas.personas.values()), settings)
    _mix_styles(teams)
    return {name: tuple(persona.id for persona in teams[name]) for name in ids}


def _canonical_fits(ids: Sequence[str], personas: PersonaSet, settings: AssignmentSettings) -> bool:
    teams = [settings.canonical_mapping.get(name, []) for name in ids]
    load = Counter(member for team in teams for member in team)
    return (
        all(len(set(team)) == len(team) >= settings.cross_check_min_per_domain for team in teams)
        and load.keys() <= personas.personas.keys()
        and max(load.values()) <= settings.max_domains_per_persona
    )


def _check_possible(domains: int, personas: int, settings: AssignmentSettings) -> None:
    """Raise an InputError that names the setting to change if no assignment can exist."""
    size, cap = settings.cross_check_min_per_domain, settings.max_domains_per_persona
    if personas < size:
        raise InputError(
            f"Each domain needs {size} personas, but only {personas} is enabled.",
            "add to personas.enabled_set, or lower persona_assignment.cross_check_min_per_domain",
        )
    if domains * size > personas * cap:
        raise InputError(
            f"{domains} domains with {size} personas each are too many for {personas} personas "
            f"of at most {cap} domains each.",
            "raise persona_assignment.max_domains_per_persona to "
            f"{ceil(domains * size / personas)} in the config, or name fewer domains",
        )


def _pick_teams(
    domains: Sequence[Domain], personas: Sequence[Persona], settings: AssignmentSettings
) -> _Teams:
    """Fill each team in turn, preferring a new cognitive style, then the lens, then spare room."""
    size = settings.cross_check_min_per_domain
    room = {persona.id: settings.max_domains_per_persona for persona in personas}
    teams: _Teams = {}
    for done, domain in enumerate(domains, 1):
        lenses = list(settings.domain_lens_affinity.get(domain.id) or domain.lenses)
        team: list[Persona] = []
        while len(team) < size:
            styles = {member.cognitive_style for member in team}
            ranked = sorted(
                (persona for persona in personas if room[persona.id] and persona not in team),
                key=lambda persona: (
                    persona.cognitive_style in styles,
                    [*lenses, persona.domain_lens].index(persona.domain_lens),
                    -room[persona.id],
                ),
            )
            later = len(domains) - done
            team.append(next(p for p in ranked if _leaves_room([*team, p], room, size, later)))
        for member in team:
            room[member.id] -= 1
        teams[domain.id] = team
    return teams


def _leaves_room(team: Sequence[Persona], room: dict[str, int], size: int, later: int) -> bool:
    """Return whether this team can be completed and the `later` domains can still get theirs."""
    taken = {member.id for member in team}
    freest = sorted(
        (name for name in room if room[name] and name not in taken), key=room.__getitem__
    )
    taken.update(freest[::-1][: size - len(team)])
    places = sum(min(left - (name in taken), later) for name, left in room.items())
    return len(taken) == size and places >= later * size


def _mix_styles(teams: _Teams) -> None:
    """Swap members between teams where that adds a cognitive style.

    Under a tight cap the last teams get whoever is left, who may all think alike.
    """

    def styles(*both: list[Persona]) -> int:
        return sum(len({member.cognitive_style for member in team}) for team in both)

    for team, other in product(teams.values(), repeat=2):
        for mine, theirs in product(range(len(team))[::-1], range(len(other))[::-1]):
            if styles(team) == len(team) or team[mine] in other or other[theirs] in team:
                continue
            before = styles(team, other)
            team[mine], other[theirs] = other[theirs], team[mine]
            if styles(team, other) <= before:
                team[mine], other[theirs] = other[theirs], team[mine]
