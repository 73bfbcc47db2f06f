"""Look up a story in history: all of its reports, and its development."""

import json
import sqlite3
from collections import defaultdict
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from functools import cached_property

from tcx.model.formats import day_prefix
from tcx.store.history.database import story_resolver
from tcx.store.history.full_text import HIT_COLUMNS, Hit, hits_of
from tcx.text.languages import language_of

# No round links a story that is older than this.
_LINKED_DAYS = 35


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Hit):
    """An entry of a story, whether or not it matched the search itself."""

    language: str


class Stories:
    """The stories on record, under the ids that they have after all merges."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.standing_id = story_resolver(database)

    def reports(self, story_id: str) -> list[Report]:
        """Return the story's entries, oldest first."""
        rows = self._database.execute(
            f"SELECT {HIT_COLUMNS} FROM entries AS own "
            "WHERE story_id IN (SELECT value FROM json_each(?)) AND NOT EXISTS "
            "(SELECT 1 FROM entries WHERE entry_id = own.entry_id AND round < own.round) "
            "ORDER BY published, entry_id",
            (json.dumps(self._ids(story_id)),),
        )
        return [
            Report(**asdict(hit), language=language_of(hit.title, self._language(hit.channel_id)))
            for hit in hits_of(self._database, rows.fetchall())
        ]

    def development(self, story_id: str, began: date) -> tuple[str, str] | None:
        """Return the id and title of the last development that held the story."""
        row = self._database.execute(
            "SELECT id FROM developments WHERE round BETWEEN ? AND ? AND EXISTS "
            "(SELECT 1 FROM json_each(?) WHERE instr(story_ids, value)) ORDER BY round DESC",
            (
                day_prefix(began),
                day_prefix(began + timedelta(days=_LINKED_DAYS)),
                json.dumps(self._ids(story_id)),
            ),
        ).fetchone()
        newest = "SELECT id, title FROM developments WHERE id = ? ORDER BY round DESC"
        found: tuple[str, str] | None = row and self._database.execute(newest, row).fetchone()
        return found

    def _ids(self, story_id: str) -> list[str]:
        return [story_id, *self._former_ids.get(story_id, ())]

    @cached_property
    def _former_ids(self) -> dict[str, set[str]]:
        former = defaultdict(set)
        for pair in self._database.execute("SELECT dropped, kept FROM merges"):
            for id in pair:
                former[self.standing_id(id)].add(id)
        return former

    def _language(self, channel_id: str) -> str | None:
        row = self._database.execute(
            "SELECT json_extract(visit, '$.language') FROM visits WHERE channel_id = ? "
            "ORDER BY day DESC LIMIT 1",
            (channel_id,),
        ).fetchone()
        return row[0] if row else None
