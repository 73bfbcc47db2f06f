"""Reduce a name to its consonants, so that Anthropic, 앤트로픽 and Антропик look alike.

Scripts that spell a foreign name by its sound agree on little but the order of its consonants, and
only if those that sound alike count as one: b, p, f and v are all P.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

_LETTERS = {
    "P": "bpfv бпфв بفپ ᄇᄈᄑᆸᇁ バビブベボパピプペポフヴ",
    "T": "dt дт تدطضث ᄃᄄᄐᆮᆺᇀ タテトダデド",
    "K": "gkqc гк كقغ ᄀᄁᄏᆨᆩᆿ カキクケコガギグゲゴ",
    "S": "szj сзжшщцч سزشصجذظ ᄉᄊᄌᄍᄎ サシスセソザジズゼゾチツ",
    "L": "lr лр لر ᄅᆯ ラリルレロ",
    "M": "m м م ᄆᆷ マミムメモ",
    "N": "n н ن ᄂᆫᆼ ナニヌネノン",
}
_CLASS_OF = {letter: sound for sound, letters in _LETTERS.items() for letter in letters}
del _CLASS_OF[" "]
# English spellings whose sound is not that of their letters. An r with no vowel after it is silent.
_ENGLISH = re.compile(
    r"(ph)|(t?ch|c(?=[eiy])|t(?=io)|ts|^x)|(x)|r(?![aeiouy])|gh|(?<=n)g(?![aeou])"
)


@lru_cache(maxsize=1 << 16)
def consonants(word: str) -> str:
    """Return the word's consonant classes in order, such as NTLPK."""
    word = word.lower()
    if word.isascii():
        word = _ENGLISH.sub(lambda found: ("", "f", "s", "ks")[found.lastindex or 0], word)
    elif not "ァ" <= word[-1] <= "ー":
        word = unicodedata.normalize("NFD", word)
    return "".join([sound for sound, _ in groupby(filter(None, map(_CLASS_OF.get, word)))])
