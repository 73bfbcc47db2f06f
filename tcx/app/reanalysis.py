"""`tcx analyze`: make a new round from a stored round, or from someone else's news.md."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from tcx.analyze.gates import judge
from tcx.analyze.routing import Router
from tcx.analyze.selection.items import Panel, score_imported
from tcx.analyze.stories.grouping import group_stories
from tcx.app.matching import build_router
from tcx.app.muting import StoredRoundMuter
from tcx.app.output_copy import check_output
from tcx.app.request import RoundResult, RoundStarted, RunRequest, World
from tcx.app.run import Run, hold_store, perform
from tcx.app.setup import Setup, load_setup
from tcx.app.steps.analysing import add_findings, refine_with_model
from tcx.app.steps.describing import (
    describe_inputs,
    describe_round,
    describe_sampling,
    sampling_warnings,
    view_of,
)
from tcx.app.steps.grouping import group_entries
from tcx.app.steps.known_entries import KnownEntries
from tcx.app.steps.publishing import NewRound, publish
from tcx.app.steps.ranking import follow_developments, index_stories
from tcx.app.steps.user_rules import hide_muted, record_rules
from tcx.errors import InputError
from tcx.inputs.catalog import some_of
from tcx.inputs.config import LoadedConfig, chosen_model, load_config
from tcx.inputs.news_file import NewsItem, domains_of_news, field_text, field_url, read_news_file
from tcx.model.channels import Catalog, Channel
from tcx.model.domains import Domain, DomainSet, Persona, PersonaSet
from tcx.model.entries import Entry, Observation, Route, Window
from tcx.model.formats import end_of_day, round_day, stamp
from tcx.model.manifest import Inputs
from tcx.model.round import UNKNOWN_DATE, Item, ObservedEntry, RoundData
from tcx.model.sampling_log import Sampling, Visit
from tcx.store.layout import Layout
from tcx.store.round_folder import RoundFolder
from tcx.text.dates import parse_date
from tcx.text.urls import clean_url

_Dated = tuple[NewsItem, datetime | None]
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def analyze_input(given: Path | None, request: RunRequest, world: World) -> RoundResult:
    """Analyse a news.md, or a round given by folder or id; by default the newest round."""
    loaded = load_config(request.config)
    root = loaded.root(request.root)
    if request.domains is not None:
        fix = "leave out --domains, or run `tcx full --domains ...`"
        raise InputError("`tcx analyze` keeps the items, and so the domains, of its input.", fix)
    source = _locate(given, Layout(root), request)
    check_output(request.output, root)
    if source.name in ("round.json", "manifest.yaml", "news_items.yaml"):
        source = source.parent
    folder = RoundFolder(source if source.is_dir() else source.parent)
    if not folder.is_legacy and (source.is_dir() or _is_unedited_news(source, folder)):
        return analyze_stored_round(folder, request, loaded, world)
    news = source / "news.md" if source.is_dir() else source
    if request.output and (request.output / "news.md").resolve() == news.resolve():
        raise InputError(
            f"--output {request.output} would replace the input.", "name another folder"
        )
    return analyze_news_file(news, request, loaded, world)


def _locate(given: Path | None, layout: Layout, request: RunRequest) -> Path:
    rounds = layout.find_rounds()
    if given is None:
        visible = [
            p for name, p in rounds.items() if round_day(name) <= (request.as_of or round_day(name))
        ]
        if not visible:
            fix = "run `tcx collect` first, or name a news.md or a round with --input"
            raise InputError(f"{layout.root} has no round to analyse.", fix)
        return visible[-1]
    if given.exists():
        return given
    if given.name in rounds:
        return rounds[given.name]
    fix = "name a news.md, a round's folder, or an id from `tcx rounds`"
    raise InputError.at(given, "", "no such file or round", fix)


def _is_unedited_news(file: Path, folder: RoundFolder) -> bool:
    return file.name == "news.md" and not folder.faults()


def analyze_stored_round(
    folder: RoundFolder, request: RunRequest, loaded: LoadedConfig, world: World
) -> RoundResult:
    """Analyse one of our own rounds again. Its items stay as they are, unless they are muted."""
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
            known = _entries_of(run, source, observed, sampling.removed)
            grouped = group_entries(run, known, sampling.visits)
        window = grouped.window
        with run.stage("developments"):
            stories = index_stories(run, window)
            found = follow_developments(run, stories, {})
        data = RoundData(
            round_id=run.round_id,
            generated_at=stamp(run.now),
            evidence_until=stamp(known.now),
            mode="analyze",
            notice=source.notice,
            warnings=[*run.setup.warnings, *sampling_warnings(sampling)],
            domains=source.domains,
            personas=source.personas,
            channel_names=source.channel_names,
            items=source.items,
            followed=source.followed,
            # The items name the source's developments, so those stay too.
            developments=source.developments or found.listed,
        )
        data = StoredRoundMuter(run.database, run.config.mute, run.today).cleared(data)
        _require_items(data.items, source.round_id)
        data = add_findings(run, stories, data, found.groups)
        data, usage = refine_with_model(run, window, data, keep_items=True)
        data = record_rules(run, window, data, grouped.hidden, grouped.moved)
        data = judge(data, manifest.inputs, sampling, setup.catalog.channels, run.config)
        log = sampling.model_copy(update={"round_id": run.round_id})
        view = view_of(data, manifest.inputs, log, window.channels)
        new = NewRound(view, model_usage=usage, source_round=source.round_id)
        return publish(run, new, known.save_caches)

    with hold_store("analyze", request, setup, world) as store:
        return perform(steps, "analyze", request, setup, world, store)


def _require_items(items: Sized, source: object) -> None:
    if not items:
        fix = "`tcx mute` lists the rules, and `tcx mute WORD --remove` lifts one"
        raise InputError(f"The mute rules hide every item of {source}.", fix)


def _entries_of(
    run: Run, source: RoundData, observed: list[ObservedEntry], removed: list[str]
) -> KnownEntries:
    """Return history up to the source's time, plus what the source has and this root lacks."""
    until = datetime.fromisoformat(source.evidence_until or source.generated_at)
    known = KnownEntries(run, until, removed)
    own = [(_observed_entry(row), row.story_id) for row in observed]
    own += [(item.as_entry(until), item.story_id) for item in source.items]
    for entry, story_id in own:
        if entry.entry_id not in known.stories and entry.published >= known.since:
            known.put(entry)
            known.stories[entry.entry_id] = story_id
    return known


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
        publisher=row.publisher,
        categories=row.categories,
        authors=row.authors,
    )


def _setup_of(
    inputs: Inputs, source: RoundData, sampling: Sampling, request: RunRequest, loaded: LoadedConfig
) -> Setup:
    """Rebuild the inputs from the round's own records, since their files may be gone."""
    facts, domain_set = inputs.catalog, inputs.domain_set
    catalog = Catalog(
        **facts.model_dump(exclude={"catalog_size"}),
        shards=tuple(sampling.by_shard),
        channels={visit.id: visit.as_channel() for visit in sampling.visits},
        axes={},
    )
    domains = tuple(
        Domain(
            d.id,
            d.name,
            d.lexicon,
            tuple(d.keywords),
            tuple(d.exclude),
            description=d.description,
        )
        for d in domain_set.domains
    )
    personas = {
        p.id: Persona(p.id, p.name, p.cognitive_style, p.domain_lens, "", (), p.evaluation_bias)
        for p in source.personas
    }
    return Setup(
        config=loaded.config_for(loaded.root(request.root)),
        root=loaded.root(request.root),
        catalog=catalog,
        domain_set=DomainSet(domain_set.name, domains, domain_set.key),
        personas=PersonaSet(inputs.personas.version, inputs.personas.source, personas),
        assignment={domain.id: tuple(domain.personas) for domain in source.domains},
        warnings=loaded.warnings,
        sentence_model=chosen_model(loaded),
    )


def analyze_news_file(
    path: Path, request: RunRequest, loaded: LoadedConfig, world: World
) -> RoundResult:
    """Analyse a news.md that tcx did not collect. Its items are scored and marked as imported."""
    news = read_news_file(path)
    today = request.as_of or world.clock().date()
    listed, warnings = _dated_items(news.items, path, today, hide_later=bool(request.as_of))
    domain_set, domain_of = domains_of_news(news, path)
    setup = load_setup(request, loaded, domain_set)
    setup = replace(setup, warnings=(*setup.warnings, *warnings))
    world = replace(world, notice=world.notice or news.notice)

    def steps(run: Run) -> RoundResult:
        world.on_event(
            RoundStarted(run.round_id, len(domain_set.domains), len(setup.catalog.channels))
        )
        router = build_router(domain_set.domains)
        window, hidden = hide_muted(run, _window(run, listed, domain_of, router), ())
        _require_items(window.observations, path)
        stories, panel = index_stories(run, window), Panel(setup.personas, setup.assignment)
        items = score_imported(stories, panel, run.config, run.round_id)
        data = describe_round(run, window, [_without_made_up_date(item) for item in items], {})
        # More terms or channels would not lengthen a list that came from a file.
        domains = [d.model_copy(update={"terms_tried": [], "fix": ""}) for d in data.domains]
        data = data.model_copy(update={"domains": domains, "evidence_until": stamp(window.now)})
        inputs = describe_inputs(setup)
        sampling = describe_sampling(run, data, _visits(items, setup.catalog.channels), None, {})
        data, usage = refine_with_model(
            run, window, add_findings(run, stories, data, []), keep_items=False
        )
        data = record_rules(run, window, data, hidden)
        data = judge(data, inputs, sampling, setup.catalog.channels, run.config)
        view = view_of(data, inputs, sampling, window.channels)
        new = NewRound(
            view, model_usage=usage, source_round=news.round_id, source_file=path.as_posix()
        )
        return publish(run, new, save_caches=lambda: None)

    with hold_store("analyze", request, setup, world) as store:
        return perform(steps, "analyze", request, setup, world, store)


def _dated_items(
    items: Sequence[NewsItem], path: Path, today: date, hide_later: bool
) -> tuple[list[_Dated], list[str]]:
    """Date the items. A future date is unknown, so that one mistyped year moves no window."""
    # Its writer's day may be ahead of ours.
    last = today if hide_later else today + timedelta(days=1)
    listed: list[_Dated] = []
    later = []
    for item in items:
        published = _day_written(field_text(item, "date"))
        if published is None or published.date() <= last:
            listed.append((item, published))
        else:
            later.append(str(item.line))
            listed += [] if hide_later else [(item, None)]
    if not listed:
        raise InputError.at(path, "", f"every item is dated after {today}", "give a later --as-of")
    outcome = "left out" if hide_later else "listed without a date"
    warning = f"{path}: items dated after {today} are {outcome} (line {some_of(later)})."
    return listed, [warning] if later else []


def _day_written(text: str) -> datetime | None:
    """Read the day as written: moving 08:00+09:00 to UTC would make it the day before."""
    return parse_date(text[:10] if _ISO_DAY.match(text) else text)


def _window(
    run: Run, dated: Sequence[_Dated], domain_of: Mapping[str, str], router: Router
) -> Window:
    """Return a window of the file's items alone, as of the newest of them."""
    listed, dates = [item for item, _ in dated], [day for _, day in dated]
    now = end_of_day(max((day.date() for day in dates if day), default=run.today))
    channels = {
        item.channel_id: run.setup.catalog.channels.get(item.channel_id)
        or Channel(item.channel_id, item.channel_name or item.channel_id, "", shard="unknown")
        for item in listed
    }
    # The file's word stands: the same id may mean another channel in our catalog.
    channels |= {
        i.channel_id: replace(channels[i.channel_id], name=i.channel_name)
        for i in listed
        if i.channel_name
    }
    entries = [_entry(item, day, now) for item, day in zip(listed, dates, strict=True)]
    stories = group_stories(entries, {}).story_of
    observations = [
        Observation(entry, _routes(entry, domain_of[item.heading], router), stories[entry.entry_id])
        for item, entry in zip(listed, entries, strict=True)
    ]
    cited = frozenset(channels)
    return Window(now, router.domains, channels, observations, {}, cited, {}, cited)


def _entry(item: NewsItem, published: datetime | None, now: datetime) -> Entry:
    identity = f"{item.line}\n{item.channel_id}\n{item.title}".encode(errors="replace")
    return Entry(
        entry_id=hashlib.blake2b(identity, digest_size=10).hexdigest(),
        channel_id=item.channel_id,
        title=item.title,
        summary=field_text(item, "summary"),
        url=clean_url(field_url(item)) or "",
        published=published or now,
        date_source="page" if published else "first_seen",
        first_seen=now,
    )


def _routes(entry: Entry, domain_id: str, router: Router) -> tuple[Route, ...]:
    """Route to the file's domain first, then any others that the text belongs to."""
    found = router.routes(router.match(entry.title, entry.summary, None))
    own = next((route for route in found if route.domain_id == domain_id), Route(domain_id, 1, ()))
    return (replace(own, confidence=1.0), *(r for r in found if r.domain_id != domain_id))[:3]


def _without_made_up_date(item: Item) -> Item:
    return (
        item.model_copy(update={"date": UNKNOWN_DATE}) if item.date_source == "first_seen" else item
    )


def _visits(items: Sequence[Item], catalog: Mapping[str, Channel]) -> list[Visit]:
    """Return a visit for each catalog channel that the file cites, for gate G5."""
    counts = Counter(item.source_channel_id for item in items)
    persona_of = {item.source_channel_id: item.persona_id for item in items}
    return [
        Visit.of(
            catalog[name],
            wave=0,
            persona_id=persona_of[name],
            reason="cited by the imported file; not fetched",
            outcome="ok",
            entries=count,
        )
        for name, count in sorted(counts.items())
        if name in catalog
    ]
