"""Load the demo's fictional outlets and what they published."""

import csv
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from pathlib import Path
from urllib.parse import urlsplit

from tcx import defaults
from tcx.inputs.files import read_data, read_text

SAMPLE_DIR = Path(defaults.__file__).parent / "demo"

_FIRST_EDITION = time(5, tzinfo=UTC)
_MINUTES_IN_A_NEWS_DAY = 9 * 60


class Offer(StrEnum):
    """How an outlet offers its items; sites.yaml describes each way."""

    RSS = "rss"
    ATOM = "atom"
    JSON = "json"
    RSS_LINK = "rss_link"
    ATOM_LINK = "atom_link"
    USUAL_PATH = "usual_path"
    SITEMAP = "sitemap"
    LISTING = "listing"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    summary: str
    url: str
    published: datetime


@dataclass(frozen=True, slots=True)
class Outlet:
    host: str
    name: str
    language: str
    offer: Offer
    # Newest first.
    articles: tuple[Article, ...]

    @property
    def home(self) -> str:
        return f"https://{self.host}/"

    @property
    def tagline(self) -> str:
        return f"{self.name} is a fictional outlet in the tcx demo."


def load_outlets(day: date, shift: timedelta = timedelta()) -> list[Outlet]:
    """Every outlet, with what it had published by the end of that UTC day.

    `shift` moves the whole sample in time.
    """
    published: defaultdict[str, list[Article]] = defaultdict(list)
    for host, article in sorted(
        _read_articles(shift), key=lambda row: row[1].published, reverse=True
    ):
        if article.published.date() <= day:
            published[host].append(article)
    offers = read_data(SAMPLE_DIR / "sites.yaml")
    return [
        Outlet(host, name, language, Offer(offers[host]), tuple(published[host]))
        for host, name, language in _read_channels()
    ]


def _read_channels() -> Iterator[tuple[str, str, str]]:
    for shard in sorted((SAMPLE_DIR / "catalog" / "channels").glob("*.yaml")):
        for channel in read_data(shard)["channels"]:
            yield urlsplit(channel["url_pattern"]).netloc, channel["name"], channel["language"][0]


def _read_articles(shift: timedelta) -> Iterator[tuple[str, Article]]:
    for path in sorted((SAMPLE_DIR / "items").glob("*.tsv")):
        lines = read_text(path).splitlines()
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            host, day = row["host"], date.fromisoformat(row["date"])
            yield host, _article(host, day + shift, row["title"], row["summary"])


def _article(host: str, day: date, title: str, summary: str) -> Article:
    # The address and the hour derive from the title, so adding an item moves no other.
    number = zlib.crc32(title.encode())
    delay = timedelta(minutes=number % _MINUTES_IN_A_NEWS_DAY)
    url = f"https://{host}/{day:%Y/%m/%d}/story-{number % 1_000_000:06}"
    return Article(title, summary, url, datetime.combine(day, _FIRST_EDITION) + delay)
