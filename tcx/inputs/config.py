"""Load tcx.yaml, or a TCX_POLICY block, over the default settings."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tcx.defaults import DEFAULTS_DIR
from tcx.errors import InputError
from tcx.inputs.files import error_at, read_data
from tcx.inputs.validation import nearest, validated
from tcx.model.domains import DEFAULT_DOMAIN_IDS
from tcx.model.settings import Config, SettingsBlock
from tcx.text.paths import home_expanded

CONFIG_NAME = "tcx.yaml"
# The older tools keep all settings under this one key.
POLICY_KEY = "TCX_POLICY"
POLICY_FILE = DEFAULTS_DIR / "policy.yaml"

# Mappings whose keys are the user's to choose.
_OPEN_MAPPINGS = ("rebalance_axes", "domain_lens_affinity", "canonical_mapping")
_MOST_DAYS = 365_000

# Marks a fixed key that may have any value.
_DESCRIPTIVE = object()

# Keys that describe how tcx works rather than set it, with the one value that tcx has.
_FIXED: dict[str, dict[str, Any]] = {
    "storage": {
        "layout": {
            "index": "index.yaml",
            "latest": "latest/",
            "rounds": "rounds/",
            "archive": "archive/",
        },
        "round_id_format": "TCX-{YYYYMMDD}-{NNN}",
        "files_per_round": _DESCRIPTIVE,
        "latest_strategy": "copy",
        "archive_target_pattern": "archive/{YYYY-Q[1-4]}/",
        "archive_script": _DESCRIPTIVE,
        "concurrency_lock": ".tcx/.lock",
    },
    # `assignment` is in a manifest's policy snapshot, which may be used as a config.
    "personas": {"diversity_axes": _DESCRIPTIVE, "assignment": _DESCRIPTIVE},
    "persona_assignment": {
        "strategy": "domain_lens_aware",
        "cross_check_pairing_rule": "different_cognitive_style_preferred",
        "deterministic": True,
        "persona_load_balance": _DESCRIPTIVE,
    },
    "scoring": {
        "item_score_formula": _DESCRIPTIVE,
        "rank_within_domain_by": "weighted_persona_consensus",
    },
}

# "POLICY.sampling.x" and "{PGF_SKILL_DIR}/..." point at what is our default anyway.
_REFERENCE = re.compile(r"(TCX_)?POLICY\.|\{\w+_DIR\}|cover_at_least_\{")
_LONG_DOMAIN_ID = re.compile(r"^(D\d\d)_\w+$")
_KEYED_BY_DOMAIN = ("domain_lens_affinity", "canonical_mapping")


@dataclass(frozen=True, slots=True)
class LoadedConfig:
    """The settings, with the file that they came from and its warnings."""

    config: Config
    path: Path | None = None
    warnings: tuple[str, ...] = ()
    sets_publish_failed: bool = False

    def config_for(self, root: Path) -> Config:
        """Return the settings for a run into `root`, on which one default depends."""
        if self.sets_publish_failed or not is_beside_idx(root):
            return self.config
        storage = self.config.storage.model_copy(update={"publish_failed": False})
        return self.config.model_copy(update={"storage": storage})

    @property
    def folder(self) -> Path:
        """The folder that paths in the config are relative to."""
        return self.path.parent if self.path else Path()

    def root(self, given: Path | None = None) -> Path:
        """Return the root folder: the one given, else the one configured."""
        if given is not None:
            return given
        root = self.config.storage.root
        return Path(root) if root == default_config().storage.root else self.file(root)

    def file(self, name: str) -> Path:
        """Resolve a path that the config names. An unknown ~user is left as it is."""
        return self.folder / home_expanded(name)


def chosen_model(loaded: LoadedConfig) -> str | None:
    """Return the sentence model in the environment, else the one in the config."""
    name = loaded.config.analysis.sentence_model
    if name and loaded.file(name).is_dir():
        name = str(loaded.file(name))
    name = os.environ.get("TCX_SENTENCE_MODEL") or name
    return None if not name or name.lower() == "none" else name


def is_beside_idx(root: Path) -> bool:
    """Tell whether IDX reads this root. It takes any round in latest/ as passed."""
    return (root.absolute().parent / ".idx").is_dir()


@cache
def _defaults() -> dict[str, Any]:
    defaults: dict[str, Any] = read_data(POLICY_FILE)
    return defaults


@cache
def default_config() -> Config:
    return Config.model_validate(_defaults())


def config_in_use(path: Path | None) -> Path | None:
    """Return the file that `load_config` would read, as a path that works from any folder."""
    usual = Path(CONFIG_NAME)
    return (path or usual).absolute() if path or usual.is_file() else None


def load_config(path: Path | None = None) -> LoadedConfig:
    """Load `path`, else tcx.yaml in the working folder if there is one, else the defaults."""
    if path is None:
        if not Path(CONFIG_NAME).is_file():
            return LoadedConfig(default_config())
        path = Path(CONFIG_NAME)
    given = read_data(path, numbers_as_text=True) or {}
    if isinstance(given, dict) and list(given) == [POLICY_KEY]:
        given = given[POLICY_KEY] or {}
    if not isinstance(given, dict):
        fix = "write sections such as `sampling:`, with their settings indented below"
        raise InputError.at(path, "line 1", "is not a set of settings", fix)
    given, ignored = _translate_policy(given)
    config = validated(Config, _overlay(_defaults(), given, path, ()), path)
    _check_values(config, path)
    warnings = [f"{path}: {key} is fixed in tcx, so its value was ignored." for key in ignored]
    is_set = "publish_failed" in (given.get("storage") or {})
    return LoadedConfig(config, path, tuple(warnings), sets_publish_failed=is_set)


def _check_values(config: Config, path: Path) -> None:
    """Refuse values that have the right type, but that no run could use."""
    for section, settings in config:
        for key, value in settings if isinstance(settings, SettingsBlock) else ():
            if key.endswith("_days") and value > _MOST_DAYS:
                problem = f"{value} days reach back too far"
                raise error_at(path, [section, key], problem, f"use at most {_MOST_DAYS}")
    if not config.storage.root.strip():
        raise error_at(path, ["storage", "root"], "is empty", "name a folder, or remove it")
    for name in config.persona_assignment.canonical_mapping:
        if name not in DEFAULT_DOMAIN_IDS:
            place = ["persona_assignment", "canonical_mapping", name]
            raise error_at(path, place, "is not a default domain's id", "use D01 to D14")


def _overlay(
    defaults: dict[str, Any], given: dict[Any, Any], path: Path, at: tuple[str, ...]
) -> dict[str, Any]:
    """Return the defaults with the given values in their place. An unknown key is an error."""
    merged = dict(defaults)
    # An empty default, such as the list of jobs, leaves its keys to the model.
    is_open = not defaults or (bool(at) and at[-1] in _OPEN_MAPPINGS)
    for key, value in given.items():
        if key not in defaults and not is_open:
            raise error_at(path, [*at, key], "unknown setting", _fix_for(str(key), defaults))
        default = defaults.get(key)
        if isinstance(default, dict) and isinstance(value, dict | None):
            merged[key] = _overlay(default, value or {}, path, (*at, key))
        else:
            merged[key] = value
    return merged


def _fix_for(key: str, siblings: dict[str, Any]) -> str:
    if "." in key:
        section, _, name = key.partition(".")
        return f"write `{section}:`, with `{name}:` indented below it"
    if key in _defaults():
        return "it belongs at the top level, without an indent"
    if key in (elsewhere := dict(_setting_paths())):
        return f"it belongs under `{elsewhere[key]}:`"
    if close := nearest(key, siblings):
        return f"did you mean `{close}`?"
    return f"remove it; the settings here are {', '.join(siblings)}"


def _setting_paths() -> Iterator[tuple[str, str]]:
    for section, settings in _defaults().items():
        yield from ((name, section) for name in settings or ())


def _translate_policy(given: dict[Any, Any]) -> tuple[dict[Any, Any], list[str]]:
    """Return the settings without the fixed keys, and those of them that had another value."""
    translated, ignored = {}, []
    for section, settings in given.items():
        if isinstance(settings, dict):
            fixed = _FIXED.get(section, {})
            ignored += [
                f"{section}.{key}"
                for key, value in settings.items()
                if key in fixed and fixed[key] is not _DESCRIPTIVE and fixed[key] != value
            ]
            settings = _without_references(
                {key: settings[key] for key in settings if key not in fixed}
            )
        translated[section] = settings
    return translated, ignored


def _without_references(settings: dict[Any, Any]) -> dict[Any, Any]:
    """Drop values that only point at a default, and shorten ids such as D01_AI to D01."""
    plain = {}
    for key, value in settings.items():
        if isinstance(value, str) and _REFERENCE.match(value):
            continue
        if isinstance(value, dict) and key in _KEYED_BY_DOMAIN:
            value = {_LONG_DOMAIN_ID.sub(r"\1", str(name)): ids for name, ids in value.items()}
        plain[key] = _without_references(value) if isinstance(value, dict) else value
    return plain
