"""The words and phrases that could stand beside a domain's name as search terms."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tcx.text.tokens import CJK, HAN, HANGUL, KATAKANA, THAI, has_cjk

_SPACED_LETTER = f"[^\\W_{CJK}{THAI}]"
_IS_SPACED = re.compile(_SPACED_LETTER).match
_SPACED_WORD = re.compile(f"{_SPACED_LETTER}+(?:-{_SPACED_LETTER}+)*")
_PLURAL = re.compile(f"(?:e?s|[а-я]{{1,3}})?(?!{_SPACED_LETTER})")
_HAN_RUN = re.compile(f"[{HAN}]{{2,}}")
_KATAKANA_WORD = re.compile(f"[{KATAKANA}]{{4,}}")
_HANGUL_WORD = re.compile(f"[{HANGUL}]{{3,}}")
_PARTICLE = re.compile("(?:에서|으로|에는|까지|부터|[은는이가을를의에와과도로])$")
_KOREAN_PREDICATE = re.compile("(?:다|하[고며면는여]|되[고며면는어]|[한된할될해했])$")
_HAN_LENGTHS = range(3, 7)
_MIN_WORD_LENGTH = 4
# A term that has the same neighbour this often is part of something longer.
_BOUND_SHARE = 0.75
_NEIGHBOUR_REACH = 30


def candidate_terms(text: str) -> Iterator[str]:
    words = list(_SPACED_WORD.finditer(text))
    yield from (word[0] for word in words if _is_substantial(word[0]))
    for first, second in pairwise(words):
        adjacent = text[first.end() : second.start()] == " "
        if adjacent and _is_substantial(first[0]) and _is_substantial(second[0]):
            yield text[first.start() : second.end()]
    if not has_cjk(text):
        return
    yield from _KATAKANA_WORD.findall(text)
    for word in _HANGUL_WORD.findall(text):
        stem = _PARTICLE.sub("", word)
        if len(stem) >= 3 and not _KOREAN_PREDICATE.search(stem):
            yield stem
    for run in _HAN_RUN.findall(text):
        for length in _HAN_LENGTHS:
            yield from (run[at : at + length] for at in range(len(run) - length + 1))


def is_whole_word(text: str, start: int, end: int) -> bool:
    """Whether text[start:end] is a word, inflected or not. Scripts without spaces always are."""
    if _IS_SPACED(text, start) and start and _IS_SPACED(text, start - 1):
        return False
    return not _IS_SPACED(text, end - 1) or _PLURAL.match(text, end) is not None


def describes_an_event(spelling: str) -> bool:
    """Participles and plain phrases ("raging", "trade secrets") belong to the week's news."""
    if " " in spelling:
        return any(word.islower() for word in spelling.split())
    return spelling.islower() and spelling.endswith(("ing", "ed"))


def stands_alone(term: str, text: str, starts: Sequence[int]) -> bool:
    """False for a unit, and for a fragment, which nearly always has the same neighbour."""
    lefts = [text[max(0, start - _NEIGHBOUR_REACH) : start] for start in starts]
    rights = [text[start + len(term) : start + len(term) + _NEIGHBOUR_REACH] for start in starts]
    if 2 * sum(left.rstrip(" ")[-1:].isdigit() for left in lefts) > len(starts):
        return False
    if has_cjk(term):
        before = [left[-1] for left in lefts if left[-1:].isalnum()]
        after = [right[0] for right in rights if right[:1].isalnum()]
    else:
        before = [word for left in lefts for word in re.findall(r"(\w{4,}) \Z", left)]
        after = [word for right in rights for word in re.findall(r"\A (\w+)", right)]
    # A Han fragment may be the start of two words: 能源发 of 能源发展 and 能源发电.
    usual = 2 if _HAN_RUN.fullmatch(term) else 1
    return all(
        sum(count for _, count in Counter(side).most_common(usual) if count > 1)
        < _BOUND_SHARE * len(starts)
        for side in (before, after)
    )


def _is_substantial(word: str) -> bool:
    """Neither a number nor as short as most function words, unless it is an acronym."""
    return not word[0].isdigit() and len(word) >= (3 if word.isupper() else _MIN_WORD_LENGTH)
