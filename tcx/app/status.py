"""Report on a store's last round and its channels, for `tcx status`. It takes no lock."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from tcx.app.channel_health import ChannelProblem, find_channel_problems
from tcx.errors import InputError, StoreError
from tcx.inputs.catalog import load_catalog, some_of
from tcx.model.channels import Channel
from tcx.model.formats import round_day
from tcx.model.round_index import IndexedRound
from tcx.model.settings import NotifySettings
from tcx.store.disk import failing_as
from tcx.store.lock import seems_held
from tcx.store.round_folder import DamagedRoundError, RoundFolder
from tcx.store.store import Store, made_at


@dataclass(frozen=True, slots=True)
class LastRound:
    """The newest analysed round, or else the newest. A damaged or older one has no counts."""

    id: str
    at: datetime
    verdict: str
    whole: bool = True
    items: int | None = None
    signals: int | None = None
    duration_sec: float | None = None
    failed_gates: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class StoreStatus:
    """What `tcx status` shows of one store."""

    root: Path
    rounds: int = 0
    last: LastRound | None = None
    # The round in latest/, which is older when the last one was withheld.
    latest_id: str | None = None
    channel_problems: tuple[ChannelProblem, ...] = ()
    # The round that latest/ should be a copy of, and is not.
    unpublished: str | None = None
    # Rounds dated after the clock, and those that a run has set aside for that.
    future: tuple[str, ...] = ()
    misdated: tuple[str, ...] = ()


def store_status(root: Path, settings: NotifySettings, now: datetime) -> StoreStatus:
    """Return the state of the store in `root`, which need not exist."""
    with failing_as(f"Cannot read {root}"):
        store = Store(root, 0)
        count, future = len(store.folders), tuple(store.dated_after(now))
        status = StoreStatus(root, count, future=future, misdated=tuple(store.misdated))
        stored = [row for row in store.rounds if row.id in store.folders and row.id not in future]
        if not stored:
            return status
        indexed = next((indexed for indexed in stored if indexed.mode != "collect"), stored[0])
        folder = RoundFolder(store.folders[indexed.id])
        last, latest_id = _describe(indexed, folder), RoundFolder(store.layout.latest).stated_id
        unpublished = _unpublished(store)
    problems: list[ChannelProblem] = []
    with suppress(StoreError):
        problems = find_channel_problems(
            root, round_day(stored[0].id), settings, _channels_of(folder)
        )
    return replace(
        status,
        last=last,
        latest_id=latest_id,
        channel_problems=tuple(problems),
        unpublished=unpublished,
    )


def future_rounds_problem(round_ids: Sequence[str]) -> str:
    return (
        f"Dated in the future, by a wrong clock or --as-of: {some_of(list(round_ids))}. "
        "Check the clock; the next run sets such rounds aside."
    )


def _unpublished(store: Store) -> str | None:
    """Return the round that latest/ should hold but does not, unless a run is in progress."""
    due = store.latest
    if due is None or seems_held(store.layout.root) or not store.latest_faults(due.id):
        return None
    # A run in progress may have published a newer round meanwhile.
    return due.id if store.layout.find_rounds() == store.folders else None


def _describe(indexed: IndexedRound, folder: RoundFolder) -> LastRound:
    at = made_at(indexed)
    verdict, whole = indexed.quality or "unknown", not folder.faults()
    if whole and not folder.is_legacy:
        with suppress(DamagedRoundError):
            data, seconds = folder.data(), folder.manifest().round.duration_sec
            failed = tuple(name for name, gate in data.gates.items() if not gate.passed)
            counts = len(data.items), len(data.signals)
            return LastRound(indexed.id, at, verdict, whole, *counts, seconds, failed)
    return LastRound(indexed.id, at, verdict, whole)


def _channels_of(folder: RoundFolder) -> Mapping[str, Channel] | None:
    """Load the round's catalog as it is now, so that a removed channel is not shown."""
    with suppress(InputError):
        if paths := folder.fact("inputs", "catalog", "index_path"):
            return load_catalog(str(paths).split(" + ")).channels
    return None
