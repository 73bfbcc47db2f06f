"""Load and check every input of a run, before anything is written."""

from dataclasses import dataclass
from pathlib import Path

from tcx.app.request import RunRequest
from tcx.inputs.catalog import BUILTIN, USUAL_SCHEMA, load_catalog
from tcx.inputs.config import LoadedConfig, chosen_model, default_config, load_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.model.channels import Catalog
from tcx.model.domains import Assignment, DomainSet, PersonaSet
from tcx.model.settings import Config
from tcx.plan.assignment import assign_personas
from tcx.plan.sampling_rules import REGION


@dataclass(frozen=True, slots=True)
class Setup:
    config: Config
    root: Path
    catalog: Catalog
    domain_set: DomainSet
    personas: PersonaSet
    assignment: Assignment
    warnings: tuple[str, ...]
    # A hub id or a folder. None: words alone.
    sentence_model: str | None = None


def load_setup(
    request: RunRequest, loaded: LoadedConfig | None = None, domain_set: DomainSet | None = None
) -> Setup:
    loaded = loaded or load_config(request.config)
    root = loaded.root(request.root)
    config = loaded.config_for(root)
    catalog = chosen_catalog(request.catalog, loaded)
    if request.domains is not None:
        domain_set = resolve_domains(request.domains)
    domain_set = domain_set or resolve_domains(config.inputs.domains, loaded.folder)
    personas = load_personas(
        request.personas or _in_config(config.personas.source, loaded), config.personas
    )
    assignment = assign_personas(domain_set, personas, config.persona_assignment)
    unused = [
        *_unused_mapping(config, domain_set, assignment),
        *_unused_axes(config, catalog),
    ]
    return Setup(
        config=config,
        root=root,
        catalog=catalog,
        domain_set=domain_set,
        personas=personas,
        assignment=assignment,
        warnings=(*loaded.warnings, *catalog.warnings, *domain_set.warnings, *unused),
        sentence_model=chosen_model(loaded),
    )


def _unused_mapping(config: Config, domain_set: DomainSet, assignment: Assignment) -> list[str]:
    mapping = config.persona_assignment.canonical_mapping
    is_own = mapping != default_config().persona_assignment.canonical_mapping
    used = {name: list(team) for name, team in assignment.items()} == mapping
    if used or not (is_own and domain_set.is_default):
        return []
    return [
        "persona_assignment.canonical_mapping was not used: each domain needs "
        "cross_check_min_per_domain enabled personas, each within max_domains_per_persona."
    ]


def _unused_axes(config: Config, catalog: Catalog) -> list[str]:
    usual = {*default_config().sampling.rebalance_axes, REGION}
    return [
        f"sampling.rebalance_axes names `{axis}`, an axis that no channel has."
        for axis in config.sampling.rebalance_axes
        if axis not in usual and not any(axis in c.axis for c in catalog.channels.values())
    ]


def chosen_catalog(given: tuple[str | Path, ...], loaded: LoadedConfig) -> Catalog:
    """Load the catalogs on the command line, else those in the config, else the usual one."""
    inputs = loaded.config.inputs
    configured = [inputs.catalog] if isinstance(inputs.catalog, str) else inputs.catalog or []
    sources = given or [name if name == BUILTIN else loaded.file(name) for name in configured]
    usual_schema = USUAL_SCHEMA if USUAL_SCHEMA.is_file() else None
    return load_catalog(sources, _in_config(inputs.axis_schema, loaded) or usual_schema)


def _in_config(path: str | None, loaded: LoadedConfig) -> Path | None:
    return loaded.file(path) if path else None
