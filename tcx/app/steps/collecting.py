"""Sample the channels, read them wave by wave, sweep the rest, and say why if that gave no item."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from tcx.app.request import SweepFinished, WaveFinished, WaveStarted
from tcx.app.run import Run
from tcx.app.steps.describing import advice_for
from tcx.app.steps.fetching import Fetcher
from tcx.app.steps.known_entries import KnownEntries
from tcx.app.steps.screening import Screen
from tcx.collect.identity import covered_span, may_be_backlog
from tcx.errors import NothingCollectedError
from tcx.model.channels import Channel, ChannelHealth, Identity
from tcx.model.entries import ChannelMemory, Reading
from tcx.model.formats import end_of_day, stamp
from tcx.model.manifest import WaveFacts
from tcx.model.sampling_log import SWEEP, Visit
from tcx.plan.sampler import Pick, Prospect, Sampler, left_out, prospect_of
from tcx.plan.sampling_rules import Rules, sampling_rules
from tcx.plan.waves import Progress, Task, Wave, WavePlanner
from tcx.store.accepted_moves import read_accepted

_WORD_BREAKS = re.compile(r"[._/-]+")
_NO_NETWORK = {"dns", "connect", "timeout"}
_TRY_THE_DEMO = "`tcx demo` shows a whole round without a network"

_Fetch = Callable[..., list[Reading]]
_OnReading = Callable[[Task, Reading], None]


@dataclass(frozen=True, slots=True)
class Sample:
    """The channels that a round starts with, and how it adds to them."""

    planner: WavePlanner
    # None under --all-channels.
    rules: Rules | None
    health: Mapping[str, ChannelHealth]
    # The channels that are not asked tonight, each with the reason.
    skipped: dict[str, str]
    # The live channels outside the first sample, by id. Empty without the sweep.
    rest: Mapping[str, Channel]


@dataclass(slots=True)
class Collected:
    visits: list[Visit] = field(default_factory=list)
    waves: list[WaveFacts] = field(default_factory=list)
    # To be saved only once the entries that came with them are stored.
    memories: dict[str, ChannelMemory] = field(default_factory=dict)


def sample_channels(run: Run, known: KnownEntries) -> Sample:
    setup, config = run.setup, run.config
    channels = setup.catalog.channels
    health = run.past.health(channels.values())
    # A channel whose move has been accepted need not rest any longer.
    for name, identity in read_accepted(run.store.layout).items():
        if name in health and health[name].held_as == identity:
            health[name] = replace(health[name], failed_days=0)
    rest_days = 0 if run.request.all_channels else config.sampling.max_backoff_days
    skipped = left_out(channels, health, setup.domain_set.domains, run.now, run.today, rest_days)
    rules = sampler = None
    if run.request.all_channels:
        picks = [Pick(c, "--all-channels") for name, c in channels.items() if name not in skipped]
    else:
        pool = [
            _prospect(c, health.get(c.id), known) for c in channels.values() if c.id not in skipped
        ]
        rules = sampling_rules(setup.catalog, config)
        sampler = Sampler(pool, rules, config.sampling.items_per_domain, run.seed)
        picks = sampler.pick_first_sample(config.sampling.rotation_share)
    planner = WavePlanner(picks, sampler, setup.personas, setup.assignment, config)
    taken = {*skipped, *(pick.channel.id for pick in picks)}
    rest = {name: c for name, c in channels.items() if name not in taken}
    return Sample(planner, rules, health, skipped, rest if config.collection.sweep else {})


def _prospect(channel: Channel, health: ChannelHealth | None, known: KnownEntries) -> Prospect:
    """Estimate what a channel will give, from its last visit or else from its name."""
    router = known.router
    if health and health.last_success and health.last_success >= known.since.date():
        record = known.count_by_domain(channel.id, end_of_day(health.last_success), fresh_only=True)
        return prospect_of(channel, router.domains, health, record)
    match = router.match(_WORD_BREAKS.sub(" ", channel.name), "", channel.language)
    # A name is short, so it is read as if the channel were a specialist in everything.
    hints = router.routes(match, {domain.id: 1.0 for domain in router.domains})
    return prospect_of(channel, router.domains, health, None, [hint.domain_id for hint in hints])


def fetch_in_waves(run: Run, sample: Sample, known: KnownEntries) -> Collected:
    """Plan, fetch and route each wave in turn, then the sweep. Entries are added to `known`."""
    collected, planner = Collected(), sample.planner
    failed: set[str] = set()
    supply: dict[str, Counter[str]] = {}
    # What the sweep will read, unless a wave adds it to the sample.
    rest = dict(sample.rest)
    screen = Screen(run, sample.health)

    def record(wave_number: int, task: Task, reading: Reading) -> None:
        identity = screen.identities.get(reading.channel_id)
        visit = _add_reading(run, sample, known, wave_number, task, reading, identity)
        collected.visits.append(visit)
        if reading.memory:
            collected.memories[visit.id] = reading.memory
        if reading.failure:
            failed.add(visit.id)
        else:
            supply[visit.id] = known.count_by_domain(visit.id, known.now, fresh_only=True)

    with Fetcher(run) as fetcher:
        fetch = partial(screen.fetch, fetcher)
        fetcher.queue([*planner.waiting_by_wave, list(rest.values())])
        while wave := planner.next_wave(Progress(frozenset(failed), supply)):
            for task in wave.tasks:
                rest.pop(task.pick.channel.id, None)
            # Beside the last planned wave, the sweep adds no wait of its own for a slow host.
            ahead = [] if planner.waiting else list(rest.values())
            facts, readings = _fetch_wave(run, wave, fetch, partial(record, wave.number), ahead)
            collected.waves.append(facts)
            # With no network, waiting out each wave in turn would only delay the bad news.
            is_offline = len(collected.waves) == 1 and planner.waiting and _unreachable(readings)
            if is_offline and _unreachable(fetcher.prefetch([*planner.waiting, *rest.values()])):
                break
        if rest:
            _sweep(run, rest, fetch, partial(record, 0))
    screen.refuse_portal_night()
    collected.visits.sort(key=lambda visit: visit.id)
    for place, visit in enumerate(collected.visits):
        if visit.id not in failed:
            routed = dict(sorted(known.count_by_domain(visit.id, known.now).items()))
            collected.visits[place] = visit.model_copy(update={"routed": routed})
    return collected


def _fetch_wave(
    run: Run, wave: Wave, fetch: _Fetch, on_reading: _OnReading, ahead: Sequence[Channel]
) -> tuple[WaveFacts, list[Reading]]:
    started, size = time.monotonic(), len(wave.tasks)
    run.world.on_event(WaveStarted(wave.number, wave.personas, size))
    tasks = {task.pick.channel.id: task for task in wave.tasks}
    readings = fetch(
        [task.pick.channel for task in wave.tasks],
        lambda reading: on_reading(tasks[reading.channel_id], reading),
        ahead,
    )
    facts = WaveFacts(
        wave=wave.number,
        personas=list(wave.personas),
        channels=size,
        failed=sum(reading.failure is not None for reading in readings),
        requests=sum(reading.requests for reading in readings),
        duration_sec=round(time.monotonic() - started, 3),
    )
    entries = sum(len(reading.entries) for reading in readings)
    run.world.on_event(
        WaveFinished(wave.number, size - facts.failed, facts.failed, entries, facts.duration_sec)
    )
    return facts, readings


def _sweep(
    run: Run, channels: Mapping[str, Channel], fetch: _Fetch, on_reading: _OnReading
) -> None:
    readings = fetch(
        list(channels.values()),
        lambda reading: on_reading(Task(Pick(channels[reading.channel_id], SWEEP), ""), reading),
    )
    failed = sum(reading.failure is not None for reading in readings)
    entries = sum(len(reading.entries) for reading in readings)
    run.world.on_event(SweepFinished(len(readings) - failed, failed, entries))


def _add_reading(
    run: Run,
    sample: Sample,
    known: KnownEntries,
    wave_number: int,
    task: Task,
    reading: Reading,
    identity: Identity | None,
) -> Visit:
    """Add a channel's entries, and describe the visit. The order of channels does not matter."""
    channel, failure, entries = task.pick.channel, reading.failure, []
    if failure is None:
        backlog = _backlog_urls(run, channel, sample.health.get(channel.id), reading)
        known.add_matches(reading.matches)
        entries = known.add_found(channel, reading.entries, backlog)
    return Visit.of(
        channel,
        wave=wave_number,
        persona_id=task.persona_id,
        reason=task.pick.reason,
        outcome="failed" if failure else "ok" if entries else "empty",
        method=reading.method,
        source_url=reading.source_url,
        title=identity.title if identity else None,
        link_host=identity.link_host if identity else None,
        unchanged=reading.unchanged,
        entries=len(entries),
        new_entries=sum(entry.entry_id in known.new_ids for entry in entries),
        span=None if failure else covered_span(entries, known.now.date()),
        warnings=list(reading.warnings),
        error_kind=failure.kind if failure else None,
        error=failure.message if failure else None,
        retry_at=stamp(failure.retry_at) if failure and failure.retry_at else None,
    )


def _backlog_urls(
    run: Run, channel: Channel, health: ChannelHealth | None, reading: Reading
) -> frozenset[str]:
    """Return the links that a page already had on the first visit. Undated, they are not news."""
    if not may_be_backlog(channel, reading):
        return frozenset()
    if health and health.last_success:
        # A page that takes over from a feed is on its first visit too.
        is_new_source = reading.method in ("listing", "sitemap") and reading.method != health.method
        return frozenset(entry.url for entry in reading.entries if is_new_source)
    # A run that wrote no round may have seen the page. Unless that counts, a catalog of
    # undated pages alone would stay on its first visit for ever.
    memory = run.caches.memories([channel.id]).get(channel.id)
    first = memory if memory and memory.fetched_at <= run.now else reading
    return frozenset(entry.url for entry in first.entries)


def _unreachable(readings: Iterable[Reading]) -> bool:
    return all(r.failure and r.failure.kind in ("dns", "connect") for r in readings)


def explain_empty_round(
    run: Run, visits: Sequence[Visit], known: KnownEntries
) -> NothingCollectedError:
    """Return the error that says why a run found no item."""
    cause, fix = _diagnose(run, visits, known)
    return NothingCollectedError(f"Nothing was collected, so no round was written: {cause}", fix)


def _diagnose(run: Run, visits: Sequence[Visit], known: KnownEntries) -> tuple[str, str]:
    days = run.config.collection.lookback_days
    if not visits:
        return "the catalog has no channel that may be asked now.", "see `tcx channels list`"
    answered = [visit.id for visit in visits if visit.outcome != "failed"]
    if not answered:
        return _all_failed(visits)
    entries = [entry for name in answered for entry in known.entries_of(name)]
    news = [entry.published for entry in entries if entry.date_source != "backlog"]
    if entries and not news:
        cause = "the channels showed only undated links, which are not news on a first visit."
        return cause, "run again later; links that are new by then will be listed"
    if not news and known.later_entries:
        cause = f"all {known.later_entries} entries are dated after --as-of {run.today}."
        return cause, "give a later day, or leave --as-of out; feeds hold only recent entries"
    if not news or (known.now - max(news)).days >= days:
        newest = f"; the newest is of {max(news).date()}" if news else ""
        count = f"{len(answered)} channel{'s' * (len(answered) != 1)}"
        cause = f"{count} answered, with no entry from the last {days} days{newest}."
        fix = "raise collection.lookback_days, or give an earlier day with --as-of"
        return (
            cause,
            fix if run.request.as_of else f"check the clock, which says {run.today}; or {fix}",
        )
    muted = sum(map(known.is_muted, entries))
    if muted and not any(visit.routed for visit in visits):
        cause = f"mute rules hide {muted} of {len(entries)} entries, and no other matched a domain."
        return cause, "`tcx mute` lists the rules, and `tcx mute WORD --remove` lifts one"
    if any(visit.routed for visit in visits if visit.reason == SWEEP):
        cause = "only channels outside the sample had news of a domain, and no two had the same."
        return cause, "list from every channel with --all-channels"
    router = known.router
    terms, fix = advice_for(router.domains[0], router, run.reads_every_channel)
    cause = f"none of {len(news)} entries matched a domain."
    return f"{cause} Terms tried for {router.domains[0].name}: {', '.join(terms)}.", fix


def _all_failed(visits: Sequence[Visit]) -> tuple[str, str]:
    [(kind, _)] = Counter(visit.error_kind for visit in visits).most_common(1)
    example = next(visit for visit in visits if visit.error_kind == kind)
    cause = f"every channel failed ({example.id}: {example.error})."
    if kind in _NO_NETWORK:
        fix = f"check the connection and any proxy (HTTPS_PROXY). {_TRY_THE_DEMO}"
        return f"{cause} The network seems to be unreachable.", fix
    return cause, f"`tcx channels check` tries each channel and gives its error. {_TRY_THE_DEMO}"
