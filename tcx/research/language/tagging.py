"""Parts of speech, from TextBlob's lexicon and rules, which need no download."""

import re
from dataclasses import dataclass

from textblob.en import lexicon, parser

from tcx.research.language.word_lists import has_listed_stem, is_listed
from tcx.text.words import STOP_WORDS, normalize, words

# Unlike tcx.text.words, this keeps case, clitics and punctuation, as the tagger expects.
_TOKEN = re.compile(
    r"(?:[A-Z]\.){2,}|\d+(?:[.,]\d+)+|n't\b|'(?:s|re|ve|m|ll|d)\b"
    r"|\w+?(?=n't\b)|\w+(?:(?:[-/&]|\.(?=\d))\w+)*(?:\+\+|#)?|\S"
)
_NOT_PROSE = re.compile(r"https?://\S+|\S+@\S+|[*`]|^\s*(?:[-•#>]+|\d+[.)])\s")
_CLAUSE_OPENERS = frozenset(["whether", "that", "if", "how", "why", "which", "but", "because"])
_AUXILIARIES = frozenset(["do", "does", "did", "can", "could", "will", "would", "may", "might"])
_NOUNS = ("NN", "NNS", "NNP", "NNPS")


@dataclass(frozen=True, slots=True)
class Token:
    # In lower case where its capital came only from its place.
    text: str
    # Of the Penn Treebank.
    tag: str

    @property
    def is_noun(self) -> bool:
        return self.tag in _NOUNS

    @property
    def is_verb(self) -> bool:
        return self.tag.startswith("VB")


def is_english(text: str) -> bool:
    own = [word for word in words(text) if word.isalpha()]
    known = sum(word in STOP_WORDS or (len(word) > 3 and _is_common(word)) for word in own)
    named = sum(word[0].isupper() and word.isascii() for word in text.split()[1:])
    return bool(own) and known + named / 2 >= 0.45 * len(own)


def tag_sentence(sentence: str) -> list[Token]:
    written = _TOKEN.findall(_NOT_PROSE.sub(" ", normalize(sentence).replace("’", "'")))
    long = [word for word in written[1:] if word.isalpha() and word not in STOP_WORDS]
    is_headline = bool(long) and sum(word[0].isupper() for word in long) >= 0.8 * len(long)
    texts = [
        _without_capital(word, written[at + 1 : at + 2], is_headline)
        if is_headline or at == 0 or written[at - 1] in ':"“'
        else word
        for at, word in enumerate(written)
    ]
    usual = [tag for _, tag in parser.find_tags(texts)]
    in_context = lexicon.context.apply([list(pair) for pair in zip(texts, usual, strict=True)])
    tags = [_chosen(*parts) for parts in zip(texts, usual, in_context, strict=True)]
    _mend_nouns(texts, tags)
    _find_hidden_verbs(texts, tags)
    return list(map(Token, texts, tags))


def _is_common(word: str) -> bool:
    return any(lexicon.get(form) for form in (word, word.removesuffix("s")))


def _without_capital(word: str, following: list[str], is_headline: bool) -> str:
    parts = word.split("-")
    if not all(part.istitle() or part.islower() for part in parts):
        return word
    starts_a_name = not is_headline and "".join(following).istitle()
    if word.lower() in STOP_WORDS or (not starts_a_name and _is_common(parts[0].lower())):
        return word.lower()
    is_plural_term = word.endswith(("ics", "ions", "ers", "ing")) and not lexicon.get(word)
    return word.lower() if is_plural_term and not starts_a_name else word


def _chosen(text: str, usual: str, in_context: list[str]) -> str:
    """The context rules know nothing of the word, so they may only turn a noun into a verb."""
    if not text[0].isalnum():
        return "POS" if text in ("'", "'s") else "."
    if text != text.lower() and text != "I" and text[0].isalpha():
        is_adjective = usual == "JJ" or ("-" in text and text.endswith("ed"))
        return "JJ" if is_adjective else "NNPS" if re.search("[A-Z]s$", text) else "NNP"
    if "-" in text and usual in ("VBN", "VBD", "VBG"):
        return "JJ"
    # Its ending made it a verb, but a word that the lexicon lacks is a term: "methylphenidate".
    if usual in ("VB", "VBP") and not _has_verb_forms(text):
        return "NN"
    if usual.startswith("NN") and in_context[1] in ("VB", "VBG") and _has_verb_forms(text):
        return in_context[1]
    return usual


def _has_verb_forms(word: str) -> bool:
    forms: tuple[str, ...] = (word, f"{word}ed", f"{word}d", f"{word}{word[-1]}ed", f"{word}ing")
    forms += (f"{word.removesuffix('ing')}s", word.removesuffix("ing"))
    return any(str(lexicon.get(form)).startswith("VB") for form in forms)


def _mend_nouns(texts: list[str], tags: list[str]) -> None:
    for at, tag in enumerate(tags):
        before, after = tags[at - 1] if at else ".", [*tags, "."][at + 1]
        follows_modifier = before in ("DT", "JJ", "PRP$", "POS") and texts[at - 1] not in (
            "that",
            "this",
        )
        if tag in ("VB", "VBP", "VBZ") and texts[at] not in STOP_WORDS:
            after_preposition = before == "IN" and texts[at - 1] not in _CLAUSE_OPENERS
            before_verb = before in _NOUNS and after in ("VBZ", "MD")
            if follows_modifier or after_preposition or before_verb:
                tags[at] = "NNS" if tag == "VBZ" else "NN"
        elif texts[at] == "back" and (follows_modifier or before in ("IN", ".")):
            tags[at] = "NN"
        elif tag == "VBG" and texts[at] not in STOP_WORDS and after not in ("DT", "PRP$", "TO"):
            ends_a_compound = before in ("NN", "JJ") and after not in (*_NOUNS, "JJ", "RB")
            is_object = after == "." or texts[at + 1] in ("and", "but", "or", "by", "in", "among")
            follows_be = texts[at - 1] in (
                "is",
                "are",
                "was",
                "were",
                "be",
                "been",
                "keep",
                "keeps",
            )
            if ends_a_compound or (is_object and not follows_be):
                tags[at] = "NN"


def _find_hidden_verbs(texts: list[str], tags: list[str]) -> None:
    """In "do defaults change behaviour", the lexicon sees three nouns and no verb."""
    starts = [
        at
        for at, text in enumerate(texts)
        if at == 0 or text in _CLAUSE_OPENERS or (text == "and" and texts[at - 1] == ",")
    ]
    for start, end in zip(starts, [*starts[1:], len(texts)], strict=False):
        for at in range(start + 1, end - 1):
            if tags[at].startswith("VB") and texts[at] not in _AUXILIARIES and tags[at] != "VBG":
                break
            is_between = tags[at - 1] in (*_NOUNS, "RB") and tags[at + 1] in (
                *_NOUNS,
                "JJ",
                "DT",
                "PRP$",
            )
            later = zip(texts[at + 1 : end], tags[at + 1 : end], strict=True)
            has_verb = any(t in ("VBZ", "VBP", "MD") or w in _AUXILIARIES for w, t in later)
            if is_between and not has_verb and _could_act(texts, tags, start, at):
                tags[at] = "VBP"
                break


def _could_act(texts: list[str], tags: list[str], start: int, at: int) -> bool:
    word = texts[at]
    if word.endswith(("ion", "ment", "ing", "ers")):
        return False
    if not has_listed_stem(word, "causal_verbs"):
        # A plural seldom qualifies a noun, so in "farmers spread sludge" it is the subject.
        is_plain = not word.endswith("s") and _has_verb_forms(word)
        return is_plain and tags[at - 1] == "NNS" and is_listed(texts[at - 1], "groups")
    is_asked = not _AUXILIARIES.isdisjoint(texts[start:at])
    # "Climate change affects" has its verb later; a present verb also agrees with its subject.
    agrees = word.endswith("s") != (tags[at - 1] in ("NNS", "NNPS"))
    return (is_asked and not word.endswith("s")) or agrees
