"""The methods of the library: each other module here has a `METHOD` or `METHODS`."""

import importlib
from functools import cache
from pathlib import Path

from tcx.research.language.words import terms
from tcx.research.study.methods.common.inputs import choices
from tcx.research.study.methods.common.interface import Method, RefusedError

# A word of a method's description counts for less than one of its keywords.
_DESCRIPTION_WEIGHT = 0.2


@cache
def all_methods() -> tuple[Method, ...]:
    """By domain, subdomain and key."""
    found: list[Method] = []
    for file in Path(__file__).parent.glob("[a-z]*.py"):
        if file.stem == "registry":
            continue
        module = importlib.import_module(f"{__package__}.{file.stem}")
        found += getattr(module, "METHODS", None) or [module.METHOD]
    return tuple(sorted(found, key=lambda one: (one.domain, one.subdomain, one.key)))


def method(key: str) -> Method:
    methods = {one.key: one for one in all_methods()}
    if key not in methods:
        raise RefusedError(f"There is no method {key!r}; {choices(key, methods)}.")
    return methods[key]


def search(text: str) -> list[tuple[Method, float]]:
    """Return the methods that suit the words, best first."""
    asked = terms(text)
    scored = [(one, _score(one, asked)) for one in all_methods()]
    return sorted((pair for pair in scored if pair[1]), key=lambda pair: -pair[1])


def _score(one: Method, asked: list[str]) -> float:
    line = f" {' '.join(asked)} "
    phrases = {tuple(terms(phrase)) for phrase in (one.key, *one.keywords)}
    named = sum(len(phrase) for phrase in phrases if phrase and f" {' '.join(phrase)} " in line)
    described = terms(" ".join([one.domain, one.subdomain, one.name, one.summary, *one.keywords]))
    return named + min(_DESCRIPTION_WEIGHT * len({*asked} & {*described}), 0.9)


def options_described(one: Method) -> dict[str, str]:
    fields = one.options.model_fields.items()
    return {name: " ".join((field.description or "").split()) for name, field in fields}
