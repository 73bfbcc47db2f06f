"""Read a text's common news words and kinds of event as English tags, whatever its language."""

from tcx.analyze.cues import AMBIGUOUS, wording_reader
from tcx.model.round import DIMENSIONS
from tcx.model.word_lists import Cues, Vocabulary
from tcx.text.spellings import british_and_american
from tcx.text.term_matching import TermMatcher

_LARGE = 1e7


class TagReader:
    """Gives reports in two languages the shared words that reports in one language have."""

    def __init__(self, vocabulary: Vocabulary, cues: Cues) -> None:
        terms = [
            (form, None, label)
            for spelling, label in vocabulary.terms.items()
            for form in british_and_american(spelling)
        ]
        self._matcher = TermMatcher(terms, literal=True)
        self._wording = wording_reader(cues)

    def sums(self, text: str) -> list[str]:
        """Return each large sum of money to two digits, in dollars."""
        found = self._wording.amounts.find(text)
        return [f"${own.value:.2g}" for own in found if own.kind == "money" and own.value >= _LARGE]

    def read(self, text: str) -> set[str]:
        """Return the known terms in English, and the kinds of event such as "D2 merger"."""
        kinds = {
            f"{dimension} {kind}"
            for family, found in self._wording.read(text, None).items()
            if (dimension := family.removesuffix(AMBIGUOUS)) in DIMENSIONS
            for kind in found
        }
        return kinds.union(hit.payload for hit in self._matcher.find(text))
