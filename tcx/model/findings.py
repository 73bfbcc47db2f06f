"""The analysis by dimension and across domains, as stored in round.json."""

from typing import Literal

from tcx.model.base import Evidence, Record

DIMENSIONS = {
    "D1": "Technology Trend",
    "D2": "Market Structure",
    "D3": "Policy Regulation",
    "D4": "Risk & Opportunity",
}


class Finding(Record):
    """A statement in plain text, and what it rests on."""

    text: str
    item_ids: list[str] = []
    links: list[Evidence] = []
    """Cited entries that are not listed as items."""
    domain_ids: list[str] = []
    author: Literal["rules", "model"] = "rules"


class Dimension(Record):
    findings: list[Finding]
    """The lead finding first. Empty when there is no evidence."""
    stories: int
    channels: int
    note: str = ""
    """Says so when there is no evidence."""


class DomainAnalysis(Record):
    dimensions: dict[str, Dimension]
    """D1 to D4."""
    persona_readings: dict[str, Finding] = {}
    """By persona id. Written only by a language model."""


class Synthesis(Record):
    recurring_patterns: list[Finding] = []
    cascading_effects: list[Finding] = []
    boundary_phenomena: list[Finding] = []
    tensions: list[Finding] = []
    cascade_days_missing: int = 0
    """Days of history still needed before cascades can be looked for."""
