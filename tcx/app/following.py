"""`tcx follow`: add names to the config's `follow` list, and remove them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tcx.app.config_editing import editing_list, typed_setting
from tcx.errors import InputError
from tcx.inputs.config import chosen_model, load_config
from tcx.inputs.shipped_words import load_spellings
from tcx.inputs.validation import nearest
from tcx.model.round import WORDS_ALONE
from tcx.model.settings import FollowSettings, as_terms
from tcx.text.english import listed
from tcx.text.spellings import spelling_key
from tcx.text.words import has_cjk

_EXAMPLE = 'for example: tcx follow TSMC, or tcx follow Apollo --about "Moon missions"'
_SPELLINGS_SHOWN = 8


def names_to_follow(text: str, fields: Mapping[str, object]) -> list[FollowSettings]:
    """Return the names in `text`. `fields` are the other keys, which need a single name."""
    names, given = as_terms(text), {key: value for key, value in fields.items() if value}
    if not names or (given and len(names) > 1):
        problem = "--about, --also and --not need one name." if given else "No name was given."
        raise InputError(problem, _EXAMPLE)
    return [typed_setting(FollowSettings, {"name": name} | given, _EXAMPLE) for name in names]


def add_names(names: Sequence[FollowSettings], config: Path | None) -> list[str]:
    """Add the names, or what is new about one that is followed. Return lines for the user."""
    lines = []
    with editing_list(config, "follow") as edit:
        for name in names:
            held = [FollowSettings.model_validate(item) for item in edit.items]
            place = next((n for n, old in enumerate(held) if _key(old) == _key(name)), len(held))
            merged = _merged(held[place], name) if held[place:] else name
            if merged in held:
                lines.append(f"Already followed in {edit.path}: {merged}.")
                continue
            written = merged.model_dump(exclude_defaults=True)
            edit.items[place : place + 1] = [merged.name if len(written) == 1 else written]
            lines.append(f"Followed in {edit.path}, from the next round: {merged}.")
            lines += _what_it_includes(merged)
    return lines if chosen_model(load_config(config)) else [*lines, WORDS_ALONE]


def remove_names(names: Sequence[FollowSettings], config: Path | None) -> list[str]:
    """Remove the names, given in any spelling. Return lines for the user."""
    with editing_list(config, "follow") as edit:
        held, unwanted = edit.config.follow, set(map(_key, names))
        for name in names:
            if _key(name) not in map(_key, held):
                close = nearest(name.name, (old.name for old in held))
                fix = f"did you mean {close}?" if close else "a bare `tcx follow` lists the names"
                raise InputError(f"{edit.path} does not follow {name.name}.", fix)
        pairs = zip(edit.items, held, strict=True)
        edit.items = [item for item, old in pairs if _key(old) not in unwanted]
    return [f"Removed from {edit.path}: {old}." for old in held if _key(old) in unwanted]


def _what_it_includes(name: FollowSettings) -> list[str]:
    spellings = load_spellings()
    if others := [*spellings.synonyms(name.name), *spellings.of(name.name)[1:]]:
        return [f"That includes {listed(others, _SPELLINGS_SHOWN)}."]
    if has_cjk(name.name) and not name.keywords:
        return ["tcx knows no English term for it, and may find few reports: add one with --also."]
    return []


def _key(name: FollowSettings) -> str:
    return spelling_key(load_spellings().usual(name.name) or name.name)


def _merged(old: FollowSettings, new: FollowSettings) -> FollowSettings:
    return FollowSettings(
        name=old.name,
        description=new.description or old.description,
        keywords=list(dict.fromkeys([*old.keywords, *new.keywords])),
        exclude=list(dict.fromkeys([*old.exclude, *new.exclude])),
    )
