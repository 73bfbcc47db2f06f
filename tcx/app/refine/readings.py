"""Have each of a domain's personas say what its items mean."""

from collections.abc import Sequence
from typing import Any

from tcx.app.refine.jobs import Edits, Job, Tally, shown
from tcx.app.refine.sentences import kept_passage, sentence_question
from tcx.model.findings import Finding
from tcx.model.items import Item
from tcx.model.round import DomainSummary, RoundData

_ITEMS_SHOWN = 5
# A reading interprets, so it may bring more words of its own than a summary may.
_LEAST_SUPPORT = 0.3
_TASK = "You are the analyst described in `analyst`. Say what matters in the news, seen that way."


def reading_jobs(data: RoundData, domain: DomainSummary, items: Sequence[Item]) -> list[Job]:
    if domain.id not in data.analysis or not items:
        return []
    personas = {persona.id: persona for persona in data.personas}
    jobs = []
    for persona_id in domain.personas:
        if persona := personas.get(persona_id):
            analyst = {
                "role": persona.name,
                "style": persona.cognitive_style,
                "lens": persona.domain_lens,
            }
            jobs.append(_job(domain, persona_id, analyst, items))
    return jobs


def _job(
    domain: DomainSummary, persona_id: str, analyst: dict[str, str], items: Sequence[Item]
) -> Job:
    favoured = sorted(items, key=lambda item: -item.persona_scores.get(persona_id, 0))
    sources = {item.id: shown(item) for item in favoured[:_ITEMS_SHOWN]}

    def take(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        others = " ".join(r.text for (id, _), r in edits.readings.items() if id == domain.id)
        if passage := kept_passage(answer, sources, _LEAST_SUPPORT, others, tally):
            edits.readings[domain.id, persona_id] = Finding(
                text=passage.text, item_ids=passage.cites, domain_ids=[domain.id], author="model"
            )

    return Job(sentence_question(_TASK, {"analyst": analyst, "field": domain.name}, sources), take)
