"""A problem's title, and the parts that it asks for."""

import re
import textwrap

from tcx.research.study.files import Part
from tcx.text.sentences import sentences
from tcx.text.words import has_cjk

_VERBS = (
    "allocate|analy[sz]e|assess|build|calculate|choose|classify|cluster|compare|compute|construct|"
    "create|decide|describe|design|determine|develop|discuss|estimate|evaluate|explain|explore|find|"
    "fit|forecast|formulate|give|identify|investigate|list|maximi[sz]e|minimi[sz]e|optimi[sz]e|"
    "predict|prepare|propose|provide|rank|recommend|segment|simulate|solve|suggest|summari[sz]e|write|"
    "communicate|present (?=evidence|your|a |the )"
)
_ASKS = re.compile(
    rf"[?？]$|(?:^|, |\b(?:please|then|also|you (?:should|must|will)) |"
    rf"\b(?:asked|task is|goal is|want|need|like|asks you) to )(?:{_VERBS})\b(?! of| is| are)|"
    r"^(?:model|project|test|plan|group|use|address) "
    r"(?:the|how|what|your|a|an)\b|请|试[建求分]|建立|预测|求解|给出(?!了)|确定",
    re.IGNORECASE,
)
_FOLLOWS_UP = re.compile(
    r"(?:if (?:so|not)|in other words|that is)\b|why(?: not)?\?", re.IGNORECASE
)
_HEADING = re.compile(r"^ {0,3}#+ +(.*)$", re.MULTILINE)
_BULLET = re.compile(
    r"•|^\s*(?:[-*+]|\(?\d{1,2}[.)]|\(?[a-z]\))\s+|(?<=[.:?] )\d\. (?=[A-Z])", re.MULTILINE
)
_MOST_PARTS, _LONGEST_PART, _LONGEST_TITLE, _LONGEST_SUMMARY = 40, 600, 110, 500


def parts_of(problem: str) -> tuple[Part, ...]:
    """The sentences that ask or instruct. Empty if none does."""
    asked: list[str] = []
    for sentence in _sentences(problem):
        if asked and _FOLLOWS_UP.match(sentence):
            asked[-1] += f" {sentence}"
        elif _ASKS.search(sentence):
            asked.append(sentence)
    if len(distinct := list(dict.fromkeys(asked))) > _MOST_PARTS:
        distinct[_MOST_PARTS - 1 :] = [" ".join(distinct[_MOST_PARTS - 1 :])]
    return tuple(
        Part(id=f"P{n}", text=cut(text, _LONGEST_PART)) for n, text in enumerate(distinct, 1)
    )


def title_of(problem: str) -> str | None:
    """Its first line, if that is short."""
    first = problem.strip().split("\n")[0].strip("#* \t")
    return (
        first.rstrip(".。") if len(first) <= _LONGEST_TITLE and len(sentences(first)) == 1 else None
    )


def summary_of(problem: str) -> str:
    """Its opening sentences."""
    first, *rest = _sentences(problem) or [problem.strip("# \n")]
    for sentence in rest[:2]:
        if len(first) + len(sentence) > _LONGEST_SUMMARY or _ASKS.search(sentence):
            break
        first += f" {sentence}"
    return cut(first, _LONGEST_SUMMARY)


def _sentences(problem: str) -> list[str]:
    def without_heading(found: re.Match[str]) -> str:
        return f"\n{found[1]}\n" if found[1].endswith(("?", "？")) else "\n"

    return sentences(plain(_HEADING.sub(without_heading, problem)))


def plain(text: str) -> str:
    """Return it without bullets, numbering and Markdown's emphasis."""
    return re.sub(r"\*\*|`", "", _BULLET.sub("\n\n", text))


def cut(text: str, most: int) -> str:
    if has_cjk(text) or " " not in text[:most]:
        return text if len(text) <= most else f"{text[:most]}…"
    return textwrap.shorten(text, most, placeholder=" …")
