"""Run the real pipeline over a fictional web, with a fixed clock and seed, for `tcx demo`."""

import shutil
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from tcx.app.demo_web import DEMO_CATALOG, DEMO_DAY, demo_transport
from tcx.app.pipeline import make_rounds
from tcx.app.request import Event, RoundResult, RunRequest, World
from tcx.app.setup import Setup
from tcx.errors import InputError
from tcx.inputs.catalog import load_catalog
from tcx.inputs.config import default_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.personas import load_personas
from tcx.plan.assignment import assign_personas
from tcx.store.disk import failing_as
from tcx.store.layout import Layout
from tcx.store.lock import hold_lock
from tcx.store.round_folder import RoundFolder

NOTICE = "Demo: every outlet, company and event in this report is fictional."
_SEED = 1
_CATALOG_NAME = "builtin:demo"
# An earlier round gives the last one something to be compared with.
_DAYS = (DEMO_DAY - timedelta(days=14), DEMO_DAY)


def run_demo(root: Path, on_event: Callable[[Event], None]) -> RoundResult:
    """Empty `root`, make two rounds in it and return the last. The user's config is not read."""
    _clear(root)
    config, domain_set = default_config(), resolve_domains(None)
    personas = load_personas(None, config.personas)
    assignment = assign_personas(domain_set, personas, config.persona_assignment)
    catalog = load_catalog([DEMO_CATALOG])
    setup = Setup(config, root, catalog, domain_set, personas, assignment, ())
    results: list[RoundResult] = []
    for day in _DAYS:
        world = World(
            transport=demo_transport(day),
            environ={},
            on_event=on_event,
            holder="tcx demo",
            notice=NOTICE,
        )
        request = RunRequest(as_of=day, seed=_SEED, all_channels=True)
        results += make_rounds("full", request, world, setup)
    return results[-1]


def _clear(root: Path) -> None:
    """Remove an earlier demo from `root`, and refuse a folder that is meant for real rounds."""
    layout = Layout(root)
    rounds = layout.find_rounds().values()
    foreign = any(
        RoundFolder(folder).fact("inputs", "catalog", "index_path") != _CATALOG_NAME
        for folder in rounds
    )
    ours = (layout.latest, layout.rounds, layout.archive, layout.index, layout.history)
    in_the_way = not rounds and any(path.exists() for path in ours[:-1])
    if foreign or in_the_way or root.resolve().name == default_config().storage.root:
        problem = f"{root} is for real rounds, and the demo's news is fictional."
        raise InputError(problem, "give the demo a folder of its own with --root")
    with hold_lock(root, "tcx demo"), failing_as(f"Cannot clear {root}"):
        for folder in (layout.latest, *rounds):
            shutil.rmtree(folder, ignore_errors=True)
        layout.index.unlink(missing_ok=True)
        layout.history.unlink(missing_ok=True)
