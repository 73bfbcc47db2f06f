"""Load channel catalogs in SDX's layout: an index.yaml, and a file of channels for each shard."""

import difflib
import hashlib
import json
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.channel_fields import channel_address, domain_tag, language_tag
from tcx.inputs.files import KeyPath, error_at, read_data
from tcx.inputs.validation import ForeignModel, Line, Lines, validated
from tcx.model.channels import Catalog, Channel
from tcx.model.private_urls import redacted
from tcx.model.settings import Count

Axes = Mapping[str, tuple[str, ...]]

USUAL_SCHEMA = Path("skills/sdx/schemas/channel_entry.yaml")

_DOMAIN_ID = re.compile(r"[dD](\d\d)(?:_\w+)?")

BUILTIN = "builtin"
USUAL_INDEX = Path(".sdx/catalog/index.yaml")
_BUILTIN_INDEX = DEFAULTS_DIR / "catalog" / "index.yaml"


@dataclass(frozen=True, slots=True)
class Shard:
    """A file of channels, as the index lists it."""

    name: str
    file: Path
    count: int
    # Where the index lists it.
    place: KeyPath


@dataclass(frozen=True, slots=True)
class CatalogIndex:
    """The checked content of an index.yaml."""

    path: Path
    version: str
    policy_version: str
    lock_eligible: bool
    basis_status: str | None
    basis_scope: str | None
    shards: tuple[Shard, ...]
    declared_sizes: tuple[tuple[KeyPath, int], ...]
    content: dict[str, Any]


class _Header(ForeignModel):
    version: Line | None = None
    policy_version: Line | None = None
    total_channels: Count | None = None
    shard_key: Line = "format"


class _Acceptance(ForeignModel):
    catalog_size: Count
    lock_eligible: bool


class _Basis(ForeignModel):
    status: Line | None = None
    scope: Line | None = None


class _ShardEntry(ForeignModel):
    path: str
    count: Count


class _Metrics(ForeignModel):
    trust_level: Annotated[float, Field(ge=0, le=10)] | None = None


class _ChannelEntry(ForeignModel):
    id: Annotated[Line, Field(min_length=1)]
    url_pattern: Annotated[Line, Field(min_length=1)]
    name: Line | None = None
    axis: dict[Line, Line | None] | None = None
    language: Lines = Field(default_factory=list)
    metrics: _Metrics | None = None
    url_alive: bool | None = None
    publisher_group: Line | None = None
    domains: Lines = Field(default_factory=list)
    feed_url: Line | None = None
    api: Line | None = None
    api_url: Line | None = None
    selector: Line | None = None
    timezone: Line | None = None
    headers_env: dict[Line, Line] | None = None

    @field_validator("timezone")
    @classmethod
    def _zone_exists(cls, name: str | None) -> str | None:
        try:
            return ZoneInfo(name).key if name else None
        except (KeyError, ValueError, OSError):
            raise ValueError(f"{name!r} is not a time zone name such as Asia/Seoul") from None


def load_catalog(sources: Sequence[str | Path] = (), axis_schema: Path | None = None) -> Catalog:
    """Load the sources as one catalog. Each is an index file, its folder, or `builtin`.

    Without `axis_schema`, the axes are those that the channels use.
    """
    sources = sources or [USUAL_INDEX if USUAL_INDEX.is_file() else BUILTIN]
    paths = [
        _BUILTIN_INDEX if source == BUILTIN else find_index(Path(source)) for source in sources
    ]
    indexes = [read_index(path) for path in {path.resolve(): path for path in paths}.values()]
    misspelt: dict[str, str] = {}
    channels = _read_channels(indexes, misspelt)
    axes = _read_axis_schema(axis_schema) if axis_schema else axes_in_use(channels.values())
    return Catalog(
        index_path=_joined(_display_path(index.path) for index in indexes),
        version=_joined(index.version for index in indexes),
        policy_version=_joined(index.policy_version for index in indexes),
        lock_eligible=all(index.lock_eligible for index in indexes),
        basis_status=_joined(index.basis_status for index in indexes) or None,
        basis_scope=_joined(index.basis_scope for index in indexes) or None,
        snapshot_hash=_snapshot_hash(indexes, channels.values()),
        shards=tuple(dict.fromkeys(shard.name for index in indexes for shard in index.shards)),
        channels=channels,
        axes=axes,
        warnings=(*misspelt.values(), *_off_schema_warnings(channels.values(), axes)),
        shards_snapshot=_shards_snapshot(indexes),
    )


def find_index(location: Path) -> Path:
    """Return the index file, given itself, its folder, or the .sdx folder above that."""
    for candidate in (location, location / "index.yaml", location / "catalog" / "index.yaml"):
        if candidate.is_file():
            return candidate
    problem = "holds no index.yaml" if location.is_dir() else "no such catalog"
    raise InputError.at(location, "", problem, "name an SDX index.yaml, its folder, or `builtin`")


def read_index(path: Path) -> CatalogIndex:
    """Read an index whose fields stand at the top level or under `catalog:`."""
    content = read_data(path, numbers_as_text=True)
    if not isinstance(content, dict):
        fix = "name the index.yaml of an SDX catalog; `tcx channels import` makes one from a list"
        raise InputError.at(path, "line 1", "is not a catalog index", fix)
    nested = isinstance(content.get("catalog"), dict)
    header_at = ["catalog"] if nested else []
    header = validated(
        _Header, content | content["catalog"] if nested else content, path, header_at
    )

    def required(key: str, example: str) -> tuple[Any, KeyPath]:
        if nested and key in content["catalog"]:
            return content["catalog"][key], ["catalog", key]
        if key in content:
            return content[key], [key]
        raise InputError.at(path, key, "this required key is missing", f"add `{key}: {example}`")

    listed, shards_at = required("shards", "[{format: news, path: channels/news.yaml, count: 1}]")
    accepted, acceptance_at = required("acceptance", "{catalog_size: 1, lock_eligible: true}")
    basis_given, basis_at = required("basis", "{}")
    required("reports", "{}")
    acceptance = validated(_Acceptance, accepted, path, acceptance_at)
    basis = validated(_Basis, basis_given if isinstance(basis_given, dict) else {}, path, basis_at)
    sizes: list[tuple[KeyPath, int]] = [([*acceptance_at, "catalog_size"], acceptance.catalog_size)]
    if header.total_channels is not None:
        sizes.append(([*header_at, "total_channels"], header.total_channels))
    return CatalogIndex(
        path=path,
        version=header.version or "unknown",
        policy_version=header.policy_version or "unknown",
        lock_eligible=acceptance.lock_eligible,
        basis_status=basis.status,
        basis_scope=basis.scope,
        shards=_shards(listed, shards_at, header.shard_key, path),
        declared_sizes=tuple(sizes),
        content=content,
    )


def _check_size(index: CatalogIndex) -> None:
    total = sum(shard.count for shard in index.shards)
    for place, declared in index.declared_sizes:
        if declared != total:
            problem = f"is {declared}, but the shards' counts add up to {total}"
            raise error_at(index.path, place, problem, f"set it to {total}, or list the lost shard")


def _shards(listed: Any, at: KeyPath, shard_key: str, path: Path) -> tuple[Shard, ...]:
    if not listed or not isinstance(listed, dict | list):
        raise error_at(path, at, "lists no shards", "give each shard its `path` and `count`")
    shards = []
    for key, given in listed.items() if isinstance(listed, dict) else enumerate(listed):
        place = [*at, key]
        if isinstance(given, dict) and "file" in given:
            given = {"path": given["file"]} | given
        entry = validated(_ShardEntry, given, path, place)
        file = path.parent / entry.path.strip().replace("\\", "/")
        if not file.is_file():
            problem = f"the shard file {file} is missing"
            raise error_at(path, [*place, "path"], problem, "restore the file, or correct the path")
        named = given.get(shard_key) or given.get("name") or file.stem
        name = " ".join(str(key if isinstance(listed, dict) else named).split())
        shards.append(Shard(name, file, entry.count, place))
    return tuple(shards)


def _read_shard(
    shard: Shard, index: CatalogIndex, misspelt: dict[str, str]
) -> Iterator[tuple[Channel, KeyPath]]:
    """Yield each channel and its place in the file. Add a warning to `misspelt` for each typo."""
    content = read_data(shard.file, numbers_as_text=True)
    at: list[Literal["channels"]] = ["channels"] if isinstance(content, dict) else []
    listed: Any = (content.get("channels") if at else content) or []
    if not isinstance(listed, list):
        raise error_at(shard.file, at, "is not a list of channels", "start each one with `- id:`")
    if len(listed) != shard.count:
        problem = f"is {shard.count}, but {shard.file} holds {len(listed)} channels"
        fix = f"set it to {len(listed)} and update catalog_size, or restore the shard file"
        raise error_at(index.path, [*shard.place, "count"], problem, fix)
    for position, given in enumerate(listed):
        place: KeyPath = [*at, position]
        entry = validated(_ChannelEntry, given, shard.file, place)
        for key in given:
            meant = _intended_key(str(key))
            if meant and meant not in given and key not in misspelt:
                where = error_at(shard.file, [*place, key], "unknown key, ignored", "").problem
                misspelt[key] = f"{where}; did you mean `{meant}`?"
        yield _channel(entry, shard.name), place


@lru_cache(maxsize=256)
def _intended_key(key: str) -> str | None:
    """Return the key that this nearly spells. SDX has many other keys, which are ignored."""
    close = difflib.get_close_matches(key.lower(), _ChannelEntry.model_fields, 1, 0.85)
    return close[0] if close else None


def _channel(entry: _ChannelEntry, shard: str) -> Channel:
    trust = entry.metrics.trust_level if entry.metrics else None
    return Channel(
        id=entry.id,
        name=_public_name(entry.name or entry.id, entry.url_pattern),
        url=_address(entry.url_pattern),
        shard=shard,
        axis={axis: cell for axis, cell in (entry.axis or {}).items() if cell},
        languages=tuple(language_tag(word) or word for word in entry.language),
        trust=None if trust is None else trust / 10,
        publisher=entry.publisher_group or None,
        alive=entry.url_alive is not False,
        domains=tuple(_domain_id(tag) for tag in entry.domains if tag),
        feed_url=_address(entry.feed_url) if entry.feed_url else None,
        api=entry.api.lower() if entry.api else None,
        api_url=entry.api_url or None,
        selector=entry.selector or None,
        timezone=entry.timezone,
        headers_env=entry.headers_env or {},
    )


def _public_name(name: str, url: str) -> str:
    """A channel without a title may have been named after its address, token and all."""
    return redacted(name) if "/" in name and name in url else name


def _address(text: str) -> str:
    """Complete `example.org/news` and `feed://`. Other text is kept, and fails when fetched."""
    if text.startswith(("http://", "https://")):
        return text
    return channel_address(text) or text


def _domain_id(tag: str) -> str:
    """Return the id for a tag, which may be any name that --domains takes."""
    numbered = _DOMAIN_ID.fullmatch(tag)
    return f"D{numbered[1]}" if numbered else domain_tag(tag)


def _read_channels(indexes: Sequence[CatalogIndex], misspelt: dict[str, str]) -> dict[str, Channel]:
    channels: dict[str, Channel] = {}
    files: dict[str, Path] = {}
    for index in indexes:
        for shard in index.shards:
            for channel, place in _read_shard(shard, index, misspelt):
                if channel.id in channels:
                    problem = f"duplicate channel id {channel.id}, also in {files[channel.id]}"
                    fix = "give one of the two another id"
                    raise error_at(shard.file, [*place, "id"], problem, fix)
                channels[channel.id], files[channel.id] = channel, shard.file
        _check_size(index)
    return dict(sorted(channels.items()))


def _display_path(path: Path) -> str:
    """Show a built-in catalog by name, because its path differs from machine to machine."""
    if path == _BUILTIN_INDEX:
        return BUILTIN
    if path.is_relative_to(DEFAULTS_DIR):
        return f"{BUILTIN}:{path.relative_to(DEFAULTS_DIR).parts[0]}"
    return path.as_posix()


def _joined(values: Iterable[str | None]) -> str:
    return " + ".join(dict.fromkeys(value for value in values if value))


def _shards_snapshot(indexes: Sequence[CatalogIndex]) -> dict[str, dict[str, str | int]]:
    files = defaultdict(list)
    for index in indexes:
        for shard in index.shards:
            path = Path(os.path.relpath(shard.file, index.path.parent)).as_posix()
            files[shard.name].append((path, shard.count))
    return {
        name: {"path": _joined(path for path, _ in parts), "count": sum(n for _, n in parts)}
        for name, parts in files.items()
    }


def _snapshot_hash(indexes: Sequence[CatalogIndex], channels: Iterable[Channel]) -> str:
    """Hash the content and not the bytes, so that another encoding changes nothing."""
    fields = Channel.__dataclass_fields__
    content = [
        [[index.version, index.policy_version, index.lock_eligible] for index in indexes],
        [[getattr(channel, name) for name in fields] for channel in channels],
    ]
    return "sha256:" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _read_axis_schema(path: Path) -> Axes:
    content = read_data(path, numbers_as_text=True)
    system = content.get("axis_system") if isinstance(content, dict) else None
    axes = {
        str(name): tuple(map(str, cells))
        for name, cells in (system.items() if isinstance(system, dict) else ())
        if isinstance(cells, list)
    }
    if not axes:
        fix = "name SDX's channel_entry.yaml, or list each axis's cells under `axis_system:`"
        raise InputError.at(path, "axis_system", "defines no axes", fix)
    return axes


def axes_in_use(channels: Collection[Channel]) -> Axes:
    """Return the values that the channels have on each axis."""
    cells = defaultdict(set)
    for channel in channels:
        for axis, cell in channel.axis.items():
            cells[axis].add(cell)
    return {axis: tuple(sorted(found)) for axis, found in cells.items()}


def _off_schema_warnings(channels: Collection[Channel], axes: Axes) -> list[str]:
    unknown = defaultdict(list)
    for channel in channels:
        for axis, cell in channel.axis.items():
            if axis in axes and cell not in axes[axis]:
                unknown[axis, cell].append(channel.id)
    return [
        f"The {axis} value '{cell}' is not in the axis schema; kept for {some_of(ids)}."
        for (axis, cell), ids in sorted(unknown.items())
    ]


def some_of(ids: list[str], limit: int = 8) -> str:
    """Join the first `limit` ids, and count the rest."""
    rest = f" and {len(ids) - limit} more" if len(ids) > limit else ""
    return ", ".join(ids[:limit]) + rest
