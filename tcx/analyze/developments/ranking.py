"""Choose the developments that a round lists, best first, and keep their ids between rounds."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean

from tcx.analyze.coverage import Story, language_in
from tcx.analyze.developments.describing import describe
from tcx.analyze.developments.linking import link_stories
from tcx.analyze.story_index import StoryIndex
from tcx.model.round import Development

# Stories this old are still linked. Beyond the most, those that one publisher carried give way.
_DAYS, _MOST_STORIES = 21, 8000
# What a report adds to attention: halved in so many days, and less if no one else had its story.
_HALF_LIFE_DAYS, _LONE_REPORT = 4.0, 0.6
# At 1, the leaders of all domains would tie; at 0, the busiest domain would take every place.
_AGAINST_THE_USUAL = 0.7
# Each better development of its domain leaves a development this share of its weight.
_VARIETY = 0.94
# A round lists this many, and then each domain's best few if they are not among them.
_LISTED, _PER_DOMAIN = 40, 3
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
    stories: list[Story]
    domain_ids: list[str]
    weight: float


def find_developments(
    index: StoryIndex,
    previous: Sequence[Development],
    story_merges: Mapping[str, str],
    recent_days: int,
) -> Developments:
    """Return the developments. `previous` are those of the last round."""
    groups = [
        _Group(stories, _domain_ids(stories), _attention(index, stories))
        for stories in link_stories(index, _linkable(index))
        if len({name for story in stories for name in story.publishers}) > 1
    ]
    groups = _ranked(groups)
    heirs, merges = _inherit(groups, previous, story_merges)
    shown: Counter[str] = Counter()
    taken = {development.id for development in previous}
    listed: list[Development] = []
    for place, group in enumerate(groups):
        earlier, home = heirs.get(place), group.domain_ids[0]
        is_current = index.window.now - _latest(group.stories) < timedelta(days=recent_days)
        is_wanted = is_current and (len(listed) < _LISTED or shown[home] < _PER_DOMAIN)
        # One that was listed stays until it has been shown as over, so that it keeps its id.
        is_followed = earlier and (
            (earlier.status != "over" and earlier.publishers >= _FOLLOWED_PUBLISHERS)
            or earlier.id in merges.values()
        )
        if is_wanted or is_followed:
            shown[home] += 1
            id = earlier.id if earlier else _new_id(group.stories, taken)
            listed.append(
                describe(
                    index, id, group.stories, group.domain_ids, group.weight, earlier, recent_days
                )
            )
    return Developments(listed, merges, [group.stories for group in groups])


def _latest(stories: Sequence[Story]) -> datetime:
    return max(story.peak for story in stories)


def _linkable(index: StoryIndex) -> list[Story]:
    """Return the recent stories, less what one publisher alone carried and is no news."""
    since = index.window.now - timedelta(days=_DAYS)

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


def _domain_ids(stories: Sequence[Story]) -> list[str]:
    votes: dict[str, float] = defaultdict(float)
    for story in stories:
        for rank, (domain_id, confidence) in enumerate(story.domains.items()):
            votes[domain_id] += len(story.publishers) * confidence * (0.7 if rank else 1.0)
    ranked = sorted(votes, key=votes.__getitem__, reverse=True)
    return [id for id in ranked[:3] if votes[id] >= _FURTHER_DOMAIN_SHARE * votes[ranked[0]]]


def _attention(index: StoryIndex, stories: Sequence[Story]) -> float:
    """Count the publishers that are following the subject, each by how lately it reported.

    A publisher counts once however much it writes, so that a flood gains nothing.
    """
    window = index.window
    latest: dict[str, dict[str, float]] = defaultdict(dict)
    for story in stories:
        sureness = next(iter(story.domains.values()))
        for publisher, entry in story.publishers.items():
            age = max(0.0, (window.now - entry.published) / timedelta(days=1))
            weight = (
                sureness
                * (1.0 if len(story.publishers) > 1 else _LONE_REPORT)
                * 2 ** (-age / _HALF_LIFE_DAYS)
                * (0.3 if index.fault(entry) else 1.0)
            )
            own = latest[language_in(entry, window.channels)]
            own[publisher] = max(own.get(publisher, 0.0), weight)
    # Publishers in one language follow each other, so a further language counts for more.
    return sum(sum(own.values()) / len(own) ** 0.2 for own in latest.values())


def _ranked(groups: Sequence[_Group]) -> list[_Group]:
    """Order the groups by attention, set partly against what leads in their domain."""
    by_domain: dict[str, list[float]] = defaultdict(list)
    for group in groups:
        by_domain[group.domain_ids[0]].append(group.weight)
    usual = {id: 2 + fmean(sorted(own)[-10:]) for id, own in by_domain.items()}
    weighed = [
        _Group(
            group.stories,
            group.domain_ids,
            group.weight / usual[group.domain_ids[0]] ** _AGAINST_THE_USUAL,
        )
        for group in groups
    ]
    ranks: Counter[str] = Counter()
    varied = []
    for group in sorted(weighed, key=lambda group: -round(group.weight, 6)):
        varied.append(
            _Group(
                group.stories,
                group.domain_ids,
                group.weight * _VARIETY ** ranks[group.domain_ids[0]],
            )
        )
        ranks[group.domain_ids[0]] += 1
    return sorted(varied, key=lambda group: -round(group.weight, 6))


def _inherit(
    groups: Sequence[_Group], previous: Sequence[Development], story_merges: Mapping[str, str]
) -> tuple[dict[int, Development], dict[str, str]]:
    """Return the earlier development that each group continues, by place, and the merges."""
    place_of = {story.id: place for place, group in enumerate(groups) for story in group.stories}
    size_of = {story.id: len(story.publishers) for group in groups for story in group.stories}
    claims = []
    for development in previous:
        held: Counter[int] = Counter()
        for story_id in dict.fromkeys(story_merges.get(id, id) for id in development.story_ids):
            if story_id in place_of:
                held[place_of[story_id]] += size_of[story_id]
        claims += [(reports, place, development) for place, reports in held.most_common(1)]
    heirs: dict[int, Development] = {}
    merges = {}
    for _, place, development in sorted(claims, key=lambda claim: -claim[0]):
        if heirs.setdefault(place, development) is not development:
            merges[development.id] = heirs[place].id
    return heirs, dict(sorted(merges.items()))


def _new_id(stories: Sequence[Story], taken: set[str]) -> str:
    """Derive the id from the first story, avoiding that of a development which it has left."""
    seed = stories[0].id
    while (id := f"DV-{hashlib.sha256(seed.encode()).hexdigest()[:10]}") in taken:
        seed += "+"
    return id
