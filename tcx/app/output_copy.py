"""--output: a further copy of the round, in a folder of the user's."""

from collections.abc import Mapping
from pathlib import Path

from tcx.errors import InputError
from tcx.store import disk
from tcx.store.layout import Layout
from tcx.store.round_folder import MANIFEST, RoundFolder

_OURS = ("news.md", "industry_trend.md", "quality_report.md", "report.html", MANIFEST)


def check_output(output: Path | None, root: Path) -> None:
    """Refuse a folder in which the copy would destroy something."""
    if output is None:
        return
    if any(path.is_file() for path in (output, *output.parents)):
        raise InputError(f"--output {output}: that is not a folder.", "name a folder")
    layout = Layout(root.resolve())
    if any(map(output.resolve().is_relative_to, (layout.latest, layout.rounds, layout.archive))):
        raise InputError(f"--output {output}: that is inside the store.", "name another folder")
    folder = RoundFolder(output)
    in_the_way = [name for name in _OURS if (output / name).exists() and folder.is_legacy]
    # An earlier copy may be from before rounds had a brief.
    if (output / "brief.md").exists() and not folder.fact("files", "brief.md"):
        in_the_way.append("brief.md")
    if in_the_way:
        problem = f"--output {output}: it holds a {in_the_way[0]} that tcx did not write."
        raise InputError(problem, "name another folder, or move that file away")


def copy_round(files: Mapping[str, bytes], output: Path, round_id: str) -> None:
    with disk.failing_as(f"{round_id} is saved, but could not be copied to {output}"):
        disk.make_folder(output)
        for name in sorted(files, key=lambda name: name == MANIFEST):
            disk.replace_file(output / name, files[name])
