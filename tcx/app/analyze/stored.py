"""Analyse one of our own rounds again. Its items stay as they are."""

from datetime import datetime

from tcx.analyze.gates import judge
from tcx.app.events import RoundStarted
from tcx.app.request import RunRequest, World
from tcx.app.result import RoundResult
from tcx.app.rounds.analysis import analyze, previous_data, refine
from tcx.app.rounds.emit import Draft, emit
from tcx.app.rounds.ledger import Ledger
from tcx.app.rounds.listing import with_channel_names
from tcx.app.rounds.run import Run, held_store, perform
from tcx.app.rounds.sampling_log import sampling_warnings
from tcx.app.rounds.window import group
from tcx.app.setup import Setup
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig
from tcx.model.catalog import Catalog
from tcx.model.domains import Domain, DomainSet
from tcx.model.entries import Entry
from tcx.model.manifest import Inputs
from tcx.model.observed import ObservedEntry
from tcx.model.personas import Persona, PersonaSet
from tcx.model.round import RoundData
from tcx.model.round_id import round_day
from tcx.model.sampling import Sampling
from tcx.model.times import stamp
from tcx.report.view import RoundView
from tcx.store.rounds import RoundFolder


def analyze_stored_round(
    folder: RoundFolder, request: RunRequest, loaded: LoadedConfig, world: World
) -> RoundResult:
    folder.refuse_if_newer()
    if faults := folder.faults():
        fix = "restore it from a backup; to use an edited news.md, name that file itself"
        raise InputError.at(folder.path, "", f"this round is damaged ({faults[0]})", fix)
    # Read before the lock is taken: latest/ may be another round by then.
    manifest, source, sampling = folder.manifest(), folder.data(), folder.sampling()
    day = datetime.fromisoformat(source.evidence_until or source.generated_at).date()
    if request.as_of and request.as_of < min(day, round_day(source.round_id)):
        problem = f"{source.round_id} holds news from after --as-of {request.as_of}."
        raise InputError(problem, "give a later day, or analyse an earlier round")
    observed = [ObservedEntry.model_validate(row) for row in folder.observed()]
    setup = _setup_of(manifest.inputs, source, sampling, request, loaded)
    if request.personas:
        problem = f"--personas cannot apply to {source.round_id}, which keeps its items' scores."
        raise InputError(problem, "leave it out, or give a copy of its news.md to score afresh")

    def steps(run: Run) -> RoundResult:
        world.on_event(RoundStarted(run.round_id, len(source.domains), sampling.total_pool))
        with run.stage("stories"):
            ledger = _ledger_of(run, source, observed)
            window = group(ledger, run.past, sampling.channels).window
        data = RoundData(
            round_id=run.round_id,
            generated_at=stamp(run.now),
            evidence_until=stamp(ledger.now),
            mode="analyze",
            notice=source.notice,
            warnings=[*setup.warnings, *sampling_warnings(sampling)],
            domains=source.domains,
            personas=source.personas,
            channel_names=source.channel_names,
            items=source.items,
        )
        data, usage = refine(run, analyze(run, window, data, previous_data(run)), keep_items=True)
        data = judge(data, manifest.inputs, sampling, setup.catalog.channels, run.config)
        log = sampling.model_copy(update={"round_id": run.round_id})
        view = RoundView(with_channel_names(data, window.channels), manifest.inputs, log)
        draft = Draft(view, model_usage=usage, source_round=source.round_id)
        return emit(run, draft, ledger.routing.save)

    with held_store("analyze", request, setup, world) as store:
        return perform(steps, "analyze", request, setup, world, store)


def _ledger_of(run: Run, source: RoundData, observed: list[ObservedEntry]) -> Ledger:
    """The history up to the source's time, and whatever the source holds that this root lacks."""
    until = datetime.fromisoformat(source.evidence_until or source.generated_at)
    ledger = Ledger(run, run.setup.domain_set.domains, until)
    own = [(_observed_entry(row), row.story_id) for row in observed]
    own += [(item.as_entry(until), item.story_id) for item in source.items]
    for entry, story_id in own:
        if entry.entry_id not in ledger.stories and entry.published >= ledger.since:
            ledger.put(entry)
            ledger.stories[entry.entry_id] = story_id
    return ledger


def _observed_entry(row: ObservedEntry) -> Entry:
    published, seen = datetime.fromisoformat(row.published), datetime.fromisoformat(row.first_seen)
    return Entry(
        row.entry_id,
        row.channel_id,
        row.title,
        row.summary,
        row.url,
        published,
        row.date_source,
        seen,
    )


def _setup_of(
    inputs: Inputs, source: RoundData, sampling: Sampling, request: RunRequest, loaded: LoadedConfig
) -> Setup:
    """A round describes its own inputs, so their files need not exist any more."""
    facts, domain_set = inputs.catalog, inputs.domain_set
    catalog = Catalog(
        **facts.model_dump(exclude={"catalog_size"}),
        shards=tuple(sampling.by_shard),
        channels={visit.id: visit.as_channel() for visit in sampling.channels},
        axes={},
    )
    domains = tuple(
        Domain(d.id, d.name, d.lexicon, tuple(d.keywords), tuple(d.exclude))
        for d in domain_set.domains
    )
    personas = {
        p.id: Persona(p.id, p.name, p.cognitive_style, p.domain_lens, "", (), p.evaluation_bias)
        for p in source.personas
    }
    return Setup(
        config=loaded.config,
        root=loaded.root(request.root),
        catalog=catalog,
        domain_set=DomainSet(domain_set.name, domains, domain_set.key),
        personas=PersonaSet(inputs.personas.version, inputs.personas.source, personas),
        assignment={domain.id: tuple(domain.personas) for domain in source.domains},
        warnings=loaded.warnings,
    )
