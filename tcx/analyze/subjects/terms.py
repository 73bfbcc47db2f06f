"""Cut a topic into the terms that it is made of, and find the words that translate a term."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from tcx.analyze.subjects.corpus import Corpus
from tcx.text.spellings import spelling_key
from tcx.text.words import CJK, HAN, HANGUL, KATAKANA, THAI, character_runs, fold, singular

# A Han character is a token of its own, since a known term may start at any.
_TOKEN = re.compile(rf"[{HAN}]|[{KATAKANA}]+|[{HANGUL}]+|[^\W_{CJK}][^\s,;:()\"“”?!{CJK}]*")
_HAN_RUN = re.compile(f"[{HAN}]{{2,}}")
_HAN_AND = re.compile("[和跟]")
_SPACED_WORD = re.compile(f"[^\\W\\d_{CJK}{THAI}]+")
_KANA_OR_HANGUL = re.compile(f"[{KATAKANA}]{{3,}}|[{HANGUL}]{{2,}}")
_BETWEEN_ALTERNATIVES = re.compile(r"\s*[,;/、，；]\s*(?:and |or )?| (?:and|or|&) ")
_CHOICE = re.compile(r" (?:and|or|y|o|e|et|ou|und|oder|и|или|및|또는) |[,、和或や]")
_LONGEST_TERM = 8

# Translations are looked for among the words that recur in so many of the nearest titles.
_TITLES_READ, _WORDS_TRIED = 150, 120
# The model puts words that it does not know close together, but not their titles.
_SAME_WORD, _NEAR_TITLES = 0.85, 3.6
# A known topic that recurs in so many of the nearest titles, and is this near, is the same topic.
_TITLES_ASKED, _SAME_TOPIC = 50, 0.95


def alternatives(corpus: Corpus, text: str) -> list[str]:
    """Return the items of a list such as "droughts, floods and wildfires", else the whole text."""
    items = _BETWEEN_ALTERNATIVES.split(text.rstrip(".。"))
    is_list = all(corpus.spellings.usual(item) or _is_a_plain_term(corpus, item) for item in items)
    return items if is_list and not corpus.spellings.usual(text) else [text]


def has_a_choice(text: str) -> bool:
    """Tell whether a report may lack one of the terms, as with "shortages and prices of chips"."""
    return _CHOICE.search(text) is not None


def _is_a_plain_term(corpus: Corpus, text: str) -> bool:
    """Tell whether it is one word, and neither part of a name nor in news of every subject."""
    words, word = corpus.vocabulary, singular(text)
    is_common = any(word in listed for listed in (words.generic, words.modifiers, words.verbs))
    return text == text.lower() and parts_of(corpus, text) == [text] and not is_common


def parts_of(corpus: Corpus, text: str) -> list[str]:
    """Return the known terms in a text, and its other words that say something."""
    tokens, parts = list(_TOKEN.finditer(text)), []
    unknown_han, empty = "", corpus.vocabulary.stop | corpus.vocabulary.links
    while tokens:
        runs = [text[tokens[0].start() : last.end()] for last in tokens[:_LONGEST_TERM]]
        runs = [_without_particle(corpus, run.rstrip(".")) for run in runs]
        length = max((n for n, run in enumerate(runs) if corpus.spellings.usual(run)), default=None)
        if length is not None:
            parts.append(runs[length])
        elif len(runs[0]) > 1 and fold(runs[0]) not in empty:
            parts.append(runs[0])
        is_han = length is None and _HAN_RUN.match(runs[0] * 2)
        unknown_han += runs[0] if is_han and runs[0] not in corpus.vocabulary.edges else " "
        del tokens[: (length or 0) + 1]
    return list(dict.fromkeys([*parts, *_HAN_RUN.findall(_HAN_AND.sub(" ", unknown_han))]))


def _without_particle(corpus: Corpus, word: str) -> str:
    stems = (word.removesuffix(particle) for particle in corpus.vocabulary.particles)
    stem = next((stem for stem in stems if 2 <= len(stem) < len(word)), word)
    return word if corpus.spellings.usual(word) else stem


def translations(corpus: Corpus, term: str, spellings: Sequence[str]) -> list[str]:
    """Return the words of the corpus that the model reads as the term, beyond its `spellings`."""
    if not corpus.model:
        return []
    [direction] = corpus.vectors([term])
    nearness = corpus.nearness(direction)

    def titles_agree(words: Sequence[str], least_stories: int) -> bool:
        rows = [use.row for use in corpus.uses(words, titles_only=True)]
        is_near = not rows or nearness[rows].mean() >= _NEAR_TITLES
        return bool(is_near) and corpus.count_stories(rows) >= least_stories

    if not titles_agree([term], 0):
        return []
    weights: Counter[str] = Counter()
    for row in np.argsort(-nearness, kind="stable")[:_TITLES_READ].tolist():
        if nearness[row] >= _NEAR_TITLES:
            weights.update(dict.fromkeys(_words(corpus, corpus.entries[row].title), 1))
    # A part of a spelling, or a term of its own, is something wider: 机器人 for "humanoid robot".
    keys = set(map(spelling_key, spellings))
    tried = [
        word
        for word, titles in weights.most_common()
        if titles > 1
        and not any(map(corpus.spellings.usual, parts_of(corpus, word)))
        and not any(spelling_key(word) in key or key in spelling_key(word) for key in keys)
    ][:_WORDS_TRIED]
    alike = zip(tried, corpus.vectors(tried) @ direction, strict=True)
    kept: list[str] = []
    for word in sorted((word for word, cosine in alike if cosine >= _SAME_WORD), key=len):
        if not any(shorter in word for shorter in kept) and titles_agree([word], 2):
            kept.append(word)
    return kept


def known_topic(corpus: Corpus, text: str) -> str | None:
    """Return the shipped topic that the text says in other words: wildfire for 산림 화재."""
    if not corpus.model:
        return None
    [direction] = corpus.vectors([text])
    titles: Counter[str] = Counter()
    for row in np.argsort(-corpus.nearness(direction), kind="stable")[:_TITLES_ASKED].tolist():
        known = map(corpus.spellings.usual, parts_of(corpus, corpus.entries[row].title))
        # The model cannot tell one name from another.
        titles.update({usual: 1 for usual in known if usual and usual.islower()})
    cosines = {
        usual: (corpus.vectors(corpus.spellings.of(usual)) @ direction).max()
        for usual, count in titles.items()
        if count > 1
    }
    best = max(cosines, key=cosines.__getitem__, default=None)
    # One of the text's own parts is something wider.
    is_part = best in map(corpus.spellings.usual, parts_of(corpus, text))
    return best if best and cosines[best] >= _SAME_TOPIC and not is_part else None


def _words(corpus: Corpus, title: str) -> Iterator[str]:
    """Yield what could be a term: words, pairs of them, and short runs of Han characters."""
    title, stop = fold(title), corpus.vocabulary.stop
    words = [word for word in _SPACED_WORD.findall(title) if word not in stop]
    yield from (word for word in words if len(word) > 3)
    yield from (pair for pair in map(" ".join, pairwise(words)) if pair in title)
    yield from _KANA_OR_HANGUL.findall(title)
    for run in _HAN_RUN.findall(title):
        yield from (part for length in (2, 3, 4) for part in character_runs(run, length))
