"""How far a channel specialises in each domain."""

from collections import Counter
from collections.abc import Iterable, Mapping

from tcx.analyze.routing.router import Router
from tcx.model.catalog import Channel
from tcx.model.lexicon import Match

# A record is read as if it had this many more entries on nothing, so a short one says little.
_CAUTION_ENTRIES = 6
# General news gives a big domain up to the first share; at the second a channel is a specialist.
_GENERAL_SHARE = 0.15
_SPECIALIST_SHARE = 0.55
_TAGGED_PRIOR = 0.9


def channel_prior(
    router: Router, channel: Channel, matches: Iterable[Match]
) -> Mapping[str, float]:
    """Domain id to 0..1, from the channel's tags and the matches of all its entries.

    Pass the empty matches too: they are what tells a general channel from a specialist.
    """
    routed = Counter(map(router.first_domain, matches))
    entries = routed.total()
    tags = {tag.casefold() for tag in channel.domains}
    prior = {}
    for domain in router.domains:
        share = routed[domain.id] / (entries + _CAUTION_ENTRIES)
        strength = min(1.0, (share - _GENERAL_SHARE) / (_SPECIALIST_SHARE - _GENERAL_SHARE))
        if domain.id.casefold() in tags or (domain.lexicon or domain.id).casefold() in tags:
            # A channel with many tags is a specialist in none of them.
            strength = max(strength, _TAGGED_PRIOR / len(tags) ** 0.5)
        if strength > 0:
            prior[domain.id] = round(strength, 3)
    return prior
