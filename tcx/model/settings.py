"""The types and limits of the settings. `Config`, at the end, holds all the blocks.

Default values, and what each setting means, are in defaults/policy.yaml.
"""

import re
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_serializer,
    field_validator,
    model_serializer,
    model_validator,
)

from tcx.model.private_urls import VARIABLE, names_a_secret

Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Share = Annotated[float, Field(gt=0, le=1)]
ModelTask = Literal["translate", "axes", "readings", "prose", "summaries"]
Axis = Literal["novelty", "feasibility", "impact", "integrity"]

_JOB_NAME = re.compile(r"\w[\w.-]{0,63}")
# These come along when text is pasted, and would turn round what follows it in a report.
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Not the comma in "10,000" or "Apple, Inc.".
_BETWEEN_TERMS = re.compile(r"[，、]|,(?!(?<=\d,)\d{3}\b|\s*(?i:inc|ltd|llc|corp|plc)\b)")


def _checked_term(text: str) -> str:
    if not any(map(str.isalnum, text)):
        raise ValueError("a name or term needs a letter or a digit")
    return " ".join(_DIRECTION_MARKS.sub("", text).split())


def as_terms(value: Any) -> Any:
    """Accept `a, b`, one block and an empty value where a list is meant."""
    if isinstance(value, dict):
        return [value]
    if isinstance(value, str):
        return [part.strip() for part in _BETWEEN_TERMS.split(value) if part.strip()]
    return [] if value is None else value


Term = Annotated[str, Field(max_length=120), AfterValidator(_checked_term)]


class SettingsBlock(BaseModel):
    """The base of every block of settings. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class InputSettings(SettingsBlock):
    catalog: str | list[str] | None
    domains: str | list[str] | None
    axis_schema: str | None


class SamplingSettings(SettingsBlock):
    items_per_domain: Positive
    min_format_shards: Literal["all"] | Count
    min_geographic_cells: Count
    target_channels_per_round: tuple[Positive, Positive]
    rebalance_axes: dict[str, Annotated[str, Field(pattern=r"^(none|cover_\w+)$")]]
    rotation_share: Annotated[float, Field(ge=0, le=1)]
    max_backoff_days: Count

    @model_validator(mode="after")
    def _range_is_ordered(self) -> Self:
        low, high = self.target_channels_per_round
        if low > high:
            raise ValueError(f"target_channels_per_round must be [low, high], not [{low}, {high}]")
        return self


class CollectionSettings(SettingsBlock):
    rounds_default: Positive
    timeout_per_channel_sec: Seconds
    max_retries_per_channel: Count
    lookback_days: Positive
    concurrency: Positive
    max_requests_per_host: Positive
    max_body_mb: Annotated[float, Field(gt=0, allow_inf_nan=False)]
    max_entries: Positive
    max_redirects: Count
    max_retry_after_sec: Annotated[float, Field(ge=0)]
    refetch_after_days: Positive
    articles_per_channel: Count
    api_history_days: Positive
    contact: str | None
    workers: Literal["auto"] | Positive
    sweep: bool


class GateSettings(SettingsBlock):
    G2_domain_coverage_floor: Count | None
    G3_min_evidenced_dimensions: Annotated[int, Field(ge=0, le=4)]
    G5_geographic_diversity_floor: Count | None
    G5_format_shards_required: Literal["all"] | Count | None
    G7_min_evidenced_parts: Annotated[int, Field(ge=0, le=3)]


class DiversitySettings(SettingsBlock):
    avoid_single_region_dominance: bool
    max_single_region_share: Share
    max_single_format_share: Share
    max_items_per_channel_share: Share
    no_user_personalization: bool


class StorageSettings(SettingsBlock):
    root: str
    retain_in_rounds_days: Count
    retain_cache_days: Positive
    publish_failed: bool
    publish_custom_domains: bool


class PersonaSettings(SettingsBlock):
    source: str | None
    version_pin: str | None
    enabled_set: Annotated[list[str], Field(min_length=1)] | None
    wave_count: Positive
    parallelism: Positive


class AssignmentSettings(SettingsBlock):
    cross_check_min_per_domain: Positive
    max_domains_per_persona: Positive
    domain_lens_affinity: dict[str, list[str]]
    canonical_mapping: dict[str, list[str]]


class ScoringSettings(SettingsBlock):
    use_persona_evaluation_bias: bool
    bias_axes: Annotated[list[Axis], Field(min_length=1)]
    surface_disagreement: bool
    tension_variance_threshold: Annotated[float, Field(ge=0, le=1)]


class AnalysisSettings(SettingsBlock):
    recent_days: Positive
    baseline_days: Positive
    min_signal_channels: Positive
    false_discovery_rate: Share
    watch_per_domain: Count
    sentence_model: str | None


class ReportSettings(SettingsBlock):
    languages: Annotated[list[str], Field(min_length=1)]

    @field_validator("languages", mode="before")
    @classmethod
    def _as_list(cls, value: Any) -> Any:
        values = value.replace(",", " ").split() if isinstance(value, str) else value
        # YAML reads Norwegian's code as false.
        return ["no" if v is False else v for v in values] if isinstance(values, list) else values

    @field_validator("languages")
    @classmethod
    def _as_codes(cls, values: list[str]) -> list[str]:
        """Reduce each to its language: pt-BR is pt."""
        codes = [re.split("[-_]", value.strip().lower())[0] for value in values]
        for value, code in zip(values, codes, strict=True):
            if not re.fullmatch("[a-z]{2,3}", code):
                raise ValueError(f"`{value}` is not a language code such as en, ko or zh")
        return list(dict.fromkeys(codes))


class FollowSettings(SettingsBlock):
    """A followed name. In tcx.yaml it may be the name alone."""

    name: Term
    description: Annotated[str, Field(max_length=300)] = ""
    keywords: list[Term] = []
    exclude: list[Term] = []

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return {"name": given}
        for key in given:
            if key not in cls.model_fields:
                raise ValueError(f"a name has no `{key}`, only {', '.join(cls.model_fields)}")
        lists = {key: as_terms(given[key]) for key in ("keywords", "exclude") if key in given}
        return {key: value for key, value in given.items() if value is not None} | lists

    def __str__(self) -> str:
        details = [self.description] * bool(self.description)
        details += [f"also {term}" for term in self.keywords]
        details += [f"not {term}" for term in self.exclude]
        return f"{self.name} ({'; '.join(details)})" if details else self.name


class MuteSettings(SettingsBlock):
    """A rule that hides the entries that meet all of its conditions. It may be a word alone."""

    word: Term | None = None
    category: Term | None = None
    author: Term | None = None
    url: Annotated[str, Field(max_length=500), AfterValidator(_checked_term)] | None = None
    channel: Term | None = None
    until: date | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_word(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            given = {"word": given}
        for key in given:
            if key not in cls.model_fields:
                raise ValueError(f"a rule has no `{key}`, only {', '.join(cls.model_fields)}")
        if all(value is None for key, value in given.items() if key != "until"):
            raise ValueError("a rule needs a word, category, author, url or channel")
        return given

    @field_validator("word", "url")
    @classmethod
    def _public(cls, given: str | None) -> str | None:
        if given and names_a_secret(given):
            raise ValueError("leave out the password or token, since every round shows its rules")
        return given

    @model_serializer
    def _as_written(self) -> dict[str, str]:
        return self.conditions | ({"until": self.until.isoformat()} if self.until else {})

    @property
    def conditions(self) -> dict[str, str]:
        return {key: value for key, value in self if value and key != "until"}

    def has_ended(self, today: date) -> bool:
        return self.until is not None and self.until < today

    def __str__(self) -> str:
        return ", ".join(f"{key} {value}" for key, value in self if value)


class CorrectionSettings(SettingsBlock):
    """A headline that was routed to `was`, and belongs to `domain`."""

    title: Annotated[str, Field(max_length=1000), AfterValidator(_checked_term)]
    # A domain's id, or `none`.
    domain: Term
    was: Term | None = None
    story: Term | None = None
    # The item's id on the day of the correction, by which it can be undone.
    item: Term | None = None

    @property
    def domain_id(self) -> str | None:
        return None if self.domain.lower() == "none" else self.domain

    @property
    def change(self) -> str:
        return f"{self.was or 'none'} to {self.domain}"


class ExtractSettings(SettingsBlock):
    model: str | None
    temperature: Annotated[float, Field(ge=0, le=2)]
    max_tokens: Positive
    context_tokens: Positive
    chunks: Positive
    timeout_sec: Seconds


class LlmSettings(SettingsBlock):
    base_url: str | None
    command: list[str] | None
    model: str | None
    api_key_env: str | None
    tasks: list[ModelTask]
    language: str
    max_calls: Count
    timeout_sec: Seconds
    extract: ExtractSettings

    @field_validator("command", mode="before")
    @classmethod
    def _check_command(cls, command: object) -> object:
        if isinstance(command, str):
            raise ValueError("no shell runs it, so write it as a list, like [llm, -m, my-model]")
        if isinstance(command, list) and (
            command[:1] == [""] or "\0" in "".join(map(str, command))
        ):
            raise ValueError("its first item must name a program, and none may hold a NUL")
        return command

    @model_validator(mode="after")
    def _check_one_door(self) -> Self:
        if self.base_url and self.command:
            raise ValueError("set base_url or command, not both")
        return self

    @property
    def is_set(self) -> bool:
        return bool(self.base_url or self.command)


class JobSettings(SettingsBlock):
    """One scheduled job. A setting that it leaves out is as for a daemon without jobs."""

    cron: str | None = None
    every: str | None = None
    timezone: str | None = None
    domains: str | list[str] | None = None
    catalog: str | list[str] | None = None
    personas: str | None = None
    root: str | None = None
    all_channels: bool | None = None
    no_latest: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, given: Any) -> Any:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(f"a job has no `{key}`, only {', '.join(cls.model_fields)}")
        return {} if given is None else given

    @model_validator(mode="after")
    def _has_one_schedule(self) -> Self:
        if self.cron and self.every:
            raise ValueError("a job takes `cron` or `every`, not both")
        return self


class ScheduleSettings(SettingsBlock):
    cron: str
    every: str | None
    timezone: str | None
    time_limit_sec: Seconds
    retries: Annotated[int, Field(ge=0, le=20)]
    retry_wait_sec: Annotated[Seconds, Field(le=86_400)]
    stale_after_hours: Annotated[float, Field(gt=0, le=100_000)] | None
    jobs: dict[str, JobSettings]

    @field_validator("jobs")
    @classmethod
    def _names_are_plain(cls, jobs: dict[str, JobSettings]) -> dict[str, JobSettings]:
        for name in jobs:
            if not _JOB_NAME.fullmatch(name):
                raise ValueError(f"a job's name is one word, such as ai-weekly, not {name!r}")
        return jobs


class NotifyTarget(SettingsBlock):
    """A URL whose digest holds only some domains and followed names. With none, it holds all."""

    url: str = Field(repr=False)
    domains: list[str] = []
    follow: list[str] = []
    alerts: bool = True

    @classmethod
    def checked(cls, given: object) -> "str | NotifyTarget":
        """Return a URL or a target. The errors quote nothing, since any part may be a URL."""
        if isinstance(given, str | NotifyTarget):
            return given
        fields = dict(given) if isinstance(given, dict) else {}
        fields |= {key: as_terms(fields[key]) for key in ("domains", "follow") if key in fields}
        try:
            return cls.model_validate(fields)
        except ValidationError:
            raise ValueError(
                'urls must be a list of URLs, such as ["${SLACK_URL}"], or of blocks with a url '
                "and any of domains, follow (both lists of names) and alerts (true or false)"
            ) from None


class NotifySettings(SettingsBlock):
    """The URLs are secrets: no dump, repr or validation error shows one."""

    urls: list[str | NotifyTarget] | None = Field(repr=False)
    heartbeat_url: str | None = Field(repr=False)
    digest: bool
    alerts: bool
    failing_after_days: Positive
    quiet_after_days: Positive
    max_chars: Annotated[int, Field(ge=300)]
    report_url: Annotated[str, Field(pattern=r"^https?://\S+$")] | None
    timeout_sec: Seconds

    @model_validator(mode="before")
    @classmethod
    def _check_without_quoting(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            raise ValueError("must be a block of settings, with the URLs under `urls:`")
        urls = given.get("urls")
        if urls is not None:
            urls = list(map(NotifyTarget.checked, urls if isinstance(urls, list) else [urls]))
        if not isinstance(given.get("heartbeat_url"), str | None):
            raise ValueError('heartbeat_url must be one URL, such as "${HEARTBEAT_URL}"')
        return given | {"urls": urls}

    @field_serializer("urls")
    def _only_variables(self, urls: list[str | NotifyTarget] | None) -> list[Any] | None:
        return urls and [u for u in urls if VARIABLE.fullmatch(u if isinstance(u, str) else u.url)]

    @field_serializer("heartbeat_url")
    def _only_a_variable(self, url: str | None) -> str | None:
        return url if url and VARIABLE.fullmatch(url) else None


class ServiceSettings(SettingsBlock):
    enabled: bool
    base_url: Annotated[str, Field(pattern=r"^https?://\S+$")]
    api_key_env: str | None
    pause_sec: Amount


class Services(SettingsBlock):
    openalex: ServiceSettings
    semantic_scholar: ServiceSettings
    crossref: ServiceSettings
    arxiv: ServiceSettings
    serper: ServiceSettings


class ViabilityWeights(SettingsBlock):
    research_activity: Amount
    academic_coverage: Amount
    specificity: Amount
    novelty: Amount
    practicality: Amount

    @model_validator(mode="after")
    def _some_weight_is_positive(self) -> Self:
        if not any(weight for _, weight in self):
            raise ValueError("at least one weight must be above 0")
        return self


class ValidationBonuses(SettingsBlock):
    active: Amount
    viable: Amount
    researchable: Amount


class QuestionSettings(SettingsBlock):
    weights: ViabilityWeights
    bonuses: ValidationBonuses


class ReadingSettings(SettingsBlock):
    title_similarity: Share
    enrich: Count
    min_relevance: Annotated[int, Field(ge=0, le=100)]
    snowball_seeds: Count
    max_papers: Positive


class StudySettings(SettingsBlock):
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    parallel_tasks: Annotated[int, Field(ge=1, le=2)]
    task_time_limit_sec: Seconds
    task_memory_mb: Positive


class ResearchSettings(SettingsBlock):
    cache_hours: Amount
    timeout_sec: Seconds
    max_retry_after_sec: Amount
    results_per_query: Annotated[int, Field(ge=1, le=100)]
    services: Services
    questions: QuestionSettings
    reading: ReadingSettings
    study: StudySettings


class Config(SettingsBlock):
    inputs: InputSettings
    sampling: SamplingSettings
    collection: CollectionSettings
    quality_gates_thresholds: GateSettings
    diversity: DiversitySettings
    storage: StorageSettings
    personas: PersonaSettings
    persona_assignment: AssignmentSettings
    scoring: ScoringSettings
    analysis: AnalysisSettings
    report: ReportSettings
    follow: Annotated[
        list[FollowSettings],
        Field(max_length=200),
        BeforeValidator(as_terms, json_schema_input_type=list[str | FollowSettings] | str | None),
    ]
    mute: Annotated[
        list[MuteSettings],
        Field(max_length=1000),
        BeforeValidator(as_terms, json_schema_input_type=list[str | MuteSettings] | str | None),
    ]
    corrections: Annotated[
        list[CorrectionSettings],
        Field(max_length=500),
        BeforeValidator(as_terms, json_schema_input_type=list[CorrectionSettings] | None),
    ]
    llm: LlmSettings
    schedule: ScheduleSettings
    notify: NotifySettings
    research: ResearchSettings
