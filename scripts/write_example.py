"""Write .tcx-example/ from the demo. A test fails when the two differ."""

import shutil
import tempfile
from pathlib import Path

from tcx.app.demo import run_demo

EXAMPLE = Path(__file__).resolve().parent.parent / ".tcx-example"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        root = run_demo(Path(scratch) / "store", lambda event: None).root
        shutil.rmtree(EXAMPLE, ignore_errors=True)
        shutil.copytree(root, EXAMPLE, ignore=shutil.ignore_patterns(".*", "history.db"))
