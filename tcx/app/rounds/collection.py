"""Run the waves. Each is plan, fetch, route."""

import time
from collections import Counter
from dataclasses import dataclass, field

from tcx.app.events import WaveFinished, WaveStarted
from tcx.app.rounds.draw import Draw
from tcx.app.rounds.fetching import fetch_wave
from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.run import Run
from tcx.collect.backlog import backlog_urls
from tcx.collect.span import covered_span
from tcx.model.catalog import without_credentials
from tcx.model.manifest import WaveFacts
from tcx.model.reading import ChannelMemory, Reading
from tcx.model.sampling import Visit
from tcx.model.times import stamp
from tcx.plan.waves import Progress, Task, Wave


@dataclass
class Collection:
    # In channel-id order.
    visits: list[Visit] = field(default_factory=list)
    waves: list[WaveFacts] = field(default_factory=list)
    # To be saved once the entries that came with them are stored.
    memories: dict[str, ChannelMemory] = field(default_factory=dict)


def collect(run: Run, ledger: Ledger, draw: Draw) -> Collection:
    collection = Collection()
    failed: set[str] = set()
    yields: dict[str, Counter[str]] = {}
    while wave := draw.planner.next_wave(Progress(frozenset(failed), yields)):
        for visit in _run_wave(run, wave, ledger, draw, collection):
            if visit.outcome == "failed":
                failed.add(visit.id)
            elif draw.rules:
                yields[visit.id] = ledger.yield_of(visit.id, run.now, fresh_only=True)
    ledger.widen()
    collection.visits = [
        visit.model_copy(
            update={"routed": dict(sorted(ledger.yield_of(visit.id, run.now).items()))}
        )
        if visit.outcome != "failed"
        else visit
        for visit in sorted(collection.visits, key=lambda visit: visit.id)
    ]
    return collection


def _run_wave(run: Run, wave: Wave, ledger: Ledger, draw: Draw, into: Collection) -> list[Visit]:
    started = time.monotonic()
    channels = [task.pick.channel for task in wave.tasks]
    run.world.on_event(WaveStarted(wave.number, wave.personas, len(channels)))
    memories = run.caches.memories(channel.id for channel in channels)
    readings = fetch_wave(run, channels, memories, ledger.routing.router)
    visits = []
    for task, reading in zip(wave.tasks, readings, strict=True):
        visits.append(_record(wave, task, reading, memories.get(reading.channel_id), ledger, draw))
        if reading.memory and reading.memory != memories.get(reading.channel_id):
            into.memories[reading.channel_id] = reading.memory
    failed = sum(visit.outcome == "failed" for visit in visits)
    seconds = round(time.monotonic() - started, 3)
    into.visits += visits
    into.waves.append(
        WaveFacts(
            wave=wave.number,
            personas=list(wave.personas),
            channels=len(channels),
            failed=failed,
            requests=sum(reading.requests for reading in readings),
            duration_sec=seconds,
        )
    )
    entries = sum(visit.entries for visit in visits)
    run.world.on_event(WaveFinished(wave.number, len(visits) - failed, failed, entries, seconds))
    return visits


def _record(
    wave: Wave,
    task: Task,
    reading: Reading,
    memory: ChannelMemory | None,
    ledger: Ledger,
    draw: Draw,
) -> Visit:
    """Enter the answer in the ledger, and describe the visit."""
    channel, failure = task.pick.channel, reading.failure
    answer = []
    if failure is None:
        health = draw.health.get(channel.id)
        backlog: frozenset[str] = frozenset()
        if health is None or health.last_success is None:
            earlier = memory if memory and memory.fetched_at <= ledger.now else None
            backlog = backlog_urls(channel, reading, earlier)
        answer = ledger.add_answer(channel, reading.entries, backlog)
    return Visit.of(
        channel,
        wave=wave.number,
        persona_id=task.persona_id,
        reason=task.pick.reason,
        outcome="failed" if failure else "ok" if answer else "empty",
        method=reading.method,
        source_url=reading.source_url and without_credentials(reading.source_url),
        unchanged=reading.unchanged,
        entries=len(answer),
        new_entries=sum(entry.entry_id in ledger.new_ids for entry in answer),
        span=None if failure else covered_span(answer, ledger.now.date()),
        warnings=list(reading.warnings),
        error_kind=failure.kind if failure else None,
        error=failure.message if failure else None,
        retry_at=stamp(failure.retry_at) if failure and failure.retry_at else None,
    )
