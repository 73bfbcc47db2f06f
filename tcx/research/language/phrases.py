"""The noun phrases of a sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tcx.research.language.tagging import Token
from tcx.research.language.word_lists import has_listed_stem, is_listed
from tcx.research.language.words import terms
from tcx.text.words import STOP_WORDS

_LONGEST_WORDS = 5
_DEFINITE = ("the", "this", "that", "our", "my")
# Nouns that are completed by "to" or "on", as others are by "of".
_LINKS = dict.fromkeys(("access", "adherence", "exposure", "resistance", "response"), "to") | (
    dict.fromkeys(("tariff", "tariffs", "tax", "taxes", "ban", "bans", "restrictions"), "on")
)
_QUALITY = re.compile(r"(?:ity|ety|ance|ence|ness|ment|ing|acy|ncy|health|behaviou?r|income)$")


@dataclass(frozen=True, slots=True)
class NounPhrase:
    text: str
    # Its tokens, without the article.
    start: int = 0
    end: int = 0
    article: str = ""
    is_plural: bool = False
    is_name: bool = False
    head: str = ""

    @property
    def said(self) -> str:
        """As it stands in a sentence."""
        return f"{self.article} {self.text}".strip()

    @property
    def key(self) -> frozenset[str]:
        return frozenset(terms(self.text))

    @property
    def is_group(self) -> bool:
        return is_listed(self.head, "groups")

    def overlaps(self, other: "NounPhrase") -> bool:
        return self.key <= other.key or other.key <= self.key


def noun_phrases(tokens: Sequence[Token]) -> list[NounPhrase]:
    """Without those that say nothing, such as "the main reason"."""
    simple = [p for start, end in _runs(tokens) if (p := _phrase(tokens, start, end))]
    joined: list[NounPhrase] = []
    for phrase in simple:
        if joined and (whole := _completed(joined[-1], phrase, tokens)):
            joined[-1] = whole
        else:
            joined.append(phrase)
    return joined


def named(text: str, tokens: Sequence[Token]) -> NounPhrase:
    """A whole label as one phrase."""
    if not tokens:
        return NounPhrase(text, is_name=True, head=text)
    first_link = next((at for at, token in enumerate(tokens) if at and token.tag == "IN"), None)
    head = tokens[:first_link][-1]
    is_plural = head.text.endswith("s") and not head.text.endswith(("ss", "ics", "is", "us"))
    is_name = head.tag == "NNP" and not head.text.isupper()
    return NounPhrase(text, is_plural=is_plural and not is_name, is_name=is_name, head=head.text)


def _runs(tokens: Sequence[Token]) -> list[tuple[int, int]]:
    runs = []
    start = None
    for at, token in enumerate([*tokens, Token(".", ".")]):
        before = tokens[at - 1] if at else Token(".", ".")
        is_participle = token.tag in ("VBN", "VBG") and before.tag in ("DT", "JJ", "IN", ".", "POS")
        opens_a_question = before.tag in ("MD", "WDT", "WP") or before.text in ("do", "does", "did")
        is_object = before.is_verb and has_listed_stem(before.text, "causal_verbs")
        is_participle = is_participle or (token.tag == "VBG" and (opens_a_question or is_object))
        is_version = token.tag == "CD" and before.tag == "NNP" and len(token.text) < 4
        fits = token.is_noun or token.tag.startswith("JJ") or is_participle or is_version
        fits = fits and (token.text not in STOP_WORDS)
        # A plural ends its phrase, and so does the noun of "prices next year".
        breaks = before.tag == "NNS" and not before.text.endswith(("ics", "ews", "ata", "dia"))
        breaks = breaks or (before.is_noun and (token.tag == "JJR" or _is_empty_modifier(token)))
        if start is not None and (breaks or not fits):
            runs.append((start, at))
            start = None
        if fits and start is None:
            start = at
    return runs


def _phrase(tokens: Sequence[Token], start: int, end: int) -> NounPhrase | None:
    before = tokens[start - 1].text.lower() if start else ""
    while end > start and not (tokens[end - 1].is_noun or tokens[end - 1].tag == "CD"):
        end -= 1
    while start < end - 1 and _is_empty_modifier(tokens[start]):
        start += 1
    start = max(start, end - _LONGEST_WORDS)
    if start == end:
        return None
    head, text = tokens[end - 1], " ".join(token.text for token in tokens[start:end])
    if all(is_listed(t.text, "empty_nouns") or _is_empty_modifier(t) for t in tokens[start:end]):
        return None
    if len(text) < 2 or not terms(text) or not any(map(str.isalpha, text)):
        return None
    is_plural = head.tag in ("NNS", "NNPS") and not head.text.endswith(("omics", "tics", "media"))
    is_name = head.tag in ("NNP", "CD") and not (head.text.isupper() and end - start > 1)
    article = ""
    # "The productivity of engineers" is productivity, once the engineers are left out.
    is_quality = _QUALITY.search(head.text) and [t.text for t in tokens[end : end + 1]] == ["of"]
    if before in _DEFINITE and (is_name or not is_plural) and not is_quality:
        article = "the"
    elif before in ("a", "an"):
        article = before if tokens[start - 1].text == before else _indefinite(text)
    return NounPhrase(text, start, end, article, is_plural, is_name, head.text)


def _is_empty_modifier(token: Token) -> bool:
    is_action = token.text in ("using", "including", "making", "getting", "given") or (
        token.tag in ("VBG", "VBN") and has_listed_stem(token.text, "causal_verbs")
    )
    return is_action or is_listed(token.text, "empty_adjectives")


def _indefinite(text: str) -> str:
    is_vowel = text[0].lower() in "aeio" or (text[0] == "u" and text[2:3] not in "aeiou")
    return "an" if is_vowel else "a"


def _completed(first: NounPhrase, second: NounPhrase, tokens: Sequence[Token]) -> NounPhrase | None:
    """As in "the spread of misinformation" and "adherence to guidelines"."""
    link = [token.text for token in tokens[first.end : second.start]]
    takes = _LINKS.get(first.head, "of")
    if link not in ([takes], [takes, second.article]) or first.end - first.start > 2:
        return None
    # In "the effect of a tax on sales", the one "on" belongs to the effect.
    said = [token.text for token in tokens]
    if (
        takes == "on"
        and "of" in said[max(first.start - 2, 0) : first.start]
        and said.count("on") < 2
    ):
        return None
    if second.is_group or first.is_group or len(first.text.split()) > first.end - first.start:
        return None
    is_definite = takes == "of" and first.start and tokens[first.start - 1].text in _DEFINITE
    article = "the" if is_definite else first.article
    text = f"{first.text} {takes} {second.said}"
    return replace(first, text=text, end=second.end, article=article)


def is_wording(text: str) -> bool:
    """Tell whether any research could be discussed in these words, as in "effect size"."""
    return all(
        is_listed(word, "empty_nouns") or has_listed_stem(word, "research_nouns") or not terms(word)
        for word in text.split()
    )
