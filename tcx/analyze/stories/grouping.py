"""Give every entry a story, keeping the stories that earlier rounds stored."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from tcx.analyze.amounts import AmountReader
from tcx.analyze.arrays import Floats, Ints, Mask, number
from tcx.analyze.meaning import Directions
from tcx.analyze.names import NameReader
from tcx.analyze.stories.by_meaning import MeaningSimilarity, vagueness
from tcx.analyze.stories.candidates import candidate_pairs
from tcx.analyze.stories.copies import Report, find_reports, same_address
from tcx.analyze.stories.details import find_details
from tcx.analyze.stories.linkage import (
    BY_MEANING,
    BY_WORDS,
    LONGEST_DAYS,
    join_groups,
    split_weak_pairs,
)
from tcx.analyze.stories.similarity import Similarity
from tcx.analyze.stories.templates import Templates
from tcx.analyze.stories.vectors import weigh_terms
from tcx.analyze.tags import TagReader
from tcx.model.entries import Entry, oldest_first

# A summary that a channel puts under this many headlines describes the channel.
_USES_OF_A_BLURB = 3


@dataclass(frozen=True, slots=True)
class Grouping:
    """The stories of a set of entries."""

    # Entry id to story id, for every entry.
    story_of: Mapping[str, str]
    # Known stories that turned out to be one: the dropped id to the id that stands.
    merges: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Meanings:
    """What lets reports in two languages be compared. Rows and languages are by entry."""

    directions: Directions
    languages: Sequence[str]
    names: NameReader
    amounts: AmountReader
    tags: TagReader
    # The ids of the channels whose entries are research papers.
    scholarly: Collection[str] = ()


def story_id(founding_entry_id: str) -> str:
    """Return the id of the story whose oldest entry this is. Stores keep these ids."""
    digest = hashlib.sha256(founding_entry_id.encode("utf-8", "surrogatepass")).hexdigest()
    return f"S-{digest[:12]}"


def group_stories(
    entries: Sequence[Entry], known: Mapping[str, str], meanings: Meanings | None = None
) -> Grouping:
    """Group the entries into stories; without `meanings`, by their words alone.

    `known` maps the entries that earlier rounds stored to their stories, which never split.
    """
    if all(entry.entry_id in known for entry in entries):
        return Grouping({entry.entry_id: known[entry.entry_id] for entry in entries}, {})
    order = sorted(range(len(entries)), key=lambda at: oldest_first(entries[at]))
    ordered = [entries[position] for position in order]
    stories = [known.get(entry.entry_id) for entry in ordered]
    is_new = np.array([story is None for story in stories])
    reports = find_reports(ordered)
    copies = chain((report.copies for report in reports), same_address(ordered))
    groups = _certain_groups(stories, copies)
    groups = _join_alike(ordered, reports, groups, is_new, meanings, np.array(order))[groups]
    return _name_stories(ordered, stories, groups)


def _certain_groups(stories: Sequence[str | None], copies: Iterable[list[int]]) -> Ints:
    """Return for each entry the oldest entry that a stored story or a copy ties it to."""
    oldest: dict[str, int] = {}
    parent = [
        position if story is None else oldest.setdefault(story, position)
        for position, story in enumerate(stories)
    ]

    def root(position: int) -> int:
        while parent[position] != position:
            parent[position] = position = parent[parent[position]]
        return position

    for positions in copies:
        # Only a new entry can show that two stored stories are one.
        if len(positions) > 1 and any(stories[position] is None for position in positions):
            roots = [root(position) for position in positions]
            first = min(roots)
            for other in roots:
                parent[other] = first
    for position, above in enumerate(parent):
        parent[position] = parent[above]
    return np.array(parent)


def _join_alike(
    entries: Sequence[Entry],
    reports: Sequence[Report],
    groups: Ints,
    is_new: Mask,
    meanings: Meanings | None,
    rows: Ints,
) -> Ints:
    """Map each group to the one that it joins. `rows` gives each entry's row in `meanings`."""
    firsts = np.array([report.copies[0] for report in reports])
    days = np.array([entries[first].published.timestamp() for first in firsts.tolist()]) / 86400
    if not is_new[firsts].any():
        return np.arange(len(entries))
    near = _within_reach(days, is_new[firsts], groups[firsts])
    reports = [reports[index] for index in np.flatnonzero(near).tolist()]
    firsts, days = firsts[near], days[near]
    words, titles, summaries = _by_words(entries, reports, days)
    pairs, score = candidate_pairs(words.vectors.whole, days, is_new[firsts]), words.between
    if meanings:
        # The name of a column says nothing of the event.
        directions = meanings.directions[rows[firsts]] * ~words.recurring[:, None]
        meaning = MeaningSimilarity(
            words=words,
            details=find_details(
                titles, summaries, meanings.names, meanings.amounts, meanings.tags
            ),
            directions=directions,
            vagueness=vagueness(directions, meanings.directions),
            is_paper=np.array(
                [entries[at].channel_id in meanings.scholarly for at in firsts.tolist()]
            ),
            languages=number(meanings.languages[row] for row in rows[firsts].tolist())[0],
        )
        one, other = meaning.near_pairs(is_new[firsts])
        pairs, score = (np.append(pairs[0], one), np.append(pairs[1], other)), meaning.between
    is_known = np.bincount(groups[~is_new], minlength=len(entries)) > 0
    thresholds = BY_MEANING if meanings else BY_WORDS
    joined = join_groups(groups[firsts], is_known, days, pairs, score, thresholds)
    return split_weak_pairs(joined, groups[firsts], score, thresholds)


def _within_reach(days: Floats, is_new: Mask, groups: Ints) -> Mask:
    """Mark the reports of every group that lies near enough in time to a new report."""
    new_days = days[is_new]
    after = np.searchsorted(new_days, days - LONGEST_DAYS)
    near = np.searchsorted(new_days, days + LONGEST_DAYS, side="right") > after
    return np.isin(groups, groups[near])


def _by_words(
    entries: Sequence[Entry], reports: Sequence[Report], days: Floats
) -> tuple[Similarity, list[str], list[str]]:
    """Return the reports' similarity by words, and the titles and summaries that it rests on."""
    firsts = [entries[report.copies[0]] for report in reports]
    titles, summaries = [], []
    for report, entry in zip(reports, firsts, strict=True):
        titles.append("" if report.recurring else entry.title)
        summaries.append(entry.summary or max((entries[c].summary for c in report.copies), key=len))
    channels, _ = number(entry.channel_id for entry in firsts)
    by_channel = list(zip(channels.tolist(), summaries, strict=True))
    uses = Counter(by_channel)
    summaries = [text if uses[own, text] < _USES_OF_A_BLURB else "" for own, text in by_channel]
    similarity = Similarity(
        vectors=weigh_terms(titles, summaries, channels),
        days=days,
        channels=channels,
        recurring=np.array([report.recurring for report in reports]),
        templates=Templates(titles, summaries),
    )
    return similarity, titles, summaries


def _name_stories(
    entries: Sequence[Entry], stories: Sequence[str | None], groups: Ints
) -> Grouping:
    """Give each group an id: that of its oldest stored story, or else a new one."""
    founders: list[int] = groups.tolist()
    names: dict[int, str] = {}
    merges = {}
    for founder, story in zip(founders, stories, strict=True):
        if story is not None and names.setdefault(founder, story) != story:
            merges[story] = names[founder]
    story_of = {}
    for founder, entry in zip(founders, entries, strict=True):
        if founder not in names:
            names[founder] = story_id(entries[founder].entry_id)
        story_of[entry.entry_id] = names[founder]
    return Grouping(story_of, merges)
