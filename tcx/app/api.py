"""Implement the Python API that `tcx` exports: `run`, `download`, `open_store` and their types.

Its names and signatures do not change. Arguments are checked as the command line checks its flags.
"""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from tcx.app.briefing import find_story, make_brief
from tcx.app.browse import RoundInfo, StoredRounds
from tcx.app.find_root import find_root
from tcx.app.request import RunRequest, World
from tcx.app.search import TREND_DAYS, Query, as_day, search, term_series
from tcx.app.story_search import StoryHit, search_stories
from tcx.errors import InputError
from tcx.inputs.config import chosen_model, config_in_use, load_config
from tcx.model.brief import Brief, Chronicle
from tcx.model.record import Evidence
from tcx.model.round import Development, Gate, Item, RoundData, Signal
from tcx.store.history.full_text import DayCount, Hit
from tcx.text.paths import home_expanded

__all__ = [
    "Brief",
    "Chronicle",
    "DayCount",
    "Development",
    "Evidence",
    "Gate",
    "Hit",
    "Item",
    "Round",
    "RoundInfo",
    "Signal",
    "Store",
    "StoryHit",
    "download",
    "open_store",
    "run",
]

StrPath = str | os.PathLike[str]
_YEARS = range(1990, 3000)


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
    developments: tuple[Development, ...] = field(default=(), repr=False)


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
        catalog=_texts(catalog, "catalog"),
        domains=_domain_names(domains),
        personas=_path(personas, "personas"),
        config=_path(config, "config"),
        root=_path(root, "root"),
        as_of=_clock_day(as_of),
        seed=None if seed is None else _whole_number(seed, "seed"),
        all_channels=_flag(all_channels, "all_channels"),
        no_latest=_flag(no_latest, "no_latest"),
        output=_path(output, "output"),
        rounds=1,
        wait=_flag(wait, "wait"),
    )
    from tcx.app.pipeline import make_rounds

    (result,) = make_rounds(mode, request, World())
    return _round(result.data, result.path.absolute())


def download(*, config: StrPath | None = None) -> Path | None:
    """Fetch and prepare the sentence model, as `tcx download` does, and return its folder.

    Returns None if the model is set to none. Raises TcxError if it cannot be had.
    """
    from tcx.app.sentence_model import download_model

    setting = chosen_model(load_config(_path(config, "config")))
    return download_model(setting, lambda event: None).folder if setting else None


class Store:
    """A root folder, from `open_store`. It holds no lock or file, and always sees new rounds."""

    def __init__(self, root: Path, config: Path | None = None) -> None:
        self._root = root
        self._config = config

    def __repr__(self) -> str:
        return f"Store({str(self._root)!r})"

    @property
    def root(self) -> Path:
        return self._root

    def rounds(self) -> list[RoundInfo]:
        """Return every round, newest first, archived ones too."""
        stored = StoredRounds(self._root)
        return [stored.info(round_id) for round_id in stored.ids]

    def read(self, round: str | date = "latest") -> Round:
        """Return the round with this id, the last round of this day, or the latest."""
        name = f"{round:%Y-%m-%d}" if isinstance(round, date) else _text(round, "round")
        opened = StoredRounds(self._root).open(name)
        if opened.data is None:
            problem = f"The older tools wrote {opened.info.id}, so it has only Markdown."
            fix = f"read the files in {opened.info.path}, or give them to `tcx analyze --input`"
            raise InputError(problem, fix)
        return _round(opened.data, opened.info.path)

    def brief(
        self,
        *,
        since: date | str | None = None,
        days: int | None = None,
        domain: str | Sequence[str] | None = None,
    ) -> Brief:
        """Return what `tcx brief` shows. Without `since` or `days`, it covers a week."""
        length = None if days is None else _whole_number(days, "days")
        domains, mute = _texts(domain, "domain"), load_config(self._config).config.mute
        return make_brief(self._root, as_day(since, "since"), length, domains, mute)

    def story(self, id_or_query: str) -> Chronicle:
        """Return a development's whole life. If several match, the InputError names them."""
        mute = load_config(self._config).config.mute
        found = find_story(self._root, _text(id_or_query, "id_or_query"), mute)
        if found.development is None:
            named = "; ".join(f"{other.id} ({other.title})" for other in found.candidates)
            raise InputError(f"Several developments match {id_or_query!r}.", f"give an id: {named}")
        return found.development

    def search(
        self,
        query: str,
        *,
        domain: str | Sequence[str] | None = None,
        channel: str | Sequence[str] | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        limit: int = 20,
        exact: bool = False,
    ) -> list[Hit]:
        """Return what `tcx search` finds, newest first."""
        asked = _query(query, domain, channel, since, until, exact)
        return search(self._root, asked, _whole_number(limit, "limit", least=1)).hits

    def search_stories(
        self,
        query: str = "",
        *,
        about: str | None = None,
        domain: str | Sequence[str] | None = None,
        channel: str | Sequence[str] | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        limit: int = 20,
        exact: bool = False,
    ) -> list[StoryHit]:
        """Return what `tcx search --stories` finds, or with `about` what `--about` does."""
        asked = _query(query, domain, channel, since, until, exact)
        limit = _whole_number(limit, "limit", least=1)
        about = None if about is None else _text(about, "about")
        loaded = load_config(self._config)
        return search_stories(self._root, asked, loaded, limit, about=about).stories

    def trend(
        self,
        term: str,
        *,
        domain: str | Sequence[str] | None = None,
        channel: str | Sequence[str] | None = None,
        since: date | str | None = None,
        until: date | str | None = None,
        exact: bool = False,
    ) -> list[DayCount]:
        """Return the counts by day that `tcx trend` charts."""
        asked = _query(term, domain, channel, since, until, exact)
        return term_series(self._root, asked, TREND_DAYS).days


def open_store(root: StrPath | None = None, *, config: StrPath | None = None) -> Store:
    """Open the store in `root`, else the one that the config names, else .tcx. It must exist."""
    found = find_root(_path(root, "root"), _path(config, "config"))
    if not found.is_dir():
        raise InputError(f"{found} is not a folder.", "make a round first, or name another root")
    return Store(found.absolute(), config_in_use(_path(config, "config")))


def _query(
    text: object,
    domain: object,
    channel: object,
    since: date | str | None,
    until: date | str | None,
    exact: object,
) -> Query:
    filters = _texts(domain, "domain"), _texts(channel, "channel")
    days = as_day(since, "since"), as_day(until, "until")
    return Query(_text(text, "query"), *filters, *days, _flag(exact, "exact"))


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
        developments=tuple(data.developments),
    )


def _text(given: object, name: str) -> str:
    spelled = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(spelled, str):
        raise _wrong(given, name, "a str")
    return spelled


def _texts(given: object, name: str) -> tuple[str, ...]:
    """Return None, one text or a sequence of texts as a tuple."""
    if isinstance(given, Sequence) and not isinstance(given, str | bytes):
        return tuple(_text(one, name) for one in given)
    return () if given is None else (_text(given, name),)


def _domain_names(given: object) -> str | tuple[str, ...] | None:
    """Check `domains`. One text may name a file or several domains; in a list, each names one."""
    if given is None:
        return None
    is_one = isinstance(given, str | os.PathLike)
    return _text(given, "domains") if is_one else _texts(given, "domains")


def _path(given: object, name: str) -> Path | None:
    if given is None:
        return None
    if not isinstance(given, str | os.PathLike) or given == "" or "\0" in _text(given, name):
        raise _wrong(given, name, "a path, as a str or Path")
    # No shell has expanded the ~.
    return home_expanded(given)


def _clock_day(given: date | str | None) -> date | None:
    day = as_day(given, "as_of")
    if day and day.year not in _YEARS:
        raise _wrong(given, "as_of", "a date such as 2026-08-07")
    return day


def _whole_number(given: object, name: str, least: int | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, int):
        raise _wrong(given, name, "an int")
    if least is not None and given < least:
        raise _wrong(given, name, f"{least} or more")
    return given


def _flag(given: object, name: str) -> bool:
    if not isinstance(given, bool):
        raise _wrong(given, name, "True or False")
    return given


def _wrong(given: object, name: str, wanted: str) -> InputError:
    return InputError(f"{name} cannot be {given!r}.", f"give {wanted}")
