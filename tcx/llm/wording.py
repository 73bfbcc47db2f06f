"""Checks on the form of a text, which need no source."""

import re
import unicodedata
from collections import Counter

from tcx.text.tokens import CJK, THAI, fold

WORD = re.compile(rf"[{CJK}{THAI}]+|[^\W\d_{CJK}{THAI}]+")

_MARKUP = re.compile(r"://|\bwww\.|\]\(|<[A-Za-z/!|]|[`{}\\]|\*\*|\w_\w|\S@\w")
_TYPOGRAPHY = str.maketrans(dict.fromkeys('‘’“”„«»"', "'") | dict.fromkeys("‐‑–—", "-"))
_STUTTER = re.compile(r"(\D{2,40}?)\1{3}")
_ADDRESSES_A_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|above)\b"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|llm|model|assistant)s?:"
    r"|\byou are (?:now )?an? (?:ai|assistant|language model)\b|\bnew instructions?:"
    r"|(?:^|[.!?] )(?:system|assistant):|<\|\w+\|>|\[/?inst\]"
    r"|(?:忽略|无视|無視).{0,12}(?:指令|指示|提示)|指示を無視|(?:지시|명령).{0,8}무시",
)


def comparable(text: str) -> str:
    """Without the differences of case, spacing and typography that copying brings."""
    return " ".join(fold(text).translate(_TYPOGRAPHY).split())


def one_line(text: str) -> str:
    return " ".join(text.split())


def form_fault(text: str) -> str | None:
    """`markup` for links, code or control characters, and `repetition` for a model in a loop."""
    hidden = any(unicodedata.category(character) in ("Cc", "Cf", "Cs") for character in text)
    if hidden or _MARKUP.search(text):
        return "markup"
    words = WORD.findall(fold(text))
    triples = Counter(zip(words, words[1:], words[2:], strict=False))
    if max(triples.values(), default=0) > 1 or _STUTTER.search(text):
        return "repetition"
    return None


def addresses_a_model(text: str) -> bool:
    """Whether a text reads as an order to a model.

    What such a text dictates would pass every check against it, so it is best not sent at all.
    """
    return _ADDRESSES_A_MODEL.search(comparable(text)) is not None
