"""What rules make of the input: an extraction, an intent, and ten drafts with their queries."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tcx.research.consultant import MadeBy
from tcx.research.language.frame import Frame
from tcx.research.language.phrases import NounPhrase
from tcx.research.language.word_lists import shipped
from tcx.research.language.words import names, terms
from tcx.research.questions.start import Start
from tcx.research.questions.stored import Extraction, Intent
from tcx.text.english import capitalised, listed
from tcx.text.sentences import sentences
from tcx.text.words import STOP_WORDS

QUESTION_COUNT = 10

_SLOT = re.compile(r"\{(\w+)\}")
_FEWEST_QUERY_WORDS = 3
_FILLERS = ("study", "research")


@dataclass(frozen=True, slots=True)
class Draft:
    text: str
    approach: str
    # The subject first.
    concepts: tuple[str, ...]
    angle: tuple[str, ...]
    feasible: float
    queries: tuple[str, ...]
    made_by: MadeBy = "rules"


def draft_questions(start: Start) -> list[Draft]:
    forms = shipped("question_forms")
    if start.headlines:
        return _on_headlines(forms["news"], start.headlines)[:QUESTION_COUNT]
    if start.origin.kind == "gaps":
        pairs = [(form, frame) for form in forms["gap"] for frame in start.frames]
        return [d for form, frame in pairs for d in _filled([form], frame)][:QUESTION_COUNT]
    [frame] = start.frames
    return list(_filled(forms["effect" if frame.outcomes else "general"], frame))[:QUESTION_COUNT]


def _on_headlines(
    forms: Sequence[Mapping[str, Any]], headlines: Sequence[tuple[str, tuple[str, ...]]]
) -> list[Draft]:
    """Put each form to another headline, and go round again while there are more."""
    drafts = []
    for turn in range(len(headlines)):
        for number, form in enumerate(forms):
            title, concepts = headlines[(turn + number) % len(headlines)]
            text, angle = form["draft"].format(headline=title), tuple(form["angle"])
            queries = make_queries(concepts, angle)
            drafts.append(Draft(text, form["approach"], concepts, angle, form["feasible"], queries))
    return drafts


def with_scope(draft: Draft, start: Start) -> str:
    """Return the question for the input's population and setting. Rules can sharpen no further."""
    is_open = draft.made_by == "rules" and start.origin.kind == "text"
    scope = _scope_of(start.frames[0], draft.text).strip() if is_open else ""
    return f"{capitalised(scope)}, {draft.text[0].lower()}{draft.text[1:]}" if scope else draft.text


def _scope_of(frame: Frame, text: str) -> str:
    """The population and the setting, where `text` lacks them."""
    roles = (("among", frame.population), ("in", frame.setting))
    return "".join(
        f" {word} {role.said}" for word, role in roles if role and not role.key <= set(terms(text))
    )


def make_queries(concepts: Sequence[str], angle: Sequence[str]) -> tuple[str, ...]:
    """A direct one, one by title, and a wider one."""
    subject = _search_words(concepts[0])[-4:]
    rest = [_search_words(concept.split(" of ")[0]) for concept in concepts[1:]]
    second = rest[-1][-2:] if rest else []
    first = rest[0][-2:] if rest else []
    exact = f'"{" ".join(subject)}"' if len(subject) > 1 else subject[0]
    queries = (
        [exact, *first, angle[0]],
        [f"intitle:{exact}", *second, angle[1]],
        [*subject, *first[: 5 - len(subject)], f"{angle[0]} OR {angle[2]}"],
    )
    return tuple(map(_sized, queries))


def query_length(query: str) -> int:
    return len([word for word in query.split() if word != "OR"])


def _sized(parts: list[str]) -> str:
    lacking = max(_FEWEST_QUERY_WORDS - query_length(" ".join(parts)), 0)
    return " ".join([*parts, *_FILLERS[:lacking]])


def _search_words(concept: str) -> list[str]:
    found = re.findall(r"\w[\w+#.-]*", concept)
    return [word for word in found if word not in STOP_WORDS] or found or [concept]


def _filled(forms: Sequence[Mapping[str, Any]], frame: Frame) -> Iterator[Draft]:
    roles: dict[str, NounPhrase | None] = {
        "subject": frame.subject,
        **dict(zip(("outcome", "outcome2"), frame.outcomes, strict=False)),
        **dict(zip(("other", "other2"), frame.others, strict=False)),
        "comparison": frame.comparison,
        "population": frame.population,
        "setting": frame.setting,
    }
    phrases = {slot: phrase for slot, phrase in roles.items() if phrase}
    many = frame.subject.is_plural
    values = {slot: phrase.said for slot, phrase in phrases.items()} | {
        "does": "do" if many else "does",
        "is": "are" if many else "is",
        "its": "their" if many else "its",
        "other_does": "do" if frame.others and frame.others[0].is_plural else "does",
    }
    for form in forms:
        slots = _SLOT.findall(form["draft"])
        if not all(slot in values for slot in slots):
            continue
        text = form["draft"].format_map(values)
        concepts = tuple(phrase.text for slot, phrase in phrases.items() if slot in slots)
        yield Draft(
            text,
            form["approach"],
            concepts,
            tuple(form["angle"]),
            form["feasible"],
            make_queries(concepts, form["angle"]),
        )


def extract(start: Start) -> Extraction:
    themes = [phrase.text for frame in start.frames for phrase in frame.others]
    every = dict.fromkeys(phrase.text for frame in start.frames for phrase in frame.concepts)
    every |= dict.fromkeys(concepts[0] for _, concepts in start.headlines)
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
    if start.headlines:
        objective = f"Establish what research says about this: “{start.headlines[0][0]}”"
        return Intent(objective=objective, knowledge_gap="Its causes, precedents and consequences.")
    frame = start.frames[0]
    subject, scope = frame.subject.said, _scope_of(frame, "")
    if start.origin.kind == "gaps":
        pairs = [f"{one.subject.said} on {one.outcomes[0].said}" for one in start.frames]
        gap = "No paper in the matrix reports on these pairs."
        return Intent(
            objective=f"Establish the promise of {listed(pairs, len(pairs))}.", knowledge_gap=gap
        )
    if frame.outcomes:
        outcomes = listed([outcome.said for outcome in frame.outcomes])
        return Intent(
            objective=f"Establish the effect of {subject} on {outcomes}{scope}.",
            knowledge_gap="Whether there is an effect, how large it is, and what it depends on.",
        )
    related = listed([other.said for other in frame.others[:2]])
    return Intent(
        objective=f"Establish what is known about {subject}{scope}"
        + (f", also in relation to {related}." if related else "."),
        knowledge_gap=f"Which causes and consequences of {subject} have been measured.",
    )
