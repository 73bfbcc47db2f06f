"""The tasks on a round's analysis: go on from its lead findings, and write personas' readings."""

from collections.abc import Mapping, Sequence

from tcx.app.refine.sentences import (
    Sentence,
    ShownNews,
    is_safe_to_send,
    item_source,
    prose,
    reading,
    sentence_question,
    source_of,
)
from tcx.llm.checks import addresses_a_model
from tcx.llm.question import Question
from tcx.model.round import DIMENSIONS, DomainSummary, Finding, Item, RoundData

# Tensions are about our own scores, on which no source has anything to say.
SYNTHESIS_PARTS = ("recurring_patterns", "cascading_effects", "boundary_phenomena")

# A domain's or a development's id (empty for the synthesis), and
# a dimension, a part or a persona's id.
Place = tuple[str, str]
Asked = dict[Place, Question[list[Sentence]]]
# The summary of each entry, by its channel and title.
EntrySummaries = Mapping[tuple[str, str], str]

_MOST_SOURCES = 6
_FINDING_TASK = (
    "A report has the finding in `finding`. Go on from it: say what happened, according to the "
    "sources. Do not repeat its counts, and claim no cause that the sources do not state."
)
_ITEMS_SHOWN = 5
_READING_TASK = (
    "You are the analyst described in `analyst`. Say what matters in the news, seen that way."
)


def dimension_questions(
    data: RoundData, domain_id: str, items: Mapping[str, Item], entries: EntrySummaries
) -> Asked:
    """Ask to extend the lead finding of each of a domain's dimensions."""
    dimensions = data.analysis[domain_id].dimensions if domain_id in data.analysis else {}
    return _lead_questions(
        {(domain_id, key): d.findings for key, d in dimensions.items()}, items, entries
    )


def synthesis_questions(
    data: RoundData, items: Mapping[str, Item], entries: EntrySummaries
) -> Asked:
    """Ask to extend the lead finding of each part of the synthesis."""
    return _lead_questions(
        {("", p): getattr(data.synthesis, p) for p in SYNTHESIS_PARTS}, items, entries
    )


def _lead_questions(
    parts: Mapping[Place, Sequence[Finding]], items: Mapping[str, Item], entries: EntrySummaries
) -> Asked:
    """Ask what lies behind each first finding. The answer is appended, so our counts stay."""
    asked: Asked = {}
    for place, findings in parts.items():
        if not findings or findings[0].author != "rules" or addresses_a_model(findings[0].text):
            continue
        lead = findings[0]
        cited = [(id, item_source(items[id])) for id in lead.item_ids if id in items]
        for number, link in enumerate(lead.links, 1):
            said = entries.get((link.channel_id, link.title), "")
            cited.append((f"L{number}", source_of(link.title, said)))
        if sources := dict([pair for pair in cited if is_safe_to_send(pair[1])][:_MOST_SOURCES]):
            brief = {"section": DIMENSIONS.get(place[1], place[1]), "finding": lead.text}
            asked[place] = sentence_question(
                prose, _FINDING_TASK, brief, ShownNews(sources, lead.text)
            )
    return asked


def reading_questions(data: RoundData, domain: DomainSummary, items: Sequence[Item]) -> Asked:
    """Ask each of a domain's personas what its items mean."""
    asked: Asked = {}
    if domain.id not in data.analysis or not items:
        return asked
    personas = {persona.id: persona for persona in data.personas}
    for persona in (personas[id] for id in domain.personas if id in personas):
        scored = [(-item.persona_scores.get(persona.id, 0), n) for n, item in enumerate(items)]
        favoured = [items[number] for _, number in sorted(scored)[:_ITEMS_SHOWN]]
        shown = ShownNews({item.id: item_source(item) for item in favoured})
        analyst = {
            "role": persona.name,
            "style": persona.cognitive_style,
            "lens": persona.domain_lens,
        }
        brief = {"analyst": analyst, "field": domain.name}
        asked[domain.id, persona.id] = sentence_question(reading, _READING_TASK, brief, shown)
    return asked
