"""Validate a file's content with pydantic, with errors that name the place and the fix."""

import difflib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError

from tcx.errors import InputError
from tcx.inputs.domain_names import clean_name
from tcx.inputs.files import KeyPath, error_at

Model = TypeVar("Model", bound=BaseModel)


def _one_line(text: str) -> str:
    return " ".join(text.split()) if text.isascii() and text.isprintable() else clean_name(text)


def _as_list(value: Any) -> Any:
    if isinstance(value, str):
        return [part for part in value.split(",") if part.strip()]
    return [] if value is None else value


Line = Annotated[str, AfterValidator(_one_line)]
# People write a list of one without brackets.
Lines = Annotated[list[Line], BeforeValidator(_as_list)]


class ForeignModel(BaseModel):
    """A part of a file that another tool owns, so it may hold more than we use."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)


def validated(model: type[Model], data: Any, path: Path, at: KeyPath = ()) -> Model:
    """Return `data` as `model`. `at` is where the data stands in the file, for errors."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _explain(error, data, path, at) from None


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known name that `word` most resembles, if any is close."""
    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), by_lower, n=1, cutoff=0.6)
    return by_lower[close[0]] if close else None


def _explain(error: ValidationError, data: Any, path: Path, at: KeyPath) -> InputError:
    faults = error.errors()
    first = faults[0]
    keys = _keys_in(data, first["loc"])
    if first["type"] == "missing" and isinstance(name := first["loc"][-1], str):
        return error_at(path, [*at, *keys], f"`{name}` is missing", f"add `{name}`")
    if first["type"] == "value_error":
        problem = first["msg"].removeprefix("Value error, ")
        return error_at(path, [*at, *keys], problem, "correct the value")
    # A value that may be of several types gives one fault for each.
    wanted = [_wanted(f["type"], f["msg"]) for f in faults if _keys_in(data, f["loc"]) == keys]
    given = "an empty value" if first["input"] is None else repr(first["input"])[:80]
    fix = "it should " + ", or ".join(dict.fromkeys(wanted))
    return error_at(path, [*at, *keys], f"{given} is not allowed here", fix)


def _wanted(kind: str, message: str) -> str:
    if kind in ("model_type", "dict_type"):
        return "be a block of `key: value` lines"
    if kind in ("tuple_type", "list_type"):
        return "be a list, such as [a, b]"
    if kind == "missing":
        return "have more values"
    return message.split("should ", 1)[-1].split(", unable to")[0]


def _keys_in(data: Any, location: KeyPath) -> list[str | int]:
    """Return the keys of `location` that are in the data, without the type names pydantic adds."""
    keys: list[str | int] = []
    for key in location:
        in_list = isinstance(data, list) and isinstance(key, int) and key < len(data)
        if in_list or (isinstance(data, dict) and key in data):
            keys.append(key)
            data = data[key]
    return keys
