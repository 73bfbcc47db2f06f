"""`tcx channels check`: read channels as a round would on a first visit, and keep nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC

from tcx.app.channels.overview import moment_of
from tcx.app.events import ChannelRead
from tcx.app.request import RunRequest, World
from tcx.app.setup import chosen_catalog
from tcx.collect.batch import read_channels
from tcx.collect.context import ReadContext
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig, load_config
from tcx.inputs.domains.resolve import resolve_domains
from tcx.inputs.subscriptions.addresses import channel_address, has_scheme
from tcx.inputs.validation import nearest
from tcx.model.catalog import Catalog, Channel, without_credentials
from tcx.model.reading import Reading
from tcx.model.times import stamp

FEED_METHODS = ("feed_hint", "feed", "feed_link", "feed_path")


@dataclass(frozen=True, slots=True)
class Check:
    # The id of a channel that was named by its address is that address.
    channel: Channel
    reading: Reading

    @property
    def status(self) -> str:
        return "failed" if self.reading.failure else "ok" if self.reading.entries else "empty"

    @property
    def feed_url(self) -> str | None:
        return self.reading.source_url if self.reading.method in FEED_METHODS else None


def check_channels(
    targets: Sequence[str],
    request: RunRequest,
    world: World,
    selector: str | None = None,
    timezone: str | None = None,
) -> list[Check]:
    """In the order of `targets`, which are addresses or ids. None at all: the whole catalog."""
    loaded = load_config(request.config)
    channels = [
        replace(c, selector=selector or c.selector, timezone=timezone or c.timezone)
        for c in _channels(targets, request, loaded)
    ]
    return read_now(channels, request, loaded, world)


def read_now(
    channels: Sequence[Channel], request: RunRequest, loaded: LoadedConfig, world: World
) -> list[Check]:
    def report(reading: Reading) -> None:
        error = reading.failure.message if reading.failure else None
        name = without_credentials(reading.channel_id)
        world.on_event(ChannelRead(name, len(reading.entries), error))

    context = ReadContext(
        settings=loaded.config.collection,
        now=moment_of(request, world).astimezone(UTC).replace(microsecond=0),
        queries=_queries(loaded) if any(channel.api for channel in channels) else {},
        transport=world.transport,
        environ=world.environ,
    )
    readings = {r.channel_id: r for r in read_channels(channels, {}, context, report)}
    return [Check(channel, readings[channel.id]) for channel in channels]


def check_document(check: Check) -> dict[str, object]:
    reading = check.reading
    return {
        "url": check.channel.public_url,
        "status": check.status,
        "method": reading.method,
        "feed_url": check.feed_url and without_credentials(check.feed_url),
        "error": reading.failure.message if reading.failure else None,
        "entries": [
            {
                "title": entry.title,
                "url": entry.url,
                "published": stamp(entry.published) if entry.published else None,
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
        f"{target!r} is neither an address nor a channel id in {catalog.index_path}.",
        f"did you mean {close}? {fix}" if close else fix,
    )


def _queries(loaded: LoadedConfig) -> Mapping[str, tuple[str, ...]]:
    # Imported here: only API channels need the lexicons, which are slow to load.
    from tcx.app.matching import build_router, search_queries

    domain_set = resolve_domains(loaded.config.inputs.domains, loaded.folder)
    return search_queries(build_router(domain_set.domains))
