"""Read a catalog's index.yaml, in either of its layouts, and check its counts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tcx.errors import InputError
from tcx.inputs.files import KeyPath, error_at, read_data
from tcx.inputs.validation import ForeignModel, Line, validated
from tcx.model.section import Count


@dataclass(frozen=True, slots=True)
class Shard:
    name: str
    file: Path
    count: int
    # Where the index lists it.
    place: KeyPath


@dataclass(frozen=True, slots=True)
class CatalogIndex:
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


def find_index(location: Path) -> Path:
    """The index file, given itself, its folder, or the .sdx folder above that."""
    for candidate in (location, location / "index.yaml", location / "catalog" / "index.yaml"):
        if candidate.is_file():
            return candidate
    problem = "holds no index.yaml" if location.is_dir() else "no such catalog"
    raise InputError.at(location, "", problem, "name an SDX index.yaml, its folder, or `builtin`")


def read_index(path: Path) -> CatalogIndex:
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


def check_size(index: CatalogIndex) -> None:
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
