"""What every tokeniser here agrees on: letter case, width, and scripts without spaces."""

import re
import unicodedata

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u3005"
HIRAGANA = "\u3041-\u3096"
KATAKANA = "\u30a1-\u30fa\u30fc"
HANGUL = "\uac00-\ud7a3"
THAI = "\u0e01-\u0e4e"
# For use inside a character class.
CJK = HAN + HIRAGANA + KATAKANA + HANGUL

# Replaced before NFKC, which one of them would make rebuild a whole Chinese or Japanese text.
_WIDE_PUNCTUATION = {mark: unicodedata.normalize("NFKC", mark) for mark in "，：；！？（）｜…"}
_LONGEST_ACRONYM = 5
_CJK_CHARACTER = re.compile(f"[{CJK}]")


def normalize(text: str) -> str:
    """Unify full-width, ligature and composed forms, keeping case."""
    if text.isascii():
        return text
    for wide, narrow in _WIDE_PUNCTUATION.items():
        text = text.replace(wide, narrow)
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    """The form in which two spellings of a word compare equal."""
    return normalize(text).casefold()


def has_cjk(text: str) -> bool:
    return not text.isascii() and _CJK_CHARACTER.search(text) is not None


def is_acronym(word: str) -> bool:
    """Tell whether a word is in capitals, and short enough for that to be meant."""
    return word.isupper() and len(word) <= _LONGEST_ACRONYM
