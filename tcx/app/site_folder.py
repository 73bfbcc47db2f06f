"""Write into a site's folder, which may hold other people's files too.

Each file that tcx writes ends in a checksum: a comment, in HTML and in a script alike, with the
hash of its path and content. A file without a valid one is somebody else's, or was edited, and is
never replaced or removed.
"""

import hashlib
import os
import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from tcx.errors import InputError
from tcx.report.site.addresses import FOLDERS
from tcx.store.layout import Layout

_CHECKSUM_START = b"<!-- tcx site "
_LINK = re.compile(rb'href="\.\./([\w/.-]+)')


class SiteFolder:
    """The site's folder, in which only files with a valid checksum are changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.written = 0
        self.left_alone: list[str] = []

    def refuse_if_unsafe(self, root: Path, essential: Collection[str]) -> None:
        """Raise if the site would be inside the store, or an `essential` file is not ours."""
        layout = Layout(root)
        own = (layout.latest, layout.rounds, layout.archive, layout.staging, root / "kept")
        for folder in (self.path, *(self.path / name for name in FOLDERS)):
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
        """Return the content of a file of ours without its checksum, or None for any other."""
        file = self.path / name
        if file.is_symlink() or not file.is_file():
            return None
        # Git may have changed the line ends of a site that is kept in a repository.
        content, start, rest = file.read_bytes().replace(b"\r\n", b"\n").rpartition(_CHECKSUM_START)
        return content if start + rest == _checksum(name, content) else None

    def write(self, name: str, text: str) -> bool:
        """Write a file unless it is unchanged. Return False if somebody else's is in the way."""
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
            draft.write_bytes(content + _checksum(name, content))
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        self.written += 1
        return True

    def stamp(self, name: str) -> str:
        return file_stamp(self.path / name)

    def is_untouched(self, stamps: Mapping[str, str]) -> bool:
        return all(stamp and self.stamp(name) == stamp for name, stamp in stamps.items())

    def remove_all_but(self, wanted: Collection[str], keep_links_of: Iterable[str]) -> list[str]:
        """Remove and return our files that are not `wanted`, unless a kept page leads to them."""
        names = (f"{f}/{file.name}" for f in FOLDERS for file in (self.path / f).glob("*"))
        stale = {name for name in names if name not in wanted and self.read(name) is not None}
        pages = list(keep_links_of)
        for page in pages:
            stale.discard(page)
            for link in _LINK.findall(self.read(page) or b""):
                # A round that was taken out of the store is not brought back by a link.
                if (name := link.decode()) in stale and not name.startswith("rounds/"):
                    stale.remove(name)
                    pages.append(name)
        for name in stale:
            (self.path / name).unlink()
        return sorted(stale)


def file_stamp(file: Path) -> str:
    """Return a text that changes when the file does, without reading the file."""
    try:
        status = file.stat()
    except OSError:
        return ""
    return f"{file.name} {status.st_size} {status.st_mtime_ns}"


def _checksum(name: str, content: bytes) -> bytes:
    digest = hashlib.sha256(name.encode() + b"\n" + content).hexdigest()[:32]
    return _CHECKSUM_START + digest.encode() + b" -->\n"
