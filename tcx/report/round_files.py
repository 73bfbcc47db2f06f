"""Render the files of a round folder: the Markdown reports, the page and the data files."""

import gzip
import operator
import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import BaseModel
from pydantic_core import to_json

from tcx.model.record import Evidence
from tcx.model.round import DIMENSIONS, NewsItems
from tcx.model.sampling_log import SamplingLog
from tcx.report.page import render_page
from tcx.report.view import RoundView
from tcx.text.markup import escape_markdown
from tcx.text.urls import clean_url
from tcx.text.yaml_text import dump_yaml
from tcx.version import __version__

# Each is rendered from templates/<name>.jinja.
MARKDOWN_REPORTS = ("news.md", "industry_trend.md", "quality_report.md")
OBSERVED = "observed.jsonl.gz"

# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")

# A downstream tool searches the quality report for this word to learn the verdict.
_VERDICT_WORD = re.compile("passed_with_warnings", re.IGNORECASE)


def render_files(view: RoundView) -> dict[str, bytes]:
    """Return every file by name, except observed.jsonl.gz and the manifest."""
    data = view.data
    return {name: text.encode() for name, text in _render_markdown(view).items()} | {
        "round.json": f"{data.model_dump_json(indent=1)}\n".encode(),
        "news_items.yaml": render_yaml(NewsItems(round_id=data.round_id, items=data.items)),
        "sampling_log.yaml": render_yaml(SamplingLog(sampling=view.sampling)),
        "report.html": render_page(view).encode(),
    }


def render_yaml(record: BaseModel) -> bytes:
    return dump_yaml(record.model_dump(mode="json")).encode()


def render_observed(observed: Iterable[Mapping[str, Any]]) -> bytes:
    """Return the rows as one gzip member of JSON lines. Members in a row read as one file."""
    lines = b"".join(to_json(row) + b"\n" for row in observed)
    for mark in _LINE_BREAKS:
        lines = lines.replace(mark.encode(), f"\\u{ord(mark):04x}".encode())
    return gzip.compress(lines, compresslevel=1, mtime=0)


class _Markdown(str):
    """Text that is already safe to print."""

    __slots__ = ()


def _render_markdown(view: RoundView) -> dict[str, str]:
    environment = _markdown_environment()
    return {
        name: environment.get_template(f"{name}.jinja").render(view=view, data=view.data)
        for name in MARKDOWN_REPORTS
    }


@cache
def _markdown_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("tcx.report"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Every value is escaped unless a template says that it is ours.
        finalize=_escaped,
    )
    environment.filters |= {
        "ours": _Markdown,
        "autolink": _autolink,
        "link": _link,
        "code": _code,
        "with_links": _with_links,
    }
    environment.tests["contains"] = operator.contains
    environment.globals |= {"version": __version__, "dimensions": DIMENSIONS}
    return environment


def _escaped(value: object) -> str:
    if isinstance(value, _Markdown):
        return value
    return _without_verdict_word(escape_markdown(str(value)))


def _without_verdict_word(text: str) -> str:
    return _VERDICT_WORD.sub(lambda word: word[0].replace("_", " "), text)


def _code(text: str) -> str:
    """Return the text as a code span, which can be pasted as it stands."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return _Markdown(f"{fence} {_without_verdict_word(' '.join(text.split()))} {fence}")


def _autolink(url: str) -> str:
    return _Markdown(f"<{safe}>") if (safe := clean_url(url)) else url


def _link(title: str, url: str | None) -> str:
    safe = clean_url(url or "")
    return _Markdown(f"[{_escaped(title)}](<{safe}>)") if safe else title


def _with_links(text: str, links: Iterable[Evidence]) -> str:
    """Return the text with each headline that it quotes made a link."""
    urls = {f"“{link.title}”": link.url for link in links}
    parts = re.split(f"({'|'.join(map(re.escape, urls))})", text) if urls else [text]
    # Escaping trims a text, so the spaces beside a link are put back.
    return _Markdown(
        "".join(
            _escaped(_link(part[1:-1], urls[part]))
            if part in urls
            else " " * part.startswith(" ") + _escaped(part) + " " * part.endswith(" ")
            for part in parts
        )
    )
