"""Decode so that a bad byte costs one character.

In the East Asian encodings a stray byte pairs up with its neighbour, which garbles the rest of
the phrase and can swallow the first bracket of "]]>".
"""

import re
from functools import lru_cache

from tcx.text.charsets import MULTIBYTE

LOST = "\ufffd"

# The first bytes of each encoding's punctuation and everyday characters.
_EVERYDAY_LEADS = {
    "gb18030": {0xA1, 0xA3, *range(0xB0, 0xD8)},
    "cp949": {0xA1, 0xA2, 0xA3, *range(0xB0, 0xC9)},
    "euc_jis_2004": {0xA1, 0xA4, 0xA5, *range(0xB0, 0xD0)},
    "cp932": {0x81, 0x82, 0x83, *range(0x88, 0x99)},
    "cp950": {0xA1, *range(0xA4, 0xC7)},
    "big5hkscs": {0xA1, *range(0xA4, 0xC7)},
}
# No byte outside this class is ever part of a longer character.
_PHRASE = re.compile(rb"[0-9\x40-\xff]+")
_SWALLOWED_BRACKET = re.compile(r"([^\x00-\x7f])\]>")
_LONGEST_PHRASE = 300
_MOST_REPAIRS = 30


def decode_leniently(body: bytes, codec: str) -> str:
    if codec not in MULTIBYTE:
        text = body.decode(codec, "replace")
        return re.sub(f"{LOST}{{2,4}}", LOST, text) if codec == "utf-8" else text
    try:
        text = body.decode(codec)
    except UnicodeDecodeError:
        text = _decode_by_phrase(body, codec)

    def restore(found: re.Match[str]) -> str:
        return f"{LOST}]]>" if found[1].encode(codec, "ignore").endswith(b"]") else found[0]

    return _SWALLOWED_BRACKET.sub(restore, text) if "<![CDATA[" in text else text


@lru_cache(maxsize=20_000)
def is_everyday(character: str, codec: str) -> bool:
    encoded = character.encode(codec, "ignore")
    if len(encoded) != 2 or encoded[0] not in _EVERYDAY_LEADS[codec]:
        return False
    return encoded[1] > 0xA0 or codec not in ("gb18030", "cp949")


def _decode_by_phrase(body: bytes, codec: str) -> str:
    pieces, position, repairs = [], 0, 0
    for phrase in _PHRASE.finditer(body):
        if phrase[0].isascii() or LOST not in (text := _replacing(phrase[0], codec)):
            continue
        if len(phrase[0]) <= _LONGEST_PHRASE:
            text = _realigned(phrase[0], codec)
        pieces += [body[position : phrase.start()].decode(codec, "replace"), text]
        position, repairs = phrase.end(), repairs + 1
        if repairs == _MOST_REPAIRS:
            break
    return "".join(pieces) + _replacing(body[position:], codec)


def _replacing(data: bytes, codec: str) -> str:
    # Without the padding, a character cut short at the end takes the last bytes with it.
    return (data + b"   ").decode(codec, "replace")[:-3]


def _realigned(phrase: bytes, codec: str) -> str:
    """Leave out the one byte, or broken pair, without which the phrase reads best."""

    def quality(text: str) -> int:
        odd = sum(not c.isascii() and not is_everyday(c, codec) for c in text)
        return -odd - 2 * text.count(LOST)

    readings = [
        _replacing(phrase[:at], codec) + LOST + _replacing(phrase[at + width :], codec)
        for width in (1, 2)
        for at in reversed(range(len(phrase)))
        if phrase[at] > 0x7F
    ]
    return max([_replacing(phrase, codec), *readings], key=quality)
