"""Ask a model or an agent a round's questions, and apply the answers that pass the checks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, TypeVar

from tcx.analyze.synthesis import tensions
from tcx.app.refine.findings import (
    SYNTHESIS_PARTS,
    EntrySummaries,
    Place,
    dimension_questions,
    reading_questions,
    synthesis_questions,
)
from tcx.app.refine.items import Rescore, adjusted, axis_questions, title_questions
from tcx.app.refine.sentences import Sentence, is_safe_to_send, item_source, joined
from tcx.app.refine.summaries import summarised, summary_questions
from tcx.llm.client import Answer, ModelClient
from tcx.llm.question import Question
from tcx.llm.server import Server
from tcx.model.manifest import ModelUsage, TaskUsage
from tcx.model.round import DomainAnalysis, Finding, Item, RoundData
from tcx.text.english import counted

T = TypeVar("T")

# What passed the checks, by task and then by place. Rows that name their item have no place.
_Kept = Mapping[str, Mapping[Place, list[Any]]]
_NOWHERE = ("", "")


@dataclass(frozen=True, slots=True)
class Refined:
    data: RoundData
    usage: ModelUsage
    warnings: tuple[str, ...] = ()


def refine_round(
    data: RoundData,
    entries: EntrySummaries,
    client: ModelClient,
    tasks: Sequence[str],
    language: str,
    rescore: Rescore,
) -> Refined:
    """Return the round with the checked edits. A failing model only adds a warning.

    `rescore` gives an item new axes, with the scores and the tension that follow from them.
    """
    kept: dict[str, dict[Place, list[Any]]] = defaultdict(lambda: defaultdict(list))
    answers: dict[str, list[Answer[Any]]] = {task: [] for task in tasks}
    calls: Counter[str] = Counter()
    for place, question in _schedule(data, entries, list(answers), language):
        task, before = question.check.kind, client.calls
        answer = client.ask(question)
        calls[task] += client.calls - before
        answers[task].append(answer)
        if answer.kept:
            kept[task][place] += answer.kept
    client.stop_if_waiting()
    usage = _usage(client, {task: _task_usage(own, calls[task]) for task, own in answers.items()})
    return Refined(_edited(data, kept, client.author, rescore), usage, _warnings(client, usage))


def _schedule(
    data: RoundData, entries: EntrySummaries, tasks: Sequence[str], language: str
) -> list[tuple[Place, Question[Any]]]:
    """Order the questions so that tasks, and domains within each, share a budget of any size."""
    items = {item.id: item for item in data.items if is_safe_to_send(item_source(item))}
    listed = [(d, [i for i in items.values() if i.domain_id == d.id]) for d in data.domains]
    by_domain: dict[str, list[list[tuple[Place, Question[Any]]]]] = {
        "translate": [[(_NOWHERE, q) for q in title_questions(list(items.values()), language)]],
        "summaries": [[*summary_questions(data, entries).items()]],
        "axes": [[(_NOWHERE, q) for q in axis_questions(own)] for _, own in listed],
        "readings": [[*reading_questions(data, domain, own).items()] for domain, own in listed],
        "prose": [
            *(
                [*dimension_questions(data, domain.id, items, entries).items()]
                for domain in data.domains
            ),
            [*synthesis_questions(data, items, entries).items()],
        ],
    }
    queues = []
    for number, task in enumerate(tasks):
        # Each task starts at another domain, so a small budget does not all go to the first few.
        start = number * len(data.domains) // len(tasks)
        queues.append(_interleaved(by_domain[task][start:] + by_domain[task][:start]))
    return _interleaved(queues)


def _interleaved(queues: Iterable[Sequence[T]]) -> list[T]:
    """Return the first of each queue, then the second of each, and so on."""
    return [value for turn in zip_longest(*queues) for value in turn if value is not None]


def _edited(data: RoundData, kept: _Kept, author: str, rescore: Rescore) -> RoundData:
    parts = {
        part: _with_lead(getattr(data.synthesis, part), kept["prose"].get(("", part)), author)
        for part in SYNTHESIS_PARTS
    }
    items = [_edited_item(item, kept, author, rescore) for item in data.items]
    if kept["axes"] and data.mode != "collect":
        parts["tensions"] = tensions(items, {p.id: p.name for p in data.personas})
    analysis = {id: _edited_analysis(id, one, kept, author) for id, one in data.analysis.items()}
    synthesis = data.synthesis.model_copy(update=parts)
    told = [summarised(d, kept["summaries"].get((d.id, "")), author) for d in data.developments]
    return data.model_copy(
        update={"items": items, "developments": told, "analysis": analysis, "synthesis": synthesis}
    )


def _edited_item(item: Item, kept: _Kept, author: str, rescore: Rescore) -> Item:
    if changes := [row for row in kept["axes"].get(_NOWHERE, ()) if row.id == item.id]:
        item = adjusted(item, changes, author, rescore)
    for row in kept["translate"].get(_NOWHERE, ()):
        if row.id == item.id:
            fields = {"title_translated": row.translation, "translated_by": author}
            item = item.model_copy(update=fields)
    return item


def _edited_analysis(id: str, analysis: DomainAnalysis, kept: _Kept, author: str) -> DomainAnalysis:
    dimensions = {
        key: one.model_copy(
            update={"findings": _with_lead(one.findings, kept["prose"].get((id, key)), author)}
        )
        for key, one in analysis.dimensions.items()
    }
    readings = dict(analysis.persona_readings)
    for (domain_id, persona_id), sentences in kept["readings"].items():
        text, cites = joined(sentences)
        if domain_id == id and all(text != other.text for other in readings.values()):
            fields = {"text": text, "item_ids": cites, "domain_ids": [id], "author": author}
            readings[persona_id] = Finding.model_validate(fields)
    return analysis.model_copy(update={"dimensions": dimensions, "persona_readings": readings})


def _with_lead(findings: list[Finding], more: list[Sentence] | None, author: str) -> list[Finding]:
    if not more:
        return findings
    text = f"{findings[0].text} {joined(more)[0]}"
    return [findings[0].model_copy(update={"text": text, "author": author}), *findings[1:]]


def _task_usage(answers: Sequence[Answer[Any]], calls: int) -> TaskUsage:
    reasons = Counter(fault.kind for answer in answers for fault in answer.faults)
    return TaskUsage(
        calls=calls,
        cached=sum(answer.outcome == "cached" for answer in answers),
        skipped=sum(answer.outcome in ("failed", "skipped") for answer in answers),
        kept=sum(len(answer.kept or ()) for answer in answers),
        rejected=reasons.total(),
        reasons=dict(sorted(reasons.items())),
    )


def _usage(client: ModelClient, tasks: dict[str, TaskUsage]) -> ModelUsage:
    return ModelUsage(
        model=client.model,
        door=client.door_name,
        server=client.door.origin if isinstance(client.door, Server) else None,
        calls=client.calls,
        cached=sum(task.cached for task in tasks.values()),
        kept=sum(task.kept for task in tasks.values()),
        rejected=sum(task.rejected for task in tasks.values()),
        tasks=tasks,
        stopped=client.stopped,
    )


def _warnings(client: ModelClient, usage: ModelUsage) -> tuple[str, ...]:
    warnings = client.warnings
    if client.last_error:
        extent = "was only partly used" if usage.kept or usage.rejected else "was not used"
        warnings.append(f"The language model {extent}: {client.last_error}.")
        # The setting is not quoted: a key pasted there by mistake would be published.
        if isinstance(client.door, Server) and client.door.api_key == "":
            warnings[-1] += " The environment variable that llm.api_key_env names is not set."
    elif usage.rejected and not usage.kept:
        reasons = sum((Counter(task.reasons) for task in usage.tasks.values()), Counter[str]())
        warnings.append(
            f"Nothing that the language model wrote was kept, after {counted(usage.calls, 'call')} "
            f"(commonest fault: {reasons.most_common(1)[0][0]}). `tcx doctor` tests it."
        )
    return tuple(warnings)
