"""Group a round's entries into stories, settle their routes, and cut the analysis window."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.corrections import Moved
from tcx.analyze.coverage import language_in
from tcx.analyze.cues import wording_reader
from tcx.analyze.meaning import centre
from tcx.analyze.names import NameReader, learn_spellings
from tcx.analyze.routing_by_meaning import Report, example_texts, settle_routes
from tcx.analyze.stories.grouping import Meanings, group_stories
from tcx.analyze.tags import TagReader
from tcx.app.run import Run
from tcx.app.steps.known_entries import KnownEntries
from tcx.app.steps.subjects import route_own_domains
from tcx.app.steps.user_rules import apply_corrections, hide_muted
from tcx.inputs.shipped_words import load_cues, load_vocabulary
from tcx.model.entries import Entry, Observation, Route, Window, oldest_first
from tcx.model.formats import stamp
from tcx.model.round import RuleEffect
from tcx.model.sampling_log import SWEEP, Visit


@dataclass(frozen=True, slots=True)
class Grouped:
    window: Window
    # The entries first seen tonight, as rows of observed.jsonl.gz.
    new_entries: list[dict[str, Any]]
    story_merges: dict[str, str]
    hidden: list[RuleEffect]
    moved: Moved


def group_entries(run: Run, known: KnownEntries, visits: Sequence[Visit]) -> Grouped:
    """Group the entries into stories, and cut the window that the analysis sees."""
    entries = sorted(known.entries(), key=oldest_first)
    titles = run.vectors.of([entry.title for entry in entries])
    spellings = learn_spellings(load_vocabulary(), entries, known.stories)
    meanings = None if titles is None else _meanings(known, entries, titles, spellings)
    grouping = group_stories(entries, known.stories, meanings)
    routes = _final_routes(run, known, entries, titles, grouping.story_of)
    observations = [
        Observation(entry, own, grouping.story_of[entry.entry_id])
        for entry, own in zip(entries, routes, strict=True)
    ]
    directions = meanings.directions if meanings else None
    observations = route_own_domains(run, observations, known.channels, directions, spellings)
    observations, moved = apply_corrections(run, observations, titles)
    news = [
        row
        for row, entry in enumerate(entries)
        if entry.published >= known.since and entry.date_source != "backlog"
    ]

    listed: dict[str, str] = {}
    for story, round_id in sorted(known.listed_before.items(), key=lambda pair: pair[1]):
        listed.setdefault(grouping.merges.get(story, story), round_id)
    answers = [visit for visit in visits if visit.outcome != "failed"]
    window = Window(
        now=known.now,
        domains=known.router.domains,
        channels=known.channels,
        observations=[observations[row] for row in news],
        observed_days=known.observed_days(visits),
        answered=frozenset(visit.id for visit in answers),
        listed_before=listed,
        sampled=frozenset(visit.id for visit in answers if visit.reason != SWEEP),
        directions=None if directions is None else directions[news],
        spellings=spellings,
        themes=known.router.themes,
    )
    # Muted entries are stored with their routes and stories, so that un-muting loses nothing.
    window, hidden = hide_muted(run, window, known.new_ids)
    observed = [_row(o) for o in observations if o.entry.entry_id in known.new_ids]
    observed.sort(key=itemgetter("channel_id", "entry_id"))
    return Grouped(window, observed, dict(sorted(grouping.merges.items())), hidden, moved)


def _meanings(
    known: KnownEntries,
    entries: Sequence[Entry],
    titles: NDArray[np.int8],
    spellings: Mapping[str, str],
) -> Meanings:
    cues, languages = load_cues(), [language_in(entry, known.channels) for entry in entries]
    return Meanings(
        directions=centre(titles, languages),
        languages=languages,
        names=NameReader(load_vocabulary(), spellings),
        amounts=wording_reader(cues).amounts,
        tags=TagReader(load_vocabulary(), cues),
        scholarly={
            id for id, found in known.channels.items() if cues.traits(found.shard).scholarly
        },
    )


def _final_routes(
    run: Run,
    known: KnownEntries,
    entries: Sequence[Entry],
    titles: NDArray[np.int8] | None,
    story_of: Mapping[str, str],
) -> list[tuple[Route, ...]]:
    """Route by words, meaning and story, or by words alone if there is no sentence model."""
    examples = run.vectors.of(example_texts(known.router))
    by_words = ((entry.entry_id, known.routed(entry.channel_id)) for entry in entries)
    if titles is None or examples is None:
        return [routed.routes(name) for name, routed in by_words]
    reports = [
        Report(entry.title, entry.summary, own.matches[name], own.prior, story_of[name])
        for entry, (name, own) in zip(entries, by_words, strict=True)
    ]
    return settle_routes(known.router, reports, titles, examples)


def _row(observation: Observation) -> dict[str, Any]:
    """Return the fields of an ObservedEntry, which would be slow to build for every entry."""
    entry = observation.entry
    rare = {"publisher": entry.publisher, "categories": entry.categories, "authors": entry.authors}
    return {
        "entry_id": entry.entry_id,
        "title": entry.title,
        "summary": entry.summary,
        "url": entry.url,
        "published": stamp(entry.published),
        "date_source": entry.date_source,
        "first_seen": stamp(entry.first_seen),
        "channel_id": entry.channel_id,
        "domain_ids": [route.domain_id for route in observation.routes],
        "story_id": observation.story_id,
        "guid": entry.guid,
    } | {name: value for name, value in rare.items() if value}
