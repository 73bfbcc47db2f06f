"""Load and check every input of a run, before anything is written."""

from dataclasses import dataclass
from pathlib import Path

from tcx.app.request import RunRequest
from tcx.inputs.catalog.axes import USUAL_SCHEMA
from tcx.inputs.catalog.load import BUILTIN, load_catalog
from tcx.inputs.config import LoadedConfig, load_config
from tcx.inputs.domains.resolve import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.model.catalog import Catalog
from tcx.model.config import Config
from tcx.model.domains import DomainSet
from tcx.model.personas import Assignment, PersonaSet
from tcx.plan.assignment import assign_personas


@dataclass(frozen=True, slots=True)
class Setup:
    config: Config
    root: Path
    catalog: Catalog
    domain_set: DomainSet
    personas: PersonaSet
    assignment: Assignment
    warnings: tuple[str, ...]


def load_setup(
    request: RunRequest, loaded: LoadedConfig | None = None, domain_set: DomainSet | None = None
) -> Setup:
    loaded = loaded or load_config(request.config)
    config = loaded.config
    catalog = chosen_catalog(request.catalog, loaded)
    if request.domains is not None:
        domain_set = resolve_domains(request.domains)
    domain_set = domain_set or resolve_domains(config.inputs.domains, loaded.folder)
    personas = load_personas(
        request.personas or _in_config(config.personas.source, loaded), config.personas
    )
    return Setup(
        config=config,
        root=loaded.root(request.root),
        catalog=catalog,
        domain_set=domain_set,
        personas=personas,
        assignment=assign_personas(domain_set, personas, config.persona_assignment),
        warnings=(*loaded.warnings, *catalog.warnings, *domain_set.warnings),
    )


def chosen_catalog(given: tuple[str | Path, ...], loaded: LoadedConfig) -> Catalog:
    """The catalogs on the command line, else those in the config, else the usual one."""
    inputs = loaded.config.inputs
    configured = [inputs.catalog] if isinstance(inputs.catalog, str) else inputs.catalog or []
    sources = given or [
        name if name == BUILTIN else loaded.folder / Path(name).expanduser() for name in configured
    ]
    usual_schema = USUAL_SCHEMA if USUAL_SCHEMA.is_file() else None
    return load_catalog(sources, _in_config(inputs.axis_schema, loaded) or usual_schema)


def _in_config(path: str | None, loaded: LoadedConfig) -> Path | None:
    return loaded.folder / Path(path).expanduser() if path else None
