"""Write a finished round: its folder, latest/, the index, history, and then the upkeep."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tcx.app.fetching.crew import Crew
from tcx.app.fetching.packing import Rows
from tcx.app.output_copy import copy_round
from tcx.app.request import RoundResult
from tcx.app.rounds.entering import Entered
from tcx.app.rounds.manifest import policy_snapshot
from tcx.app.rounds.run import Run
from tcx.errors import StoreError
from tcx.model.formats import file_digest, round_day
from tcx.model.manifest import Acceptance, Execution, Manifest, ModelUsage, RoundFacts, WaveFacts
from tcx.model.round_index import IndexedRound
from tcx.report.page import render_page
from tcx.report.round_files import OBSERVED, render_files, render_observed, render_yaml
from tcx.report.view import RoundView
from tcx.store.history.database import DamagedHistoryError, reporting_errors, stamp_of
from tcx.store.history.indexing import RoundRecord, add_round
from tcx.store.round_folder import MANIFEST
from tcx.version import FORMAT_VERSION, __version__


@dataclass(frozen=True, slots=True)
class Draft:
    view: RoundView
    observed: Rows = ()
    # These wait for work that may have begun elsewhere.
    entered: Callable[[], Entered] = lambda: Entered(render_observed(()), True)
    sampling_log: Callable[[], bytes] | None = None
    waves: Sequence[WaveFacts] = ()
    model_usage: ModelUsage | None = None
    source_round: str | None = None
    source_file: str | None = None


def emit(
    run: Run, draft: Draft, save_caches: Callable[[], None], crew: Crew | None = None
) -> RoundResult:
    view, before = draft.view, run.store.latest
    withheld = _reason_to_withhold(run, view, before)
    with run.stage("reports"):
        page = crew.aside_on_copy(render_page, view) if crew else partial(render_page, view)
        files = render_files(view, page, draft.sampling_log)
        entered = draft.entered()
        files[OBSERVED] = entered.observed_file
    manifest = _manifest(run, draft, files, published=withheld is None)
    files[MANIFEST] = render_yaml(manifest)
    with run.stage("storing"):
        path = run.store.add_round(run.round_id, files, publish=withheld is None)
        notes = _upkeep(run, draft, entered.succeeded, save_caches)
    name = view.inputs.domain_set.name
    if withheld:
        notes.insert(0, f"latest/ was not updated: {withheld}.")
    elif before and before.domain_set and before.domain_set != name:
        notes.insert(0, f"latest/ changed domain set, from {before.domain_set} to {name}.")
    if run.request.output:
        copy_round(files, run.request.output, run.round_id)
    return RoundResult(path, run.setup.root, view.data, manifest, view.sampling, tuple(notes))


def _reason_to_withhold(run: Run, view: RoundView, latest: IndexedRound | None) -> str | None:
    storage = run.config.storage
    if run.mode == "collect":
        return "a collect round has no analysis; `tcx analyze` adds it"
    if run.request.no_latest:
        return "--no-latest was given"
    if latest and round_day(latest.id) > run.today:
        return f"it holds {latest.id}, which is dated later"
    if view.data.verdict == "failed" and not storage.publish_failed:
        return "a gate failed, and storage.publish_failed is false"
    if not view.inputs.domain_set.is_default and not storage.publish_custom_domains:
        return "the domain set is custom, and storage.publish_custom_domains is false"
    return None


def _upkeep(run: Run, draft: Draft, is_entered: bool, save_caches: Callable[[], None]) -> list[str]:
    """The round is safe by now, so a fault here is only a note: the next run catches up."""
    view, notes = draft.view, []
    record = RoundRecord(
        run.round_id,
        view.inputs.domain_set.key,
        view.data,
        view.sampling.channels,
        () if is_entered else draft.observed,
        stamp=stamp_of(run.store.folders[run.round_id]),
    )
    try:
        with reporting_errors(run.store.layout.history):
            add_round(run.database, record)
            save_caches()
            run.caches.prune(run.config.storage.retain_cache_days)
    except DamagedHistoryError as error:
        notes.append(f"{error.problem} The next run rebuilds it.")
    except StoreError as error:
        notes.append(f"{error.problem} The next run brings it up to date.")
    try:
        notes += run.store.archive(run.today)[1]
    except StoreError as error:
        notes.append(error.problem)
    return notes


def _manifest(run: Run, draft: Draft, files: Mapping[str, bytes], published: bool) -> Manifest:
    data = draft.view.data
    return Manifest(
        round_id=run.round_id,
        round=RoundFacts(
            id=run.round_id,
            generated_at=data.generated_at,
            mode=run.mode,
            tcx_version=__version__,
            format_version=FORMAT_VERSION,
            duration_sec=round(time.monotonic() - run.started, 3),
            published=published,
            source_round=draft.source_round,
            source_file=draft.source_file,
        ),
        inputs=draft.view.inputs,
        policy=policy_snapshot(run.setup),
        execution=Execution(waves=list(draft.waves), timings=run.timings, llm=draft.model_usage),
        acceptance=Acceptance(
            verdict=data.verdict,
            gates={name: gate.passed for name, gate in data.gates.items()},
            items=len(data.items),
            observed=len(draft.observed),
            retry=data.retry,
        ),
        files={name: file_digest(files[name]) for name in sorted(files)},
    )
