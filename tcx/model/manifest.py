"""manifest.yaml: what went into a round, and the hash of each of its other files."""

from typing import Any, Literal

from tcx.model.record import Record
from tcx.model.round import Mode, Retry, Verdict


class RoundFacts(Record):
    id: str
    generated_at: str
    mode: Mode
    tcx_version: str
    format_version: int
    duration_sec: float
    published: bool
    """Whether the round became latest/."""
    source_round: str | None = None
    """For an analyze round: the id of the round that it analysed, if it had one."""
    source_file: str | None = None


class ShardFacts(Record):
    path: str
    """Relative to the catalog's index."""
    count: int


class CatalogFacts(Record):
    index_path: str
    version: str
    policy_version: str
    catalog_size: int
    lock_eligible: bool
    basis_status: str | None
    basis_scope: str | None
    snapshot_hash: str
    shards_snapshot: dict[str, ShardFacts] = {}


class DomainFacts(Record):
    id: str
    name: str
    lexicon: str | None = None
    keywords: list[str] = []
    """The user's terms."""
    exclude: list[str] = []
    description: str = ""
    """What the user said that a domain without a lexicon is about."""


class DomainSetFacts(Record):
    name: str
    key: str
    """Rounds with the same key are compared with each other."""
    version: str | None
    source: str | None
    is_default: bool
    count: int
    domains: list[DomainFacts]
    domains_hash: str | None = None
    """The hash of `domains`."""
    ignored_personal_fields: list[str] = []


class PersonaSetFacts(Record):
    source: str
    version: str
    enabled_set: list[str]


class Inputs(Record):
    """The catalog, domains and personas that a round was made with."""

    catalog: CatalogFacts
    domain_set: DomainSetFacts
    personas: PersonaSetFacts
    cli_args: list[str] = []
    """The command and the flags that decided the round, however it was started."""


class WaveFacts(Record):
    wave: int
    personas: list[str]
    channels: int
    failed: int
    requests: int
    duration_sec: float


class TaskUsage(Record):
    """What one task asked of the language model, and how much of the replies was kept."""

    calls: int = 0
    cached: int = 0
    """Replies taken from the cache, which cost no call."""
    skipped: int = 0
    """Questions left unanswered, because the budget was spent or the server failed."""
    kept: int = 0
    """Titles, axis adjustments or sentences that passed every check."""
    rejected: int = 0
    reasons: dict[str, int] = {}
    """The rejections, by reason."""


class ModelUsage(Record):
    """What a round asked of the language model, in all and by task."""

    model: str | None = None
    """Null when no model is configured, or the server never named one."""
    door: Literal["server", "command", "agent"] = "server"
    """Who answered: llm.base_url, llm.command, or an agent through `tcx tasks`."""
    server: str | None = None
    """Scheme, host and port only: the rest of a URL may hold a secret."""
    calls: int = 0
    cached: int = 0
    kept: int = 0
    rejected: int = 0
    tasks: dict[str, TaskUsage] = {}
    stopped: str | None = None
    """Why the server was given up on, if it was."""


class Execution(Record):
    """How the run went: its waves, timings and use of models."""

    waves: list[WaveFacts]
    timings: dict[str, float]
    """Seconds, by stage."""
    llm: ModelUsage | None = None
    sentence_model: str | None = None
    """Its hub id and commit, or its folder's name. null: the round was made from words alone."""


class Acceptance(Record):
    """The outcome of the quality gates, and the round's size."""

    verdict: Verdict
    gates: dict[str, bool]
    all_quality_gates_passed: bool | None = None
    """False for a collect round too, which has no gates."""
    failed_gates: list[str] = []
    items: int
    observed: int
    retry: Retry


class Manifest(Record):
    round_id: str
    round: RoundFacts
    inputs: Inputs
    policy: dict[str, Any]
    """Every setting in force, and the assignment under personas.assignment."""
    execution: Execution
    acceptance: Acceptance
    files: dict[str, str]
    """File name to sha256:<hex>, for every other file of the round."""
