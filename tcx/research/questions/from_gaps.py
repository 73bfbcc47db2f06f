"""Start from the best gaps of the workspace's matrix."""

from dataclasses import replace

from tcx.errors import InputError
from tcx.research.gaps.stored import MATRIX, UNSTATED, Matrix
from tcx.research.language.frame import Frame
from tcx.research.language.phrases import Phrase, named
from tcx.research.language.tagging import Token, tag_sentence
from tcx.research.language.word_lists import fields_in, is_listed
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Origin
from tcx.research.workspace import Workspace

_MOST_GAPS = 4


def from_gaps(workspace: Workspace) -> Start:
    matrix = workspace.load(MATRIX, Matrix)
    if matrix is None:
        raise InputError(
            f"{workspace.folder} holds no {MATRIX}.", "run `tcx research matrix` first"
        )
    gaps = [gap for gap in matrix.gaps if UNSTATED not in (gap.problem, gap.method)][:_MOST_GAPS]
    if not gaps:
        fix = "add papers on other problems or methods, and run `tcx research matrix` again"
        raise InputError(f"{MATRIX} has no gap between a problem and a method.", fix)
    frames = tuple(Frame(_phrase(gap.method), (_phrase(gap.problem),)) for gap in gaps)
    text = "\n\n".join(gap.gap_description for gap in gaps)
    goal = "Find out whether the methods would serve the problems on which they are untried."
    origin = Origin(kind="gaps", text=text)
    return Start(origin, frames, gaps[0].gap_description, goal, tuple(fields_in(text)[:3]))


def _phrase(label: str) -> Phrase:
    """A label has capitals that a sentence does not."""
    tokens: list[Token] = tag_sentence(label)
    phrase = named(" ".join(token.text for token in tokens), tokens)
    is_one_thing = is_listed(phrase.head, "technologies") and not phrase.head.endswith(("ing", "I"))
    return replace(phrase, article="the") if is_one_thing and not phrase.is_plural else phrase
