"""Keep text from becoming LaTeX."""

import re

_SPECIAL = {
    "\\": r"\textbackslash{}",
    # BibTeX counts a brace even when it is escaped.
    "{": r"\textbraceleft{}",
    "}": r"\textbraceright{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{mark: f"\\{mark}" for mark in "#$%&_"},
}
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u200b-\u200f\u202a-\u202e\ud800-\udfff]")


def escape_latex(text: str) -> str:
    return "".join(_SPECIAL.get(character, character) for character in _CONTROLS.sub(" ", text))
