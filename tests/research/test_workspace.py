import pytest

from tcx.cli.research import research_extra
from tcx.errors import InputError, LockedError
from tcx.research.workspace import WorkspaceFile, open_workspace


@pytest.mark.parametrize(
    ("content", "said"),
    [('{"format_version": 99}', "upgrade tcx"), ("{", "not valid JSON"), ("[]", "mend it")],
)
def test_a_newer_or_damaged_file_is_refused_and_left(workspace, content, said):
    path = workspace.write("state.json", content)
    with pytest.raises(InputError, match=said):
        workspace.load("state.json", WorkspaceFile)
    assert path.read_text() == content


def test_a_workspace_is_held_by_one_command(tmp_path):
    with (
        open_workspace(tmp_path / "w", "first"),
        pytest.raises(LockedError),
        open_workspace(tmp_path / "w", "second"),
    ):
        pass


def test_a_missing_library_gives_the_install_line():
    with pytest.raises(InputError, match=r"\[research\]"), research_extra():
        raise ModuleNotFoundError(name="rapidfuzz.fuzz")
