"""Change a list in the user's config, such as `follow` or `mute`, and keep the rest as written."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import SoftFileLock
from pydantic import ValidationError

from tcx.errors import InputError
from tcx.inputs.config import CONFIG_NAME, POLICY_KEY, default_config, load_config
from tcx.inputs.files import read_data, read_text
from tcx.inputs.validation import Model
from tcx.model.settings import Config, as_terms
from tcx.store import disk
from tcx.text.yaml_editing import UnsafeEditError, with_list

_NEW_FILE = "# Settings for tcx. `tcx init --config all.yaml` writes out every other one.\n"


@dataclass(slots=True)
class ListEdit:
    """A top-level list of the config. Change `items`, which are as the file has them."""

    path: Path
    # The settings before the edit.
    config: Config
    items: list[Any]


@contextmanager
def editing_list(path: Path | None, setting: str) -> Iterator[ListEdit]:
    """Yield a list of the config that a run would read, and save it if it was changed.

    A missing file is created. New items go to the end, one to a line.
    """
    path = path or Path(CONFIG_NAME)
    if not path.absolute().parent.is_dir():
        raise InputError.at(path, "", "no such folder", "check the path")
    real = path.resolve()
    with (
        disk.failing_as(f"Could not write {path}"),
        # This kind of lock leaves no file behind in the user's folder.
        SoftFileLock(real.with_name(f".{real.name}.lock"), timeout=10),
    ):
        config = load_config(path).config if path.exists() else default_config()
        given = (read_data(path, numbers_as_text=True) if path.exists() else None) or {}
        keys = [POLICY_KEY, setting] if list(given) == [POLICY_KEY] else [setting]
        old = as_terms((given.get(POLICY_KEY) or given).get(setting))
        edit = ListEdit(path, config, list(old))
        yield edit
        if edit.items != old:
            fix = f"correct it; {path} is as it was"
            typed_setting(Config, dict(config) | {setting: edit.items}, fix)
            disk.replace_texts([(path, _edited_text(path, keys, edit.items), path)])


def typed_setting(model: type[Model], given: Mapping[str, object], fix: str) -> Model:
    """Return what a command was given as a setting, or refuse it as the next run would."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        parts = *map(str, fault["loc"][:1]), fault["msg"].removeprefix("Value error, ")
        raise InputError(f"{': '.join(parts)}.", fix) from None


def _edited_text(path: Path, keys: list[str], items: list[Any]) -> str:
    text = read_text(path) if path.exists() else ""
    if not text.strip():
        text = "{}\n" if path.suffix.lower() == ".json" else _NEW_FILE
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError.at(path, "", "is read-only", "make it writable, or name another --config")
    if "\ufffd" in text:
        problem = "has bytes that are no text, which an edit would lose"
        raise InputError.at(path, "", problem, "save it as UTF-8")
    try:
        return with_list(text, keys, items)
    except UnsafeEditError:
        problem = "cannot be changed without changing what else it says, and is as it was"
        fix = "write out its YAML aliases, or edit it yourself"
        raise InputError.at(path, keys[-1], problem, fix) from None
