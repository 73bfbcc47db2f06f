"""Choose the developments that mattered in a period, and what to tell of each."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from tcx.model.brief import Brief, BriefEntry, Chronicle, CitedStep
from tcx.model.formats import round_day
from tcx.model.round import RoundData
from tcx.report.chronicles import Chronicles, evidence_day

_ENTRIES, _FURTHER_STEPS = 10, 3
USUAL_DAYS = 7


def round_brief(data: RoundData, domains: Collection[str] = ()) -> Brief:
    """Return a round's own brief: what is new since the round before, else the last week."""
    if data.changes and data.mode != "analyze":
        previous = data.changes.previous_round
        brief = build_brief([data], round_day(previous), domains)
        return brief.model_copy(update={"previous_round": previous})
    return build_brief([data], evidence_day(data) - timedelta(days=USUAL_DAYS - 1), domains)


def build_brief(rounds: Iterable[RoundData], since: date, domains: Collection[str] = ()) -> Brief:
    """Return the brief from `since` to the last of the rounds, which come oldest first.

    `domains` are names, and keep only the developments of those domains.
    """
    chronicles, round_ids, until, notice = Chronicles(), [], since, None
    attention: dict[str, float] = {}
    for data in rounds:
        chronicles.add(data)
        round_ids.append(data.round_id)
        until, notice = max(until, evidence_day(data)), data.notice or notice
        for found in data.developments:
            attention[found.id] = max(attention.get(found.id, 0.0), found.attention)
    entries = [
        entry
        for chronicle in chronicles.values()
        if not domains or set(domains) & set(chronicle.domains)
        if (entry := _entry(chronicle, since.isoformat()))
    ]
    entries.sort(key=lambda entry: -attention[entry.id])
    return Brief(
        since=since.isoformat(),
        until=until.isoformat(),
        round_ids=round_ids,
        domains=list(domains),
        notice=notice,
        developments=entries[:_ENTRIES],
    )


def _entry(chronicle: Chronicle, since: str) -> BriefEntry | None:
    ranked = sorted(chronicle.timeline, key=_merit, reverse=True)
    steps = [step for step in ranked if step.date >= since]
    if not steps or steps[0].publishers < 2:
        return None
    return BriefEntry(
        **dict(chronicle) | {"title": steps[0].title},
        headline=steps[0],
        further=sorted(steps[1 : 1 + _FURTHER_STEPS], key=lambda step: step.date),
        background=[step for step in ranked if step.date < since][:1],
    )


def _merit(step: CitedStep) -> tuple[int, str]:
    return step.publishers, step.date
