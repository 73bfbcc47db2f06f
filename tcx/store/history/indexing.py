"""Enter rounds in history.db, each in one transaction."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

from tcx.errors import InputError
from tcx.inputs.news_file import domains_of_news, field_text, field_url, read_news_file
from tcx.model.formats import round_day, round_order
from tcx.model.round import RoundData
from tcx.model.sampling_log import Visit
from tcx.store.history.database import indexed_stamps, insert_rows, stamp_of, still_true
from tcx.store.history.full_text import index_rows, indexed_text
from tcx.store.round_folder import DamagedRoundError, RoundFolder
from tcx.text.dates import parse_date
from tcx.text.urls import clean_url

_OBSERVED = "observed.jsonl.gz"
_TABLES_BY_ROUND = (
    *("entries", "older_items", "listings", "merges", "developments", "visits", "damage"),
)
_ENTRY_FIELDS = itemgetter(
    "entry_id", "channel_id", "title", "summary", "url", "published", "date_source", "first_seen"
)


@dataclass(frozen=True, slots=True)
class OlderItem:
    """The fields of an Item that news.md gives."""

    id: str
    domain_id: str
    title: str
    url: str | None
    date: str
    summary: str
    why_important: str
    source_channel_id: str
    source_channel_name: str


@dataclass(frozen=True, slots=True)
class OlderNews:
    # Names by id.
    domains: dict[str, str]
    items: list[OlderItem]
    # Why there are no items, if the file could not be read.
    problem: str | None = None


def read_older_news(folder: Path) -> OlderNews:
    """Read the items of a round that the older tools wrote, which has only a news.md."""
    path = folder / "news.md"
    try:
        news = read_news_file(path)
        domain_set, domain_of = domains_of_news(news, path)
    except InputError as error:
        return OlderNews({}, [], error.problem)
    ranks: Counter[str] = Counter()
    items = []
    for item in news.items:
        domain_id = domain_of[item.heading]
        ranks[domain_id] += 1
        published = parse_date(field_text(item, "date"))
        items.append(
            OlderItem(
                id=f"{domain_id}-{ranks[domain_id]:03}",
                domain_id=domain_id,
                title=item.title,
                url=clean_url(field_url(item)) or None,
                date=published.date().isoformat() if published else "unknown",
                summary=field_text(item, "summary"),
                why_important=field_text(item, "why important"),
                source_channel_id=item.channel_id,
                source_channel_name=item.channel_name or item.channel_id,
            )
        )
    return OlderNews({domain.id: domain.name for domain in domain_set.domains}, items)


@dataclass(frozen=True, slots=True)
class RoundRecord:
    """What history keeps of a round. A part is empty when the round has no such file."""

    round_id: str
    domain_set: str | None = None
    data: RoundData | None = None
    visits: Sequence[Visit] = ()
    observed: Sequence[Mapping[str, Any]] = ()
    older: OlderNews | None = None
    # The folder's stamp, taken before it was read.
    stamp: str = ""
    # Those of its files that could not be read.
    damaged: Sequence[str] = ()


def sync_history(database: sqlite3.Connection, folders: Mapping[str, Path]) -> None:
    """Make the database hold exactly the rounds on disk."""
    stamps = indexed_stamps(database)
    current = still_true(stamps, folders)
    with database:
        for outdated in sorted(stamps.keys() - current):
            _remove(database, outdated)
    for round_id, path in folders.items():
        if round_id not in current:
            add_round(database, _read_record(RoundFolder(path)))


def add_round(database: sqlite3.Connection, record: RoundRecord) -> None:
    round_id, data = record.round_id, record.data
    day = round_day(round_id).isoformat()
    with database:
        row = (round_id, day, data.mode if data else None, record.domain_set, record.stamp)
        at = data.generated_at if data else None
        database.execute("INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?)", (*row, at))
        # An analyze round repeats its source's items and sampling log; it saw nothing itself.
        if data and data.mode == "analyze":
            return
        if record.damaged:
            lost_entries = _OBSERVED in record.damaged
            database.execute("INSERT INTO damage VALUES (?, ?)", (round_id, lost_entries))
        add_entries(database, round_id, record.observed)
        index_rows(database, "entries", list(map(indexed_text, record.observed)))
        _add_visits(database, round_id, record.visits)
        _add_names(database, round_id, "channel", {v.id: v.name for v in record.visits})
        if record.older:
            _add_older_news(database, round_id, record.older)
        if data:
            _add_names(database, round_id, "domain", {d.id: d.name for d in data.domains})
            listings = [(record.domain_set, round_id, item.story_id) for item in data.items]
            database.executemany("INSERT OR IGNORE INTO listings VALUES (?, ?, ?)", listings)
            merged = data.story_merges | data.development_merges
            merges = [(round_id, *pair) for pair in merged.items()]
            database.executemany("INSERT INTO merges VALUES (?, ?, ?)", merges)
            found = [(round_id, d.id, d.title, " ".join(d.story_ids)) for d in data.developments]
            insert_rows(database, "developments", found)
            _add_names(database, round_id, "spelling", data.spellings)


def add_entries(
    database: sqlite3.Connection, round_id: str, observed: Sequence[Mapping[str, Any]]
) -> None:
    """Insert the entries without committing. `index_rows` must follow."""
    rows = [
        (
            None,
            round_id,
            *_ENTRY_FIELDS(row),
            row.get("guid"),
            row["story_id"],
            " ".join(row["domain_ids"]),
            row.get("publisher"),
            "\n".join(row.get("categories", ())),
            "\n".join(row.get("authors", ())),
        )
        for row in observed
    ]
    insert_rows(database, "entries", rows)


def _add_visits(database: sqlite3.Connection, round_id: str, visits: Iterable[Visit]) -> None:
    day, sequence = round_day(round_id).isoformat(), round_order(round_id)[1]
    database.executemany(
        "INSERT INTO visits VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                visit.id,
                day,
                sequence,
                round_id,
                visit.outcome == "failed",
                visit.span.first if visit.span else None,
                visit.span.last if visit.span else None,
                visit.model_dump_json(exclude_defaults=True),
            )
            for visit in visits
        ),
    )


def _add_older_news(database: sqlite3.Connection, round_id: str, news: OlderNews) -> None:
    rows: dict[str, dict[str, Any]] = {}
    for item in news.items:
        is_dated = item.date != "unknown"
        row: dict[str, Any] = {
            "entry_id": f"{item.source_channel_id} {item.title.casefold()}",
            "channel_id": item.source_channel_id,
            "title": item.title,
            "summary": item.summary,
            "url": item.url or "",
            "published": item.date if is_dated else round_day(round_id).isoformat(),
            "date_source": "page" if is_dated else "first_seen",
            "domain_ids": [],
        }
        rows.setdefault(row["entry_id"], row)["domain_ids"].append(item.domain_id)
    database.executemany(
        "INSERT INTO older_items VALUES (NULL, :round, :entry_id, :channel_id, :title, :summary, "
        ":url, :published, :date_source, :domains)",
        (
            row | {"round": round_id, "domains": " ".join(row["domain_ids"])}
            for row in rows.values()
        ),
    )
    index_rows(database, "older_items", list(map(indexed_text, rows.values())))
    channels = {item.source_channel_id: item.source_channel_name for item in news.items}
    _add_names(database, round_id, "channel", channels)
    _add_names(database, round_id, "domain", news.domains)


def _add_names(
    database: sqlite3.Connection, round_id: str, kind: str, names: Mapping[str, str]
) -> None:
    database.executemany(
        "INSERT INTO names VALUES (?, ?, ?, ?) ON CONFLICT (kind, id) DO UPDATE "
        "SET name = excluded.name, round = excluded.round WHERE excluded.round > round",
        ((kind, *pair, round_id) for pair in names.items()),
    )


def _remove(database: sqlite3.Connection, round_id: str) -> None:
    database.execute("DELETE FROM rounds WHERE id = ?", (round_id,))
    for table in _TABLES_BY_ROUND:
        database.execute(f"DELETE FROM {table} WHERE round = ?", (round_id,))


def _read_record(folder: RoundFolder) -> RoundRecord:
    """Read a round. A damaged file costs only its own part."""
    stamp, timed_stamp = stamp_of(folder.path), stamp_of(folder.path, with_times=True)
    if folder.is_legacy:
        return RoundRecord(folder.path.name, older=read_older_news(folder.path), stamp=stamp)
    data, visits, observed = None, None, None
    with suppress(DamagedRoundError):
        data = folder.data()
    with suppress(DamagedRoundError):
        visits = folder.sampling().visits
    with suppress(DamagedRoundError):
        observed = folder.observed()
    domain_set = folder.fact("inputs", "domain_set", "key")
    parts = {"round.json": data, "sampling_log.yaml": visits, _OBSERVED: observed}
    # An emptied or shortened file of entries may still be readable.
    if folder.fact("acceptance", "observed") not in (None, len(observed or ())):
        parts[_OBSERVED] = None
    damaged = [name for name, part in parts.items() if part is None]
    stamp = timed_stamp if damaged else stamp
    return RoundRecord(
        folder.path.name, domain_set, data, visits or (), observed or (), None, stamp, damaged
    )
