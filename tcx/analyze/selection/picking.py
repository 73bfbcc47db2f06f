"""Fill each domain's places.

A domain's personas take turns. Each takes the most important story left, less a cost for
repeating a subject that is already listed. On its last turn, it takes instead a story that suits
its own lens and that the others would pass over.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from tcx.analyze.importance import Importance
from tcx.analyze.likeness import RETOLD, concepts_of
from tcx.analyze.selection.candidates import Candidate, Tier
from tcx.analyze.selection.lenses import Lenses
from tcx.analyze.story_index import StoryIndex
from tcx.model.domains import Assignment
from tcx.model.entries import Observation

# The shares of importance lost for likeness to a pick, beyond what unrelated stories have, and for
# each pick on the same development or concept.
_LIKENESS_COST, _UNRELATED, _SUBJECT_COST = 0.5, 0.25, 0.12
_LENS_BONUS = 0.7
# At most this share of a list goes to the personas' own picks.
_OWN_PICKS_SHARE = 0.25
_LEAST_INTEREST = 0.5


@dataclass(frozen=True, slots=True)
class Pick:
    """A story that is listed, the report that shows it, and the persona on whose turn it came."""

    candidate: Candidate
    report: Observation
    persona_id: str
    # The keyword that it answers to, if the persona took it for its own lens.
    angle: str | None


class Picker:
    """Picks for all domains at once, so that each event is listed only once in the round."""

    def __init__(
        self,
        index: StoryIndex,
        importance: Importance,
        lenses: Lenses,
        assignment: Assignment,
        places: int,
        channel_cap: int,
    ) -> None:
        self._index = index
        self._importance = importance
        self._interest = cache(lenses.interest)
        self._assignment = assignment
        self._places = places
        self._channel_cap = channel_cap
        self._picks: dict[str, list[Pick]] = {domain.id: [] for domain in index.window.domains}

    def pick(self, candidates: Sequence[Candidate]) -> dict[str, list[Pick]]:
        """Return the picks by domain id. A domain with few stories stays short."""
        stories = [candidate.story for candidate in candidates]
        positions, likeness = (
            self._index.positions(stories),
            self._index.sameness(stories, stories),
        )
        # A lone comment on an event must not keep the event itself out.
        is_wide = np.array([story.is_widely_reported for story in stories])
        likeness[np.ix_(~is_wide, is_wide)] = 0
        # Each candidate's greatest likeness to a pick of any domain.
        closest = np.zeros(len(candidates))
        is_free = np.ones(len(candidates), dtype=bool)
        for tier in Tier:
            offered: dict[str, list[int]] = defaultdict(list)
            for at, candidate in enumerate(candidates):
                if candidate.tier == tier:
                    offered[candidate.domain_id].append(at)
            # The domains take one story each in turn, so that none gets first choice of all.
            while waiting := [
                (id, left)
                for id, own in offered.items()
                if len(self._picks[id]) < self._places
                and (left := [at for at in own if is_free[at]])
            ]:
                for domain_id, left in waiting:
                    if left := [at for at in left if is_free[at]]:
                        at = left[
                            self._take(
                                domain_id, [candidates[n] for n in left], closest[left].tolist()
                            )
                        ]
                        closest = np.maximum(closest, likeness[at])
                        is_free &= positions != positions[at]
        return {id: list(self._for_the_reader(picks)) for id, picks in self._picks.items()}

    def _take(self, domain_id: str, left: Sequence[Candidate], closest: Sequence[float]) -> int:
        """Let the persona whose turn it is pick one of these, and return its position."""
        picks, persona_ids = self._picks[domain_id], self._assignment[domain_id]
        persona_id = persona_ids[len(picks) % len(persona_ids)]
        own_turns = min(len(persona_ids), math.ceil(_OWN_PICKS_SHARE * self._places))
        is_own_turn = len(picks) >= self._places - own_turns
        channels = Counter(pick.report.entry.channel_id for pick in picks)
        subjects = Counter(name for pick in picks for name in self._subjects(pick.candidate))

        def excess(report: Observation) -> int:
            return max(0, channels[report.entry.channel_id] + 1 - self._channel_cap)

        def appeal(at: int) -> tuple[bool, bool, float]:
            candidate = left[at]
            cost = _LIKENESS_COST * max(0.0, closest[at] - _UNRELATED)
            repeats = max((subjects[name] for name in self._subjects(candidate)), default=0)
            worth = candidate.worth * (1 - cost) * (1 - _SUBJECT_COST) ** repeats
            if is_own_turn:
                worth *= 1 + _LENS_BONUS * self._edge(candidate, persona_id, persona_ids)
            return not all(map(excess, candidate.reports)), closest[at] < RETOLD, round(worth, 4)

        at = max(range(len(left)), key=appeal)
        chosen, angle = left[at], None
        if is_own_turn and self._edge(chosen, persona_id, persona_ids):
            angle = self._interest(chosen.story)[persona_id].keyword
        picks.append(Pick(chosen, min(chosen.reports, key=excess), persona_id, angle))
        return at

    def _subjects(self, candidate: Candidate) -> list[str]:
        development = self._importance.development_of.get(candidate.story.id)
        return [development.id] if development else concepts_of(candidate.reports[0])

    def _edge(self, candidate: Candidate, persona_id: str, persona_ids: Sequence[str]) -> float:
        """Return how much more the story interests this persona than the domain's others."""
        strengths = {id: found.strength for id, found in self._interest(candidate.story).items()}
        own = strengths.get(persona_id, 0.0)
        others = max((strengths.get(id, 0.0) for id in persona_ids if id != persona_id), default=0)
        return min(1.0, max(0.0, own - others)) if own >= _LEAST_INTEREST else 0.0

    def _for_the_reader(self, picks: Sequence[Pick]) -> Iterator[Pick]:
        """Show each story in the reader's language, as far as the cap on a channel allows.

        This comes last, so that the reader's languages never change which stories are listed.
        """
        channels = Counter(pick.report.entry.channel_id for pick in picks)
        for pick in picks:
            channels[pick.report.entry.channel_id] -= 1
            report = next(
                report
                for report in self._index.for_the_reader(pick.candidate.reports)
                if report is pick.report or channels[report.entry.channel_id] < self._channel_cap
            )
            channels[report.entry.channel_id] += 1
            yield replace(pick, report=report)
