"""Parse the value of --domains: a list such as `AI, name=term|-excluded`, or a domain-set file.

The result is the domains as written. domain_sets.py looks their names up.
"""

import difflib
import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tcx.defaults import shipped_folder
from tcx.errors import InputError
from tcx.inputs.domain_names import KnownDomains, clean_name, known_domains, name_key
from tcx.inputs.files import read_data, read_text
from tcx.text.paths import home_expanded
from tcx.text.words import one_line

_MAX_TEXT_LENGTH = 120

_BETWEEN_DOMAINS = re.compile("[,，、､;；،؛\r\n]")
_BEFORE_TERMS = re.compile("[=＝]")
_MINUS = ("-", "−", "–", "－")
_BETWEEN_TERMS = re.compile("[|｜]")
# Stands for a character that this form, or a shell, would act on. No shell expands it in quotes.
_ESCAPE = re.compile(r"\{U\+([0-9A-Fa-f]{4,6})\}")

_PERSONAL_WORD = re.compile(
    r"\b(?:user(?:s|name|id|profile|prefs)?|profiles?|prefer\w*|prefs?|memory|memories"
    r"|personal\w*|interests|favou?rites?|capabilit(?:y|ies)|about me|reading history)\b"
    "|사용자|프로필|선호|메모리|개인화|用户|用戶|偏好|ユーザー|プロフィール"
)
# A switch such as `override_no_personalization` forbids tailoring and holds nothing personal.
_PROHIBITION = re.compile(r"\bno (?:user )?personali[sz]ation\b")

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

# "TCP/IP" and "Node.js" are names; "sets/mine" and "mine.yaml" are not.
_PATH_LIKE = re.compile(
    r"(?i:\.(?:ya?ml|json|txt|csv|toml|md)$)|^(?:\.{0,2}/|~|[A-Za-z]:/)|\\|/$"
    r"|/.*\.[A-Za-z]+$|^[a-z0-9_.-]{3,}(?:/[a-z0-9_.-]+)+$"
)
_ID_RANGE = re.compile(r"d(\d\d?) ?(?:[-–~]|\.\.) ?d(\d\d?)", re.IGNORECASE)
_SPACED_IDS = re.compile(r"d\d\d?(?: d\d\d?)+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Place:
    """A file or flag, and a line or key path in it."""

    source: str
    path: str = ""

    def key(self, name: object) -> "Place":
        shown = clean_name(str(name))
        return Place(self.source, f"{self.path}.{shown}" if self.path else shown)

    def item(self, index: int) -> "Place":
        return Place(self.source, f"{self.path}[{index}]")

    def error(self, problem: str, fix: str) -> InputError:
        return InputError.at(self.source, self.path, problem, fix)

    def warning(self, problem: str, fix: str) -> str:
        return f"{self.error(problem, fix).problem}; {fix}"


_FLAG = Place("--domains")


@dataclass(frozen=True, slots=True)
class DomainRequest:
    """One domain as the user wrote it."""

    place: Place
    name: str
    id: str | None = None
    keywords: tuple[str, ...] = ()
    # Terms that describe the domain (keywords_en, aliases, covers). Those that a shipped domain
    # lists itself are left to its lexicon; the rest count as keywords.
    described_by: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    lenses: tuple[str, ...] = ()
    expected_shards: tuple[str, ...] = ()
    description: str = ""


@dataclass(frozen=True, slots=True)
class SetRequest:
    """A set of domains as the user wrote it."""

    domains: tuple[DomainRequest, ...]
    # The file that it was read from.
    source: str | None = None
    version: str | None = None
    personal_fields: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def read_request(value: str | Sequence[str], base: Path, known: KnownDomains) -> SetRequest:
    """Read the file (relative to `base`), built-in set or list of names that `value` gives."""
    texts = [value] if isinstance(value, str) else list(value)
    if len(texts) == 1 and not _is_known(texts[0], known):
        path = _existing_file(texts[0], base)
        if path:
            return _read_set_file(path)
    parts = [part for text in texts for item in _split_list(text) for part in _ids_in(item)]
    if not parts:
        raise _FLAG.error("names no domain", 'give names such as "AI,shipping", or leave it out')
    domains: list[DomainRequest] = []
    left_out = [part for part in parts if part.startswith(_MINUS)]
    for part in (part for part in parts if part not in left_out):
        is_known = _is_known(part, known)
        if is_known and (shipped := _shipped_set(part, known)):
            domains += _read_set_file(shipped).domains
        elif is_known or _BEFORE_TERMS.search(part) or not _PATH_LIKE.search(part):
            domains.append(_parse_domain(part, _FLAG))
        elif len(parts) > 1 and _existing_file(part, base):
            raise _FLAG.error(f"{part} is a file among other names", "move them into the file")
        else:
            return _read_set_file(_required_file(part, base))
    for part in left_out:
        domains = _without_domain(domains, part[1:].strip(), known)
    return SetRequest(tuple(domains))


def _without_domain(
    domains: list[DomainRequest], name: str, known: KnownDomains
) -> list[DomainRequest]:
    """Take a built-in domain out of the list, as in `default,-D05`."""
    unwanted = known.find(name)
    kept = [domain for domain in domains if not unwanted or known.find(domain.name) is not unwanted]
    if len(kept) == len(domains) or not kept:
        problem = "would leave no domain" if not kept else "is none of the domains before it"
        raise _FLAG.error(f'"-{name}" {problem}', _how_to_leave_out(name))
    return kept


def _how_to_leave_out(word: str) -> str:
    return (
        f'to hide a word everywhere, run `tcx mute "{word}"`; to keep it out of one domain, write '
        f'"default,D05=-{word}"; to drop a domain, write "default,-D05"'
    )


def _checked_text(text: str, place: Place) -> str:
    """Return a name or term as one clean line, or raise if it is empty or too long."""
    clean = clean_name(text)
    if not any(character.isalnum() for character in clean):
        raise place.error(f'"{clean}" has no letter or digit', "write a name or a search term")
    if len(clean) > _MAX_TEXT_LENGTH:
        problem = f'"{clean[:30]}..." is longer than {_MAX_TEXT_LENGTH} characters'
        raise place.error(problem, "use a few words, and separate domains with commas")
    return clean


def _split_list(text: str) -> list[str]:
    parts = (
        _unquoted(clean_name(part)) for part in _BETWEEN_DOMAINS.split(_unquoted(text.strip()))
    )
    return [part for part in parts if part]


def _split_terms(text: str) -> list[str]:
    return [term.strip() for term in _BETWEEN_TERMS.split(text) if term.strip()]


def _parse_domain(text: str, place: Place) -> DomainRequest:
    """Parse `name`, or `name=term|term|-excluded`."""
    shown = clean_name(text)
    name, *rest = _BEFORE_TERMS.split(shown, maxsplit=1)
    if _BETWEEN_TERMS.search(name) or not name.strip():
        raise place.error(f'"{shown}" has terms but no name', 'write "name=term|term"')
    terms = _split_terms(rest[0]) if rest else []
    if name.startswith(_MINUS):
        raise place.error(f'"{shown}" names no domain', _how_to_leave_out(name[1:].strip()))
    if terms and _shipped_set(name, known_domains()) and not known_domains().find(name):
        is_exclusion, word = terms[0].startswith("-"), terms[0].lstrip("-")
        fix = f'to add a topic, write "{name},{word}"; to add a term, "{name},D05={word}"'
        problem = f'"{name}" is a set of domains, and takes no terms'
        raise place.error(problem, _how_to_leave_out(word) if is_exclusion else fix)
    if rest and not terms:
        raise place.error(f'"{shown}" has no terms', 'write "name=term|term", or the name alone')
    return DomainRequest(
        place,
        _unescaped_text(name, place),
        keywords=tuple(_unescaped_text(term, place) for term in terms if not term.startswith("-")),
        exclude=tuple(_unescaped_text(term[1:], place) for term in terms if term.startswith("-")),
    )


def _unescaped_text(text: str, place: Place) -> str:
    return _checked_text(_ESCAPE.sub(_unescaped, text), place)


def _unescaped(escape: re.Match[str]) -> str:
    code = int(escape[1], 16)
    return chr(code) if code <= sys.maxunicode else escape[0]


def _unquoted(text: str) -> str:
    """Strip surrounding quotes: cmd.exe passes single ones on, and word processors curl them."""
    quoted = re.fullmatch("[\"'“‘]([^\"'“”‘’]*)[\"'”’]", text)
    return quoted[1].strip() if quoted else text


def _is_personal_key(key: object) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", str(key)).lower()
    return bool(_PERSONAL_WORD.search(words)) and not _PROHIBITION.search(words)


def _personal_fields(node: object, place: Place, visited: set[int]) -> Iterator[str]:
    """Yield the path of each field that would tailor a round to a person, which G6 forbids."""
    # YAML anchors can make a node contain itself.
    if not isinstance(node, dict | list) or id(node) in visited:
        return
    visited.add(id(node))
    if isinstance(node, list):
        for index, item in enumerate(node):
            yield from _personal_fields(item, place.item(index), visited)
        return
    for key, value in node.items():
        if _is_personal_key(key):
            yield place.key(key).path
        else:
            yield from _personal_fields(value, place.key(key), visited)


def _read_set_file(path: Path) -> SetRequest:
    """Read YAML or JSON in any of the accepted layouts, or a name on each line."""
    text = read_text(path)
    if path.suffix.lower() in _DATA_SUFFIXES or _LOOKS_LIKE_DATA.search(text):
        data = read_data(path)
        if not isinstance(data, str):
            return _from_data(data, str(path))
    return _from_lines(text, str(path))


def _from_lines(text: str, source: str) -> SetRequest:
    domains = tuple(
        _parse_domain(part, Place(source, f"line {number}"))
        for number, line in enumerate(text.split("\n"), 1)
        for part in _split_list(_COMMENT.sub("", line))
    )
    if not domains:
        raise Place(source).error("lists no domains", "write one name on each line")
    return SetRequest(domains, source)


def _from_data(data: Any, source: str) -> SetRequest:
    warnings: list[str] = []
    header, listed, place = _find_list(data, Place(source), warnings)
    if isinstance(listed, str):
        listed = _split_list(listed)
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
        version=None if isinstance(version, dict | list | None) else clean_name(str(version)),
        personal_fields=tuple(_personal_fields(data, Place(""), set())),
        warnings=tuple(warnings),
    )


def _find_list(
    data: Any, place: Place, warnings: list[str]
) -> tuple[Mapping[Any, Any], Any, Place]:
    """Return the set's own fields, its list of domains, and the place of that list."""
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
        return _parse_domain(_scalar(item, place), place)
    languages = [key for key in item if _LANGUAGE_KEYWORDS.fullmatch(str(key))]
    _check_keys(item, (*_DOMAIN_KEYS, *languages), place, warnings)
    id_, name = (
        None if item.get(key) is None else _scalar_text(item[key], place.key(key))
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
        # Any other value is a note of the user's own.
        description=one_line(about) if isinstance(about := item.get("description"), str) else "",
    )


def _check_keys(
    fields: Mapping[Any, Any], allowed: Sequence[str], place: Place, warnings: list[str]
) -> None:
    """Warn of unknown keys, but refuse a misspelt one, since what it holds would be lost."""
    for key in fields:
        if key in allowed or _is_personal_key(key):
            continue
        meant = difflib.get_close_matches(str(key).lower(), allowed, 1, 0.75)
        if meant and (meant[0] not in fields or meant[0] == "keywords"):
            raise place.key(key).error("is not a known key", f"did you mean `{meant[0]}`?")
        choices = ", ".join(name for name in allowed if name not in _NOTES[1:])
        warnings.append(place.key(key).warning("unknown key, ignored", f"the keys are {choices}"))


def _terms(value: Any, place: Place, warnings: list[str]) -> tuple[str, ...]:
    """Read terms from a list, a string with separators, or either of these for each language."""
    if isinstance(value, dict):
        terms = tuple(
            term
            for language, listed in value.items()
            if not _is_personal_key(language)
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
        return tuple(_scalar_text(term, place.item(at)) for at, term in enumerate(value))
    parts = _split_list(_scalar(value, place))
    return tuple(_checked_text(term, place) for part in parts for term in _split_terms(part))


def _scalar_text(value: Any, place: Place) -> str:
    return _checked_text(_scalar(value, place), place)


def _scalar(value: Any, place: Place) -> str:
    if value is None:
        raise place.error("is empty", "fill it in or remove it")
    if isinstance(value, bool):
        raise place.error("reads as true or false, not as text", "put it in quotes")
    if isinstance(value, dict | list | set | bytes):
        raise place.error("is not text", "write one name or term, in quotes if it has a colon")
    return str(value)


def _ids_in(text: str) -> list[str]:
    """Expand `D01-D03` and `D01 D02 D03` into ids. Other text is one name."""
    if span := _ID_RANGE.fullmatch(text):
        first, last = sorted(map(int, span.groups()))
        return [f"D{number:02}" for number in range(first, last + 1)]
    return text.split() if _SPACED_IDS.fullmatch(text) else [text]


def _is_known(text: str, known: KnownDomains) -> bool:
    # Names compare without punctuation, but ./AI is a file.
    is_path = text.strip().startswith((".", "/", "~"))
    return not is_path and bool(known.find(text) or _shipped_set(text, known))


def _shipped_set(name: str, known: KnownDomains) -> Path | None:
    key = name_key(name)
    if key in ("all", "defaults", name_key(known.set_name)):
        key = "default"
    files = sorted(shipped_folder("domain_sets").glob("*.yaml"))
    return next((path for path in files if name_key(path.stem) == key), None)


def _existing_file(text: str, base: Path) -> Path | None:
    # Unlike Path's methods, these accept any text, however long or odd.
    path = base / home_expanded(clean_name(text) if "\0" in text else text.strip())
    return path if os.path.exists(path) and not os.path.isdir(path) else None  # noqa: PTH110, PTH112


def _required_file(text: str, base: Path) -> Path:
    path = _existing_file(text, base)
    if path:
        return path
    place = Place(str(base / text))
    if os.path.isdir(base / text):  # noqa: PTH112
        raise place.error("is a folder", "name a domain-set file in it")
    raise place.error("no such file", f'check the path, or for a topic write "{text}=term|term"')
