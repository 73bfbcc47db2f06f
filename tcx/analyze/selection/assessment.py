"""Assess an entry (facts, axes, persona interest) and turn it into a scored item."""

from collections.abc import Mapping
from dataclasses import dataclass

from tcx.analyze.scoring.axes import Axes, estimate
from tcx.analyze.scoring.coverage import cite, day_of
from tcx.analyze.scoring.cues import KeywordReader, wording_reader
from tcx.analyze.scoring.facts import FactFinder, Facts
from tcx.analyze.scoring.formula import rescore
from tcx.analyze.scoring.why import why_important
from tcx.model.domains import Assignment, PersonaSet
from tcx.model.entries import Observation, Route, Window
from tcx.model.round import Item
from tcx.model.settings import Config
from tcx.model.word_lists import Cues

# `also_reported_by` names every channel; only this many of their entries are linked.
_MOST_LINKS = 12


@dataclass(frozen=True, slots=True)
class Assessment:
    """What is known about one entry under one domain, before any persona scores it."""

    facts: Facts
    axes: Axes
    # Persona id to the strength of its keywords' match.
    interest: Mapping[str, float]


class Assessor:
    """Assesses the entries of one window, and builds their items."""

    def __init__(
        self,
        window: Window,
        personas: PersonaSet,
        assignment: Assignment,
        cues: Cues,
        config: Config,
        round_id: str,
    ) -> None:
        self._window = window
        self._personas = personas
        self._assignment = assignment
        self._config = config
        self._round_id = round_id
        assigned = dict.fromkeys(id for ids in assignment.values() for id in ids)
        self.wording = wording_reader(cues)
        self.keywords = KeywordReader([personas.personas[id] for id in assigned], cues)
        self.finder = FactFinder(window, cues, config.analysis.recent_days)

    def assess(self, observation: Observation, route: Route) -> Assessment:
        facts = self.finder.facts(observation, route)
        title = observation.entry.title
        interest = self.keywords.matches(title, facts.lead, facts.channel.language)
        return Assessment(facts, estimate(facts), interest)

    def item(self, assessment: Assessment, picked_by: str = "") -> Item:
        """Return the scored item. Its id stays empty until the domain's items are ranked."""
        facts = assessment.facts
        entry, channel, domain_id = facts.observation.entry, facts.channel, facts.route.domain_id
        persona_ids = self._assignment[domain_id]
        lead = max(persona_ids, key=lambda persona_id: assessment.interest.get(persona_id, 0.0))
        others = [other for other in facts.coverage.reports if other.channel_id != channel.id]
        recent_days = self._config.analysis.recent_days
        unscored = Item(
            id="",
            domain_id=domain_id,
            title=entry.title,
            url=entry.url or None,
            date=day_of(entry),
            summary=entry.summary,
            why_important=why_important(facts, self._window, self.wording, recent_days),
            source_channel_id=channel.id,
            source_channel_name=channel.name,
            publisher=entry.publisher,
            source_shard=channel.shard,
            axis_tags=dict(channel.axis),
            story_id=facts.observation.story_id,
            also_reported_by=sorted(other.channel_id for other in others),
            first_listed_round=facts.listed_in or self._round_id,
            persona_id=lead,
            cross_check_personas=[persona_id for persona_id in persona_ids if persona_id != lead],
            intrinsic=assessment.axes.intrinsic,
            persona_scores={},
            final_score=0.0,
            tension_flag=False,
            provenance="observed",
            entry_id=entry.entry_id,
            date_source=entry.date_source,
            language=channel.language,
            repeat=facts.listed_in is not None,
            picked_by=picked_by,
            routing_terms=list(facts.route.terms),
            other_domain_ids=[id for id in facts.observation.domain_ids if id != domain_id],
            other_coverage=[cite(other) for other in others[:_MOST_LINKS]],
            intrinsic_reasons=assessment.axes.reasons(),
        )
        return rescore(unscored, unscored.intrinsic, self._personas, self._config.scoring)


def item_id(domain_id: str, rank: int) -> str:
    return f"{domain_id}-{rank:03d}"
