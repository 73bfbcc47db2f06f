"""Turn the picks into a round's scored items."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.coverage import cite, day_of, language_in
from tcx.analyze.importance import Importance, reasons
from tcx.analyze.scoring.axes import estimate
from tcx.analyze.scoring.facts import Facts, gather_facts
from tcx.analyze.scoring.formula import rescore
from tcx.analyze.scoring.novelty import pasts_of
from tcx.analyze.scoring.why import why_important
from tcx.analyze.selection.candidates import Candidate, Tier, find_candidates
from tcx.analyze.selection.lenses import Lenses
from tcx.analyze.selection.picking import Pick, Picker
from tcx.analyze.story_index import StoryIndex
from tcx.model.domains import Assignment, PersonaSet
from tcx.model.entries import Entry
from tcx.model.round import Development, Item
from tcx.model.settings import Config

# `also_reported_by` names every channel; only this many of their entries are linked.
_MOST_LINKS = 12
# A lead is one of a domain's few most important items, and has at least this importance.
_MOST_LEADS, _LEAD_IMPORTANCE = 3, 0.5


@dataclass(frozen=True, slots=True)
class Panel:
    """The personas of a round, and the domains that each serves."""

    personas: PersonaSet
    assignment: Assignment
    # The rows for `lens_phrases` of all the personas, or None without a sentence model.
    vectors: NDArray[np.int8] | None = None


def list_items(
    index: StoryIndex,
    developments: Sequence[Development],
    panel: Panel,
    config: Config,
    round_id: str,
) -> list[Item]:
    """Return the items in domain order, then by final score."""
    importance, places = Importance(index, developments), config.sampling.items_per_domain
    candidates = find_candidates(index, importance, config.collection.lookback_days, places)
    if not candidates:
        return []
    cap = max(1, int(round(places * config.diversity.max_items_per_channel_share, 6)))
    lenses = Lenses(index, list(panel.personas.personas.values()), panel.vectors)
    by_domain = Picker(index, importance, lenses, panel.assignment, places, cap).pick(candidates)
    picks = [pick for own in by_domain.values() for pick in own]
    items = _score(picks, index, importance, lenses, panel, config, round_id)
    order = list(by_domain)
    items.sort(
        key=lambda item: (
            order.index(item.domain_id),
            item.date_source == "future",
            item.repeat and not item.update,
            -item.final_score,
        )
    )
    return _numbered(items)


def score_imported(index: StoryIndex, panel: Panel, config: Config, round_id: str) -> list[Item]:
    """Score the entries of a foreign news.md, each under its first route's domain.

    The file's author chose them, so all that have a route are kept, in their order.
    """
    importance, picks = Importance(index, ()), []
    for report in index.window.observations:
        for domain_id in report.domain_ids[:1]:
            story = index[report.story_id]
            effects = importance.effects(story, domain_id)
            picks.append(
                Pick(
                    Candidate(story, domain_id, [report], effects, None, False, Tier.NEW),
                    report,
                    "",
                    None,
                )
            )
    lenses = Lenses(index, list(panel.personas.personas.values()), None)
    items = _score(picks, index, importance, lenses, panel, config, round_id)
    return _numbered([item.model_copy(update={"provenance": "imported"}) for item in items])


def _numbered(items: Sequence[Item]) -> list[Item]:
    ranks: Counter[str] = Counter()
    numbered = []
    for item in items:
        ranks[item.domain_id] += 1
        numbered.append(
            item.model_copy(update={"id": f"{item.domain_id}-{ranks[item.domain_id]:03d}"})
        )
    return numbered


def _score(
    picks: Sequence[Pick],
    index: StoryIndex,
    importance: Importance,
    lenses: Lenses,
    panel: Panel,
    config: Config,
    round_id: str,
) -> list[Item]:
    pasts = pasts_of(index, [pick.candidate.story for pick in picks], config.analysis.recent_days)
    leads = _leads(picks)
    items = []
    for pick, past in zip(picks, pasts, strict=True):
        chosen = pick.candidate
        facts = gather_facts(
            index,
            importance,
            chosen.story,
            pick.report.entry,
            chosen.effects,
            past,
            chosen.listed_in,
        )
        interest = {id: found.strength for id, found in lenses.interest(chosen.story).items()}
        persona_ids = panel.assignment[chosen.domain_id]
        keenest = max(persona_ids, key=lambda id: interest.get(id, 0.0))
        team = [keenest, *(id for id in persona_ids if id != keenest)]
        item = _item(pick, facts, index, team, chosen in leads, round_id)
        items.append(rescore(item, item.intrinsic, panel.personas, config.scoring))
    return items


def _leads(picks: Sequence[Pick]) -> set[Candidate]:
    """Return each domain's few picks that matter. A repeat, a label or an advert is never one."""
    counts: Counter[str] = Counter()
    leads = set()
    for pick in sorted(picks, key=lambda pick: -pick.candidate.importance):
        candidate = pick.candidate
        if (
            candidate.importance >= _LEAD_IMPORTANCE
            and counts[candidate.domain_id] < _MOST_LEADS
            and candidate.tier == Tier.NEW
        ):
            counts[candidate.domain_id] += 1
            leads.add(candidate)
    return leads


def _item(
    pick: Pick, facts: Facts, index: StoryIndex, team: Sequence[str], is_lead: bool, round_id: str
) -> Item:
    """Return the item without its id and its personas' scores."""
    candidate, entry, channel = pick.candidate, facts.entry, facts.channel
    others: dict[str, Entry] = {}
    for report in index.for_the_reader(candidate.story.observations):
        if report.entry.channel_id != channel.id:
            others.setdefault(report.entry.channel_id, report.entry)
    routes = [
        route
        for report in (pick.report, *candidate.story.observations)
        for route in report.routes
        if route.domain_id == candidate.domain_id
    ]
    axes = estimate(facts)
    return Item(
        id="",
        domain_id=candidate.domain_id,
        title=entry.title,
        url=entry.url or None,
        date=day_of(entry),
        summary=entry.summary,
        why_important=why_important(facts, index.window, candidate.is_update),
        source_channel_id=channel.id,
        source_channel_name=channel.name,
        source_shard=channel.shard,
        axis_tags=dict(channel.axis),
        story_id=candidate.story.id,
        also_reported_by=sorted(others),
        first_listed_round=candidate.listed_in or round_id,
        persona_id=team[0],
        cross_check_personas=list(team[1:]),
        intrinsic=axes.intrinsic,
        persona_scores={},
        final_score=0.0,
        tension_flag=False,
        provenance="observed",
        entry_id=entry.entry_id,
        date_source=entry.date_source,
        language=_language(entry, channel.language, index),
        repeat=candidate.listed_in is not None,
        picked_by=pick.persona_id,
        routing_terms=list(routes[0].terms),
        routing_basis=routes[0].basis,
        other_domain_ids=[id for id in candidate.story.domains if id != candidate.domain_id][:2],
        other_coverage=[cite(other) for other in others.values()][:_MOST_LINKS],
        intrinsic_reasons=axes.reasons,
        publisher=entry.publisher,
        importance=candidate.importance,
        importance_reasons=reasons(candidate.effects),
        lead=is_lead,
        update=candidate.is_update,
        gloss=index.gloss(pick.report),
        development_id=facts.development and facts.development.id,
        publishers=len(candidate.story.publishers),
        persona_angle=pick.angle,
    )


def _language(entry: Entry, declared: str | None, index: StoryIndex) -> str | None:
    """Return the channel's language, unless the title's script shows another."""
    seen = language_in(entry, index.window.channels)
    return declared if (declared or "en").lower().startswith(seen) else seen
