"""Render the files of a round folder: the Markdown reports, the page and the data files."""

import gzip
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from tcx.model.round import NewsItems
from tcx.model.sampling_log import SamplingLog
from tcx.report.markdown import render_markdown
from tcx.report.page import render_page
from tcx.report.view import RoundView
from tcx.text.yaml_text import dump_yaml

# Each is rendered from templates/<name>.jinja.
MARKDOWN_REPORTS = ("news.md", "industry_trend.md", "quality_report.md")
OBSERVED = "observed.jsonl.gz"

# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")


def render_files(view: RoundView) -> dict[str, bytes]:
    """Return every file by name, except observed.jsonl.gz and the manifest."""
    data = view.data
    reports = {name: render_markdown(name, view=view, data=data) for name in MARKDOWN_REPORTS}
    return {name: text.encode() for name, text in reports.items()} | {
        "brief.md": render_markdown("brief.md", brief=view.brief).encode(),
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
