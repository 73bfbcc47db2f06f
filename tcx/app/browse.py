"""List and open the rounds of a store, without taking the lock."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from tcx.app.find_root import no_rounds
from tcx.errors import InputError
from tcx.model.formats import round_day, round_order
from tcx.model.round import Item, RoundData
from tcx.store.disk import failing_as
from tcx.store.history.indexing import OlderItem, read_older_news
from tcx.store.index_file import describe
from tcx.store.round_folder import RoundFolder
from tcx.store.store import Store

_ROUND_NAME = re.compile(r"latest|TCX-\d[\d-]*|\d{4}-\d\d?-\d\d?|\d{8}", re.IGNORECASE)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundInfo:
    """One row of `tcx rounds`. What an older tool did not record is None."""

    id: str
    path: Path
    generated_at: str | None
    mode: str | None
    verdict: str | None
    domain_set: str | None
    is_latest: bool
    is_archived: bool
    # Written by the older tools: Markdown only.
    is_legacy: bool


@dataclass(frozen=True, slots=True)
class OpenRound:
    """A stored round's content, whether tcx or the older tools wrote it."""

    info: RoundInfo
    folder: RoundFolder
    # None for a round of the older tools.
    data: RoundData | None
    # Names by id.
    domains: dict[str, str]
    items: Sequence[Item | OlderItem]
    note: str | None = None


def is_round_name(text: str) -> bool:
    """Tell whether the text looks like a round id, a date or `latest`."""
    return _ROUND_NAME.fullmatch(text.strip()) is not None


class StoredRounds:
    """The rounds that a store held when this object was made."""

    def __init__(self, root: Path) -> None:
        self.root = root
        with failing_as(f"Cannot read {root}"):
            store = Store(root, retain_days=0)
            self.layout = store.layout
            self._paths = dict(store.folders)
            self._indexed = {indexed.id: indexed for indexed in store.rounds}
            latest = store.latest
            self.latest_id = latest.id if latest else None
            # The older tools sometimes kept a round in latest/ alone.
            copy = RoundFolder(self.layout.latest)
            if (stated := copy.stated_id) and stated not in self._paths and copy.is_legacy:
                self._paths[stated], self.latest_id = copy.path, stated
                self._indexed.setdefault(stated, describe(self.layout, copy))
        # Newest first.
        self.ids = sorted(self._paths, key=round_order, reverse=True)

    def require_rounds(self) -> "StoredRounds":
        if not self.ids:
            raise no_rounds(self.root)
        return self

    def info(self, round_id: str) -> RoundInfo:
        indexed, path = self._indexed[round_id], self._paths[round_id]
        return RoundInfo(
            id=round_id,
            path=path,
            generated_at=indexed.at,
            mode=indexed.mode,
            verdict=indexed.quality,
            domain_set=indexed.domain_set,
            is_latest=round_id == self.latest_id,
            is_archived=path.is_relative_to(self.layout.archive),
            is_legacy=not (path / "round.json").exists() and RoundFolder(path).is_legacy,
        )

    def resolve(self, name: str) -> str:
        """Return the id of the round that `name` means: an id, a day's last round, or `latest`.

        `latest` is the newest round if none is published.
        """
        self.require_rounds()
        wanted = name.strip().upper()
        if wanted == "LATEST":
            return self.latest_id or self.ids[0]
        if wanted in self._paths:
            return wanted
        if wanted in self._indexed:
            fix = "restore the folder from a backup, or run `tcx verify --repair`"
            raise InputError(f"{wanted} is listed in index.yaml, but its folder is gone.", fix)
        try:
            day = date.fromisoformat(wanted)
        except ValueError:
            fix = f"give an id such as {self.ids[0]}, a date or `latest`; `tcx rounds` lists them"
            raise InputError(f"{self.root} holds no round {name!r}.", fix) from None
        nearest = min(self.ids, key=lambda id: abs(round_day(id) - day))
        if round_day(nearest) != day:
            fix = f"the nearest is {nearest}; `tcx rounds` lists them all"
            raise InputError(f"{self.root} holds no round of {day}.", fix)
        return nearest

    def open(self, name: str) -> OpenRound:
        with failing_as(f"Cannot read {self.root}"):
            info = self.info(self.resolve(name))
            folder = RoundFolder(info.path)
            if info.is_legacy:
                news = read_older_news(info.path)
                note = "The older tools wrote this round: it has no scores, signals or gates."
                note = f"{note} {news.problem}" if news.problem else note
                return OpenRound(info, folder, None, news.domains, news.items, note)
            data = folder.data()
        domains = {domain.id: domain.name for domain in data.domains}
        return OpenRound(info, folder, data, domains, data.items, data.notice)
