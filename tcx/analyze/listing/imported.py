"""Score the items of a foreign news.md. Its author chose them, so all are kept, in order."""

from collections import Counter

from tcx.analyze.listing.assembly import Assessor, item_id
from tcx.model.config import Config
from tcx.model.cues import Cues
from tcx.model.items import Item
from tcx.model.personas import Assignment, PersonaSet
from tcx.model.window import Window


def score_imported(
    window: Window,
    personas: PersonaSet,
    assignment: Assignment,
    cues: Cues,
    config: Config,
    round_id: str,
) -> list[Item]:
    """An item for each observation that has a route, under its first route's domain."""
    assessor = Assessor(window, personas, assignment, cues, config, round_id)
    ranks: Counter[str] = Counter()
    items = []
    for observation in window.observations:
        for route in observation.routes[:1]:
            ranks[route.domain_id] += 1
            item = assessor.item(assessor.assess(observation, route))
            id = item_id(route.domain_id, ranks[route.domain_id])
            items.append(item.model_copy(update={"id": id, "provenance": "imported"}))
    return items
