"""`tcx research extract`: fill the cells that need it, one at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote

from tcx.errors import InputError
from tcx.llm.client import ModelClient
from tcx.model.formats import stamp
from tcx.report.templating import render
from tcx.research.documents import SOURCES, UnreadableError
from tcx.research.evidence.columns import COLUMNS, choose_columns
from tcx.research.evidence.passages import Retriever
from tcx.research.evidence.stored import EVIDENCE_PAGE, Cell, Column, EvidenceTable
from tcx.research.evidence.table import OpenTable
from tcx.research.evidence.with_model import Asker, Fields, anchored
from tcx.research.surroundings import Surroundings
from tcx.research.texts import Text, workspace_texts
from tcx.research.workspace import Workspace
from tcx.text.quotes import QuoteFinder

_MEANINGS = {
    "verified": "the quote is in the source, and holds the value's numbers",
    "edited": "entered by a person",
    "suggested": "the passage that fits best; nobody has read it",
    "unverified": "the model's answer failed the check, and is withheld",
    "not_found": "no answer was found",
    "error": "failed; the next run tries again",
}


@dataclass(frozen=True, slots=True)
class TableRequest:
    columns: Sequence[str] = ()
    dropped: Sequence[str] = ()
    # A source, a column and a value. With one, no other cell is filled.
    edit: tuple[str, str, str] | None = None
    reset: tuple[str, str] | None = None
    # Whether a listed paper that has no file is read by its abstract.
    abstracts: bool = True


@dataclass(frozen=True, slots=True)
class TableOutcome:
    table: EvidenceTable
    # Those that this run filled.
    filled: tuple[Cell, ...]
    warnings: tuple[str, ...]


def fill_table(
    workspace: Workspace, outside: Surroundings, request: TableRequest, client: ModelClient | None
) -> TableOutcome:
    table = OpenTable(workspace, outside.now)
    file = workspace.path(COLUMNS)
    columns = choose_columns(file, request.columns, table.stored.columns, request.dropped)
    if not (columns or request.dropped):
        fix = f'list them in {file}, or give --column "Sample: How many people took part?"'
        raise InputError("The table has no columns.", fix)
    texts = workspace_texts(workspace, request.abstracts)
    texts = {name: text for name, text in texts.items() if _is_worth_reading(text)}
    if not texts:
        fix = "put PDF, text or Markdown files there, or run `tcx research reading-list`"
        raise InputError(f"{workspace.path(SOURCES)} holds no source.", fix)
    digests, skipped = _survey(texts, table.stored)
    table.arrange(columns, digests, skipped)
    filled: list[Cell] = []
    try:
        if request.reset:
            table.reset(*request.reset)
        if request.edit:
            table.edit(*request.edit)
        else:
            asker = Asker(client, outside.config.llm.extract) if client else None
            for source in digests:
                filled += _fill_row(table, source, texts[source], asker, outside)
    finally:
        workspace.write(EVIDENCE_PAGE, evidence_page(table.stored, texts))
    named = [f"Skipped {source}: {reason}." for source, reason in skipped.items()]
    return TableOutcome(
        table.stored, tuple(filled), (*named, *table.warnings, *(client.warnings if client else ()))
    )


def _is_worth_reading(text: Text) -> bool:
    """Leave out a listed paper that has no file, if it is retracted or only a title."""
    paper = text.listed
    return text.abstract is None or bool(paper and paper.abstract and not paper.retracted)


def _survey(
    texts: Mapping[str, Text], stored: EvidenceTable
) -> tuple[dict[str, str], dict[str, str]]:
    """The readable sources' digests, and why the others are not."""
    known = {cell.source_digest for cell in stored.cells}
    digests, skipped = {}, {}
    for source, text in texts.items():
        try:
            digests[source] = text.digest if text.digest in known else text.document.digest
        except UnreadableError as error:
            skipped[source] = str(error)
    return digests, skipped


def _needs_work(cell: Cell | None, has_model: bool) -> bool:
    if cell is None or cell.status == "error":
        return True
    return has_model and cell.model_id is None and not cell.is_user_edited


def _fill_row(
    table: OpenTable, source: str, text: Text, asker: Asker | None, outside: Surroundings
) -> list[Cell]:
    def is_queued(column: Column) -> bool:
        return _needs_work(table.cell(source, column.name), asker is not None)

    if not any(map(is_queued, table.stored.columns)):
        return []
    try:
        document = text.document
    except UnreadableError as error:
        table.warnings.append(f"Skipped {source}: {error}.")
        return []
    retriever, finder = Retriever(document.pages), QuoteFinder(document.pages)
    filled = []
    # Checked as each comes up, since a person may edit the CSV file during the run.
    for column in filter(is_queued, table.stored.columns):
        chunks, fits = retriever.fitting(column.name, column.prompt, outside.meaning)
        fields: Fields = {"status": "not_found", "made_by": "rules"}
        if asker and (answered := asker.ask(column.prompt, chunks, source, text)):
            fields = answered
        elif fits:
            best = chunks[0]
            fields |= {"status": "suggested"} | anchored(finder.at(best.page, best.start, best.end))
        cell = Cell(
            source=source,
            column=column.name,
            prompt_hash=column.prompt_hash,
            source_digest=document.digest,
            from_abstract=text.abstract is not None,
            updated_at=stamp(outside.now()),
            **fields,
        )
        table.put(cell)
        filled.append(cell)
        if not outside.agent or cell.made_by == "agent":
            outside.progress(f"{source}, {column.name}: {cell.status}. {cell.note or ''}".strip())
    return filled


def evidence_page(table: EvidenceTable, texts: Mapping[str, Text]) -> str:
    abstracts = {name: t.listed for name, t in texts.items() if t.listed and t.abstract is not None}
    counts = Counter(str(cell.status) for cell in table.cells)
    return render(
        "research/evidence.html.jinja",
        table=table,
        cells={(cell.source, cell.column): cell for cell in table.cells},
        links={source: f"{SOURCES}/{quote(source)}" for source in table.sources},
        abstracts=abstracts,
        legend=[
            (status, counts[status], said) for status, said in _MEANINGS.items() if counts[status]
        ],
    )
