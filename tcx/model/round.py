"""round.json: everything that a round's reports are rendered from."""

from typing import Literal

from tcx.model.base import Record
from tcx.model.findings import DomainAnalysis, Synthesis
from tcx.model.items import Item
from tcx.model.signals import Signal, SignalBasis
from tcx.version import FORMAT_VERSION

Mode = Literal["full", "collect", "analyze"]
Verdict = Literal["passed", "passed_with_warnings", "failed", "not_evaluated"]
Retry = Literal["none", "collect", "analyze", "full"]


class Gate(Record):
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
