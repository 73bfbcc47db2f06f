"""Import real subscription lists, and count the feeds that reach the catalog and come back out.

    python bench/measure_opml.py --data DIR

The feeds of a file are counted without the importer, as the distinct values of `xmlUrl="..."`.
A feed is kept only if that exact address is in the written catalog. The one allowance is that
http://host and http://host/ are the same address, as they are the same request.
"""

import argparse
import re
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from tcx.app.channel_adding import import_channels
from tcx.errors import TcxError
from tcx.inputs.catalog import load_catalog
from tcx.report.opml import render_opml


def measure(data: Path) -> dict[str, float]:
    totals: Counter[str] = Counter()
    with tarfile.open(data / "opml.tar.xz") as archive, tempfile.TemporaryDirectory() as scratch:
        for number, member in enumerate(archive):
            if packed := archive.extractfile(member):
                file = Path(scratch) / f"{number}.opml"
                file.write_bytes(packed.read())
                totals.update(_score(file))
    return {name: float(value) for name, value in totals.items()}


def _score(file: Path) -> dict[str, int]:
    raw = file.read_bytes()
    written = re.findall(rb'xmlUrl="([^"]+)"', raw)
    feeds = _addresses(url.decode().strip().replace("&amp;", "&") for url in written)
    try:
        import_channels(file, str(file.with_suffix("")))
        channels = list(load_catalog([file.with_suffix("")]).channels.values())
    except TcxError:
        channels = []
    kept = _addresses(url for channel in channels for url in (channel.url, channel.feed_url))
    outlines = ElementTree.fromstring(render_opml(channels, {})).iter("outline")
    return {
        "files": 1,
        "files_not_well_formed": not _is_well_formed(raw),
        "files_imported": bool(channels),
        "feeds": len(feeds),
        "feeds_lost": len(feeds - kept),
        "feeds_invented": len(kept - feeds),
        "feeds_lost_in_export": len(feeds - _addresses(o.get("xmlUrl") for o in outlines)),
    }


def _addresses(urls: Iterable[str | None]) -> set[str]:
    return {f"{url}/" if url.count("/") == 2 else url for url in urls if url}


def _is_well_formed(raw: bytes) -> bool:
    try:
        ElementTree.fromstring(raw)
    except ElementTree.ParseError:
        return False
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    for name, value in measure(parser.parse_args().data).items():
        print(f"{name}: {value:g}")


if __name__ == "__main__":
    main()
