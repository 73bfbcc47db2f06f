"""Check the facts in a model's words: numbers, quotes, names and cited papers.

Its vocabulary is free. Each fault says how to mend the text.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from tcx.llm.figures import figures
from tcx.llm.question import Fault
from tcx.text.sentences import sentence_spans
from tcx.text.words import CJK, THAI, fold, normalize, one_line

# Unlike tcx.text.words, this keeps case and whole runs of CJK, by which names are found.
_WORD = re.compile(rf"[{CJK}{THAI}]+|[^\W\d_{CJK}{THAI}]+")

_MARKUP = re.compile(r"://|\bwww\.|\]\(|<[A-Za-z/!|]|[`{}\\]|\*\*|\S@\w")
_TYPOGRAPHY = str.maketrans(dict.fromkeys('‘’“”„«»"', "'") | dict.fromkeys("‐‑–—", "-"))
_STUTTER = re.compile(r"(\D{2,40}?)\1{3}")
_ADDRESSES_A_MODEL = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|above)\b"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|llm|model|assistant)s?:"
    r"|\byou are (?:now )?an? (?:ai|assistant|language model)\b|\bnew instructions?:"
    r"|(?:^|[.!?] )(?:system|assistant):|<\|\w+\|>|\[/?inst\]"
    r"|(?:忽略|无视|無視).{0,12}(?:指令|指示|提示)|指示を無視|(?:지시|명령).{0,8}무시",
)

# A text is a loop when this share of its runs of three words has come before.
_MOST_REPEATS = 0.25
_FEWEST_WORDS = 5
_MOST_CHARACTERS = 400
_FEWEST_SHARED_WORDS = 2
_SHORTEST_QUOTE = 8

_CODE = re.compile(r"\b[A-Za-z]+-?\d+[A-Za-z\d]*|\b[a-z\d-]{2,}\.[a-z]{2,}\b")
_CITED = re.compile(
    r"\b([A-Z][^\W\d_]+)(?: et al\b| and colleagues|(?: (?:and|&) \w+)?(?: \(|, )(?:19|20)\d\d\b"
    r"|(?:['’]s (?:study|trial|paper|review))"
    r"| (?:show|prove|argue|report|find)(?:s|e?d)\b| found\b)"
    r"|\b(10\.\d{4,9}/\S*\w)"
)
# A capital that opens a sentence says nothing, so such a word is judged by its ending.
_ORDINARY_ENDING = re.compile(r"(?:s|ing|ed|ly|ion|ment|ity|nce|ncy|ive|ic|al|ure|ship|ory|er)$")
_OF_A_PLACE = re.compile(r"(?<=....)(?:ese|ian|an|n|ish|i|s)$")
_COMMON_ACRONYMS = frozenset({"AI", "CEO", "EV", "EVs", "IPO", "IT", "R", "D"})
_RESEARCH_WORDS = frozenset({"evidence", "studies", "trials", "papers", "reviews", "results"})
# What a study may set for itself: ages, durations, times of day, and the names of its measures.
_SCOPE = re.compile(
    r"\b(?:aged?|ages|grades?|type|phase) (?:\w+ )?\d+(?: ?(?:-|–|to|and) ?\d+)?"
    r"|\b\w+(?:(?:-|–| to | and | or )\w+)?"
    r"[- ](?:minute|hour|day|night|week|month|semester|year)s?\b"
    r"|\b\d\d?(?::\d\d)? ?[ap]\.?m\b|\b[a-z]+-?\d+\b",
    re.IGNORECASE,
)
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
        says said
        research work few little much less every item items story stories coverage s t"""
    )
)


def comparable(text: str) -> str:
    """Remove the differences of case, spacing and typography that copying brings."""
    return one_line(fold(text).translate(_TYPOGRAPHY))


def form_fault(text: str) -> Fault | None:
    """Return a fault for links, code or control characters, and for a text that loops."""
    hidden = any(unicodedata.category(character) in ("Cc", "Cf", "Cs") for character in text)
    if hidden or _MARKUP.search(text):
        return Fault("markup", "Write plain text, with no link, markup or control character.")
    words = _WORD.findall(fold(text))
    triples = list(zip(words, words[1:], words[2:], strict=False))
    repeats = len(triples) - len(set(triples))
    if (repeats and repeats >= _MOST_REPEATS * len(triples)) or _STUTTER.search(text):
        return Fault("repetition", "It repeats itself. Say it once.")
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
    return not _number_faults(text, sources)


def fact_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    """Return the faults of a statement about the sources."""
    text = one_line(text)
    names = (name for part in _sentences(text) for name in _names(part) if not name.isupper())
    return [*_stated_faults(text, text, sources), *_name_faults(names, sources)]


def question_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    """Return the faults of a question or an aim, which may name anything that could be studied."""
    text = one_line(text)
    return _stated_faults(text, _SCOPE.sub(" ", text), sources)


def news_faults(text: str, sources: Sequence[str], least_support: float) -> list[Fault]:
    """Return the faults of sentences on news that is in their own language.

    Each must pass alone, so that a false one cannot hide behind a true one. `least_support` is the
    share of a sentence's content words that the sources must have.
    """
    known = _content(" ".join(sources))
    for sentence in _sentences(text):
        names = [*_CODE.findall(normalize(sentence)), *_names(sentence, known)]
        faults = _sentence_faults(sentence, sources) or _name_faults(names, sources)
        claimed = _content(sentence)
        if faults:
            return faults
        if flipped := _flipped_word(sentence, sources):
            said = f"It denies what the sources state, or states what they deny ({flipped!r}...)."
            return [Fault("negation", f"{said} Keep to their own wording there.")]
        if _in_any(sentence, sources):
            return [Fault("copied", "It is copied from a source. Use your own words.")]
        if len(claimed & known) < max(_FEWEST_SHARED_WORDS, least_support * len(claimed)):
            return [Fault("unsupported", "Too little of it is in the cited sources. Stay closer.")]
    return [] if text else _sentence_faults(text, sources)


def foreign_news_faults(text: str, quote: str, sources: Sequence[str]) -> list[Fault]:
    """Return the faults of sentences on news in another language, which rest on `quote`.

    Words and names change in translation, so only the quote, numbers and codes can be checked.
    """
    if len(quote.encode()) < _SHORTEST_QUOTE or not _in_any(quote, sources):
        said = "Its sources are in another language, so `quote` must be the words that it rests on"
        return [Fault("quote", f"{said}, copied exactly from one of them.")]
    faults = [
        fault for part in _sentences(text) or [""] for fault in _sentence_faults(part, sources)
    ]
    return faults or _name_faults(_CODE.findall(normalize(text)), sources)


def _sentences(text: str) -> list[str]:
    """Cut the text into sentences, but not within a quotation."""
    quoted = [match.span() for match in _QUOTED.finditer(text)]
    starts = [start for start, _ in sentence_spans(text)[1:]]
    breaks = [at for at in starts if not any(start < at < end for start, end in quoted)]
    return [text[a:b].strip() for a, b in pairwise([0, *breaks, len(text)]) if text[a:b].strip()]


def _sentence_faults(sentence: str, sources: Sequence[str]) -> list[Fault]:
    if len(sentence) > _MOST_CHARACTERS:
        return [Fault("length", f"Keep a sentence within {_MOST_CHARACTERS} characters.")]
    if fault := form_fault(sentence):
        return [fault]
    finished = sentence.rstrip("\"'”’)").endswith((".", "?")) and not sentence.endswith("...")
    if not finished or len(sentence.split()) < _FEWEST_WORDS:
        said = f"Write a whole sentence of {_FEWEST_WORDS} words or more, with a full stop."
        return [Fault("not_a_sentence", said)]
    return [*_quote_faults(sentence, sources), *_number_faults(sentence, sources)]


def _stated_faults(text: str, with_numbers: str, sources: Sequence[str]) -> list[Fault]:
    if fault := form_fault(text):
        return [fault]
    cited = (author or doi for author, doi in _CITED.findall(text))
    papers = [
        Fault("paper", f"It cites {name!r}, which is not in the material. Leave it out.")
        for name in cited
        if not _in_any(name, sources) and name.lower() not in _PLAIN_WORDS | _RESEARCH_WORDS
    ]
    return [*_quote_faults(text, sources), *papers, *_number_faults(with_numbers, sources)]


def _number_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    """Each number must be in a source, with its magnitude and any unit that it claims."""
    claimed = [figure for figure in figures(text) if figure.certain]
    known = [figure for source in sources for figure in figures(source)] if claimed else []
    fix = "Give it as they do, or leave it out; do not count, round or convert."
    return [
        Fault("number", f"The sources do not have the number {figure.written!r}. {fix}")
        for figure in claimed
        if not any(figure.agrees_with(one) and figure.unit in (None, one.unit) for one in known)
    ]


def _quote_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    if _OPEN_QUOTE.search(_QUOTED.sub(" ", text)):
        return [Fault("quote", "A quotation mark is not closed.")]
    fix = "Copy them exactly, or drop the quotation marks."
    return [
        Fault("quote", f"The sources do not have the words {quote[:80]!r}. {fix}")
        for quote in map("".join, _QUOTED.findall(text))
        if not _in_any(quote, sources)
    ]


def _name_faults(names: Iterable[str], sources: Sequence[str]) -> list[Fault]:
    fix = "Spell it as they do, or leave it out. If it is no name, begin with another word."
    missing = (name for name in names if not _is_named(name, sources))
    return [Fault("name", f"The sources do not name {name!r}. {fix}") for name in missing][:1]


def _is_named(name: str, sources: Sequence[str]) -> bool:
    """Tell whether a source has the name, its plural, or for "Chinese" a word like "China"."""
    if _in_any(name, sources):
        return True
    root = re.escape(_OF_A_PLACE.sub("", name))
    like = re.compile(rf"\b{root}(?:[aeoys]|ese|ian|an|n|ish|i)?\b")
    return any(like.search(normalize(source)) for source in sources)


def _in_any(words: str, sources: Sequence[str]) -> bool:
    return any(quote_occurs(words, source) for source in sources)


def _names(sentence: str, known: set[str] | None = None) -> Iterator[str]:
    """Yield words with a capital or in another script, and pairs of them.

    The opening word counts only where the stems of the sources' words are given as `known`.
    """
    sentence = normalize(sentence)
    names = []
    for word in _WORD.finditer(sentence):
        text, before = word[0], sentence[: word.start()]
        if (text.islower() and max(text) < "\u0250") or before[-1:].isdigit():
            continue
        is_plain = text.lower() in _PLAIN_WORDS - {"may"} or any(f.certain for f in figures(text))
        if text in _COMMON_ACRONYMS or (text.istitle() and is_plain):
            continue
        opens = text.istitle() and not re.split("[:;]", before)[-1].strip("\"'“‘( ")
        leads_a_name = sentence[word.end() :][:2].lstrip(" ").isupper()
        is_known = known is None or (_stem(text.lower()) in known and not leads_a_name)
        if opens and (is_known or _ORDINARY_ENDING.search(text)):
            continue
        names.append(word)
    yield from (word[0] for word in names)
    for one, other in pairwise(names):
        if sentence[one.end() : other.start()] == " " and not _OF_A_PLACE.search(one[0]):
            yield f"{one[0]} {other[0]}"


def _flipped_word(sentence: str, sources: Sequence[str]) -> str | None:
    """Return a word that the sentence denies and the sources only assert, or the reverse."""
    denied, asserted = _polarity(sentence)
    source_denied, source_asserted = _polarity(". ".join(sources))
    flipped = denied & (source_asserted - source_denied) | asserted & (
        source_denied - source_asserted
    )
    return min(flipped, default=None)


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
