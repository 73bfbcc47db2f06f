"""Ask a model or an agent for a piece of the study, have it mended, and have it criticised."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from pydantic import Field

from tcx.llm.question import Question, RejectedError, Reply, check
from tcx.research.consultant import Consultant
from tcx.research.study.files import GOOD, Critique
from tcx.text.words import one_line

LONGEST_PROBLEM = 12_000
_MOST_ROUNDS, _MOST_TRIES = 3, 3
_CRITIC = (
    "You are the critic of a modelling study's {subject}, which another wrote. If you are an "
    "agent, give this task to a fresh subagent. {criteria} Score it from 0 to 100: {good} or more "
    "if it can go on as it is, and below 60 if it is unsound. List each issue with its remedy."
)

Kept = TypeVar("Kept")


class _Verdict(Reply):
    score: Annotated[int, Field(ge=0, le=100)]
    issues: list[str] = Field(max_length=10)


@check("critique")
def _critique(reply: _Verdict, _: None) -> Critique:
    issues = tuple(filter(None, map(one_line, reply.issues)))
    if reply.score < GOOD and not issues:
        raise RejectedError(f"A score below {GOOD} needs an issue that says what to change.")
    return Critique(score=reply.score, issues=issues)


def answered(consultant: Consultant, question: Question[Kept]) -> Kept | None:
    """Return the answer. An agent mends its own as it submits; a model is asked again."""
    material: Any = question.material
    for _ in range(_MOST_TRIES):
        if (kept := consultant.answer(question)) is not None or not consultant.last_faults:
            return kept
        mend = {"faults_of_your_last_answer": consultant.last_faults}
        question = replace(question, material=material | mend)
    return None


def with_critic(
    consultant: Consultant,
    question: Question[Kept],
    criteria: str,
    shown: Callable[[Kept], object],
    context: Mapping[str, object],
) -> tuple[Kept, Sequence[Critique]] | None:
    """Return the answer and its critiques. It is revised until the critic lets it go on."""
    material: Any = question.material
    instructions = _CRITIC.format(subject=question.check.kind, criteria=criteria, good=GOOD)
    made, rounds = None, list[Critique]()
    while len(rounds) < _MOST_ROUNDS and (draft := answered(consultant, question)) is not None:
        made = draft
        judged = {**context, question.check.kind: shown(made), "round": len(rounds) + 1}
        if not (verdict := answered(consultant, Question(_critique, instructions, judged))):
            break
        rounds.append(verdict.model_copy(update={"by": consultant.author}))
        if verdict.score >= GOOD:
            break
        again = {"your_last_draft": shown(made), "what_the_critic_asks": verdict.issues}
        question = replace(question, material=material | again | {"round": len(rounds) + 1})
    return None if made is None else (made, rounds)
