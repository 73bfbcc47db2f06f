"""Gather the facts about one entry, from which its axes and "why important" are derived."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tcx.analyze.scoring.coverage import (
    StoryCoverage,
    by_story,
    channel_of,
    corroborating,
    coverage_of,
)
from tcx.analyze.scoring.cues import Amount, Kinds, Wording, kinds_in_title, lead_of, wording_reader
from tcx.analyze.scoring.novelty import History, Past
from tcx.model.channels import Channel
from tcx.model.entries import Observation, Route, Window
from tcx.model.word_lists import Cues, FormatTraits

# "Plans to launch" is a plan, and "launches a trial" is a trial.
_STAGES_IN_A_TITLE = ("proposed", "tested", "studied", "shipped")
# A summary about a launch often ends on what may come next, so there a plan comes last.
_STAGES_IN_A_SUMMARY = ("studied", "tested", "shipped", "proposed")


class Maturity(NamedTuple):
    """How far the subject of an entry has come: proposed, studied, tested or shipped."""

    name: str
    # The words that show it; None when it is assumed from the channel's format.
    words: str | None
    in_title: bool = False


@dataclass(frozen=True, slots=True)
class Facts:
    """Everything that scoring knows about one entry under one domain."""

    observation: Observation
    route: Route
    channel: Channel
    traits: FormatTraits
    lead: str
    title_wording: Wording
    lead_wording: Wording
    kinds: Kinds
    stage: Maturity | None
    # The largest amount in the title, else in the lead.
    amount: Amount | None
    amount_in_title: bool
    coverage: StoryCoverage
    past: Past
    age_days: float
    # The earlier round that listed the story.
    listed_in: str | None

    def claim(self, name: str, *, title_only: bool = False) -> str | None:
        """Return the words by which the entry makes a claim of this kind, if it does."""
        words = self.title_wording.get("claim", {}).get(name)
        if not words and not title_only:
            words = self.lead_wording.get("claim", {}).get(name)
        return words[0] if words else None

    @property
    def non_news(self) -> tuple[str, str] | None:
        """Return the kind of non-news that the title shows and its words, if any."""
        kinds = self.title_wording.get("non_news", {})
        return next(((kind, words[0]) for kind, words in kinds.items()), None)


class FactFinder:
    """Indexes a window once, then gives the facts of any of its observations."""

    def __init__(self, window: Window, cues: Cues, recent_days: int) -> None:
        self._window = window
        self._cues = cues
        self._reader = wording_reader(cues)
        self.stories = by_story(window)
        self.history = History(window, recent_days)

    def facts(self, observation: Observation, route: Route) -> Facts:
        entry = observation.entry
        channel = channel_of(self._window.channels, entry.channel_id)
        traits = self._cues.traits(channel.shard)
        lead = lead_of(entry.title, entry.summary)
        title_wording = self._reader.read(entry.title, channel.language)
        lead_wording = self._reader.read(lead, channel.language)
        story = self.stories[observation.story_id]
        confirming = corroborating(observation, story, self.history.headlines, self._is_scholarly)
        coverage = coverage_of(confirming, self._window.channels)
        title_amount = _largest(self._reader.amounts.find(entry.title))
        # Away from the title, a percentage is seldom the measure of the news.
        in_lead = [amount for amount in self._reader.amounts.find(lead) if amount.kind != "percent"]
        return Facts(
            observation=observation,
            route=route,
            channel=channel,
            traits=traits,
            lead=lead,
            title_wording=title_wording,
            lead_wording=lead_wording,
            kinds=kinds_in_title(entry, channel.language, traits, self._reader),
            stage=_stage(title_wording, lead_wording, traits),
            amount=title_amount or _largest(in_lead),
            amount_in_title=title_amount is not None,
            coverage=coverage,
            past=self.history.past(observation, route.domain_id, coverage.began),
            age_days=max(0.0, (self._window.now - entry.published).total_seconds() / 86400),
            listed_in=self._window.listed_before.get(observation.story_id),
        )

    def _is_scholarly(self, channel_id: str) -> bool:
        return self._cues.traits(channel_of(self._window.channels, channel_id).shard).scholarly


def _largest(amounts: Sequence[Amount]) -> Amount | None:
    sizeable = [amount for amount in amounts if amount.size > 0]
    return max(sizeable, key=lambda amount: amount.size, default=None)


def _stage(title: Wording, lead: Wording, traits: FormatTraits) -> Maturity | None:
    # A paper's words describe its subject, and not how far its own result has come.
    if not traits.scholarly:
        for wording, order in ((title, _STAGES_IN_A_TITLE), (lead, _STAGES_IN_A_SUMMARY)):
            found = wording.get("maturity", {})
            for name in order:
                if name in found:
                    return Maturity(name, found[name][0], in_title=wording is title)
    return Maturity(traits.maturity, None) if traits.maturity else None
