"""Lay all titles out as one run of tokens, in columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, compress
from operator import ne

import numpy as np
from numpy.typing import NDArray

from tcx.analyze.arrays import Ints, Mask, number
from tcx.analyze.topics.title_words import TOKEN, Role, WordReader

_JOINING_GAPS = ("", " ", "-", "‐", "‑", "・")
# A title with more is in Title Case, where a word or two may still be small.
_CAPITALS_PER_SMALL_WORD = 2


@dataclass(frozen=True, slots=True)
class Corpus:
    """The tokens of all titles, end to end."""

    # By token.
    row: Ints
    word: Ints
    role: NDArray[np.int8]
    # It may continue a phrase from the token before.
    joined: Mask
    capital: Mask
    # Capitals mean something in its title, unlike in Title Case or in German.
    case_matters: Mask
    spelling: Ints
    gap: Ints
    # What the numbers in `word`, `spelling` and `gap` stand for.
    keys: NDArray[np.object_]
    spellings: list[str]
    gaps: list[str]

    def text(self, start: int, length: int) -> str:
        """Return `length` tokens from `start`, as the title has them."""
        first = self.spellings[self.spelling.item(start)]
        if length == 1:
            return first
        parts = [first]
        for position in range(start + 1, start + length):
            parts += (
                self.gaps[self.gap.item(position)],
                self.spellings[self.spelling.item(position)],
            )
        return "".join(parts)


def read_corpus(
    titles: list[str], routed: Mask, capitalises_nouns: Mask, reader: WordReader
) -> Corpus:
    """Split the titles and read their words. `routed` and `capitalises_nouns` are by title."""
    # Gaps and tokens take turns, and a line end is the last token of every title. Splitting all
    # titles at once would hold a million small strings.
    split = (TOKEN.split(f"{title}\n")[:-1] for title in titles or [""])
    pieces, texts = number(chain.from_iterable(split))
    (spelling, written), (gap, gaps) = _used(pieces[1::2], texts), _used(pieces[::2], texts)

    def by_token(flags: Iterable[bool]) -> Mask:
        return np.fromiter(flags, bool)[spelling]

    def by_gap(flags: list[bool]) -> Mask:
        return np.array(flags, dtype=bool)[gap]

    ends_title = spelling == spelling[-1]
    row: Ints = np.cumsum(ends_title) - ends_title
    spellings = reader.without_particles(written)
    # Half of all spellings occur only off topic. They can be in no topic, so they are not read.
    on_topic = np.zeros(len(written), dtype=bool)
    on_topic[spelling[np.append(routed, False)[row]]] = True
    readings = list(map(reader.read, compress(spellings, on_topic.tolist())))
    key_of = np.full(len(written), "", dtype=object)
    key_of[on_topic] = [key for key, _ in readings]
    word_of, keys = number(key_of.tolist())
    role_of = np.full(len(written), Role.STOP, dtype=np.int8)
    role_of[on_topic] = np.fromiter((role for _, role in readings), np.int8)
    role = role_of[spelling]
    has_particle = by_token(map(ne, written, spellings))
    han = role >= Role.HAN
    joined = by_gap([text in _JOINING_GAPS for text in gaps])
    joined &= ~np.roll(ends_title | has_particle, 1)
    joined &= ~(han & np.roll(han, 1) & by_gap([text == " " for text in gaps]))

    measures = (role == Role.UNIT) | by_gap([text.startswith(("%", ",0")) for text in gaps])
    role[(role == Role.UNIT) | ((role == Role.NUMBER) & np.roll(measures, -1))] = Role.STOP

    capital = by_token(map(ne, spellings, map(str.lower, spellings)))
    content = (role >= Role.VERB) | ~(on_topic[spelling] | ends_title)
    small, large = (
        np.bincount(row[content & case], minlength=len(titles) + 1) for case in (~capital, capital)
    )
    sentence_case = _CAPITALS_PER_SMALL_WORD * small >= np.maximum(large, 1)
    sentence_case[: len(titles)] &= ~capitalises_nouns
    return Corpus(
        row=row,
        word=word_of[spelling],
        role=role,
        joined=joined,
        capital=capital,
        case_matters=sentence_case[row],
        spelling=spelling,
        gap=gap,
        keys=np.array(keys, dtype=object),
        spellings=spellings,
        gaps=gaps,
    )


def _used(numbers: Ints, texts: list[str]) -> tuple[Ints, list[str]]:
    """Number again, leaving out the texts that do not occur."""
    occurs = np.bincount(numbers) > 0
    return (np.cumsum(occurs) - 1)[numbers], list(compress(texts, occurs.tolist()))
