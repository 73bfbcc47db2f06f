"""Tell a file from a list of names, and read whichever was given."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tcx.defaults import shipped_folder
from tcx.inputs.domains.inline import has_terms, parse_domain, split_list
from tcx.inputs.domains.known import KnownDomains
from tcx.inputs.domains.names import name_key, one_line
from tcx.inputs.domains.request import DomainRequest, Place, SetRequest
from tcx.inputs.domains.set_file import read_set_file
from tcx.text.paths import home_expanded

_FLAG = Place("--domains")
# "TCP/IP" and "Node.js" are names; "sets/mine" and "mine.yaml" are not.
_PATH_LIKE = re.compile(
    r"(?i:\.(?:ya?ml|json|txt|csv|toml|md)$)|^(?:\.{0,2}/|~|[A-Za-z]:/)|\\|/$"
    r"|/.*\.[A-Za-z]+$|^[a-z0-9_.-]{3,}(?:/[a-z0-9_.-]+)+$"
)
_ID_RANGE = re.compile(r"d(\d\d?) ?(?:[-–~]|\.\.) ?d(\d\d?)", re.IGNORECASE)
_SPACED_IDS = re.compile(r"d\d\d?(?: d\d\d?)+", re.IGNORECASE)


def read_request(value: str | Sequence[str], base: Path, known: KnownDomains) -> SetRequest:
    texts = [value] if isinstance(value, str) else list(value)
    if len(texts) == 1 and not _is_known(texts[0], known):
        path = _existing_file(texts[0], base)
        if path:
            return read_set_file(path)
    parts = [part for text in texts for item in split_list(text) for part in _ids_in(item)]
    if not parts:
        raise _FLAG.error("names no domain", 'give names such as "AI,shipping", or leave it out')
    domains: list[DomainRequest] = []
    for part in parts:
        is_known = _is_known(part, known)
        if is_known and (shipped := _shipped_set(part, known)):
            domains += read_set_file(shipped).domains
        elif is_known or has_terms(part) or not _PATH_LIKE.search(part):
            domains.append(parse_domain(part, _FLAG))
        elif len(parts) > 1 and _existing_file(part, base):
            raise _FLAG.error(f"{part} is a file among other names", "move them into the file")
        else:
            return read_set_file(_required_file(part, base))
    return SetRequest(tuple(domains))


def _ids_in(text: str) -> list[str]:
    """`D01-D03` and `D01 D02 D03` are three domains, not the name of a new one."""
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
    path = base / home_expanded(one_line(text) if "\0" in text else text.strip())
    return path if os.path.exists(path) and not os.path.isdir(path) else None  # noqa: PTH110, PTH112


def _required_file(text: str, base: Path) -> Path:
    path = _existing_file(text, base)
    if path:
        return path
    place = Place(str(base / text))
    if os.path.isdir(base / text):  # noqa: PTH112
        raise place.error("is a folder", "name a domain-set file in it")
    raise place.error("no such file", f'check the path, or for a topic write "{text}=term|term"')
