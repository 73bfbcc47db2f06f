"""Time the nightly update of a site with a year of rounds, and weigh what a search loads.

The year repeats the rounds of a replayed store (see replay.py) with new dates, ids and addresses.
It ends on a Sunday that ends a month, when an update has most to do. The scratch folder is reused,
so a run with fewer --nights can be continued. Linux only.
"""

import argparse
import re
import sys
from datetime import date, timedelta
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from urllib.request import url2pathname

from timing import TCX, timed

from tcx.app.upkeep import archive_store
from tcx.inputs.config import default_config
from tcx.model.formats import day_prefix, file_digest, round_day
from tcx.store.disk import write_folder
from tcx.store.layout import Layout
from tcx.text.yaml_text import dump_yaml, parse_yaml

sys.path.append(str(Path(__file__).parents[1] / "scripts"))
from screenshot import find_chromium, open_browser

FIRST_DAY = date(2025, 6, 1)
# Common, rare and absent words, and words that are common but never meet.
QUERIES = (
    *("the", "AI", "tariff", "CXMT", "solid state battery", "zeppelin", "openai wildfire"),
    *("china tariff vaccine", '"of the the"', "the of and to in for with on at by from is"),
    *(
        "的",
        "半导体",
        "半導體",
        "반도체",
        "SK하이닉스",
        "データセンター",
        "量子计算机芯片出口",
        "الذكاء",
    ),
)
_DAY = re.compile(r"(?<!\d)20\d\d(-?)[01]\d\1[0-3]\d(?!\d)")
_IDENTITY = re.compile(r'\b(?:S|DV|T)-(?=[0-9a-f]{8})|url": ?"https?://[^/"]+/')


def moved(source: Path, day: date, copy: int) -> dict[str, bytes]:
    """Return the files that the site reads, as if the round had been made on that day."""

    def shifted(found: re.Match[str]) -> str:
        try:
            new = date.fromisoformat(found[0]) + (day - round_day(source.name))
        except ValueError:
            return found[0]
        return str(new).replace("-", found[1])

    def text_of(name: str) -> str:
        text = _DAY.sub(shifted, (source / name).read_text("utf-8"))
        return _IDENTITY.sub(rf"\g<0>{copy:02}", text)

    files = {name: text_of(name).encode() for name in ("round.json", "sampling_log.yaml")}
    manifest = parse_yaml(text_of("manifest.yaml").encode())
    manifest["files"] = {name: file_digest(content) for name, content in files.items()}
    return files | {"manifest.yaml": dump_yaml(manifest).encode()}


def extend(root: Path, sources: list[Path], nights: int) -> None:
    layout = Layout(root)
    for night in range(len(layout.find_rounds()), nights):
        day, (copy, place) = FIRST_DAY + timedelta(night), divmod(night, len(sources))
        write_folder(layout.rounds / f"{day_prefix(day)}001", moved(sources[place], day, copy))
    archive_store(root, default_config().storage, FIRST_DAY + timedelta(nights - 1), dry_run=False)


def weigh_searches(site: Path) -> None:
    with open_browser(find_chromium() or sys.exit("No Chromium was found.")) as browser:
        page, loaded = browser.new_page(), list[str]()
        page.on("request", lambda request: loaded.append(urlsplit(request.url).path))
        for query in QUERIES:
            loaded.clear()
            page.goto(f"{(site / 'search/index.html').as_uri()}?{urlencode({'q': query})}")
            status = page.locator("#status", has_text="result").inner_text()
            size = sum(Path(url2pathname(path)).stat().st_size for path in loaded)
            print(f"{size / 1000:4.0f} kB in {len(loaded):3} files  {query}: {status}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", type=Path, required=True, help="a replayed store; only read")
    parser.add_argument("--scratch", type=Path, required=True, help="for the year and its site")
    parser.add_argument("--nights", type=int, default=365)
    arguments = parser.parse_args()
    sources = list(Layout(arguments.store).find_rounds().values())
    root, site = arguments.scratch / "store", arguments.scratch.resolve() / "site"
    for nights in range(arguments.nights - 3, arguments.nights + 1):
        before = len(Layout(root).find_rounds())
        if nights > before:
            extend(root, sources, nights)
            timing = timed(*TCX, "site", site, f"--root={root}")
            print(f"from {before} to {nights} rounds: {timing}", flush=True)
    sizes = [file.stat().st_size for file in site.rglob("*") if file.is_file()]
    print(f"the site: {len(sizes):,} files, {sum(sizes) / 1e6:.0f} MB")
    weigh_searches(site)


if __name__ == "__main__":
    main()
