"""A command, and the group above it, that start quickly.

Typer imports pydantic to convert any value but a flag's, which takes longer than a search. Here
plainly good values are converted directly; the rest go to Typer, which words the error.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from tcx.cli.options import parse_day


def _count(given: str | int) -> int:
    if (number := int(given)) < 1:
        raise ValueError(given)
    return number


# By the name of the command function's parameter.
_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "words": tuple,
    "domain": tuple,
    "channel": tuple,
    "since": parse_day,
    "until": parse_day,
    "limit": _count,
    "root": Path,
    "config": Path,
}
# Their callbacks do nothing unless they are given.
_TYPERS_OWN = ("help", "install_completion", "show_completion")


class QuickCommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _quickened(super().get_params(ctx))


class QuickGroup(TyperGroup):
    """Even a --help that was not given is converted."""

    def get_params(self, ctx: Any) -> list[Any]:
        return _quickened(super().get_params(ctx))


def _quickened(parameters: list[Any]) -> list[Any]:
    for parameter in parameters:
        in_full = parameter.process_value
        is_wanted = parameter.name in _CONVERTERS or parameter.name in _TYPERS_OWN
        if is_wanted and not isinstance(in_full, partial):
            parameter.process_value = partial(_process, _CONVERTERS.get(parameter.name), in_full)
    return parameters


def _process(
    convert: Callable[[Any], Any] | None,
    in_full: Callable[[Any, Any], Any],
    context: Any,
    given: Any,
) -> Any:
    if given is None:
        return None
    if convert:
        with suppress(TypeError, ValueError, AttributeError, typer.BadParameter):
            return convert(given)
    return in_full(context, given)
