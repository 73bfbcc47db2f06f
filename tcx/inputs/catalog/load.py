"""Load one or more catalog trees as a single catalog."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from tcx.defaults import DEFAULTS_DIR
from tcx.inputs.catalog.axes import (
    axes_in_use,
    off_schema_warnings,
    read_axis_schema,
)
from tcx.inputs.catalog.index import CatalogIndex, check_size, find_index, read_index
from tcx.inputs.catalog.shards import read_shard
from tcx.inputs.files import error_at
from tcx.model.catalog import Catalog, Channel

BUILTIN = "builtin"
USUAL_INDEX = Path(".sdx/catalog/index.yaml")
_BUILTIN_INDEX = DEFAULTS_DIR / "catalog" / "index.yaml"


def load_catalog(sources: Sequence[str | Path] = (), axis_schema: Path | None = None) -> Catalog:
    """Each source is an index file, its folder, or the word `builtin`."""
    sources = sources or [USUAL_INDEX if USUAL_INDEX.is_file() else BUILTIN]
    paths = [
        _BUILTIN_INDEX if source == BUILTIN else find_index(Path(source)) for source in sources
    ]
    indexes = [read_index(path) for path in {path.resolve(): path for path in paths}.values()]
    misspelt: dict[str, str] = {}
    channels = _read_channels(indexes, misspelt)
    axes = read_axis_schema(axis_schema) if axis_schema else axes_in_use(channels.values())
    return Catalog(
        index_path=_joined(_shown(index.path) for index in indexes),
        version=_joined(index.version for index in indexes),
        policy_version=_joined(index.policy_version for index in indexes),
        lock_eligible=all(index.lock_eligible for index in indexes),
        basis_status=_joined(index.basis_status for index in indexes) or None,
        basis_scope=_joined(index.basis_scope for index in indexes) or None,
        snapshot_hash=_snapshot_hash(indexes, channels.values()),
        shards=tuple(dict.fromkeys(shard.name for index in indexes for shard in index.shards)),
        channels=channels,
        axes=axes,
        warnings=(*misspelt.values(), *off_schema_warnings(channels.values(), axes)),
    )


def _read_channels(indexes: Sequence[CatalogIndex], misspelt: dict[str, str]) -> dict[str, Channel]:
    channels: dict[str, Channel] = {}
    files: dict[str, Path] = {}
    for index in indexes:
        for shard in index.shards:
            for channel, place in read_shard(shard, index, misspelt):
                if channel.id in channels:
                    problem = f"duplicate channel id {channel.id}, also in {files[channel.id]}"
                    fix = "give one of the two another id"
                    raise error_at(shard.file, [*place, "id"], problem, fix)
                channels[channel.id], files[channel.id] = channel, shard.file
        check_size(index)
    return dict(sorted(channels.items()))


def _shown(path: Path) -> str:
    """A shipped catalog goes by name, because its path differs from machine to machine."""
    if path == _BUILTIN_INDEX:
        return BUILTIN
    if path.is_relative_to(DEFAULTS_DIR):
        return f"{BUILTIN}:{path.relative_to(DEFAULTS_DIR).parts[0]}"
    return path.as_posix()


def _joined(values: Iterable[str | None]) -> str:
    return " + ".join(dict.fromkeys(value for value in values if value))


def _snapshot_hash(indexes: Sequence[CatalogIndex], channels: Iterable[Channel]) -> str:
    """Of the content, not the bytes: saving a file in another encoding changes nothing."""
    fields = Channel.__dataclass_fields__
    content = [
        [[index.version, index.policy_version, index.lock_eligible] for index in indexes],
        [[getattr(channel, name) for name in fields] for channel in channels],
    ]
    return "sha256:" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
