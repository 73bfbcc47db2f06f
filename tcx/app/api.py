"""The Python API. `tcx` exports it, and its names and signatures do not change."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from tcx.app import api_arguments as checked
from tcx.app.history.query import Query, as_day
from tcx.app.history.root import find_root
from tcx.app.history.search import search
from tcx.app.history.shelf import RoundInfo, Shelf
from tcx.app.request import RunRequest, World
from tcx.errors import InputError
from tcx.model.base import Evidence
from tcx.model.items import Item
from tcx.model.round import Gate, RoundData
from tcx.model.signals import Signal
from tcx.store.history.hits import Hit

__all__ = [
    "Evidence",
    "Gate",
    "Hit",
    "Item",
    "Round",
    "RoundInfo",
    "Signal",
    "Store",
    "open_store",
    "run",
]

StrPath = str | os.PathLike[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    """A stored round. `path` is its folder, which holds the reports."""

    id: str
    path: Path
    generated_at: str
    mode: str
    verdict: str
    gates: Mapping[str, Gate] = field(repr=False)
    warnings: tuple[str, ...] = field(repr=False)
    # Names by id.
    domains: Mapping[str, str] = field(repr=False)
    items: tuple[Item, ...] = field(repr=False)
    signals: tuple[Signal, ...] = field(repr=False)
    watch: tuple[Signal, ...] = field(repr=False)


def run(
    *,
    mode: Literal["full", "collect"] = "full",
    catalog: StrPath | Sequence[StrPath] | None = None,
    domains: StrPath | Sequence[str] | None = None,
    personas: StrPath | None = None,
    config: StrPath | None = None,
    root: StrPath | None = None,
    as_of: date | str | None = None,
    seed: int | None = None,
    all_channels: bool = False,
    no_latest: bool = False,
    output: StrPath | None = None,
    wait: bool = False,
) -> Round:
    """Make one round, as `tcx full` or `tcx collect` does with the flags of these names.

    A failed gate is no error: see the round's `verdict`. Raises InputError, LockedError,
    NothingCollectedError or StoreError.
    """
    if mode not in ("full", "collect"):
        raise InputError(f"mode: {mode!r} is not a mode.", 'give "full" or "collect"')
    request = RunRequest(
        catalog=checked.texts(catalog, "catalog"),
        domains=checked.domains(domains),
        personas=checked.path(personas, "personas"),
        config=checked.path(config, "config"),
        root=checked.path(root, "root"),
        as_of=checked.clock_day(as_of),
        seed=None if seed is None else checked.whole_number(seed, "seed"),
        all_channels=checked.flag(all_channels, "all_channels"),
        no_latest=checked.flag(no_latest, "no_latest"),
        output=checked.path(output, "output"),
        rounds=1,
        wait=checked.flag(wait, "wait"),
    )
    from tcx.app.pipeline import make_rounds

    (result,) = make_rounds(mode, request, World())
    return _round(result.data, result.path.absolute())


class Store:
    """A root folder, from `open_store`. It holds no lock or file, and always sees new rounds."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def __repr__(self) -> str:
        return f"Store({str(self._root)!r})"

    @property
    def root(self) -> Path:
        return self._root

    def rounds(self) -> list[RoundInfo]:
        """Every round, newest first, archived ones too."""
        shelf = Shelf(self._root)
        return [shelf.info(round_id) for round_id in shelf.ids]

    def read(self, round: str | date = "latest") -> Round:
        """The round with this id, the last round of this day, or the latest."""
        name = f"{round:%Y-%m-%d}" if isinstance(round, date) else checked.text(round, "round")
        opened = Shelf(self._root).open(name)
        if opened.data is None:
            problem = f"The older tools wrote {opened.info.id}, so it has only Markdown."
            fix = f"read the files in {opened.info.path}, or give them to `tcx analyze --input`"
            raise InputError(problem, fix)
        return _round(opened.data, opened.info.path)

    def search(
        self,
        query: str,
        *,
        domain: str | Sequence[str] | None = None,
        channel: str | Sequence[str] | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        limit: int = 20,
    ) -> list[Hit]:
        """What `tcx search` finds, newest first."""
        asked = Query(
            checked.text(query, "query"),
            checked.texts(domain, "domain"),
            checked.texts(channel, "channel"),
            as_day(since, "since"),
            as_day(until, "until"),
        )
        limit = checked.whole_number(limit, "limit", least=1)
        return search(self._root, asked, limit).hits


def open_store(root: StrPath | None = None, *, config: StrPath | None = None) -> Store:
    """The store in `root`, else the one that the config names, else .tcx. It must exist."""
    found = find_root(checked.path(root, "root"), checked.path(config, "config"))
    if not found.is_dir():
        raise InputError(f"{found} is not a folder.", "make a round first, or name another root")
    return Store(found.absolute())


def _round(data: RoundData, path: Path) -> Round:
    return Round(
        id=data.round_id,
        path=path,
        generated_at=data.generated_at,
        mode=data.mode,
        verdict=data.verdict,
        gates=data.gates,
        warnings=tuple(data.warnings),
        domains={domain.id: domain.name for domain in data.domains},
        items=tuple(data.items),
        signals=tuple(data.signals),
        watch=tuple(data.watch),
    )
