"""Text and tables as LaTeX that prints them, under pdfLaTeX and XeLaTeX alike."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from tcx.research.latex import escape_latex
from tcx.text.words import CJK

_MOST_ROWS, _NARROW = 34, 36


class Tex(str):
    """LaTeX that we wrote. Any other value is escaped on its way into a template."""


# What pdfLaTeX prints with the T1 encoding.
_PLAIN = "\x00-\xacā-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-ž®-ĀȘ-ț–—‘’‚“”„…•€™‰†‡"
_WIDE = f"{CJK}\u3000-\u303f\uff00-\uffef"
_RUN = re.compile(rf"([{_WIDE}]+)|([^{_PLAIN}{_WIDE}]+)")
_SYMBOLS = """
    αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta κkappa λlambda μmu νnu ξxi πpi ρrho σsigma
    τtau φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΨPsi ΩOmega ≤leq ≥geq
    ≠neq ≈approx ∞infty →to ←gets ∈in ∑Sigma √surd ∼sim
"""
_MATHS = {entry[0]: entry[1:] for entry in _SYMBOLS.split()}
_MINUS = re.compile(r"(?<![\w)-])-(?=\d)|−")
# Pairs that TeX would join, and what would be read as the argument of \\ or \item.
_LONE = re.compile(r"[\[\]*`]|(?<=[-,'])[-,']")
_QUOTED = re.compile(r"""(?<![^\s(])(['"])(\S.*?)\1(?!\w)""")
_P_VALUE = re.compile(r"\bp (=|\\textless\{\}) ")
_LONG_WORD = re.compile(r"\S{24}(?=\S{4})")
_BREAK = "\x00"


def tex(text: object) -> Tex:
    if isinstance(text, Tex):
        return text
    plain = " ".join(unicodedata.normalize("NFC", str(text).replace(_BREAK, " ")).split())
    plain = _QUOTED.sub(lambda found: f"“{found[2]}”", plain).replace(" ~ ", " ∼ ")
    pieces = _LONG_WORD.sub(rf"\g<0>{_BREAK}", plain).split(_BREAK)
    return Tex(r"\allowbreak{}".join(map(_piece, pieces)))


def _piece(text: str) -> str:
    escaped = _LONE.sub(r"{}{\g<0>}", escape_latex(text.replace("\xad", "")))
    escaped = _P_VALUE.sub(r"p~\1~", escaped)
    return _RUN.sub(_beyond_latin, _MINUS.sub(lambda _: r"\ensuremath{-}", escaped))


def _beyond_latin(run: re.Match[str]) -> str:
    """The second argument is what pdfLaTeX prints."""
    text = run[0]
    if run[1]:
        return rf"\cjk{{{text}}}{{[?]}}"
    if text in _MATHS:
        return rf"\ensuremath{{\{_MATHS[text]}}}"
    base = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return rf"\foreign{{{text}}}{{{base if base.isalnum() else '[?]'}}}"


def needs_unicode_fonts(source: str) -> bool:
    return bool(re.search(r"\\(?:cjk|foreign)\{[^\x00-\x7f]", source))


def with_maths(text: str) -> Tex:
    """Our own sentence, in which $...$ is maths."""
    pieces = text.split("$")
    return Tex("".join(f"${one}$" if n % 2 else escape_latex(one) for n, one in enumerate(pieces)))


@dataclass(frozen=True, slots=True)
class Grid:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    # For each column, whether it holds numbers.
    is_numeric: Sequence[bool]
    # Its label, if prose may refer to it.
    name: str = ""
    # Where the whole table is, if it is too long to print.
    file: str = ""

    @property
    def columns(self) -> Tex:
        """Columns of long text wrap, and share what the others leave of the line."""
        widths = [max(map(len, cells)) for cells in zip(self.header, *self.rows, strict=False)]
        wide = sum(width > _NARROW for width in widths)
        left = max(0.94 - 0.012 * sum(width + 2 for width in widths if width <= _NARROW), 0.4)
        wrapped = rf">{{\raggedright\arraybackslash}}p{{{left / max(wide, 1):.2f}\linewidth}}"
        kinds = zip(widths, self.is_numeric, strict=False)
        return Tex(
            "".join(wrapped if w > _NARROW else "r" if is_number else "l" for w, is_number in kinds)
        )

    @property
    def pages(self) -> list[Sequence[Sequence[str]]]:
        if self.file:
            return [self.rows[: _MOST_ROWS // 2]]
        # A long cell wraps, and a table cannot break across pages.
        lines = accumulate(1 + max(map(len, row)) // _NARROW for row in self.rows)
        placed = groupby(zip(lines, self.rows, strict=True), lambda at: (at[0] - 1) // _MOST_ROWS)
        return [[row for _, row in page] for _, page in placed]
