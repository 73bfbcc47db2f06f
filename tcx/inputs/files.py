"""Read text, YAML and JSON files as people save them."""

import gzip
import io
import json
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from tcx.errors import InputError
from tcx.text.decoding import decode
from tcx.text.yaml_text import MAX_DEPTH, TOO_DEEP, YamlLimitError, find_line, load_yaml

KeyPath = Sequence[str | int]

_GZIP = b"\x1f\x8b"
# For gzipped files and workbooks, whose size on disk says nothing of the memory that they need.
MAX_UNPACKED_MB = 250
_LIMIT_FIX = "check that this is the right file, and write it with less nesting and fewer aliases"


def read_text(path: Path) -> str:
    """Return the file's text with LF line ends. It may be gzipped, and in any usual encoding."""
    try:
        raw = path.read_bytes()
    except FileNotFoundError:
        raise InputError.at(path, "", "no such file", "check the path") from None
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        raise InputError.at(path, "", problem, "name a file that you may read") from None
    return text_of(raw, path)


def text_of(raw: bytes, path: Path) -> str:
    """Return the text of a file's bytes, as read_text does. `path` names the file in errors."""
    if raw.startswith(_GZIP):
        raw = _unpacked(raw, path)
    text = decode(raw).lstrip("\ufeff").rstrip("\x1a\0")
    # A stray NUL further on is only a damaged value.
    if "\0" in text[:40]:
        problem = "is not text, or is UTF-32, or UTF-16 without a byte order mark"
        raise InputError.at(path, "", problem, "save it as UTF-8")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def read_data(path: Path, *, numbers_as_text: bool = False) -> Any:
    """Return the content of a YAML or JSON file, or None if it is empty.

    With `numbers_as_text`, version 1.10 and id 0012 stay as written, for a model to convert.
    """
    text = read_text(path)
    if path.suffix.lower() == ".json" and text.strip():
        return _parse_json(text, path, numbers_as_text)
    try:
        return load_yaml(text, numbers_as_text)
    except yaml.YAMLError as error:
        raise _yaml_error(error, text, path) from None


def error_at(path: Path, keys: KeyPath, problem: str, fix: str) -> InputError:
    """Build an error that names the line and the key path of a value in a YAML or JSON file."""
    place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")
    line = find_line(read_text(path), keys)
    return InputError.at(path, f"line {line}, {place}" if line and place else place, problem, fix)


def _unpacked(raw: bytes, path: Path) -> bytes:
    try:
        with gzip.open(io.BytesIO(raw)) as file:
            content = file.read(MAX_UNPACKED_MB * 10**6 + 1)
    except (OSError, EOFError, zlib.error):
        raise InputError.at(path, "", "is a damaged gzip file", "copy it again") from None
    check_unpacked_size(len(content), path)
    return content


def check_unpacked_size(size: int, path: Path) -> None:
    if size > MAX_UNPACKED_MB * 10**6:
        problem = f"unpacks to more than {MAX_UNPACKED_MB} MB"
        raise InputError.at(path, "", problem, "split it, or keep only the part that you need")


def _parse_json(text: str, path: Path, numbers_as_text: bool) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        keys = [key for key, _ in pairs]
        if len(set(keys)) < len(keys):
            twice = next(key for key in keys if keys.count(key) > 1)
            raise InputError.at(path, twice, "this key is given twice", "remove one of them")
        return dict(pairs)

    try:
        floats = str if numbers_as_text else None
        content = json.loads(text, object_pairs_hook=unique, parse_float=floats)
        if not _is_too_deep(content):
            return content
    except RecursionError:
        pass
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        fix = 'JSON needs "straight double quotes", and has no comments or trailing commas'
        raise InputError.at(path, place, f"not valid JSON ({error.msg})", fix) from None
    raise InputError.at(path, "", TOO_DEEP, _LIMIT_FIX)


def _is_too_deep(content: Any) -> bool:
    level = [content]
    for _ in range(MAX_DEPTH):
        inner = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [value for values in inner for value in values]
    return any(isinstance(value, dict | list) for value in level)


def _yaml_error(error: yaml.YAMLError, text: str, path: Path) -> InputError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        problem = "holds a control character"
        return InputError.at(path, f"line {line}", problem, "delete it, and save as plain text")
    assert isinstance(error, yaml.MarkedYAMLError)
    mark = error.problem_mark or error.context_mark
    lines = text.split("\n")
    index = min(mark.line, len(lines) - 1) if mark else 0
    # libyaml reads ahead, and may meet its own limit before we meet ours.
    if isinstance(error, YamlLimitError) or "nesting depth" in str(error.problem):
        limit = error.problem if isinstance(error, YamlLimitError) else TOO_DEEP
        return InputError.at(path, f"line {index + 1}", str(limit), _LIMIT_FIX)
    problem = f"not valid YAML ({error.problem})"
    if error.context_mark and error.context_mark.line != index:
        problem += f", in the block that starts on line {error.context_mark.line + 1}"
    if lines[index].lstrip(" ").startswith("\t"):
        fix = "indent with spaces, not tabs"
    elif "twice" in str(error.problem):
        fix = "merge the two, or remove one"
    else:
        fix = "check the indentation and brackets there, and quote any text that holds : or #"
    return InputError.at(path, f"line {index + 1}", problem, fix)
