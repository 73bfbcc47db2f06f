"""The folder that holds one piece of research, and how its files are read and written."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tcx.errors import InputError, LockedError
from tcx.inputs.files import read_text
from tcx.model.record import Record
from tcx.store.disk import failing_as, make_folder, replace_file
from tcx.store.lock import hold_lock

WORKSPACE_FORMAT = 1
# Holds the lock and what can be fetched or computed again.
_SCRATCH = ".tcx-cache"

Stored = TypeVar("Stored", bound=BaseModel)


class WorkspaceFile(Record):
    """The base of every JSON file in a workspace."""

    format_version: int = WORKSPACE_FORMAT


@dataclass(frozen=True, slots=True)
class Workspace:
    folder: Path

    @property
    def cache(self) -> Path:
        return self.folder / _SCRATCH

    def path(self, name: str) -> Path:
        return self.folder / name

    def write(self, name: str, content: str | bytes) -> Path:
        """Whole or not at all. `name` may lead into folders, which are made."""
        path = self.path(name)
        with failing_as(f"Cannot write {path}"):
            make_folder(path.parent)
            encoded = content.encode(errors="replace") if isinstance(content, str) else content
            replace_file(path, encoded)
        return path

    def save(self, name: str, stored: BaseModel) -> Path:
        document = stored.model_dump(mode="json", by_alias=True)
        return self.write(name, json.dumps(document, ensure_ascii=False, indent=2) + "\n")

    def load(self, name: str, shape: type[Stored]) -> Stored | None:
        """None if there is no such file. A damaged or newer one is an error, and stays as it is."""
        path = self.path(name)
        if not path.exists():
            return None
        fix = "mend it, or move it away to have it made anew"
        try:
            document = json.loads(read_text(path))
        except (ValueError, RecursionError) as error:
            raise InputError.at(path, "", f"is not valid JSON ({error})", fix) from None
        _refuse_newer(document, path)
        try:
            return shape.model_validate(document)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise InputError.at(path, place, first["msg"], fix) from None

    def refuse_newer(self, name: str) -> None:
        """Call before overwriting a file that is not read first."""
        try:
            document = json.loads(self.path(name).read_bytes())
        except (OSError, ValueError, RecursionError):
            return
        _refuse_newer(document, self.path(name))


def _refuse_newer(document: object, path: Path) -> None:
    match document:
        case {"format_version": int(version)} if version > WORKSPACE_FORMAT:
            problem = f"has format {version}, and this tcx reads up to {WORKSPACE_FORMAT}"
            raise InputError.at(path, "", problem, "upgrade tcx")


@contextmanager
def open_workspace(folder: Path, purpose: str) -> Iterator[Workspace]:
    """Made if it is missing, and held against other commands until the block ends."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file.", "give --workspace a folder")
    workspace = Workspace(folder)
    with failing_as(f"Cannot use {folder} as a workspace"):
        make_folder(workspace.cache)
    try:
        with hold_lock(workspace.cache, purpose):
            if not (workspace.cache / ".gitignore").exists():
                workspace.write(f"{_SCRATCH}/.gitignore", "*\n")
            yield workspace
    except LockedError as error:
        problem = error.problem.replace(str(workspace.cache), str(folder))
        raise LockedError(problem, "try again when it has finished") from None
