"""Time a command, and find the peak memory of it and its children together. Linux only."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

TCX = (sys.executable, "-m", "tcx")
_PAGE_MB = 4096 / 2**20


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    peak_mb: float
    # Of all its processes. Other work on the machine changes this less than it does `seconds`.
    cpu_seconds: float


def timed(*command: str | Path) -> Timing:
    peak, finished = 0.0, threading.Event()

    def watch(pid: int) -> None:
        nonlocal peak
        while not finished.wait(0.05):
            peak = max(peak, _resident_mb(pid))

    started, cpu_before = time.perf_counter(), _cpu_of_children()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        threading.Thread(target=watch, args=(process.pid,), daemon=True).start()
        errors = process.communicate()[1]
    seconds = time.perf_counter() - started
    finished.set()
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.decode(errors='replace')}")
    return Timing(seconds, peak, _cpu_of_children() - cpu_before)


def median_of(timings: Sequence[Timing]) -> Timing:
    """Return the median time, with the highest peak."""
    return replace(sorted(timings)[len(timings) // 2], peak_mb=max(t.peak_mb for t in timings))


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _resident_mb(pid: int) -> float:
    total = 0.0
    with suppress(OSError):
        total = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * _PAGE_MB
        for listed in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(_resident_mb(int(child)) for child in listed.read_text().split())
    return total
