"""Render a finished round, and write its folder, latest/, the index and history."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from tcx.app.output_copy import copy_round
from tcx.app.request import RoundResult
from tcx.app.run import Run
from tcx.app.setup import Setup
from tcx.app.wrong_clock import is_mistyped, set_aside_future_rounds
from tcx.errors import StoreError
from tcx.inputs.config import is_beside_idx
from tcx.model.formats import file_digest, round_day
from tcx.model.manifest import (
    Acceptance,
    Execution,
    Manifest,
    ModelUsage,
    RoundFacts,
    WaveFacts,
)
from tcx.model.private_urls import without_credentials
from tcx.model.round_index import IndexedRound
from tcx.report.round_files import OBSERVED, render_files, render_observed, render_yaml
from tcx.report.view import RoundView
from tcx.store.history.database import DamagedHistoryError, reporting_errors, stamp_of
from tcx.store.history.full_text import index_rows, indexed_text
from tcx.store.history.indexing import RoundRecord, add_entries, add_round
from tcx.store.round_folder import MANIFEST
from tcx.version import FORMAT_VERSION, __version__


@dataclass(frozen=True, slots=True)
class NewRound:
    """A finished round that is not stored yet."""

    view: RoundView
    # The rows of observed.jsonl.gz.
    observed: Sequence[Mapping[str, Any]] = ()
    waves: Sequence[WaveFacts] = ()
    model_usage: ModelUsage | None = None
    source_round: str | None = None
    source_file: str | None = None


def publish(run: Run, new: NewRound, save_caches: Callable[[], None]) -> RoundResult:
    """Render and store the round. `save_caches` is called once it is safe on disk."""
    notes = set_aside_future_rounds(run, new.observed)
    view, before = new.view, run.store.latest
    withheld = _reason_to_withhold(run, view, before)
    # zlib and SQLite release the GIL, so one thread has them work on another core, in this order.
    # Nothing is committed before the round is on disk.
    with run.stage("reports"), ThreadPoolExecutor(1) as thread:
        observed = thread.submit(render_observed, new.observed)
        inserts = [thread.submit(add_entries, run.database, run.round_id, new.observed)]
        texts = list(map(indexed_text, new.observed))
        inserts.append(thread.submit(index_rows, run.database, "entries", texts))
        files = render_files(view) | {OBSERVED: observed.result()}
    manifest = _manifest(run, new, files, published=withheld is None)
    files[MANIFEST] = render_yaml(manifest)
    with run.stage("storing"):
        path = run.store.add_round(run.round_id, files, publish=withheld is None)
        notes += _update_history_and_archive(run, view, inserts, save_caches)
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
    if latest and is_mistyped(run) and latest.id not in run.store.dated_after(run.world.clock()):
        return f"--as-of {run.today} is in the future"
    if view.data.verdict == "failed" and not storage.publish_failed:
        if is_beside_idx(run.setup.root):
            return (
                "a gate failed, and IDX would read it as passed (beside .idx/, "
                "storage.publish_failed is false unless you set it)"
            )
        return "a gate failed, and storage.publish_failed is false"
    if not view.inputs.domain_set.is_default and not storage.publish_custom_domains:
        return "the domain set is custom, and storage.publish_custom_domains is false"
    return None


def _update_history_and_archive(
    run: Run, view: RoundView, inserts: list[Future[None]], save_caches: Callable[[], None]
) -> list[str]:
    """Return any faults as notes: the round is safe by now, and the next run catches up."""
    notes = []
    record = RoundRecord(
        run.round_id,
        view.inputs.domain_set.key,
        view.data,
        view.sampling.visits,
        stamp=stamp_of(run.store.folders[run.round_id]),
    )
    try:
        with reporting_errors(run.store.layout.history), run.database:
            for insert in inserts:
                insert.result()
            add_round(run.database, record)
            save_caches()
            run.vectors.save()
            run.caches.prune(run.config.storage.retain_cache_days)
    except DamagedHistoryError as error:
        notes.append(f"{error.problem} The next run rebuilds it.")
    except StoreError as error:
        notes.append(f"{error.problem} The next run brings it up to date.")
    try:
        notes += run.store.archive(min(run.today, run.world.clock().date()))[1]
    except StoreError as error:
        notes.append(error.problem)
    return notes


def _manifest(run: Run, new: NewRound, files: Mapping[str, bytes], published: bool) -> Manifest:
    data = new.view.data
    failed = [name for name, gate in data.gates.items() if not gate.passed]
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
            source_round=new.source_round,
            source_file=new.source_file,
        ),
        inputs=new.view.inputs.model_copy(update={"cli_args": _cli_args(run, new)}),
        policy=_policy_snapshot(run.setup),
        execution=Execution(
            waves=list(new.waves),
            timings=run.timings,
            llm=new.model_usage,
            sentence_model=run.vectors.model_name,
        ),
        acceptance=Acceptance(
            verdict=data.verdict,
            gates={name: gate.passed for name, gate in data.gates.items()},
            all_quality_gates_passed=bool(data.gates) and not failed,
            failed_gates=failed,
            items=len(data.items),
            observed=len(new.observed),
            retry=data.retry,
        ),
        files={name: file_digest(files[name]) for name in sorted(files)},
    )


def _cli_args(run: Run, new: NewRound) -> list[str]:
    """Return the flags that decided the round. The config is under `policy` instead."""
    request = run.request
    flags: dict[str, Sequence[object]] = {
        "input": [new.source_file or new.source_round],
        "catalog": run.setup.catalog.index_path.split(" + ") if request.catalog else [],
        "domains": [request.domains] if isinstance(request.domains, str) else request.domains or (),
        "personas": [request.personas],
        "as-of": [request.as_of],
        "seed": [request.seed],
    }
    switches = {"all-channels": request.all_channels, "no-latest": request.no_latest}
    return [
        run.mode,
        *(f"--{name}={v}" for name, values in flags.items() for v in values if v is not None),
        *(f"--{name}" for name, is_on in switches.items() if is_on),
    ]


def _policy_snapshot(setup: Setup) -> dict[str, Any]:
    # The research commands' settings decide nothing in a round.
    policy = setup.config.model_dump(mode="json", exclude={"research": True, "llm": {"extract"}})
    policy["personas"]["enabled_set"] = list(setup.personas.personas)
    policy["personas"]["assignment"] = {name: list(team) for name, team in setup.assignment.items()}
    if command := policy["llm"]["command"]:
        # Its arguments may hold a key.
        policy["llm"]["command"] = [PurePath(command[0]).name]
    if url := policy["llm"]["base_url"]:
        policy["llm"]["base_url"] = without_credentials(url).partition("?")[0]
    return policy
