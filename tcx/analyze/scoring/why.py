"""Write "why important": an event's scale, its place in a development, and any caution."""

from tcx.analyze.coverage import channel_of, language_in
from tcx.analyze.scoring.facts import Facts
from tcx.model.entries import UNDATED_SOURCES, Window
from tcx.text.english import counted, listed, quoted

_LONGEST_HEADLINE = 140


def why_important(facts: Facts, window: Window, is_update: bool) -> str:
    """Return one to four short sentences. The only thing quoted whole is a headline."""
    sentences = (
        _coverage(facts, window, is_update),
        _stakes(facts),
        _place(facts),
        _caution(facts),
    )
    return " ".join(filter(None, sentences))


def _coverage(facts: Facts, window: Window, is_update: bool) -> str:
    entries = facts.story.publishers.values()
    if len(entries) == 1:
        if facts.traits.primary:
            return f"First-hand, from {facts.channel.name}."
        copies = len({found.entry.channel_id for found in facts.story.observations}) - 1
        if copies:
            return f"One publisher's report, carried by {counted(copies + 1, 'channel')}."
        return f"One report, by {facts.entry.publisher or facts.channel.name}."
    names = [
        entry.publisher or channel_of(window.channels, entry.channel_id).name for entry in entries
    ]
    languages = len({language_in(entry, window.channels) for entry in entries})
    spread = f" in {languages} languages" if languages > 1 else ""
    opening = "Coverage has leapt to" if is_update else "Reported by"
    return f"{opening} {len(entries)} independent publishers{spread}: {listed(names, 4)}."


def _stakes(facts: Facts) -> str:
    """Give an amount that another report's headline states, since the reader has seen this one."""
    amount = facts.amount
    if not amount or amount.kind == "percent" or any(map(str.isdigit, facts.entry.title)):
        return ""
    return f"Another headline gives a figure of {amount.text}." if amount.text.isascii() else ""


def _place(facts: Facts) -> str:
    development, story = facts.development, facts.story
    if development is None or development.stories == 1:
        return ""
    extent = (
        f"{counted(development.stories, 'story')} from "
        f"{counted(development.publishers, 'publisher')} since {development.series[0].date}"
    )
    kind = "running" if development.status in ("continuing", "over") else development.status
    day = story.began.date().isoformat()
    before = [s for s in development.timeline if s.date < day and s.story_id != story.id]
    if not before:
        return f"Part of a {kind} development: {extent}."
    step = max(before[-2:], key=lambda step: (step.gloss is None, step.publishers, step.date))
    follows = f"{quoted(step.title, _LONGEST_HEADLINE)} ({step.date})"
    return f"Part of a {kind} development ({extent}), after {follows}."


def _caution(facts: Facts) -> str:
    cautions = []
    if words := facts.claim("unconfirmed", title_only=True):
        cautions.append(f"it is unconfirmed ({quoted(words)})")
    if words := facts.claim("hype", title_only=True):
        cautions.append(f"the title uses hype ({quoted(words)})")
    if facts.fault:
        cautions.append(f"it reads as {facts.fault}")
    if facts.entry.date_source in UNDATED_SOURCES:
        cautions.append("its source gave no usable date")
    return f"Caution: {'; '.join(cautions)}." if cautions else ""
