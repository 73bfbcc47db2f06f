"""References in BibTeX and BibLaTeX. A broken entry costs only itself."""

import re

from pylatexenc.latex2text import LatexNodes2Text

from tcx.research.literature.library.names import given_first
from tcx.research.literature.paper import Paper
from tcx.research.literature.records import make_paper

OPENING = re.compile(r"(?:^|(?<=\}))[ \t]*@([A-Za-z]+)\s*[{(]", re.MULTILINE)

_FIELD = re.compile(r"[\s,]*(?:%.*\n[\s,]*)*([A-Za-z][\w:.+-]*)\s*=\s*")
_MARK = re.compile(r'\\.|[{}"]', re.DOTALL)
_BARE = re.compile(r"[^\s,#{}()\"]+")
_JOINT = re.compile(r"\s*#\s*")
_TYPES = {"techreport": "report", "report": "report", "phdthesis": "dissertation", "book": "book"}
_LATEX = LatexNodes2Text()


def read_bibtex(text: str) -> list[Paper | None]:
    _, *pieces = OPENING.split(text)
    strings: dict[str, str] = {}
    papers = []
    for kind, body in zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True):
        if kind == "string":
            strings |= _fields(body, strings)
        elif kind not in ("comment", "preamble"):
            papers.append(_paper(kind, _fields(body.partition(",")[2], strings)))
    return papers


def _fields(body: str, strings: dict[str, str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    position = 0
    while field := _FIELD.match(body, position):
        value, position = "", field.end()
        while piece := _value(body, position, strings):
            value, position = value + piece[0], piece[1]
            if not (joint := _JOINT.match(body, position)):
                fields.setdefault(field[1].lower(), " ".join(value.split()))
                break
            position = joint.end()
    return fields


def _value(body: str, start: int, strings: dict[str, str]) -> tuple[str, int] | None:
    """The value at `start` and where it ends, unless it never does."""
    if bare := _BARE.match(body, start):
        return strings.get(bare[0].lower(), bare[0]), bare.end()
    closer = {"{": "}", '"': '"'}.get(body[start : start + 1])
    depth = 0
    for mark in _MARK.finditer(body, start + 1) if closer else ():
        if depth == 0 and mark[0] == closer:
            return body[start + 1 : mark.start()], mark.end()
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
    return None


def _plain(latex: str) -> str:
    if not re.search(r"[\\{}$~]|--", latex):
        return latex
    # Exports leave % and & unescaped, where LaTeX would drop them or what follows.
    return str(_LATEX.latex_to_text(re.sub(r"(?<!\\)([%&#])", r"\\\1", latex)))


def _authors(text: str) -> list[str]:
    names = [""]
    for piece in re.split(r"( (?:and|AND) )", text):
        if piece.lower() == " and " and names[-1].count("{") == names[-1].count("}"):
            names.append("")
        else:
            names[-1] += piece
    # An organisation stands in braces as a whole.
    return [
        _plain(name) if re.fullmatch(r"\{[^{}]*\}", name) else given_first(_plain(name))
        for name in names
        if name != "others"
    ]


def _paper(kind: str, fields: dict[str, str]) -> Paper | None:
    def first(*names: str) -> str:
        return next((fields[name] for name in names if fields.get(name)), "")

    def literal(name: str) -> str:
        return re.sub(r"[{}\\]", "", first(name))

    cited = re.search(r"Cited by ?: ?(\d{1,9})", first("note"), re.IGNORECASE)
    is_arxiv = first("archiveprefix", "eprinttype").lower() == "arxiv"
    return make_paper(
        "library",
        _plain(first("title")),
        authors=_authors(first("author")),
        year=first("year", "date"),
        doi=literal("doi") or (literal("url") if "doi.org/" in first("url") else None),
        url=literal("url"),
        abstract=_plain(first("abstract")),
        venue=_plain(first("journal", "journaltitle", "booktitle", "institution", "school")),
        keywords=re.split("[;,]", _plain(first("author_keywords", "keywords"))),
        types=[_TYPES.get(kind), first("type")],
        citation_count=int(cited[1]) if cited else None,
        retracted=first("note").lower() == "retracted",
        arxiv_id=first("eprint") if is_arxiv else first("journal"),
    )
