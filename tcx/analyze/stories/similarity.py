"""How alike two reports are."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

from tcx.analyze.stories.arrays import (
    Floats,
    Ints,
    Mask,
    blocks_of,
    places_in_runs,
    run_lengths,
    run_starts,
)
from tcx.analyze.stories.templates import LEAST_SKELETON, Templates
from tcx.text.han_variants import SIMPLIFIED

# Cut many texts into terms at once, on arrays of code points.
#
# A term is the start of a word, which stands in for a stemmer in any alphabet, or a short run of
# characters in scripts that leave no spaces. Terms are only compared, so each is just a hash.

_HASH_BITS = 35
_STEM_LENGTH = 5
_NUMBER_LENGTH = 10
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_PLANE = 0x10000

_GAP, _IGNORED, _LETTER, _DIGIT, _PAIRED, _HIRAGANA, _TRIPLED = range(7)
_UNSPACED = (
    (0x0E01, 0x0E4E, _TRIPLED),  # Thai
    (0x0E81, 0x0ECD, _TRIPLED),  # Lao
    (0x1000, 0x103F, _TRIPLED),  # Myanmar
    (0x1780, 0x17D3, _TRIPLED),  # Khmer
    (0x3005, 0x3005, _PAIRED),
    (0x3041, 0x3096, _HIRAGANA),
    (0x30A1, 0x30FA, _PAIRED),  # Katakana
    (0x30FC, 0x30FC, _PAIRED),
    (0x3400, 0x9FFF, _PAIRED),  # Han
    (0xAC00, 0xD7A3, _PAIRED),  # Hangul
    (0xF900, 0xFAFF, _PAIRED),
)
_ALEF, _LAM = ord("ا"), ord("ل")
_ARABIC_PARTICLES = [ord(letter) for letter in "وبفك"]

Codes = NDArray[np.uint16]


@dataclass(frozen=True, slots=True)
class Terms:
    """Every occurrence of a term, as parallel arrays in reading order."""

    text: Ints
    hash: Ints


def cut_terms(texts: Sequence[str]) -> Terms:
    codes, kinds, text_ends = _characters(texts)
    hashes = np.zeros(len(codes), dtype=np.uint64)
    _hash_words(codes, kinds, hashes)
    _hash_fragments(codes, kinds, hashes)
    starts = np.flatnonzero(hashes != 0)
    per_text = np.diff(np.searchsorted(starts, text_ends), prepend=0)
    return Terms(
        text=np.repeat(np.arange(len(texts)), per_text),
        hash=(hashes[starts] >> np.uint64(64 - _HASH_BITS)).astype(np.int64),
    )


def _characters(texts: Sequence[str]) -> tuple[Codes, NDArray[np.uint8], Ints]:
    """The texts end to end as plain lower-case letters, each one's kind, and where texts end."""
    joined = "\0".join(text.replace("\0", " ") for text in texts) + "\0" + " " * 2 * _NUMBER_LENGTH
    raw = np.frombuffer(joined.encode("utf-16-le", "surrogatepass"), dtype=np.uint16)
    plain, kind_of = _tables()
    codes = plain.take(raw)
    kinds = kind_of.take(codes)
    kept = kinds != _IGNORED
    # 266,000 and 3.5 are one number each.
    digit = kinds == _DIGIT
    kept[1:-1] &= ~(digit[:-2] & digit[2:] & ((codes[1:-1] | 2) == ord(".")))
    codes, kinds = codes[kept], kinds[kept]
    return codes, kinds, np.flatnonzero(codes == 0)


def _hash_words(codes: Codes, kinds: NDArray[np.uint8], hashes: NDArray[np.uint64]) -> None:
    for kind, most in ((_LETTER, _STEM_LENGTH), (_DIGIT, _NUMBER_LENGTH)):
        edges = np.flatnonzero(np.diff(kinds == kind, prepend=False))
        starts, lengths = edges[::2], edges[1::2] - edges[::2]
        if kind == _LETTER:
            maybe_arabic = np.flatnonzero(codes.take(starts) >= _ALEF)
            affix = _arabic_article_length(codes, starts[maybe_arabic], lengths[maybe_arabic])
            starts[maybe_arabic] += affix
            lengths[maybe_arabic] -= affix
            lengths -= (lengths > 3) & (codes[starts + lengths - 1] == ord("s"))
            words = np.flatnonzero(lengths > 1)
            starts, lengths = starts[words], lengths[words]
        mixed = np.zeros(len(starts), dtype=np.uint64)
        for place in range(most):
            mixed += codes[place:].take(starts) * (lengths > place)
            mixed *= _MIXER
        hashes[starts] = mixed


def _arabic_article_length(codes: Codes, starts: Ints, lengths: Ints) -> Ints:
    """Arabic joins "the", and a particle before it, to the start of a word."""
    first, second, third = codes[starts], codes[starts + 1], codes[starts + 2]
    bare = ((first == _ALEF) | (first == _LAM)) & (second == _LAM) & (lengths > 3)
    joined = (second == _ALEF) & (third == _LAM) & (lengths > 4)
    joined[joined] = np.isin(first[joined], _ARABIC_PARTICLES)
    return np.where(joined, 3, bare * 2)


def _hash_fragments(codes: Codes, kinds: NDArray[np.uint8], hashes: NDArray[np.uint64]) -> None:
    paired, tripled = kinds == _PAIRED, kinds == _TRIPLED
    # Hiragana is mostly grammar, so it only ends a pair.
    pairs = paired[:-1] & (paired[1:] | (kinds[1:] == _HIRAGANA))
    triples = tripled[:-2] & tripled[1:-1] & tripled[2:]
    for begins, length in ((pairs, 2), (triples, 3)):
        starts = np.flatnonzero(begins)
        mixed = np.zeros(len(starts), dtype=np.uint64)
        for place in range(length):
            mixed += codes[place:].take(starts)
            mixed *= _MIXER
        hashes[starts] = mixed


@cache
def _tables() -> tuple[Codes, NDArray[np.uint8]]:
    """For each UTF-16 unit: its form without case, width or accent, and its kind."""
    plain = np.arange(_PLANE, dtype=np.uint16)
    kinds = np.zeros(_PLANE, dtype=np.uint8)
    for code in (*range(0x2000), *range(0xFE70, 0xFFA0)):
        character = chr(code)
        category = unicodedata.category(character)
        # Indic vowel signs are marks too, but they spell the word.
        if category[0] == "L" or (category[0] == "M" and code >= 0x900):
            kinds[code] = _LETTER
            # Accents are dropped, but not where they make another word, as in Vietnamese.
            whole = 0x900 <= code < 0x1F00
            letters = unicodedata.normalize("NFKC" if whole else "NFKD", character.casefold())
            plain[code] = ord(letters[0]) % _PLANE
        elif category == "Nd":
            kinds[code] = _DIGIT
            plain[code] = ord("0") + unicodedata.digit(character)
        elif category in ("Mn", "Cf"):
            kinds[code] = _IGNORED
    kinds[ord("ـ")] = _IGNORED
    for first, last, kind in _UNSPACED:
        kinds[first : last + 1] = kind
        plain[first : last + 1] = np.arange(first, last + 1)
    plain[list(map(ord, SIMPLIFIED))] = list(map(ord, SIMPLIFIED.values()))
    return plain, kinds


# Weigh each report's terms by how much they tell it from the others.

# The event is in a summary's opening; the rest is background.
_SUMMARY_CHARACTERS = 400
_TITLE_CHARACTERS = 300
_SUMMARY_WEIGHT = 0.6
_REPORTS_AT_ONCE = 300
# Among few reports nothing looks rare, so frequencies are taken as if there were more.
_UNSEEN_REPORTS = 200
_UNSEEN_OF_A_CHANNEL = 20
# A channel may use a term this often before it counts as the channel's own habit.
_FREE_USES = 3
# These would pass for evidence among a few reports, and they break a phrase in two.
_FUNCTION_WORDS = (
    "the of to in on for and at by with from as is are was be it its that this an has have will "
    "after over says new how why what can not but you your more into about up out "
    "de la el en los las del que un una por con para se al le les des du et pour sur dans au "
    "der die das und mit von den im zu do da em на по не что за для из في من على عن"
)
# A commoner term is no sign that two reports share a subject.
_TELLING_RARITY = 3.0
# One occurrence packs into 63 bits: the term's hash, the report, and its place in the report.
_REPORT_BITS = 22
_PLACE_BITS = 6
_IN_SUMMARY = (1 << _PLACE_BITS) - 1


@dataclass(frozen=True, slots=True)
class Vectors:
    """A row for each report. Terms that only one report has are left out after weighing."""

    # Title and summary, of unit length.
    whole: csr_array
    # The title alone, of unit length.
    title: csr_array
    # The title's telling terms, each as the bit of its place.
    places: csr_array
    # How many terms each title has, shared or not.
    title_lengths: Ints


def weigh_terms(titles: Sequence[str], summaries: Sequence[str], channels: Ints) -> Vectors:
    counts, reports, places = _uses(titles, summaries)
    rarity = _rarity(counts, reports, channels)
    shared = np.repeat(counts > 1, counts)
    terms = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    in_title = np.flatnonzero(places < _IN_SUMMARY)
    shared_in_title = shared[in_title]
    telling = in_title[shared_in_title & (rarity[in_title] >= _TELLING_RARITY)]

    def matrix(values: Floats | Ints, uses: Ints) -> csr_array:
        per_term = np.bincount(terms[uses], minlength=len(counts))
        bounds = np.append(0, np.cumsum(per_term)).astype(np.int32)
        cells = values, reports[uses].astype(np.int32), bounds
        return csc_array(cells, shape=(len(titles), len(counts))).tocsr()

    def to_unit_rows(weights: Floats, rows: Ints) -> None:
        lengths = np.sqrt(np.bincount(rows, weights * weights, len(titles)))
        weights /= np.maximum(lengths, 1e-9)[rows]

    title, whole = rarity[in_title], rarity
    whole *= _SUMMARY_WEIGHT
    whole[in_title] = title
    to_unit_rows(whole, reports)
    to_unit_rows(title, reports[in_title])
    return Vectors(
        whole=matrix(whole[shared], np.flatnonzero(shared)),
        title=matrix(title[shared_in_title], in_title[shared_in_title]),
        places=matrix(1 << places[telling].astype(np.int64), telling),
        title_lengths=np.bincount(reports[in_title], minlength=len(titles)),
    )


def _uses(titles: Sequence[str], summaries: Sequence[str]) -> tuple[Ints, Ints, NDArray[np.uint8]]:
    """How many reports use each term; then, term by term, those reports and its first place."""
    packed = _occurrences(titles, summaries)
    places = packed.astype(np.uint8)
    places &= _IN_SUMMARY
    packed >>= _PLACE_BITS
    counts = run_lengths(packed >> _REPORT_BITS)
    packed &= (1 << _REPORT_BITS) - 1
    return counts, packed, places


def _occurrences(titles: Sequence[str], summaries: Sequence[str]) -> Ints:
    """The first of each term in each report, sorted by term and then by report."""
    function_words = np.sort(cut_terms([_FUNCTION_WORDS]).hash)
    # The low bits of a hash clear most terms, at a small part of the cost of a search.
    suspect = np.zeros(1 << 16, dtype=np.bool_)
    suspect[function_words & 0xFFFF] = True

    def pack(block: slice) -> Ints:
        texts: list[str] = []
        for title, summary in zip(titles[block], summaries[block], strict=True):
            texts += (title[:_TITLE_CHARACTERS], summary[:_SUMMARY_CHARACTERS])
        terms = cut_terms(texts)
        kept = ~suspect[terms.hash & 0xFFFF]
        doubted = terms.hash[~kept]
        nearest = function_words.take(np.searchsorted(function_words, doubted), mode="clip")
        kept[~kept] = nearest != doubted
        text, hashes = terms.text[kept], terms.hash[kept]
        in_text = np.minimum(places_in_runs(run_lengths(text)), _IN_SUMMARY - 1)
        places = np.where(text & 1, _IN_SUMMARY, in_text)
        reports = block.start + (text >> 1)
        occurrences: Ints = (hashes << _REPORT_BITS | reports) << _PLACE_BITS | places
        occurrences.sort()
        return occurrences[run_starts(occurrences >> _PLACE_BITS)]

    packed = np.concatenate([pack(block) for block in blocks_of(len(titles), _REPORTS_AT_ONCE)])
    packed.sort()
    return packed


def _rarity(counts: Ints, reports: Ints, channels: Ints) -> Floats:
    """For each use, how rare its term is: in all reports, or in its channel's if commoner there.

    The channel's share discounts an outlet's name and boilerplate, and the common words of a
    language that few channels write in, all of which are rare in the whole.
    """
    share = np.repeat((counts + 1) / (len(channels) + _UNSEEN_REPORTS), counts)
    sizes = np.bincount(channels)
    bounds = np.append(0, np.cumsum(counts)).astype(np.int32)
    cells = np.arange(len(reports), dtype=np.int32), channels.astype(np.int32)[reports], bounds
    by_channel = csc_array(cells, shape=(len(sizes), len(counts))).tocsr()
    # Each channel's uses of one term now stand together, and only the long runs matter.
    terms = by_channel.indices
    long_runs = np.flatnonzero(terms[_FREE_USES:] == terms[:-_FREE_USES])
    in_long_run = np.zeros(len(terms), dtype=np.bool_)
    for offset in range(_FREE_USES + 1):
        in_long_run[long_runs + offset] = True
    habitual = by_channel.data[in_long_run]
    used_by = channels[reports[habitual]]
    lengths = run_lengths(used_by * len(counts) + terms[in_long_run])
    habit = np.repeat(lengths - _FREE_USES, lengths) / (sizes[used_by] + _UNSEEN_OF_A_CHANNEL)
    share[habitual] = np.maximum(share[habitual], habit)
    rarity: Floats = np.negative(np.log(share, out=share), out=share)
    return rarity


_PAIRS_AT_ONCE = 5000
# Titles that agree more than the summaries do add this share of the difference.
_TITLE_BONUS = 0.2
# One shared name or phrase is a topic; an event has several. A clue is a stretch of the title,
# or a few terms of the summary, and the score is trusted by the number of clues.
_SUMMARY_CLUE = 0.35
_CLUES = (1, 2, 3, 5)
_TRUST = (0.5, 0.8, 0.9, 1.0)
# Titles this alike are one long stretch, and need no more clues.
_SAME_WORDING = 0.6
_FADING_PER_DAY = 0.3
# A channel has its own turns of phrase, and seldom reports one event twice, except as an update.
_ONE_CHANNEL = 0.6
_REWORDED = 0.8
# The score of two reports that are known to be about different things.
_CONFLICT = -0.5


@dataclass(frozen=True, slots=True)
class Similarity:
    vectors: Vectors
    days: Floats
    channels: Ints
    recurring: Mask
    templates: Templates

    def between(self, first: Ints, second: Ints) -> Floats:
        """For each pair, the cosine of its terms, less what speaks against one event."""
        scores = np.empty(len(first))
        for block in blocks_of(len(first), _PAIRS_AT_ONCE):
            scores[block] = self._score(first[block], second[block])
        return scores

    def _score(self, first: Ints, second: Ints) -> Floats:
        whole, terms = _overlap(self.vectors.whole, first, second)
        title, title_terms = _overlap(self.vectors.title, first, second)
        scores = whole + _TITLE_BONUS * np.maximum(title - whole, 0)
        phrases = np.zeros(len(first), dtype=np.int64)
        in_doubt = (title_terms > 0) & (title <= _SAME_WORDING)
        phrases[in_doubt] = self._phrases(first[in_doubt], second[in_doubt])
        clues = phrases + _SUMMARY_CLUE * (terms - title_terms)
        scores *= np.where(title > _SAME_WORDING, 1, np.interp(clues, _CLUES, _TRUST))
        days_apart = np.abs(self.days[first] - self.days[second])
        scores /= 1 + _FADING_PER_DAY * np.maximum(days_apart - 1, 0)
        one_channel = self.channels[first] == self.channels[second]
        scores[one_channel & (title < _REWORDED)] *= _ONE_CHANNEL
        scores[one_channel & self.recurring[first] & self.recurring[second]] = _CONFLICT
        longest = np.maximum(self.vectors.title_lengths[first], self.vectors.title_lengths[second])
        alike = np.flatnonzero((title_terms > 0) & (title_terms >= LEAST_SKELETON * longest))
        pairs = first[alike].tolist(), second[alike].tolist(), one_channel[alike].tolist()
        scores[alike[np.fromiter(map(self.templates.differ, *pairs), np.bool_)]] = _CONFLICT
        return scores

    def _phrases(self, first: Ints, second: Ints) -> Ints:
        """How many separate stretches the titles share, in the one that has fewer."""
        ours, theirs = self.vectors.places[first], self.vectors.places[second]
        return np.minimum(_stretches(ours, theirs), _stretches(theirs, ours))


def _stretches(ours: csr_array, theirs: csr_array) -> Ints:
    """How many separate stretches of our title theirs also has."""
    has = csr_array((np.ones_like(theirs.data), theirs.indices, theirs.indptr), theirs.shape)
    shared = ours.multiply(has).sum(axis=1)
    begins = shared & ~(shared << 1)
    count = np.zeros(len(begins), dtype=np.int64)
    while begins.any():
        count += begins != 0
        begins &= begins - 1
    return count


def _overlap(vectors: csr_array, first: Ints, second: Ints) -> tuple[Floats, Ints]:
    """Each pair's cosine, and the number of terms that it shares."""
    products = vectors[first].multiply(vectors[second])
    return products.sum(axis=1).astype(np.float64), np.diff(products.indptr)
