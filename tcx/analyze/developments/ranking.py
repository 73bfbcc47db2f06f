"""Choose the developments that a round lists, best first, and keep their ids between rounds."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from statistics import fmean

from tcx.analyze.coverage import Story, language_in, reports_of
from tcx.analyze.developments.describing import describe
from tcx.analyze.developments.linking import link_stories
from tcx.analyze.story_index import StoryIndex
from tcx.model.round import Development

# Stories this old are still linked. Beyond the most, those that one publisher carried give way.
LINKED_FOR, _MOST_STORIES = timedelta(days=21), 8000
# What a report adds to attention is halved in so many days.
_HALF_LIFE_DAYS = 2.5
# It counts fully in a story of so many publishers. In a smaller one, it can still count up to this
# much as part of a slow theme.
_WELL_COVERED, _THEME = 8, 0.8
# At 1, the leaders of all domains would tie; at 0, the busiest domain would take every place.
_AGAINST_THE_USUAL = 0.6
# A round lists this many, and then each domain's best few if they are not among them.
_LISTED, _PER_DOMAIN = 40, 3
# So many lead on attention alone. After them, attention is multiplied: for each day since the last
# step, for having only a step that is an item anyway, and for the best of a domain not yet shown.
_FIRST, _A_QUIET_DAY, _ONE_STEP, _BEST_OF_A_DOMAIN = 10, 0.6, 0.25, 4
# A development with this many publishers stays listed until it is over.
_FOLLOWED_PUBLISHERS = 8
# A further domain needs this share of the votes of the first.
_FURTHER_DOMAIN_SHARE = 0.4


@dataclass(frozen=True, slots=True)
class Developments:
    """What a round records of its developments."""

    # Best first.
    listed: list[Development]
    # Ids of the last round that are now part of another development, each mapped to that one.
    merges: dict[str, str]
    # Listed or not. Signals test them all, since a choice by recent attention would bias the test.
    groups: list[list[Story]]


@dataclass(frozen=True, slots=True)
class _Group:
    # Each with how well it fits the others.
    stories: dict[Story, float]
    domain_ids: list[str]
    weight: float


def find_developments(
    index: StoryIndex,
    previous: Sequence[Development],
    story_merges: Mapping[str, str],
    recent_days: int,
    known: Mapping[str, Sequence[str]] | None = None,
) -> Developments:
    """Return the developments.

    `previous` are those of the last round. `known` has the story ids of earlier ones too, so that a
    subject which returns after some quiet days gets its id back.
    """
    groups = [
        _Group(stories, _domain_ids(stories), _attention(index, stories))
        for stories in link_stories(index, _linkable(index))
        if len({name for story in stories for name in story.publishers}) > 1
    ]
    groups = _ranked(groups)
    before = {development.id: development for development in previous}
    held = {**(known or {}), **{id: own.story_ids for id, own in before.items()}}
    heirs, merges = _inherit(groups, held, before, story_merges)
    shown: Counter[str] = Counter()
    listed: list[Development] = []
    for place, group in enumerate(groups):
        earlier, home = before.get(heirs.get(place, "")), group.domain_ids[0]
        is_current = index.window.now - _latest(group.stories) < timedelta(days=recent_days)
        is_wanted = is_current and (len(listed) < _LISTED or shown[home] < _PER_DOMAIN)
        # One that was listed stays until it has been shown as over, so that it keeps its id.
        is_followed = earlier and (
            (earlier.status != "over" and earlier.publishers >= _FOLLOWED_PUBLISHERS)
            or earlier.id in merges.values()
        )
        if is_wanted or is_followed:
            id = heirs.get(place) or _new_id(group.stories, held)
            found = describe(
                index, id, group.stories, group.domain_ids, group.weight, earlier, recent_days
            )
            # One report and its echoes, such as a press release, are no development.
            if is_followed or sum(step.publishers for step in found.timeline) > 1:
                shown[home] += 1
                listed.append(found)
    listed = _in_reading_order(listed, index.window.now.date())
    return Developments(listed, merges, [list(group.stories) for group in groups])


def _in_reading_order(ranked: Sequence[Development], today: date) -> list[Development]:
    """Keep the first ten, and order the rest by what they add to those and to the items."""
    first, rest = ranked[:_FIRST], ranked[_FIRST:]
    worth = {}
    for found in rest:
        quiet_days = max(0, (today - date.fromisoformat(found.timeline[-1].date)).days)
        worth[found.id] = found.attention * _A_QUIET_DAY**quiet_days
    covered = {found.domain_ids[0] for found in first}
    for found in sorted(rest, key=lambda found: -worth[found.id]):
        if len(found.timeline) == 1:
            worth[found.id] *= _ONE_STEP
        elif found.domain_ids[0] not in covered:
            covered.add(found.domain_ids[0])
            worth[found.id] *= _BEST_OF_A_DOMAIN
    return [*first, *sorted(rest, key=lambda found: -round(worth[found.id], 6))]


def _latest(stories: Iterable[Story]) -> datetime:
    return max(story.peak for story in stories)


def _linkable(index: StoryIndex) -> list[Story]:
    """Return the recent stories, less what one publisher alone carried and is no news."""
    since = index.window.now - LINKED_FOR

    def is_news(story: Story) -> bool:
        entry = story.observations[0].entry
        return not index.traits(entry).scholarly and not index.fault(entry)

    stories = [
        story
        for story in index.stories
        if story.peak >= since and (len(story.publishers) > 1 or is_news(story))
    ]
    stories.sort(key=lambda story: (len(story.publishers) > 1, story.peak), reverse=True)
    return sorted(stories[:_MOST_STORIES], key=lambda story: index.position[story.id])


def _domain_ids(stories: Iterable[Story]) -> list[str]:
    votes: dict[str, float] = defaultdict(float)
    for story in stories:
        for rank, (domain_id, confidence) in enumerate(story.domains.items()):
            votes[domain_id] += len(story.publishers) * confidence * (0.7 if rank else 1.0)
    ranked = sorted(votes, key=votes.__getitem__, reverse=True)
    return [id for id in ranked[:3] if votes[id] >= _FURTHER_DOMAIN_SHARE * votes[ranked[0]]]


def _attention(index: StoryIndex, fits: Mapping[Story, float]) -> float:
    """Count the publishers that are following the subject, each by how lately it reported.

    A publisher counts once however much it writes, and a reprint not at all, so that a flood or a
    copied release gains nothing.
    """
    window, reports = index.window, reports_of(fits)
    originals = {entry for _, entry in reports}
    stories = [story for story in fits if not originals.isdisjoint(story.publishers.values())]
    # How surely each is on the group's subject. Two stories can be alike by chance, and the parts
    # of a long war are only loosely alike, so a fit counts for more in a larger group.
    size = math.sqrt(len(stories) - 1)
    belonging = [min(1.0, fits[story] * size) for story in stories]
    latest: dict[str, dict[str, float]] = defaultdict(dict)
    weights: dict[str, float] = {}
    for story, belongs in zip(stories, belonging, strict=True):
        by_coverage = min(1.0, len(story.publishers) / _WELL_COVERED)
        # Tenders and health tips are alike too, but no other channel takes them up.
        by_theme = _THEME * belongs * index.pairs.record[index.position[story.id]]
        weight = next(iter(story.domains.values())) ** 0.5 * max(by_coverage, by_theme)
        weights |= {entry.entry_id: weight for entry in story.publishers.values()}
    for publisher, entry in reports:
        age = max(0.0, (window.now - entry.published) / timedelta(days=1))
        weight = weights[entry.entry_id] * 2 ** (-age / _HALF_LIFE_DAYS)
        own = latest[language_in(entry, window.channels)]
        own[publisher] = max(own.get(publisher, 0.0), weight * (0.3 if index.fault(entry) else 1.0))
    # Publishers in one language follow each other, so a further language counts for more.
    attention = sum(sum(own.values()) / len(own) ** 0.2 for own in latest.values())
    # One company's assorted news is no one subject, unless a single story makes up most of it.
    reach = [len(story.publishers) for story in stories]
    unity = fmean(map(max, belonging, (count / sum(reach) for count in reach)), reach)
    return float(attention * unity)


def _ranked(groups: Sequence[_Group]) -> list[_Group]:
    """Order the groups by attention, set partly against what leads in their domain."""
    by_domain: dict[str, list[float]] = defaultdict(list)
    for group in groups:
        by_domain[group.domain_ids[0]].append(group.weight)
    usual = {id: 2 + fmean(sorted(own)[-10:]) for id, own in by_domain.items()}
    weighed = (
        replace(group, weight=group.weight / usual[group.domain_ids[0]] ** _AGAINST_THE_USUAL)
        for group in groups
    )
    return sorted(weighed, key=lambda group: -round(group.weight, 6))


def _inherit(
    groups: Sequence[_Group],
    held: Mapping[str, Sequence[str]],
    current: Container[str],
    story_merges: Mapping[str, str],
) -> tuple[dict[int, str], dict[str, str]]:
    """Return the id that each group continues, by place, and the merges among the current ids.

    An id goes to the group with most of its reports. The last round's ids have first choice.
    """
    place_of = {story.id: place for place, group in enumerate(groups) for story in group.stories}
    size_of = {story.id: len(story.publishers) for group in groups for story in group.stories}
    claims = []
    for id, story_ids in held.items():
        reports: Counter[int] = Counter()
        for story_id in dict.fromkeys(story_merges.get(own, own) for own in story_ids):
            if story_id in place_of:
                reports[place_of[story_id]] += size_of[story_id]
        claims += [(id not in current, -count, id, at) for at, count in reports.most_common(1)]
    heirs: dict[int, str] = {}
    merges = {}
    for is_dormant, _, id, place in sorted(claims):
        if heirs.setdefault(place, id) != id and not is_dormant:
            merges[id] = heirs[place]
    return heirs, dict(sorted(merges.items()))


def _new_id(stories: Iterable[Story], taken: Container[str]) -> str:
    """Derive the id from the first story, avoiding that of a development which it has left."""
    seed = next(iter(stories)).id
    while (id := f"DV-{hashlib.sha256(seed.encode()).hexdigest()[:10]}") in taken:
        seed += "+"
    return id
