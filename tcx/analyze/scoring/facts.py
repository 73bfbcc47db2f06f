"""Gather the facts about one listed story, from which its axes and "why important" are derived."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tcx.analyze.amounts import Amount
from tcx.analyze.coverage import Story, channel_of
from tcx.analyze.cues import Kinds, Wording, kinds_in_title, lead_of
from tcx.analyze.importance import Effect, Importance
from tcx.analyze.scoring.novelty import Past
from tcx.analyze.story_index import StoryIndex
from tcx.model.channels import Channel
from tcx.model.entries import Entry
from tcx.model.round import Development
from tcx.model.word_lists import FormatTraits

# "Plans to launch" is a plan, and "launches a trial" is a trial.
_STAGES_IN_A_TITLE = ("proposed", "tested", "studied", "shipped")
# A summary about a launch often ends on what may come next, so there a plan comes last.
_STAGES_IN_A_SUMMARY = ("studied", "tested", "shipped", "proposed")
# A Japanese clause that ends in this particle announces what is to come: 量産へ.
_TOWARDS = re.compile(r"\w{0,3}へ(?![ぁ-ん\w])")
_REPORTS_READ = 6


class Maturity(NamedTuple):
    """One sign of how far a story's subject has come: proposed, studied, tested or shipped."""

    name: str
    # The words that show it; None when it is assumed from the channel's format.
    words: str | None
    in_title: bool = False


@dataclass(frozen=True, slots=True)
class Facts:
    """Everything that scoring knows about one story, and the entry that shows it."""

    story: Story
    entry: Entry
    channel: Channel
    traits: FormatTraits
    lead: str
    title_wording: Wording
    lead_wording: Wording
    kinds: Kinds
    # What the titles and summaries of its reports say, those of `entry` first.
    stages: list[Maturity]
    # The largest amount in its titles.
    amount: Amount | None
    # Why it is no news event, if it is none.
    fault: str | None
    importance: list[Effect]
    development: Development | None
    past: Past
    age_days: float
    # The earlier round that listed the event.
    listed_in: str | None

    def claim(self, name: str, *, title_only: bool = False) -> str | None:
        """Return the words by which the entry makes a claim of this kind, if it does."""
        words = self.title_wording.get("claim", {}).get(name)
        if not words and not title_only:
            words = self.lead_wording.get("claim", {}).get(name)
        return words[0] if words else None


def gather_facts(
    index: StoryIndex,
    importance: Importance,
    story: Story,
    entry: Entry,
    effects: list[Effect],
    past: Past,
    listed_in: str | None,
) -> Facts:
    channel, traits = channel_of(index.window.channels, entry.channel_id), index.traits(entry)
    lead = lead_of(entry.title, entry.summary)
    reports = list(dict.fromkeys([entry, *story.publishers.values()]))[:_REPORTS_READ]
    stages = [stage for report in reports for stage in _stages(index, report)]
    return Facts(
        story=story,
        entry=entry,
        channel=channel,
        traits=traits,
        lead=lead,
        title_wording=index.wording(entry),
        lead_wording=index.reader.read(lead, channel.language),
        kinds=kinds_in_title(entry, channel.language, traits, index.reader),
        stages=stages or ([Maturity(traits.maturity, None)] if traits.maturity else []),
        amount=importance.amount(story),
        fault=importance.fault(story),
        importance=effects,
        development=importance.development_of.get(story.id),
        past=past,
        age_days=max(0.0, (index.window.now - story.peak).total_seconds() / 86400),
        listed_in=listed_in,
    )


def _stages(index: StoryIndex, entry: Entry) -> list[Maturity]:
    """Return the stage that the title states, and the one that the summary states."""
    # A paper's words describe its subject, and not how far its own result has come.
    if index.traits(entry).scholarly:
        return []
    language = channel_of(index.window.channels, entry.channel_id).language
    title = dict(index.wording(entry).get("maturity", {}))
    if towards := _TOWARDS.search(entry.title):
        title["proposed"] = [towards[0]]
    lead = index.reader.read(lead_of(entry.title, entry.summary), language).get("maturity", {})
    in_title = [
        Maturity(name, title[name][0], True) for name in _STAGES_IN_A_TITLE if name in title
    ]
    in_lead = [Maturity(name, lead[name][0]) for name in _STAGES_IN_A_SUMMARY if name in lead]
    return in_title[:1] + in_lead[:1]
