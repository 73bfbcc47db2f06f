"""The table in a workspace: saved after every change, and never over a person's edit."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from tcx.errors import InputError, StoreError
from tcx.inputs.files import text_of
from tcx.inputs.validation import nearest
from tcx.model.formats import file_digest, stamp
from tcx.research.evidence.spreadsheet import read_changes, sheet_bytes
from tcx.research.evidence.stored import (
    EVIDENCE,
    EVIDENCE_CSV,
    Cell,
    Column,
    EvidenceTable,
    SkippedSource,
)
from tcx.research.workspace import Workspace


class OpenTable:
    def __init__(self, workspace: Workspace, now: Callable[[], datetime]) -> None:
        self._workspace, self._now = workspace, now
        self.stored = workspace.load(EVIDENCE, EvidenceTable) or EvidenceTable()
        self.warnings: list[str] = []
        self._sheet_seen: bytes | None = None
        self._take_edits()

    def cell(self, source: str, column: str) -> Cell | None:
        return next(
            (c for c in self.stored.cells if (c.source, c.column) == (source, column)), None
        )

    def arrange(
        self, columns: Sequence[Column], digests: Mapping[str, str], skipped: Mapping[str, str]
    ) -> None:
        """Retire the cells that no longer fit, and bring back those that do again."""
        prompts = {column.name: column.prompt_hash for column in columns}
        current: dict[tuple[str, str], Cell] = {}
        retired = []
        for cell in sorted((*self.stored.cells, *self.stored.retired), key=_edits_first):
            if cell.is_user_edited:
                fits = cell.column in prompts and (cell.source in digests or cell.source in skipped)
            else:
                now = prompts.get(cell.column), digests.get(cell.source)
                fits = now == (cell.prompt_hash, cell.source_digest)
            if not fits or current.setdefault((cell.source, cell.column), cell) is not cell:
                retired.append(cell)
        self.stored = EvidenceTable(
            columns=tuple(columns),
            sources=tuple(sorted({*digests, *(source for source, _ in current)})),
            cells=tuple(current.values()),
            skipped=tuple(SkippedSource(source=s, reason=reason) for s, reason in skipped.items()),
            retired=tuple(retired),
        )
        self.save()

    def put(self, cell: Cell) -> None:
        self._take_edits()
        own = self.cell(cell.source, cell.column)
        if not (own and own.is_user_edited):
            self._replace(cell.source, cell.column, cell)
        self.save()

    def edit(self, source: str, column: str, value: str) -> None:
        self._edit(*self._named(source, column), value)
        self.save()

    def reset(self, source: str, column: str) -> None:
        place = self._named(source, column)
        self._replace(*place, None)
        kept = tuple(cell for cell in self.stored.retired if (cell.source, cell.column) != place)
        self.stored = self.stored.model_copy(update={"retired": kept})
        self.save()

    def save(self) -> None:
        self._take_edits()
        self._workspace.save(EVIDENCE, self.stored)
        content = sheet_bytes(self.stored)
        try:
            self._workspace.write(EVIDENCE_CSV, content)
            self._sheet_seen = content
        except StoreError:
            self._warn(f"{EVIDENCE_CSV} could not be renewed; close it, and run this again.")

    def _take_edits(self) -> None:
        path = self._workspace.path(EVIDENCE_CSV)
        if not path.exists() or (content := path.read_bytes()) == self._sheet_seen:
            return
        self._sheet_seen = content
        changes = read_changes(text_of(content, path), path, self.stored)
        for (source, column), value in changes.edits.items():
            self._edit(source, column, value)
        if changes.foreign:
            copy = f"evidence-{file_digest(content)[-8:]}.csv"
            self._workspace.write(copy, content)
            what = ", ".join(list(dict.fromkeys(changes.foreign))[:3])
            self._warn(f"The table has no place for {what}. Your {EVIDENCE_CSV} is kept as {copy}.")

    def _edit(self, source: str, column: str, value: str) -> None:
        before = self.cell(source, column)
        prompts = {one.name: one.prompt_hash for one in self.stored.columns}
        edited = Cell(
            source=source,
            column=column,
            status="edited",
            value=value,
            prompt_hash=prompts.get(column, ""),
            updated_at=stamp(self._now()),
            is_user_edited=True,
            replaced_value=before.value if before else None,
        )
        self._replace(source, column, edited)

    def _replace(self, source: str, column: str, cell: Cell | None) -> None:
        cells = [one for one in self.stored.cells if (one.source, one.column) != (source, column)]
        cells += [cell] if cell else []
        order = {one.name: number for number, one in enumerate(self.stored.columns)}
        cells.sort(key=lambda one: (one.source, order.get(one.column, 0)))
        sources = tuple(sorted({*self.stored.sources, source}))
        self.stored = self.stored.model_copy(update={"cells": tuple(cells), "sources": sources})

    def _named(self, source: str, column: str) -> tuple[str, str]:
        sources = [*self.stored.sources, *(one.source for one in self.stored.skipped)]
        wanted = source.replace("\\", "/").rpartition("sources/")[2]
        columns = [one.name for one in self.stored.columns]
        return _one_of(wanted, list(dict.fromkeys(sources)), "source"), _one_of(
            column, columns, "column"
        )

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


def _edits_first(cell: Cell) -> bool:
    return not cell.is_user_edited


def _one_of(name: str, known: Sequence[str], kind: str) -> str:
    """In any case, and a source also without its suffix."""
    folded = {k: k.casefold().removesuffix(" (abstract)") for k in known}
    alike = [k for k, own in folded.items() if name.casefold() in (own, own.rpartition(".")[0])]
    if name in known or (name and len(alike) == 1):
        return name if name in known else alike[0]
    close = nearest(name, known)
    fix = f"use {close!r}" if close else f"use one of: {', '.join(known[:12])}"
    raise InputError(f"The table has no {kind} {name!r}.", fix)
