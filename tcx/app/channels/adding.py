"""`tcx channels add` and `tcx channels import`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from tcx.app.channels.check import Check, read_now
from tcx.app.channels.merging import Merge
from tcx.app.channels.own_catalog import OwnCatalog
from tcx.app.request import RunRequest, World
from tcx.errors import InputError, TcxError
from tcx.inputs.config import load_config
from tcx.inputs.domains.names import one_line
from tcx.inputs.subscriptions.channels import channel_of
from tcx.inputs.subscriptions.labels import Labels, domain_named, language_tag
from tcx.inputs.subscriptions.load import read_subscriptions
from tcx.inputs.subscriptions.rows import Remark, Row
from tcx.model.catalog import Channel


@dataclass(frozen=True, slots=True)
class Addition:
    catalog: Path
    merge: Merge
    remarks: list[Remark]
    advice: list[str]
    check: Check | None = None


def add_channel(
    values: Mapping[str, str | None],
    catalog: str | None,
    request: RunRequest,
    world: World,
    check: bool = True,
) -> Addition:
    """`values` are the URL and the flags, under the names that a Row uses."""
    loaded, target = load_config(request.config), OwnCatalog.at(catalog)
    given = {key: value for key, value in values.items() if value}
    labels = target.labels()
    channel, faults = channel_of(Row(0, given), labels)
    if channel is None or faults:
        raise InputError(f"Nothing was added: {faults[0].text}.", "correct it, and run again")
    checked = None
    if check and target.extend([(0, channel)], dry_run=True).added:
        [checked] = read_now([replace(channel, id=channel.url)], request, loaded, world)
        channel = _as_read(channel, checked, keep_name="name" in given)
    remarks = [Remark(0, text, lost=False) for text in _novelties(channel, labels)]
    merged = target.extend([(0, channel)])
    remarks += _lookalikes(merged)
    return Addition(target.location, merged, remarks, target.advice(loaded), checked)


def import_channels(
    file: Path,
    catalog: str | None,
    config: Path | None = None,
    dry_run: bool = False,
    trusted: bool = False,
) -> Addition:
    """Makes no request. Only a `trusted` file may say where our secrets are sent."""
    loaded, target = load_config(config), OwnCatalog.at(catalog)
    found = read_subscriptions(file, target.labels())
    remarks, channels = list(found.remarks), []
    for line, channel in found.channels:
        if not trusted and (channel.headers_env or channel.api_url):
            text = (
                "headers_env and api_url were left out, since they can send your environment "
                "variables to a server; --trusted keeps them"
            )
            remarks.append(Remark(line, text, lost=False))
            channel = replace(channel, headers_env={}, api_url=None)
        channels.append((line, channel))
    merged = target.extend(channels, dry_run)
    remarks += _lookalikes(merged)
    return Addition(target.location, merged, sorted(remarks), target.advice(loaded))


def addition_document(addition: Addition) -> dict[str, object]:
    def lines(lost: bool) -> list[dict[str, object]]:
        return [{"line": r.line, "problem": r.text} for r in addition.remarks if r.lost == lost]

    return {
        "catalog": addition.catalog.as_posix(),
        "added": [{"id": c.id, "name": c.name, "url": c.public_url} for c in addition.merge.added],
        "duplicates": [
            {"line": twin.line, "url": twin.channel.public_url, "same_as": twin.same_as.id}
            for twin in addition.merge.duplicates
        ],
        "unusable": lines(lost=True),
        "warnings": lines(lost=False),
    }


def _as_read(channel: Channel, check: Check, keep_name: bool) -> Channel:
    reading = check.reading
    if reading.failure:
        problem = f"{channel.public_url} was not added: {reading.failure.message}."
        raise TcxError(problem, "check the address, or add it all the same with --no-check")
    language = language_tag(reading.language or "")
    is_elsewhere = (check.feed_url or "").rstrip("/") != channel.url.rstrip("/")
    return replace(
        channel,
        name=channel.name if keep_name else one_line(reading.title or "") or channel.name,
        languages=channel.languages or ((language,) if language else ()),
        feed_url=channel.feed_url or (check.feed_url if is_elsewhere else None),
    )


def _lookalikes(merged: Merge) -> list[Remark]:
    return [
        Remark(t.line, f"{t.channel.id} was kept, but may repeat {t.same_as.id}", lost=False)
        for t in merged.lookalikes
    ]


def _novelties(channel: Channel, labels: Labels) -> list[str]:
    """Values that are allowed, but may be slips."""
    cells = [
        f"{cell} is a new {axis} value; those in use are {', '.join(sorted(labels.axes[axis]))}"
        for axis, cell in channel.axis.items()
        if axis in labels.axes and not labels.cell(axis, cell)
    ]
    tags = [
        f"{tag} is not a built-in domain; the tag counts only in rounds with a domain of that name"
        for tag in channel.domains
        if not domain_named(tag)
    ]
    return cells + tags
