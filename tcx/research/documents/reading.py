"""Find a workspace's sources, and read one."""

import re
import unicodedata
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import text_of
from tcx.model.formats import file_digest
from tcx.research.documents.document import Document, UnreadableError
from tcx.research.workspace import Workspace

SOURCES = "sources"

_TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")
_LITTER = re.compile(r"^[.~]|^(?:thumbs\.db|desktop\.ini|__macosx)$", re.IGNORECASE)
_TITLE = re.compile(r"\A\s*(?:#+\s+|title:\s*)?([^\n]{8,300})\n", re.IGNORECASE)


def source_files(workspace: Workspace) -> dict[str, Path]:
    """By their names within sources/, which are the same on every system."""
    folder = workspace.path(SOURCES)
    found = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if not path.is_dir() and not any(map(_LITTER.search, parts)):
            name = "/".join(parts).encode(errors="replace").decode()
            found[unicodedata.normalize("NFC", name)] = path
    return found


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(f"it cannot be read ({error.strerror}); check the file") from None


def read_document(path: Path) -> Document:
    content = read_bytes(path)
    if not content.strip():
        raise UnreadableError("it is empty; replace it")
    if path.suffix.lower() == ".pdf" or content.startswith(b"%PDF-"):
        from tcx.research.documents.pdf import read_pdf

        pages, title = read_pdf(content)
        return Document(tuple(pages), file_digest(content), title)
    if path.suffix.lower() not in _TEXT_SUFFIXES:
        raise UnreadableError("it is not a PDF, text or Markdown file; save it as one")
    try:
        text = text_of(content, path)
    except InputError:
        raise UnreadableError("it is not text in any known encoding; save it as UTF-8") from None
    if not text.strip() or "\0" in text:
        raise UnreadableError("it holds no text; replace it")
    first = _TITLE.match(text)
    heading = first[1].strip() if first and not first[1].strip().endswith(".") else None
    return Document(tuple(text.split("\f")), file_digest(content), heading)
