import os
import subprocess
import sys
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, nullcontext
from datetime import date

import pytest
from loopback_web import serve_demo_web

from tcx.app.pipeline import make_rounds
from tcx.app.search import Query, search
from tcx.app.steps import fetching
from tcx.app.steps.fetch_workers import Batch, RestartingPool, process_pool
from tcx.app.steps.fetching import split_by_host
from tcx.model.entries import Reading
from tcx.store.disk import read_folder
from tests.builders import channel
from tests.mini_web import DAY


class CrashingExecutor:
    """An executor whose worker dies whenever `kills(batch)` says so."""

    def __init__(self, kills):
        self.kills, self.submitted = kills, []

    def submit(self, work, batch):
        self.submitted.append(len(batch.channels))
        future = Future()
        if self.kills(batch):
            future.set_exception(BrokenExecutor())
        else:
            future.set_result([Reading(c.id) for c in batch.channels])
        return future

    def read(self, sizes):
        names = iter(range(sum(sizes)))
        batches = [
            Batch(tuple(channel(f"C{next(names)}") for _ in range(n)), {}, (), None) for n in sizes
        ]
        with RestartingPool(lambda: nullcontext(self)) as pool:
            return list(pool.read(batches, 3))


def test_a_dead_worker_costs_one_retry_of_its_batch():
    fates = iter([False, True])
    executor = CrashingExecutor(lambda batch: next(fates, False))
    readings = executor.read([3, 4, 5])
    assert len({reading.channel_id for reading in readings if not reading.failure}) == 12
    assert sorted(executor.submitted) == [3, 4, 4, 5]


def test_a_channel_that_always_kills_its_worker_fails_alone():
    readings = CrashingExecutor(lambda batch: "C5" in [c.id for c in batch.channels]).read([8, 8])
    assert len(readings) == 16
    assert [reading.channel_id for reading in readings if reading.failure] == ["C5"]


def test_workers_that_never_work_are_given_up():
    with pytest.raises(BrokenExecutor):
        CrashingExecutor(lambda batch: True).read([50])


def test_a_host_is_in_one_batch_only():
    channels = [channel(f"C{n}", url=f"https://host{n % 5}.example/{n}") for n in range(20)]
    parts = split_by_host([channels[:2], channels[2:]], 3)
    assert [part[0].id for part in parts[:2]] == ["C0", "C1"]
    assert sorted(c.id for part in parts for c in part) == sorted(c.id for c in channels)
    assert sum(len({c.url.split("/")[2] for c in part}) for part in parts) == 5


def test_one_worker_or_several_give_the_same_round_even_if_one_is_killed(web, monkeypatch):
    pools = []

    @contextmanager
    def first_pool_loses_a_worker(count):
        with process_pool(count) as pool:
            if not pools:
                pool.submit(os._exit, 1)
            pools.append(pool)
            yield pool

    monkeypatch.setattr(fetching, "process_pool", first_pool_loses_a_worker)
    rounds = []
    with serve_demo_web(web.folder / "served") as catalog:
        for workers, started in (("auto", 0), (2, 2)):
            request = web.request(
                catalog=(catalog,),
                domains="AI,robotics",
                as_of=date(2026, 6, 12),
                root=web.folder / f"root-{workers}",
                config=web.config(
                    f"collection: {{workers: {workers}}}\n"
                    "sampling: {target_channels_per_round: [12, 16]}"
                ),
            )
            [result] = make_rounds("full", request, web.world(transport=None))
            found = search(request.root, Query("robot"), 500).hits
            assert found
            assert result.sampling.swept
            rounds.append(read_folder(result.path) | {"manifest.yaml": b"", "found": found})
            assert len(pools) == started
    assert rounds[0] == rounds[1]


def test_a_round_goes_on_and_blames_no_channel_when_workers_cannot_start(web, monkeypatch):
    def refuse(count):
        raise OSError("no semaphores")

    monkeypatch.setattr(fetching, "process_pool", refuse)
    monkeypatch.setattr(fetching, "_worker_count", lambda run: 2)
    result = web.run()
    assert {visit.outcome for visit in result.sampling.channels} == {"ok"}


def test_a_script_with_no_main_guard_is_not_run_again_by_its_workers(web, tmp_path):
    script = tmp_path / "script.py"
    (tmp_path / "config.yaml").write_text("collection: {workers: 2}")
    with web.on_loopback() as catalog:
        arguments = f"catalog={str(catalog)!r}, as_of='{DAY}', config='config.yaml'"
        script.write_text(f"import tcx\nprint('started')\ntcx.run({arguments}, domains='x=widget')")
        done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, [b"started"], b"")


def test_workers_end_when_their_parent_is_killed():
    script = """
import os, time
from tcx.app.steps.fetch_workers import process_pool
with process_pool(2) as pool:
    pool.submit(time.sleep, 60)
    pool.submit(int).result()
    os._exit(9)
"""
    # The workers inherit the pipes, which close only when the last of them has gone.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert done.returncode == 9


def test_a_pool_closes_while_its_workers_are_sending_results():
    script = """
import time
from tcx.app.steps.fetch_workers import process_pool
with process_pool(1) as pool:
    pool.submit(int).result()
    for _ in range(30):
        pool.submit(bytes, 50_000_000)
    time.sleep(0.3)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60, check=False).returncode == 0
