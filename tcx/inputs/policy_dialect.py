"""Accept a TCX_POLICY block as the older tools wrote it."""

import re
from typing import Any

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


def translate_policy(given: dict[Any, Any]) -> tuple[dict[Any, Any], list[str]]:
    """The settings in our own terms, and the fixed keys that were given another value."""
    translated, ignored = {}, []
    for section, settings in given.items():
        if isinstance(settings, dict):
            fixed = _FIXED.get(section, {})
            ignored += [
                f"{section}.{key}"
                for key, value in settings.items()
                if key in fixed and fixed[key] is not _DESCRIPTIVE and fixed[key] != value
            ]
            settings = _plain({key: settings[key] for key in settings if key not in fixed})
        translated[section] = settings
    return translated, ignored


def _plain(settings: dict[Any, Any]) -> dict[Any, Any]:
    plain = {}
    for key, value in settings.items():
        if isinstance(value, str) and _REFERENCE.match(value):
            continue
        if isinstance(value, dict) and key in _KEYED_BY_DOMAIN:
            value = {_LONG_DOMAIN_ID.sub(r"\1", str(name)): ids for name, ids in value.items()}
        plain[key] = _plain(value) if isinstance(value, dict) else value
    return plain
