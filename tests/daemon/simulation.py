"""The daemon's loop on a clock that jumps, with runs that only write a tiny round."""

import json
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from tcx.app.request import RunRequest
from tcx.daemon.jobs import Flags, JobInputs
from tcx.daemon.loop import Daemon, Log, Runtime
from tcx.model.formats import stamp
from tcx.store.store import open_for_writing


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def tiny_round(store, moment, domain_set):
    round_id = store.next_id(moment.date())
    manifest = {
        "round_id": round_id,
        "round": {"generated_at": stamp(moment), "mode": "full"},
        "inputs": {"domain_set": {"name": domain_set}},
    }
    return round_id, {"news.md": round_id.encode(), "manifest.yaml": json.dumps(manifest).encode()}


class Simulation:
    def __init__(self, web, settings, start="2026-01-01"):
        self.web, self.now, self.end = web, at(start), None
        self.catalog = web.catalog()
        self.config = web.config(settings)
        self.runs, self.log, self.outcomes = [], [], []
        # Errors for the next runs, and what happens at given times.
        self.errors, self.events = [], {}
        self.run_takes = timedelta(minutes=1)

    @property
    def times(self):
        return [f"{moment:%d %H:%M}" for moment, _ in self.runs]

    def logged(self, event):
        return [record for record in self.log if record["event"] == event]

    def daemon(self, **flags):
        request = RunRequest((self.catalog,), config=self.config, root=self.web.root)
        self.inputs = JobInputs(Flags(request, **flags))
        runtime = Runtime(lambda: self.now, self.pause, lambda: self.now >= self.end, self.run)
        log = Log(lambda line: self.log.append(json.loads(line)), lambda: self.now, as_json=True)
        return Daemon(self.inputs, runtime, log, self)

    def serve(self, until, run_now=False, **flags):
        self.end = at(until)
        self.daemon(**flags).serve(run_now)

    def pause(self, seconds):
        self.now = min(self.now + timedelta(seconds=seconds), self.end, *map(at, self.events))
        for time in [time for time in self.events if at(time) <= self.now]:
            self.events.pop(time)()

    def jump(self, time):
        return lambda: setattr(self, "now", at(time))

    def run(self, prepared, on_report, _stopping):
        self.runs.append((self.now, prepared))
        moment = self.now.astimezone(ZoneInfo(prepared.job.schedule.timezone))
        self.now += self.run_takes
        if self.errors and (error := self.errors.pop(0)):
            raise error
        self.store(prepared, moment, on_report)

    def store(self, prepared, moment, on_report):
        with open_for_writing(prepared.job.root, 90, "a test") as store:
            round_id, files = tiny_round(store, moment, prepared.setup.domain_set.name)
            on_report({"kind": "started", "round_id": round_id, "channels": 0})
            store.add_round(round_id, files, publish=True)

    def announce(self, outcome, _settings):
        self.outcomes.append(outcome)
        return []
