"""Find what is to be analysed, and hand it to the right reader."""

from pathlib import Path

from tcx.app.analyze.imported import analyze_news_file
from tcx.app.analyze.stored import analyze_stored_round
from tcx.app.request import RunRequest, World
from tcx.app.result import RoundResult
from tcx.app.rounds.output import check_output
from tcx.errors import InputError
from tcx.inputs.config import load_config
from tcx.model.round_id import round_day
from tcx.store.layout import Layout
from tcx.store.rounds import RoundFolder


def analyze_input(given: Path | None, request: RunRequest, world: World) -> RoundResult:
    """`given` is a news.md, a round's folder or a round's id. None: the root's newest round."""
    loaded = load_config(request.config)
    root = loaded.root(request.root)
    if request.domains is not None:
        fix = "leave out --domains, or run `tcx full --domains ...`"
        raise InputError("`tcx analyze` keeps the items, and so the domains, of its input.", fix)
    source = _locate(given, Layout(root), request)
    check_output(request.output, root)
    if source.name in ("round.json", "manifest.yaml", "news_items.yaml"):
        source = source.parent
    folder = RoundFolder(source if source.is_dir() else source.parent)
    if not folder.is_legacy and (source.is_dir() or _is_unedited_news(source, folder)):
        return analyze_stored_round(folder, request, loaded, world)
    news = source / "news.md" if source.is_dir() else source
    if request.output and (request.output / "news.md").resolve() == news.resolve():
        raise InputError(
            f"--output {request.output} would replace the input.", "name another folder"
        )
    return analyze_news_file(news, request, loaded, world)


def _locate(given: Path | None, layout: Layout, request: RunRequest) -> Path:
    rounds = layout.find_rounds()
    if given is None:
        visible = [
            p for name, p in rounds.items() if round_day(name) <= (request.as_of or round_day(name))
        ]
        if not visible:
            fix = "run `tcx collect` first, or name a news.md or a round with --input"
            raise InputError(f"{layout.root} has no round to analyse.", fix)
        return visible[-1]
    if given.exists():
        return given
    if given.name in rounds:
        return rounds[given.name]
    fix = "name a news.md, a round's folder, or an id from `tcx rounds`"
    raise InputError.at(given, "", "no such file or round", fix)


def _is_unedited_news(file: Path, folder: RoundFolder) -> bool:
    return file.name == "news.md" and not folder.faults()
