"""The rounds of a store, listed and opened without the lock."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any

from tcx.app.find_root import no_rounds
from tcx.errors import InputError
from tcx.model.formats import round_day, round_order
from tcx.model.round import Item, RoundData, Signal
from tcx.report.csv_files import items_csv
from tcx.store.disk import failing_as
from tcx.store.history.indexing import OlderItem, read_older_news
from tcx.store.index_file import describe
from tcx.store.round_folder import RoundFolder
from tcx.store.store import Store

_ROUND_NAME = re.compile(r"latest|TCX-\d[\d-]*|\d{4}-\d\d?-\d\d?|\d{8}", re.IGNORECASE)


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundInfo:
    """A line of the list of rounds. What an older tool did not record is None."""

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
    info: RoundInfo
    folder: RoundFolder
    # None for a round of the older tools.
    data: RoundData | None
    # Names by id.
    domains: dict[str, str]
    items: Sequence[Item | OlderItem]
    note: str | None = None


def is_round_name(text: str) -> bool:
    return _ROUND_NAME.fullmatch(text.strip()) is not None


class StoredRounds:
    """The store as it was when this was made."""

    def __init__(self, root: Path) -> None:
        self.root = root
        with failing_as(f"Cannot read {root}"):
            store = Store(root, retain_days=0)
            self.layout = store.layout
            self._paths = dict(store.folders)
            self._listed = {entry.id: entry for entry in store.rounds}
            latest = store.latest
            self.latest_id = latest.id if latest else None
            # The older tools sometimes kept a round in latest/ alone.
            copy = RoundFolder(self.layout.latest)
            if (stated := copy.stated_id) and stated not in self._paths and copy.is_legacy:
                self._paths[stated], self.latest_id = copy.path, stated
                self._listed.setdefault(stated, describe(self.layout, copy))
        # Newest first.
        self.ids = sorted(self._paths, key=round_order, reverse=True)

    def require_rounds(self) -> "StoredRounds":
        if not self.ids:
            raise no_rounds(self.root)
        return self

    def info(self, round_id: str) -> RoundInfo:
        entry, path = self._listed[round_id], self._paths[round_id]
        return RoundInfo(
            id=round_id,
            path=path,
            generated_at=entry.at,
            mode=entry.mode,
            verdict=entry.quality,
            domain_set=entry.domain_set,
            is_latest=round_id == self.latest_id,
            is_archived=path.is_relative_to(self.layout.archive),
            is_legacy=not (path / "round.json").exists() and RoundFolder(path).is_legacy,
        )

    def resolve(self, name: str) -> str:
        """An id, `latest` (the newest round, if none is published), or a day's last round."""
        self.require_rounds()
        wanted = name.strip().upper()
        if wanted == "LATEST":
            return self.latest_id or self.ids[0]
        if wanted in self._paths:
            return wanted
        if wanted in self._listed:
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


# Rounds as plain data: what --json prints, what MCP returns, and what the terminal shows.

Document = dict[str, Any]

_BRIEF_ITEM = (
    *("id", "domain_id", "title", "url", "date", "source_channel_id", "source_channel_name"),
    *("final_score", "tension_flag", "repeat"),
)


def rounds_document(shelf: StoredRounds, limit: int | None) -> Document:
    ids = shelf.require_rounds().ids
    rounds = [info_document(shelf.info(round_id)) for round_id in ids[:limit]]
    return {"latest_round_id": shelf.latest_id, "total": len(ids), "rounds": rounds}


def info_document(info: RoundInfo) -> Document:
    return asdict(info) | {"path": info.path.as_posix()}


def round_document(opened: OpenRound, domain_ids: list[str] | None = None) -> Document:
    """The round in outline; with `domain_ids`, only what concerns those domains."""
    data, shown = opened.data, set(domain_ids or opened.domains)
    counts = Counter(item.domain_id for item in opened.items)

    def briefly(signals: list[Signal]) -> list[Document]:
        return [brief_signal(s) for s in signals if not domain_ids or shown & {*s.domain_ids}]

    return {
        "kind": "round",
        "round_id": opened.info.id,
        "round": info_document(opened.info),
        "note": opened.note,
        "gates": {name: gate.model_dump() for name, gate in data.gates.items()} if data else {},
        "warnings": data.warnings if data else [],
        "domains": [
            {"id": id, "name": name, "item_count": counts[id]}
            for id, name in opened.domains.items()
            if id in shown
        ],
        "signal_note": data.signal_basis.note if data and data.signal_basis else None,
        "signals": briefly(data.signals) if data else [],
        "watch": briefly(data.watch) if data else [],
        "items": [brief_item(item) for item in opened.items if item.domain_id in shown],
    }


def item_fields(item: Item | OlderItem) -> Document:
    return item.model_dump() if isinstance(item, Item) else asdict(item)


def brief_item(item: Item | OlderItem) -> Document:
    return {name: getattr(item, name, None) for name in _BRIEF_ITEM}


def brief_signal(signal: Signal) -> Document:
    return signal.model_dump(exclude={"series", "evidence"})


# `tcx show --csv`.


def export_items(opened: OpenRound, shown: Document) -> bytes:
    """The items that `shown`, a round, a domain or one item, names."""
    if shown["kind"] == "signal":
        fix = "use --json for the signal, or `tcx trend TERM --csv` for a daily series"
        raise InputError("--csv exports items, and that is a signal.", fix)
    ids = {item["id"] for item in (shown["items"] if shown["kind"] == "round" else [shown["item"]])}
    items = (item_fields(item) for item in opened.items if item.id in ids)
    return items_csv(opened.info.id, opened.domains, items)
