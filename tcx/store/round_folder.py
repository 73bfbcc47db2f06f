"""Read and check a round's folder, written by tcx or by the older tools."""

import gzip
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from tcx.errors import StoreError
from tcx.model.formats import file_digest, is_round_id
from tcx.model.manifest import Manifest
from tcx.model.round import RoundData
from tcx.model.sampling_log import Sampling, SamplingLog
from tcx.store.disk import read_folder
from tcx.text.yaml_text import parse_yaml
from tcx.version import FORMAT_VERSION

MANIFEST = "manifest.yaml"
ROUND_FILES = (
    "brief.md",
    "industry_trend.md",
    MANIFEST,
    "news.md",
    "news_items.yaml",
    "observed.jsonl.gz",
    "quality_report.md",
    "report.html",
    "round.json",
    "sampling_log.yaml",
)

_Value = TypeVar("_Value")

# A run looks at the same few manifests again after each of its steps.
_parse_manifest = lru_cache(maxsize=8)(parse_yaml)


class DamagedRoundError(StoreError):
    """A round's file is missing or unreadable."""


@dataclass(frozen=True)
class RoundFolder:
    """A folder that holds one round: under rounds/ or archive/, or latest/ itself."""

    path: Path

    @cached_property
    def _raw_manifest(self) -> Any:
        try:
            return _parse_manifest((self.path / MANIFEST).read_bytes())
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return None

    def fact(self, *keys: str) -> Any:
        """Return the manifest's value at `keys`, or None. Older manifests have no fixed shape."""
        value = self._raw_manifest
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value

    @property
    def stated_id(self) -> str | None:
        """The round id that the manifest gives, if it is a valid one."""
        stated = str(self.fact("round_id") or self.fact("round", "id"))
        return stated if is_round_id(stated) else None

    @property
    def is_legacy(self) -> bool:
        """Whether the older tools wrote it. Their rounds have no round.json and no hashes."""
        ours = ((self.path / name).exists() for name in ("round.json", "observed.jsonl.gz"))
        return not (self.fact("round", "format_version") or any(ours))

    def refuse_if_newer(self) -> None:
        refuse_newer_format(self.fact("round", "format_version"), self.path / MANIFEST)

    def faults(self) -> list[str]:
        """Check the files against the manifest, and return a line for each that is wrong."""
        if self.is_legacy:
            # Without its manifest, it may as well be a half-copied round of ours.
            needed = ("news.md", MANIFEST)
            return [f"{name} is missing" for name in needed if not (self.path / name).is_file()]
        try:
            manifest = self.manifest()
        except DamagedRoundError:
            return [f"{MANIFEST} is missing or unreadable"]
        faults = []
        if is_round_id(self.path.name) and manifest.round_id != self.path.name:
            faults.append(f"{MANIFEST} is that of {manifest.round_id}")
        for name, digest in manifest.files.items():
            if not (self.path / name).is_file():
                faults.append(f"{name} is missing")
            elif file_digest((self.path / name).read_bytes()) != digest:
                faults.append(f"{name} does not match its hash")
        return faults

    def manifest(self) -> Manifest:
        self.refuse_if_newer()
        return self._read(MANIFEST, lambda _: Manifest.model_validate(self._raw_manifest))

    def data(self) -> RoundData:
        self.refuse_if_newer()
        return self._read("round.json", RoundData.model_validate_json)

    def sampling(self) -> Sampling:
        log = self._read(
            "sampling_log.yaml", lambda raw: SamplingLog.model_validate(parse_yaml(raw))
        )
        return log.sampling

    def observed(self) -> list[dict[str, Any]]:
        """Return the entries that the round first saw, as dicts with ObservedEntry's fields."""
        return self._read(
            "observed.jsonl.gz",
            lambda raw: list(map(json.loads, gzip.decompress(raw).splitlines())),
        )

    def _read(self, name: str, parse: Callable[[bytes], _Value]) -> _Value:
        try:
            return parse((self.path / name).read_bytes())
        except (FileNotFoundError, gzip.BadGzipFile, zlib.error, EOFError, ValueError) as error:
            fix = "run `tcx verify`, and restore the file from a backup"
            raise DamagedRoundError(f"{self.path / name} is missing or damaged.", fix) from error


def round_files(folder: Path) -> dict[str, bytes]:
    """Read a round's files, leaving out those that file managers add."""
    return {
        name: content
        for name, content in read_folder(folder).items()
        if not name.startswith(".") and name not in ("Thumbs.db", "desktop.ini")
    }


def refuse_newer_format(version: Any, file: Path) -> None:
    """Raise StoreError if `file` has a format version that this tcx does not know."""
    if str(version).isdecimal() and int(version) > FORMAT_VERSION:
        raise StoreError(
            f"{file} has format version {version}, from a newer tcx; this one reads up to "
            f"{FORMAT_VERSION}. Nothing was changed.",
            "upgrade tcx, or use another --root",
        )
