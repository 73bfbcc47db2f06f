"""Describe what went into a round."""

from collections.abc import Sequence
from typing import Any

from tcx.app.setup import Setup
from tcx.model.channels import without_credentials
from tcx.model.domains import Domain
from tcx.model.manifest import CatalogFacts, DomainFacts, DomainSetFacts, Inputs, PersonaSetFacts


def describe_inputs(setup: Setup, domains: Sequence[Domain]) -> Inputs:
    """`domains` are the set's domains as they were used, after any widening."""
    catalog, domain_set, personas = setup.catalog, setup.domain_set, setup.personas
    return Inputs(
        catalog=CatalogFacts(
            index_path=catalog.index_path,
            version=catalog.version,
            policy_version=catalog.policy_version,
            catalog_size=len(catalog.channels),
            lock_eligible=catalog.lock_eligible,
            basis_status=catalog.basis_status,
            basis_scope=catalog.basis_scope,
            snapshot_hash=catalog.snapshot_hash,
        ),
        domain_set=DomainSetFacts(
            name=domain_set.name,
            key=domain_set.key,
            version=domain_set.version,
            source=domain_set.source,
            is_default=domain_set.is_default,
            count=len(domains),
            domains=[
                DomainFacts(
                    id=domain.id,
                    name=domain.name,
                    lexicon=domain.lexicon,
                    keywords=list(domain.keywords),
                    exclude=list(domain.exclude),
                )
                for domain in domains
            ],
            ignored_personal_fields=list(domain_set.personal_fields),
        ),
        personas=PersonaSetFacts(
            source=personas.source, version=personas.version, enabled_set=list(personas.personas)
        ),
    )


def policy_snapshot(setup: Setup) -> dict[str, Any]:
    # The research commands' settings decide nothing in a round.
    policy = setup.config.model_dump(mode="json", exclude={"research": True, "llm": {"extract"}})
    policy["personas"]["enabled_set"] = list(setup.personas.personas)
    policy["personas"]["assignment"] = {name: list(team) for name, team in setup.assignment.items()}
    if url := policy["llm"]["base_url"]:
        policy["llm"]["base_url"] = without_credentials(url).partition("?")[0]
    return policy
