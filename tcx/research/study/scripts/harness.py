"""Runs in the child process, where tcx may be out of reach: call a script's `solve`.

    python harness.py MEMORY_MB SECONDS

The working folder holds model.py and data.pickle. The result goes to stdout as JSON.
"""

import inspect
import json
import math
import os
import pickle
import random
import runpy
import sys
from pathlib import Path
from typing import Any

_MOST_PARAMETERS, _MOST_METRICS, _LARGEST_FILE = 8, 200, 64 * 2**20


def limit(memory_mb: int, seconds: int) -> None:
    import resource

    limits = {
        resource.RLIMIT_CPU: seconds,
        resource.RLIMIT_FSIZE: _LARGEST_FILE,
        resource.RLIMIT_CORE: 0,
    }
    # macOS refuses a limit on the address space.
    if sys.platform != "darwin":
        limits[resource.RLIMIT_AS] = memory_mb * 2**20
    for kind, most in limits.items():
        resource.setrlimit(kind, (most, most))


def numbers(named: Any, what: str, fewest: int, most: int) -> dict[str, float]:
    if not isinstance(named, dict) or not fewest <= len(named) <= most:
        raise TypeError(f"{what} must be a dict of {fewest} to {most} numbers")
    found = {str(name): float(value) for name, value in named.items()}
    if endless := [name for name, value in found.items() if not math.isfinite(value)]:
        raise ValueError(f"{what} must be finite, and {', '.join(endless)} is not")
    return found


def plain(value: Any) -> Any:
    """Turn what NumPy and pandas hold into what JSON can."""
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return value.tolist() if hasattr(value, "tolist") else list(value)


def outcome() -> dict[str, Any]:
    import numpy as np

    data, earlier = pickle.loads(Path("data.pickle").read_bytes())
    module = runpy.run_path("model.py")
    given = module.get("PARAMETERS", {})
    parameters = numbers(given, "PARAMETERS", 0, _MOST_PARAMETERS)
    taken = len(inspect.signature(module["solve"]).parameters)

    def solve(
        changed: dict[str, float], alter: Any = lambda frame: frame, scale: float = 1
    ) -> dict[str, Any]:
        random.seed(0)
        np.random.seed(0)
        tables = {name: alter(frame.copy()) for name, frame in data.items()}
        for frame in tables.values():
            frame[frame.select_dtypes("number").columns] *= scale
        known = {n: {k: v * scale for k, v in metrics.items()} for n, metrics in earlier.items()}
        found = module["solve"](*(tables, given | changed, known)[:taken])
        is_full = isinstance(found, dict) and isinstance(found.get("metrics"), dict)
        result = found if is_full else {"metrics": found}
        return result | {"metrics": numbers(result["metrics"], "The metrics", 1, _MOST_METRICS)}

    def tried(*arguments: Any, **named: Any) -> dict[str, float]:
        try:
            return dict(solve(*arguments, **named)["metrics"])
        except Exception:
            return {}

    result = solve({})
    metrics = result["metrics"]
    swings = {
        name: [tried({name: value * n}) for n in (0.9, 1.1)] for name, value in parameters.items()
    }
    fewer = tried({}, lambda frame: frame[frame.index % 5 != 2].reset_index(drop=True))
    others = [fewer, tried({}, scale=1.25), *(one for ends in swings.values() for one in ends)]
    return {
        "result": result,
        "is_plain": len(result) == 1,
        "parameters": parameters,
        "swings": {
            name: [one.get(next(iter(metrics))) for one in ends] for name, ends in swings.items()
        },
        "fixed": [
            name
            for name, value in metrics.items()
            if all(math.isclose(one.get(name, value), value) for one in others)
        ],
        "survives": bool(fewer) and all(others[2:]),
    }


if __name__ == "__main__":
    limit(int(sys.argv[1]), int(sys.argv[2]))
    # Whatever the script prints goes to stderr.
    with os.fdopen(os.dup(1), "w") as result:
        os.dup2(2, 1)
        json.dump(outcome(), result, default=plain)
