"""Check the API's arguments, as the command line checks its flags."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from tcx.app.history.query import as_day
from tcx.errors import InputError
from tcx.text.paths import home_expanded

_YEARS = range(1990, 3000)


def text(given: object, name: str) -> str:
    spelled = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(spelled, str):
        raise _wrong(given, name, "a str")
    return spelled


def texts(given: object, name: str) -> tuple[str, ...]:
    """One, several or none."""
    if isinstance(given, Sequence) and not isinstance(given, str | bytes):
        return tuple(text(one, name) for one in given)
    return () if given is None else (text(given, name),)


def domains(given: object) -> str | tuple[str, ...] | None:
    """One text may name a file or several domains; in a list, each names one."""
    if given is None:
        return None
    is_one = isinstance(given, str | os.PathLike)
    return text(given, "domains") if is_one else texts(given, "domains")


def path(given: object, name: str) -> Path | None:
    if given is None:
        return None
    if not isinstance(given, str | os.PathLike) or given == "" or "\0" in text(given, name):
        raise _wrong(given, name, "a path, as a str or Path")
    # No shell has done it.
    return home_expanded(given)


def clock_day(given: date | str | None) -> date | None:
    day = as_day(given, "as_of")
    if day and day.year not in _YEARS:
        raise _wrong(given, "as_of", "a date such as 2026-08-07")
    return day


def whole_number(given: object, name: str, least: int | None = None) -> int:
    if isinstance(given, bool) or not isinstance(given, int):
        raise _wrong(given, name, "an int")
    if least is not None and given < least:
        raise _wrong(given, name, f"{least} or more")
    return given


def flag(given: object, name: str) -> bool:
    if not isinstance(given, bool):
        raise _wrong(given, name, "True or False")
    return given


def _wrong(given: object, name: str, wanted: str) -> InputError:
    return InputError(f"{name} cannot be {given!r}.", f"give {wanted}")
