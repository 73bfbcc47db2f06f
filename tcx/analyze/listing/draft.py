"""A domain's personas take turns to pick its items."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tcx.analyze.listing.assembly import Assessment, Assessor
from tcx.analyze.listing.candidates import CLEAR_CONFIDENCE, Candidate, Option, is_label
from tcx.analyze.listing.variety import DomainVariety
from tcx.analyze.scoring.bias import weighted_sum

_KEYWORD_BONUS = 0.12
# For each doubling of the independent sources.
_COVERAGE_BONUS = 0.15
_STRONGEST_INTEREST = 1.5


class Pick(NamedTuple):
    assessment: Assessment
    persona_id: str


class Draft:
    """`panel` gives each persona's weights, in turn order."""

    def __init__(
        self,
        panel: Mapping[str, Mapping[str, float]],
        places: int,
        variety: DomainVariety,
        assessor: Assessor,
    ) -> None:
        self.picks: list[Pick] = []
        self._panel = panel
        self._places = places
        self._variety = variety
        self._assessor = assessor
        self._assessed: dict[str, Assessment] = {}
        self._worths: dict[tuple[str, str], tuple[bool, float]] = {}

    @property
    def is_full(self) -> bool:
        return len(self.picks) >= self._places

    def pick_from(self, candidates: Sequence[Candidate]) -> None:
        left = list(candidates)
        while left and not self.is_full:
            persona_id = list(self._panel)[len(self.picks) % len(self._panel)]
            options = [self._option(candidate) for candidate in left]
            chosen = self._most_appealing(options, persona_id)
            assessment = self._assess(options[chosen])
            self.picks.append(Pick(assessment, persona_id))
            self._variety.add(assessment.facts)
            del left[chosen]

    def _option(self, candidate: Candidate) -> Option:
        """The story's best entry, or another channel's when that one has had its share."""
        best = candidate.options[0]
        if not self._variety.excess(best.observation.entry.channel_id):
            return best
        return min(
            candidate.options,
            key=lambda option: self._variety.excess(option.observation.entry.channel_id),
        )

    def _assess(self, option: Option) -> Assessment:
        entry_id = option.observation.entry.entry_id
        if entry_id not in self._assessed:
            self._assessed[entry_id] = self._assessor.assess(option.observation, option.route)
        return self._assessed[entry_id]

    def _most_appealing(self, options: Sequence[Option], persona_id: str) -> int:
        """The first of the best. The rules of the list come before the persona's taste."""
        chosen, best = 0, (False, False, False, -math.inf)
        for index, option in enumerate(options):
            has_room = not self._variety.excess(option.observation.entry.channel_id)
            is_clear_news, worth = self._worth(option, persona_id)
            # Repetition is costly to judge, and can only lower an appeal.
            if (has_room, True, is_clear_news, worth) > best:
                facts = self._assess(option).facts
                is_new = not self._variety.repeats_an_event(facts)
                appeal = has_room, is_new, is_clear_news, worth - self._variety.cost(facts)
                if appeal > best:
                    chosen, best = index, appeal
        return chosen

    def _worth(self, option: Option, persona_id: str) -> tuple[bool, float]:
        """Whether it is clearly the domain's news, and its value, whatever else is listed."""
        key = option.observation.entry.entry_id, persona_id
        if key not in self._worths:
            self._worths[key] = self._judge(option, persona_id)
        return self._worths[key]

    def _judge(self, option: Option, persona_id: str) -> tuple[bool, float]:
        assessment = self._assess(option)
        facts, weights = assessment.facts, self._panel[persona_id]
        score = weighted_sum(weights, assessment.axes.intrinsic) / (sum(weights.values()) or 1.0)
        interest = min(_STRONGEST_INTEREST, assessment.interest.get(persona_id, 0.0))
        is_news = not facts.non_news and not is_label(facts.observation.entry.title)
        bonus = _KEYWORD_BONUS * interest + _COVERAGE_BONUS * math.log2(facts.coverage.independent)
        return option.route.confidence >= CLEAR_CONFIDENCE and is_news, option.merit + score + bonus
