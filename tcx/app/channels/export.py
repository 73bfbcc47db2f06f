"""`tcx channels export`."""

from dataclasses import dataclass
from pathlib import Path

from tcx.app.channels.check import FEED_METHODS
from tcx.app.channels.overview import moment_of
from tcx.app.request import RunRequest, World
from tcx.app.setup import chosen_catalog
from tcx.errors import InputError
from tcx.inputs.config import load_config
from tcx.model.catalog import Channel, without_credentials
from tcx.report.opml import render_opml
from tcx.store import disk
from tcx.store.history.past import Past
from tcx.store.history.reading import read_history
from tcx.store.layout import Layout


@dataclass(frozen=True, slots=True)
class Export:
    opml: str
    channels: int
    # How many have no known feed, so that another reader has to find one.
    without_feed: int
    # The ids of those whose user name and password were left out.
    stripped: list[str]


def export_channels(request: RunRequest, world: World) -> Export:
    """Also writes `request.output`, if there is one."""
    loaded = load_config(request.config)
    channels = chosen_catalog(request.catalog, loaded).channels.values()
    with read_history(Layout(loaded.root(request.root)), update=False) as database:
        past = Past(database, moment_of(request, world).date())
        feeds = {c.id: feed for c in channels if (feed := _feed_last_read(c, past))}
    opml = render_opml(channels, feeds)
    if request.output:
        _write(request.output, opml.encode())
    return Export(
        opml,
        len(channels),
        sum(not channel.feed_url and channel.id not in feeds for channel in channels),
        [channel.id for channel in channels if _has_credentials(channel)],
    )


def _feed_last_read(channel: Channel, past: Past) -> str | None:
    visit = past.last_visit(channel.id)
    if visit and visit.url == channel.public_url and visit.method in FEED_METHODS:
        return visit.source_url
    return None


def _has_credentials(channel: Channel) -> bool:
    urls = filter(None, (channel.url, channel.feed_url, channel.api_url))
    return any(url != without_credentials(url) for url in urls)


def _write(path: Path, content: bytes) -> None:
    if path.is_dir():
        raise InputError.at(path, "", "is a folder", f"name a file, such as {path / 'tcx.opml'}")
    with disk.failing_as(f"Could not write {path}"):
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A pipe or a device cannot be replaced.
        else:
            disk.make_folder(path.parent)
            disk.replace_file(path.resolve(), content)
