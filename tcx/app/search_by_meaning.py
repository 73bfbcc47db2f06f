"""Score stored headlines by how near they are to a description, for `tcx search --about`."""

import math
import re
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date

import numpy as np

from tcx.analyze.meaning import centre, unit_rows
from tcx.app.search import Query, speller
from tcx.app.story_search import Match, Scores
from tcx.app.vectors import Vectors
from tcx.embed.sentence_model import Embedder, SentenceModelError, find_model
from tcx.errors import InputError, TcxError
from tcx.inputs.config import LoadedConfig, chosen_model
from tcx.inputs.shipped_words import load_spellings, load_vocabulary
from tcx.store.history.caches import Caches
from tcx.store.history.full_text import Selection, matching_rows
from tcx.text.languages import language_of
from tcx.text.search_query import query_terms
from tcx.text.words import HAN, KATAKANA, fold

# The model knows few names, so having all the description's words adds this much to the cosine.
_WORDS_WEIGHT = 0.4
# An entry needs this score, and this share of the best one.
_LEAST_SCORE, _SHARE_OF_BEST = 0.5, 0.7
# A round keeps its headlines' vectors. Of the others, embedding more would take minutes.
_MOST_EMBEDDED = 1500
_UNSPACED_RUN = re.compile(f"[{HAN}{KATAKANA}]{{3,}}")
_LONGEST_TERM = 8
_BY_WORDS = "`tcx search WORDS --stories` needs no model"


def nearness(
    database: sqlite3.Connection,
    selection: Selection,
    matches: Sequence[Match],
    about: str,
    exact: bool,
    loaded: LoadedConfig,
) -> Scores:
    """Score each match by the meaning of its title, and by the description's words that it has."""
    text = re.sub(r"[?？!！]", " ", _UNSPACED_RUN.sub(_with_known_terms_apart, about))
    shares = _word_shares(database, selection, Query(text, exact=exact), len(matches))
    # The model knows English terms best, so the description is also read with those.
    in_english = " ".join(
        word if word.isascii() else load_spellings().usual(word) or word for word in text.split()
    )
    try:
        with closing(Vectors(_embedder(loaded), Caches(database, date.min))) as vectors:
            # Those with the words come first, and otherwise the newest.
            rows = sorted(range(len(matches)), key=lambda row: -shares[matches[row].number])
            left_out = set(vectors.lacking([matches[row].title for row in rows])[_MOST_EMBEDDED:])
            rows = [row for row in rows if matches[row].title not in left_out]
            texts = [*(matches[row].title for row in rows), about, in_english]
            embedded = vectors.of(texts)
    except SentenceModelError as error:
        raise TcxError(f"--about needs the sentence model: {error.problem}.", error.fix) from error
    assert embedded is not None
    directions = centre(embedded, [language_of(text, None) for text in texts])
    scores = np.zeros(len(matches))
    scores[rows] = directions[:-2] @ unit_rows(directions[-2:].sum(axis=0, keepdims=True))[0]
    scores[rows] += _WORDS_WEIGHT * np.array([shares[matches[row].number] for row in rows])
    scores[scores < max(_LEAST_SCORE, _SHARE_OF_BEST * scores.max(initial=0))] = 0
    note = (
        f"{len(left_out):,} headlines have no stored vector, and were left out. The next round "
        "stores those of the last weeks."
    )
    return scores.tolist(), [note] if left_out else []


def _embedder(loaded: LoadedConfig) -> Embedder:
    if not (setting := chosen_model(loaded)):
        problem = "--about needs a sentence model, and analysis.sentence_model is none."
        raise InputError(problem, f"set one, there or in TCX_SENTENCE_MODEL. {_BY_WORDS}")
    if model := find_model(setting):
        return model
    raise InputError("--about needs the sentence model.", f"run `tcx download`. {_BY_WORDS}")


def _word_shares(
    database: sqlite3.Connection, selection: Selection, query: Query, entries: int
) -> dict[int, float]:
    """Return the share of the description's words that each entry has. Rare words weigh more."""
    weights: dict[int, float] = defaultdict(float)
    total = 0.0
    for typed, term in query_terms(query.text, speller(database, query, wider=True)):
        if fold(typed) not in load_vocabulary().stop:
            found = matching_rows(
                database, "entries", "number", replace(selection, expression=term)
            )
            numbers = [number for (number,) in found]
            weight = math.log(2 + entries / (1 + len(numbers)))
            for number in numbers:
                weights[number] += weight
            total += weight
    return defaultdict(float, {number: weight / total for number, weight in weights.items()})


def _with_known_terms_apart(run: re.Match[str]) -> str:
    """Put spaces around the known terms of a text without any: 稀土 出口管制."""
    rest, parts = run[0], []
    while rest:
        starts = (rest[:end] for end in range(min(len(rest), _LONGEST_TERM), 1, -1))
        term = next(filter(load_spellings().usual, starts), None)
        parts.append(f" {term} " if term else rest[0])
        rest = rest[len(term or rest[0]) :]
    return "".join(parts)
