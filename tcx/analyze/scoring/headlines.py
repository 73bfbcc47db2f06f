"""Compare headlines by their rare words, to tell a new subject from a known one."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import filterfalse, repeat
from operator import add

from tcx.model.entries import Observation
from tcx.text.han_variants import SIMPLIFIED
from tcx.text.tokens import CJK, HAN, HANGUL, KATAKANA, THAI, fold

CONCEPT_MARK = "#"
# A word's first letters stand for all its forms.
_STEM = re.compile(rf"([^\W_{CJK}{THAI}]{{3,6}})[^\W_{CJK}{THAI}]*")
_ASCII_STEM = re.compile(r"([a-z0-9]{3,6})[a-z0-9]*")
_UNSPACED_RUN = re.compile(f"[{HAN}{KATAKANA}{HANGUL}{THAI}]{{2,}}")
# In a short record these would pass for rare words.
_FUNCTION_STEMS = frozenset(
    _ASCII_STEM.findall(
        "the and for with without from that this has have will are was its after over into about "
        "says not but how why what can more than los las del que por con para una les des pour "
        "sur dans der die das und mit von"
    )
)
# Rarity is judged as if this many other headlines had been seen, so a small record still works.
_ASSUMED_HEADLINES = 200
# A term in more headlines than this finds no particular one.
_SEARCHABLE_HEADLINES = 40

# Term to weight, of length 1.
Vector = Mapping[str, float]


def terms_of(observation: Observation, summary_characters: int = 0) -> tuple[str, ...]:
    """Stems, pairs of unspaced characters, and the lexicon concepts, which cross languages."""
    title = fold(f"{observation.entry.title} {observation.entry.summary[:summary_characters]}")
    if title.isascii():
        terms = _ASCII_STEM.findall(title)
    else:
        terms = _STEM.findall(title)
        if runs := _UNSPACED_RUN.findall(title):
            spaced = " ".join(runs)
            for run in "".join(map(SIMPLIFIED.get, spaced, spaced)).split():
                terms += map(add, run, run[1:])
    terms += [CONCEPT_MARK + concept for concept in concepts_of(observation)]
    return tuple(dict.fromkeys(filterfalse(_FUNCTION_STEMS.__contains__, terms)))


def concepts_of(observation: Observation) -> tuple[str, ...]:
    routes = observation.routes
    if len(routes) == 1:
        return routes[0].title_concepts
    return tuple(dict.fromkeys(concept for route in routes for concept in route.title_concepts))


def likeness(one: Vector, other: Vector) -> float:
    return sum([one[term] * other[term] for term in filter(other.__contains__, one)])


class Headlines:
    def __init__(self, observations: Iterable[Observation]) -> None:
        self._observations = list(observations)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for position, observation in enumerate(self._observations):
            for term in terms_of(observation):
                self._holders[term].append(position)
        total = len(self._observations) + _ASSUMED_HEADLINES
        counts = list(map(len, self._holders.values()))
        weight_of = {count: math.log(total / (1 + count)) for count in {0, *counts}}
        self._unseen_weight = weight_of[0]
        # One float for each count, not for each term: far less memory to fetch.
        self._weights = dict(zip(self._holders, map(weight_of.__getitem__, counts), strict=True))
        self._vectors: dict[tuple[str, int], Vector] = {}

    def holding(self, term: str) -> int:
        return len(self._holders.get(term, ()))

    def vector(self, observation: Observation, summary_characters: int = 0) -> Vector:
        key = observation.entry.entry_id, summary_characters
        vector = self._vectors.get(key)
        if vector is None:
            terms = terms_of(observation, summary_characters)
            weights = list(map(self._weights.get, terms, repeat(self._unseen_weight)))
            length = math.hypot(*weights)
            scaled = [weight / length for weight in weights]
            vector = self._vectors[key] = dict(zip(terms, scaled, strict=True))
        return vector

    def nearest_before(
        self, observation: Observation, before: datetime
    ) -> tuple[float, Observation | None]:
        """The most alike headline of another story, among those published before `before`."""
        own = self.vector(observation)
        shared: dict[int, float] = defaultdict(float)
        for term, weight in own.items():
            holders = self._holders.get(term, ())
            if len(holders) <= _SEARCHABLE_HEADLINES:
                for position in holders:
                    shared[position] += weight
        for position in sorted(shared, key=shared.__getitem__, reverse=True):
            other = self._observations[position]
            if other.entry.published < before and other.story_id != observation.story_id:
                return likeness(own, self.vector(other)), other
        return 0.0, None
