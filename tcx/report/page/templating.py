"""The HTML templates, and the styles and script that every page carries within itself."""

import base64
import hashlib
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FunctionLoader, PackageLoader, StrictUndefined
from markupsafe import Markup

from tcx.model.findings import DIMENSIONS
from tcx.model.round_id import round_day
from tcx.report.page import markup, words
from tcx.report.page.chart import draw_chart
from tcx.text.urls import clean_url
from tcx.version import __version__

_LOADER = PackageLoader("tcx.report")
# What XML or UTF-8 cannot hold, and the marks with which text could reorder what follows it.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


@dataclass(frozen=True, slots=True)
class Inlined:
    text: Markup
    # For the Content-Security-Policy, which allows this text and no other.
    source: Markup


def render(template: str, **values: Any) -> str:
    return _UNPRINTABLE.sub("", _environment().get_template(template).render(values))


def templates_digest() -> str:
    """Changes whenever a page would look different for the same round."""
    sources = "".join(_source(name) for name in _LOADER.list_templates() if "/" in name)
    return hashlib.sha256(f"{__version__}{sources}".encode()).hexdigest()


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source),
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "anchor": markup.anchor,
        "isolated": markup.isolated,
        "linked": markup.linked,
        "prose": markup.prose,
        "text_attributes": markup.text_attributes,
        "with_domain_names": markup.with_domain_names,
        "safe_url": lambda url: clean_url(url or ""),
        "counted": words.counted,
        "expectation": words.expectation,
        "full_day": words.full_day,
        "long_day": words.long_day,
        "month_of": words.month_of,
        "short_day": words.short_day,
        "round_day": round_day,
        "number": "{:,}".format,
        "score": "{:.2f}".format,
    }
    environment.globals |= {
        "dimensions": DIMENSIONS,
        "draw_chart": draw_chart,
        "inline": _inline,
        "verdicts": words.VERDICTS,
        "version": __version__,
    }
    return environment


def _source(name: str) -> str:
    """Without indentation, and with the line ends that a browser hashes."""
    text = _LOADER.get_source(Environment(), name)[0]
    return "".join(f"{line.lstrip()}\n" for line in text.splitlines() if line)


@cache
def _inline(*names: str) -> Inlined:
    text = "".join(map(_source, names))
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return Inlined(Markup(text), Markup(f"'sha256-{digest}'"))
