"""The status in Prometheus's text format."""

from collections.abc import Iterator, Sequence

from tcx.daemon.overview import Overview

_HELP = {
    "healthy": "1 when `tcx status --check` passes.",
    "stale": "1 when there is no round, or the next one is overdue.",
    "rounds": "Rounds in the store, archived ones included.",
    "last_round_timestamp_seconds": "When the last round was made.",
    "last_round_age_seconds": "The age of the last round.",
    "last_round_duration_seconds": "How long the last round took.",
    "last_round_items": "Items in the last round.",
    "last_round_signals": "Confirmed signals in the last round.",
    "last_round_failed_gates": "Quality gates that the last round failed.",
    "last_round_verdict": "1 for the last round's verdict.",
    "channels_failing": "Channels whose last visit failed.",
    "channels_quiet": "Channels that answer, but have gone quiet.",
    "daemon_running": "1 when a daemon holds the root.",
    "next_run_timestamp_seconds": "When the daemon next runs a job.",
    "job_failing": "1 when the job's last run failed.",
}
_VERDICTS = ("passed", "passed_with_warnings", "failed")

_Sample = tuple[str, float | None, dict[str, str]]


def render_metrics(overviews: Sequence[Overview]) -> str:
    lines: dict[str, list[str]] = {name: [] for name in _HELP}
    for overview in overviews:
        for name, value, own in _samples(overview):
            labels = {"root": overview.store.root.as_posix()} | own
            listed = ",".join(f'{key}="{_escaped(text)}"' for key, text in labels.items())
            if value is not None:
                lines[name].append(f"tcx_{name}{{{listed}}} {value:.15g}")
    return "\n".join(
        "\n".join([f"# HELP tcx_{name} {_HELP[name]}", f"# TYPE tcx_{name} gauge", *samples])
        for name, samples in lines.items()
        if samples
    )


def _samples(overview: Overview) -> Iterator[_Sample]:
    store = overview.store
    yield "healthy", not overview.problems, {}
    yield "stale", overview.stale, {}
    yield "rounds", store.rounds, {}
    yield "daemon_running", overview.daemon_running, {}
    for kind in ("failing", "quiet"):
        yield f"channels_{kind}", sum(trouble.kind == kind for trouble in store.troubles), {}
    if last := store.last:
        yield "last_round_timestamp_seconds", last.at.timestamp(), {}
        yield "last_round_age_seconds", overview.age_sec, {}
        yield "last_round_duration_seconds", last.duration_sec, {}
        yield "last_round_items", last.items, {}
        yield "last_round_signals", last.signals, {}
        yield "last_round_failed_gates", len(last.failed_gates), {}
        for verdict in _VERDICTS:
            yield "last_round_verdict", last.verdict == verdict, {"verdict": verdict}
    # Prometheus keeps the label `job` for itself.
    for name, job in overview.jobs.items() if overview.daemon_running else ():
        yield "next_run_timestamp_seconds", int(job.next_run.timestamp()), {"name": name}
        yield "job_failing", job.last_error is not None, {"name": name}


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
