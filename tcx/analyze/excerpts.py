"""Find the sentence in a story's summaries that best explains its headline."""

import re
from collections.abc import Sequence
from datetime import timedelta

from tcx.model.entries import Entry
from tcx.text.sentences import sentences
from tcx.text.words import content_words

_LONGEST = 320
# Counted in words that say something: those that tie a sentence to the headline, and those it adds.
_LEAST_SHARED, _LEAST_ADDED, _ENOUGH_ADDED = 2, 6, 12
# An opening that has less of a long headline sets the scene, and does not tell the event.
_LEAST_SHARE = 0.25
# A report from further off may tell an earlier or a later stage of the event.
_SAME_STAGE = timedelta(hours=36)
_WHOLE = re.compile(r"(?<!\.\.)[.。][\"”’)]?$")
_CAPITALISED = re.compile(r"\b[A-Z][a-zA-Z'’]*")
# Captions, credits, and a feed's own remarks.
_NO_PROSE = re.compile(r"\b(?:photo(?:graph)?|image|getty|appeared first on)\b|[|©\[…]|://", re.I)


def excerpt_of(headline: Entry, reports: Sequence[Entry]) -> tuple[str, Entry] | None:
    """Return a whole opening sentence and the report that it is from, if any is fit to quote."""
    found = [
        (merit, opening, report)
        for report in reports
        if abs(report.published - headline.published) <= _SAME_STAGE
        for opening in sentences(report.summary)[:1]
        if _is_prose(opening) and report.title not in opening
        if (merit := _merit(opening, headline, report))
    ]
    return max(found, key=lambda row: row[0])[1:] if found else None


def _is_prose(sentence: str) -> bool:
    is_whole = len(sentence) <= _LONGEST and _WHOLE.search(sentence)
    return bool(is_whole and not _NO_PROSE.search(sentence))


def _merit(sentence: str, headline: Entry, report: Entry) -> float:
    """Return 0 unless the report's sentence is about the headline, and adds to it."""
    said, own, is_own = content_words(sentence), content_words(headline.title), report == headline
    shared, added = len(said & own), len(said - own)
    # A story can hold a stray report, so another's sentence must share more, and not only names.
    is_stray = not (is_own or own & content_words(_CAPITALISED.sub(" ", sentence)))
    # One that is twice as near to its own title tells another side, or another event.
    is_stray |= 2 * shared <= len(said & content_words(report.title))
    least = max(_LEAST_SHARED + (not is_own), _LEAST_SHARE * len(own))
    if is_stray or shared < least or added < _LEAST_ADDED:
        return 0
    return shared / len(own) + min(added / _ENOUGH_ADDED, 1) / 2 + is_own / 6
