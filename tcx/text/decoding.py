"""Decode a fetched body. Labels are evidence, and the bytes have the last word."""

import codecs
import re
from functools import lru_cache

# Which codec to use for an encoding label, or for a language when there is no label.

# Publishers label text with the standard that their vendor's larger character set extends.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "iso8859-8": "cp1255",
    "iso8859-11": "cp874",
    "tis-620": "cp874",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "big5": "cp950",
    "euc_jp": "euc_jis_2004",
    "iso2022_jp": "iso2022_jp_ext",
    "koi8-r": "koi8-u",
    "utf-8-sig": "utf-8",
}
_ALIASES = {
    "windows-31j": "cp932",
    "ks_c_5601-1989": "cp949",
    "euc-cn": "gb18030",
    "gb_2312-80": "gb18030",
    "iso-8859-8-i": "cp1255",
    "cn-big5": "cp950",
}
MULTIBYTE = frozenset({"cp949", "gb18030", "cp932", "cp950", "big5hkscs", "euc_jis_2004"})
# Python also has codecs such as utf-7 and unicode_escape, which a server must not get to choose.
_WEB_CODEC = re.compile(r"utf-8|cp(?:125\d|8\d\d|437)|iso8859-\d+|koi8-.|mac-\w+|iso2022_\w+")

_LANGUAGES_OF = {
    ("cp949",): "ko",
    ("gb18030", "cp950"): "zh",
    ("cp950", "gb18030"): "zh-tw zh-hk zh-hant",
    ("cp932", "euc_jis_2004"): "ja",
    ("cp1251", "koi8-u", "cp866", "iso8859-5"): "ru uk be bg sr mk kk",
    ("cp1250", "iso8859-2"): "cs pl hu sk sl hr ro",
    ("cp1253",): "el",
    ("cp1254",): "tr",
    ("cp1255",): "he",
    ("cp1256",): "ar fa ur",
    ("cp1257",): "lt lv et",
    ("cp1258",): "vi",
    ("cp874",): "th",
}
_USUAL = {tag: names for names, tags in _LANGUAGES_OF.items() for tag in tags.split()}
DETECTABLE = (*dict.fromkeys(name for names in _LANGUAGES_OF for name in names), "cp1252")


def codec_for(label: str) -> str | None:
    label = label.lower().removeprefix("x-")
    label = _ALIASES.get(label) or re.sub(r"^win(?:dows)?-?(?=\d)|^cp-", "cp", label)
    try:
        name = codecs.lookup(label).name
    except LookupError:
        return None
    name = _SUPERSETS.get(name, name)
    return name if name in MULTIBYTE or _WEB_CODEC.fullmatch(name) else None


def usual_codecs(language: str | None) -> tuple[str, ...]:
    """The legacy encodings of a language that is not Western European, most used first."""
    tag = (language or "").lower().replace("_", "-")
    return _USUAL.get(tag) or _USUAL.get(tag.partition("-")[0], ())


# Decode so that a bad byte costs one character.
#
# In the East Asian encodings a stray byte pairs up with its neighbour, which garbles the rest of
# the phrase and can swallow the first bracket of "]]>".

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


# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UNMARKED_UTF16 = re.compile(rb"((?:[\t-~]\x00){4})|(?:\x00[\t-~]){4}")
_HEADER_LABEL = re.compile(r"""charset\s*=\s*["']?([\w.:-]{1,40})""", re.I | re.A)
_BODY_LABEL = re.compile(
    rb"""<(?:\?xml[^<>]*?encoding|meta\s[^<>]*?charset)\s*=\s*["']?([\w.:-]{1,40})""", re.I
)
_STATED_LANGUAGE = re.compile(rb"""(?:\blang=["']?|language>\s*)([a-zA-Z]{2}(?:-[a-zA-Z]+)?)\b""")
_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_EUC_KANA = re.compile(rb"[\xa4\xa5][\xa1-\xf6]")
_ASCII = bytes(range(128))
_HEAD = 16_384
_SAMPLE = 16_384


def decode(body: bytes, content_type: str | None = None, language: str | None = None) -> str:
    """Never raises. `language` helps only where the labels are missing or wrong."""
    for mark, codec in _MARKS:
        if body.startswith(mark):
            return decode_leniently(body[len(mark) :], codec)
    if wide := _UNMARKED_UTF16.match(body):
        return body.decode("utf-16-le" if wide[1] else "utf-16-be", "replace")
    labels = _labels(body, content_type)
    if body.isascii():
        shifting = [codec for codec in labels if codec.startswith("iso2022")]
        unlabelled = "iso2022_jp_ext" if b"\x1b$B" in body else "ascii"
        return body.decode(shifting[0] if shifting else unlabelled, "replace")
    if labels[:1] in ([], ["utf-8"]):
        try:
            return body.decode()
        except UnicodeDecodeError:
            pass
    return decode_leniently(body, _choose(body, labels, language))


def _labels(body: bytes, content_type: str | None) -> list[str]:
    header = _HEADER_LABEL.search(content_type or "")
    declared = _BODY_LABEL.search(body, 0, _HEAD)
    given = (header and header[1], declared and declared[1].decode())
    return list(dict.fromkeys(codec for label in given if label and (codec := codec_for(label))))


def _choose(body: bytes, labels: list[str], language: str | None) -> str:
    sample = _sample(body)
    if _is_utf8(sample, labels):
        return "utf-8"
    # Latin-1 is what servers say when nobody told them, and any bytes at all pass as it.
    specific = [
        codec
        for codec in labels
        if codec not in ("utf-8", "cp1252") and not codec.startswith("iso2022")
        if _fits(sample, codec)
    ]
    if specific:
        multibyte = [codec for codec in specific if codec in MULTIBYTE]
        return _most_everyday(sample, multibyte) if multibyte else _detect(sample, specific)
    stated = _STATED_LANGUAGE.search(body, 0, _HEAD)
    usual = usual_codecs(language or (stated[1].decode() if stated else None))
    return _guess(sample, usual, said_western="cp1252" in labels)


def _sample(body: bytes) -> bytes:
    """The stretches between tags that are not ASCII: the rest says nothing about the encoding."""
    pieces, size, position = [], 0, 0
    while size < _SAMPLE and (high := _HIGH_RUN.search(body, position)):
        start = max(body.rfind(b">", position, high.start()) + 1, position, high.start() - 80)
        end = body.find(b"<", high.start(), high.start() + _SAMPLE)
        position = end if end > 0 else high.start() + _SAMPLE
        pieces.append(body[start:position])
        size += position - start
    return b" ".join(pieces) + b"   "


def _tally(sample: bytes, codec: str) -> tuple[int, int]:
    """How many characters beyond ASCII decode, and how many don't."""
    text = sample.decode(codec, "replace")
    bad = text.count(LOST) - (sample.count(LOST.encode()) if codec == "utf-8" else 0)
    return len(text) - len(text.encode("ascii", "ignore")) - bad, bad


def _is_utf8(sample: bytes, labels: list[str]) -> bool:
    good, bad = _tally(sample, "utf-8")
    if "utf-8" in labels and (good >= bad > 0 or not bad):
        return True
    # A word or two of an East Asian encoding can be valid UTF-8 by chance.
    if good < 4 and any(c in MULTIBYTE and not _tally(sample, c)[1] for c in labels):
        return False
    return good >= 3 * bad


def _fits(sample: bytes, codec: str) -> bool:
    good, bad = _tally(sample, codec)
    return bad <= 2 + good // 20


def _everyday_share(sample: bytes, codec: str) -> float:
    characters = [c for c in sample.decode(codec, "replace") if not c.isascii()]
    return sum(is_everyday(c, codec) for c in characters) / max(len(characters), 1)


def _most_everyday(sample: bytes, candidates: list[str], doubt: float = 0.0) -> str:
    def likeness(codec: str) -> float:
        # Korean passes as Japanese with no kana, and both pass as Chinese; not the other way round.
        doubtful = codec == "gb18030" or (
            codec == "euc_jis_2004" and len(_EUC_KANA.findall(sample)) < len(sample) / 25
        )
        return _everyday_share(sample, codec) - doubt * doubtful

    return candidates[0] if len(candidates) == 1 else max(candidates, key=likeness)


def _guess(sample: bytes, usual: tuple[str, ...], said_western: bool) -> str:
    high = len(sample.translate(None, _ASCII))
    # Latin scripts have an accent here and there; the others have whole words of high bytes.
    latin = sum(len(run) for run in _HIGH_RUN.findall(sample) if len(run) > 2) < 0.3 * high
    if latin and said_western:
        return "cp1252"
    # A guess that the language does not back needs more text, and a better fit.
    for pool, least, doubt in ((usual, 0.6, 0.0), (DETECTABLE if high >= 12 else (), 0.85, 0.05)):
        fitting = [codec for codec in pool if codec in MULTIBYTE and _fits(sample, codec)]
        best = _most_everyday(sample, fitting, doubt) if fitting else None
        if best and _everyday_share(sample, best) >= least and not _is_accented(sample, high):
            return best
        if pool and (single := [codec for codec in usual if codec not in MULTIBYTE]):
            return _detect(sample, single)
    if latin or high < 12:
        return "cp1252"
    return _detect(sample, [c for c in DETECTABLE if c not in MULTIBYTE])


def _is_accented(sample: bytes, high: int) -> bool:
    """Nearly every high byte stands alone, as in "l’été" and never in East Asian text."""
    return len(_HIGH_RUN.findall(sample)) > 0.85 * high


def _detect(sample: bytes, candidates: list[str]) -> str:
    if len(candidates) == 1:
        return candidates[0]
    from charset_normalizer import from_bytes  # Slow to import, and rarely needed.

    matches = from_bytes(sample, cp_isolation=candidates, preemptive_behaviour=False)
    best = matches.best()
    if best is None:
        return candidates[0]
    equal = {codec_for(name) for name in best.could_be_from_charset}
    return next((codec for codec in candidates if codec in equal), candidates[0])
