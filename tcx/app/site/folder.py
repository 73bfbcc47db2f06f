"""The site's folder, which may hold other people's files too.

Each file that tcx writes ends in a seal: a comment with the hash of its path and content. A file
without a true seal is somebody else's, or was edited, and is never replaced or removed.
"""

import hashlib
import os
from collections.abc import Collection
from pathlib import Path

from tcx.errors import InputError
from tcx.store.layout import Layout

_SUBFOLDERS = ("rounds", "signals")
_SEAL_START = b"<!-- tcx site "


class SiteFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written = 0
        self.left_alone: list[str] = []

    def refuse_if_unsafe(self, root: Path, essential: Collection[str]) -> None:
        layout = Layout(root)
        own = (layout.latest, layout.rounds, layout.archive, layout.staging, root / "kept")
        for folder in (self.path, *(self.path / name for name in _SUBFOLDERS)):
            if any(folder.resolve().is_relative_to(kept.resolve()) for kept in own):
                problem = f"A site at {self.path} would be written into the store's own folders."
                raise InputError(problem, f"name another folder, such as {root / 'site'}")
            if file := next((p for p in (folder, *folder.parents) if p.is_file()), None):
                raise InputError(f"{file} is a file, not a folder.", "name another folder")
        for name in essential:
            if os.path.lexists(self.path / name) and self.read(name) is None:
                problem = f"{self.path / name} was not written by tcx, or was edited since."
                raise InputError(problem, "name another folder, or move that file away")

    def read(self, name: str) -> bytes | None:
        """The content of a file of ours, without its seal."""
        file = self.path / name
        if file.is_symlink() or not file.is_file():
            return None
        # Git may have changed the line ends of a site that is kept in a repository.
        content, start, rest = file.read_bytes().replace(b"\r\n", b"\n").rpartition(_SEAL_START)
        return content if start + rest == _seal(name, content) else None

    def write(self, name: str, text: str) -> bool:
        """False when another's file is in the way. An unchanged file keeps its time."""
        file, content = self.path / name, text.encode()
        if os.path.lexists(file):
            present = self.read(name)
            if present is None:
                self.left_alone.append(name)
                return False
            if present == content:
                return True
        file.parent.mkdir(parents=True, exist_ok=True)
        # A web server must never meet half a page.
        draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(content + _seal(name, content))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        self.written += 1
        return True

    def stamp(self, name: str) -> str:
        return file_stamp(self.path / name)

    def remove_all_but(self, wanted: Collection[str]) -> int:
        pages = (f"{f}/{p.name}" for f in _SUBFOLDERS for p in (self.path / f).glob("*.html"))
        stale = [name for name in pages if name not in wanted and self.read(name) is not None]
        for name in stale:
            (self.path / name).unlink()
        return len(stale)


def file_stamp(file: Path) -> str:
    """Changes when the file does, and costs no read."""
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{file.name} {status.st_size} {status.st_mtime_ns}"


def _seal(name: str, content: bytes) -> bytes:
    digest = hashlib.sha256(name.encode() + b"\n" + content).hexdigest()[:32]
    return _SEAL_START + digest.encode() + b" -->\n"
