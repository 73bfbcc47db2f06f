"""Add channels to the user's own catalog: `tcx channels add` and `tcx channels import`."""

import hashlib
import os
import re
import shlex
import subprocess
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from tcx.app.inspect_channels import Check, read_now, reusable
from tcx.app.request import RunRequest, World
from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError, TcxError
from tcx.inputs.catalog import BUILTIN, USUAL_INDEX, find_index, load_catalog
from tcx.inputs.channel_fields import Labels, domain_named, language_tag
from tcx.inputs.config import CONFIG_NAME, LoadedConfig, load_config
from tcx.inputs.domain_names import clean_name
from tcx.inputs.subscriptions import Remark, Row, channel_of, read_subscriptions
from tcx.model.channels import Channel
from tcx.model.private_urls import VARIABLE, without_credentials
from tcx.store.catalog_files import add_channels, hold_catalog
from tcx.text.paths import home_expanded
from tcx.text.urls import url_key
from tcx.text.yaml_text import dump_yaml

_OWN_PREFIX = "MY-"
_HOST = re.compile(r"://([^/?#:]*)")
_DEFAULT_FOLDER = Path("my-channels")
_INDEX_SUFFIXES = (".yaml", ".yml")


# A normalised address, and how it is read: by an API, or with a selector.
_Page = tuple[str, object]


@dataclass(frozen=True, slots=True)
class Duplicate:
    """A new channel, from this line of the input, that repeats one in the catalog."""

    line: int
    channel: Channel
    same_as: Channel


@dataclass(frozen=True, slots=True)
class Merge:
    """New channels, sorted into those that were added and those that the catalog had."""

    added: list[Channel]
    duplicates: list[Duplicate]
    # Added, though only a "www." or the like sets them apart: without a request we cannot tell.
    lookalikes: list[Duplicate]


@dataclass(frozen=True, slots=True)
class Addition:
    """The result of an add or an import."""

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
    """Check one channel and add it. `values` are its URL and flags, named as in a Row."""
    loaded, target = load_config(request.config), OwnCatalog.at(catalog)
    given = {key: value for key, value in values.items() if value}
    labels = target.labels()
    channel, faults = channel_of(Row(0, given), labels)
    if channel is None or faults:
        raise InputError(f"Nothing was added: {faults[0].text}.", "correct it, and run again")
    checked = None
    if check and target.extend([(0, channel)], dry_run=True).added:
        [checked] = read_now([replace(channel, id=channel.url)], request, loaded, world)
        channel = _completed_from_check(channel, checked, keep_name="name" in given)
    remarks = [Remark(0, text, lost=False) for text in _unfamiliar_labels(channel, labels)]
    merged = target.extend([(0, channel)])
    remarks += _lookalike_remarks(merged)
    return Addition(target.location, merged, remarks, target.advice(loaded), checked)


def import_channels(
    file: Path,
    catalog: str | None,
    config: Path | None = None,
    dry_run: bool = False,
    trusted: bool = False,
) -> Addition:
    """Add the channels of a subscription file, without making a request.

    Only a `trusted` file may use headers_env, api_url and ${NAME}, which can send secrets away.
    """
    loaded, target = load_config(config), OwnCatalog.at(catalog)
    found = read_subscriptions(file, target.labels())
    remarks, channels = list(found.remarks), []
    for line, channel in found.channels:
        if not trusted and VARIABLE.search(f"{channel.url} {channel.feed_url}"):
            text = "its address would send an environment variable to a server; --trusted allows it"
            remarks.append(Remark(line, text))
            continue
        if not trusted and (channel.headers_env or channel.api_url):
            text = (
                "headers_env and api_url were left out, since they can send your environment "
                "variables to a server; --trusted keeps them"
            )
            remarks.append(Remark(line, text, lost=False))
            channel = replace(channel, headers_env={}, api_url=None)
        channels.append((line, channel))
    merged = target.extend(channels, dry_run)
    remarks += _lookalike_remarks(merged)
    return Addition(target.location, merged, sorted(remarks), target.advice(loaded))


def addition_document(addition: Addition) -> dict[str, object]:
    """Return what --json prints for an add or an import."""

    def lines(lost: bool) -> list[dict[str, object]]:
        return [{"line": r.line, "problem": r.text} for r in addition.remarks if r.lost == lost]

    return {
        "catalog": addition.catalog.as_posix(),
        "added": [{"id": c.id, "name": c.name, "url": c.public_url} for c in addition.merge.added],
        "duplicates": [
            {"line": same.line, "url": same.channel.public_url, "same_as": same.same_as.id}
            for same in addition.merge.duplicates
        ],
        "unusable": lines(lost=True),
        "warnings": lines(lost=False),
    }


@dataclass(frozen=True, slots=True)
class OwnCatalog:
    """The catalog that `add` and `import` write to."""

    index: Path

    @classmethod
    def at(cls, given: str | None) -> "OwnCatalog":
        """Return the catalog that --catalog names. It need not exist yet."""
        location = home_expanded(given) if given else _DEFAULT_FOLDER
        if given == BUILTIN or location.resolve().is_relative_to(DEFAULTS_DIR.resolve()):
            fix = f"leave out --catalog to write to {_DEFAULT_FOLDER}, which can be used beside it"
            raise InputError("The built-in catalog cannot be changed.", fix)
        with suppress(InputError):
            return cls(find_index(location))
        return cls(location if location.suffix in _INDEX_SUFFIXES else location / "index.yaml")

    @property
    def location(self) -> Path:
        return self.index.parent if self.index.name == "index.yaml" else self.index

    def channels(self) -> list[Channel]:
        return list(load_catalog([self.index]).channels.values()) if self.index.exists() else []

    def labels(self) -> Labels:
        """Return the axis values in use: this catalog's first, then the built-in catalog's."""
        channels = [*self.channels(), *load_catalog([BUILTIN]).channels.values()]
        axes: dict[str, dict[str, None]] = {}
        for channel in channels:
            for axis, cell in ({"format": channel.shard} | dict(channel.axis)).items():
                axes.setdefault(axis, {})[cell] = None
        return Labels({axis: tuple(cells) for axis, cells in axes.items()})

    def extend(self, new: Sequence[tuple[int, Channel]], dry_run: bool = False) -> Merge:
        """Add the channels that the catalog lacks. Each comes with its line in the input."""
        salt = self.index.resolve().parent.name
        if dry_run:
            return _merge(self.channels(), new, salt)
        with hold_catalog(self.index):
            merged = _merge(self.channels(), new, salt)
            if merged.added:
                add_channels(self.index, merged.added)
        return merged

    def advice(self, loaded: LoadedConfig) -> list[str]:
        """Return lines that tell the user how to make rounds read this catalog."""
        configured = loaded.config.inputs.catalog
        names = [configured] if isinstance(configured, str) else list(configured or [])
        usual = USUAL_INDEX.parent.as_posix() if USUAL_INDEX.is_file() else BUILTIN
        paths = [loaded.file(name) for name in names] or [Path(usual)]
        sources = [path.as_posix() for path in paths]
        if any(self._is_at(path) for path in paths):
            owned = "SDX owns this catalog, and may drop the change when it next writes it."
            return ["`tcx full` reads this catalog.", *[owned] * self._is_at(USUAL_INDEX)]
        here = self.location.as_posix()
        beside = [n if n == BUILTIN else s for n, s in zip(names or [usual], sources, strict=True)]
        from_config = here if loaded.folder == Path() else self.location.resolve().as_posix()
        setting = {"inputs": {"catalog": [*(names or [usual]), from_config]}}
        return [
            f"To read it alone:  {_full_command([here])}",
            f"Beside the others: {_full_command([*beside, here])}",
            f"To make that the default, put this in {loaded.path or CONFIG_NAME}:",
            *(f"  {line}" for line in dump_yaml(setting).splitlines()),
        ]

    def _is_at(self, location: Path) -> bool:
        try:
            return find_index(location).resolve() == self.index.resolve()
        except InputError:
            return False


def _full_command(catalogs: Sequence[str]) -> str:
    words = ["tcx", "full", *(word for name in catalogs for word in ("--catalog", name))]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _completed_from_check(channel: Channel, check: Check, keep_name: bool) -> Channel:
    """Fill in the name, language and feed that the check found, or raise if it failed."""
    reading = check.reading
    if reading.failure:
        problem = f"{channel.public_url} was not added: {reading.failure.message}."
        raise TcxError(problem, "check the address, or add it all the same with --no-check")
    language = language_tag(reading.language or "")
    is_elsewhere = (check.feed_url or "").rstrip("/") != channel.url.rstrip("/")
    return replace(
        channel,
        name=channel.name if keep_name else clean_name(reading.title or "") or channel.name,
        languages=channel.languages or ((language,) if language else ()),
        feed_url=channel.feed_url or (reusable(check.feed_url) if is_elsewhere else None),
    )


def _lookalike_remarks(merged: Merge) -> list[Remark]:
    return [
        Remark(t.line, f"{t.channel.id} was kept, but may repeat {t.same_as.id}", lost=False)
        for t in merged.lookalikes
    ]


def _unfamiliar_labels(channel: Channel, labels: Labels) -> list[str]:
    """Return warnings about axis values and domains that are allowed, but may be typos."""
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


def _merge(existing: Collection[Channel], new: Iterable[tuple[int, Channel]], salt: str) -> Merge:
    """Set the duplicates among `new` aside, and give the other channels their ids.

    `salt` keeps the ids of two catalogs apart, should both hold one feed.
    """
    known: dict[_Page, dict[str, Channel]] = {}

    def remember(channel: Channel) -> None:
        for page, host in _sources(channel):
            known.setdefault(page, {}).setdefault(host, channel)

    for channel in existing:
        remember(channel)
    taken = {channel.id for channel in existing}
    result = Merge([], [], [])
    for line, channel in new:
        page, host = _sources(channel)[-1]
        alike = known.get(page, {})
        if same := alike.get(host):
            result.duplicates.append(Duplicate(line, channel, same))
            continue
        named = replace(channel, id=_free_id(channel, taken, salt))
        taken.add(named.id)
        result.added.append(named)
        if alike:
            result.lookalikes.append(Duplicate(line, named, next(iter(alike.values()))))
        # What an exported catalog held apart stays apart, even at one address.
        if not channel.id:
            remember(named)
    return result


def _sources(channel: Channel) -> list[tuple[_Page, str]]:
    """Return the channel's page and feed, each with its host. The last is the one that is read.

    One site may have several feeds, each a channel.
    """
    manner = (channel.api, channel.domains) if channel.api else channel.selector
    urls = filter(None, (channel.url, channel.feed_url))
    return [((url_key(url), manner), _host(url)) for url in urls]


def _host(url: str) -> str:
    found = _HOST.search(without_credentials(url))
    return found[1].lower() if found else ""


def _free_id(channel: Channel, taken: Collection[str], salt: str) -> str:
    """Derive an id from the address. A serial number could be reused, and inherit a history."""
    if channel.id.startswith(_OWN_PREFIX) and channel.id not in taken:
        return channel.id
    source = url_key(channel.feed_url or channel.url)
    digests = (hashlib.sha256(f"{salt} {source} {n}".encode(errors="replace")) for n in count())
    ids = (_OWN_PREFIX + digest.hexdigest()[:8] for digest in digests)
    return next(name for name in ids if name not in taken)
