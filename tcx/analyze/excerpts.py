"""Find the sentence in a story's summaries that best explains its headline."""

import re
from collections.abc import Sequence

from tcx.model.entries import Entry
from tcx.text.sentences import sentences
from tcx.text.words import content_words

_LONGEST = 320
# Counted in words that say something: those that tie a sentence to the headline, and those it adds.
_LEAST_SHARED, _LEAST_ADDED, _ENOUGH_ADDED = 2, 4, 12
_WHOLE = re.compile(r"(?<!\.\.)[.。][\"”’)]?$")
# Captions, credits, and a feed's own remarks.
_NO_PROSE = re.compile(r"\b(?:photo(?:graph)?|image|getty|appeared first on)\b|[|©\[…]|://", re.I)


def excerpt_of(headline: Entry, reports: Sequence[Entry]) -> tuple[str, Entry] | None:
    """Return a whole opening sentence and the report that it is from, if any is fit to quote.

    It must be about the headline, since a story can hold a stray report, and must add to it.
    """
    own = content_words(headline.title)
    found = []
    for report in reports:
        for opening in sentences(report.summary)[:1]:
            said = content_words(opening)
            shared, added = len(said & own), len(said - own)
            is_prose = _WHOLE.search(opening) and not _NO_PROSE.search(opening)
            is_apt = shared >= _LEAST_SHARED and added >= _LEAST_ADDED
            if is_prose and is_apt and len(opening) <= _LONGEST and report.title not in opening:
                merit = (
                    12 * shared / len(own)
                    + min(added, _ENOUGH_ADDED) / 2
                    + 2 * (report == headline)
                )
                found.append((merit, opening, report))
    return max(found, key=lambda row: row[0])[1:] if found else None
