"""Move the stories that the user has corrected, and those very like them, to the right domain."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tcx.model.entries import Observation, Route
from tcx.model.settings import CorrectionSettings
from tcx.text.words import STOP_WORDS, stem, words

# Headlines are very like each other at this cosine, or with this share of their words in common.
_SAME_MEANING, _SAME_WORDS = 0.75, 0.6
# The model puts headlines that it understands poorly near to each other. So a like one must also
# be halfway from the cosine of this many neighbours to 1.
_CROWD = 100


# The stories that each correction moved. None for one that is about other domains.
Moved = Sequence[set[str] | None]


def correct_routes(
    observations: Sequence[Observation],
    corrections: Sequence[CorrectionSettings],
    domain_ids: Collection[str],
    cosines: NDArray[np.float32] | None,
) -> tuple[list[Observation], Moved]:
    """Apply the corrections. `cosines` has a row for each observation, and a column for each.

    A story that was corrected itself follows that correction, whichever others it resembles.
    """
    applicable = [
        n
        for n, found in enumerate(corrections)
        if {found.was, found.domain_id} - {None} <= set(domain_ids)
    ]
    title_words = [_words(o.entry.title) for o in observations] if applicable else []
    alike: dict[str, int] = {}
    own: dict[str, int] = {}
    for n in applicable:
        correction, wanted = corrections[n], _words(corrections[n].title)
        near = _very_near(None if cosines is None else cosines[:, n])
        for row, (found, has) in enumerate(zip(observations, title_words, strict=True)):
            if found.story_id == correction.story or found.entry.title == correction.title:
                own[found.story_id] = n
            elif (not found.routes or correction.was in found.domain_ids) and (
                row in near or 2 * len(has & wanted) >= _SAME_WORDS * max(1, len(has) + len(wanted))
            ):
                alike[found.story_id] = n
    moved: dict[int, set[str]] = {n: set() for n in applicable}
    corrected = list(observations)
    for row, found in enumerate(observations):
        number = own.get(found.story_id, alike.get(found.story_id))
        if number is not None:
            routes = _routes(found.routes, corrections[number], found.story_id in own)
            if routes != found.routes:
                corrected[row] = replace(found, routes=routes)
                moved[number].add(found.story_id)
    return corrected, [moved.get(n) for n in range(len(corrections))]


def _very_near(cosines: NDArray[np.float32] | None) -> set[int]:
    if cosines is None:
        return set()
    crowd = np.sort(cosines)[-_CROWD] if len(cosines) > _CROWD else 0.0
    return set(np.flatnonzero(cosines >= max(_SAME_MEANING, (1 + crowd) / 2)).tolist())


def _words(title: str) -> set[str]:
    return {stem(word) for word in words(title) if word not in STOP_WORDS}


def _routes(
    routes: Sequence[Route], correction: CorrectionSettings, is_own_story: bool
) -> tuple[Route, ...]:
    """Return the right route. A story that is only alike keeps those that were not corrected."""
    wrong, right = correction.was, correction.domain_id
    kept = [] if is_own_story else [r for r in routes if r.domain_id not in (wrong, right)]
    if right is None:
        return tuple(kept)
    route = next((r for r in routes if r.domain_id == right), Route(right, 1.0, ()))
    return (replace(route, confidence=1.0, basis="correction"), *kept)[:3]
