"""The text of notifications: messages that fit a size limit, and the digest of a round.

Text from channels is defused, so that it cannot mention anyone or become markup or a link.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal
from urllib.parse import quote

from tcx.model.brief import Brief, CitedStep
from tcx.model.private_urls import without_credentials
from tcx.model.round import RoundData, Signal
from tcx.model.sampling_log import Sampling
from tcx.report import brief_wording
from tcx.report.brief import round_brief
from tcx.text.english import counted

# Chat services escape in different ways, or not at all. Look-alikes are harmless in every one.
_LOOK_ALIKES = str.maketrans("@<>[]*~|`\\", "＠‹›()∗∼¦'＼")
_LOOK_ALIKE_RULES = (
    (re.compile(r"(?<![^\W_])_|_(?![^\W_])"), "＿"),
    (re.compile(r"&(?=#?\w+;)"), "＆"),
    (re.compile(r"(?<!\w)#"), "＃"),
    (re.compile(r"(?<=:)//"), "∕∕"),
    (re.compile(r"(?<!\S)/(?=\w+(?!\S))"), "∕"),
    # A bare host name becomes a link too. Our own file and setting names are no hosts.
    (re.compile(r"(?<=\w)\.(?=[^\W\d_]{2,}\b)(?!(?:ya?ml|json|db|html)\b)"), "․"),
    (re.compile(r"(?<=\d)\.(?=\d+\.\d+\.\d)"), "․"),
)
_JOINERS = "\u200c\u200d"
_LONGEST_LINK = 300

# Ranks of the digest's blocks. When room is short, the earlier ones are kept.
_ESSENTIAL, _CAUSE, _LEAD, _DETAIL, _REST = range(5)
_LEADING_DEVELOPMENTS, _LEADING_TOPICS, _LEADING_NAMES, _STORIES_OF_A_NAME = 5, 1, 3, 3


@dataclass(frozen=True, slots=True)
class Block:
    """Lines that are kept or left out together, so that no link is ever cut."""

    text: str
    # Blocks of a lower rank are kept first.
    rank: int = 0
    # Shown above the first block that is kept with this heading.
    heading: str = ""


@dataclass(frozen=True, slots=True)
class Message:
    """A title, and blocks of text that are left out by rank when room is short."""

    # What it is, for the log.
    name: str
    title: str
    blocks: tuple[Block, ...]
    tone: Literal["info", "success", "warning", "failure"] = "info"

    def body(self, limit: int) -> str:
        """Return the text that fits in `limit` along with the title, which some services add."""
        room = limit - size(self.title) - 2
        kept: list[int] = []
        for place in sorted(range(len(self.blocks)), key=lambda place: self.blocks[place].rank):
            if size(self._joined([*kept, place])) <= room:
                kept.append(place)
            elif not kept:
                return clipped(self.blocks[place].text, room)
        return self._joined(kept)

    def _joined(self, places: list[int]) -> str:
        lines, heading = [], ""
        for block in (self.blocks[place] for place in sorted(places)):
            if block.heading != heading:
                heading = block.heading
                lines.append(f"\n{heading}" if heading else "")
            lines.append(block.text)
        return "\n".join(lines).strip()


def defused(text: str, limit: int = 200) -> str:
    """Return the text as one line, with look-alikes in place of mentions, markup and links."""
    visible = "".join(
        char
        for char in " ".join(text.split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    line = clipped(visible, limit).translate(_LOOK_ALIKES)
    for pattern, replacement in _LOOK_ALIKE_RULES:
        line = pattern.sub(replacement, line)
    return line


def safe_link(url: str | None) -> str | None:
    """Quote a URL so that it cannot end a link or start a mention. Return None if it is unfit."""
    if not url or not url.lower().startswith(("http://", "https://")):
        return None
    quoted = quote(without_credentials(url), safe="%/:?#&=+,;", errors="replace")
    return quoted if len(quoted) <= _LONGEST_LINK else None


def size(text: str) -> int:
    """Return the length in UTF-16 units, the strictest way in which services count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, limit: int) -> str:
    if size(text) <= limit:
        return text
    units = text.encode("utf-16-le", "replace")[: 2 * max(limit - 1, 0)]
    return units.decode("utf-16-le", "ignore").rstrip() + "…"


def digest(data: RoundData, sampling: Sampling, sender: str, report_url: str | None) -> Message:
    """Put a round's brief into one chat message, for a reader who cannot open the report."""
    brief, blocks = round_brief(data), list(_verdict_causes(data))
    if brief.notice:
        blocks.append(Block(defused(brief.notice), _ESSENTIAL))
    if data.domains:
        totals = Block(f"{_totals(data, sampling)} {_history(data)}", _CAUSE)
        blocks += [*_brief(brief), *_topics(data), totals]
    else:
        # This reader asked for followed names alone.
        blocks += _followed(brief)
    if address := safe_link(report_url):
        blocks.append(Block(f"Report: {address}", _CAUSE))
    title = f"{sender}: {data.round_id} {data.verdict.replace('_', ' ')}"
    return Message(
        "digest", title, tuple(blocks), "warning" if data.verdict == "failed" else "info"
    )


def _verdict_causes(data: RoundData) -> Iterator[Block]:
    failed = {name: gate for name, gate in data.gates.items() if not gate.passed}
    for number, (name, gate) in enumerate(failed.items()):
        label = f"{name} ({gate.name})" if gate.name else name
        others = [other for other in failed if other != name]
        also = f" Also failed: {', '.join(others)}." if others and not number else ""
        text = f"{defused(label)} failed: {defused(gate.detail, 160)}{also}"
        yield Block(text, _DETAIL if number else _ESSENTIAL)
    if not failed and data.warnings:
        more = f" ({len(data.warnings) - 1} more in the report)" * (len(data.warnings) > 1)
        yield Block(f"Warning: {defused(data.warnings[0], 160)}{more}", _ESSENTIAL)


def _totals(data: RoundData, sampling: Sampling) -> str:
    new = len(data.changes.new_item_ids if data.changes else data.items)
    answered = sum(visit.outcome != "failed" for visit in sampling.visits)
    return (
        f"{counted(len(data.items), 'item')} ({new} new) "
        f"in {counted(len(data.domains), 'domain')}; "
        f"{answered} of {counted(len(sampling.visits), 'channel')} answered."
    )


def _history(data: RoundData) -> str:
    basis, new = data.signal_basis, len(_new_signals(data))
    held = f"{counted(basis.days_held, 'day')} of history held" if basis else "No history held"
    if basis and basis.days_missing:
        return f"{held}; signals need {basis.days_missing} more."
    continuing = f", {len(data.signals) - new} continuing" * (len(data.signals) > new)
    return f"{held}; {counted(new, 'new signal') if new else 'no new signal'}{continuing}."


def _new_signals(data: RoundData) -> list[Signal]:
    return [s for s in data.signals if data.changes is None or s.id in data.changes.new_signal_ids]


def _topics(data: RoundData) -> Iterator[Block]:
    new = _new_signals(data)
    for number, signal in enumerate(new):
        rank = _LEAD if number < _LEADING_TOPICS else _DETAIL
        yield Block(_topic(signal, data), rank, "New signals")
    if continuing := [signal for signal in data.signals if signal not in new]:
        labels = ", ".join(f"{defused(s.label, 40)} ({s.stage})" for s in continuing[:5])
        yield Block(labels, _DETAIL, "Continuing")
    if not data.signals:
        for topic in sorted(data.watch, key=lambda topic: -topic.recent_channels)[:2]:
            yield Block(_topic(topic, data), _DETAIL, "Worth watching (not confirmed)")


def _topic(signal: Signal, data: RoundData) -> str:
    names = [defused(domain.name, 40) for domain in data.domains if domain.id in signal.domain_ids]
    stage = [signal.stage] if signal.status == "confirmed" else []
    line = (
        f"• {defused(signal.label, 60)} ({'; '.join([*stage, *names[:2]]) or 'no domain'}): "
        f"{counted(signal.recent_stories, 'story')} "
        f"in {counted(signal.recent_channels, 'channel')}"
    )
    if stage:
        line += f", {signal.expected_stories:.1f} expected"
    for cited in signal.evidence:
        if address := safe_link(cited.url):
            return f"{line}\n  “{defused(cited.title, 110)}”\n  {address}"
    return line


def _brief(brief: Brief) -> Iterator[Block]:
    if not brief.developments:
        yield Block(brief_wording.NOTHING, _CAUSE)
    for place, entry in enumerate(brief.developments):
        text = _headline(entry.headline, entry.domains[0])
        rank = _LEAD if place < _LEADING_DEVELOPMENTS else _DETAIL
        yield Block(text, rank, brief_wording.title(brief))
    yield from _followed(brief)
    for story in brief.stories:
        rank = _REST if brief.developments else _DETAIL
        yield Block(_headline(story, story.domain), rank, "Single stories")


def _followed(brief: Brief) -> Iterator[Block]:
    """The reader asked for these, so the first names' best stories are kept before the brief's."""
    for number, name in enumerate(name for name in brief.followed if name.stories):
        first_rank = _CAUSE if number < _LEADING_NAMES else _LEAD
        for place, step in enumerate(name.stories[:_STORIES_OF_A_NAME]):
            yield Block(_headline(step, name.name), _DETAIL if place else first_rank, "Following")
    if quiet := [defused(name.name, 40) for name in brief.followed if not name.stories]:
        yield Block(f"No new story: {', '.join(quiet)}.", _CAUSE, "Following")


def _headline(step: CitedStep, domain: str) -> str:
    sources = defused(f"{step.source}{brief_wording.others(step)}", 80)
    lines = [f"• {defused(step.title, 140)} ({defused(domain, 40)}; {sources})"]
    lines += [defused(brief_wording.meaning(step), 160), safe_link(step.url) or ""]
    return "\n  ".join(filter(None, lines))
