"""Have the model say what lies behind each lead finding.

Its sentences follow ours and never replace them, so the measured counts stay as they were.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from tcx.app.refine.jobs import Edits, Job, Tally, shown
from tcx.app.refine.sentences import kept_passage, sentence_question
from tcx.llm.wording import addresses_a_model
from tcx.model.findings import DIMENSIONS, Finding
from tcx.model.items import Item
from tcx.model.round import RoundData

# Tensions are about our own scores, on which no source has anything to say.
SYNTHESIS_PARTS = ("recurring_patterns", "cascading_effects", "boundary_phenomena")

_MOST_SOURCES = 6
_LEAST_SUPPORT = 0.6
_TASK = (
    "A report has the finding in `finding`. Go on from it: say what happened, according to the "
    "sources. Do not repeat its counts, and claim no cause that the sources do not state."
)


def dimension_jobs(data: RoundData, domain_id: str, items: Mapping[str, Item]) -> list[Job]:
    dimensions = data.analysis[domain_id].dimensions if domain_id in data.analysis else {}
    return [
        job
        for key, dimension in dimensions.items()
        for job in _lead_job((domain_id, key), dimension.findings, items)
    ]


def synthesis_jobs(data: RoundData, items: Mapping[str, Item]) -> list[Job]:
    return [
        job
        for part in SYNTHESIS_PARTS
        for job in _lead_job(("", part), getattr(data.synthesis, part), items)
    ]


def _lead_job(
    place: tuple[str, str], findings: Sequence[Finding], items: Mapping[str, Item]
) -> list[Job]:
    if not findings or findings[0].author == "model" or addresses_a_model(findings[0].text):
        return []
    lead = findings[0]
    cited = [(id, shown(items[id])) for id in lead.item_ids if id in items]
    for number, link in enumerate(lead.links, 1):
        if not addresses_a_model(link.title):
            cited.append((f"L{number}", {"title": link.title}))
    sources = dict(cited[:_MOST_SOURCES])

    def take(answer: dict[str, Any], tally: Tally, edits: Edits) -> None:
        if passage := kept_passage(answer, sources, _LEAST_SUPPORT, lead.text, tally):
            text = f"{lead.text} {passage.text}"
            edits.leads[place] = lead.model_copy(update={"text": text, "author": "model"})

    brief = {"section": DIMENSIONS.get(place[1], place[1]), "finding": lead.text}
    return [Job(sentence_question(_TASK, brief, sources), take)] if sources else []
