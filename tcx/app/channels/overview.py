"""`tcx channels list`: each channel with what the rounds say about it."""

from dataclasses import dataclass
from datetime import date, datetime

from tcx.app.request import RunRequest, World
from tcx.app.setup import chosen_catalog
from tcx.inputs.config import load_config
from tcx.inputs.domains.resolve import resolve_domains
from tcx.model.catalog import Channel, without_credentials
from tcx.model.health import ChannelHealth
from tcx.model.times import end_of_day
from tcx.plan.absence import left_out
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout


@dataclass(frozen=True, slots=True)
class Standing:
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


def moment_of(request: RunRequest, world: World) -> datetime:
    return end_of_day(request.as_of) if request.as_of else world.clock()


def list_channels(request: RunRequest, world: World) -> list[Standing]:
    loaded = load_config(request.config)
    channels = chosen_catalog(request.catalog, loaded).channels
    now = moment_of(request, world)
    with read_history(Layout(loaded.root(request.root)), update=False) as database:
        health = Past(database, now.date()).health(channels.values())
    most = loaded.config.sampling.max_backoff_days
    domains = resolve_domains(loaded.config.inputs.domains, loaded.folder).domains
    absent = left_out(channels, health, domains, now, now.date(), most)
    return [Standing(c, health.get(name), absent.get(name)) for name, c in channels.items()]


def standing_document(standing: Standing) -> dict[str, object]:
    channel, health = standing.channel, standing.health
    answered = health if health and health.last_success else None
    return {
        "id": channel.id,
        "name": channel.name,
        "url": channel.public_url,
        "feed_url": channel.feed_url and without_credentials(channel.feed_url),
        "shard": channel.shard,
        "region": channel.region,
        "languages": list(channel.languages),
        "domains": list(channel.domains),
        "status": standing.status,
        "method": health and health.method,
        "last_visit": _day(health.last_visit if health else None),
        "last_success": _day(health.last_success if health else None),
        "entries": answered and answered.entries,
        "yield": answered and answered.routed,
        "failed_days": health.failed_days if health else 0,
        "last_error": health and health.last_error,
        "resting": standing.resting,
    }


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None
