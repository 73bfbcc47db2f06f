"""List a round's items."""

from tcx.analyze.listing.assembly import Assessor, item_id
from tcx.analyze.listing.candidates import Tier, find_candidates
from tcx.analyze.listing.draft import Draft
from tcx.analyze.listing.shortlist import shortlist
from tcx.analyze.listing.variety import DomainVariety, RoundVariety
from tcx.analyze.scoring.bias import weights_of
from tcx.model.config import Config
from tcx.model.cues import Cues
from tcx.model.items import Item
from tcx.model.personas import Assignment, PersonaSet
from tcx.model.window import Window


def list_items(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """The items in domain order, then by rank. A domain with too few stories stays short."""
    assessor = Assessor(window, personas, assignment, cues, config, round_id)
    candidates = find_candidates(window, assessor.finder.stories, config.collection.lookback_days)
    places = config.sampling.items_per_domain
    cap = max(1, int(round(places * config.diversity.max_items_per_channel_share, 6)))
    listed = RoundVariety(assessor.finder.history.headlines)
    drafts = {
        domain.id: Draft(
            {id: weights_of(personas.personas[id], config.scoring) for id in assignment[domain.id]},
            places,
            DomainVariety(listed, cap),
            assessor,
        )
        for domain in window.domains
    }
    # Every domain finishes a tier before any starts the next, so only unlisted stories are lent.
    for tier in Tier:
        for domain_id, draft in drafts.items():
            if not draft.is_full:
                offered = candidates.get((domain_id, tier), [])
                free = [story for story in offered if story.story_id not in listed.story_ids]
                panel = assignment[domain_id]
                draft.pick_from(shortlist(free, places, cap, panel, window.channels, assessor))
    return [
        item
        for draft in drafts.values()
        for item in _ranked([assessor.item(*pick) for pick in draft.picks])
    ]


def _ranked(items: list[Item]) -> list[Item]:
    items.sort(key=lambda item: (item.date_source == "future", item.repeat, -item.final_score))
    return [
        item.model_copy(update={"id": item_id(item.domain_id, rank)})
        for rank, item in enumerate(items, start=1)
    ]
