"""Read a store's rounds into a brief (`tcx brief`), or a development's life (`tcx story`)."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path

from tcx.app.browse import StoredRounds
from tcx.app.find_root import require_rounds
from tcx.app.muting import StoredRoundMuter
from tcx.app.search import Query, domains_named, select
from tcx.errors import InputError
from tcx.model.brief import Brief, Chronicle
from tcx.model.formats import round_day
from tcx.model.round import Item, RoundData
from tcx.model.settings import MuteSettings
from tcx.report.brief import USUAL_DAYS, build_brief
from tcx.report.chronicles import Chronicles, evidence_day
from tcx.store.history.full_text import matching_rows, titles_matching
from tcx.store.history.reading import read_history
from tcx.store.round_folder import DamagedRoundError
from tcx.text.english import counted, listed

_MOST_DAYS = 3660
_ID = re.compile(r"(?:DV-)?([0-9a-f]{10})|DV-[0-9a-f]*", re.IGNORECASE)
_STORY_ID, _ITEM_ID = re.compile("S-[0-9a-f]{12}"), re.compile(r"\S+-\d{3}")
_MOST_HITS, _MOST_CANDIDATES = 20_000, 10
# The best match is the answer if it has so many times the reports of the next. One with this share
# of its reports, or less, is not named.
_CLEAR_LEAD, _STRAY_SHARE = 3, 0.1
# What a report counts if only its summary matches.
_IN_PASSING = 0.25
_RECENT = timedelta(days=75)


@dataclass(frozen=True, slots=True)
class StoryFound:
    """The development that was meant, if that is clear, and the others that match, best first."""

    development: Chronicle | None
    candidates: list[Chronicle]
    notes: list[str]


class _Rounds:
    """Opens a store's rounds one at a time, and notes those that it had to leave out."""

    def __init__(self, root: Path, cleared: Callable[[RoundData], RoundData]) -> None:
        self.stored = StoredRounds(root).require_rounds()
        self._cleared = cleared
        self._damaged: set[str] = set()
        self._markdown_only: set[str] = set()

    def read(self, ids: Iterable[str]) -> Iterator[RoundData]:
        for id in ids:
            try:
                if data := self.stored.open(id).data:
                    yield self._cleared(data)
                else:
                    self._markdown_only.add(id)
            except DamagedRoundError:
                self._damaged.add(id)

    def last_day(self) -> date:
        """Return the day on which the store's news ends."""
        days = []
        for data in self.read(self.stored.ids):
            days.append(evidence_day(data))
            # An analyze round may have been made from a much older one.
            if data.mode != "analyze":
                break
        if not days:
            problem = f"{self.stored.root} holds no round that can be read. {' '.join(self.notes)}"
            raise InputError(problem, "make one with `tcx full`")
        return max(days)

    @property
    def notes(self) -> list[str]:
        notes = []
        if self._damaged:
            notes.append(f"Left out as damaged: {listed(sorted(self._damaged))}; see tcx verify.")
        if count := len(self._markdown_only):
            notes.append(f"Left out: {counted(count, 'round')} of the older tools, with no data.")
        return notes


@contextmanager
def _open_rounds(root: Path, mute: Sequence[MuteSettings], update: bool) -> Iterator[_Rounds]:
    """Yield the store's rounds as today's mute rules leave them."""
    if not mute:
        yield _Rounds(root, lambda data: data)
        return
    with read_history(require_rounds(root), update) as database:
        yield _Rounds(root, StoredRoundMuter(database, mute, datetime.now(UTC).date()).cleared)


def make_brief(
    root: Path,
    since: date | None = None,
    days: int | None = None,
    domains: Sequence[str] = (),
    mute: Sequence[MuteSettings] = (),
    update: bool = True,
) -> Brief:
    """Return the brief from `since`, or of the last `days`, up to the store's newest news."""
    if since and days is not None:
        raise InputError("A brief cannot have both a start and a length.", "give since or days")
    if days is not None and not 1 <= days <= _MOST_DAYS:
        raise InputError(f"A brief cannot cover {days:,} days.", f"give 1 to {_MOST_DAYS:,}")
    with _open_rounds(root, mute, update) as rounds:
        last = rounds.last_day()
        since = since or last - timedelta(days=(days or USUAL_DAYS) - 1)
        if since > last:
            raise InputError(
                f"The news in {root} ends on {last}.", "give that day or an earlier one"
            )
        ids = [id for id in rounds.stored.ids if round_day(id) >= since]
        names = dict.fromkeys(
            n for given in domains for n in _domain_names(given, rounds.read(ids))
        )
        brief = build_brief(rounds.read(reversed(ids)), since, list(names))
    return brief.model_copy(update={"notes": [*brief.notes, *rounds.notes]})


def _domain_names(given: str, newest_first: Iterable[RoundData]) -> list[str]:
    """Return what `given` means in the newest round that knows it. Domain sets reuse ids."""
    refusals = []
    for data in newest_first:
        names = {domain.id: domain.name for domain in data.domains}
        try:
            return [names[id] for id in domains_named(given, names)]
        except InputError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def find_story(
    root: Path, wanted: str, mute: Sequence[MuteSettings] = (), update: bool = True
) -> StoryFound:
    """Find a development by its id, a former one, a story's or item's, or words as for search."""
    wanted = wanted.strip()
    if not wanted:
        raise InputError("Nothing was named.", "give an id from `tcx brief`, or a few words")
    as_id = _ID.fullmatch(wanted)
    id = f"DV-{as_id[1].lower()}" if as_id and as_id[1] else ""
    with _open_rounds(root, mute, update) as rounds:
        chronicles = _chronicles(rounds, id)
    if not chronicles:
        problem = " ".join([f"No round in {root} has a development.", *rounds.notes])
        raise InputError(problem, "make one with `tcx full`, or use `tcx search`")
    item = _latest_item(rounds, wanted)
    id = id or chronicles.holder_of(item.story_id if item else wanted)
    if id in chronicles:
        return StoryFound(chronicles[id], [], rounds.notes)
    if item or _STORY_ID.fullmatch(wanted):
        fix = "`tcx show ITEM` and `tcx search --stories` give a single story's reports"
        raise InputError(f"{wanted} is part of no development.", fix)
    if as_id:
        problem = " ".join([f"No round in {root} has the development {wanted}.", *rounds.notes])
        raise InputError(problem, "take an id from `tcx brief`, or give a few words")
    matches = _matching(root, wanted, chronicles, update)
    if not matches:
        fix = "try fewer words, or use `tcx search`, which also finds single reports and muted ones"
        raise InputError(f"No development matches {wanted!r}.", fix)
    (best, reports), *rest = matches[:_MOST_CANDIDATES]
    others = [other for other, _ in rest]
    if all(reports >= _CLEAR_LEAD * theirs for _, theirs in rest):
        return StoryFound(best, others, rounds.notes)
    return StoryFound(None, [best, *others], rounds.notes)


def _latest_item(rounds: _Rounds, name: str) -> Item | None:
    latest = rounds.read(["latest"] if _ITEM_ID.fullmatch(name) else ())
    return next((i for data in latest for i in data.items if i.id.lower() == name.lower()), None)


def _chronicles(rounds: _Rounds, id: str) -> Chronicles:
    """Read every round, unless the development with this id began well within the last months."""
    ids = rounds.stored.ids
    start = round_day(ids[0]) - _RECENT
    if id and round_day(ids[-1]) < start:
        recent = Chronicles(rounds.read(name for name in ids[::-1] if round_day(name) >= start))
        if id in recent and date.fromisoformat(recent[id].first_date) > start + _RECENT / 3:
            return recent
    return Chronicles(rounds.read(reversed(ids)))


def _matching(
    root: Path, query: str, chronicles: Chronicles, update: bool
) -> list[tuple[Chronicle, float]]:
    """Return the developments that match, each with its matching reports, the most first."""
    with read_history(require_rounds(root), update) as database:
        selection = select(database, Query(query))
        found = matching_rows(database, "entries", "story_id, title", selection)
        rows = list(islice(found, _MOST_HITS))
    titled = titles_matching([title for _, title in rows], selection.expression or '""')
    reports: dict[str, float] = defaultdict(float)
    for place, (story_id, _) in enumerate(rows):
        reports[chronicles.standing_id(story_id)] += 1 if place in titled else _IN_PASSING
    counts = {id: sum(reports[story] for story in chronicles.story_ids(id)) for id in chronicles}
    least = _STRAY_SHARE * max(counts.values())
    ranked = sorted(counts, key=counts.__getitem__, reverse=True)
    return [(chronicles[id], counts[id]) for id in ranked if counts[id] > least]


def story_document(found: StoryFound) -> dict[str, object]:
    """Return what --json prints: the development's fields, or only candidates if it is unclear."""
    outline = {"id", "title", "status", "domains", "first_date", "last_date", "publishers"}
    return (found.development.model_dump() if found.development else {}) | {
        "candidates": [other.model_dump(include=outline) for other in found.candidates],
        "notes": found.notes,
    }
