"""Widen a bare domain name with the terms that occur with it and seldom without it.

A word that is generic, an outlet's name or part of a page's furniture also occurs without the
name, or in one channel only, so counting rules it out in any language, with no list of words.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from tcx.analyze.routing.companions import candidate_terms, is_whole_word, stands_alone
from tcx.model.domains import Domain
from tcx.model.entries import Entry
from tcx.text.tokens import fold, normalize

_MAX_ADDED_TERMS = 5
_MIN_STORIES = 4
_MIN_CHANNELS = 3
_MIN_DAYS = 2
# The share of a term's stories that also hold the name, with two more counted against it.
_MIN_PRECISION = 0.5
_DOUBT = 2
# How much likelier the term is with the name than without it, in the name's own channels.
_MIN_LIFT = 10
# A term that goes with a sliver of the name's stories belongs to one event, not to the topic.
_MIN_COVERAGE = 0.02
_MAX_CANDIDATES = 400
_MAX_ENTRIES_READ = 1500
_MAX_SUMMARY_LENGTH = 600
_COPY_OVERLAP = 0.5


@dataclass(frozen=True, slots=True)
class _Corpus:
    """The entries as one folded string, in which a search runs at the speed of C."""

    entries: Sequence[Entry]
    text: str
    starts: Sequence[int]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "_Corpus":
        ordered = sorted(entries, key=lambda entry: (entry.published, entry.entry_id))
        texts = [fold(_text(entry)) for entry in ordered]
        starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        return cls(ordered, "\n".join(texts), starts)

    def holding(self, term: str, limit: int | None = None) -> dict[int, int]:
        """The index of each entry that holds the folded term, and where; up to `limit` of them."""
        found: dict[int, int] = {}
        at = self.text.find(term)
        while at >= 0 and len(found) != limit:
            after = at + 1
            if is_whole_word(self.text, at, at + len(term)):
                index = bisect_right(self.starts, at) - 1
                found[index], after = at, self.starts[index + 1]
            at = self.text.find(term, after)
        return found


def widen_domains(domains: Sequence[Domain], entries: Sequence[Entry]) -> tuple[Domain, ...]:
    """The same domains, with up to five more keywords for each one that has `widen`."""
    if not entries or not any(domain.widen for domain in domains):
        return tuple(domains)
    corpus = _Corpus.of(entries)
    return tuple(_widened(domain, corpus) if domain.widen else domain for domain in domains)


def _text(entry: Entry) -> str:
    return f"{entry.title}\n{entry.summary[:_MAX_SUMMARY_LENGTH]}"


def _widened(domain: Domain, corpus: _Corpus) -> Domain:
    named = _naming(domain.name, corpus)
    excluded = [fold(term) for term in domain.exclude]
    named -= {index for term in excluded for index in corpus.holding(term)}
    story_of = _stories(sorted(named)[-_MAX_ENTRIES_READ:], corpus)
    channels = {corpus.entries[index].channel_id for index in named}
    others = sum(entry.channel_id in channels for entry in corpus.entries) - len(named)
    taken = [fold(domain.name), *excluded]
    ranked = []
    for term, spelling in _candidates(story_of, corpus, taken):
        # Beyond this many, most of its entries cannot hold the name.
        found = corpus.holding(term, limit=3 * len(named))
        inside = [index for index in found if index in story_of]
        outside = [index for index in found if index not in named]
        stories = len({story_of[index] for index in inside})
        precision = stories / (stories + len(_stories_among(outside, corpus, stories)) + _DOUBT)
        nearby = sum(corpus.entries[index].channel_id in channels for index in outside)
        lift = (len(inside) / len(story_of)) / ((nearby + 1) / (others + 1))
        if (
            precision >= _MIN_PRECISION
            and lift >= _MIN_LIFT
            and _is_widespread(inside, story_of, corpus)
            and stands_alone(term, corpus.text, [found[index] for index in inside])
        ):
            ranked.append((-stories * precision, term, spelling))
    added = _without_overlaps((term, spelling) for _, term, spelling in sorted(ranked))
    return replace(domain, keywords=tuple(dict.fromkeys((*domain.keywords, *added))))


def _naming(name: str, corpus: _Corpus) -> set[int]:
    found = corpus.holding(fold(name))
    if not (name.isupper() and name.isalpha() and len(name) <= 4):
        return set(found)
    # WHO is not "who".
    return {index for index in found if normalize(name) in normalize(_text(corpus.entries[index]))}


def _stories(indexes: Iterable[int], corpus: _Corpus) -> dict[int, int]:
    """Each entry's story: the first entry whose title or summary it largely repeats."""
    story_of: dict[int, int] = {}
    first_with: dict[str, int] = {}
    for index in indexes:
        entry = corpus.entries[index]
        story = index
        parts = [_shingles(entry.title), _shingles(entry.summary[:_MAX_SUMMARY_LENGTH])]
        for shingles in parts:
            shared = Counter(first_with[shingle] for shingle in shingles if shingle in first_with)
            for earlier, count in shared.most_common(1):
                if count >= _COPY_OVERLAP * len(shingles):
                    story = min(story, earlier)
        story_of[index] = story
        for shingle in (*parts[0], *parts[1]):
            first_with.setdefault(shingle, story)
    return story_of


def _shingles(text: str) -> list[str]:
    folded = fold(text)
    words = folded.split()
    if len(folded) > 12 * len(words):  # a script without spaces
        return [folded[at : at + 6] for at in range(max(1, len(folded) - 5))]
    return [" ".join(words[at : at + 3]) for at in range(max(1, len(words) - 2)) if words]


def _stories_among(indexes: Sequence[int], corpus: _Corpus, rivals: int) -> set[int]:
    # Grouping is skipped when even generous grouping would leave too many.
    return set(indexes if len(indexes) > 2 * rivals else _stories(indexes, corpus).values())


def _candidates(
    story_of: dict[int, int], corpus: _Corpus, taken: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """The terms in most of the name's stories, folded and as usually spelt."""
    stories: defaultdict[str, set[int]] = defaultdict(set)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for index, story in story_of.items():
        for spelling in candidate_terms(normalize(_text(corpus.entries[index]))):
            stories[spelling.casefold()].add(story)
            spellings[spelling.casefold()][spelling] += 1
    fewest = max(_MIN_STORIES, _MIN_COVERAGE * len(set(story_of.values())))
    frequent = [
        term
        for term, found in stories.items()
        if len(found) >= fewest and not any(term in own or own in term for own in taken)
    ]
    for term in sorted(frequent, key=lambda term: (-len(stories[term]), term))[:_MAX_CANDIDATES]:
        yield term, spellings[term].most_common(1)[0][0]


def _is_widespread(indexes: Sequence[int], story_of: dict[int, int], corpus: _Corpus) -> bool:
    """Several stories, channels and days, counting only the first report of each story."""
    firsts = {story_of[index]: corpus.entries[index] for index in reversed(indexes)}.values()
    return (
        len(firsts) >= _MIN_STORIES
        and len({entry.channel_id for entry in firsts}) >= _MIN_CHANNELS
        and len({entry.published.date() for entry in firsts}) >= _MIN_DAYS
    )


def _without_overlaps(ranked: Iterable[tuple[str, str]]) -> list[str]:
    kept: dict[str, str] = {}
    for term, spelling in ranked:
        if not any(term in other or other in term for other in kept):
            kept[term] = spelling
    return list(kept.values())[:_MAX_ADDED_TERMS]
