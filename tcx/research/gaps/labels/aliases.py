"""aliases.yaml: the user's own abbreviations and synonyms."""

from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import error_at, read_data

ALIASES = "aliases.yaml"

_FIX = "write `wording: label`, or `label: [wording, wording]`"


def read_aliases(path: Path) -> dict[str, str]:
    """Each wording, with the label that it stands for."""
    data = read_data(path, numbers_as_text=True) if path.exists() else None
    at = []
    if isinstance(data, dict) and list(data) == ["aliases"]:
        at, data = ["aliases"], data["aliases"]
    data = data or {}
    if not isinstance(data, dict):
        raise InputError.at(path, "", "is not a map of wordings to labels", _FIX)
    aliases: dict[str, str] = {}
    for name, value in data.items():
        pairs = [(one, name) for one in value] if isinstance(value, list) else [(name, value)]
        for wording, label in pairs:
            if not all(
                isinstance(p, str | int) and any(map(str.isalnum, str(p))) for p in (wording, label)
            ):
                raise error_at(path, [*at, name], "this is no wording or label", _FIX)
            if aliases.setdefault(str(wording), str(label)) != str(label):
                problem = f"{wording!r} already stands for {aliases[str(wording)]!r}"
                raise error_at(path, [*at, name], problem, "keep one of the two")
    return aliases
