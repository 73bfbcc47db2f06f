"""Read a stored round for the site, be it ours or one of the older tools'."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tcx.app.site.folder import file_stamp
from tcx.inputs.files import read_text
from tcx.model.index import IndexedRound
from tcx.report.page.render import SiteLinks, render_page
from tcx.report.site.legacy import LEGACY_FILES, render_legacy_page
from tcx.report.site.summary import RoundSummary, summarize, summarize_legacy
from tcx.report.view import RoundView
from tcx.store.rounds import DamagedRoundError, RoundFolder


@dataclass(frozen=True, slots=True)
class Source:
    summary: RoundSummary
    render: Callable[[SiteLinks], str]


def read_source(entry: IndexedRound, path: Path) -> Source:
    folder = RoundFolder(path)
    folder.refuse_if_newer()
    if faults := folder.faults():
        raise DamagedRoundError("; ".join(faults))
    if folder.is_legacy:
        texts = {name: read_text(path / name) for name in LEGACY_FILES if (path / name).is_file()}
        summary = summarize_legacy(entry, texts["news.md"])
        return Source(summary, partial(render_legacy_page, summary, texts))
    view = RoundView(folder.data(), folder.manifest().inputs, folder.sampling())
    if view.data.round_id != entry.id:
        raise DamagedRoundError("round.json is that of another round")
    return Source(summarize(view), partial(render_page, view))


def source_stamp(entry: IndexedRound, path: Path) -> str:
    """The same for as long as the round's files are, also after a move to the archive."""
    facts = [entry.model_dump_json(exclude={"path"}), *sorted(map(file_stamp, path.iterdir()))]
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
