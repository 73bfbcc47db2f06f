"""Cut a document into passages of whole sentences, and rank them for a prompt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Any

from tcx.research.language.abbreviations import defined_abbreviations
from tcx.research.language.bm25 import Bm25
from tcx.research.language.word_lists import other_wordings, shipped
from tcx.research.language.words import terms
from tcx.research.meaning import Meaning
from tcx.text.quotes import flowing
from tcx.text.sentences import sentence_spans, sentences
from tcx.text.words import words

_USUAL, _LONGEST = 660, 900
_BACK_MATTER = ("acknowledg", "funding", "competing", "author", "additional")
_YEAR = re.compile(r"\b(?:19|20)\d\d[a-z]?[,.;:)]")
_SECTION = re.compile(
    r"^[ \t#*]*(?:[\dIVX]+\.?\d* +)?(?:[A-Za-z]+\.)?(abstract|summary|introduction|background"
    r"|(?:(?:materials?|patients|subjects) and )?method(?:s|ology)?|experiments?|results?|findings"
    r"|discussion|conclusions?|limitations?|references|bibliography|acknowledge?ments?|appendix"
    r"|funding|competing interests|authors?['’]? contributions?|additional information)"
    r"\b[^\n.]{0,20}(?:\.[^\n]*:)?[ \t*:.]*$",
    re.IGNORECASE | re.MULTILINE,
)

_PAIR_WEIGHT, _ABBREVIATION_WEIGHT, _SYNONYM_WEIGHT = 0.2, 0.9, 0.4
# The words of the title occur throughout, and say little about where an answer is.
_TITLE_WEIGHT = 0.5
# Each beside the best passage's score by words, which is 1.
_BY_SENTENCE, _BY_ANSWER, _BY_SECTION, _BY_NEIGHBOUR = 1.0, 0.2, 0.2, 0.1
_BACK_MATTER_SHARE = 0.2
_TITLE_CHARACTERS = 200
# The share of a prompt's own words that a source must have, and the cosine that makes up for them.
_LEAST_NAMED, _SAME_MEANING = 0.6, 0.55


@dataclass(frozen=True, slots=True)
class Chunk:
    page: int
    # Within the page.
    start: int
    end: int
    text: str
    # The last usual heading before it, in lower case.
    section: str

    @property
    def is_back_matter(self) -> bool:
        return self.is_bibliography or self.section.startswith(_BACK_MATTER)

    @property
    def is_bibliography(self) -> bool:
        """Tables and appendices may follow the references with no heading that we know."""
        return self.section in ("references", "bibliography") and bool(_YEAR.search(self.text))


def cut_chunks(pages: Sequence[str]) -> list[Chunk]:
    chunks = []
    section = ""
    for number, page in enumerate(pages, 1):
        headings = {m.start(): m[1].lower() for m in _SECTION.finditer(page) if not m[1].islower()}
        starts = sorted({0, *headings})
        for first, last in zip(starts, [*starts[1:], len(page)], strict=True):
            section = headings.get(first, section)
            for start, end in _packed(page, first, last):
                chunks.append(Chunk(number, start, end, flowing(page[start:end]), section))
    return chunks


def _packed(page: str, first: int, last: int) -> list[tuple[int, int]]:
    spans: list[tuple[int, int]] = []
    for start, end in _pieces(page, first, last):
        # A heading stays with what follows it.
        if spans and end - spans[-1][0] <= (_LONGEST if start - spans[-1][0] < 100 else _USUAL):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _pieces(page: str, first: int, last: int) -> Iterator[tuple[int, int]]:
    """Sentences, and the lines or words of what has none, such as a table."""
    for start, end in ((first + a, first + b) for a, b in sentence_spans(page[first:last])):
        while end - start > _LONGEST:
            cuts = (page.rfind(mark, start + _USUAL // 2, start + _USUAL) for mark in "\n ")
            cut = next((place for place in cuts if place > 0), start + _USUAL)
            yield start, cut
            start = cut
        yield start, end


class Retriever:
    def __init__(self, pages: Sequence[str]) -> None:
        self.chunks = cut_chunks(pages)
        defined = defined_abbreviations("\n".join(pages))
        self._defined = [(terms(short), terms(long)) for short, long in defined.items()]
        self._terms = set(terms("\n".join(pages)))
        self._title = set(terms(pages[0][:_TITLE_CHARACTERS]))
        self._index = Bm25([_with_pairs(terms(chunk.text)) for chunk in self.chunks], b=0.5)
        self._sentences = [(n, s) for n, c in enumerate(self.chunks) for s in sentences(c.text)]
        self._by_sentence = Bm25([_with_pairs(terms(s)) for _, s in self._sentences], b=0.3)

    def ranked(self, prompt: str) -> list[tuple[Chunk, float]]:
        """All, best first. A score of 0 means that nothing ties a passage to the prompt."""
        query, known = self._query(prompt), shipped("prompts")["kinds"]
        asked = [kind for kind in known if re.search(kind["asks"], prompt, re.I)]
        kinds = asked or known[:1]
        wanted = [any(s in c.section for k in kinds for s in k["sections"]) for c in self.chunks]
        worth = [
            _BACK_MATTER_SHARE if chunk.is_back_matter and not is_wanted else 1.0
            for chunk, is_wanted in zip(self.chunks, wanted, strict=True)
        ]
        shares = _shares(self._index.scores(query), worth)
        answering = _shares(self._answering(query, kinds), worth)
        scored = []
        for number, chunk in enumerate(self.chunks):
            score = shares[number] + _BY_SENTENCE * answering[number]
            if score or asked:
                score += worth[number] * _BY_ANSWER * min(_signs(chunk.text, kinds), 2) / 2
            if score:
                score += _BY_NEIGHBOUR * max(shares[max(number - 1, 0) : number + 2])
                score += _BY_SECTION * wanted[number]
            scored.append((chunk, score * worth[number]))
        return sorted(scored, key=lambda pair: -pair[1])

    def fitting(self, name: str, prompt: str, meaning: Meaning) -> tuple[list[Chunk], bool]:
        """Return the passages for a column, best first, and whether the first fits its prompt.

        Words decide, and meaning only where they find nothing, as for a prompt in another language.
        """
        ranked = [chunk for chunk, _ in self.ranked(f"{name}: {prompt}")]
        ranked.sort(key=lambda chunk: chunk.is_bibliography)
        if ranked and self._fits(name, prompt, ranked[0]):
            return ranked, True
        said = [
            (self.chunks[n], s) for n, s in self._sentences if not self.chunks[n].is_bibliography
        ]
        if (cosines := meaning.cosines([sentence for _, sentence in said], [prompt])) is None:
            return ranked, False
        nearest = (said[at][0] for at in (-cosines[:, 0]).argsort(kind="stable"))
        if cosines.max() >= _SAME_MEANING:
            return list(dict.fromkeys([*nearest, *ranked])), True
        # A model may yet find an answer, among the best by either measure.
        turns = zip(ranked, dict.fromkeys(nearest), strict=False)
        return list(dict.fromkeys([*chain.from_iterable(turns), *ranked])), False

    def _fits(self, name: str, prompt: str, chunk: Chunk) -> bool:
        """Tell whether the source names what the prompt is about, and the passage bears on it."""
        known = shipped("prompts")
        kinds = [
            kind for kind in known["kinds"] if re.search(kind["asks"], f"{name} {prompt}", re.I)
        ]
        plain = set(terms(f"{known['asking']} {known['plain']}"))
        wanted = [
            {*terms(word), *(term for other in other_wordings(word) for term in terms(other))}
            for word in words(prompt)
            if set(terms(word)) - plain and not any(re.search(k["asks"], word) for k in kinds)
        ]
        has_subject = sum(bool(w & self._terms) for w in wanted) >= _LEAST_NAMED * len(wanted)
        asked = set().union(*wanted) or set(terms(f"{name} {prompt}")) - plain
        bears_on_it = _signs(chunk.text, kinds) or not asked.isdisjoint(terms(chunk.text))
        return has_subject and bool(bears_on_it) and not chunk.is_bibliography

    def _answering(self, query: Mapping[str, float], kinds: Sequence[Any]) -> list[float]:
        """For each passage, how well its best sentence fits, of those that read like an answer."""
        best = [0.0] * len(self.chunks)
        scores = self._by_sentence.scores(query)
        for (number, sentence), score in zip(self._sentences, scores, strict=True):
            if score > best[number] and _signs(sentence, kinds):
                best[number] = score
        return best

    def _query(self, prompt: str) -> dict[str, float]:
        asking = set(terms(shipped("prompts")["asking"]))
        asked = [term for term in terms(prompt) if term not in asking] or terms(prompt)
        written = prompt.split()
        phrases = [*written, *map(" ".join, pairwise(written))]
        synonyms = (other for phrase in phrases for other in other_wordings(phrase))
        query = dict.fromkeys(terms(" ".join(synonyms)), _SYNONYM_WEIGHT)
        for short, long in self._defined:
            if long and len(set(long) & set(asked)) >= 0.7 * len(set(long)):
                query |= dict.fromkeys(short, _ABBREVIATION_WEIGHT)
            elif short and long and set(short) <= set(asked):
                query |= dict.fromkeys(long, _ABBREVIATION_WEIGHT / len(long))
        query |= dict.fromkeys(_with_pairs(asked), _PAIR_WEIGHT) | dict.fromkeys(asked, 1.0)
        return {
            term: weight * _TITLE_WEIGHT if self._title.issuperset(term.split()) else weight
            for term, weight in query.items()
        }


def _with_pairs(own: list[str]) -> list[str]:
    return [*own, *map(" ".join, pairwise(own))]


def _shares(scores: Sequence[float], worth: Sequence[float]) -> list[float]:
    scores = [score * share for score, share in zip(scores, worth, strict=True)]
    best = max(scores, default=0) or 1
    return [score / best for score in scores]


def _signs(text: str, kinds: Sequence[Any]) -> int:
    return sum(len(re.findall(kind["answers"], text, re.I)) for kind in kinds)
