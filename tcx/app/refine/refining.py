"""Run the language model's tasks on a round, and apply the answers that pass the checks."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import httpx

from tcx.analyze.synthesis import tensions
from tcx.app.refine.questions import Edits, Job, Tally, interleave, safe_to_send
from tcx.app.refine.tasks import (
    SYNTHESIS_PARTS,
    Rescore,
    adjusted,
    axis_jobs,
    dimension_jobs,
    reading_jobs,
    synthesis_jobs,
    title_jobs,
)
from tcx.llm.model_client import ModelClient, ReplyCache
from tcx.llm.server import Server
from tcx.model.manifest import ModelUsage
from tcx.model.round import DomainAnalysis, Finding, Item, RoundData
from tcx.model.settings import Config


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
    """Return the round with the model's checked edits. A failing server only adds a warning.

    `rescore` gives an item new axes, with the scores and the tension that follow from them.
    """
    settings = config.llm
    if not settings.base_url:
        return Refined(data, ModelUsage())
    variables = os.environ if environ is None else environ
    key = variables.get(settings.api_key_env, "").strip() if settings.api_key_env else None
    server = Server(settings.base_url, settings.timeout_sec, key, transport, environ)
    client = ModelClient(server, settings.model, cache, settings.max_calls)
    tallies: dict[str, Tally] = {task: Tally() for task in settings.tasks}
    edits = Edits()
    for task, job in _schedule(data, list(tallies), settings.language):
        _run(job, client, tallies[task], edits)
    usage = _usage(client, server, tallies)
    warnings = _warnings(client, usage, key_is_missing=key == "")
    return Refined(_apply_edits(data, edits, rescore), usage, warnings)


def _schedule(data: RoundData, tasks: Sequence[str], language: str) -> list[tuple[str, Job]]:
    """Order the jobs so that tasks, and domains within each, share a budget of any size."""
    items = {item.id: item for item in safe_to_send(data.items)}
    listed = [(d, [i for i in items.values() if i.domain_id == d.id]) for d in data.domains]
    by_domain = {
        "translate": [title_jobs(own, language) for _, own in listed],
        "axes": [axis_jobs(own) for _, own in listed],
        "readings": [reading_jobs(data, domain, own) for domain, own in listed],
        "prose": [
            *(dimension_jobs(data, domain.id, items) for domain in data.domains),
            synthesis_jobs(data, items),
        ],
    }
    queues = []
    for number, task in enumerate(tasks):
        # Each task starts at another domain, so a small budget does not all go to the first few.
        start = number * len(data.domains) // len(tasks)
        jobs = interleave(by_domain[task][start:] + by_domain[task][:start])
        queues.append([(task, job) for job in jobs])
    return interleave(queues)


def _apply_edits(data: RoundData, edits: Edits, rescore: Rescore) -> RoundData:
    parts = {
        part: _with_lead(getattr(data.synthesis, part), edits.leads.get(("", part)))
        for part in SYNTHESIS_PARTS
    }
    items = [_edited_item(item, edits, rescore) for item in data.items]
    if edits.axes and data.mode != "collect":
        parts["tensions"] = tensions(items)
    return data.model_copy(
        update={
            "items": items,
            "analysis": {
                id: _edited_analysis(id, found, edits) for id, found in data.analysis.items()
            },
            "synthesis": data.synthesis.model_copy(update=parts),
        }
    )


def _edited_item(item: Item, edits: Edits, rescore: Rescore) -> Item:
    if item.id in edits.axes:
        item = adjusted(item, edits.axes[item.id], rescore)
    if item.id in edits.titles:
        item = item.model_copy(update={"title_translated": edits.titles[item.id]})
    return item


def _edited_analysis(domain_id: str, analysis: DomainAnalysis, edits: Edits) -> DomainAnalysis:
    dimensions = {
        key: dimension.model_copy(
            update={"findings": _with_lead(dimension.findings, edits.leads.get((domain_id, key)))}
        )
        for key, dimension in analysis.dimensions.items()
    }
    readings = {who: text for (id, who), text in edits.readings.items() if id == domain_id}
    return analysis.model_copy(
        update={"dimensions": dimensions, "persona_readings": analysis.persona_readings | readings}
    )


def _with_lead(findings: list[Finding], lead: Finding | None) -> list[Finding]:
    return [lead, *findings[1:]] if lead else findings


def _run(job: Job, client: ModelClient, tally: Tally, edits: Edits) -> None:
    calls = client.calls
    answer = client.ask(job.question)
    tally.calls += client.calls - calls
    tally.cached += answer.outcome == "cached"
    if answer.value is not None:
        job.accept(answer.value, tally, edits)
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
