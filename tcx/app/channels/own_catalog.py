"""The catalog that `add` and `import` write to."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tcx.app.channels.merging import Merge, merge
from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.catalog.index import find_index
from tcx.inputs.catalog.load import BUILTIN, USUAL_INDEX, load_catalog
from tcx.inputs.config import CONFIG_NAME, LoadedConfig
from tcx.inputs.subscriptions.labels import Labels
from tcx.model.catalog import Channel
from tcx.store.catalog_files import add_channels, hold_catalog
from tcx.text.paths import home_expanded
from tcx.text.yaml_text import dump_yaml

USUAL_FOLDER = Path("my-channels")
_INDEX_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True, slots=True)
class OwnCatalog:
    index: Path

    @classmethod
    def at(cls, given: str | None) -> "OwnCatalog":
        """It need not exist yet."""
        location = home_expanded(given) if given else USUAL_FOLDER
        if given == BUILTIN or location.resolve().is_relative_to(DEFAULTS_DIR.resolve()):
            fix = f"leave out --catalog to write to {USUAL_FOLDER}, which can be used beside it"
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
        """Its own cells first, then those of the built-in catalog, which are SDX's."""
        channels = [*self.channels(), *load_catalog([BUILTIN]).channels.values()]
        axes: dict[str, dict[str, None]] = {}
        for channel in channels:
            for axis, cell in ({"format": channel.shard} | dict(channel.axis)).items():
                axes.setdefault(axis, {})[cell] = None
        return Labels({axis: tuple(cells) for axis, cells in axes.items()})

    def extend(self, new: Sequence[tuple[int, Channel]], dry_run: bool = False) -> Merge:
        salt = self.index.resolve().parent.name
        if dry_run:
            return merge(self.channels(), new, salt)
        with hold_catalog(self.index):
            merged = merge(self.channels(), new, salt)
            if merged.added:
                add_channels(self.index, merged.added)
        return merged

    def advice(self, loaded: LoadedConfig) -> list[str]:
        """How to get it read."""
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
            f"To read it alone:  {_command([here])}",
            f"Beside the others: {_command([*beside, here])}",
            f"To make that the default, put this in {loaded.path or CONFIG_NAME}:",
            *(f"  {line}" for line in dump_yaml(setting).splitlines()),
        ]

    def _is_at(self, location: Path) -> bool:
        try:
            return find_index(location).resolve() == self.index.resolve()
        except InputError:
            return False


def _command(catalogs: Sequence[str]) -> str:
    words = ["tcx", "full", *(word for name in catalogs for word in ("--catalog", name))]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
