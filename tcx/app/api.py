"""The Python API. `tcx` exports it, and its names and signatures do not change."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from tcx.app.browse import RoundInfo, StoredRounds
from tcx.app.find_root import find_root
from tcx.app.request import RunRequest, World
from tcx.app.search import Query, as_day, search
from tcx.errors import InputError
from tcx.model.record import Evidence
from tcx.model.round import Gate, Item, RoundData, Signal
from tcx.store.history.full_text import Hit
from tcx.text.paths import home_expanded

# Check the API's arguments, as the command line checks its flags.

_YEARS = range(1990, 3000)


def text(given: object, name: str) -> str:
    spelled = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(spelled, str):
        raise _wrong(given, name, "a str")
    return spelled


def texts(given: object, name: str) -> tuple[str, ...]:
    """One, several or none."""
    if isinstance(given, Sequence) and not isinstance(given, str | bytes):
        return tuple(text(one, name) for one in given)
    return () if given is None else (text(given, name),)


def domain_names(given: object) -> str | tuple[str, ...] | None:
    """One text may name a file or several domains; in a list, each names one."""
    if given is None:
        return None
    is_one = isinstance(given, str | os.PathLike)
    return text(given, "domains") if is_one else texts(given, "domains")


def path(given: object, name: str) -> Path | None:
    if given is None:
        return None
    if not isinstance(given, str | os.PathLike) or given == "" or "\0" in text(given, name):
        raise _wrong(given, name, "a path, as a str or Path")
    # No shell has done it.
    return home_expanded(given)


def clock_day(given: date | str | None) -> date | None:
    day = as_day(given, "as_of")
    if day and day.year not in _YEARS:
        raise _wrong(given, "as_of", "a date such as 2026-08-07")
    return day


def whole_number(given: object, name: str, least: int | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, int):
        raise _wrong(given, name, "an int")
    if least is not None and given < least:
        raise _wrong(given, name, f"{least} or more")
    return given


def flag(given: object, name: str) -> bool:
    if not isinstance(given, bool):
        raise _wrong(given, name, "True or False")
    return given


def _wrong(given: object, name: str, wanted: str) -> InputError:
    return InputError(f"{name} cannot be {given!r}.", f"give {wanted}")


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
        catalog=texts(catalog, "catalog"),
        domains=domain_names(domains),
        personas=path(personas, "personas"),
        config=path(config, "config"),
        root=path(root, "root"),
        as_of=clock_day(as_of),
        seed=None if seed is None else whole_number(seed, "seed"),
        all_channels=flag(all_channels, "all_channels"),
        no_latest=flag(no_latest, "no_latest"),
        output=path(output, "output"),
        rounds=1,
        wait=flag(wait, "wait"),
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
        shelf = StoredRounds(self._root)
        return [shelf.info(round_id) for round_id in shelf.ids]

    def read(self, round: str | date = "latest") -> Round:
        """The round with this id, the last round of this day, or the latest."""
        name = f"{round:%Y-%m-%d}" if isinstance(round, date) else text(round, "round")
        opened = StoredRounds(self._root).open(name)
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
            text(query, "query"),
            texts(domain, "domain"),
            texts(channel, "channel"),
            as_day(since, "since"),
            as_day(until, "until"),
        )
        limit = whole_number(limit, "limit", least=1)
        return search(self._root, asked, limit).hits


def open_store(root: StrPath | None = None, *, config: StrPath | None = None) -> Store:
    """The store in `root`, else the one that the config names, else .tcx. It must exist."""
    found = find_root(path(root, "root"), path(config, "config"))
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
