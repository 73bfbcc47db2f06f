"""A round in one chat message, for a reader who cannot open the report."""

from collections.abc import Iterator

from tcx.daemon.notify.message import Block, Message, inert, link
from tcx.model.round import RoundData, Signal
from tcx.model.sampling_log import Sampling
from tcx.text.english import counted

# What is kept first when room is short.
_ESSENTIAL, _CAUSE, _LEAD, _DETAIL, _REST = range(5)
_LEADING_TOPICS = 3


def digest(data: RoundData, sampling: Sampling, sender: str, report_url: str | None) -> Message:
    blocks = [
        *_causes(data),
        Block(_totals(data, sampling), _ESSENTIAL),
        Block(_history(data), _ESSENTIAL),
        *_topics(data),
        *_top_items(data),
    ]
    if address := link(report_url):
        blocks.append(Block(f"Report: {address}", _CAUSE))
    title = f"{sender}: {data.round_id} {data.verdict.replace('_', ' ')}"
    return Message(
        "digest", title, tuple(blocks), "warning" if data.verdict == "failed" else "info"
    )


def _causes(data: RoundData) -> Iterator[Block]:
    failed = {name: gate for name, gate in data.gates.items() if not gate.passed}
    for number, (name, gate) in enumerate(failed.items()):
        label = f"{name} ({gate.name})" if gate.name else name
        others = [other for other in failed if other != name]
        also = f" Also failed: {', '.join(others)}." if others and not number else ""
        text = f"{inert(label)} failed: {inert(gate.detail, 160)}{also}"
        yield Block(text, _DETAIL if number else _ESSENTIAL)
    if not failed and data.warnings:
        more = f" ({len(data.warnings) - 1} more in the report)" * (len(data.warnings) > 1)
        yield Block(f"Warning: {inert(data.warnings[0], 160)}{more}", _ESSENTIAL)
    elif not failed:
        yield Block(f"All {len(data.gates)} quality gates passed.", _ESSENTIAL)


def _totals(data: RoundData, sampling: Sampling) -> str:
    new = sum(not item.repeat for item in data.items)
    answered = sum(visit.outcome != "failed" for visit in sampling.channels)
    return (
        f"{counted(len(data.items), 'item')} ({new} new) "
        f"in {counted(len(data.domains), 'domain')}; "
        f"{answered} of {counted(len(sampling.channels), 'channel')} answered."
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
        labels = ", ".join(f"{inert(s.label, 40)} ({s.stage})" for s in continuing[:5])
        yield Block(labels, _DETAIL, "Continuing")
    if not data.signals:
        for topic in sorted(data.watch, key=lambda topic: -topic.recent_channels)[:2]:
            yield Block(_topic(topic, data), _DETAIL, "Worth watching (not confirmed)")


def _topic(signal: Signal, data: RoundData) -> str:
    names = [inert(domain.name, 40) for domain in data.domains if domain.id in signal.domain_ids]
    stage = [signal.stage] if signal.status == "confirmed" else []
    line = (
        f"• {inert(signal.label, 60)} ({'; '.join([*stage, *names[:2]]) or 'no domain'}): "
        f"{counted(signal.recent_stories, 'story', 'stories')} "
        f"in {counted(signal.recent_channels, 'channel')}"
    )
    if stage:
        line += f", {signal.expected_stories:.1f} expected"
    for cited in signal.evidence:
        if address := link(cited.url):
            return f"{line}\n  “{inert(cited.title, 110)}”\n  {address}"
    return line


def _top_items(data: RoundData) -> Iterator[Block]:
    """Each domain's best new item, best first."""
    names = {domain.id: domain.name for domain in data.domains}
    ranked = sorted(data.items, key=lambda item: (item.repeat, -item.final_score, item.id))
    each = max(1, 5 // max(len(names), 1))
    shown: list[str] = []
    for item in ranked:
        address = link(item.url)
        if address and shown.count(item.domain_id) < each:
            domain = inert(names.get(item.domain_id, item.domain_id), 40)
            title, source = inert(item.title, 110), inert(item.source_channel_name, 40)
            text = f"• {domain}: {title} ({source})\n  {address}"
            yield Block(text, _REST if shown else _LEAD, "Top items")
            shown.append(item.domain_id)
