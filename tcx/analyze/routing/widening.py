"""Widen a bare domain name with the terms that occur with it and seldom without it.

A word that is generic, an outlet's name or part of a page's furniture also occurs without the
name, or mostly in one channel, so counting rules it out in any language, with no list of words.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tcx.analyze.routing.companions import candidate_terms, describes_an_event, stands_alone
from tcx.analyze.routing.mentions import Mentions
from tcx.model.domains import Domain
from tcx.model.entries import Entry
from tcx.text.tokens import fold, normalize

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
_LONGEST_ACRONYM = 5


class _Topic(NamedTuple):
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
    """The same domains, with up to five more keywords for each one that has `widen`."""
    if not entries or not any(domain.widen for domain in domains):
        return tuple(domains)
    mentions = Mentions(entries)
    return tuple(_widened(domain, mentions) if domain.widen else domain for domain in domains)


def _widened(domain: Domain, mentions: Mentions) -> Domain:
    topic = _topic(domain, mentions)
    taken = [fold(term) for term in (domain.name, *domain.exclude)]
    candidates = _candidates(topic, mentions, taken)
    ranked = sorted((-_merit(candidate, topic, mentions), candidate) for candidate in candidates)
    added = _without_overlaps(candidate for merit, candidate in ranked if merit)
    return replace(domain, keywords=tuple(dict.fromkeys((*domain.keywords, *added))))


def _topic(domain: Domain, mentions: Mentions) -> _Topic:
    name = normalize(domain.name)
    places = mentions.holding(fold(name))
    named = set(places).difference(*(mentions.holding(fold(term)) for term in domain.exclude))
    if name.isupper() and len(name) <= _LONGEST_ACRONYM:  # WHO is not "who"
        named = {index for index in named if name in normalize(mentions.text_of(index))}
    channels = {mentions.entries[index].channel_id for index in named}
    return _Topic(
        named,
        headlined={index for index in named if mentions.is_in_title(index, places[index])},
        story_of=mentions.stories(sorted(named)[-_MAX_ENTRIES_READ:]),
        channels=channels,
        others=sum(entry.channel_id in channels for entry in mentions.entries) - len(named),
    )


def _candidates(topic: _Topic, mentions: Mentions, taken: Sequence[str]) -> Iterator[_Candidate]:
    """The terms that the name's stories share most."""
    holders: defaultdict[str, set[int]] = defaultdict(set)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for index in topic.story_of:
        for spelling in candidate_terms(normalize(mentions.text_of(index))):
            holders[spelling.casefold()].add(index)
            spellings[spelling.casefold()][spelling] += 1
    fewest = max(_MIN_STORIES, _MIN_COVERAGE * len(topic.story_of))
    frequent = [
        term
        for term, found in holders.items()
        if len(found) >= fewest
        and not any(term in own or own in term for own in taken)
        and _is_widespread(found, topic, mentions)
    ]
    for term in sorted(frequent, key=lambda term: (-len(holders[term]), term))[:_MAX_CANDIDATES]:
        # Headlines capitalise common words too, so a fair share in lower case settles it.
        common = 4 * spellings[term][term] >= spellings[term].total()
        spelling = term if common else spellings[term].most_common(1)[0][0]
        if not describes_an_event(spelling):
            yield _Candidate(term, spelling, len(holders[term]))


def _is_widespread(holders: set[int], topic: _Topic, mentions: Mentions) -> bool:
    """In several stories about the name, and several channels, each story counted once."""
    about = sorted(holders & topic.headlined, reverse=True)
    first_reports = {topic.story_of[index]: mentions.entries[index] for index in about}
    channels = Counter(entry.channel_id for entry in first_reports.values())
    return (
        len(about) >= _MIN_HEADLINED_SHARE * len(holders)
        and len(first_reports) >= _MIN_STORIES
        and len(channels) >= _MIN_CHANNELS
        and max(channels.values()) <= _MAX_CHANNEL_SHARE * len(first_reports)
    )


def _merit(candidate: _Candidate, topic: _Topic, mentions: Mentions) -> float:
    """Its stories with the name, weighted by their share of all its stories. 0 rejects it."""
    share_read = len(topic.story_of) / len(topic.named)
    # A term with more than twice as many entries cannot pass, so the search stops there.
    limit = int(2 * candidate.entries / share_read) + 1
    found = mentions.holding(candidate.term, limit)
    if len(found) == limit:
        return 0.0
    inside = [index for index in found if index in topic.story_of]
    outside = [index for index in found if index not in topic.named]
    stories = len({topic.story_of[index] for index in inside})
    strays = share_read * len(set(mentions.stories(outside).values()))
    doubt, needed = _COMMON_WORD_TEST if candidate.spelling.islower() else _NAME_TEST
    precision = stories / (stories + strays + doubt)
    nearby = sum(mentions.entries[index].channel_id in topic.channels for index in outside)
    lift = (len(inside) / len(topic.story_of)) / ((nearby + 1) / (topic.others + 1))
    whole = stands_alone(candidate.term, mentions.text, [found[index] for index in inside])
    return stories * precision if precision >= needed and lift >= _MIN_LIFT and whole else 0.0


def _without_overlaps(ranked: Iterable[_Candidate]) -> list[str]:
    kept: dict[str, str] = {}
    for term, spelling, _ in ranked:
        if not any(term in other or other in term for other in kept):
            kept[term] = spelling
    return list(kept.values())[:_MAX_ADDED_TERMS]
