"""Group the ledger's entries into stories, and cut the window that the analysis sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tcx.analyze.stories.grouping import group_stories
from tcx.app.rounds.ledger import Ledger
from tcx.model.entries import Observation, Window
from tcx.model.formats import stamp
from tcx.model.sampling_log import Visit
from tcx.store.history.past import Past, days_between


@dataclass(frozen=True, slots=True)
class Grouped:
    window: Window
    # The entries first seen tonight, as rows of observed.jsonl.gz.
    observed: list[dict[str, Any]]
    story_merges: dict[str, str]


def group(ledger: Ledger, past: Past, visits: Sequence[Visit]) -> Grouped:
    entries = list(ledger.entries())
    grouping = group_stories(entries, ledger.stories)
    observations = [
        Observation(e, ledger.routes_of(e.channel_id)[e.entry_id], grouping.story_of[e.entry_id])
        for e in entries
    ]
    news = [
        observation
        for observation in observations
        if observation.entry.published >= ledger.since
        and observation.entry.date_source != "backlog"
    ]
    news.sort(key=lambda observation: (observation.entry.published, observation.entry.entry_id))

    days = past.observed_days(ledger.since.date())
    for visit in visits:
        if visit.span:
            days[visit.id].update(
                days_between(visit.span.first, visit.span.last, ledger.since.date())
            )
    today = ledger.now.date()
    listed: dict[str, str] = {}
    for story, round_id in sorted(ledger.listed_before.items(), key=lambda pair: pair[1]):
        listed.setdefault(grouping.merges.get(story, story), round_id)
    window = Window(
        now=ledger.now,
        domains=ledger.routing.router.domains,
        channels=ledger.channels,
        observations=news,
        observed_days={
            name: frozenset(d for d in days[name] if d <= today) for name in sorted(days)
        },
        answered=frozenset(visit.id for visit in visits if visit.outcome != "failed"),
        listed_before=listed,
    )
    observed = [_row(o) for o in observations if o.entry.entry_id in ledger.new_ids]
    return Grouped(window, observed, dict(sorted(grouping.merges.items())))


def _row(observation: Observation) -> dict[str, Any]:
    """Of the shape of ObservedEntry, which would be slow to build for every entry."""
    entry = observation.entry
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
    }
