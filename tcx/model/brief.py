"""What `tcx brief` and `tcx story` show. Both are put together from rounds, and not stored."""

from typing import Literal

from tcx.model.record import Record
from tcx.model.round import DevelopmentStatus, SeriesPoint, Step


class CitedStep(Step):
    """A step with its sources by name, so that it can be read without its round."""

    source: str
    """Whose headline it is."""
    other_sources: list[str] = []
    """Some of the others that carried the story."""
    excerpt_source: str | None = None
    """Whose words `excerpt` is. Always show it: it need not be `source`."""
    title_translated: str | None = None
    """By a language model or an agent."""


class Chronicle(Record):
    """A development's whole life, over all the rounds that listed it."""

    id: str
    former_ids: list[str] = []
    """Those of the developments that became part of it."""
    title: str
    status: DevelopmentStatus
    """This, the domains, the counts and the summary are as `last_round` gave them."""
    domain_ids: list[str]
    domains: list[str]
    """The names of `domain_ids`, which mean other domains in another domain set."""
    first_date: str
    last_date: str
    stories: int
    publishers: int
    languages: list[str]
    summary: str | None = None
    summary_by: Literal["model", "agent"] | None = None
    notice: str | None = None
    first_round: str
    last_round: str
    series: list[SeriesPoint]
    timeline: list[CitedStep]
    """Every step, oldest first."""


class BriefEntry(Chronicle):
    """A development as a brief tells it. Its `title` is that of `headline`."""

    headline: CitedStep
    """The step of the period that says most."""
    further: list[CitedStep]
    """A few other steps of the period, oldest first."""
    background: list[CitedStep]
    """The chief step before the period, if there was one."""


class BriefStory(CitedStep):
    """A story that gets one line."""

    domain: str
    development_id: str | None = None


class BriefName(Record):
    """A followed name, and its news of the period."""

    name: str
    stories: list[CitedStep]
    """The best covered first. Empty if it was quiet."""
    more: int = 0
    """At least so many further stories."""
    latest: CitedStep | None = None
    """For a quiet name: its last story, if the past weeks had one."""
    development_ids: list[str] = []


class Brief(Record):
    """The developments that mattered from `since` to `until`, both days included."""

    since: str
    until: str
    previous_round: str | None = None
    """Set if the brief holds only what is new since that round."""
    round_ids: list[str]
    """The rounds that it was made from, oldest first."""
    domains: list[str] = []
    """The names of the domains that were asked for; empty for all."""
    notice: str | None = None
    notes: list[str] = []
    """What a reader must know to trust it, such as days without a round."""
    failed_gates: list[str] = []
    """Those that the last round failed, by name, if news may be missing because of it."""
    developments: list[BriefEntry]
    """Best first."""
    stories: list[BriefStory] = []
    """The best of each domain that `developments` lacks; or items, where developments are few."""
    followed: list[BriefName] = []
    """The names that the last round followed."""
