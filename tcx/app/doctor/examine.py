"""The checks of one set of inputs, in order. A fault skips only what depends on it."""

from collections.abc import Iterator, Sequence

from tcx.app.doctor.finding import Finding
from tcx.app.doctor.reach import check_network
from tcx.app.doctor.storage import check_disk, check_store
from tcx.app.request import RunRequest, World
from tcx.app.setup import chosen_catalog, load_setup
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig


def check_config(loaded: LoadedConfig) -> Finding:
    detail = f"{loaded.path} is valid." if loaded.path else "No tcx.yaml, so the defaults apply."
    return _with_warnings("config", detail, loaded.warnings, "remove that setting")


def examine(
    request: RunRequest, loaded: LoadedConfig, world: World, offline: bool
) -> Iterator[Finding]:
    catalog = None
    try:
        catalog = chosen_catalog(request.catalog, loaded)
        detail = f"{len(catalog.channels):,} channels in {catalog.index_path}."
        yield _with_warnings("catalog", detail, catalog.warnings, "runs go on; edit it if you wish")
        setup = load_setup(request, loaded)
        domains = setup.domain_set
        detail = f"{len(domains.domains)} in use, with {len(setup.personas.personas)} personas."
        yield _with_warnings("domains", detail, domains.warnings, "edit the domain set")
    except InputError as error:
        yield Finding.of("domains" if catalog else "catalog", error)
    root = loaded.root(request.root)
    yield check_disk(root)
    yield check_store(root)
    if catalog and not offline:
        yield check_network(catalog, loaded, world)
    else:
        yield Finding("network", "skipped", "--offline." if offline else "It needs a catalog.")


def _with_warnings(check: str, detail: str, warnings: Sequence[str], fix: str) -> Finding:
    if not warnings:
        return Finding(check, "ok", detail)
    more = f" ({len(warnings) - 1} more warnings)" * (len(warnings) > 1)
    return Finding(check, "warning", f"{detail} {warnings[0]}{more}", fix)
