"""Find the names in a text, in one spelling for all languages.

Spellings are shipped (台積電 is TSMC), or learned from the entries that the store holds.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from os.path import commonprefix

from tcx.model.entries import Entry
from tcx.model.word_lists import Vocabulary
from tcx.text.sounds import consonants
from tcx.text.term_matching import TermMatcher
from tcx.text.words import CJK, HAN, HANGUL, KATAKANA, fold, without_accents

_LATIN = "A-Za-z0-9À-ÿ"
_LATIN_WORD = re.compile(rf"(?<![{_LATIN}])[A-Za-zÀ-ÿ][{_LATIN}]+")
# A word with a capital anywhere, as in Nvidia and iPhone.
_CAPITALISED = re.compile(rf"(?<![{_LATIN}])[a-z]?[A-ZÀ-Þ][{_LATIN}]+")
_LATIN_NAME = re.compile(rf"(?<![{_LATIN}])[a-z]?[A-Z][{_LATIN}]*(?:[ .-][A-Z0-9][{_LATIN}]*)*")
_OTHER_SCRIPT = re.compile(f"[\u0370-\u0e7f{CJK}]")
# Words of scripts that spell a foreign name by its sound.
_BY_SOUND = re.compile(
    f"[{HANGUL}]{{3,}}|[{KATAKANA}]{{3,}}|[А-Я][а-я]{{3,}}|[\u0621-\u064a]{{4,}}"
)
# A column's name in brackets or after a bar, a note such as (종합), and quotation marks.
_LABEL = re.compile(r"""\[[^\[\]]{1,30}\]|\([^()a-zA-Z]{1,4}\)|(?<=.{15}) \| .*|["'‘’“”]""")
_ELLIPSIS = re.compile(r"[…·]+|\.{2,}")
# Fewer consonants are shared by too many words.
_LEAST_CONSONANTS = 3
# The Latin spelling in brackets, as in 輝達（Nvidia）, and the letters before it. An acronym stands
# for a whole phrase, whose beginning cannot be told.
_BRACKETED = re.compile(r"[(（]([A-Z][a-z][A-Za-z]*(?: [A-Z][A-Za-z]+){0,2})[)）]")
_BEFORE_BRACKET = re.compile(f"(?:[{HAN}]{{2,8}}|[{HANGUL}]{{3,12}}|[{KATAKANA}]{{3,12}})$")


class NameReader:
    """Reads names by their capitals, and by the spellings that it knows."""

    def __init__(self, vocabulary: Vocabulary, learned: Mapping[str, str]) -> None:
        self._stop = vocabulary.stop
        self._places = vocabulary.places
        self._particles = vocabulary.particles
        self.spellings = spellings = {**learned, **vocabulary.names}
        terms = [(spelling, None, label) for spelling, label in spellings.items()]
        self._matcher = TermMatcher(terms, literal=True)

    def known(self, text: str) -> list[str]:
        """Return the usual spelling of each known name, in text order."""
        hits = self._matcher.find(text)
        return list(dict.fromkeys(hit.payload for hit in hits if not hit.text.islower()))

    def for_the_model(self, text: str) -> str:
        """Return a text in another script with its known names in Latin letters, and no labels.

        The sentence model cannot read 엔비디아, and takes "[단독]" for part of the news.
        """
        if not in_other_script(text):
            return text
        plain = _ELLIPSIS.sub(", ", _LABEL.sub(" ", text))
        for hit in sorted(self._matcher.find(plain), key=lambda hit: -len(hit.text)):
            if not hit.text.isascii():
                plain = plain.replace(hit.text, f" {hit.payload} ")
        return " ".join(plain.split()) or text

    def words(self, text: str) -> set[str]:
        """Return the words of all names in lower case. In another script, any Latin word is one."""
        pattern = _LATIN_WORD if in_other_script(text) else _CAPITALISED
        found = " ".join([*pattern.findall(text), *self.known(text)]).lower()
        return set(map(without_accents, found.split())) - self._stop

    def actors(self, text: str) -> set[str]:
        """Return `words` without the places, each of which has many events a day."""
        return self.words(text) - self._places

    def in_latin_letters(self, text: str) -> list[str]:
        """Return the names that a title in another script leaves in Latin letters."""
        return [name for name in _LATIN_NAME.findall(text) if len(name.replace(" ", "")) > 2]

    def sounds(self, text: str) -> dict[str, str]:
        """Map the consonants of each possible name to its spelling in the text."""
        spellings = self._by_sound(text) if in_other_script(text) else self._capitalised(text)
        sounds = {consonants(spelling): spelling for spelling in spellings}
        return {sound: word for sound, word in sounds.items() if len(sound) >= _LEAST_CONSONANTS}

    def _by_sound(self, text: str) -> Iterator[str]:
        for word in _BY_SOUND.findall(text):
            yield word
            if word.endswith(self._particles):
                yield word.removesuffix(next(filter(word.endswith, self._particles)))

    def _capitalised(self, text: str) -> Iterator[str]:
        """Yield single words, and pairs, which other scripts write as one: 허깅페이스."""
        before = None
        for word in _CAPITALISED.finditer(text):
            if word[0].lower() not in self._stop:
                if before and before.end() + 1 == word.start():
                    yield f"{before[0]} {word[0]}"
                yield word[0]
                before = word


def in_other_script(text: str) -> bool:
    return not text.isascii() and _OTHER_SCRIPT.search(text) is not None


def learn_spellings(
    vocabulary: Vocabulary, entries: Sequence[Entry], story_of: Mapping[str, str]
) -> dict[str, str]:
    """Return the spellings that these entries and their stories show, each with its name."""
    stories = defaultdict(list)
    for entry in entries:
        if story := story_of.get(entry.entry_id):
            stories[story].append(entry.title)
    pairs = Counter(_bracketed(entries))
    pairs.update(_sounding_alike(stories.values(), NameReader(vocabulary, {})))
    ordinary = vocabulary.stop | vocabulary.generic | vocabulary.places
    # Where a spelling has two readings, the commoner comes last and stands.
    return {
        spelling: vocabulary.names.get(fold(name), name)
        for (spelling, name), _ in sorted(pairs.items(), key=lambda pair: (pair[1], pair[0]))
        if fold(spelling) not in ordinary
    }


def _bracketed(entries: Iterable[Entry]) -> Iterator[tuple[str, str]]:
    """Yield (spelling, name) for the names that reporters have also given in Latin letters."""
    before: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for text in (entry.title, entry.summary):
            for gloss in () if text.isascii() else _BRACKETED.finditer(text):
                if run := _BEFORE_BRACKET.search(text, max(0, gloss.start() - 12), gloss.start()):
                    before[gloss[1]].add(run[0])
    for name, runs in before.items():
        # Han text has no spaces, so a name begins where two sentences stop differing.
        backwards = sorted(run[::-1] for run in runs)
        endings = {commonprefix(pair)[::-1] for pair in pairwise(backwards)}  # noqa: RUF071
        yield from ((run, name) for run in runs if _sound_alike(run, name))
        if shortest := min(filter(_BEFORE_BRACKET.fullmatch, sorted(endings)), key=len, default=""):
            yield shortest, name


def _sound_alike(spelling: str, name: str) -> bool:
    return len(consonants(name)) >= _LEAST_CONSONANTS and consonants(spelling) == consonants(name)


def _sounding_alike(stories: Iterable[list[str]], reader: NameReader) -> Iterator[tuple[str, str]]:
    """Yield (spelling, name) where two headlines of one story have words that sound the same."""
    for titles in stories:
        foreign = " ".join(filter(in_other_script, titles)) if len(titles) > 1 else ""
        if foreign:
            names = reader.sounds("; ".join(t for t in titles if not in_other_script(t)))
            for sound, spelling in reader.sounds(foreign).items():
                if sound in names and len(sound) > _LEAST_CONSONANTS:
                    yield spelling, names[sound]
