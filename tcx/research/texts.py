"""What `extract` reads: a workspace's files, and the abstracts of listed papers that have none."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tcx.model.formats import file_digest
from tcx.research.documents import (
    SourceDocument,
    UnreadableError,
    read_bytes,
    read_document,
    source_files,
)
from tcx.research.literature.identifiers import title_key
from tcx.research.reading.stored import READING_LIST, ListedPaper, ReadingList
from tcx.research.workspace import Workspace


@dataclass
class Text:
    """One paper. `document` and `digest` raise UnreadableError."""

    # The file that holds it: a source, or the reading list.
    file: Path
    listed: ListedPaper | None = None
    # Set where there is nothing but the list's record.
    abstract: str | None = None

    @cached_property
    def document(self) -> SourceDocument:
        if self.abstract is None:
            return read_document(self.file)
        return SourceDocument((self.abstract,), self.digest)

    @property
    def digest(self) -> str:
        if self.abstract is None:
            return file_digest(read_bytes(self.file))
        return file_digest(self.abstract.encode(errors="replace"))


def workspace_texts(workspace: Workspace, abstracts: bool) -> dict[str, Text]:
    """Return the texts by name. A listed paper and its file are one, known by key or by title."""
    stored = workspace.load(READING_LIST, ReadingList)
    waiting = list(stored.papers if stored else ())
    texts = {name: Text(path) for name, path in source_files(workspace).items()}
    for name, text in texts.items():
        # A file that cannot be read leaves its paper to the abstract.
        with suppress(UnreadableError):
            title = title_key(text.document.title or "") if waiting else ""
            own = (p for p in waiting if name == f"{p.key}.pdf" or title_key(p.title) == title)
            text.listed = next(own, None)
            waiting = [paper for paper in waiting if paper is not text.listed]
    for paper in waiting if abstracts else ():
        record = f"{paper.title}\n\n{paper.abstract}"
        texts[f"{paper.key or paper.title} (abstract)"] = Text(
            workspace.path(READING_LIST), paper, record
        )
    return texts
