"""Inspect a catalog without changing it: `tcx channels list`, `check` and `export`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from pathlib import Path

from tcx.app.request import ChannelRead, RunRequest, World
from tcx.app.setup import chosen_catalog
from tcx.collect.channel import read_channels
from tcx.collect.visit import ReadContext
from tcx.errors import InputError
from tcx.inputs.channel_fields import channel_address, has_scheme
from tcx.inputs.config import LoadedConfig, load_config
from tcx.inputs.domain_sets import resolve_domains
from tcx.inputs.validation import nearest
from tcx.model.channels import Catalog, Channel, ChannelHealth
from tcx.model.entries import Reading
from tcx.model.formats import end_of_day, stamp
from tcx.model.private_urls import MASK, redacted, secrets_in, without_credentials
from tcx.plan.sampler import left_out
from tcx.report.opml import render_opml
from tcx.store import disk
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout

_FEED_METHODS = ("feed_hint", "feed", "feed_link", "feed_path")


@dataclass(frozen=True, slots=True)
class ChannelStatus:
    """A channel, with what earlier rounds recorded about it."""

    channel: Channel
    # None: never visited.
    health: ChannelHealth | None
    # Why the next sampled round will not ask it.
    resting: str | None

    @property
    def is_failing(self) -> bool:
        return bool(self.health and self.health.failed_days)

    @property
    def status(self) -> str:
        if not self.channel.alive:
            return "off"
        if self.resting:
            return "resting"
        return "failing" if self.is_failing else "ok" if self.health else "new"


def list_channels(request: RunRequest, world: World) -> list[ChannelStatus]:
    """Return the status of every channel in the catalog."""
    loaded = load_config(request.config)
    channels = chosen_catalog(request.catalog, loaded).channels
    now = _now(request, world)
    with read_history(Layout(loaded.root(request.root)), update=False) as database:
        health = Past(database, now.date()).health(channels.values())
    most = loaded.config.sampling.max_backoff_days
    domains = resolve_domains(loaded.config.inputs.domains, loaded.folder).domains
    absent = left_out(channels, health, domains, now, now.date(), most)
    return [ChannelStatus(c, health.get(name), absent.get(name)) for name, c in channels.items()]


def status_document(state: ChannelStatus) -> dict[str, object]:
    """Return what `tcx channels list --json` prints for a channel."""
    channel, health = state.channel, state.health
    answered = health if health and health.last_success else None
    return {
        "id": channel.id,
        "name": channel.name,
        "url": channel.public_url,
        "feed_url": channel.feed_url and redacted(channel.feed_url),
        "shard": channel.shard,
        "region": channel.region,
        "languages": list(channel.languages),
        "domains": list(channel.domains),
        "status": state.status,
        "method": health and health.method,
        "last_visit": _day(health.last_visit if health else None),
        "last_success": _day(health.last_success if health else None),
        "entries": answered and answered.entries,
        "yield": answered and answered.routed,
        "failed_days": health.failed_days if health else 0,
        "last_error": health and health.last_error,
        "resting": state.resting,
    }


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None


@dataclass(frozen=True, slots=True)
class Check:
    """The result of reading one channel now."""

    # The id of a channel that was named by its address is that address.
    channel: Channel
    reading: Reading

    @property
    def status(self) -> str:
        return "failed" if self.reading.failure else "ok" if self.reading.entries else "empty"

    @property
    def feed_url(self) -> str | None:
        return self.reading.source_url if self.reading.method in _FEED_METHODS else None


def check_channels(
    targets: Sequence[str],
    request: RunRequest,
    world: World,
    selector: str | None = None,
    timezone: str | None = None,
) -> list[Check]:
    """Read the channels that `targets` name by address or id, or else the whole catalog."""
    loaded = load_config(request.config)
    channels = [
        replace(c, selector=selector or c.selector, timezone=timezone or c.timezone)
        for c in _channels(targets, request, loaded)
    ]
    return read_now(channels, request, loaded, world)


def read_now(
    channels: Sequence[Channel], request: RunRequest, loaded: LoadedConfig, world: World
) -> list[Check]:
    """Read channels as a round would on a first visit, and store nothing."""

    def report(reading: Reading) -> None:
        error = reading.failure.message if reading.failure else None
        name = redacted(reading.channel_id)
        world.on_event(ChannelRead(name, len(reading.entries), error))

    context = ReadContext(
        settings=loaded.config.collection,
        now=_now(request, world).astimezone(UTC).replace(microsecond=0),
        transport=world.transport,
        environ=world.environ,
    )
    if any(channel.api for channel in channels):
        context = _with_queries(context, loaded)
    readings = {r.channel_id: r for r in read_channels(channels, {}, context, report)}
    return [Check(channel, readings[channel.id]) for channel in channels]


def check_document(check: Check) -> dict[str, object]:
    """Return what `tcx channels check --json` prints for a channel."""
    reading = check.reading
    return {
        "url": check.channel.public_url,
        "status": check.status,
        "method": reading.method,
        "feed_url": check.feed_url and redacted(check.feed_url),
        "error": reading.failure.message if reading.failure else None,
        "entries": [
            {
                "title": entry.title,
                "url": entry.url,
                "published": stamp(entry.published) if entry.published else None,
                "publisher": entry.publisher,
                "summary": entry.summary,
            }
            for entry in reading.entries
        ],
    }


def _channels(targets: Sequence[str], request: RunRequest, loaded: LoadedConfig) -> list[Channel]:
    # A wrong address is that channel's failure, so that the others are still checked.
    addresses = [channel_address(t) or (t if has_scheme(t) else None) for t in targets]
    may_name_ids = bool(request.catalog) and not all(map(has_scheme, targets))
    if targets and all(addresses) and not may_name_ids:
        return [Channel(url, url, url) for url in addresses if url]
    catalog = chosen_catalog(request.catalog, loaded)
    named = [_channel(t, url, catalog) for t, url in zip(targets, addresses, strict=True)]
    return named or list(catalog.channels.values())


def _channel(target: str, url: str | None, catalog: Catalog) -> Channel:
    spellings = (c for name, c in catalog.channels.items() if name.lower() == target.lower())
    if channel := catalog.channels.get(target) or next(spellings, None):
        return channel
    if url:
        return Channel(url, url, url)
    close = nearest(target, catalog.channels)
    fix = "`tcx channels list` shows the ids; name another catalog with --catalog"
    raise InputError(
        f"{redacted(target)!r} is neither an address nor a channel id in {catalog.index_path}.",
        f"did you mean {close}? {fix}" if close else fix,
    )


def _with_queries(context: ReadContext, loaded: LoadedConfig) -> ReadContext:
    # Imported here: only API channels need the lexicons, which are slow to load.
    from tcx.app.matching import build_router, with_queries

    domain_set = resolve_domains(loaded.config.inputs.domains, loaded.folder)
    return with_queries(context, build_router(domain_set.domains))


@dataclass(frozen=True, slots=True)
class Export:
    """A catalog as OPML, with what the user should be told about it."""

    opml: str
    channels: int
    # How many have no known feed, so that another reader has to find one.
    without_feed: int
    # The ids of those whose user name and password were left out.
    stripped: list[str]
    # The ids of those whose token is in the document, since no reader could do without it.
    with_token: list[str]


def export_channels(request: RunRequest, world: World) -> Export:
    """Render the catalog as OPML, and write it to `request.output` if that is set."""
    loaded = load_config(request.config)
    channels = chosen_catalog(request.catalog, loaded).channels.values()
    with read_history(Layout(loaded.root(request.root)), update=False) as database:
        past = Past(database, _now(request, world).date())
        feeds = {c.id: feed for c in channels if (feed := _feed_last_read(c, past))}
    opml = render_opml(channels, feeds)
    if request.output:
        _write(request.output, opml.encode())
    return Export(
        opml,
        len(channels),
        sum(not channel.feed_url and channel.id not in feeds for channel in channels),
        [channel.id for channel in channels if _has_credentials(channel)],
        [channel.id for channel in channels if any(map(secrets_in, channel.urls))],
    )


def _feed_last_read(channel: Channel, past: Past) -> str | None:
    visit = past.last_visit(channel.id)
    if visit and visit.url == channel.public_url and visit.method in _FEED_METHODS:
        return reusable(visit.source_url)
    return None


def reusable(found: str | None) -> str | None:
    """Return an address that a site gave, unless it lost a secret or would name a variable."""
    return None if not found or MASK in found or "${" in found else found


def _has_credentials(channel: Channel) -> bool:
    return any(url != without_credentials(url) for url in channel.urls)


def _write(path: Path, content: bytes) -> None:
    if path.is_dir():
        raise InputError.at(path, "", "is a folder", f"name a file, such as {path / 'tcx.opml'}")
    with disk.failing_as(f"Could not write {path}"):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device cannot be replaced.
        else:
            disk.make_folder(path.parent)
            disk.replace_file(path.resolve(), content)


def _now(request: RunRequest, world: World) -> datetime:
    return end_of_day(request.as_of) if request.as_of else world.clock()
