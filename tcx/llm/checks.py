"""Check a model's words before they are kept: form, quotes, numbers, names and translations.

A `*_fault` function returns a short reason why a text must be dropped, or None.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tcx.llm.figures import figures
from tcx.text.sentences import sentence_spans
from tcx.text.words import CJK, THAI, fold, has_cjk, normalize
from tcx.text.words import one_line as one_line

# Unlike tcx.text.words, this keeps case and whole runs of CJK, by which names are found.
_WORD = re.compile(rf"[{CJK}{THAI}]+|[^\W\d_{CJK}{THAI}]+")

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

_FEWEST_WORDS = 5
_MOST_CHARACTERS = 400
_QUOTED = re.compile(
    r"\"([^\"]+)\"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」|『([^』]+)』"
    r"|(?<!\w)['‘](\S.*?)['’](?!\w)"
)
_OPEN_QUOTE = re.compile('["“”«»「」]')
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|nor|den(?:y|ies|ied))\b|n't\b")
# Words that carry no claim. A sentence may also open with one, though it then has a capital.
# STOP_WORDS would not do: "up", "down", "above" and "she" are claims.
_PLAIN_WORDS = frozenset(
    _WORD.findall(
        """a an the this that these those it its they their there such both each several some many
        most more other another one all any and but or nor so yet if when while where whether which
        who what why how because since although though unless until as at by for from in into of on
        to with without within across after against amid among before between beyond despite during
        over under through about is are was were be been being has have had do does did will would
        can could may might should must also still now then than only not no however meanwhile
        together taken overall here given according separately elsewhere report reports reported
        says said item items story stories coverage s t"""
    )
)

# The first word of each letter's Unicode name. Other languages are taken to use Latin letters.
_SCRIPTS = {
    "zh": ("CJK",),
    "ja": ("CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"),
    "ko": ("HANGUL",),
    "th": ("THAI",),
    "el": ("GREEK",),
    "he": ("HEBREW",),
    "bn": ("BENGALI",),
    "ta": ("TAMIL",),
    **dict.fromkeys(("hi", "mr", "ne"), ("DEVANAGARI",)),
    **dict.fromkeys(("ar", "fa", "ur"), ("ARABIC",)),
    **dict.fromkeys(("ru", "uk", "bg", "be", "kk", "mk", "mn", "sr"), ("CYRILLIC",)),
}
# A CJK character says about as much as this many letters.
_CJK_WIDTH = 2.5
_LENGTH_RATIOS = (0.4, 3.0)


def comparable(text: str) -> str:
    """Remove the differences of case, spacing and typography that copying brings."""
    return one_line(fold(text).translate(_TYPOGRAPHY))


def form_fault(text: str) -> str | None:
    """Return "markup" for links, code or control characters, and "repetition" for a loop."""
    hidden = any(unicodedata.category(character) in ("Cc", "Cf", "Cs") for character in text)
    if hidden or _MARKUP.search(text):
        return "markup"
    words = _WORD.findall(fold(text))
    triples = Counter(zip(words, words[1:], words[2:], strict=False))
    if max(triples.values(), default=0) > 1 or _STUTTER.search(text):
        return "repetition"
    return None


def addresses_a_model(text: str) -> bool:
    """Tell whether a text reads as an order to a model.

    What such a text dictates would pass every check against it, so it is best not sent at all.
    """
    return _ADDRESSES_A_MODEL.search(comparable(text)) is not None


def quote_occurs(quote: str, source: str) -> bool:
    """Tell whether `source` has these words in this order, and not as parts of longer ones."""
    wanted = comparable(quote).strip(" .,;:!?'")
    pattern = rf"(?<![a-z\d])(?<!\d[.,]){re.escape(wanted)}(?![a-z\d])(?![.,]\d)"
    return bool(wanted) and re.search(pattern, comparable(source)) is not None


def numbers_occur(text: str, sources: Sequence[str]) -> bool:
    """Tell whether each number is in a source, with its magnitude and any unit that it claims."""
    known = [figure for source in sources for figure in figures(source)]
    return all(
        any(figure.agrees_with(other) and figure.unit in (None, other.unit) for other in known)
        for figure in figures(text)
        if figure.certain
    )


def passage_fault(text: str, sources: Sequence[str], least_support: float) -> str | None:
    """Return why the text must not be kept, or None.

    Each sentence must pass alone, so that a false one cannot hide behind a true one.
    `least_support` is the share of a sentence's content words that the sources must have.
    """
    if len(text) > _MOST_CHARACTERS:
        return "length"
    if fault := form_fault(text):
        return fault
    quoted = [match.span() for match in _QUOTED.finditer(text)]
    starts = [start for start, _ in sentence_spans(text)[1:]]
    breaks = [at for at in starts if not any(start < at < end for start, end in quoted)]
    faults = (
        _sentence_fault(text[start:end].strip(), sources, least_support)
        for start, end in pairwise([0, *breaks, len(text)])
    )
    return next(filter(None, faults), None)


def _sentence_fault(sentence: str, sources: Sequence[str], least_support: float) -> str | None:
    if not _is_sentence(sentence):
        return "not_a_sentence"
    quotes = ["".join(groups) for groups in _QUOTED.findall(sentence)]
    unquoted = _QUOTED.sub(" ", sentence)
    if _OPEN_QUOTE.search(unquoted) or not all(_in_any(quote, sources) for quote in quotes):
        return "quote"
    if not numbers_occur(sentence, sources):
        return "number"
    if not all(_in_any(name, sources) for name in _names(sentence, sources)):
        return "name"
    if _flips_a_negation(sentence, sources):
        return "negation"
    if _in_any(sentence, sources):
        return "copied"
    claimed, known = _content(sentence), _content(" ".join(sources))
    if len(claimed & known) < max(2, least_support * len(claimed)):
        return "unsupported"
    return None


def _is_sentence(text: str) -> bool:
    finished = text.rstrip("\"'”’)").endswith((".", "?")) and not text.endswith("...")
    return finished and len(text.split()) >= _FEWEST_WORDS


def _in_any(words: str, sources: Sequence[str]) -> bool:
    return any(quote_occurs(words, source) for source in sources)


def _names(sentence: str, sources: Sequence[str]) -> Iterator[str]:
    """Yield words with a capital or in another script, pairs of them, and codes like H200."""
    sentence = normalize(sentence)
    yield from re.findall(r"\b[A-Za-z]+-?\d+[A-Za-z\d]*|\b[a-z\d-]+\.[a-z]{2,}\b", sentence)
    known = _content(" ".join(sources))
    names = []
    for word in _WORD.finditer(sentence):
        text = word[0]
        if (text.islower() and max(text) < "\u0250") or sentence[: word.start()][-1:].isdigit():
            continue
        # With no dictionary, an opening word is a name unless it is known to be a plain one.
        opens = not sentence[: word.start()].strip("\"'“‘( ") and text.istitle()
        counts = any(figure.certain for figure in figures(text))
        if text.istitle() and (text.lower() in _PLAIN_WORDS - {"may"} or counts):
            continue
        if not (opens and text.endswith(("ing", "ed", "s")) and _stem(text.lower()) in known):
            names.append(word)
    yield from (word[0] for word in names)
    for one, other in pairwise(names):
        if sentence[one.end() : other.start()] == " ":
            yield f"{one[0]} {other[0]}"


def _flips_a_negation(sentence: str, sources: Sequence[str]) -> bool:
    """Tell whether the sentence denies what no source denies, or asserts what they only deny."""
    denied, asserted = _polarity(sentence)
    source_denied, source_asserted = _polarity(". ".join(sources))
    return bool(denied - source_denied or asserted & (source_denied - source_asserted))


def _polarity(text: str) -> tuple[set[str], set[str]]:
    """Return the content words that closely follow a negation, and the others."""
    denied: set[str] = set()
    asserted: set[str] = set()
    for clause in re.split(r"[.,;:] ", comparable(text)):
        before, *negated = _NEGATION.split(clause)
        asserted |= _content(before)
        for rest in negated:
            stems = _stems(rest)
            denied.update(stems[:1])
            asserted.update(stems[1:])
    return denied, asserted


def _content(text: str) -> set[str]:
    return set(_stems(text))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _WORD.findall(comparable(text)) if word not in _PLAIN_WORDS]


def _stem(word: str) -> str:
    """Cut a word so that its verb forms agree, which `tcx.text.words.stem` leaves apart."""
    return re.sub(r"(?<=...)(?:ing|ed|es|s|e)$", "", word)[:6]


def primary_language(tag: str) -> str:
    """Return "pt" for "pt-BR"."""
    return re.split("[-_]", tag.lower())[0]


def script_share(text: str, language: str) -> float:
    """Return the share of the letters that are in the language's script."""
    scripts = _SCRIPTS.get(primary_language(language), ("LATIN",))
    letters = [unicodedata.name(c, "?").split()[0] for c in normalize(text) if c.isalpha()]
    return sum(letter in scripts for letter in letters) / len(letters) if letters else 1.0


def translation_fault(title: str, translation: str, language: str) -> str | None:
    """Return why a translated headline must not be kept, or None."""
    if (fault := form_fault(translation)) and fault != form_fault(title):
        return fault
    # Names in Latin letters are at home in any script.
    least = 0.25 if primary_language(language) in _SCRIPTS else 0.9
    if comparable(translation) == comparable(title) or script_share(translation, language) < least:
        return "not_translated"
    if not _LENGTH_RATIOS[0] <= _width(translation) / max(_width(title), 1) <= _LENGTH_RATIOS[1]:
        return "length"
    if not (_digits_survive(title, translation) and _digits_survive(translation, title)):
        return "number"
    folded = comparable(translation)
    if not all(name.lower() in folded for name in _fixed_names(title, language)):
        return "name"
    return None


def _width(text: str) -> float:
    return sum(_CJK_WIDTH if has_cjk(character) else 1 for character in text)


def _digits_survive(text: str, other: str) -> bool:
    """Tell whether the other text has each number in digits, if only as a word or a month."""
    theirs = figures(other)
    return all(
        any(figure.agrees_with(candidate) for candidate in theirs)
        for figure in figures(text)
        if figure.in_digits
    )


def _fixed_names(title: str, language: str) -> list[str]:
    """Return the names that no translation changes: OpenAI, and Latin ones amid another script."""
    title = normalize(title)
    if primary_language(language) not in _SCRIPTS and script_share(title, "en") < 0.8:
        return re.findall(r"(?<![A-Za-z])[A-Z][A-Za-z]{2,}", title)
    return re.findall(r"(?<![A-Za-z])[A-Za-z][a-z]+[A-Z][A-Za-z]*", title)
