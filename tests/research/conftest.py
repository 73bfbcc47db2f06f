import json

import pytest

from tcx.research.workspace import Workspace
from tests.research import fakes
from tests.servers import Server


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    """No service is enabled, so that no command can reach for a real one."""
    monkeypatch.chdir(tmp_path)
    config = {"research": {"services": fakes.settings(only=())}}
    (tmp_path / "tcx.yaml").write_text(json.dumps(config))
    return Workspace(tmp_path / "work")


@pytest.fixture
def services(workspace, tmp_path):
    """The made-up services on loopback, named in the working folder's tcx.yaml."""
    with Server(fakes.routes()) as server:
        config = {"research": {"services": fakes.settings(server.url(""), fakes.NAMES[:4])}}
        (tmp_path / "tcx.yaml").write_text(json.dumps(config))
        yield server
