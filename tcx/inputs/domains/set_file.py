"""Read a domain-set file: YAML or JSON in any of its layouts, or a name on each line."""

import difflib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tcx.inputs.domains.inline import parse_domain, split_list, split_terms
from tcx.inputs.domains.names import one_line
from tcx.inputs.domains.personal import is_personal_key, personal_fields
from tcx.inputs.domains.request import DomainRequest, Place, SetRequest, checked_text
from tcx.inputs.files import read_data, read_text

_DATA_SUFFIXES = (".yaml", ".yml", ".json")
_LOOKS_LIKE_DATA = re.compile(r"""^\s*(?:["']?domain(?:s|_set)["']?\s*:|- |\[|\{(?!U\+))""", re.M)
_COMMENT = re.compile(r"(?:^|\s)#.*")
_LANGUAGE_KEYWORDS = re.compile(r"keywords_[a-z]{2,3}(?:[_-][A-Za-z]{2,4})?")

_NOTES = ("description", "notes", "note", "comment", "rationale")
_SET_KEYS = ("domains", "name", "version", "count", "generated_at", "selection_rationale", *_NOTES)
_TOP_KEYS = ("domain_set", "expected_cell_coverage", "override", *_SET_KEYS)
_LIST_KEYS = ("keywords", "exclude", "lenses", "expected_active_shards", "aliases", "covers")
_DOMAIN_KEYS = ("id", "name", *_LIST_KEYS, *_NOTES)
_LIST_FIX = "write `domains:` and under it one `- name: ...` for each domain"


def read_set_file(path: Path) -> SetRequest:
    text = read_text(path)
    if path.suffix.lower() in _DATA_SUFFIXES or _LOOKS_LIKE_DATA.search(text):
        data = read_data(path)
        if not isinstance(data, str):
            return _from_data(data, str(path))
    return _from_lines(text, str(path))


def _from_lines(text: str, source: str) -> SetRequest:
    domains = tuple(
        parse_domain(part, Place(source, f"line {number}"))
        for number, line in enumerate(text.split("\n"), 1)
        for part in split_list(_COMMENT.sub("", line))
    )
    if not domains:
        raise Place(source).error("lists no domains", "write one name on each line")
    return SetRequest(domains, source)


def _from_data(data: Any, source: str) -> SetRequest:
    warnings: list[str] = []
    header, listed, place = _find_list(data, Place(source), warnings)
    if isinstance(listed, str):
        listed = split_list(listed)
    if not listed:
        raise place.error("lists no domains", _LIST_FIX)
    if not isinstance(listed, list):
        raise place.error("is not a list of domains", _LIST_FIX)
    domains = tuple(_domain(item, place.item(at), warnings) for at, item in enumerate(listed))
    if header.get("count") not in (None, len(domains)):
        problem = f"has {len(domains)} domains, but `count` says otherwise"
        warnings.append(place.warning(problem, "correct or remove `count`"))
    version = header.get("version")
    return SetRequest(
        domains,
        source,
        version=None if isinstance(version, dict | list | None) else one_line(str(version)),
        personal_fields=personal_fields(data),
        warnings=tuple(warnings),
    )


def _find_list(
    data: Any, place: Place, warnings: list[str]
) -> tuple[Mapping[Any, Any], Any, Place]:
    """The set's own fields, its list of domains, and the place of that list."""
    allowed: Sequence[str] = _TOP_KEYS
    if isinstance(data, dict) and "domain_set" in data:
        if "domains" in data and isinstance(data["domain_set"], dict | list):
            problem = "stands beside `domain_set`"
            raise place.key("domains").error(problem, "indent it under `domain_set`")
        if "domains" not in data:
            _check_keys(data, allowed, place, warnings)
            data, place, allowed = data["domain_set"], place.key("domain_set"), _SET_KEYS
    if not isinstance(data, dict):
        return {}, data, place
    _check_keys(data, allowed, place, warnings)
    return data, data.get("domains"), place.key("domains")


def _domain(item: Any, place: Place, warnings: list[str]) -> DomainRequest:
    if not isinstance(item, dict):
        return parse_domain(_scalar(item, place), place)
    languages = [key for key in item if _LANGUAGE_KEYWORDS.fullmatch(str(key))]
    _check_keys(item, (*_DOMAIN_KEYS, *languages), place, warnings)
    id_, name = (
        None if item.get(key) is None else _text(item[key], place.key(key))
        for key in ("id", "name")
    )
    name = name or id_
    if name is None:
        raise place.error("has no name", "write `- name: ...`, with its terms under `keywords:`")
    lists = {
        key: _terms(item[key], place.key(key), warnings) if key in item else ()
        for key in (*_LIST_KEYS, *languages)
    }
    return DomainRequest(
        place,
        name,
        id_,
        keywords=lists["keywords"],
        described_by=tuple(
            term for key in (*languages, "aliases", "covers") for term in lists[key]
        ),
        exclude=lists["exclude"],
        lenses=lists["lenses"],
        expected_shards=lists["expected_active_shards"],
    )


def _check_keys(
    fields: Mapping[Any, Any], allowed: Sequence[str], place: Place, warnings: list[str]
) -> None:
    """A misspelt key would silently lose what it holds, so it is an error. Others are skipped."""
    for key in fields:
        if key in allowed or is_personal_key(key):
            continue
        meant = difflib.get_close_matches(str(key).lower(), allowed, 1, 0.75)
        if meant and (meant[0] not in fields or meant[0] == "keywords"):
            raise place.key(key).error("is not a known key", f"did you mean `{meant[0]}`?")
        choices = ", ".join(name for name in allowed if name not in _NOTES[1:])
        warnings.append(place.key(key).warning("unknown key, ignored", f"the keys are {choices}"))


def _terms(value: Any, place: Place, warnings: list[str]) -> tuple[str, ...]:
    """A list, one string with separators, or either of these for each language."""
    if isinstance(value, dict):
        terms = tuple(
            term
            for language, listed in value.items()
            if not is_personal_key(language)
            for term in _flat_terms(listed, place.key(language))
        )
    else:
        terms = _flat_terms(value, place)
    if not terms:
        warnings.append(place.warning("is empty", "fill it in or remove it"))
    return terms


def _flat_terms(value: Any, place: Place) -> tuple[str, ...]:
    if value is None:
        return ()
    if isinstance(value, list):
        return tuple(_text(term, place.item(at)) for at, term in enumerate(value))
    parts = split_list(_scalar(value, place))
    return tuple(checked_text(term, place) for part in parts for term in split_terms(part))


def _text(value: Any, place: Place) -> str:
    return checked_text(_scalar(value, place), place)


def _scalar(value: Any, place: Place) -> str:
    if value is None:
        raise place.error("is empty", "fill it in or remove it")
    if isinstance(value, bool):
        raise place.error("reads as true or false, not as text", "put it in quotes")
    if isinstance(value, dict | list | set | bytes):
        raise place.error("is not text", "write one name or term, in quotes if it has a colon")
    return str(value)
