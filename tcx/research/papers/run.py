"""Fill hypotheses/translated/ from the workspace's sources and reading list."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from tcx.errors import InputError
from tcx.inputs.files import read_text
from tcx.llm.client import ModelClient
from tcx.model.formats import file_digest
from tcx.research.consultant import Consultant
from tcx.research.documents import SOURCES, SourceDocument, UnreadableError
from tcx.research.evidence.passages import cut_chunks
from tcx.research.papers.by_rules import PaperText, describe
from tcx.research.papers.stored import PAPERS, DescribedPaper, Provenance, content_digest
from tcx.research.papers.with_model import description
from tcx.research.reading.stored import READING_LIST, ListedPaper
from tcx.research.surroundings import Surroundings
from tcx.research.texts import workspace_texts
from tcx.research.workspace import Workspace

_ABSTRACT_CHARACTERS = 2500
_MOST_SHOWN = 9000


@dataclass(frozen=True, slots=True)
class PapersOutcome:
    # Paths within the workspace: made or renewed by this run, and left as they were.
    written: tuple[str, ...]
    kept: tuple[str, ...]
    warnings: tuple[str, ...]


def fill_papers(
    workspace: Workspace, outside: Surroundings, client: ModelClient | None, abstracts: bool = True
) -> PapersOutcome:
    written, kept = [], []
    warnings: list[str] = []
    settings = outside.config.llm.extract
    characters = min(max(2 * (settings.context_tokens - 1500), 900), _MOST_SHOWN)
    for stem, source, paper in _papers(workspace, abstracts, warnings):
        name, digest = f"{PAPERS}/{stem}.json", file_digest(paper.whole.encode(errors="replace"))
        if not _needs_work(workspace, name, digest, client is not None):
            kept.append(name)
            continue
        if not outside.agent:
            outside.progress(f"Describing {source}")
        own, consultant = describe(paper), Consultant(client)
        if client:
            client.resume()
        file = workspace.path(f"{SOURCES}/{source}" if paper.body else READING_LIST)
        asked = description(paper, own, characters, file) if client else None
        better = consultant.pose(asked) if asked else None
        warnings += [f"{source}: {warning}" for warning in consultant.warnings]
        described = better or own
        provenance = Provenance(
            source=source,
            source_digest=digest,
            from_abstract=not paper.body,
            made_by=consultant.author if better else "rules",
            model=client.model if client and _was_asked(client, better is not None) else None,
            content_digest=content_digest(described.model_dump(mode="json")),
        )
        workspace.save(name, described.model_copy(update={"provenance": provenance}))
        written.append(name)
    if not (written or kept):
        fix = f"put papers in {workspace.path(SOURCES)}, or run `tcx research reading-list`"
        raise InputError(" ".join(["There is no paper to describe.", *warnings]), fix)
    return PapersOutcome(tuple(written), tuple(kept), tuple(warnings))


def _was_asked(client: ModelClient, is_kept: bool) -> bool:
    """Tell whether asking again would be in vain. An agent may yet answer."""
    return is_kept or (client.author == "model" and not client.stopped)


def _needs_work(workspace: Workspace, name: str, digest: str, has_model: bool) -> bool:
    """Never a file that a person or another tool has written or changed."""
    if not workspace.path(name).exists():
        return True
    workspace.refuse_newer(name)
    try:
        document = json.loads(read_text(workspace.path(name)))
        made = DescribedPaper.model_validate(document).provenance
    except (ValueError, InputError):
        return False
    if made is None or made.content_digest != content_digest(document):
        return False
    return made.source_digest != digest or (has_model and made.model is None)


def _papers(
    workspace: Workspace, abstracts: bool, warnings: list[str]
) -> Iterator[tuple[str, str, PaperText]]:
    """Yield the stem of each paper's file, the name of its source, and its text."""
    for source, text in workspace_texts(workspace, abstracts).items():
        listed = text.listed
        key = (listed.key or _stem(listed.title)) if listed else source
        if listed and listed.retracted:
            warnings.append(f"Skipped {key}: it is retracted.")
        elif listed and text.abstract is not None:
            yield _stem(key), key, PaperText(listed.title, listed.abstract)
        else:
            try:
                yield _stem(key), source, _text(text.document, source, listed)
            except UnreadableError as error:
                warnings.append(f"Skipped {source}: {error}.")


def _text(document: SourceDocument, source: str, listed: ListedPaper | None) -> PaperText:
    chunks = [c for c in cut_chunks(document.pages) if not c.is_bibliography]
    body = " ".join(chunk.text for chunk in chunks)
    abstract = " ".join(chunk.text for chunk in chunks if chunk.section == "abstract") or body
    title = listed.title if listed else document.title or PurePosixPath(source).stem
    return PaperText(title, (listed and listed.abstract) or abstract[:_ABSTRACT_CHARACTERS], body)


def _stem(name: str) -> str:
    """Distinct for distinct names, and safe on every system."""
    plain = re.sub(r"[^\w.-]+", "_", name.removesuffix(".pdf")).strip("._")[:60]
    is_exact = plain == name.removesuffix(".pdf")
    return plain if is_exact else f"{plain}-{file_digest(name.encode(errors='replace'))[-6:]}"
