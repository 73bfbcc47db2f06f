"""Run tcx, the tests or the checks in .venv, which is made on first use.

    python3 scripts/dev.py demo     a round from fictional news
    python3 scripts/dev.py news     a round from real news; further arguments go to `tcx full`
    python3 scripts/dev.py test     the tests; further arguments go to pytest
    python3 scripts/dev.py check    ruff, mypy and the direction of imports
    python3 scripts/dev.py refresh  rewrite schemas/ and .tcx-example/

Only the standard library is used, so that this works in a fresh clone.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
ENVIRONMENT = PROJECT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)

TASKS = {
    "demo": [["tcx", "demo"]],
    "news": [["tcx", "full"]],
    "test": [["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]],
    "check": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    "refresh": [["python", "scripts/write_schemas.py"], ["python", "scripts/write_example.py"]],
}


def run(tool: str, *arguments: str) -> None:
    if code := subprocess.call([str(TOOLS / tool), *arguments], cwd=PROJECT):
        sys.exit(code)


def install(extras: str) -> None:
    """Install the locked versions, unless the lock and pyproject.toml are as last time."""
    described = [(PROJECT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")]
    digest = hashlib.sha256(b"".join([*described, bytes(PROJECT), extras.encode()])).hexdigest()
    receipt = ENVIRONMENT / f"installed-{digest[:16]}"
    if receipt.exists():
        return
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not any(TOOLS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True)
    locked = ["--constraint", "requirements.lock"]
    run("python", "-m", "pip", "install", "--quiet", *locked, "--editable", f".{extras}")
    receipt.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("tcx needs Python 3.11 or later; run this script with one.")
    if not arguments or arguments[0] not in TASKS:
        sys.exit(__doc__)
    task, *passed_on = arguments
    install("" if task in ("demo", "news") else "[dev,mcp,notify,research]")
    for command in TASKS[task]:
        run(*command, *passed_on)


if __name__ == "__main__":
    main(sys.argv[1:])
