"""The programs that tcx is timed against, each fetching and storing the feeds of a URL list.

    python bench/benchmark_peers.py newsboat|reader|bare URLS FOLDER WIDTH

Each prints nothing, and fails unless it got every feed.
"""

import asyncio
import importlib
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path


def newsboat(urls: Path, folder: Path, threads: int) -> int:
    (folder / "config").write_text(f"reload-threads {threads}\n")
    files = ["-u", str(urls), "-c", str(folder / "cache.db"), "-C", str(folder / "config")]
    subprocess.run(
        ["newsboat", *files, "-x", "reload"],
        check=True,
        env={"HOME": str(folder), "PATH": "/usr/bin:/usr/local/bin"},
    )
    with closing(sqlite3.connect(folder / "cache.db")) as cache:
        return int(cache.execute("SELECT count(DISTINCT feedurl) FROM rss_item").fetchone()[0])


def reader(urls: Path, folder: Path, workers: int) -> int:
    with importlib.import_module("reader").make_reader(str(folder / "db.sqlite")) as feeds:
        for url in urls.read_text().split():
            feeds.add_feed(url)
        return sum(bool(result.updated_feed) for result in feeds.update_feeds_iter(workers=workers))


def bare(urls: Path, folder: Path, width: int) -> int:
    """httpx and lxml with nothing stored: about the least that reading the feeds can cost."""
    import httpx
    from lxml import etree

    async def read_all() -> int:
        turns, ssl = asyncio.Semaphore(width), httpx.create_ssl_context()

        async def read(url: str) -> bool:
            async with turns, httpx.AsyncClient(verify=ssl, trust_env=False, timeout=60) as client:
                feed = etree.fromstring((await client.get(url)).content)
            return bool([{part.tag: part.text for part in item} for item in feed.iter("item")])

        return sum(await asyncio.gather(*map(read, urls.read_text().split())))

    return asyncio.run(read_all())


if __name__ == "__main__":
    name, listed, scratch, setting = sys.argv[1:]
    peer = {"newsboat": newsboat, "reader": reader, "bare": bare}[name]
    got, wanted = (
        peer(Path(listed), Path(scratch), int(setting)),
        len(Path(listed).read_text().split()),
    )
    sys.exit(None if got == wanted else f"{name} read {got} of {wanted} feeds")
