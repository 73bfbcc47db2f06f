"""Show a run's progress on stderr: a bar for each wave on a terminal, plain lines otherwise."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tcx.app import events
from tcx.cli.output import counted, harmless, tell


@contextmanager
def show_progress() -> Iterator[Callable[[events.Event], None]]:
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
            elif isinstance(event, events.WaveStarted | events.StageStarted):
                bars.remove_task(task)
                task = bars.add_task(*_bar_for(event))
            elif line := _line_for(event):
                console.print(harmless(line), soft_wrap=True)

        yield on_event


def _bar_for(event: events.WaveStarted | events.StageStarted) -> tuple[str, bool, int | None]:
    if isinstance(event, events.StageStarted):
        return event.name.capitalize(), True, None
    personas = harmless(" ".join(event.personas))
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
            failures = f", {failed} failed" if failed else ""
            read = f"{counted(answered, 'channel')} read{failures}"
            return (
                f"  wave {number}: {read}, {counted(entries, 'entry', 'entries')} ({seconds:.1f} s)"
            )
    return None
