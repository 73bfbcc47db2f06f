"""Analyse a news.md that tcx did not collect. Its items are scored, and marked as imported."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path

from tcx.analyze.gates import judge
from tcx.analyze.listing.imported import score_imported
from tcx.analyze.routing.router import Router
from tcx.analyze.stories.grouping import group_stories
from tcx.app.events import RoundStarted
from tcx.app.matching import build_router
from tcx.app.request import RunRequest, World
from tcx.app.result import RoundResult
from tcx.app.rounds.analysis import analyze, previous_data, refine
from tcx.app.rounds.emit import Draft, emit
from tcx.app.rounds.listing import start_round, with_channel_names
from tcx.app.rounds.manifest import describe_inputs
from tcx.app.rounds.run import Run, held_store, perform
from tcx.app.rounds.sampling_log import describe_sampling
from tcx.app.setup import load_setup
from tcx.errors import InputError
from tcx.inputs.catalog.axes import some_of
from tcx.inputs.config import LoadedConfig
from tcx.inputs.cues import load_cues
from tcx.inputs.news_domains import domains_of_news
from tcx.inputs.news_file import NewsItem, field_text, field_url, read_news_file
from tcx.model.catalog import Channel
from tcx.model.entries import Entry, Observation, Route
from tcx.model.items import UNKNOWN_DATE, Item
from tcx.model.sampling import Visit
from tcx.model.times import end_of_day, stamp
from tcx.model.window import Window
from tcx.report.view import RoundView
from tcx.text.dates import parse_date
from tcx.text.urls import clean_url

_Dated = tuple[NewsItem, datetime | None]
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d")


def analyze_news_file(
    path: Path, request: RunRequest, loaded: LoadedConfig, world: World
) -> RoundResult:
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
        window = _window(run, listed, domain_of, router)
        items = score_imported(
            window, setup.personas, setup.assignment, load_cues(), run.config, run.round_id
        )
        data = start_round(run, window, [_without_made_up_date(item) for item in items], router)
        # More terms or channels would not lengthen a list that came from a file.
        domains = [d.model_copy(update={"terms_tried": [], "fix": ""}) for d in data.domains]
        data = data.model_copy(update={"domains": domains, "evidence_until": stamp(window.now)})
        inputs = describe_inputs(setup, domain_set.domains)
        sampling = describe_sampling(run, data, _visits(items, setup.catalog.channels), None, {})
        data, usage = refine(run, analyze(run, window, data, previous_data(run)), keep_items=False)
        data = judge(data, inputs, sampling, setup.catalog.channels, run.config)
        view = RoundView(with_channel_names(data, window.channels), inputs, sampling)
        draft = Draft(
            view, model_usage=usage, source_round=news.round_id, source_file=path.as_posix()
        )
        return emit(run, draft, save_caches=lambda: None)

    with held_store("analyze", request, setup, world) as store:
        return perform(steps, "analyze", request, setup, world, store)


def _dated_items(
    items: Sequence[NewsItem], path: Path, today: date, hide_later: bool
) -> tuple[list[_Dated], list[str]]:
    """One mistyped year must not move the whole file's window, so a future date is unknown."""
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
    """The day as the file gives it: moving 08:00+09:00 to UTC would make it the day before."""
    return parse_date(text[:10] if _ISO_DAY.match(text) else text)


def _window(
    run: Run, dated: Sequence[_Dated], domain_of: Mapping[str, str], router: Router
) -> Window:
    """The file's items alone, as of the newest of them."""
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
    return Window(now, router.domains, channels, observations, {}, frozenset(channels), {})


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
    """The file's domain first, then any others that the text belongs to."""
    found = router.routes(router.match(entry.title, entry.summary, None))
    own = next((route for route in found if route.domain_id == domain_id), Route(domain_id, 1, ()))
    return (replace(own, confidence=1.0), *(r for r in found if r.domain_id != domain_id))[:3]


def _without_made_up_date(item: Item) -> Item:
    return (
        item.model_copy(update={"date": UNKNOWN_DATE}) if item.date_source == "first_seen" else item
    )


def _visits(items: Sequence[Item], catalog: Mapping[str, Channel]) -> list[Visit]:
    """G5 is measured over the catalog's channels that the file cites."""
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
