"""Create or extend a catalog, so that it is valid at every moment.

A shard and its count in the index are two files, and only one can be replaced at a time. So the
index first moves to a full copy of each grown shard, and moves back once the shard has caught up.
Files are edited as text, so the user's comments and layout are kept.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock

from tcx.errors import InputError
from tcx.inputs.catalog import CatalogIndex, Shard, read_index
from tcx.inputs.files import KeyPath, read_data, read_text
from tcx.model.channels import Channel
from tcx.store import disk
from tcx.text.yaml_editing import UnsafeEditError, with_appended, with_value
from tcx.text.yaml_text import dump_yaml

_COPY_MARK = ".tcx-new"
_NEW_INDEX = """\
# A catalog of channels for tcx. `tcx channels add` and `tcx channels import` extend it.
# If you edit a shard yourself, keep its count, total_channels and catalog_size in step.
catalog:
  version: user-1
  policy_version: sdx-1.5
  total_channels: 0
  shard_key: format
  acceptance:
    catalog_size: 0
    lock_eligible: true
shards: []
basis:
  status: not_computed
  scope: chosen by the user, overlap between channels not measured
reports: {}
"""


@dataclass
class _Change:
    """The new text of the index and of each shard."""

    index: str
    new_files: dict[Path, str] = field(default_factory=dict)
    grown: list[tuple[Shard, str]] = field(default_factory=list)


@contextmanager
def hold_catalog(index_path: Path) -> Iterator[None]:
    """Lock the catalog. Hold it from reading to writing, or a concurrent edit may be lost."""
    with disk.failing_as(f"Could not write the catalog {index_path.parent}"):
        disk.make_folder(index_path.parent)
        with FileLock(index_path.parent / ".tcx-lock"):
            yield


def add_channels(index_path: Path, channels: Sequence[Channel]) -> None:
    """Add the channels, creating the catalog if there is none.

    The caller must be inside `hold_catalog`, and have loaded any existing catalog without an error.
    """
    try:
        if not index_path.exists():
            _commit(index_path, _plan_new_catalog(index_path, channels), None)
            return
        _finish_interrupted(read_index(index_path))
        index = read_index(index_path)
        _commit(index_path, _plan_extension(index, channels), index)
    except UnsafeEditError:
        problem = "cannot be extended without changing what else it says; no channel was added"
        fix = (
            "write out its YAML aliases, or name a new folder and pass --catalog twice to use both"
        )
        raise InputError.at(index_path, "", problem, fix) from None


def _plan_new_catalog(index_path: Path, channels: Sequence[Channel]) -> _Change:
    change = _Change(_NEW_INDEX)
    for name, records in _records_by_shard(channels, "format").items():
        path = _new_shard_file(change, index_path.parent, name, records)
        listed = {"format": name, "path": path, "count": len(records)}
        change.index = with_appended(change.index, ["shards"], [listed])
    for keys in (["catalog", "total_channels"], ["catalog", "acceptance", "catalog_size"]):
        change.index = with_value(change.index, keys, len(channels))
    return change


def _plan_extension(index: CatalogIndex, channels: Sequence[Channel]) -> _Change:
    change = _Change(read_text(index.path))
    nested = index.content.get("catalog")
    header = index.content | nested if isinstance(nested, dict) else index.content
    shard_key = header.get("shard_key", "format")
    shards = {shard.name: shard for shard in index.shards}
    first = index.shards[0].place
    for name, records in _records_by_shard(channels, shard_key).items():
        if shard := shards.get(name):
            at = ["channels"] if isinstance(read_data(shard.file), dict) else []
            change.grown.append((shard, with_appended(read_text(shard.file), at, records)))
            size = shard.count + len(records)
            change.index = with_value(change.index, [*shard.place, "count"], size)
            continue
        path = _new_shard_file(change, index.path.parent, name, records)
        listed = dict.fromkeys(["path", *_paths_at(index, first)], path) | {"count": len(records)}
        in_list = isinstance(first[-1], int)
        more: Any = [{shard_key: name} | listed] if in_list else {name: listed}
        change.index = with_appended(change.index, first[:-1], more)
    for keys, size in index.declared_sizes:
        change.index = with_value(change.index, keys, size + len(channels))
    return change


def _commit(index_path: Path, change: _Change, index: CatalogIndex | None) -> None:
    """Write the change in an order that keeps the catalog valid after every step."""
    copies = [(_copy_path(shard.file), text, shard.file) for shard, text in change.grown]
    steps = [*copies, *((path, text, path) for path, text in change.new_files.items())]
    if index and change.grown:
        interim = change.index
        for shard, _ in change.grown:
            for key, path in _paths_at(index, shard.place).items():
                moved = re.sub(r"(\.[^./\\]*)?$", rf"{_COPY_MARK}\1", path, count=1)
                interim = with_value(interim, [*shard.place, key], moved)
        steps.append((index_path, interim, index_path))
        steps += [(shard.file, text, shard.file) for shard, text in change.grown]
    steps.append((index_path, change.index, index_path))
    disk.replace_texts(steps)
    for copy, *_ in copies:
        copy.unlink()


def _finish_interrupted(index: CatalogIndex) -> None:
    """Move the index back from the copies at which an interrupted command left it."""
    copies = [shard for shard in index.shards if _COPY_MARK in shard.file.name]
    if not copies:
        return
    text, steps = read_text(index.path), []
    for shard in copies:
        home = shard.file.with_name(shard.file.name.replace(_COPY_MARK, ""))
        steps.append((home, read_text(shard.file), shard.file))
        for key, path in _paths_at(index, shard.place).items():
            text = with_value(text, [*shard.place, key], path.replace(_COPY_MARK, ""))
    disk.replace_texts([*steps, (index.path, text, index.path)])
    for shard in copies:
        shard.file.unlink()


def _copy_path(file: Path) -> Path:
    return file.with_name(file.stem + _COPY_MARK + file.suffix)


def _paths_at(index: CatalogIndex, place: KeyPath) -> dict[str, str]:
    """Return a shard's path by key. SDX gives it twice, as `file` and as `path`."""
    listed: Any = index.content
    for key in place:
        listed = listed[key]
    return {key: listed[key] for key in ("file", "path") if key in listed}


def _new_shard_file(change: _Change, folder: Path, name: str, records: list[Any]) -> str:
    """Add a shard file to the change, under a name that is not in use, and return its path."""
    stem = "-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "shard"
    if re.fullmatch(r"con|prn|aux|nul|(?:com|lpt)\d", stem):
        stem += "-shard"
    paths = (f"channels/{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    path = next(
        p for p in paths if not (folder / p).exists() and folder / p not in change.new_files
    )
    change.new_files[folder / path] = dump_yaml({"channels": records})
    return path


def _records_by_shard(channels: Sequence[Channel], shard_key: str) -> dict[str, list[Any]]:
    records = defaultdict(list)
    for channel in channels:
        cell = None if shard_key == "format" else channel.axis.get(shard_key)
        records[cell or channel.shard].append(_channel_record(channel))
    return dict(sorted(records.items()))


def _channel_record(channel: Channel) -> dict[str, Any]:
    """Return the channel as a shard lists it, without the scores that only SDX can give."""
    optional = {
        "feed_url": channel.feed_url,
        "domains": list(channel.domains),
        "publisher_group": channel.publisher,
        "api": channel.api,
        "api_url": channel.api_url,
        "selector": channel.selector,
        "timezone": channel.timezone,
        "headers_env": dict(channel.headers_env),
    }
    return {
        "id": channel.id,
        "name": channel.name,
        "url_pattern": channel.url,
        "axis": dict(channel.axis),
        "metrics": {} if channel.trust is None else {"trust_level": round(channel.trust * 10, 10)},
        "language": list(channel.languages),
        "url_alive": channel.alive,
    } | {key: value for key, value in optional.items() if value}
