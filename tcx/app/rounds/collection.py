"""Run the waves. Each is plan, fetch, route."""

import time
from collections import Counter
from collections.abc import Iterable

from tcx.app.fetching.batch import Answer
from tcx.app.fetching.fetcher import Fetcher
from tcx.app.request import WaveFinished, WaveStarted
from tcx.app.rounds.draw import Draw
from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.run import Run
from tcx.collect.identity import covered_span, may_be_backlog
from tcx.model.channels import Channel, without_credentials
from tcx.model.entries import Reading
from tcx.model.formats import stamp
from tcx.model.manifest import WaveFacts
from tcx.model.sampling_log import Visit
from tcx.plan.waves import Progress, Task, Wave
from tcx.store.history.caches import unpack_memory


class Collection:
    def __init__(self, run: Run, ledger: Ledger, draw: Draw) -> None:
        self._run, self._ledger, self._draw = run, ledger, draw
        self._yields: dict[str, Counter[str]] = {}
        self._arrivals: list[tuple[Answer, Task, Wave]] = []
        self._unrouted: list[str] = []
        self.visits: list[Visit] = []
        self.waves: list[WaveFacts] = []
        # To be saved once the entries that came with them are stored.
        self.memories: dict[str, bytes] = {}

    def run_waves(self, fetcher: Fetcher) -> None:
        planner, ledger = self._draw.planner, self._ledger
        while wave := planner.next_wave(self._progress()):
            readings = self._run_wave(wave, fetcher)
            # With no network, waiting out each wave in turn would only delay the bad news.
            if len(self.waves) == 1 and planner.waiting and _unreachable(readings):
                answers = fetcher.fetch_ahead(planner.waiting)
                if _unreachable(answer.reading for answer in answers):
                    break
            # With no sample to adapt, the next wave need not wait for this one's entries.
            if self._draw.rules:
                self._enter_arrivals()
        self._enter_arrivals()
        ledger.widen()
        self.visits.sort(key=lambda visit: visit.id)

    def visits_with_yields(self) -> list[Visit]:
        return [v if v.outcome == "failed" else self._with_yield(v) for v in self.visits]

    def _progress(self) -> Progress:
        failed = frozenset(visit.id for visit in self.visits if visit.outcome == "failed")
        return Progress(failed, self._yields)

    def _run_wave(self, wave: Wave, fetcher: Fetcher) -> list[Reading]:
        started = time.monotonic()
        tasks = {task.pick.channel.id: task for task in wave.tasks}
        readings: list[Reading] = []

        def take(answer: Answer) -> None:
            readings.append(answer.reading)
            self._arrivals.append((answer, tasks[answer.reading.channel_id], wave))

        self._run.world.on_event(WaveStarted(wave.number, wave.personas, len(tasks)))
        fetcher.fetch([task.pick.channel for task in wave.tasks], take, self._use_idle_time)
        failed = sum(reading.failure is not None for reading in readings)
        seconds = round(time.monotonic() - started, 3)
        self.waves.append(
            WaveFacts(
                wave=wave.number,
                personas=list(wave.personas),
                channels=len(tasks),
                failed=failed,
                requests=sum(reading.requests for reading in readings),
                duration_sec=seconds,
            )
        )
        entries = sum(len(reading.entries) for reading in readings)
        finished = WaveFinished(wave.number, len(tasks) - failed, failed, entries, seconds)
        self._run.world.on_event(finished)
        return readings

    def _use_idle_time(self) -> bool:
        if self._arrivals:
            self.visits.append(self._enter(*self._arrivals.pop()))
            self._unrouted.append(self.visits[-1].id)
        elif self._unrouted:
            self._ledger.routes_of(self._unrouted.pop())
        return bool(self._arrivals or self._unrouted)

    def _enter_arrivals(self) -> None:
        while self._arrivals:
            self.visits.append(self._enter(*self._arrivals.pop()))

    def _with_yield(self, visit: Visit) -> Visit:
        routed = self._ledger.yield_of(visit.id, self._ledger.now)
        return visit.model_copy(update={"routed": dict(sorted(routed.items()))})

    def _enter(self, answer: Answer, task: Task, wave: Wave) -> Visit:
        """Enter the answer in the ledger. It affects no other channel, so order does not matter."""
        channel, reading, ledger = task.pick.channel, answer.reading, self._ledger
        failure, entries = reading.failure, []
        if answer.memory:
            self.memories[channel.id] = answer.memory
        if failure is None:
            ledger.routing.adopt(answer.matches)
            entries = ledger.add_answer(channel, reading.entries, self._backlog(channel, reading))
            if self._draw.rules:
                self._yields[channel.id] = ledger.yield_of(channel.id, ledger.now, fresh_only=True)
        return Visit.of(
            channel,
            wave=wave.number,
            persona_id=task.persona_id,
            reason=task.pick.reason,
            outcome="failed" if failure else "ok" if entries else "empty",
            method=reading.method,
            source_url=reading.source_url and without_credentials(reading.source_url),
            unchanged=reading.unchanged,
            entries=len(entries),
            new_entries=sum(entry.entry_id in ledger.new_ids for entry in entries),
            span=None if failure else covered_span(entries, ledger.now.date()),
            warnings=list(reading.warnings),
            error_kind=failure.kind if failure else None,
            error=failure.message if failure else None,
            retry_at=stamp(failure.retry_at) if failure and failure.retry_at else None,
        )

    def _backlog(self, channel: Channel, reading: Reading) -> frozenset[str]:
        health = self._draw.health.get(channel.id)
        if (health and health.last_success) or not may_be_backlog(channel, reading):
            return frozenset()
        # A run that wrote no round may have seen the page. Unless that counts, a catalog of
        # undated pages alone would stay on its first visit for ever.
        packed = self._run.caches.memories([channel.id]).get(channel.id)
        memory = unpack_memory(packed) if packed else None
        first = memory if memory and memory.fetched_at <= self._ledger.now else reading
        return frozenset(entry.url for entry in first.entries)


def _unreachable(readings: Iterable[Reading]) -> bool:
    return all(r.failure and r.failure.kind in ("dns", "connect") for r in readings)
