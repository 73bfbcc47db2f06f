"""Which entries hold a term, and which of them are copies of one story."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate

from tcx.analyze.routing.companions import is_whole_word
from tcx.model.entries import Entry
from tcx.text.tokens import fold

_MAX_SUMMARY_LENGTH = 600
_TITLE_ENDING = re.compile(r"(?: [-–—] |\||｜|(?<=[^\x00-\x7f])-)[^-–—|｜]{2,40}$")
# An ending that a channel gives this many titles is its own name.
_SIGNATURE_REPEATS = 5
_COPY_OVERLAP = 0.5


class Mentions:
    """The entries, oldest first, as one folded string in which a search runs at the speed of C."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = sorted(entries, key=lambda entry: (entry.published, entry.entry_id))
        self._titles = _unsigned_titles(self.entries)
        texts = [fold(self.text_of(index)) for index in range(len(self.entries))]
        self._starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        self.text = "\n".join(texts)

    def text_of(self, index: int) -> str:
        return f"{self._titles[index]}\n{self._summary(index)}"

    def holding(self, term: str, limit: int | None = None) -> dict[int, int]:
        """Up to `limit` entries that hold the folded term, each with the term's place in `text`."""
        found: dict[int, int] = {}
        at = self.text.find(term) if term else -1
        while at >= 0 and len(found) != limit:
            after = at + 1
            if is_whole_word(self.text, at, at + len(term)):
                index = bisect_right(self._starts, at) - 1
                found[index], after = at, self._starts[index + 1]
            at = self.text.find(term, after)
        return found

    def is_in_title(self, index: int, place: int) -> bool:
        return "\n" not in self.text[self._starts[index] : place]

    def stories(self, indexes: Iterable[int]) -> dict[int, int]:
        """Each entry's story: the first entry whose title or summary it largely repeats."""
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
        return [folded[at : at + 6] for at in range(max(1, len(folded) - 5))]
    return [" ".join(words[at : at + 3]) for at in range(max(1, len(words) - 2)) if words]
