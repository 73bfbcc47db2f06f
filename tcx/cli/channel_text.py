"""What `tcx channels` prints for people."""

import sys
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from tcx.cli.output import counted, say, tell

if TYPE_CHECKING:
    from tcx.app.channels.adding import Addition
    from tcx.app.channels.check import Check
    from tcx.app.channels.overview import Standing

_NAME_COLUMNS = 30
_SAMPLE_ENTRIES = 5
_HEADINGS = ("ID", "NAME", "STATUS", "METHOD", "LAST SUCCESS", "YIELD", "LAST ERROR")


def print_standings(shown: Sequence["Standing"], everyone: Sequence["Standing"]) -> None:
    if shown:
        _print_table([_HEADINGS, *map(_standing_cells, shown)])
    say(_tally([standing.status for standing in everyone]))
    if not any(standing.health for standing in everyone):
        tell("No round in this store has visited them yet. `tcx channels check` reads them now.")


def print_checks(checks: Sequence["Check"], with_entries: bool) -> None:
    for check in checks:
        channel = check.channel
        label = "" if channel.id == channel.url else f"{channel.id}  "
        say(f"{check.status:<6}  {label}{channel.public_url}: {_outcome(check)}")
        for warning in check.reading.warnings:
            say(f"        warning: {warning}")
        for entry in check.reading.entries[: _SAMPLE_ENTRIES * with_entries]:
            day = f"{entry.published:%Y-%m-%d}" if entry.published else "undated"
            say(f"        {day:<10}  {entry.title}")
    if len(checks) > 1:
        say(_tally([check.status for check in checks]))


def print_added(addition: "Addition") -> None:
    for remark in addition.remarks:
        tell(f"Warning: {remark.text}.")
    for twin in addition.merge.duplicates:
        same = twin.same_as
        say(f"Already in {addition.catalog} as {same.id} ({same.name}); nothing was changed.")
    for channel in addition.merge.added:
        outcome = _outcome(addition.check) if addition.check else "not checked"
        say(f"Added {channel.id} ({channel.name}) to {addition.catalog}: {outcome}.")
    say("\n".join(addition.advice))


def print_imported(addition: "Addition", file: Path, dry_run: bool) -> None:
    added, duplicates = addition.merge.added, addition.merge.duplicates
    notes = [(r.line, ("not used: " if r.lost else "warning: ") + r.text) for r in addition.remarks]
    notes += [
        (twin.line, f"skipped {twin.channel.public_url}, a duplicate of {twin.same_as.id}")
        for twin in duplicates
    ]
    for line, note in sorted(notes):
        tell(f"{file}: line {line}: {note}")
    verb = "would be added" if dry_run else "added"
    parts = [f"{counted(len(added), 'channel')} {verb} to {addition.catalog}"]
    if duplicates:
        parts.append(f"{counted(len(duplicates), 'duplicate')} skipped")
    if lost := sum(remark.lost for remark in addition.remarks):
        parts.append(f"{counted(lost, 'line')} not used")
    say("; ".join(parts) + ".")
    if not dry_run:
        say("\n".join(addition.advice))


@contextmanager
def counting_reads() -> Iterator[Callable[[object], None]]:
    """A running count on a terminal, since a whole catalog can take minutes."""
    numbers = count(1)

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"{text:<30}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda _: show(f"{counted(next(numbers), 'channel')} read")
    finally:
        show("")


def _outcome(check: "Check") -> str:
    from tcx.model.catalog import without_credentials

    reading = check.reading
    if reading.failure:
        return reading.failure.message
    text = f"{counted(len(reading.entries), 'entry', 'entries')} by {reading.method}"
    if reading.source_url and reading.source_url.rstrip("/") != check.channel.url.rstrip("/"):
        text += f" from {without_credentials(reading.source_url)}"
    newest = max((entry.published for entry in reading.entries if entry.published), default=None)
    return f"{text}, the newest of {newest:%Y-%m-%d}" if newest else text


def _standing_cells(standing: "Standing") -> tuple[str, ...]:
    channel, health = standing.channel, standing.health
    answer = ("-", "-", "-")
    if health and health.last_success:
        answer = health.method or "-", str(health.last_success), f"{health.routed}/{health.entries}"
    trouble = "; ".join(filter(None, (health.last_error if health else None, standing.resting)))
    return channel.id, _shortened(channel.name), standing.status, *answer, trouble


def _tally(statuses: Sequence[str]) -> str:
    parts = (f"{number:,} {status}" for status, number in Counter(statuses).most_common())
    return f"{counted(len(statuses), 'channel')}: {', '.join(parts) or 'none'}."


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (n - _width(cell)) for cell, n in zip(row, widths, strict=True))
        say("  ".join(cells).rstrip())


def _shortened(name: str) -> str:
    if _width(name) <= _NAME_COLUMNS:
        return name
    name = name[:_NAME_COLUMNS]
    while _width(name) > _NAME_COLUMNS - 3:
        name = name[:-1]
    return f"{name}..."


def _width(text: str) -> int:
    """In terminal columns."""
    visible = (c for c in text if not unicodedata.combining(c))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)
