import pytest

from tests.compatibility import scenario


@pytest.fixture
def released(tmp_path):
    """Work in a fresh copy of the released config, catalog, store and workspace."""
    with scenario.inside(scenario.unpack(tmp_path / "released")) as folder:
        yield folder
