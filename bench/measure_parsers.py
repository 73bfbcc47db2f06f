"""Score the feed and listing parsers against recorded feeds and pages."""

import argparse
import json
import re
import tarfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from lxml import etree

from tcx.collect.document import Document
from tcx.collect.feeds import parse_feed
from tcx.collect.listing_page import read_listing
from tcx.model.entries import FoundEntry

BASE = "http://site.example/"

Note = Callable[[str], None]


def measure(data: Path, note: Note = lambda line: None) -> dict[str, float]:
    return _quirks(data, note) | _feed_titles(data, note) | _listings(data, note)


def _unpack(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as tar:
        return {m.name: file.read() for m in tar if (file := tar.extractfile(m))}


def _entries(body: bytes) -> tuple[FoundEntry, ...]:
    feed = parse_feed(Document(BASE, body))
    return feed.entries if feed else ()


def _quirks(data: Path, note: Note) -> dict[str, float]:
    expected = json.loads((data / "quirks" / "expected.json").read_text("utf-8"))
    right = 0
    for name, wanted in expected.items():
        found = [
            {
                "title": entry.title,
                "url": entry.url,
                "published": entry.published and f"{entry.published:%Y-%m-%dT%H:%M:%SZ}",
            }
            for entry in _entries((data / "quirks" / name).read_bytes())
        ]
        pairs = zip(wanted, found, strict=False)
        if len(found) == len(wanted) and all(want.items() <= got.items() for want, got in pairs):
            right += 1
        else:
            note(f"{name}: wanted {wanted}, found {found}")
    return {"quirks_right": right, "quirks": len(expected)}


def _feed_titles(data: Path, note: Note) -> dict[str, float]:
    files = _unpack(data / "feeds.tar.xz")
    expected = json.loads(files.pop("titles.json"))
    started = time.process_time()
    parsed = {name: _entries(body) for name, body in files.items()}
    seconds = time.process_time() - started
    total = missed = 0
    for name, titles in expected.items():
        wanted = Counter(filter(None, (" ".join(title.split()) for title in titles)))
        absent = wanted - Counter(entry.title for entry in parsed[name])
        total += wanted.total()
        missed += absent.total()
        for title in absent:
            note(f"{name}: missed {title!r}")
    return {
        "feed_titles": total,
        "feed_titles_found": 1 - missed / total,
        "feed_entries_per_cpu_second": sum(map(len, parsed.values())) / seconds,
    }


def _listings(data: Path, note: Note) -> dict[str, float]:
    """A page's articles are its distinct link paths that match its pattern, menus included."""
    files = _unpack(data / "pages.tar.xz")
    precisions, recalls = [], []
    for name, pattern in json.loads(files["article_link_patterns.json"]).items():
        document = Document(BASE, files[name])
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        anchors = etree.fromstring(document.text.encode(), parser).iter("a")
        hrefs = [anchor.get("href", "") for anchor in anchors]
        wanted = {_path(href) for href in hrefs if re.search(pattern, _path(href))}
        found = {_path(entry.url) for entry in read_listing(document)}
        right = [path for path in found if re.search(pattern, path)]
        precisions.append(len(right) / len(found) if found else 0.0)
        recalls.append(len(found & wanted) / len(wanted))
        note(f"{name}: precision {precisions[-1]:.2f}, recall {recalls[-1]:.2f} of {len(wanted)}")
    return {"listing_precision": fmean(precisions), "listing_recall": fmean(recalls)}


def _path(url: str) -> str:
    return re.sub(r"^(?:https?:)?//[^/]*|[?#].*", "", url.strip())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of recorded data")
    parser.add_argument("--verbose", action="store_true", help="list each miss and each page")
    args = parser.parse_args()
    figures = measure(args.data, print) if args.verbose else measure(args.data)
    for name, value in figures.items():
        print(f"{name}: {round(value, 4)}")


if __name__ == "__main__":
    main()
