"""Write .tcx-example/, one small round of the demo's fictional news. A test fails if it's stale."""

import shutil
import tempfile
from pathlib import Path

from tcx.app.demo import NOTICE
from tcx.app.demo_web import DEMO_CATALOG, DEMO_DAY, demo_transport
from tcx.app.pipeline import make_rounds
from tcx.app.request import RunRequest, World

EXAMPLE = Path(__file__).resolve().parent.parent / ".tcx-example"


def make_example(scratch: Path) -> Path:
    """Make a round of two domains with three items each under `scratch`, and return its store."""
    config = scratch / "tcx.yaml"
    config.write_text(
        "sampling: {items_per_domain: 3}\ncollection: {lookback_days: 7}\n"
        "analysis: {sentence_model: none}\n"
    )
    request = RunRequest(
        (DEMO_CATALOG,),
        domains="AI,energy",
        config=config,
        root=scratch / "store",
        as_of=DEMO_DAY,
        seed=1,
    )
    world = World(transport=demo_transport(DEMO_DAY), environ={}, notice=NOTICE)
    [result] = make_rounds("full", request, world)
    return result.root


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        root = make_example(Path(folder))
        shutil.rmtree(EXAMPLE, ignore_errors=True)
        shutil.copytree(root, EXAMPLE, ignore=shutil.ignore_patterns(".*", "history.db"))
