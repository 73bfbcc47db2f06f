"""Build the muter from the settings, and apply today's rules to rounds that were made earlier."""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime

from tcx.analyze.muting import Link, Muter, links_of, without_muted
from tcx.inputs.shipped_words import load_spellings
from tcx.model.entries import Entry
from tcx.model.round import UNKNOWN_DATE, RoundData
from tcx.model.settings import Config, MuteSettings
from tcx.store.history.full_text import stored_names
from tcx.store.history.past import Past

_NO_TIME = datetime.min.replace(tzinfo=UTC)


def build_muter(
    rules: Sequence[MuteSettings],
    today: date,
    channel_names: Mapping[str, str],
    learned: Mapping[str, str] | None = None,
) -> Muter:
    return Muter(rules, today, channel_names, lambda word: load_spellings().of(word, learned))


def muted_name_notes(config: Config) -> list[str]:
    """Return a note for each followed name that today's mute rules hide."""
    muter = build_muter(config.mute, datetime.now(UTC).date(), {})
    hidden = (name.name for name in config.follow if muter.forbids(name.name))
    return [f"{name} is followed, but a mute rule hides its stories." for name in hidden]


class StoredRoundMuter:
    """Clears stored rounds by today's rules. A round cites only headlines; history has the rest."""

    def __init__(
        self, database: sqlite3.Connection, rules: Sequence[MuteSettings], today: date
    ) -> None:
        names, learned = stored_names(database, "channel"), stored_names(database, "spelling")
        self._muter = build_muter(rules, today, names, learned)
        self._past = Past(database, date.max)
        self._seen: set[Link] = set()
        self._hidden: set[Link] = set()

    def cleared(self, data: RoundData) -> RoundData:
        if not self._muter:
            return data
        links = [e for e in links_of(data) if (e.channel_id, e.url) not in self._seen]
        self._seen |= {(link.channel_id, link.url) for link in links}
        entries = [
            *(item.as_entry(_NO_TIME) for item in data.items),
            *(
                Entry("", e.channel_id, e.title, "", e.url or "", _NO_TIME, "feed", _NO_TIME)
                for e in links
            ),
        ]
        if days := sorted({link.date for link in links} - {UNKNOWN_DATE}):
            urls = [link.url for link in links if link.url]
            entries += self._past.entries_at(urls, days[0], days[-1]).entries.values()
        self._hidden |= {(e.channel_id, e.url) for e in entries if self._muter.rules_hiding(e)}
        return without_muted(data, self._muter, self._hidden)
