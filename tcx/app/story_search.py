"""Find stories instead of entries: by words (`tcx search --stories`) or by meaning (`--about`)."""

import math
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tcx.app.find_root import require_rounds
from tcx.app.search import Query, select
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig, chosen_model
from tcx.store.history.full_text import Selection, matching_rows, recorded_days, titles_matching
from tcx.store.history.reading import read_history
from tcx.store.history.stories import Report, Stories

RECENT_DAYS = 30
# Bounds the time and the memory of a search for a very common word.
_MOST_ENTRIES = 100_000
# What a channel adds to a story's rank if only its summary matches, beside 1 for its headline.
_PASSING_MENTION = 0.3
# What twice the channels add to a story's nearness in meaning.
_WIDER_COVERAGE = 0.04


@dataclass(frozen=True, slots=True, kw_only=True)
class StoryHit:
    """A story that matched a search, shown by one of its real headlines."""

    story_id: str
    title: str
    url: str | None
    channel_id: str
    channel_name: str
    # Those of its first and last report.
    date: str
    last_date: str
    # Its coverage, in all languages, whether or not the reports matched.
    entries: int
    channels: int
    # The commonest first, as are the domains.
    languages: tuple[str, ...]
    domain_ids: tuple[str, ...]
    development_id: str | None
    development_title: str | None
    # The one that shows it, then one in each further language, then the rest.
    reports: tuple[Report, ...]


@dataclass(frozen=True, slots=True)
class FoundStories:
    query: str
    about: str | None
    # The best covered, newest first. With `about`, the nearest first.
    stories: list[StoryHit]
    total: int
    more: bool
    # What the search lacked.
    notes: list[str]


class Match(NamedTuple):
    """An entry that passed the query's words and filters."""

    number: int
    story_id: str
    channel_id: str
    title: str
    day: str


# A score for each match, or 0 for one that is not wanted; and notes.
Scores = tuple[Sequence[float], list[str]]


def search_stories(
    root: Path,
    query: Query,
    loaded: LoadedConfig,
    limit: int,
    *,
    about: str | None = None,
    offset: int = 0,
    update: bool = True,
) -> FoundStories:
    """Return up to `limit` stories. With `about`, the query's words only narrow the search."""
    if about is not None and not any(map(str.isalnum, about)):
        raise InputError("--about has no words.", 'describe a subject: --about "data centre bans"')
    with read_history(require_rounds(root), update) as database:
        stories, selection = Stories(database), select(database, query)
        if about and not query.since and (recorded := recorded_days(database)):
            since = min(query.until or date.max, recorded[1]) - timedelta(days=RECENT_DAYS - 1)
            selection = replace(selection, since=since)
        matches, notes = _matches(database, selection, stories.standing_id)
        if about:
            from tcx.app.search_by_meaning import nearness

            scores, lacks = nearness(database, selection, matches, about, query.exact, loaded)
        else:
            scores, lacks = _prominence(selection, matches, loaded)
        ranked = _ranked(matches, scores, by_best=bool(about))
        languages = loaded.config.report.languages
        hits = [_hit(stories, *found, languages) for found in ranked[offset : offset + limit]]
    if not about:
        hits.sort(key=lambda hit: hit.date, reverse=True)
    more = len(ranked) > offset + limit
    return FoundStories(query.text, about, hits, len(ranked), more, [*notes, *lacks])


def _matches(
    database: sqlite3.Connection, selection: Selection, standing_id: Callable[[str], str]
) -> tuple[list[Match], list[str]]:
    columns = "number, story_id, channel_id, title, substr(published, 1, 10)"
    rows = islice(matching_rows(database, "entries", columns, selection), _MOST_ENTRIES)
    matches = [Match(number, standing_id(story), *rest) for number, story, *rest in rows]
    if len(matches) < _MOST_ENTRIES:
        return matches, []
    note = f"Only the newest {_MOST_ENTRIES:,} entries were weighed, back to {matches[-1].day}."
    return matches, [f"{note} Narrow the search for older ones."]


def _prominence(selection: Selection, matches: Sequence[Match], loaded: LoadedConfig) -> Scores:
    in_title = titles_matching([m.title for m in matches], selection.expression or '""')
    scores = [1.0 if place in in_title else _PASSING_MENTION for place in range(len(matches))]
    lack = "Without a sentence model, a story seldom holds the reports of other languages."
    return scores, [] if chosen_model(loaded) else [lack]


def _ranked(
    matches: Sequence[Match], scores: Sequence[float], by_best: bool
) -> list[tuple[str, dict[str, float]]]:
    """Return each story with its titles' scores: best first, and among equals newest first."""
    titles: dict[str, dict[str, float]] = defaultdict(dict)
    channels: dict[str, dict[str, float]] = defaultdict(dict)
    for match, score in zip(matches, scores, strict=True):
        if score:
            titles[match.story_id][match.title] = score
            own = channels[match.story_id]
            own[match.channel_id] = max(own.get(match.channel_id, 0.0), score)
    ranks = {
        id: max(own.values()) + _WIDER_COVERAGE * math.log2(len(own))
        if by_best
        else sum(own.values())
        for id, own in channels.items()
    }
    return sorted(titles.items(), key=lambda pair: -ranks[pair[0]])


def _hit(
    stories: Stories, story_id: str, scores: Mapping[str, float], languages: Sequence[str]
) -> StoryHit:
    reports = stories.reports(story_id)

    def merit(report: Report) -> tuple[int, float]:
        return [*languages, report.language].index(report.language), -scores.get(report.title, 0)

    ordered = sorted(reports, key=merit)
    first_in = {report.language: report for report in reversed(ordered)}
    ordered.sort(key=lambda report: first_in[report.language] is not report)
    development = stories.development(story_id, date.fromisoformat(reports[0].date))
    return StoryHit(
        story_id=story_id,
        title=ordered[0].title,
        url=ordered[0].url,
        channel_id=ordered[0].channel_id,
        channel_name=ordered[0].channel_name,
        date=reports[0].date,
        last_date=reports[-1].date,
        entries=len(reports),
        channels=len({report.channel_id for report in reports}),
        languages=_commonest(report.language for report in reports),
        domain_ids=_commonest(id for report in reports for id in report.domain_ids)[:3],
        development_id=development[0] if development else None,
        development_title=development[1] if development else None,
        reports=tuple(ordered),
    )


def _commonest(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name, _ in Counter(names).most_common())
