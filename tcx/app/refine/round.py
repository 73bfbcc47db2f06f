"""The language model's part in a round. Whatever the server does, the round comes back whole."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

import httpx

from tcx.app.refine.axes import Rescore
from tcx.app.refine.edits import apply_edits
from tcx.app.refine.jobs import Edits, Job, Tally
from tcx.app.refine.schedule import schedule
from tcx.llm.cache import ReplyCache
from tcx.llm.client import ModelClient
from tcx.llm.server import Server
from tcx.model.config import Config
from tcx.model.llm import ModelUsage
from tcx.model.round import RoundData


@dataclass(frozen=True, slots=True)
class Refined:
    data: RoundData
    usage: ModelUsage
    warnings: tuple[str, ...] = ()


def refine_round(
    data: RoundData,
    config: Config,
    cache: ReplyCache,
    *,
    rescore: Rescore,
    transport: httpx.AsyncBaseTransport | None = None,
    environ: Mapping[str, str] | None = None,
) -> Refined:
    """`rescore` gives an item new axes, with the scores and the tension that follow from them."""
    settings = config.llm
    if not settings.base_url:
        return Refined(data, ModelUsage())
    variables = os.environ if environ is None else environ
    key = variables.get(settings.api_key_env, "").strip() if settings.api_key_env else None
    server = Server(settings.base_url, settings.timeout_sec, key, transport, environ)
    client = ModelClient(server, settings.model, cache, settings.max_calls)
    tallies: dict[str, Tally] = {task: Tally() for task in settings.tasks}
    edits = Edits()
    for task, job in schedule(data, list(tallies), settings.language):
        _run(job, client, tallies[task], edits)
    usage = _usage(client, server, tallies)
    warnings = _warnings(client, usage, key_is_missing=key == "")
    return Refined(apply_edits(data, edits, rescore), usage, warnings)


def _run(job: Job, client: ModelClient, tally: Tally, edits: Edits) -> None:
    calls = client.calls
    answer = client.ask(job.question)
    tally.calls += client.calls - calls
    tally.cached += answer.outcome == "cached"
    if answer.value is not None:
        job.take(answer.value, tally, edits)
    elif answer.outcome == "not_json":
        tally.reasons["not_json"] += 1
    else:
        tally.skipped += 1


def _usage(client: ModelClient, server: Server, tallies: Mapping[str, Tally]) -> ModelUsage:
    tasks = {task: tally.usage() for task, tally in tallies.items()}
    return ModelUsage(
        model=client.model,
        server=server.origin,
        calls=client.calls,
        cached=sum(task.cached for task in tasks.values()),
        kept=sum(task.kept for task in tasks.values()),
        rejected=sum(task.rejected for task in tasks.values()),
        tasks=tasks,
        stopped=client.stopped,
    )


def _warnings(client: ModelClient, usage: ModelUsage, key_is_missing: bool) -> tuple[str, ...]:
    if not client.last_error:
        return ()
    extent = "was only partly used" if usage.kept or usage.rejected else "was not used"
    warning = f"The language model {extent}: {client.last_error}."
    # The setting is not quoted: a key pasted there by mistake would be published.
    if key_is_missing:
        warning += " The environment variable that llm.api_key_env names is not set."
    return (warning,)
