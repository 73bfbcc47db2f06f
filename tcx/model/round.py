"""round.json: everything that a round's reports are rendered from.

`RoundData` is the whole file, and the classes above it are its parts. The models of
news_items.yaml and observed.jsonl.gz come last.
"""

from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from tcx.model.entries import DateSource, Entry
from tcx.model.record import Evidence, Record
from tcx.version import FORMAT_VERSION

UNKNOWN_DATE = "unknown"

DIMENSIONS = {
    "D1": "Technology Trend",
    "D2": "Market Structure",
    "D3": "Policy Regulation",
    "D4": "Risk & Opportunity",
}


Mode = Literal["full", "collect", "analyze"]
Verdict = Literal["passed", "passed_with_warnings", "failed", "not_evaluated"]
Retry = Literal["none", "collect", "analyze", "full"]


class Intrinsic(Record):
    """An item's four axes, before any persona weighs them."""

    novelty: float = Field(ge=0, le=1)
    feasibility: float = Field(ge=0, le=1)
    impact: float = Field(ge=0, le=1)
    integrity: float = Field(ge=0, le=1)


class Tension(Record):
    """Who disagrees about an item, and the axis that accounts for most of the gap."""

    high: str
    low: str
    axis: str
    spread: float
    """(max - min) / max of the persona scores."""


class Item(Record):
    """A story that a round lists, shown by one of its entries."""

    id: str
    """The domain id and the rank, such as D01-001."""
    domain_id: str
    title: str
    url: str | None
    """Null only for an imported item."""
    date: str
    """YYYY-MM-DD, in UTC; `unknown` for an imported item that had no date."""
    summary: str
    why_important: str
    source_channel_id: str
    source_channel_name: str
    source_shard: str
    axis_tags: dict[str, str]
    story_id: str
    also_reported_by: list[str]
    """Ids of the other channels that carried the story."""
    first_listed_round: str
    persona_id: str
    cross_check_personas: list[str]
    intrinsic: Intrinsic
    persona_scores: dict[str, float]
    final_score: float
    tension_flag: bool
    provenance: Literal["observed", "imported"]

    entry_id: str = ""
    date_source: DateSource = "feed"
    language: str | None = None
    repeat: bool = False
    """An earlier day's round listed this story; it is here only to fill a gap."""
    picked_by: str = ""
    """The persona on whose turn the item was picked."""
    routing_terms: list[str] = []
    other_domain_ids: list[str] = []
    other_coverage: list[Evidence] = []
    intrinsic_reasons: dict[str, list[str]] = {}
    tension: Tension | None = None
    title_translated: str | None = None
    translated_by: Literal["model", "agent"] | None = None
    """A language model's translation, if one is configured."""
    publisher: str | None = None
    """The site that published the entry, if the channel is an aggregator that passed it on."""

    @property
    def credit(self) -> str:
        """Whose report this is, for a reader."""
        channel = self.source_channel_name
        return f"{self.publisher} via {channel}" if self.publisher else channel

    def as_entry(self, now: datetime) -> Entry:
        """Rebuild the item's entry from the item alone. `now` stands in for an unknown date."""
        known = self.date != UNKNOWN_DATE
        published = datetime.fromisoformat(self.date).replace(tzinfo=UTC) if known else now
        return Entry(
            entry_id=self.entry_id or self.id,
            channel_id=self.source_channel_id,
            title=self.title,
            summary=self.summary,
            url=self.url or "",
            published=published,
            date_source=self.date_source,
            first_seen=published,
            publisher=self.publisher,
        )


class Finding(Record):
    """A statement in plain text, and what it rests on."""

    text: str
    item_ids: list[str] = []
    links: list[Evidence] = []
    """Cited entries that are not listed as items."""
    domain_ids: list[str] = []
    author: Literal["rules", "model", "agent"] = "rules"


class Dimension(Record):
    """One domain's findings in one of the dimensions D1 to D4."""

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
    """The findings across domains."""

    recurring_patterns: list[Finding] = []
    cascading_effects: list[Finding] = []
    boundary_phenomena: list[Finding] = []
    tensions: list[Finding] = []
    cascade_days_missing: int = 0
    """Days of history still needed before cascades can be looked for."""


class SeriesPoint(Record):
    """A topic's stories on one day."""

    date: str
    stories: int
    observed: bool = True
    """False when no channel was observed that day, so the zero means nothing."""


class Signal(Record):
    """A topic whose coverage has changed beyond chance, or one on the watch list."""

    id: str
    """Derived from the topic, so it is the same in every round."""
    label: str
    terms: list[str]
    stage: Literal["emerging", "rising", "fading", "steady"]
    """`steady` occurs only on the watch list."""
    status: Literal["confirmed", "unconfirmed", "most_covered"]
    domain_ids: list[str]
    recent_stories: int
    recent_channels: int
    baseline_stories: int
    expected_stories: float
    """How many recent stories the same channels' own past predicts.

    For a most covered topic, a channel without a past is taken to predict what it has.
    """
    p_value: float | None
    """Null for a most covered topic, about which no change is claimed."""
    q_value: float | None
    series: list[SeriesPoint]
    evidence: list[Evidence]
    tested_days: int | None = None
    """The last days whose count gave the p-value: the recent days, or fewer for a sudden surge."""


class SignalBasis(Record):
    """How much history the test had."""

    recent_days: int
    baseline_days: int
    days_held: int
    days_missing: int
    """Days of history still needed before signals can be tested; 0 when there are enough."""
    channels_compared: int
    topics_tested: int
    note: str


class Gate(Record):
    """The result of one quality gate."""

    passed: bool
    detail: str
    name: str = ""
    measured: str = ""
    threshold: str = ""


class DomainSummary(Record):
    id: str
    name: str
    personas: list[str]
    item_count: int
    entries_routed: int = 0
    terms_tried: list[str] = []
    """Given when the domain is short of items."""
    fix: str = ""


class PersonaSummary(Record):
    id: str
    name: str
    cognitive_style: str
    domain_lens: str
    evaluation_bias: dict[str, float]


class Changes(Record):
    """What is new since the last round of an earlier day with the same domain set."""

    previous_round: str
    new_item_ids: list[str]
    new_signal_ids: list[str]
    ended_signal_labels: list[str]


class RoundData(Record):
    format_version: int = FORMAT_VERSION
    round_id: str
    generated_at: str
    evidence_until: str | None = None
    """For an analyze round: the time of its source, at which its evidence ends."""
    mode: Mode
    verdict: Verdict = "not_evaluated"
    """`not_evaluated` is for collect rounds, which have no gates."""
    gates: dict[str, Gate] = {}
    warnings: list[str] = []
    retry: Retry = "none"
    notice: str | None = None
    """Shown at the top of every report. The demo uses it to say that its news is fictional."""
    domains: list[DomainSummary]
    personas: list[PersonaSummary] = []
    channel_names: dict[str, str] = {}
    """The name of every channel that the round cites."""
    items: list[Item]
    signals: list[Signal] = []
    watch: list[Signal] = []
    signal_basis: SignalBasis | None = None
    analysis: dict[str, DomainAnalysis] = {}
    synthesis: Synthesis = Synthesis()
    changes: Changes | None = None
    story_merges: dict[str, str] = {}
    """Earlier story ids that turned out to be one story, each mapped to the id that stands."""


class NewsItems(Record):
    """news_items.yaml."""

    format_version: int = FORMAT_VERSION
    round_id: str
    items: list[Item]


class ObservedEntry(Record):
    """A line of observed.jsonl.gz: an entry, as the round that first saw it recorded it."""

    entry_id: str
    title: str
    summary: str
    url: str
    published: str
    """YYYY-MM-DDTHH:MM:SSZ. Equals first_seen for date_source first_seen, backlog and future."""
    date_source: DateSource
    first_seen: str
    channel_id: str
    domain_ids: list[str]
    """Best first, by this round's domains. May be empty."""
    story_id: str
    guid: str | None = None
    publisher: str | None = None
    """The site that published the entry, if the channel is an aggregator that passed it on."""
