"""Decide whether a recurring phrase is something that a person would name."""

import re
from collections import Counter

import numpy as np

from tcx.analyze.topics.corpus import Corpus
from tcx.analyze.topics.phrases import Phrase
from tcx.analyze.topics.title_words import Role, key_of
from tcx.analyze.topics.topic import Kind
from tcx.model.entries import Window
from tcx.model.word_lists import Vocabulary
from tcx.text.words import has_cjk, stem

_MOST_WORDS = 4
_NAME_CAPITAL_SHARE = 0.8
_FIRM_COHESION = 0.3
# Enough for a name, or for a phrase that many stories use.
_LOOSE_COHESION = 0.12
_MANY_STORIES = 8
_SUMMARIES_READ = 4000
# Everyday language is as common off topic as on it.
_MIN_ROUTED_SHARE = {Kind.NAME: 0.45, Kind.PHRASE: 0.7, Kind.WORD: 0.8}
_FORENAME_SHARE = 0.7
_BOUND_SHARE = 0.75
# Vietnamese puts a space between the syllables of one word.
_VIETNAMESE = re.compile("[ăđơư\u1ea0-\u1ef9]")
_COMMON = frozenset({Role.LINK, Role.MODIFIER, Role.PLACE, Role.GENERIC, Role.VERB})


class PhraseClassifier:
    """Tells names, noun phrases and words apart, by their capitals, roles and cohesion."""

    def __init__(self, window: Window, corpus: Corpus, vocabulary: Vocabulary) -> None:
        self._corpus = corpus
        self._prose = _prose_words(window)
        self._outlets = _outlet_keys(window, vocabulary)
        common = sorted(filter(has_cjk, vocabulary.generic | vocabulary.places), reverse=True)
        self._common_cjk = re.compile("|".join(map(re.escape, common)))

    def kind(self, phrase: Phrase) -> Kind | None:
        """Return the phrase's kind, or None if it is no topic."""
        key = "".join(phrase.keys)
        kind = None if key in self._outlets else self._by_form(phrase, key)
        if kind and phrase.routed_stories < _MIN_ROUTED_SHARE.get(kind, 0) * phrase.stories:
            return Kind.DOUBTFUL
        return kind

    def _by_form(self, phrase: Phrase, key: str) -> Kind | None:
        if max(phrase.roles) >= Role.HAN:
            return self._han(phrase, key)
        if len(phrase.keys) > _MOST_WORDS:
            return None
        if len(phrase.keys) == 1:
            return self._word(phrase, key)
        return self._words(phrase, key)

    def _han(self, phrase: Phrase, key: str) -> Kind | None:
        if min(phrase.roles) < Role.GENERIC or len(self._common_cjk.sub("", key)) < 2:
            return None
        if phrase.cohesion < _LOOSE_COHESION:
            return None
        firm = len(key) >= 3 and phrase.cohesion >= _FIRM_COHESION
        return Kind.WORD if firm and self._stands_free(phrase) else Kind.DOUBTFUL

    def _word(self, phrase: Phrase, key: str) -> Kind | None:
        if phrase.roles[0] != Role.PLAIN:
            return None
        if has_cjk(key):
            if len(self._common_cjk.sub("", key)) < 2:
                return None
            return Kind.WORD if len(key) >= 4 else Kind.DOUBTFUL
        if self._is_name(phrase):
            return Kind.DOUBTFUL if self._begins_other_names(phrase) else Kind.NAME
        return Kind.DOUBTFUL if len(key) >= 5 and not key.endswith(("ed", "ly")) else None

    def _words(self, phrase: Phrase, key: str) -> Kind | None:
        roles = phrase.roles
        if set(roles) <= {Role.PLACE, Role.MODIFIER, Role.LINK}:
            return None
        if not has_cjk(key) and self._is_name(phrase):
            return _name_kind(phrase)
        if Role.VERB in roles or Role.NUMBER in roles or roles[-1] in (Role.MODIFIER, Role.PLACE):
            return None
        needed = _LOOSE_COHESION if phrase.stories >= _MANY_STORIES else _FIRM_COHESION
        if _COMMON.issuperset(roles):
            needed *= 1.5
        if phrase.cohesion < needed:
            return Kind.DOUBTFUL
        if has_cjk(key):
            return Kind.DOUBTFUL if _COMMON.issuperset(roles) else Kind.WORD
        return Kind.PHRASE if self._reads_as_noun(phrase) else Kind.DOUBTFUL

    def _reads_as_noun(self, phrase: Phrase) -> bool:
        text = self._corpus.text(int(phrase.starts[0]), len(phrase.keys)).lower()
        words = text.split()
        is_adjective = (text.endswith("ed") and not text.endswith("eed")) or (
            len(words) == 1 and phrase.roles[0] == Role.MODIFIER
        )
        # In a compound only the last word is plural, so this is a piece of a clause.
        is_clause = Role.LINK not in phrase.roles and any(
            word.endswith("s") and stem(word) != word for word in words[:-1]
        )
        return not (is_adjective or is_clause or (len(words) == 2 and _VIETNAMESE.search(text)))

    def _stands_free(self, phrase: Phrase) -> bool:
        """Tell whether a Han run is a whole word: at times no Han character adjoins it."""
        corpus = self._corpus
        ends = phrase.starts + len(phrase.keys)
        return all(
            np.mean(corpus.joined[joint] & (corpus.role[neighbour] == Role.HAN)) <= _BOUND_SHARE
            for joint, neighbour in ((phrase.starts, phrase.starts - 1), (ends, ends))
        )

    def _begins_other_names(self, phrase: Phrase) -> bool:
        """Tell whether the word is a forename."""
        corpus = self._corpus
        after = phrase.starts[corpus.case_matters[phrase.starts]] + 1
        followed = corpus.joined[after] & corpus.capital[after]
        return len(after) >= 2 and bool(followed.mean() >= _FORENAME_SHARE)

    def _is_name(self, phrase: Phrase) -> bool:
        capitals, votes = phrase.capital_votes, phrase.case_votes
        if len(phrase.keys) == 1:
            word = self._corpus.text(int(phrase.starts[0]), 1)
            if word[1:] != word[1:].lower() and not (word.isupper() and len(word) > 5):
                capitals, votes = capitals + 1, votes + 1
            if word != word.lower():
                capitals, votes = capitals + self._prose[word], votes + self._prose[word]
            votes += self._prose[word.lower()]
            return capitals >= max(2, _NAME_CAPITAL_SHARE * votes)
        return capitals >= max(1, _NAME_CAPITAL_SHARE * votes)


def _name_kind(phrase: Phrase) -> Kind | None:
    roles = phrase.roles
    if Role.NUMBER in roles and roles[roles.index(Role.NUMBER) - 1] != Role.PLAIN:
        return None
    if _COMMON.issuperset(roles) and (phrase.capital_votes < 2 or roles[0] == Role.PLACE):
        return Kind.DOUBTFUL
    return Kind.NAME if phrase.cohesion >= _LOOSE_COHESION else Kind.DOUBTFUL


def _prose_words(window: Window) -> Counter[str]:
    """Count the spellings of words in summaries, where capitals are not a headline's."""
    step = len(window.observations) // _SUMMARIES_READ + 1
    summaries = (observation.entry.summary[:400] for observation in window.observations[::step])
    english_like = " ".join(summary for summary in summaries if summary.isascii())
    return Counter(re.sub(r"[.!?] +\S+|,", " ", english_like).split())


def _outlet_keys(window: Window, vocabulary: Vocabulary) -> set[str]:
    """Return the keys of news outlets' names. A company that has a channel is still a topic."""
    names = [channel.name for channel in window.channels.values() if channel.shard == "news"]
    bare = [re.sub(r"^www\.|(\.[a-z]{2,3})+$", "", name) for name in names]
    return {key_of(name) for name in (*vocabulary.outlets, *names, *bare)}
