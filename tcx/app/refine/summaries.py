"""The task on a round's developments: say in two sentences what has happened."""

from collections.abc import Sequence
from datetime import date

from tcx.app.refine.findings import Asked, EntrySummaries
from tcx.app.refine.sentences import (
    Sentence,
    ShownNews,
    is_safe_to_send,
    joined,
    sentence_question,
    source_of,
    summary,
)
from tcx.model.round import Development, Step

_LEADING = 15
_TASK = (
    "These dated reports are the timeline of one development in the news. Say in one sentence what "
    "happened, and in another where it stands now, for someone who has read none of them. Claim no "
    "cause or outcome that they do not state."
)


def summary_questions(developments: Sequence[Development], entries: EntrySummaries) -> Asked:
    """Ask about the leading developments, and about the first of every domain."""
    first = {domain: one.id for one in reversed(developments) for domain in one.domain_ids[:1]}
    asked: Asked = {}
    for place, one in enumerate(developments):
        if one.summary is None and (place < _LEADING or one.id in first.values()):
            steps = {f"L{n}": _source(step, entries) for n, step in enumerate(one.timeline, 1)}
            if sources := {id: step for id, step in steps.items() if is_safe_to_send(step)}:
                shown = ShownNews(sources, are_related=True)
                asked[one.id, ""] = sentence_question(summary, _TASK, {}, shown)
    return asked


def summarised(one: Development, sentences: Sequence[Sentence] | None, author: str) -> Development:
    if not sentences:
        return one
    text, cites = joined(sentences)
    stories = [one.timeline[int(cite.removeprefix("L")) - 1].story_id for cite in cites]
    fields = {"summary": text, "summary_by": author, "summary_story_ids": stories}
    return one.model_copy(update=fields)


def _source(step: Step, entries: EntrySummaries) -> dict[str, str]:
    day = date.fromisoformat(step.date)
    said = entries.get((step.channel_id, step.title), "")
    return {"date": f"{day.day} {day:%B %Y}"} | source_of(step.title, said, step.language)
