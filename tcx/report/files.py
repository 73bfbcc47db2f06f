"""The bytes of every file of a round."""

from collections.abc import Callable

from pydantic import BaseModel

from tcx.model.round import NewsItems
from tcx.model.sampling import Sampling, SamplingLog
from tcx.report.markdown import render_markdown
from tcx.report.page.render import render_page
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
