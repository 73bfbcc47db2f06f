"""`tcx mute` and `tcx correct`: add the user's rules to the config, and remove them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tcx.analyze.muting import muted_forms, names_channel, names_of
from tcx.app.browse import OpenRound, StoredRounds
from tcx.app.config_editing import ListEdit, editing_list, typed_setting
from tcx.app.explain import find_item
from tcx.app.search import channels_named, domains_named
from tcx.app.setup import chosen_catalog
from tcx.errors import InputError
from tcx.inputs.config import LoadedConfig, default_config, load_config
from tcx.inputs.shipped_words import load_spellings
from tcx.model.settings import CorrectionSettings, MuteSettings, as_terms
from tcx.store.history.full_text import stored_names
from tcx.store.history.reading import read_history
from tcx.store.history.stories import Stories
from tcx.store.layout import Layout
from tcx.text.english import listed
from tcx.text.words import fold


@dataclass(frozen=True, slots=True)
class Places:
    """The flags that say where the config, the store and the catalog are."""

    config: Path | None = None
    root: Path | None = None
    catalog: tuple[str, ...] = ()

    def load(self) -> LoadedConfig:
        """Load the config, which the first rule may be about to create."""
        if self.config and not self.config.exists():
            return LoadedConfig(default_config(), self.config)
        return load_config(self.config)


def mute_rules(words: Sequence[str] | None, flags: Mapping[str, object]) -> list[MuteSettings]:
    """Return a rule for each term between commas, with the flags' conditions."""
    text = " ".join(words or ())
    if "://" in text or text.startswith("www."):
        raise InputError("That is an address, not a word.", "write: tcx mute --url ADDRESS")
    example = "for example: tcx mute eclipse --until 2026-09-01"
    terms = as_terms(text) or [text if words else None]
    return [typed_setting(MuteSettings, {"word": term, **flags}, example) for term in terms]


def add_mutes(rules: Sequence[MuteSettings], places: Places) -> tuple[list[MuteSettings], Path]:
    """Add the rules, in place of any with their conditions. Return them as written, and where."""
    rules = [
        rule.model_copy(update={"channel": _channel(rule.channel, places)})
        if rule.channel
        else rule
        for rule in rules
    ]
    with editing_list(places.config, "mute") as edit:
        new = [rule for rule in dict.fromkeys(rules) if rule not in edit.config.mute]
        pairs = zip(edit.items, edit.config.mute, strict=True)
        edit.items = [item for item, old in pairs if _conditions(old) not in map(_conditions, new)]
        for written in (rule.model_dump() for rule in new):
            edit.items.append(written["word"] if list(written) == ["word"] else written)
    return rules, edit.path


def remove_mutes(rules: Sequence[MuteSettings], places: Places) -> tuple[list[MuteSettings], Path]:
    """Remove all of the rules, or none. Return those that went, and from where."""
    with editing_list(places.config, "mute") as edit:
        gone = [old for rule in rules for old in _rules_meant(rule, edit, places)]
        pairs = zip(edit.items, edit.config.mute, strict=True)
        edit.items = [item for item, old in pairs if old not in gone]
    return gone, edit.path


def _rules_meant(rule: MuteSettings, edit: ListEdit, places: Places) -> list[MuteSettings]:
    """Return the rules with these conditions, else the only one that has them among others."""
    wanted = [_conditions(rule)]
    if rule.channel:
        with suppress(InputError):
            names = _channel_names(places)
            same = channels_named(rule.channel, names)
            wanted += [wanted[0] | {"channel": fold(n)} for id in same for n in (id, names[id])]
    held = edit.config.mute
    exact = [old for old in held if _conditions(old) in wanted]
    wider = [old for old in held if any(w.items() <= _conditions(old).items() for w in wanted)]
    if not exact and len(wider) != 1:
        problem = f"{len(wider)} rules have" if wider else "No rule has"
        fix = "give all of the rule's conditions; `tcx mute` lists the rules"
        raise InputError(f"{problem} {rule} in {edit.path}.", fix)
    return exact or wider


def what_it_hides(rule: MuteSettings) -> list[str]:
    """Return lines on the other spellings that a rule hides, and the synonyms that it leaves."""
    if not rule.word:
        return []
    spellings, lines = load_spellings(), []
    if others := muted_forms(rule.word, spellings.of)[1:]:
        lines.append(f"That includes {', '.join(others)}.")
    if synonyms := dict.fromkeys(filter(None, map(spellings.usual, spellings.synonyms(rule.word)))):
        lines.append(f"It leaves out synonyms, which you can mute too: {', '.join(synonyms)}.")
    return lines


def _conditions(rule: MuteSettings) -> dict[str, str]:
    return {key: fold(value) for key, value in rule.conditions.items()}


def _channel(given: str, places: Places) -> str:
    """Return the id that was given, or the whole name of the one channel that is called so."""
    names = _channel_names(places)
    ids = channels_named(given, names)
    if len({names[id] for id in ids}) > 1:
        some = listed([f"{id} ({names[id]})" for id in ids], 8)
        raise InputError(f"{len(ids)} channels are called {given!r}.", f"give one id: {some}")
    return ids[0] if names_channel(given, ids[0], {}) else names[ids[0]]


def _channel_names(places: Places) -> dict[str, str]:
    """Return the catalog's channels, and those on record, since a run may name its own catalog."""
    loaded = places.load()
    with read_history(Layout(loaded.root(places.root))) as database:
        stored = stored_names(database, "channel")
    if places.catalog or loaded.config.inputs.catalog or not stored:
        return stored | names_of(chosen_catalog(places.catalog, loaded).channels)
    return stored


def add_correction(
    subject: str, domain: str, round_name: str, places: Places
) -> tuple[CorrectionSettings, Path]:
    """Record that an item of the round, or a story by its id, belongs to `domain`."""
    root = places.load().root(places.root)
    opened = StoredRounds(root).open(round_name)
    right = "none" if domain.strip().lower() == "none" else _one_domain(domain, opened)
    fields = _item_fields(subject, opened) or _story_fields(subject, root, opened)
    with editing_list(places.config, "corrections") as edit:
        pairs = list(zip(edit.items, edit.config.corrections, strict=True))
        same = [old for _, old in pairs if _is_same_story(old, fields)]
        # A round that was made since shows the corrected domain, and not the mistake.
        fields["was"] = same[0].was if same else fields["was"]
        if right == (fields["was"] or "none"):
            fix = "add --remove to undo its correction" if same else "name the right one, or none"
            raise InputError(f"tcx already routes {subject} to {right}.", fix)
        written = {key: value for key, value in ({"domain": right} | fields).items() if value}
        edit.items = [*(item for item, old in pairs if old not in same), written]
    return CorrectionSettings.model_validate(written), edit.path


def remove_correction(
    subject: str, round_name: str, places: Places
) -> tuple[CorrectionSettings, Path]:
    """Remove a correction by its number in the list, its story's id, or its item's id."""
    listed_now = None
    with suppress(InputError):
        opened = StoredRounds(places.load().root(places.root)).open(round_name)
        listed_now = _item_fields(subject, opened)
    with editing_list(places.config, "corrections") as edit:
        numbered = list(enumerate(edit.config.corrections, 1))
        found = [n for n, old in numbered if listed_now and _is_same_story(old, listed_now)] or [
            n
            for n, old in numbered
            if fold(subject.strip()) in (str(n), fold(old.story or "?"), fold(old.item or "?"))
        ]
        if len(found) != 1:
            problem = f"{edit.path} has {len(found) or 'no'} corrections of {subject!r}."
            raise InputError(problem, "give its number, as a bare `tcx correct` lists them")
        del edit.items[found[0] - 1]
    return edit.config.corrections[found[0] - 1], edit.path


def _is_same_story(correction: CorrectionSettings, fields: Mapping[str, str | None]) -> bool:
    return correction.title == fields["title"] or (correction.story or "") == fields["story"]


def _one_domain(given: str, opened: OpenRound) -> str:
    ids = domains_named(given, opened.domains)
    if len(ids) > 1:
        some = listed([f"{id} ({opened.domains[id]})" for id in ids], 8)
        raise InputError(f"{len(ids)} domains are called {given!r}.", f"give one id: {some}")
    return ids[0]


def _item_fields(name: str, opened: OpenRound) -> dict[str, str | None] | None:
    by_story = (i for i in opened.items if getattr(i, "story_id", None) == name.strip())
    item = find_item(opened, name) or next(by_story, None)
    if item is None:
        return None
    story = getattr(item, "story_id", None)
    return {"was": item.domain_id, "item": item.id, "story": story, "title": item.title}


def _story_fields(story_id: str, root: Path, opened: OpenRound) -> dict[str, str | None]:
    with read_history(Layout(root)) as database:
        stories = Stories(database)
        story = stories.standing_id(story_id.strip())
        reports = stories.reports(story)
    if not reports:
        fix = f"`tcx show {opened.info.id}` lists the items, and `tcx search --stories` story ids"
        raise InputError(
            f"{opened.info.id} has no item {story_id!r}, and no story has that id.", fix
        )
    routed = (id for report in reports for id in report.domain_ids if id in opened.domains)
    return {"was": next(routed, None), "story": story, "title": reports[0].title}
