import gc
import os
import shutil
from dataclasses import dataclass

import pytest

from tcx.app.demo import run_demo
from tcx.cli.main import main
from tcx.embed.sentence_model import DEFAULT_MODEL, SentenceModelError, open_model
from tests.embed.fake import FakeEmbedder, RememberingEmbedder
from tests.mini_web import MiniWeb

# No test or subprocess uses a sentence model unless it asks for one.
os.environ["TCX_SENTENCE_MODEL"] = "none"
# Container images often set this, and every subprocess would then compile tcx again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# pytest's workers already fill the cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Every round syncs dozens of files, which on a disk takes longer than making it.
if os.access("/dev/shm", os.W_OK) and shutil.disk_usage("/dev/shm").free > 4e9:
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", "/dev/shm")


def pytest_collection_finish():
    """Keep the garbage collector from walking the imported modules again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def fake_embedder():
    """Use it with `web.embedder = fake_embedder`, or `World(embedder=fake_embedder)`."""
    return FakeEmbedder()


@pytest.fixture(scope="session")
def real_model():
    """The default model, from the user's cache. It is downloaded if it is not there."""
    try:
        return RememberingEmbedder(open_model(DEFAULT_MODEL))
    except SentenceModelError as error:
        if os.environ.get("TCX_TEST_NEEDS_MODEL"):
            raise
        pytest.skip(error.problem)


@pytest.fixture(autouse=True)
def _no_real_notifications(monkeypatch):
    for name in ("TCX_NOTIFY_URLS", "TCX_HEARTBEAT_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def web(tmp_path, monkeypatch):
    """A small web and an empty working folder; `web.run()` makes a round in `web.root`."""
    monkeypatch.chdir(tmp_path)
    return MiniWeb(tmp_path)


@pytest.fixture(scope="session")
def demo_root(tmp_path_factory):
    """The demo's store, made once. Tests must leave it as it is; see `demo_copy`."""
    return run_demo(tmp_path_factory.mktemp("demo") / "store", lambda event: None).root


@pytest.fixture
def demo_copy(demo_root, tmp_path):
    return shutil.copytree(demo_root, tmp_path / "store")


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def tcx(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run
