"""Read text, YAML and JSON files as people save them."""

import codecs
import json
from pathlib import Path
from typing import Any

import yaml

from tcx.errors import InputError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    """The file's text with LF line ends, whatever its encoding."""
    try:
        raw = path.read_bytes()
    except FileNotFoundError:
        raise InputError.at(path, "", "no such file", "check the path") from None
    except OSError as error:
        problem = f"cannot be read ({error.strerror})"
        raise InputError.at(path, "", problem, "name a file that you may read") from None
    return _decode(raw, path).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def _decode(raw: bytes, path: Path) -> str:
    encoding = next((name for bom, name in _BOMS if raw.startswith(bom)), "utf-8")
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise InputError.at(path, f"line {line}", "is not UTF-8", "save it as UTF-8") from None


def read_data(path: Path) -> Any:
    """The content of a YAML or JSON file; None when it is empty."""
    text = read_text(path)
    if path.suffix.lower() == ".json":
        return json.loads(text)
    return yaml.load(text, yaml.CSafeLoader)
