"""round.json: everything that a round's reports are rendered from.

`RoundData` is the whole file, and the classes above it are its parts. The models of
news_items.yaml and observed.jsonl.gz come last.
"""

from datetime import UTC, datetime
from typing import Literal

from pydantic import Field

from tcx.model.entries import DateSource, Entry, RouteBasis
from tcx.model.record import Evidence, Record
from tcx.version import FORMAT_VERSION

UNKNOWN_DATE = "unknown"
# The most steps that a round keeps of a development.
TIMELINE_STEPS = 8
# The note on a user's own name or topic in a round without a sentence model.
WORDS_ALONE = "Searched by spellings only: without a sentence model, other wordings are missed."

DIMENSIONS = {
    "D1": "Technology Trend",
    "D2": "Market Structure",
    "D3": "Policy Regulation",
    "D4": "Risk & Opportunity",
}


Mode = Literal["full", "collect", "analyze"]
Verdict = Literal["passed", "passed_with_warnings", "failed", "not_evaluated"]
DevelopmentStatus = Literal["new", "growing", "continuing", "over"]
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
    about: str = ""
    """What the disagreement is about, such as "new, but only a plan"."""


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
    """An earlier day's round listed this event. Unless it is an `update`, it only fills a gap."""
    picked_by: str = ""
    """The persona on whose turn the item was picked."""
    routing_terms: list[str] = []
    routing_basis: RouteBasis = "words"
    """What routed it: its words, its title's meaning, its story's other reports, or the user."""
    other_domain_ids: list[str] = []
    other_coverage: list[Evidence] = []
    intrinsic_reasons: dict[str, list[str]] = {}
    tension: Tension | None = None
    title_translated: str | None = None
    """A language model's translation, if one is configured."""
    translated_by: Literal["model", "agent"] | None = None
    publisher: str | None = None
    """The site that published the entry, if the channel is an aggregator that passed it on."""
    importance: float = Field(default=0.0, ge=0, le=1)
    """How much the story matters in its domain today. It chooses the list. 0 in older rounds."""
    importance_reasons: list[str] = []
    lead: bool = False
    """One of the few items that matter in its domain. A domain may have none."""
    update: bool = False
    """A repeat that is back because its coverage has leapt."""
    gloss: str | None = None
    """For a title in none of the reader's languages: tags, and not a translation."""
    development_id: str | None = None
    publishers: int = 0
    """Those that reported the story independently. 0 in older rounds."""
    persona_angle: str | None = None
    """Set when `picked_by` chose the item for its own lens: the keyword that it answers to."""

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
    development_id: str | None = None
    author: Literal["rules", "model", "agent"] = "rules"


class Dimension(Record):
    """One domain's findings in one of the dimensions D1 to D4."""

    findings: list[Finding]
    """The most important events first, then any change in the count. Empty without evidence."""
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


class Step(Record):
    """One story of a timeline, or one of its two waves, shown by a real headline."""

    date: str
    title: str
    url: str | None
    channel_id: str
    story_id: str
    publishers: int
    """Those that reported the story independently."""
    language: str | None = None
    gloss: str | None = None
    """For a title in none of the reader's languages: tags, and not a translation."""
    other_channel_ids: list[str] = []
    """Two more of those publishers, at most."""
    excerpt: str | None = None
    """A sentence that explains the title, word for word from one of the story's summaries."""
    excerpt_channel_id: str | None = None
    excerpt_url: str | None = None
    continued: bool = False
    """True for a story's first wave. A later step with the same `story_id` is its second."""

    @property
    def key(self) -> str:
        """Return the story's id, with "/1" after it for a first wave."""
        return self.story_id + "/1" * self.continued


class Development(Record):
    """The stories on one subject, across days and languages."""

    id: str
    """It stays the same from round to round, unless `development_merges` says otherwise."""
    title: str
    """The most telling headline of the timeline."""
    status: DevelopmentStatus
    domain_ids: list[str]
    """Best first."""
    first_date: str
    last_date: str
    stories: int
    """This and the following counts cover the last three weeks."""
    publishers: int
    languages: list[str]
    """The commonest first."""
    series: list[SeriesPoint]
    """The stories that began on each day."""
    timeline: list[Step]
    """Up to 8 steps, oldest first."""
    attention: float = 0.0
    """What the list is ordered by: recent publishers, set against what is usual in the domain."""
    story_ids: list[str] = []
    summary: str | None = None
    """Up to two sentences by a model or an agent, whose facts were checked against the timeline."""
    summary_by: Literal["model", "agent"] | None = None
    summary_story_ids: list[str] = []
    """The steps that the summary cites."""


class Followed(Record):
    """What is new about a name that the `follow` setting watches."""

    name: str
    stories: list[Step] = []
    """Its stories that are new since the last round, best covered first. Empty when it is quiet."""
    development_ids: list[str] = []
    """The round's developments that are about it, best first."""
    more: int = 0
    """New stories beyond those in `stories`."""
    latest: Step | None = None
    """For a quiet name: its last story, if the past weeks had one."""
    matched_on: list[str] = []
    """The spellings that its reports had, the commonest first."""
    note: str = ""
    """A line for the reader: that it was quiet, or what the search for it lacked."""


class Signal(Record):
    """A topic or development whose coverage has changed beyond chance, or one to watch."""

    id: str
    """It stays the same from round to round, even when the label changes."""
    label: str
    """A topic's name, or a development's headline."""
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
    """The last days whose count gave the p-value: fewer for a surge, more for a slow rise."""
    counted_days: int | None = None
    """The last days that `recent_stories` counts: the recent days, or more for a slow rise."""
    kind: Literal["topic", "development"] = "topic"
    """Whose stories were counted. A development's story counts once a day while it runs on."""
    driver: Step | None = None
    """The headline of what drove it. Null in older rounds."""
    development_id: str | None = None
    """The listed development that holds the driver."""
    driver_stories: int = 0
    """How many of the tested days' stories are on the driver's subject."""
    scheduled: str | None = None
    """Set when the calendar explains the spike: "an earnings day" or "a scheduled event"."""
    unconfirmed_because: str | None = None
    """For an unconfirmed one: the rule that it failed, as a clause."""

    @property
    def drove_it(self) -> Step | None:
        """The driver, unless the label is that headline already."""
        return self.driver if self.driver and self.driver.title != self.label else None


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
    fix: str = ""
    """For a failed gate: a step that can mend it, or that none is needed."""


class DomainSummary(Record):
    id: str
    name: str
    personas: list[str]
    item_count: int
    entries_routed: int = 0
    terms_tried: list[str] = []
    """Given when the domain is short of items."""
    fix: str = ""
    matched_on: list[str] = []
    """For a domain without a lexicon: the spellings that its reports had, the commonest first."""
    matched_by: dict[RouteBasis, int] = {}
    """For the same: how many reports of the past weeks were found in each way."""
    note: str = ""


class PersonaSummary(Record):
    id: str
    name: str
    cognitive_style: str
    domain_lens: str
    evaluation_bias: dict[str, float]
    weights: dict[str, float] = {}
    """What each axis was multiplied by, under the scoring settings. Empty in older rounds."""


class Changes(Record):
    """What is new since the last round of an earlier day with the same domain set."""

    previous_round: str
    new_item_ids: list[str]
    """Those whose story began, and was first collected, since that round."""
    new_signal_ids: list[str]
    ended_signal_labels: list[str]
    new_step_ids: list[str] | None = None
    """The story ids of steps that are news, with "/1" for a first wave. Null in older rounds."""


class RuleEffect(Record):
    """What one of the user's rules did in a round."""

    kind: Literal["follow", "mute", "correct"]
    rule: str
    count: int
    """New stories for `follow`. Over the whole window: entries hidden, or stories moved."""
    effect: str
    """The same in words, with the reason if the rule could do nothing."""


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
    reader_languages: list[str] = ["en"]
    """The setting `report.languages`."""
    domains: list[DomainSummary]
    personas: list[PersonaSummary] = []
    channel_names: dict[str, str] = {}
    """The name of every channel that the round cites."""
    items: list[Item]
    developments: list[Development] = []
    """Best first."""
    development_merges: dict[str, str] = {}
    """Ids of the last round's developments that became part of another, each mapped to that one."""
    followed: list[Followed] = []
    """In the order of the `follow` setting."""
    signals: list[Signal] = []
    watch: list[Signal] = []
    signal_basis: SignalBasis | None = None
    analysis: dict[str, DomainAnalysis] = {}
    synthesis: Synthesis = Synthesis()
    changes: Changes | None = None
    story_merges: dict[str, str] = {}
    """Earlier story ids that turned out to be one story, each mapped to the id that stands."""
    spellings: dict[str, str] = {}
    """Spellings of names that the round's entries taught, each with the name. Search uses them."""
    rules: list[RuleEffect] = []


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
    categories: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
