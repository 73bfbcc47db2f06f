"""Decode a fetched body. Labels are evidence, and the bytes have the last word."""

import codecs
import re

from tcx.text.bad_bytes import LOST, decode_leniently, is_everyday
from tcx.text.charsets import DETECTABLE, MULTIBYTE, codec_for, usual_codecs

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
