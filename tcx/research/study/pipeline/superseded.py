"""A study deletes nothing: what it replaces moves to superseded/."""

from collections.abc import Iterable
from itertools import count

from tcx.research.workspace import Workspace
from tcx.store.disk import failing_as, make_folder, rename


def set_aside(workspace: Workspace, names: Iterable[str]) -> str | None:
    """The folder that took them, if any of them existed."""
    if not (present := [name for name in names if workspace.path(name).is_file()]):
        return None
    folder = next(name for n in count(1) if not workspace.path(name := f"superseded/{n}").exists())
    with failing_as(f"Cannot move files to {workspace.path(folder)}"):
        for name in present:
            target = workspace.path(f"{folder}/{name}")
            make_folder(target.parent)
            rename(workspace.path(name), target)
    return folder
