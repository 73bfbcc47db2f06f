"""Runs in the child process, where tcx may be out of reach: call a model's `solve`.

    python harness.py MEMORY_MB SECONDS

The working folder holds model.py and data.pickle. The result goes to stdout as JSON.
"""

import json
import math
import os
import pickle
import random
import runpy
import sys
from pathlib import Path
from typing import Any

_MOST_PARAMETERS, _MOST_METRICS, _LARGEST_FILE = 8, 30, 64 * 2**20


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


def numbers(named: Any, what: str, most: int) -> dict[str, float]:
    if not isinstance(named, dict) or not 0 < len(named) <= most:
        raise TypeError(f"{what} must be a dict of 1 to {most} numbers")
    found = {str(name): float(value) for name, value in named.items()}
    if not all(map(math.isfinite, found.values())):
        raise ValueError(f"{what} must be finite: {found}")
    return found


def outcome() -> dict[str, Any]:
    import numpy as np

    data = pickle.loads(Path("data.pickle").read_bytes())
    module = runpy.run_path("model.py")
    parameters = numbers(module.get("PARAMETERS"), "PARAMETERS", _MOST_PARAMETERS)

    def solve(changed: dict[str, float], scale: float = 1) -> dict[str, float]:
        random.seed(0)
        np.random.seed(0)
        tables = {name: frame.copy() for name, frame in data.items()}
        for frame in tables.values():
            frame[frame.select_dtypes("number").columns] *= scale
        found = module["solve"](tables, module["PARAMETERS"] | changed)
        return numbers(found, "The result of solve", _MOST_METRICS)

    metrics = solve({})
    main = next(iter(metrics))

    def tried(changed: dict[str, float], scale: float = 1) -> float | None:
        try:
            return solve(changed, scale)[main]
        except Exception:
            return None

    factors = [step / 10 for step in range(7, 14)]
    return {
        "metrics": metrics,
        "parameters": parameters,
        "factors": factors,
        "sweeps": {
            name: [tried({name: value * factor}) for factor in factors]
            for name, value in parameters.items()
        },
        "on_other_data": tried({}, 1.25),
    }


if __name__ == "__main__":
    limit(int(sys.argv[1]), int(sys.argv[2]))
    # Whatever the model's code prints goes to stderr.
    with os.fdopen(os.dup(1), "w") as result:
        os.dup2(2, 1)
        json.dump(outcome(), result)
