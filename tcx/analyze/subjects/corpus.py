"""A round's entries, made searchable by their words and by their meaning."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.arrays import Floats, number
from tcx.analyze.meaning import Directions, unit_rows
from tcx.model.entries import Entry
from tcx.model.word_lists import Vocabulary
from tcx.text.spellings import Spellings
from tcx.text.term_matching import TermMatcher, TextIndex, as_keyword

# An entry says what it is about early; further on come asides and boilerplate.
_LEAD_CHARACTERS = 300
_STANDARD_PER_MEAN_DEVIATION = 1.28


class Model(NamedTuple):
    """What the sentence model gives."""

    # A row for each entry's title.
    directions: Directions
    # Rows for headlines on many subjects, which show how near chance comes in a small corpus.
    unrelated: Directions
    embed: Callable[[Sequence[str]], NDArray[np.int8]]


class Use(NamedTuple):
    """One place where an entry has a term."""

    row: int
    in_title: bool
    term: str
    before: str
    words: str
    after: str


class Corpus:
    """Entries by row, with each one's story and language."""

    def __init__(
        self,
        entries: Sequence[Entry],
        story_ids: Sequence[str],
        languages: Sequence[str],
        vocabulary: Vocabulary,
        spellings: Spellings,
        learned: Mapping[str, str],
        model: Model | None,
    ) -> None:
        self.entries = entries
        self.stories, _ = number(story_ids)
        self.languages = languages
        self.vocabulary = vocabulary
        self.spellings = spellings
        self.learned = learned
        self.model = model

    @cached_property
    def _titles(self) -> TextIndex:
        return TextIndex(entry.title for entry in self.entries)

    @cached_property
    def _leads(self) -> TextIndex:
        return TextIndex(e.summary.removeprefix(e.title)[:_LEAD_CHARACTERS] for e in self.entries)

    def uses(self, terms: Iterable[str], *, titles_only: bool = False) -> list[Use]:
        """Return where the titles, and then the summaries' leads, have any of the terms."""
        keywords = ((as_keyword(term), None, term) for term in terms)
        return self.matches(TermMatcher(keywords, literal=True), titles_only=titles_only)

    def matches(self, matcher: TermMatcher[str], *, titles_only: bool = False) -> list[Use]:
        return [
            Use(row, index is self._titles, term, text[:start], words, text[end:])
            for index in ([self._titles] if titles_only else [self._titles, self._leads])
            for row, hits in matcher.find_in(index).items()
            for text in [index.spelled[row]]
            for term, words, start, end in hits
        ]

    def count_stories(self, rows: Iterable[int]) -> int:
        return len(set(self.stories[list(rows)].tolist()))

    def vectors(self, texts: Sequence[str]) -> Directions:
        assert self.model
        return unit_rows(self.model.embed(texts))

    def nearness(self, direction: Directions, titles: Directions | None = None) -> Floats:
        """Return how near the entries' titles, or these, are: in standard deviations."""
        assert self.model
        cosines = (self.model.directions @ direction).astype(np.float64)
        pool = np.concatenate([cosines, self.model.unrelated @ direction])
        cosines = cosines if titles is None else (titles @ direction).astype(np.float64)
        # By way of the mean deviation, which the subject's own titles raise less.
        deviation = _STANDARD_PER_MEAN_DEVIATION * np.abs(pool - pool.mean()).mean()
        nearness: Floats = (cosines - pool.mean()) / max(deviation, 1e-6)
        return nearness.round(3)

    def reworded(self, titles: Mapping[int, str]) -> Directions:
        """Return the directions that these rows would have with these titles."""
        assert self.model
        before = self.vectors([self.entries[row].title for row in titles])
        change = self.vectors(list(titles.values())) - before
        return unit_rows(self.model.directions[list(titles)] + change)
