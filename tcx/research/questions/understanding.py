"""The extraction and the intent, by rules."""

from collections.abc import Iterable

from tcx.research.language.grounding import names
from tcx.research.questions.drafts import scope_of
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Extraction, Intent
from tcx.text.sentences import sentences


def extract(start: Start) -> Extraction:
    themes = [phrase.text for frame in start.frames for phrase in frame.others]
    every = dict.fromkeys(phrase.text for frame in start.frames for phrase in frame.concepts)
    return Extraction(
        main_problem=start.problem,
        main_goal=start.goal,
        key_concepts=tuple(concept for concept in every if concept not in themes),
        research_domains=start.domains,
        notable_themes=tuple(themes),
        traces=traces(every, start.origin.text),
    )


def traces(concepts: Iterable[str], text: str) -> dict[str, str]:
    said = sentences(text)
    found = {concept: next((s for s in said if names(s, concept)), None) for concept in concepts}
    return {concept: sentence for concept, sentence in found.items() if sentence}


def compress(start: Start) -> Intent:
    frame = start.frames[0]
    subject, scope = frame.subject.said, scope_of(frame, "")
    if start.origin.kind == "gaps":
        pairs = [f"{one.subject.said} on {one.outcomes[0].said}" for one in start.frames]
        gap = "No paper in the matrix reports on these pairs."
        return Intent(objective=f"Establish the promise of {_listed(pairs)}.", knowledge_gap=gap)
    if frame.outcomes:
        outcomes = _listed([outcome.said for outcome in frame.outcomes])
        return Intent(
            objective=f"Establish the effect of {subject} on {outcomes}{scope}.",
            knowledge_gap="Whether there is an effect, how large it is, and what it depends on.",
        )
    related = _listed([other.said for other in frame.others[:2]])
    return Intent(
        objective=f"Establish what is known about {subject}{scope}"
        + (f", also in relation to {related}." if related else "."),
        knowledge_gap=f"Which causes and consequences of {subject} have been measured.",
    )


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
