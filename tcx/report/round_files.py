"""The bytes of every file of a round."""

import gzip
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from tcx.model.round import NewsItems
from tcx.model.sampling_log import Sampling, SamplingLog
from tcx.report.markdown import render_markdown
from tcx.report.page import render_page
from tcx.report.view import RoundView
from tcx.text.yaml_text import dump_yaml


def render_files(
    view: RoundView,
    page: Callable[[], str] | None = None,
    sampling_log: Callable[[], bytes] | None = None,
) -> dict[str, bytes]:
    """All but the observed entries, and the manifest, which holds the hashes of the rest.

    The two slowest may be rendered elsewhere, and are waited for last.
    """
    data = view.data
    texts = render_markdown(view) | {"round.json": data.model_dump_json(indent=1) + "\n"}
    return {name: text.encode() for name, text in texts.items()} | {
        "news_items.yaml": render_yaml(NewsItems(round_id=data.round_id, items=data.items)),
        "sampling_log.yaml": sampling_log() if sampling_log else render_sampling_log(view.sampling),
        "report.html": (page() if page else render_page(view)).encode(),
    }


def render_sampling_log(sampling: Sampling) -> bytes:
    return render_yaml(SamplingLog(sampling=sampling))


def render_yaml(record: BaseModel) -> bytes:
    return dump_yaml(record.model_dump(mode="json")).encode()


# observed.jsonl.gz.

OBSERVED = "observed.jsonl.gz"

# Some readers split lines at these too.
_LINE_BREAKS = ("\u0085", "\u2028", "\u2029")


def render_observed(observed: Iterable[Mapping[str, Any]]) -> bytes:
    """One gzip member. Several in a row are read as one file."""
    lines = b"".join(to_json(row) + b"\n" for row in observed)
    for mark in _LINE_BREAKS:
        lines = lines.replace(mark.encode(), f"\\u{ord(mark):04x}".encode())
    return gzip.compress(lines, compresslevel=1, mtime=0)
