"""Decide which reports are about a subject.

Words come first, because the sentence model alone is only right about its very nearest titles. The
more of a subject's words an entry has, the less its meaning must add.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from tcx.analyze.arrays import Floats
from tcx.analyze.meaning import Directions, unit_rows
from tcx.analyze.subjects.corpus import Corpus, Use
from tcx.analyze.subjects.senses import in_the_sense_meant
from tcx.analyze.subjects.terms import (
    alternatives,
    has_a_choice,
    known_topic,
    parts_of,
    translations,
)
from tcx.model.domains import Subject
from tcx.model.entries import RouteBasis
from tcx.text.spellings import spelling_key
from tcx.text.term_matching import TermMatcher
from tcx.text.words import has_cjk, one_line

# Confidences, on the scale of routes. A passing mention only fills a gap in a domain's list.
_IN_TITLE, _SUPPORTED, PASSING_MENTION = 0.9, 0.65, 0.4
# How near a title must be, in standard deviations, with all of the subject's words and without.
_NEAR_WITH_WORDS, _NEAR_ALONE = 3.0, 6.3
# A title this near to a term hints at it.
_HINTED = 1.5
# The share of the words' weight that counts as all.
_ALL = 0.9
# No headline has all the words of a description of this many parts. There, the nearness needed
# falls from the first figure, by the second times the share of its words that an entry has.
_LONG, _NEAR_A_LONG_ONE, _WORTH_OF_WORDS = 4, 5.7, 4.0
# Among few entries nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_ENTRIES = 1000
# A title this near to a name's description is in that sense. A company's news is too varied for
# that, and only leans a little towards its description.
_DESCRIBED, _LEANING = 2.0, 0.2
# If this share of a story's reports are about the subject, so are the rest.
_STORY_SHARE = 1 / 3
_SPELLINGS_SHOWN = 10


class Mention(NamedTuple):
    """Why a report is about a subject."""

    confidence: float
    # The spellings that it has.
    terms: tuple[str, ...]
    basis: RouteBasis = "words"


# By row of the corpus.
Mentions = dict[int, Mention]


def find_subject(corpus: Corpus, subject: Subject, *, is_domain: bool) -> Mentions:
    """Return the reports about the subject.

    A description says which sense of a name is meant, and adds to a topic. A domain's name that no
    report has is only a label for its description, and its keywords route wherever they stand.
    """
    found = _about_any(corpus, subject.name)
    if subject.description:
        is_name = subject.name and _is_a_name(corpus, subject.name)
        if not is_name or (is_domain and not found):
            found = _surest(found, _about_any(corpus, subject.description))
        elif corpus.model and found:
            found = _as_described(corpus, found, subject)
    by_keywords = (_about(corpus, keyword, is_fixed=True) for keyword in subject.keywords)
    literal = _by_words(corpus.uses(subject.keywords), _SUPPORTED) if is_domain else {}
    found = _surest(found, *by_keywords, literal)
    excluded = (form for term in subject.exclude for form in _spellings(corpus, term))
    unwanted = {use.row for use in corpus.uses(excluded)}
    found = _with_their_stories(corpus, {row: found[row] for row in found.keys() - unwanted})
    return {row: found[row] for row in sorted(found.keys() - unwanted)}


def spellings_met(terms_by_report: Iterable[Sequence[str]]) -> list[str]:
    """Return the commonest spellings in the reports, each in its commonest form."""
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    for term in (term for terms in terms_by_report for term in terms):
        forms[spelling_key(term)][term] += 1
    ranked = sorted(forms.values(), key=Counter.total, reverse=True)
    return [own.most_common(1)[0][0] for own in ranked[:_SPELLINGS_SHOWN]]


def _about_any(corpus: Corpus, text: str) -> Mentions:
    texts = list(filter(None, alternatives(corpus, text)))
    # The model reads English best, and only there can we tell a compound's parts.
    unknown = [own for own in texts if has_cjk(own) and not corpus.spellings.usual(own)]
    whole = (own for own in unknown if len(parts_of(corpus, own)) == 1)
    texts += [word for own in whole for word in translations(corpus, own, [own]) if word.isascii()]
    texts += filter(None, (known_topic(corpus, own) for own in unknown))
    return _surest(*(_about(corpus, own) for own in dict.fromkeys(texts)))


def _about(corpus: Corpus, text: str, *, is_fixed: bool = False) -> Mentions:
    """Return the reports that have the text, in any spelling, or say the same in other words.

    The words of a name, or of a fixed term, count only together.
    """
    is_name = _is_a_name(corpus, text)
    parts = [] if is_name or is_fixed else parts_of(corpus, text)
    by_part = {part: _uses(corpus, part) for part in parts if len(parts) > 1}
    shares, by_parts = _by_parts(corpus, by_part)
    with_all = {row: by_parts[row] for row in np.flatnonzero(shares >= _ALL).tolist()}
    found = _surest(_by_words(_uses(corpus, text), PASSING_MENTION), with_all)
    if not corpus.model:
        return found

    sure = {row: own for row, own in found.items() if own.confidence > PASSING_MENTION}
    # The model knows few names, but their reports show what their news is like.
    direction = _mean(corpus, list(sure)) if is_name and sure else corpus.vectors([text])[0]
    # Where we have the spellings, a near title without any is about a neighbour of the subject.
    alone = np.inf if is_name or corpus.spellings.usual(text) else _NEAR_ALONE
    needed = np.full(len(shares), alone)
    if len(parts) >= _LONG:
        needed = np.where(shares > 0, _NEAR_A_LONG_ONE - _WORTH_OF_WORDS * shares, alone)
        needed[_known_terms_lacking(corpus, by_part) > has_a_choice(text)] = np.inf
    needed[list(found)] = np.minimum(needed[list(found)], _NEAR_WITH_WORDS)
    near = {
        row: Mention(_SUPPORTED, own.terms if own else (), "words" if row in found else "meaning")
        for row in np.flatnonzero(corpus.nearness(direction) >= needed).tolist()
        for own in [found.get(row) or by_parts.get(row)]
    }
    return near | sure


def _known_terms_lacking(corpus: Corpus, by_part: Mapping[str, Sequence[Use]]) -> Floats:
    """Count for each entry the parts with shipped spellings that it neither has nor hints at.

    The model dwells on a topic's nouns: to it, a ban on a thing is much like a lawsuit over it.
    """
    lacking = _nothing(corpus)
    for part, uses in by_part.items():
        if usual := corpus.spellings.usual(part):
            lacks = corpus.nearness(corpus.vectors([usual])[0]) < _HINTED
            lacks[[use.row for use in uses]] = False
            lacking += lacks
    return lacking


def _is_a_name(corpus: Corpus, text: str) -> bool:
    """Go by the capitals that reports give it, else by the user's. One CJK word may be a name."""
    usual = corpus.spellings.usual(text)
    if has_cjk(usual or text):
        return len(parts_of(corpus, text)) == 1
    uses = [] if usual else in_the_sense_meant(corpus, text, corpus.uses([text]))
    # A topic is often given a heading's capitals: "Battery Recalls".
    terms = [] if uses else filter(None, map(corpus.spellings.usual, parts_of(corpus, text)))
    written = [use.words for use in uses] or [usual or text, *terms]
    return 3 * sum(words.split()[-1].islower() for words in written) < len(written)


def _spellings(corpus: Corpus, term: str) -> tuple[str, ...]:
    return corpus.spellings.of(corpus.spellings.usual(term) or term, corpus.learned)


def _uses(corpus: Corpus, term: str) -> list[Use]:
    """Return the uses of a term in any spelling or synonym, and in the sense that is meant."""
    spellings = (*_spellings(corpus, term), *corpus.spellings.synonyms(term))
    every = corpus.uses(spellings)
    uses = in_the_sense_meant(corpus, term, every)
    # The model would translate the word and not the name, or only the main part of a phrase.
    if len(uses) == len(every) and len(parts_of(corpus, term)) == 1:
        uses += corpus.uses(translations(corpus, term, spellings))
    covered = ((own, language, own) for own, language in corpus.spellings.covered_by(term))
    judged = {(use.row, use.in_title) for use in every}
    narrower = corpus.matches(TermMatcher(covered))
    return uses + [use for use in narrower if (use.row, use.in_title) not in judged]


def _by_words(uses: Sequence[Use], in_summary: float) -> Mentions:
    terms: dict[int, dict[str, None]] = defaultdict(dict)
    for use in uses:
        terms[use.row][use.words] = None
    titled = {use.row for use in uses if use.in_title}
    return {
        row: Mention(_IN_TITLE if row in titled else in_summary, tuple(own))
        for row, own in terms.items()
    }


def _by_parts(corpus: Corpus, by_part: Mapping[str, Sequence[Use]]) -> tuple[Floats, Mentions]:
    """Return each entry's share of a topic's parts, of which rare ones weigh more, and which."""
    anywhere, in_title, total = _nothing(corpus), _nothing(corpus), 0.0
    for part, own in by_part.items():
        rows = list({use.row for use in own})
        # Text without spaces may have been cut into something that is no word.
        if rows or not has_cjk(part):
            weight = math.log((len(anywhere) + _UNSEEN_ENTRIES) / (len(rows) + 1))
            anywhere[rows] += weight
            in_title[list({use.row for use in own if use.in_title})] += weight
            total += weight
    uses = [use for own in by_part.values() for use in own]
    return anywhere / max(total, 1), {
        row: Mention(_SUPPORTED if in_title[row] >= _ALL * total else PASSING_MENTION, own.terms)
        for row, own in _by_words(uses, PASSING_MENTION).items()
    }


def _nothing(corpus: Corpus) -> Floats:
    return np.zeros(len(corpus.entries))


def _surest(*findings: Mentions) -> Mentions:
    pairs = (pair for found in findings for pair in found.items())
    return dict(sorted(pairs, key=lambda pair: pair[1].confidence))


def _mean(corpus: Corpus, rows: Sequence[int]) -> Directions:
    """Return what the reports have in common. A story counts once, however many it has."""
    assert corpus.model
    stories = corpus.stories[rows].tolist()
    sizes = Counter(stories)
    weights = np.array([[1 / sizes[story] for story in stories]], np.float32)
    direction: Directions = unit_rows(weights @ corpus.model.directions[rows])[0]
    return direction


def _as_described(corpus: Corpus, found: Mentions, subject: Subject) -> Mentions:
    """Keep the reports whose titles fit the description. The name would fit any of its senses."""
    titles = {row: corpus.entries[row].title for row in found}
    for use in corpus.uses(_spellings(corpus, subject.name), titles_only=True):
        if use.row in found:
            titles[use.row] = one_line(use.before + use.after)
    near = corpus.nearness(corpus.vectors([subject.description])[0], corpus.reworded(titles))
    described = near >= _DESCRIBED
    if near.mean() >= _LEANING and described.mean() < _STORY_SHARE:
        return found
    return {row: found[row] for row in compress(titles, described)}


def _with_their_stories(corpus: Corpus, found: Mentions) -> Mentions:
    """Add the other reports of the stories that are about the subject."""
    sure = {row: own for row, own in found.items() if own.confidence > PASSING_MENTION}
    sizes = np.bincount(corpus.stories)
    votes = np.bincount(corpus.stories[list(sure)], minlength=len(sizes))
    by_story = {
        row: Mention(_SUPPORTED, found[row].terms if row in found else (), "story")
        for row in np.flatnonzero((votes >= _STORY_SHARE * sizes)[corpus.stories]).tolist()
    }
    return found | by_story | sure
