"""Read references from BibTeX and BibLaTeX."""

import logging
import re
from collections.abc import Iterator, Mapping

from bibtexparser.entrypoint import parse_string
from bibtexparser.middlewares.names import split_multiple_persons_names
from bibtexparser.model import Entry, ParsingFailedBlock, String
from pylatexenc.latex2text import LatexNodes2Text

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

ENTRY_START = re.compile(r"(?:^|(?<=\}))[ \t]*@[A-Za-z]+\s*[{(]", re.MULTILINE)

# What exports and edited files often hold, and bibtexparser refuses or misreads.
_COMMENT_LINES = re.compile(r"(?:(?<=[,}])\s*\n|\A)(?:\s*%.*)+")
_MISSING_KEY = re.compile(r"(@(?!string)\w+\s*\{)(?=\s*\w+\s*=)", re.IGNORECASE)
_MISSING_COMMA = re.compile(r'(?<=[}"\d])(?=[ \t]*\n\s*\w+\s*=\s*[{"\d])')

_TYPES = {"techreport": "report", "report": "report", "phdthesis": "dissertation", "book": "book"}
_LATEX = LatexNodes2Text()

# read_library reports broken entries, so the library need not print them too.
logging.getLogger("bibtexparser").addHandler(logging.NullHandler())


def read_bibtex(text: str) -> list[Paper | None]:
    """Return a paper for each entry, or None for one that is broken or has no title."""
    text = _MISSING_COMMA.sub(",", _MISSING_KEY.sub(r"\1,", _COMMENT_LINES.sub("", text)))
    strings: dict[str, str] = {}
    papers = []
    for parsed in parse_string(text, parse_stack=[]).blocks:
        block = parsed
        # A repeated key or field counts as a failure, though the entry was read.
        while isinstance(block, ParsingFailedBlock) and block.ignore_error_block is not None:
            block = block.ignore_error_block
        if isinstance(block, String):
            strings[block.key.lower()] = _value(block.value, strings)
        elif isinstance(block, Entry):
            # A comment at the end of a line becomes part of the next field's name.
            fields = {
                field.key.rpartition("\n")[2].strip().lower(): _value(field.value, strings)
                for field in reversed(block.fields)
            }
            papers.append(_paper(block.entry_type, fields))
        elif isinstance(block, ParsingFailedBlock):
            papers.append(None)
    return papers


def _value(written: str, strings: Mapping[str, str]) -> str:
    """Return a value without its braces or quotes, and with @string names replaced."""
    parts = (
        part[1:-1] if part.startswith(("{", '"')) else strings.get(part.lower(), part)
        for part in _concatenated(written)
    )
    return re.sub(r"\s+", " ", "".join(parts))


def _concatenated(written: str) -> Iterator[str]:
    """Yield the parts of `a # {b}`, which bibtexparser leaves as one value."""
    part = ""
    for piece in written.split("#"):
        part += piece
        bare = re.sub(r"\\.", "", part).strip()
        in_quotes = bare.startswith('"') and not bare[1:].endswith('"')
        if in_quotes or bare.count("{") > bare.count("}"):
            part += "#"
        else:
            yield part.strip()
            part = ""
    yield part.strip().removesuffix("#")


def _latex_to_text(latex: str) -> str:
    if not re.search(r"[\\{}$~]|--", latex):
        return latex
    # Exports leave % and & unescaped, where LaTeX would drop them or what follows.
    return str(_LATEX.latex_to_text(re.sub(r"(?<!\\)([%&#])", r"\\\1", latex)))


def _authors(text: str) -> list[str]:
    # An organisation stands in braces as a whole.
    return [
        _latex_to_text(name)
        if re.fullmatch(r"\{[^{}]*\}", name)
        else given_first(_latex_to_text(name))
        for name in split_multiple_persons_names(text)
        if name != "others"
    ]


def _paper(kind: str, fields: dict[str, str]) -> Paper | None:
    def first(*names: str) -> str:
        return next(filter(None, (fields.get(name, "").strip() for name in names)), "")

    def literal(name: str) -> str:
        return re.sub(r"[{}\\]", "", first(name))

    cited = re.search(r"Cited by ?: ?(\d{1,9})", first("note"), re.IGNORECASE)
    is_arxiv = first("archiveprefix", "eprinttype").lower() == "arxiv"
    return make_paper(
        "library",
        _latex_to_text(first("title")),
        authors=_authors(first("author")),
        year=first("year", "date"),
        doi=literal("doi") or (literal("url") if "doi.org/" in first("url") else None),
        url=literal("url"),
        abstract=_latex_to_text(first("abstract")),
        venue=_latex_to_text(
            first("journal", "journaltitle", "booktitle", "institution", "school")
        ),
        keywords=re.split("[;,]", _latex_to_text(first("author_keywords", "keywords"))),
        types=[_TYPES.get(kind), first("type")],
        citation_count=int(cited[1]) if cited else None,
        retracted=first("note").lower() == "retracted",
        arxiv_id=first("eprint") if is_arxiv else first("journal"),
    )
