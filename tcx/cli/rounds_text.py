"""Show a run's progress on stderr, and print the summary of the round that it made.

This loads the round's models, so the commands import it only when they run.
"""

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import typer

from tcx.app import request as events
from tcx.app.request import RoundResult
from tcx.cli.output import say, tell, without_controls
from tcx.model.round import WORDS_ALONE, RoundData, Signal
from tcx.report.brief import round_brief
from tcx.report.wording import how_matched
from tcx.text.english import counted, quoted
from tcx.text.markup import one_line

_SIGNAL_FIELDS = {"id", "label", "stage", "domain_ids", "recent_stories", "driver", "scheduled"}
_MOST_SHOWN = 5
_COLOURS = {"passed": "green", "passed_with_warnings": "yellow", "failed": "red"}


def summary_document(result: RoundResult) -> dict[str, Any]:
    """Return what --json prints for a round."""
    data, sampling = result.data, result.sampling
    failed = [visit for visit in sampling.visits if visit.outcome == "failed"]
    return {
        "round_id": data.round_id,
        "mode": data.mode,
        "verdict": data.verdict,
        "published": result.manifest.round.published,
        "path": result.path.as_posix(),
        "report": (result.path / "report.html").as_posix(),
        "domain_set": result.manifest.inputs.domain_set.name,
        "items": len(data.items),
        "domains": [domain.model_dump() for domain in data.domains],
        "followed": [name.model_dump() for name in data.followed],
        "signals": [signal.model_dump(include=_SIGNAL_FIELDS) for signal in data.signals],
        "gates": {name: gate.model_dump() for name, gate in data.gates.items()},
        "rules": [rule.model_dump() for rule in data.rules],
        "retry": data.retry,
        "channels_sampled": sampling.total_sampled,
        "channels_swept": len(sampling.swept),
        "failed_channels": [visit.model_dump(include={"id", "name", "error"}) for visit in failed],
        "warnings": data.warnings,
        "notes": list(result.notes),
    }


def print_summary(result: RoundResult) -> None:
    """Print a round's verdict, brief and signals, what needs attention and where the report is."""
    data, published = result.data, result.manifest.round.published
    say()
    print(f"{_styled(data.round_id)}  {_styled(data.verdict, _COLOURS.get(data.verdict))}")
    if data.notice:
        say(data.notice)
    repeats = sum(item.repeat for item in data.items)
    sources = len({item.source_channel_id for item in data.items})
    say(
        f"{counted(len(data.items), 'item')}{f' ({repeats} repeated)' if repeats else ''} "
        f"in {counted(len(data.domains), 'domain')}, from {counted(sources, 'channel')}"
    )
    rules = [f"{r.kind} {r.rule}: {r.effect}" for r in data.rules if r.kind != "follow"]
    for title, lines in (
        ("In brief", _brief_lines(data)),
        _signal_section(data),
        ("Your domains", _own_domain_lines(data)),
        ("Following", _followed_lines(data)),
        ("Rules", rules),
        ("Needs attention", _problem_lines(result)),
    ):
        if lines:
            print(f"\n{_styled(title)}")
            for line in lines:
                say(f"  {line}")
    say()
    for note in result.notes:
        say(note)
    say(f"Report: {(result.root / 'latest' if published else result.path) / 'report.html'}")


def _styled(text: str, colour: str | None = None) -> str:
    plain = (
        not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    )
    return (
        without_controls(text)
        if plain
        else typer.style(without_controls(text), fg=colour, bold=True)
    )


def _brief_lines(data: RoundData) -> list[str]:
    entries = round_brief(data).developments
    lines = [
        f"{one_line(entry.title, 110)} ({counted(entry.headline.publishers, 'publisher')})"
        for entry in entries[:_MOST_SHOWN]
    ]
    more = len(entries) - _MOST_SHOWN
    return lines + [f"and {more} more in brief.md, beside the report"] * (more > 0)


def _signal_section(data: RoundData) -> tuple[str, list[str]]:
    """Return a heading and lines for the top signals, or else for the top watched topics."""
    if data.signals:
        more = len(data.signals) - _MOST_SHOWN
        lines = [_topic_line(signal, signal.stage) for signal in data.signals[:_MOST_SHOWN]]
        return "Signals", lines + [f"and {more} more"] * (more > 0)
    watched = sorted(data.watch, key=lambda topic: -topic.recent_channels)[:3]
    lines = [_topic_line(topic, "watch") for topic in watched]
    if data.signal_basis and data.signal_basis.days_missing:
        lines.append(data.signal_basis.note)
    return "No confirmed signal", lines


def _topic_line(topic: Signal, status: str) -> str:
    stories = counted(topic.recent_stories, "story")
    channels = counted(topic.recent_channels, "channel")
    event = f"; {quoted(topic.drove_it.title, 90)}" if topic.drove_it else ""
    only = f"; only {topic.scheduled}" if topic.scheduled else ""
    domains = ", ".join(topic.domain_ids)
    return f"{status:<9}{topic.label} ({domains}): {stories}, {channels}{event}{only}"


def _own_domain_lines(data: RoundData) -> list[str]:
    """Say what each domain without a lexicon was matched on."""
    own = (domain for domain in data.domains if domain.matched_by)
    lines = [f"{d.name}: {how_matched(d)}{_matched_on(d.matched_on)}" for d in own]
    return [*lines, *{domain.note for domain in data.domains if domain.note}]


def _followed_lines(data: RoundData) -> list[str]:
    lines = []
    for name in data.followed:
        news = counted(len(name.stories) + name.more, "new story") if name.stories else "quiet"
        lines.append(f"{name.name}: {news}{_matched_on(name.matched_on)}")
    return lines + [WORDS_ALONE] * any(WORDS_ALONE in name.note for name in data.followed)


def _matched_on(spellings: list[str]) -> str:
    return f"; matched on {', '.join(spellings)}" if spellings else ""


def _problem_lines(result: RoundResult) -> list[str]:
    """Return lines on the failed gates, short domains and failed channels, with their fixes."""
    data, lines = result.data, []
    for name, gate in data.gates.items():
        if not gate.passed:
            lines.append(f"{name} failed. {gate.detail}")
            # Short domains get their own fixes below.
            if gate.fix and name != "G2":
                lines.append(f"   Fix: {gate.fix}")
    short = [domain for domain in data.domains if domain.fix]
    fixes = Counter(domain.fix for domain in short)
    for domain in short:
        terms = ", ".join(domain.terms_tried[: 12 if fixes[domain.fix] == 1 else 4])
        lines.append(f"{domain.id} {domain.name} has {domain.item_count}. Terms tried: {terms}")
        fixes[domain.fix] -= 1
        if not fixes[domain.fix]:
            lines.append(f"   Fix: {domain.fix}")
    failed = [visit for visit in result.sampling.visits if visit.outcome == "failed"]
    if failed and data.mode != "analyze":
        lines.append(f"{len(failed)} of {len(result.sampling.visits)} channels failed:")
        lines += [f"   {visit.id} {visit.name}: {visit.error}" for visit in failed[:_MOST_SHOWN]]
        rest = f"quality_report.md has the other {len(failed) - _MOST_SHOWN}. " * (
            len(failed) > _MOST_SHOWN
        )
        if not data.notice:
            lines.append(f"   {rest}To try one again: tcx channels check {failed[0].id}")
    return lines


@contextmanager
def show_progress() -> Iterator[Callable[[events.Event], None]]:
    """Yield a handler that shows a run's events: as bars on a terminal, else as plain lines."""
    if not sys.stderr.isatty():
        yield _print_line
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    columns = (TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bars:
        task = bars.add_task("Reading the inputs", total=None)

        def on_event(event: events.Event) -> None:
            nonlocal task
            if isinstance(event, events.ChannelRead):
                bars.advance(task)
            elif isinstance(event, events.Downloading):
                text = f"Downloading: {event.done / 1e6:,.0f} of {event.total / 1e6:,.0f} MB"
                bars.update(task, description=text, completed=event.done, total=event.total)
                bars.refresh()
            elif isinstance(event, events.WaveStarted | events.StageStarted):
                bars.remove_task(task)
                task = bars.add_task(*_bar_for(event))
            elif line := _line_for(event):
                console.print(without_controls(line), soft_wrap=True)

        yield on_event


def _bar_for(event: events.WaveStarted | events.StageStarted) -> tuple[str, bool, int | None]:
    """Return the description, start and total arguments of rich's `add_task`."""
    if isinstance(event, events.StageStarted):
        return event.name.capitalize(), True, None
    personas = without_controls(" ".join(event.personas))
    return (
        f"Wave {event.number} ({personas}): {counted(event.channels, 'channel')}",
        True,
        event.channels,
    )


def _print_line(event: events.Event) -> None:
    if line := _line_for(event):
        tell(line)


def _line_for(event: events.Event) -> str | None:
    match event:
        case events.Note(text):
            return f"Note: {text}"
        case events.RoundStarted(round_id, domains, size):
            return f"{round_id}: {counted(domains, 'domain')}, a catalog of {size:,}"
        case events.WaveFinished(number, answered, failed, entries, seconds):
            return f"  wave {number}: {_tally(answered, failed, entries)} ({seconds:.1f} s)"
        case events.SweepFinished(answered, failed, entries):
            return f"  sweep: {_tally(answered, failed, entries)}"
    return None


def _tally(answered: int, failed: int, entries: int) -> str:
    failures = f", {failed} failed" if failed else ""
    return f"{counted(answered, 'channel')} read{failures}, {counted(entries, 'entry')}"
