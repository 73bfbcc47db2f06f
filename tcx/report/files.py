"""The bytes of every file of a round."""

from pydantic import BaseModel

from tcx.model.round import NewsItems
from tcx.model.sampling import SamplingLog
from tcx.report.markdown import render_markdown
from tcx.report.page.render import render_page
from tcx.report.view import RoundView
from tcx.text.yaml_text import dump_yaml


def render_files(view: RoundView) -> dict[str, bytes]:
    """All but the observed entries, and the manifest, which holds the hashes of the rest."""
    data = view.data
    texts = render_markdown(view) | {
        "report.html": render_page(view),
        "round.json": data.model_dump_json(indent=1) + "\n",
    }
    return {name: text.encode() for name, text in texts.items()} | {
        "news_items.yaml": render_yaml(NewsItems(round_id=data.round_id, items=data.items)),
        "sampling_log.yaml": render_yaml(SamplingLog(sampling=view.sampling)),
    }


def render_yaml(record: BaseModel) -> bytes:
    return dump_yaml(record.model_dump(mode="json")).encode()
