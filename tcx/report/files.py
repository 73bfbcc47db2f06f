"""The bytes of every file of a round."""

import gzip
import json
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel

from tcx.model.round import NewsItems
from tcx.model.sampling import SamplingLog
from tcx.report.markdown import render_markdown
from tcx.report.page.render import render_page
from tcx.report.view import RoundView
from tcx.text.yaml_text import dump_yaml

_compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")


def render_files(view: RoundView, observed: Iterable[Mapping[str, Any]]) -> dict[str, bytes]:
    """All but the manifest, which holds their hashes."""
    data = view.data
    texts = render_markdown(view) | {
        "report.html": render_page(view),
        "round.json": data.model_dump_json(indent=1) + "\n",
    }
    return {name: text.encode() for name, text in texts.items()} | {
        "news_items.yaml": render_yaml(NewsItems(round_id=data.round_id, items=data.items)),
        "sampling_log.yaml": render_yaml(SamplingLog(sampling=view.sampling)),
        "observed.jsonl.gz": _render_observed(observed),
    }


def render_yaml(record: BaseModel) -> bytes:
    return dump_yaml(record.model_dump(mode="json")).encode()


def _render_observed(observed: Iterable[Mapping[str, Any]]) -> bytes:
    lines = "".join(_compact_json(row) + "\n" for row in observed)
    for mark in _LINE_BREAKS:
        lines = lines.replace(mark, f"\\u{ord(mark):04x}")
    return gzip.compress(lines.encode(), compresslevel=3, mtime=0)
