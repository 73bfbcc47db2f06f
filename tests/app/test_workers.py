import sqlite3
import subprocess
import sys
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, closing, contextmanager
from datetime import date
from types import SimpleNamespace

import pytest
from loopback_web import serve_demo_web

from tcx.app.fetching import crew
from tcx.app.fetching.batch import Answer, Batch, split_by_host
from tcx.app.fetching.dispatch import Dispatcher
from tcx.app.fetching.workers import worker_pool
from tcx.app.pipeline import make_rounds
from tcx.app.search import Query, search
from tcx.model.entries import Reading
from tcx.store.disk import read_folder
from tests.builders import channel


class Mortal:
    """An executor whose worker dies whenever `kills(batch)` says so."""

    def __init__(self, kills):
        self.kills, self.submitted = kills, []

    def submit(self, work, batch):
        self.submitted.append(len(batch.channels))
        future = Future()
        if self.kills(batch):
            future.set_exception(BrokenExecutor())
        else:
            future.set_result([Answer(Reading(c.id)) for c in batch.channels])
        return future

    def read(self, sizes):
        names = iter(range(sum(sizes)))
        batches = [
            Batch(tuple(channel(f"C{next(names)}") for _ in range(n)), {}, (), None) for n in sizes
        ]
        with ExitStack() as stack:
            dispatcher = Dispatcher(contextmanager(lambda: (yield self)), 2, stack)
            return [answer.reading for answer in dispatcher.run(batches)]


def test_a_dead_worker_costs_one_retry_of_its_batch():
    fates = iter([False, True])
    executor = Mortal(lambda batch: next(fates, False))
    readings = executor.read([3, 4, 5])
    assert len({reading.channel_id for reading in readings if not reading.failure}) == 12
    assert sorted(executor.submitted) == [3, 4, 4, 5]


def test_a_channel_that_always_kills_its_worker_fails_alone():
    readings = Mortal(lambda batch: "C5" in [c.id for c in batch.channels]).read([8, 8])
    assert len(readings) == 16
    assert [reading.channel_id for reading in readings if reading.failure] == ["C5"]


def test_workers_that_never_work_are_given_up():
    with pytest.raises(BrokenExecutor):
        Mortal(lambda batch: True).read([50])


def test_a_host_is_in_one_batch_only():
    channels = [channel(f"C{n}", url=f"https://host{n % 5}.example/{n}") for n in range(20)]
    parts = split_by_host(channels, 3)
    assert sorted(c.id for part in parts for c in part) == sorted(c.id for c in channels)
    assert sum(len({c.url.split("/")[2] for c in part}) for part in parts) == 5


def test_one_worker_or_several_give_the_same_round_even_if_one_is_killed(web, monkeypatch):
    pools = []

    @contextmanager
    def first_pool_loses_a_worker(count, domains):
        with worker_pool(count, domains) as pool:
            if not pools:
                next(iter(pool._processes.values())).kill()
            pools.append(pool)
            yield pool

    monkeypatch.setattr(crew, "worker_pool", first_pool_loses_a_worker)
    rounds = []
    with serve_demo_web(web.folder / "served") as catalog:
        for workers, started in (("auto", 0), (2, 2)):
            request = web.request(
                catalog=(catalog,),
                domains="AI,robotics",
                as_of=date(2026, 6, 12),
                all_channels=True,
                root=web.folder / f"root-{workers}",
                config=web.config(f"collection: {{workers: {workers}}}"),
            )
            [result] = make_rounds("full", request, web.world(transport=None))
            found = search(request.root, Query("robot"), 500).hits
            assert found
            rounds.append(read_folder(result.path) | {"manifest.yaml": b"", "found": found})
            assert len(pools) == started
    assert rounds[0] == rounds[1]


def test_entries_entered_ahead_are_not_kept_when_the_round_fails(web, monkeypatch):
    def fail(run, draft, *_):
        assert draft.entered().succeeded
        assert run.database.execute("SELECT count(*) FROM entries").fetchone()[0]
        raise KeyboardInterrupt

    monkeypatch.setattr("tcx.app.pipeline.emit", fail)
    with serve_demo_web(web.folder / "served") as catalog:
        config = web.config("collection: {workers: 2}")
        request = web.request(
            catalog=(catalog,), domains="AI", as_of=date(2026, 6, 12), config=config
        )
        with pytest.raises(KeyboardInterrupt):
            list(make_rounds("full", request, web.world(transport=None)))
    with closing(sqlite3.connect(web.root / "history.db")) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (0,)


def test_work_on_a_copy_does_not_see_later_changes():
    helpers = object.__new__(crew.Crew)
    later = []
    executor = SimpleNamespace(submit=lambda *call: later.append(call) or future)
    helpers.dispatcher, future = SimpleNamespace(executor=executor), Future()
    given = {"first": 1}
    result = helpers.aside_on_copy(len, given)
    given["second"] = 2
    [(work, argument)] = later
    future.set_result(work(argument))
    assert result() == 1


def test_a_pool_closes_while_its_workers_are_sending_results():
    script = """
import time
from tcx.app.fetching.workers import worker_pool
with worker_pool(1, ()) as pool:
    pool.submit(int).result()
    for _ in range(30):
        pool.submit(bytes, 50_000_000)
    time.sleep(0.3)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60, check=False).returncode == 0
