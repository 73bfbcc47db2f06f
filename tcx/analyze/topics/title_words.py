"""Clean titles, split them into tokens, and tell what part each may play in a topic's name."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from tcx.model.entries import Entry
from tcx.model.word_lists import Vocabulary
from tcx.text.words import HAN, HIRAGANA, KATAKANA, fold, normalize, stem

_LETTER = rf"[^\W_{HAN}{HIRAGANA}{KATAKANA}]"
# Vowel signs and accents, which \w leaves out.
_MARK = "[\u0300-\u036f\u064b-\u0652\u0900-\u0963\u0981-\u0dff\u0e31-\u0e3a\u0e47-\u0e4e]"
_JOINER = "[.'&]"
# A Han character is a token of its own: the phrases that recur show where its words end.
_SINGLE = rf"[{HAN}\n]"
# Unlike tcx.text.words, this keeps case and names such as AT&T and C++: labels are made of tokens.
TOKEN = re.compile(
    rf"({_SINGLE}|{_LETTER}++(?:{_JOINER}{_LETTER}++|{_MARK}++{_LETTER}*+)*+\+*+|[{KATAKANA}]++)"
)

_HAN = re.compile(f"[{HAN}]")
_VERSION = re.compile(r"\d{1,3}(?:\.\d)?")
# 5G and 3D are names; 50GW, 3rd and 2분기 are quantities.
_NUMBERED_NAME = re.compile(r"\d[GD]")

# No phrase runs across this.
_CUT = " | "
_LONGEST_TITLE = 300
# A channel that ends this many titles alike is signing them.
_SIGNATURE_REPEATS = 3

_MAY_HOLD_TAG = re.compile(r"[\[【》(/]")
_TAG = re.compile(
    r"\[[^\]]{0,40}\]|【[^】]{0,30}】|^[^《》]{1,8}》"
    r"|\([^()]{0,40}(?:[=/©]|[Pp]hoto|[Ii]mage|[Cc]redit|[Ff]oto|제공|提供|攝|摄)[^()]{0,40}\)"
    r"|https?://\S+"
)
_SIGNATURE_MARK = re.compile(rf"[-|_–—](?:(?<=[|_])|(?<= .) |-|(?=[{HAN}]))")
_POSSESSIVE_OR_ELISION = re.compile(r"'s\b|\b(?:[ldjnsc]|qu)'(?=\w)", re.IGNORECASE)
# A number takes its magnitude and its counter word with it: 3億元, 5万辆.
_HAN_QUANTITY = rf"(?<![A-Za-z\d.-])\d[\d.,]* ?[多余餘百千万萬亿億兆]*(?:美元|[{HAN}])"


class Role(IntEnum):
    """The part that a word may play in a phrase. Code compares roles by their order."""

    STOP = 0
    UNIT = 1
    LINK = 2
    NUMBER = 3
    VERB = 4
    MODIFIER = 5
    PLACE = 6
    GENERIC = 7
    PLAIN = 8
    HAN = 9
    HAN_EDGE = 10


def clean_titles(entries: Sequence[Entry], vocabulary: Vocabulary) -> list[str]:
    """Return the titles without tags, credits, outlet names and quantities."""
    titles = [normalize(entry.title[:_LONGEST_TITLE]).replace("\n", " ") for entry in entries]
    titles = _without_signatures(titles, [entry.channel_id for entry in entries])
    han_noise = _han_noise(vocabulary)
    cleaned = []
    for title in titles:
        if _MAY_HOLD_TAG.search(title):
            title = _TAG.sub(_CUT, title)
        title = title.replace("’", "'")
        if "'" in title:
            title = _POSSESSIVE_OR_ELISION.sub(_CUT, title)
        if not title.isascii() and _HAN.search(title):
            title = han_noise.sub(_CUT, title)
        cleaned.append(title)
    return cleaned


def key_of(text: str) -> str:
    """Return a key shared by spellings that differ in case, number, hyphens or spaces."""
    return "".join(stem(token.replace(".", "")) for token in TOKEN.findall(fold(text)))


def known_names(vocabulary: Vocabulary) -> dict[str, str]:
    """Map the key of each spelling of a well-known name to the name's label."""
    return {key_of(spelling): label for spelling, label in vocabulary.names.items()}


class WordReader:
    """Looks words up in the vocabulary's lists."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._particles = frozenset(vocabulary.particles)
        # Later lists win.
        lists: list[tuple[Iterable[str], Role]] = [
            ((form for verb in vocabulary.verbs for form in _participles(verb)), Role.GENERIC),
            ((form for verb in vocabulary.verbs for form in _finite_forms(verb)), Role.VERB),
            (vocabulary.generic, Role.GENERIC),
            (vocabulary.places, Role.PLACE),
            (vocabulary.modifiers, Role.MODIFIER),
            (vocabulary.stop, Role.STOP),
            (vocabulary.units, Role.UNIT),
            (vocabulary.links, Role.LINK),
            (vocabulary.edges, Role.HAN_EDGE),
        ]
        self._roles = {word: role for words, role in lists for word in words}
        # A Russian or Arabic stop word is one in every form; "news" is no form of "new".
        self._roles_by_stem = {
            stem(word): role
            for word, role in sorted(self._roles.items())
            if role in (Role.GENERIC, Role.PLACE) or word >= "а"
        }

    def read(self, word: str) -> tuple[str, Role]:
        """Return the word's key and its role."""
        folded = word.casefold()
        if word[0].isdigit() and not _NUMBERED_NAME.fullmatch(word):
            return folded.replace(".", ""), Role.NUMBER if _VERSION.fullmatch(word) else Role.STOP
        folded = folded.replace(".", "")
        key = stem(folded)
        role = self._roles.get(folded)
        if role is None:
            role = self._roles_by_stem.get(key)
        if role is None:
            return key, self._unlisted_role(word)
        if role is Role.STOP and len(word) == 3 and word.isupper() and word.isalpha():
            return word, Role.PLAIN  # WHO, MIT
        return key, role

    def _unlisted_role(self, word: str) -> Role:
        if word[-1] > "\u3000":
            if _HAN.match(word):
                return Role.HAN
            if len(word) == 1 or word.endswith(self._vocabulary.verb_endings):
                return Role.STOP
        elif len(word) <= 2:
            # In a language without a list, the shortest words are its function words.
            return Role.STOP if word.islower() or word == "\n" else Role.GENERIC
        return Role.PLAIN

    def without_particles(self, words: list[str]) -> list[str]:
        """Drop Korean particles from distinct words.

        An ending is a particle if what precedes it also occurs without it.
        """
        splits = {word: self._splits(word) for word in words if "가" <= word[-1] <= "힣"}
        seen = Counter(base for bases in splits.values() for base in bases)
        seen.update(seen.keys() & words)
        bare = {
            word: next((base for base in bases if seen[base] > 1 or base.isascii()), word)
            for word, bases in splits.items()
            if bases and word not in self._roles
        }
        return list(map(bare.get, words, words))

    def _splits(self, word: str) -> list[str]:
        return [
            word[:-size]
            for size in (3, 2, 1)
            if len(word) - size >= 2 and word[-size:] in self._particles
        ]


def _finite_forms(verb: str) -> Iterator[str]:
    yield from (verb, verb + "s", verb + "es", verb.removesuffix("e") + "ed")
    yield from (verb + verb[-1] + "ed", verb[:-1] + "ies", verb[:-1] + "ied")


def _participles(verb: str) -> Iterator[str]:
    yield from (verb + "ing", verb.removesuffix("e") + "ing", verb + verb[-1] + "ing")


def _han_noise(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Match the stop words and quantities of Han text, which has no spaces to split them off."""
    words = vocabulary.stop | vocabulary.units | vocabulary.outlets
    han = sorted(filter(_HAN.match, words), key=lambda word: (-len(word), word))
    initials = re.escape("".join(sorted({word[0] for word in han})))
    return re.compile(rf"(?=[\d{initials}])(?:{'|'.join([_HAN_QUANTITY, *map(re.escape, han)])})")


def _without_signatures(titles: list[str], channel_ids: list[str]) -> list[str]:
    """Cut off an ending that a channel gives to several titles, such as its name."""
    endings = [
        (row, mark.start(), (channel_ids[row], title[mark.start() :]))
        for row, title in enumerate(titles)
        if _SIGNATURE_MARK.search(title)
        for mark in _SIGNATURE_MARK.finditer(title)
    ]
    repeats = Counter(ending for _, _, ending in endings)
    for row, start, ending in endings:
        if repeats[ending] >= _SIGNATURE_REPEATS:
            titles[row] = titles[row][:start]
    return titles
