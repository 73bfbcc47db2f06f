"""One round in the making: its id, its clock and its hold on the store."""

import hashlib
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from functools import cached_property

from tcx.app.garbage import rare_garbage_collection
from tcx.app.request import Note, RoundResult, RunRequest, StageStarted, World
from tcx.app.setup import Setup
from tcx.model.formats import end_of_day
from tcx.model.round import Mode
from tcx.model.settings import Config
from tcx.store.disk import failing_as
from tcx.store.history.caches import Caches
from tcx.store.history.database import DamagedHistoryError, discard_history, open_history
from tcx.store.history.indexing import sync_history
from tcx.store.history.past import Past
from tcx.store.store import Store, open_for_writing


@dataclass
class Run:
    mode: Mode
    request: RunRequest
    setup: Setup
    world: World
    store: Store
    database: sqlite3.Connection
    round_id: str
    today: date
    now: datetime
    started: float = field(default_factory=time.monotonic)
    timings: dict[str, float] = field(default_factory=dict)

    @property
    def config(self) -> Config:
        return self.setup.config

    @property
    def seed(self) -> int:
        if self.request.seed is not None:
            return self.request.seed
        return int.from_bytes(hashlib.sha256(self.round_id.encode()).digest()[:4])

    @property
    def reads_every_channel(self) -> bool:
        least = self.config.sampling.target_channels_per_round[0]
        return self.request.all_channels or len(self.setup.catalog.channels) <= least

    @cached_property
    def past(self) -> Past:
        return Past(self.database, self.today)

    @cached_property
    def caches(self) -> Caches:
        return Caches(self.database, self.today)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self.world.on_event(StageStarted(name))
        started = time.monotonic()
        yield
        self.timings[name] = round(self.timings.get(name, 0) + time.monotonic() - started, 3)


def window_start(now: datetime, config: Config) -> datetime:
    """The oldest time that a round's analysis looks at."""
    analysis = config.analysis
    days = max(config.collection.lookback_days, analysis.recent_days + analysis.baseline_days)
    return (now - timedelta(days=days)).replace(hour=0, minute=0, second=0)


@contextmanager
def held_store(mode: Mode, request: RunRequest, setup: Setup, world: World) -> Iterator[Store]:
    for warning in setup.warnings:
        world.on_event(Note(warning))
    with (
        rare_garbage_collection(),
        open_for_writing(
            setup.root,
            setup.config.storage.retain_in_rounds_days,
            world.holder or f"tcx {mode}",
            request.wait,
            lambda holder: world.on_event(Note(f"Waiting for {holder}.")),
        ) as store,
    ):
        for note in filter(None, (*store.notes, store.loss_warning())):
            world.on_event(Note(note))
        yield store


def perform(
    steps: Callable[[Run], RoundResult],
    mode: Mode,
    request: RunRequest,
    setup: Setup,
    world: World,
    store: Store,
) -> RoundResult:
    """Call `steps` with the next round id and an up-to-date history."""
    # Read only now, since waiting for the lock may have taken us past midnight.
    moment = end_of_day(request.as_of) if request.as_of else world.clock()
    today, now = moment.date(), moment.astimezone(UTC).replace(microsecond=0)

    def attempt() -> RoundResult:
        with failing_as(f"Cannot use {setup.root}"), open_history(store.layout.history) as database:
            sync_history(database, store.folders)
            round_id = store.next_id(today)
            return steps(Run(mode, request, setup, world, store, database, round_id, today, now))

    try:
        return attempt()
    except DamagedHistoryError as error:
        world.on_event(Note(f"{error.problem} Rebuilding it from the rounds."))
        discard_history(store.layout.history)
        return attempt()
