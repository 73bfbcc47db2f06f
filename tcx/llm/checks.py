"""Check the facts in a model's words: numbers, quotes, names and cited papers.

Its vocabulary is free. Each fault says how to mend the text.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from tcx.llm.names import codes_in, is_named, is_ordinary, names_in, unknown_parts
from tcx.llm.question import Fault
from tcx.text.figures import figures, unstated_figures
from tcx.text.quotes import comparable, quote_occurs
from tcx.text.sentences import sentence_spans
from tcx.text.words import STOP_WORDS, content_words, one_line, words

_MARKUP = re.compile(r"://|\bwww\.|\]\(|<[A-Za-z/!|]|[`{}\\]|\*\*|\S@\w")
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
_MOST_QUERY_WORDS = 14

_CITED = re.compile(
    r"\b([A-Z][^\W\d_]+)(?: et al\b| and colleagues|(?: (?:and|&) \w+)?(?: \(|, )(?:19|20)\d\d\b)"
    r"|\b(10\.\d{4,9}/\S*\w)"
)
_CREDITED = re.compile(
    r"\b([A-Z][^\W\d_]+)(?:['’]s (?:study|trial|paper|review)"
    r"| (?:show|prove|argue|report|find)(?:s|e?d)\b| found\b)"
)
# Names of illnesses, whose numbers count nothing.
_NUMBERED_TERM = re.compile(r"\btype \d(?= diabet)|\bcovid-19\b", re.IGNORECASE)
# What a study may set for itself: ages, durations, times of day, and the names of its measures.
_SCOPE = re.compile(
    r"\b(?:aged?|ages|grades?|type|phase|stage) (?:\w+ )?\d+(?: ?(?:-|–|to|and) ?\d+)?"
    r"|\b(?:under|over)[- ]\d\d?s?\b(?![.,]\d| ?%| per| [mb]illion)"
    r"|\b\w+(?:(?:-|–| to | and | or )\w+)?"
    r"[- ](?:minute|hour|day|night|week|month|semester|season|year)s?\b"
    r"|\b\d\d?(?::\d\d)? ?[ap]\.?m\b|\b[a-z]+-?\d+\b",
    re.IGNORECASE,
)
_COUNT_OF_PAPERS = re.compile(
    r"\b\w+(?= (?:[a-z-]+ ){0,2}?(?:papers|studies|trials|reviews|RCTs|kinds)\b| of the(?:m|se)\b)"
)
_QUOTED = re.compile(
    r"\"([^\"]+)\"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|「([^」]+)」|『([^』]+)』"
    r"|(?<!\w)['‘](\S.*?)['’](?!\w)"
)
_OPEN_QUOTE = re.compile('["“”«»「」]')
_NEGATIONS = frozenset(
    ["not", "no", "never", "cannot", "neither", "nor", "deny", "denies", "denied"]
)


def form_fault(text: str) -> Fault | None:
    """Return a fault for links, code or control characters, and for a text that loops."""
    hidden = any(unicodedata.category(character) in ("Cc", "Cf", "Cs") for character in text)
    if hidden or _MARKUP.search(text):
        return Fault("markup", "Write plain text, with no link, markup or control character.")
    said = [word for word in words(text) if not word[0].isdigit()]
    triples = list(zip(said, said[1:], said[2:], strict=False))
    repeats = len(triples) - len(set(triples))
    if (repeats and repeats >= _MOST_REPEATS * len(triples)) or _STUTTER.search(text):
        return Fault("repetition", "It repeats itself. Say it once.")
    return None


def addresses_a_model(text: str) -> bool:
    """Tell whether a text reads as an order to a model.

    What such a text dictates would pass every check against it, so it is best not sent at all.
    """
    return _ADDRESSES_A_MODEL.search(comparable(text)) is not None


def numbers_occur(text: str, sources: Sequence[str]) -> bool:
    return not unstated_figures(text, sources)


def fact_faults(text: str, sources: Sequence[str], ids: Collection[str] = ()) -> list[Fault]:
    """Return the faults of a statement about papers. It may use their `ids`, and count them."""

    def unless_a_count(word: re.Match[str]) -> str:
        return "" if any(max(one.values) <= len(ids) for one in figures(word[0])) else word[0]

    text = re.sub(r"[\w-]+", lambda word: "it" if word[0] in ids else word[0], one_line(text))
    found = (name for part in _sentences(text) for name in names_in(part, with_opening=False))
    # A field's abbreviations are vocabulary.
    names = (name for name in found if not re.search(r"\b[A-Z]+s?\b", " ".join(name)))
    with_numbers = _COUNT_OF_PAPERS.sub(unless_a_count, text)
    return [*_stated_faults(text, with_numbers, sources), *_name_faults(names, sources)]


def question_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    """Return the faults of a question or an aim, which may name anything that could be studied."""
    text = one_line(text)
    return _stated_faults(text, _SCOPE.sub(" ", text), sources)


def query_faults(query: str) -> list[Fault]:
    if (
        form_fault(one_line(query))
        or not content_words(query)
        or len(query.split()) > _MOST_QUERY_WORDS
    ):
        return [Fault("markup", f"{query[:60]!r} must be 1 to {_MOST_QUERY_WORDS} plain words.")]
    return []


def citation_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    """Return a fault for each author with a year or an "et al.", and each DOI, that is new."""
    return _paper_faults(map("".join, _CITED.findall(text)), sources)


def news_faults(
    text: str, sources: Sequence[str], least_support: float, related: Sequence[str] = ()
) -> list[Fault]:
    """Return the faults of sentences on news that is in their own language.

    Each must pass alone, so that a false one cannot hide behind a true one. `least_support` is the
    share of a sentence's content words that the sources must have. Names may also come from
    `related`, which are other reports on the same subject.
    """
    known = content_words(" ".join(sources))
    for sentence in _sentences(text) or [""]:
        names = [*codes_in(sentence), *names_in(sentence, with_opening=True)]
        faults = _sentence_faults(sentence, sources) + _name_faults(names, [*sources, *related])
        if faults := faults or citation_faults(sentence, sources):
            return faults
        if flipped := _flipped_word(sentence, sources):
            said = f"It and its sources differ on whether {flipped!r} is denied."
            return [Fault("negation", f"{said} Keep to their own wording there.")]
        if _in_any(sentence, sources):
            return [Fault("copied", "It is copied from a source. Use your own words.")]
        claimed = content_words(sentence)
        if len(claimed & known) < max(_FEWEST_SHARED_WORDS, least_support * len(claimed)):
            return [Fault("unsupported", "Too little of it is in the cited sources. Stay closer.")]
    return []


def foreign_news_faults(text: str, quote: str, sources: Sequence[str]) -> list[Fault]:
    """Return the faults of sentences on news in another language, which rest on `quote`.

    Words and names change in translation, so those cannot be checked.
    """
    if len(quote.encode()) < _SHORTEST_QUOTE or not _in_any(quote, sources):
        said = "Its sources are in another language, so `quote` must be the words that it rests on"
        return [Fault("quote", f"{said}, copied exactly from one of them.")]
    faults = [
        fault for part in _sentences(text) or [""] for fault in _sentence_faults(part, sources)
    ]
    return [*faults, *_name_faults(codes_in(text), sources), *citation_faults(text, sources)]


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
    papers = citation_faults(text, sources) + _paper_faults(_CREDITED.findall(text), sources)
    return [*_quote_faults(text, sources), *papers, *_number_faults(with_numbers, sources)]


def _paper_faults(authors: Iterable[str], sources: Sequence[str]) -> list[Fault]:
    return [
        Fault("paper", f"It cites {name!r}, which is not in the material. Leave it out.")
        for name in authors
        if not is_ordinary(name) and not is_named(name, sources)
    ]


def _number_faults(text: str, sources: Sequence[str]) -> list[Fault]:
    fix = "Give it as they do, or leave it out; do not count, round or convert."
    return [
        Fault("number", f"The sources do not have the number {figure.written!r}. {fix}")
        for figure in unstated_figures(_NUMBERED_TERM.sub(" ", text), sources)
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


def _name_faults(names: Iterable[Sequence[str]], sources: Sequence[str]) -> list[Fault]:
    missing = dict.fromkeys(part for name in names for part in unknown_parts(name, sources))
    said = ", ".join(map(repr, missing))
    fix = "Spell a name as they do, or leave it out. If it is no name, begin with another word."
    return [Fault("name", f"The sources do not name {said}. {fix}")] if missing else []


def _in_any(text: str, sources: Sequence[str]) -> bool:
    return any(quote_occurs(text, source) for source in sources)


def _flipped_word(sentence: str, sources: Sequence[str]) -> str | None:
    """Return a word that the sentence denies and the sources only assert, or the reverse.

    It must be said of the same thing: "neither side attacks" does not deny "both sides pause".
    """
    theirs = list(_claims(". ".join(sources)))
    own = list(_claims(sentence))
    # How far a denial reaches is unknown, as in "no name, product or funding".
    for word, is_denied, beside in [claim for claim in own if claim[1]] or own:
        same = {
            their_denial
            for their_word, their_denial, their_beside in theirs
            if content_words(their_word) == content_words(word) and beside & their_beside
        }
        if same == {not is_denied}:
            return word
    return None


def _claims(text: str) -> Iterator[tuple[str, bool, set[str]]]:
    """Yield each content word, whether a negation stands before it, and the words beside it."""
    for clause in re.split(r"[.,;:] ", comparable(text).replace("n't", " not")):
        said = [word for word in words(clause) if word in _NEGATIONS or word not in STOP_WORDS]
        for at, word in enumerate(said):
            if word not in _NEGATIONS:
                before = [one for one in said[:at] if one not in _NEGATIONS][-1:]
                beside = content_words(" ".join([*before, *said[at + 1 : at + 2]]))
                yield word, at > 0 and said[at - 1] in _NEGATIONS, beside
