"""`tcx full` and `tcx collect`: the steps from a catalog to a stored round."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tcx.analyze.gates import judge
from tcx.app.output_copy import check_output
from tcx.app.request import RoundResult, RoundStarted, RunRequest, World
from tcx.app.run import Run, hold_store, perform
from tcx.app.setup import Setup, load_setup
from tcx.app.steps.analysing import add_findings, refine_with_model
from tcx.app.steps.collecting import explain_empty_round, fetch_in_waves, sample_channels
from tcx.app.steps.describing import (
    describe_inputs,
    describe_round,
    describe_sampling,
    sampling_warnings,
    view_of,
)
from tcx.app.steps.grouping import group_entries
from tcx.app.steps.known_entries import KnownEntries
from tcx.app.steps.publishing import NewRound, publish
from tcx.app.steps.ranking import choose_items, follow_developments, index_stories
from tcx.app.steps.subjects import follow_names
from tcx.app.steps.user_rules import record_rules


def make_rounds(
    mode: Literal["full", "collect"], request: RunRequest, world: World, setup: Setup | None = None
) -> Iterator[RoundResult]:
    """Load the inputs, assign personas to domains, and yield each round once it is stored.

    The store stays locked until the last round.
    """
    setup = setup or load_setup(request)
    check_output(request.output, setup.root)
    count = request.rounds or setup.config.collection.rounds_default
    with hold_store(mode, request, setup, world) as store:
        for number in range(count):
            seed = None if request.seed is None else request.seed + number
            yield perform(make_round, mode, replace(request, seed=seed), setup, world, store)


def make_round(run: Run) -> RoundResult:
    """Sample, fetch and route, group, link, score, analyse, gate, render and store."""
    setup, config = run.setup, run.config
    channels = setup.catalog.channels
    run.world.on_event(RoundStarted(run.round_id, len(setup.domain_set.domains), len(channels)))

    with run.stage("sampling"):
        known = KnownEntries(run, run.now)
        sample = sample_channels(run, known)
    with run.stage("collection"):
        collected = fetch_in_waves(run, sample, known)
    with run.stage("stories"):
        grouped = group_entries(run, known, collected.visits)
    window = grouped.window
    with run.stage("developments"):
        stories = index_stories(run, window)
        developments = follow_developments(run, stories, grouped.story_merges)
    with run.stage("scoring"):
        items = choose_items(run, stories, developments.listed)

    def save_caches() -> None:
        run.caches.save_memories(collected.memories)
        known.save_caches()

    if not items:
        save_caches()
        raise explain_empty_round(run, collected.visits, known)

    inputs = describe_inputs(setup)
    data = describe_round(run, window, items, grouped.story_merges)
    data = data.model_copy(
        update={"developments": developments.listed, "development_merges": developments.merges}
    )
    data = data.model_copy(update={"followed": follow_names(run, stories, developments.listed)})
    sampling = describe_sampling(run, data, collected.visits, sample.rules, sample.skipped)
    sampling = sampling.model_copy(update={"removed": list(known.removed)})
    data = data.model_copy(update={"warnings": [*data.warnings, *sampling_warnings(sampling)]})
    usage = None
    if run.mode == "full":
        data = add_findings(run, stories, data, developments.groups)
        data, usage = refine_with_model(run, window, data, keep_items=False)
    data = record_rules(run, window, data, grouped.hidden, grouped.moved)
    if run.mode == "full":
        data = judge(data, inputs, sampling, channels, config)

    view = view_of(data, inputs, sampling, window.channels)
    return publish(run, NewRound(view, grouped.new_entries, collected.waves, usage), save_caches)
