"""Widen a bare domain name with the terms that occur with it and seldom without it.

A word that is generic, an outlet's name or part of a page's boilerplate also occurs without the
name, or mostly in one channel, so counting rules it out in any language, with no list of words.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from tcx.model.domains import Domain
from tcx.model.entries import Entry
from tcx.text.words import (
    CJK,
    HAN,
    HANGUL,
    KATAKANA,
    THAI,
    character_runs,
    fold,
    has_cjk,
    is_acronym,
    normalize,
)

# Unlike tcx.text.words, these keep case and hyphens: a term becomes a keyword as it is written.
_SPACED_LETTER = f"[^\\W_{CJK}{THAI}]"
_IS_SPACED = re.compile(_SPACED_LETTER).match
_SPACED_WORD = re.compile(f"{_SPACED_LETTER}+(?:-{_SPACED_LETTER}+)*")
_PLURAL = re.compile(f"(?:e?s|[а-я]{{1,3}})?(?!{_SPACED_LETTER})")
_HAN_RUN = re.compile(f"[{HAN}]{{2,}}")
_KATAKANA_WORD = re.compile(f"[{KATAKANA}]{{4,}}")
_HANGUL_WORD = re.compile(f"[{HANGUL}]{{3,}}")
_PARTICLE = re.compile("(?:에서|으로|에는|까지|부터|[은는이가을를의에와과도로])$")
_KOREAN_PREDICATE = re.compile("(?:다|하[고며면는여]|되[고며면는어]|[한된할될해했])$")
_HAN_LENGTHS = range(3, 7)
_MIN_WORD_LENGTH = 4
# A term that has the same neighbour this often is part of something longer.
_BOUND_SHARE = 0.75
_NEIGHBOUR_REACH = 30

_MAX_SUMMARY_LENGTH = 600
_TITLE_ENDING = re.compile(r"(?: [-–—] |\||｜|(?<=[^\x00-\x7f])-)[^-–—|｜]{2,40}$")
# An ending that a channel gives this many titles is its own name.
_SIGNATURE_REPEATS = 5
_COPY_OVERLAP = 0.5

_MAX_ADDED_TERMS = 5
_MIN_STORIES = 4
_MIN_CHANNELS = 3
_MAX_CHANNEL_SHARE = 0.6
# A term that is mostly found where the name is only an aside is a neighbour in a list.
_MIN_HEADLINED_SHARE = 0.4
# Stories counted against a term in advance, and the share of its stories that must then hold the
# name. An added term routes by itself, and a common word has more other uses than a name.
_NAME_TEST = (1, 0.65)
_COMMON_WORD_TEST = (3, 0.7)
# How much likelier the term is with the name than without it, in the name's own channels.
_MIN_LIFT = 10
# A term that goes with a sliver of the name's entries belongs to one event, not to the topic.
_MIN_COVERAGE = 0.04
_MAX_CANDIDATES = 300
_MAX_ENTRIES_READ = 1500


class _NameUses(NamedTuple):
    """The entries that hold the name."""

    named: set[int]
    headlined: set[int]
    # For the latest of them, which are the ones that are read.
    story_of: dict[int, int]
    channels: set[str]
    # How many entries of those channels lack the name.
    others: int


class _Candidate(NamedTuple):
    term: str
    spelling: str
    entries: int


def widen_domains(domains: Sequence[Domain], entries: Sequence[Entry]) -> tuple[Domain, ...]:
    """Return the domains, with up to five more keywords for each one that has `widen`."""
    if not entries or not any(domain.widen for domain in domains):
        return tuple(domains)
    mentions = _Mentions(entries)
    return tuple(_widened(domain, mentions) if domain.widen else domain for domain in domains)


class _Mentions:
    """The entries, oldest first, as one folded string that is quick to search."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: (entry.published, entry.entry_id))
        self._titles = _unsigned_titles(self.entries)
        texts = [fold(self.text_of(index)) for index in range(len(self.entries))]
        self._starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        self.text = "\n".join(texts)

    def text_of(self, index: int) -> str:
        return f"{self._titles[index]}\n{self._summary(index)}"

    def holding(self, term: str, limit: int | None = None) -> dict[int, int]:
        """Map up to `limit` entries that hold the folded term to the term's place in `text`."""
        found: dict[int, int] = {}
        at = self.text.find(term) if term else -1
        while at >= 0 and len(found) != limit:
            after = at + 1
            if _is_whole_word(self.text, at, at + len(term)):
                index = bisect_right(self._starts, at) - 1
                found[index], after = at, self._starts[index + 1]
            at = self.text.find(term, after)
        return found

    def is_in_title(self, index: int, place: int) -> bool:
        return "\n" not in self.text[self._starts[index] : place]

    def stories(self, indexes: Iterable[int]) -> dict[int, int]:
        """Map each entry to the first one whose title or summary it largely repeats.

        Widening runs before routing and story grouping, so it cannot use their stories.
        """
        story_of: dict[int, int] = {}
        first_with: dict[str, int] = {}
        for index in indexes:
            story = index
            parts = [_shingles(self._titles[index]), _shingles(self._summary(index))]
            for shingles in parts:
                shared = Counter(first_with[part] for part in shingles if part in first_with)
                for earlier, count in shared.most_common(1):
                    if count > _COPY_OVERLAP * len(shingles):
                        story = min(story, earlier)
            story_of[index] = story
            for shingle in (*parts[0], *parts[1]):
                first_with.setdefault(shingle, story)
        return story_of

    def _summary(self, index: int) -> str:
        return self.entries[index].summary[:_MAX_SUMMARY_LENGTH]


def _widened(domain: Domain, mentions: _Mentions) -> Domain:
    uses = _name_uses(domain, mentions)
    taken = [fold(term) for term in (domain.name, *domain.exclude)]
    candidates = _candidates(uses, mentions, taken)
    ranked = sorted((-_merit(candidate, uses, mentions), candidate) for candidate in candidates)
    added = _without_overlaps(candidate for merit, candidate in ranked if merit)
    return replace(domain, keywords=tuple(dict.fromkeys((*domain.keywords, *added))))


def _name_uses(domain: Domain, mentions: _Mentions) -> _NameUses:
    name = normalize(domain.name)
    places = mentions.holding(fold(name))
    named = set(places).difference(*(mentions.holding(fold(term)) for term in domain.exclude))
    if is_acronym(name):  # WHO is not "who"
        named = {index for index in named if name in normalize(mentions.text_of(index))}
    channels = {mentions.entries[index].channel_id for index in named}
    return _NameUses(
        named,
        headlined={index for index in named if mentions.is_in_title(index, places[index])},
        story_of=mentions.stories(sorted(named)[-_MAX_ENTRIES_READ:]),
        channels=channels,
        others=sum(entry.channel_id in channels for entry in mentions.entries) - len(named),
    )


def _candidates(uses: _NameUses, mentions: _Mentions, taken: Sequence[str]) -> Iterator[_Candidate]:
    """Yield the terms that the name's stories share most."""
    holders: defaultdict[str, set[int]] = defaultdict(set)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for index in uses.story_of:
        for spelling in _candidate_terms(normalize(mentions.text_of(index))):
            holders[spelling.casefold()].add(index)
            spellings[spelling.casefold()][spelling] += 1
    fewest = max(_MIN_STORIES, _MIN_COVERAGE * len(uses.story_of))
    frequent = [
        term
        for term, found in holders.items()
        if len(found) >= fewest
        and not any(term in own or own in term for own in taken)
        and _is_widespread(found, uses, mentions)
    ]
    for term in sorted(frequent, key=lambda term: (-len(holders[term]), term))[:_MAX_CANDIDATES]:
        # Headlines capitalise common words too, so a fair share in lower case settles it.
        common = 4 * spellings[term][term] >= spellings[term].total()
        spelling = term if common else spellings[term].most_common(1)[0][0]
        if not _describes_an_event(spelling):
            yield _Candidate(term, spelling, len(holders[term]))


def _is_widespread(holders: set[int], uses: _NameUses, mentions: _Mentions) -> bool:
    """Tell whether the entries span several stories about the name, and several channels."""
    about = sorted(holders & uses.headlined, reverse=True)
    first_reports = {uses.story_of[index]: mentions.entries[index] for index in about}
    channels = Counter(entry.channel_id for entry in first_reports.values())
    return (
        len(about) >= _MIN_HEADLINED_SHARE * len(holders)
        and len(first_reports) >= _MIN_STORIES
        and len(channels) >= _MIN_CHANNELS
        and max(channels.values()) <= _MAX_CHANNEL_SHARE * len(first_reports)
    )


def _merit(candidate: _Candidate, uses: _NameUses, mentions: _Mentions) -> float:
    """Count the term's stories with the name, weighted by their share of all. 0 rejects it."""
    share_read = len(uses.story_of) / len(uses.named)
    # A term with more than twice as many entries cannot pass, so the search stops there.
    limit = int(2 * candidate.entries / share_read) + 1
    found = mentions.holding(candidate.term, limit)
    if len(found) == limit:
        return 0.0
    inside = [index for index in found if index in uses.story_of]
    outside = [index for index in found if index not in uses.named]
    stories = len({uses.story_of[index] for index in inside})
    strays = share_read * len(set(mentions.stories(outside).values()))
    doubt, needed = _COMMON_WORD_TEST if candidate.spelling.islower() else _NAME_TEST
    precision = stories / (stories + strays + doubt)
    nearby = sum(mentions.entries[index].channel_id in uses.channels for index in outside)
    lift = (len(inside) / len(uses.story_of)) / ((nearby + 1) / (uses.others + 1))
    whole = _stands_alone(candidate.term, mentions.text, [found[index] for index in inside])
    return stories * precision if precision >= needed and lift >= _MIN_LIFT and whole else 0.0


def _without_overlaps(ranked: Iterable[_Candidate]) -> list[str]:
    kept: dict[str, str] = {}
    for term, spelling, _ in ranked:
        if not any(term in other or other in term for other in kept):
            kept[term] = spelling
    return list(kept.values())[:_MAX_ADDED_TERMS]


def _candidate_terms(text: str) -> Iterator[str]:
    """Yield the words and phrases that could stand beside a domain's name as keywords."""
    words = list(_SPACED_WORD.finditer(text))
    yield from (word[0] for word in words if _is_substantial(word[0]))
    for first, second in pairwise(words):
        adjacent = text[first.end() : second.start()] == " "
        if adjacent and _is_substantial(first[0]) and _is_substantial(second[0]):
            yield text[first.start() : second.end()]
    if not has_cjk(text):
        return
    yield from _KATAKANA_WORD.findall(text)
    for word in _HANGUL_WORD.findall(text):
        stem = _PARTICLE.sub("", word)
        if len(stem) >= 3 and not _KOREAN_PREDICATE.search(stem):
            yield stem
    for run in _HAN_RUN.findall(text):
        for length in _HAN_LENGTHS:
            yield from (run[at : at + length] for at in range(len(run) - length + 1))


def _is_whole_word(text: str, start: int, end: int) -> bool:
    """Tell whether text[start:end] is a word, inflected or not. Unspaced text always is."""
    if _IS_SPACED(text, start) and start and _IS_SPACED(text, start - 1):
        return False
    return not _IS_SPACED(text, end - 1) or _PLURAL.match(text, end) is not None


def _describes_an_event(spelling: str) -> bool:
    """Tell whether it is a participle or a plain phrase, such as "raging" or "trade secrets"."""
    if " " in spelling:
        return any(word.islower() for word in spelling.split())
    return spelling.islower() and spelling.endswith(("ing", "ed"))


def _stands_alone(term: str, text: str, starts: Sequence[int]) -> bool:
    """Tell whether the term is neither a unit nor a fragment, which has one usual neighbour."""
    lefts = [text[max(0, start - _NEIGHBOUR_REACH) : start] for start in starts]
    rights = [text[start + len(term) : start + len(term) + _NEIGHBOUR_REACH] for start in starts]
    if 2 * sum(left.rstrip(" ")[-1:].isdigit() for left in lefts) > len(starts):
        return False
    if has_cjk(term):
        before = [left[-1] for left in lefts if left[-1:].isalnum()]
        after = [right[0] for right in rights if right[:1].isalnum()]
    else:
        before = [word for left in lefts for word in re.findall(r"(\w{4,}) \Z", left)]
        after = [word for right in rights for word in re.findall(r"\A (\w+)", right)]
    # A Han fragment may be the start of two words: 能源发 of 能源发展 and 能源发电.
    usual = 2 if _HAN_RUN.fullmatch(term) else 1
    return all(
        sum(count for _, count in Counter(side).most_common(usual) if count > 1)
        < _BOUND_SHARE * len(starts)
        for side in (before, after)
    )


def _is_substantial(word: str) -> bool:
    """Tell whether a word is no number, and is an acronym or longer than a function word."""
    return not word[0].isdigit() and len(word) >= (3 if word.isupper() else _MIN_WORD_LENGTH)


def _unsigned_titles(entries: Sequence[Entry]) -> list[str]:
    endings = [
        (entry.channel_id, found[0] if (found := _TITLE_ENDING.search(entry.title)) else "")
        for entry in entries
    ]
    repeats = Counter(endings)
    return [
        entry.title.removesuffix(ending[1] if repeats[ending] >= _SIGNATURE_REPEATS else "")
        for entry, ending in zip(entries, endings, strict=True)
    ]


def _shingles(text: str) -> list[str]:
    folded = fold(text)
    words = folded.split()
    if len(folded) > 12 * len(words):  # a script without spaces
        return character_runs(folded, 6)
    return [" ".join(words[at : at + 3]) for at in range(max(1, len(words) - 2)) if words]
