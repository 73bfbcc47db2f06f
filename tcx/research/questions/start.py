"""What questions start from: a text, or the best gaps of the matrix."""

import re
from dataclasses import dataclass, replace

from tcx.errors import InputError
from tcx.research.gaps.stored import MATRIX, Matrix
from tcx.research.language.frame import ASKS, Frame, read_frame
from tcx.research.language.phrases import NounPhrase, named
from tcx.research.language.tagging import Token, is_english, tag_sentence
from tcx.research.language.word_lists import fields_in, is_listed
from tcx.research.language.words import terms
from tcx.research.questions.stored import Origin
from tcx.research.workspace import Workspace
from tcx.text.sentences import sentences

_LONGEST = 60_000
_EXAMPLE = '"Do heat pumps lower energy bills in cold climates?"'
_TROUBLE = re.compile(
    r"\b(?:but|however|yet|problem|concern|worr|risk|fail|lack|struggl|unclear|harm|hard to"
    r"|difficult|ris(?:e|ing)|fall|declin|cannot|nobody|no one)",
    re.IGNORECASE,
)

_MOST_GAPS = 4


@dataclass(frozen=True, slots=True)
class Start:
    origin: Origin
    # One for a text, one for each gap, and none for news.
    frames: tuple[Frame, ...]
    problem: str
    goal: str
    domains: tuple[str, ...]
    # Of news: the headlines that drafts are built on, each with the things that it names.
    headlines: tuple[tuple[str, tuple[str, ...]], ...] = ()


def from_text(text: str) -> Start:
    text = text.strip()
    if not text:
        raise InputError("The text is empty.", f"describe what you want to know, as in {_EXAMPLE}")
    if len(text) > _LONGEST:
        problem = f"The text has {len(text):,} characters, and at most {_LONGEST:,} are read."
        raise InputError(problem, "give the part that states the problem")
    frame = read_frame(text)
    if len(set(terms(text))) > 2 and not is_english(text):
        fix = "describe the topic in English, the language in which papers are searched"
        raise InputError("The text does not read as English.", fix)
    if frame is None or len({term for c in frame.concepts for term in c.key}) < 2:
        named = f"only {frame.subject.text!r}" if frame else "no subject"
        fix = f"name a subject and what you want to know about it, as in {_EXAMPLE}"
        raise InputError(f"The text is too vague for research questions: it names {named}.", fix)
    said = sentences(text)
    concepts = {term for concept in frame.concepts for term in concept.key}

    def weight(sentence: str) -> int:
        return len(concepts & set(terms(sentence)))

    domains = tuple(fields_in(", ".join(concept.text for concept in frame.concepts))[:3])
    goal = max(said, key=lambda s: (bool(ASKS.search(s)), weight(s)))
    stated = [sentence for sentence in said if sentence != goal and weight(sentence)] or [goal]
    problem = max(stated, key=lambda s: weight(s) + 2 * bool(_TROUBLE.search(s)))
    return Start(Origin(kind="text", text=text), (frame,), problem, goal, domains)


def from_gaps(workspace: Workspace) -> Start:
    matrix = workspace.load(MATRIX, Matrix)
    if matrix is None:
        raise InputError(
            f"{workspace.folder} holds no {MATRIX}.", "run `tcx research matrix` first"
        )
    gaps = [gap for gap in matrix.gaps if gap.score][:_MOST_GAPS]
    if not gaps:
        fix = "add papers or mend their labels, and run `tcx research matrix` again"
        raise InputError(f"Nothing in the papers speaks for any gap of {MATRIX}.", fix)
    frames = tuple(Frame(_phrase(gap.method), (_phrase(gap.problem),)) for gap in gaps)
    text = "\n\n".join(gap.gap_description for gap in gaps)
    goal = "Find out whether the methods would serve the problems on which they are untried."
    origin = Origin(kind="gaps", text=text)
    return Start(origin, frames, gaps[0].gap_description, goal, tuple(fields_in(text)[:3]))


def _phrase(label: str) -> NounPhrase:
    """A label has capitals that a sentence does not."""
    tokens: list[Token] = tag_sentence(label)
    phrase = named(" ".join(token.text for token in tokens), tokens)
    is_one_thing = is_listed(phrase.head, "technologies") and not phrase.head.endswith(("ing", "I"))
    return replace(phrase, article="the") if is_one_thing and not phrase.is_plural else phrase
