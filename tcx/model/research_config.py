"""The shape of the research commands' settings. Their values are in defaults/policy.yaml."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from tcx.model.section import Amount, Count, Positive, Seconds, Section, Share


class ExtractSettings(Section):
    model: str | None
    temperature: Annotated[float, Field(ge=0, le=2)]
    max_tokens: Positive
    context_tokens: Positive
    chunks: Positive
    timeout_sec: Seconds


class ServiceSettings(Section):
    enabled: bool
    base_url: Annotated[str, Field(pattern=r"^https?://\S+$")]
    api_key_env: str | None
    pause_sec: Amount


class Services(Section):
    openalex: ServiceSettings
    semantic_scholar: ServiceSettings
    crossref: ServiceSettings
    arxiv: ServiceSettings
    serper: ServiceSettings


class ViabilityWeights(Section):
    research_activity: Amount
    academic_coverage: Amount
    specificity: Amount
    novelty: Amount
    practicality: Amount

    @model_validator(mode="after")
    def _one_counts(self) -> Self:
        if not any(weight for _, weight in self):
            raise ValueError("at least one weight must be above 0")
        return self


class ValidationBonuses(Section):
    active: Amount
    viable: Amount
    researchable: Amount


class QuestionSettings(Section):
    weights: ViabilityWeights
    bonuses: ValidationBonuses


class ReadingSettings(Section):
    title_similarity: Share
    enrich: Count
    min_relevance: Annotated[int, Field(ge=0, le=100)]
    snowball_seeds: Count
    max_papers: Positive


class StudySettings(Section):
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    parallel_tasks: Annotated[int, Field(ge=1, le=2)]
    task_time_limit_sec: Seconds
    task_memory_mb: Positive


class ResearchSettings(Section):
    cache_hours: Amount
    timeout_sec: Seconds
    max_retry_after_sec: Amount
    results_per_query: Annotated[int, Field(ge=1, le=100)]
    services: Services
    questions: QuestionSettings
    reading: ReadingSettings
    study: StudySettings
