"""The context of one round: its id, its clock, the locked store and its history."""

import gc
import hashlib
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property

from tcx.app.request import Note, RoundResult, RunRequest, StageStarted, World
from tcx.app.sentence_model import open_with_progress
from tcx.app.setup import Setup
from tcx.app.vectors import Vectors
from tcx.embed.sentence_model import SentenceModelError
from tcx.model.formats import end_of_day
from tcx.model.round import Mode, RoundData
from tcx.model.settings import Config
from tcx.store.disk import failing_as
from tcx.store.history.caches import Caches
from tcx.store.history.damage import damage_warning
from tcx.store.history.database import DamagedHistoryError, discard_history, open_history
from tcx.store.history.indexing import sync_history
from tcx.store.history.past import Past
from tcx.store.round_folder import DamagedRoundError, RoundFolder
from tcx.store.store import Store, open_for_writing

# A round builds millions of objects that live to its end. At Python's usual thresholds, the cycle
# collector takes a sixth of the run to walk them again and again.
_GC_THRESHOLDS = (1_000_000, 50, 100)


@dataclass
class Run:
    """What every step of a round may need."""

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

    @cached_property
    def vectors(self) -> Vectors:
        return Vectors(self.world.embedder, self.caches)

    @cached_property
    def previous(self) -> RoundData | None:
        """Return the last analysed round of an earlier day with the same domain set."""
        if round_id := self.past.previous_round(self.setup.domain_set.key):
            with suppress(DamagedRoundError):
                return RoundFolder(self.store.folders[round_id]).data()
        return None

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Announce and time a step."""
        self.world.on_event(StageStarted(name))
        started = time.monotonic()
        yield
        self.timings[name] = round(self.timings.get(name, 0) + time.monotonic() - started, 3)


def window_start(now: datetime, config: Config) -> datetime:
    """Return the oldest time that a round's analysis looks at."""
    analysis = config.analysis
    days = max(config.collection.lookback_days, analysis.recent_days + analysis.baseline_days)
    return (now - timedelta(days=days)).replace(hour=0, minute=0, second=0)


@contextmanager
def hold_store(mode: Mode, request: RunRequest, setup: Setup, world: World) -> Iterator[Store]:
    """Lock the store, and pass on the warnings about it and about the inputs."""
    for warning in setup.warnings:
        world.on_event(Note(warning))
    with (
        _fewer_gc_passes(),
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
    """Call `steps` with the sentence model. If that fails at any point, start again without it."""
    try:
        if setup.sentence_model and not world.embedder:
            model = open_with_progress(setup.sentence_model, world.on_event)
            world = replace(world, embedder=model)
        return _with_history(steps, mode, request, setup, world, store)
    except SentenceModelError as error:
        warning = f"This round was made from words alone: {error.problem}. Fix: {error.fix}."
    world.on_event(Note(warning))
    setup = replace(setup, warnings=(*setup.warnings, warning))
    return _with_history(steps, mode, request, setup, replace(world, embedder=None), store)


def _with_history(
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
            inputs = setup
            if warning := damage_warning(database, window_start(now, setup.config).date()):
                world.on_event(Note(warning))
                inputs = replace(setup, warnings=(*setup.warnings, warning))
            run = Run(mode, request, inputs, world, store, database, round_id, today, now)
            with closing(run.vectors):
                return steps(run)

    try:
        return attempt()
    except DamagedHistoryError as error:
        world.on_event(Note(f"{error.problem} Rebuilding it from the rounds."))
        discard_history(store.layout.history)
        return attempt()


@contextmanager
def _fewer_gc_passes() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(*_GC_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
