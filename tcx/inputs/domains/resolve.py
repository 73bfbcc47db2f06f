"""From the value of --domains to the round's domain set."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tcx.inputs.domains.build import build_domain, distinct
from tcx.inputs.domains.known import KnownDomains, known_domains
from tcx.inputs.domains.locate import read_request
from tcx.inputs.domains.names import name_key, short_hash
from tcx.inputs.domains.request import DomainRequest, SetRequest
from tcx.model.domains import Domain, DomainSet


def resolve_domains(value: str | Sequence[str] | None, base: Path = Path()) -> DomainSet:
    """The set named by a file (relative to `base`), a shipped set or a list. None: the default."""
    known = known_domains()
    if value is None:
        return _default_set([d.domain for d in known.defaults], known, SetRequest(()), ())
    return resolve_request(read_request(value, base, known))


def resolve_request(request: SetRequest) -> DomainSet:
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
        keywords=distinct(first.keywords + second.keywords),
        exclude=distinct(first.exclude + second.exclude),
        widen=first.widen and second.widen,
    )


def _fingerprint(domains: Sequence[Domain]) -> str:
    """Covers all that decides routing, and neither order nor spelling."""
    described = [
        (
            domain.id,
            domain.lexicon or "",
            domain.widen,
            sorted(set(map(name_key, domain.keywords))),
            sorted(set(map(name_key, domain.exclude))),
        )
        for domain in domains
    ]
    return short_hash(json.dumps(sorted(described)), 8)
