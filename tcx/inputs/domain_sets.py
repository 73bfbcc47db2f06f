"""Build a round's domain set from the domains that the user asked for."""

import difflib
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from tcx.inputs.domain_files import DomainRequest, SetRequest, read_request
from tcx.inputs.domain_names import (
    KnownDomain,
    KnownDomains,
    custom_id,
    is_usable_id,
    known_domains,
    name_key,
    name_words,
    short_hash,
)
from tcx.model.domains import DEFAULT_DOMAIN_IDS, Domain, DomainSet
from tcx.text.words import fold

# For a topic that we know nothing about.
_GENERAL_LENSES = ("market", "technology", "policy", "society")


def resolve_domains(value: str | Sequence[str] | None, base: Path = Path()) -> DomainSet:
    """Return the set that a file (relative to `base`), set name or list gives, or the default."""
    known = known_domains()
    if value is None:
        return _default_set([d.domain for d in known.defaults], known, SetRequest(()), ())
    return resolve_request(read_request(value, base, known))


def resolve_request(request: SetRequest) -> DomainSet:
    """Build the set, merging duplicates. One equal to the default set counts as the default."""
    known = known_domains()
    defaults = [default.domain for default in known.defaults]
    warnings = list(request.warnings)
    domains = _without_duplicates(request.domains, known, warnings)
    fingerprint = _fingerprint(domains)
    if fingerprint == _fingerprint(defaults):
        return _default_set(sorted(domains, key=lambda d: d.id), known, request, warnings)
    name = f"custom_{fingerprint}"
    return DomainSet(
        name=name,
        domains=domains,
        key=name,
        version=request.version,
        source=request.source,
        personal_fields=request.personal_fields,
        warnings=tuple(warnings),
    )


def build_domain(request: DomainRequest, known: KnownDomains, warnings: list[str]) -> Domain:
    """Make one request a default domain, an industry or a custom domain, adding to `warnings`."""
    match = _match(request, known)
    domain = (
        _builtin_domain(request, match, known)
        if match
        else _custom_domain(request, known, warnings)
    )
    return replace(
        domain,
        id=_id(request, domain, known, warnings),
        exclude=_distinct(request.exclude),
        lenses=_lenses(request, known, warnings) or domain.lenses,
        expected_shards=_distinct(request.expected_shards) or domain.expected_shards,
    )


def _distinct(terms: Iterable[str]) -> tuple[str, ...]:
    first_spelling: dict[str, str] = {}
    for term in terms:
        first_spelling.setdefault(fold(term), term)
    return tuple(first_spelling.values())


def _match(request: DomainRequest, known: KnownDomains) -> KnownDomain | None:
    by_name = known.find(request.name)
    by_id = known.find(request.id) if request.id else None
    if by_name or not by_id:
        return by_name
    # People number their own domains D01, D02 ..., so the name has to bear the id out.
    near = known.near_miss(request.name)
    related = by_id.is_mentioned_in(request.name) or (near is not None and near[1] is by_id)
    return by_id if related or by_id.domain.id not in DEFAULT_DOMAIN_IDS else None


def _builtin_domain(request: DomainRequest, match: KnownDomain, known: KnownDomains) -> Domain:
    added = (term for term in request.described_by if not match.already_covers(term))
    domain = replace(match.domain, keywords=_distinct((*request.keywords, *added)))
    retitled = known.find(request.name) is None
    translated = domain.id not in DEFAULT_DOMAIN_IDS and name_key(request.name) not in map(
        name_key, match.english_names
    )
    return replace(domain, name=request.name) if retitled or translated else domain


def _custom_domain(request: DomainRequest, known: KnownDomains, warnings: list[str]) -> Domain:
    name = request.name
    keywords = _distinct(request.keywords + request.described_by)
    if not keywords and re.fullmatch(r"d\d{1,3}", fold(name)):
        fix = f'the ids run from D01 to {DEFAULT_DOMAIN_IDS[-1]}; for a topic write "{name}=term"'
        raise request.place.error(f"there is no domain {name}", fix)
    near = known.near_miss(name)
    if near:
        spelling, meant = near[0], near[1].domain
        problem = f'"{name}" is not a known name, so it is searched as a new domain'
        fix = f'did you mean "{spelling}" ({meant.id}, {meant.name})?'
        warnings.append(request.place.warning(problem, fix))
    relative = near[1] if near else known.mentioned_in(name)
    return Domain(
        id=custom_id(name),
        name=name,
        keywords=keywords or (name,),
        is_bare=not keywords,
        description=request.description,
        lenses=relative.domain.lenses if relative else _GENERAL_LENSES,
    )


def _id(request: DomainRequest, domain: Domain, known: KnownDomains, warnings: list[str]) -> str:
    """Return the file's own id where it can be kept, else the one that the name gives."""
    if request.id is None or request.id == request.name:
        return domain.id
    owner = known.find(request.id)
    if owner and owner.domain.id == domain.id:
        return domain.id
    if owner:
        problem = f"{request.id} stands for {owner.domain.name}"
    elif is_usable_id(request.id):
        return request.id
    else:
        problem = f'"{request.id}" cannot be an id'
    fix = "remove it, or choose another of ASCII letters, digits and _ that starts with a letter"
    outcome = f'{problem}, so "{domain.name}" has the id {domain.id}'
    warnings.append(request.place.key("id").warning(outcome, fix))
    return domain.id


def _lenses(request: DomainRequest, known: KnownDomains, warnings: list[str]) -> tuple[str, ...]:
    lenses = _distinct("_".join(name_words(lens)) for lens in request.lenses)
    usual = sorted({lens for default in known.defaults for lens in default.domain.lenses})
    for lens in lenses:
        # Only a warning: the user's persona file may have lenses of its own.
        if lens not in usual:
            meant = difflib.get_close_matches(lens, usual, 1, 0.75)
            fix = f"did you mean {meant[0]}?" if meant else f"theirs are {', '.join(usual)}"
            problem = f'no built-in persona has the lens "{lens}"'
            warnings.append(request.place.key("lenses").warning(problem, fix))
    return lenses


def _default_set(
    domains: Sequence[Domain], known: KnownDomains, request: SetRequest, warnings: Sequence[str]
) -> DomainSet:
    return DomainSet(
        name=known.set_name,
        domains=tuple(domains),
        key=known.set_name,
        version=request.version or known.set_version,
        source=request.source,
        is_default=True,
        personal_fields=request.personal_fields,
        warnings=tuple(warnings),
    )


def _without_duplicates(
    requests: Sequence[DomainRequest], known: KnownDomains, warnings: list[str]
) -> tuple[Domain, ...]:
    # Ids that differ only in case would share a file name on Windows and macOS.
    by_id: dict[str, Domain] = {}
    for request in requests:
        domain = build_domain(request, known, warnings)
        earlier = by_id.get(domain.id.lower())
        if earlier and _subject(earlier) != _subject(domain):
            problem = f'the id {domain.id} is already that of "{earlier.name}"'
            raise request.place.error(problem, "give each domain its own id, or none")
        if earlier:
            problem = f'"{request.name}" names {earlier.id} ({earlier.name}) a second time'
            warnings.append(request.place.warning(problem, "the two are merged into one domain"))
        by_id[domain.id.lower()] = _merged(earlier, domain) if earlier else domain
    return tuple(by_id.values())


def _subject(domain: Domain) -> str:
    return domain.lexicon or name_key(domain.name)


def _merged(first: Domain, second: Domain) -> Domain:
    return replace(
        first,
        keywords=_distinct(first.keywords + second.keywords),
        exclude=_distinct(first.exclude + second.exclude),
        is_bare=first.is_bare and second.is_bare,
        description=first.description or second.description,
    )


def _fingerprint(domains: Sequence[Domain]) -> str:
    """Hash all that decides routing, ignoring order and spelling."""
    described = [
        (
            domain.id,
            domain.lexicon or "",
            domain.is_bare,
            sorted(set(map(name_key, domain.keywords))),
            sorted(set(map(name_key, domain.exclude))),
        )
        for domain in domains
    ]
    return short_hash(json.dumps(sorted(described)), 8)
