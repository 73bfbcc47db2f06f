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
from tcx.model.round import Development, RoundData, Step
from tcx.report.brief import round_brief

_LEADING = 15
_TASK = (
    "These dated reports are the timeline of one development in the news. Say in one sentence what "
    "happened, and in another where it stands now, for someone who has read none of them. Claim no "
    "cause or outcome that they do not state."
)


def summary_questions(data: RoundData, entries: EntrySummaries) -> Asked:
    """Ask about the brief's developments, then the other leading ones, then each domain's first."""
    by_id = {one.id: one for one in data.developments}
    briefed = [entry.id for entry in round_brief(data).developments]
    first = {domain: one.id for one in reversed(data.developments) for domain in one.domain_ids[:1]}
    others = (id for place, id in enumerate(by_id) if place < _LEADING or id in first.values())
    asked: Asked = {}
    for one in (by_id[id] for id in dict.fromkeys([*briefed, *others])):
        if one.summary is None:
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
