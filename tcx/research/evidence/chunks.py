"""Cut a document into passages of whole sentences, none of which crosses a page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tcx.research.evidence.quotes import flowing
from tcx.text.sentences import sentence_spans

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
