"""`tcx full` and `tcx collect`: from the catalog to a stored round."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Literal

from tcx.analyze.gates import judge
from tcx.analyze.selection.picking import list_items
from tcx.app.fetching.crew import Crew
from tcx.app.fetching.fetcher import Fetcher
from tcx.app.fetching.packing import pack_observed, parts_of
from tcx.app.output_copy import check_output
from tcx.app.request import Note, RoundResult, RoundStarted, RunRequest, World
from tcx.app.rounds.collection import Collection
from tcx.app.rounds.draw import draw_channels
from tcx.app.rounds.emit import Draft, emit
from tcx.app.rounds.entering import Entered, enter_entries, enter_in_thread
from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.listing import start_round, with_channel_names
from tcx.app.rounds.manifest import describe_inputs
from tcx.app.rounds.nothing import explain_nothing
from tcx.app.rounds.run import Run, held_store, perform
from tcx.app.rounds.sampling_log import describe_sampling, sampling_warnings
from tcx.app.setup import Setup, load_setup
from tcx.inputs.shipped_words import load_cues
from tcx.report.round_files import render_sampling_log
from tcx.report.view import RoundView


def make_rounds(
    mode: Literal["full", "collect"], request: RunRequest, world: World, setup: Setup | None = None
) -> Iterator[RoundResult]:
    """Each round as soon as it is stored. The lock is held until the last."""
    setup = setup or load_setup(request)
    check_output(request.output, setup.root)
    count = request.rounds or setup.config.collection.rounds_default
    with held_store(mode, request, setup, world) as store:
        if request.as_of and (request.as_of - world.clock().date()).days > 1:
            note = f"--as-of {request.as_of} is in the future; latest/ cannot move on before then."
            world.on_event(Note(note))
        for number in range(count):
            seed = None if request.seed is None else request.seed + number
            yield perform(_make_round, mode, replace(request, seed=seed), setup, world, store)


def _make_round(run: Run) -> RoundResult:
    domains, size = len(run.setup.domain_set.domains), len(run.setup.catalog.channels)
    run.world.on_event(RoundStarted(run.round_id, domains, size))
    with ExitStack() as stack:
        return _steps(run, Crew(run, stack), stack)


def _steps(run: Run, crew: Crew, stack: ExitStack) -> RoundResult:
    # These bring in numpy and scipy, which load while the workers start.
    from tcx.app.rounds.analysis import analyze, previous_data, refine
    from tcx.app.rounds.window import group

    setup, config = run.setup, run.config
    with run.stage("sampling"):
        ledger = Ledger(run, setup.domain_set.domains, run.now)
        draw = draw_channels(run, ledger)
    with run.stage("collection"):
        collection = Collection(run, ledger, draw)
        collection.run_waves(Fetcher(run, crew))
    with run.stage("stories"):
        if crew.dispatcher:
            ledger.routing.match_aside(ledger.unrouted_texts(), crew)
        grouped = group(ledger, run.past, collection.visits)
        packed = [crew.aside(pack_observed, part) for part in parts_of(grouped.observed)]
    window = grouped.window
    with run.stage("scoring"):
        items = list_items(
            window, setup.personas, setup.assignment, load_cues(), config, run.round_id
        )

    def save_caches() -> None:
        run.caches.save_memories(collection.memories)
        ledger.routing.save()

    if not items:
        save_caches()
        raise explain_nothing(run, collection.visits, ledger)

    data = start_round(run, window, items, ledger.routing.router)
    inputs = describe_inputs(setup, window.domains)
    sampling = describe_sampling(
        run, data, collection.visits_with_yields(), draw.rules, draw.skipped
    )
    warnings = [*data.warnings, *sampling_warnings(sampling)]
    data = data.model_copy(update={"warnings": warnings, "story_merges": grouped.story_merges})
    sampling_log = crew.aside_on_copy(render_sampling_log, sampling)
    previous = previous_data(run) if run.mode == "full" else None
    entered: Callable[[], Entered] = partial(enter_entries, run, grouped.observed, packed)
    # A model's replies are saved in the database as they come.
    if crew.dispatcher and not config.llm.base_url:
        entered = enter_in_thread(run, grouped.observed, packed, stack).result
    usage = None
    if run.mode == "full":
        data, usage = refine(run, analyze(run, window, data, previous), keep_items=False)
        data = judge(data, inputs, sampling, setup.catalog.channels, config)

    view = RoundView(with_channel_names(data, window.channels), inputs, sampling)
    draft = Draft(view, grouped.observed, entered, sampling_log, collection.waves, usage)
    return emit(run, draft, save_caches, crew)
