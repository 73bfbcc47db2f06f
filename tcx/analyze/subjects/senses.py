"""Tell a name from the ordinary word that is spelled like it: Visa from a visa.

Many uses show their sense by their capitals. The rest take it from their story, or from the uses
that are nearest in meaning.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from tcx.analyze.names import in_other_script
from tcx.analyze.subjects.corpus import Corpus, Use
from tcx.text.words import fold, singular

_NAME, _UNCLEAR, _WORD = 1, 0, -1
# A sense exists if so many stories show it, and this share of those that show the other.
_LEAST_STORIES, _LEAST_SHARE = 2, 0.05
_AFTER_A_SMALL_WORD = re.compile(r"(?:\s[a-zà-ÿа-я0-9]+,?|\w,) $")
_NEXT_WORD = re.compile(r" ([^\W\d]+)")
_POSSESSIVE = re.compile(r"['’]s\b")
_LONG_WORD = re.compile(r"\b[^\W\d]{4,}")
_AUXILIARIES = ("is", "has", "to", "will")


def in_the_sense_meant(corpus: Corpus, name: str, uses: Sequence[Use]) -> list[Use]:
    """Drop the uses in the other sense, for each spelling that is both a name and a word."""
    by_term = defaultdict(list)
    for use in uses:
        by_term[use.term].append(use)
    return [use for own in by_term.values() for use in _of_one_term(corpus, name, own)]


def _of_one_term(corpus: Corpus, name: str, uses: list[Use]) -> list[Use]:
    term, usual = uses[0].term, corpus.spellings.usual(name)
    if term.lower() == term.upper() or (usual and usual.islower()):
        return uses
    shown = [_sense_shown(corpus, use) for use in uses]
    as_name, as_word = (
        corpus.count_stories(use.row for use, own in zip(uses, shown, strict=True) if own == sense)
        for sense in (_NAME, _WORD)
    )
    is_plain = fold(term) in corpus.vocabulary.generic | corpus.vocabulary.verbs
    is_name = usual or as_name >= max(_LEAST_STORIES, _LEAST_SHARE * as_word)
    if not as_word and not is_plain:
        return uses
    if not (usual or (term[0].isupper() and is_plain) or is_name):
        return uses
    # Someone who types no capital means the commoner sense.
    meant = _NAME if usual or not term.islower() or as_name > as_word else _WORD
    senses = _settled(corpus, uses, shown, _NAME if as_name > as_word else _WORD)
    return [use for use in uses if senses[use.row] == meant]


def _sense_shown(corpus: Corpus, use: Use) -> int:
    """Return what the capitals and the neighbouring words show."""
    is_plural = use.words.endswith("s") and not use.term.endswith(("s", "S"))
    if use.words.islower() or is_plural:
        return _WORD
    text = use.before + use.after
    if in_other_script(text) or _POSSESSIVE.match(use.after):
        return _NAME
    initials = [word[0].isupper() for word in _LONG_WORD.findall(text)]
    if corpus.languages[use.row] == "de" or sum(initials) > 0.7 * len(initials):
        return _UNCLEAR
    following = found[1] if (found := _NEXT_WORD.match(use.after)) else ""
    if _AFTER_A_SMALL_WORD.search(use.before) and not following[:1].isupper():
        return _NAME
    # A sentence that opens with an ordinary noun, and then its verb, would have an article.
    is_verb = following in _AUXILIARIES or (
        following.endswith("s") and singular(following) in corpus.vocabulary.verbs
    )
    return _NAME if is_verb and not use.before.strip() else _UNCLEAR


def _settled(
    corpus: Corpus, uses: Sequence[Use], shown: Sequence[int], commoner: int
) -> dict[int, int]:
    """Return each entry's sense: as it or its story shows, else that of the nearest entry."""
    by_row: Counter[int] = Counter()
    by_story: Counter[int] = Counter()
    for use, sense in zip(uses, shown, strict=True):
        by_row[use.row] += sense
        by_story[corpus.stories[use.row]] += sense
    votes = {row: own or by_story[corpus.stories[row]] for row, own in by_row.items()}
    senses = {row: _NAME if vote > 0 else _WORD for row, vote in votes.items() if vote}
    clear, unclear = list(senses), [row for row in votes if row not in senses]
    if not corpus.model or len(set(senses.values())) < 2:
        return dict.fromkeys(unclear, commoner) | senses
    directions = corpus.model.directions
    nearest = (directions[unclear] @ directions[clear].T).argmax(axis=1).tolist()
    return {row: senses[clear[at]] for row, at in zip(unclear, nearest, strict=True)} | senses
