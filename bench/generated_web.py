"""Generate RSS feeds and serve them on loopback, each from an address of its own. Linux only.

    python bench/generated_web.py --catalog DIR [--feeds 1000] [--latency 0.1]

The texts are nonsense with the statistics of news: invented words with Zipf's frequencies, real
function words, names and numbers. The languages, the lengths and the share that holds a domain's
term follow the recorded web. Some events are reported by several feeds, each in other words.

It writes a catalog and urls.txt into DIR, prints its control URL as JSON, and serves until it is
stopped. GET <control>/requests returns and clears the log of requests.
"""

import argparse
import asyncio
import json
import random
import resource
import socket
import zlib
from collections import defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from email.utils import format_datetime
from html import escape
from itertools import accumulate, product
from pathlib import Path
from typing import NamedTuple

import yaml

LEXICONS = Path(__file__).resolve().parent.parent / "tcx" / "defaults" / "lexicons"
ITEMS_PER_FEED = 30
HOURS_BETWEEN_ITEMS = 5
MOST_HOSTS = 1000
WORDS_PER_LANGUAGE = 40_000
ON_TOPIC_SHARE = 0.42
# The chance that an item retells an event that another feed has reported.
RETOLD_SHARE = 0.2
REGIONS = ("US_EU", "CN", "JP_KR", "IN_SEA", "MENA", "AF", "LATAM", "RU_EE")
FORMATS = ("news", "news", "news", "niche", "niche", "paper", "gov", "vc", "oss")


class Language(NamedTuple):
    share: int
    title_length: int
    summary_length: int
    syllables: list[str]
    function_words: str
    space: str = " "


def _pairs(consonants: str, vowels: str) -> list[str]:
    return [consonant + vowel for consonant, vowel in product(consonants, vowels)]


def _characters(first: int, last: int, step: int) -> list[str]:
    return [chr(code) for code in range(first, last, step)]


LANGUAGES = {
    "en": Language(52, 70, 250, _pairs("bcdfghklmnprstvw", "aeiou"), "the of to in and for on as"),
    "zh": Language(13, 27, 220, _characters(0x4E00, 0x9FA5, 7), "的 在 了 和 与 将 为", ""),
    "es": Language(12, 93, 165, _pairs("bcdfgjlmnñprstvz", "aeiouáó"), "de la el en y que los por"),
    "ko": Language(11, 34, 150, _characters(0xAC00, 0xD7A3, 14), "및 등 위한 대한 이번"),
    "ja": Language(7, 55, 120, _characters(0x30A2, 0x30F3, 1), "の に を は が と で", ""),
    "fr": Language(3, 109, 230, _pairs("bcdfgjlmnprstv", "aeiouéè"), "de la le et les des en pour"),
    "ru": Language(2, 87, 500, _pairs("бвгдзклмнпрстч", "аеиоуыя"), "в и на с по для о из"),
}


@dataclass(frozen=True)
class Event:
    """What the reports of one story share."""

    key_words: list[str]
    term: str | None


@dataclass(frozen=True)
class Feed:
    url: str
    language: str
    body: bytes


class Writer:
    """Writes the headlines and summaries of one language."""

    def __init__(self, code: str, terms: list[str], chance: random.Random) -> None:
        self._language, self._terms, self._chance = LANGUAGES[code], terms, chance
        self._function_words = self._language.function_words.split()
        sizes = (2, 2, 3) if code in ("zh", "ko") else (2, 3, 3, 4)
        self._words = [
            "".join(chance.choices(self._language.syllables, k=chance.choice(sizes)))
            for _ in range(WORDS_PER_LANGUAGE)
        ]
        # One word in six is a name.
        self._words[::6] = [word.capitalize() for word in self._words[::6]]
        self._weights = list(accumulate(1 / (rank + 20) for rank in range(WORDS_PER_LANGUAGE)))
        self._events: defaultdict[int, list[Event]] = defaultdict(list)

    def report(self, slot: int) -> tuple[str, str]:
        """Return a headline and a summary, of a new event or of another from that time slot."""
        chance, events = self._chance, self._events[slot]
        if events and chance.random() < RETOLD_SHARE:
            event = chance.choice(events)
        else:
            term = chance.choice(self._terms) if chance.random() < ON_TOPIC_SHARE else None
            event = Event(self._common_words(14), term)
        # A retold event is added again, so that a few stories grow large.
        events.append(event)
        terms = [event.term] if event.term else []
        title = self._text(
            terms + chance.sample(event.key_words[:5], 4), self._language.title_length
        )
        summary = self._text(
            terms + chance.sample(event.key_words, 11), self._language.summary_length
        )
        return title, summary + "."

    def _common_words(self, count: int) -> list[str]:
        return self._chance.choices(self._words, cum_weights=self._weights, k=count)

    def _text(self, words: list[str], usual_length: int) -> str:
        """Add words up to about that many characters, and shuffle them."""
        chance, space = self._chance, self._language.space
        words += self._common_words(1)
        missing = usual_length * chance.uniform(0.6, 1.3) - len(space.join(words))
        while missing > 0:
            kind = chance.random()
            if kind < 0.45:
                words.append(chance.choice(self._function_words))
            elif kind < 0.48:
                words.append(str(chance.randrange(2, 500)))
            else:
                words += self._common_words(1)
            missing -= len(words[-1] + space)
        chance.shuffle(words)
        text = space.join(words)
        return text[0].upper() + text[1:]


def domain_terms() -> dict[str, list[str]]:
    """Return the decisive terms of the 14 default domains, by language."""
    terms: dict[str, list[str]] = defaultdict(list)
    for path in sorted(LEXICONS.glob("D*.yaml")):
        for concept in yaml.load(path.read_bytes(), yaml.CSafeLoader)["concepts"].values():
            for code in LANGUAGES:
                if concept.get("weight", 3) == 3 and isinstance(listed := concept.get(code), str):
                    terms[code] += [term.strip(" *") for term in listed.split(",")]
    return terms


def make_feeds(count: int, day: date, port: int) -> list[Feed]:
    """Return feeds of 30 items from the week up to `day`. The same count gives the same texts."""
    chance, terms = random.Random(0), domain_terms()
    writers = {code: Writer(code, terms[code], chance) for code in LANGUAGES}
    codes = chance.choices(list(LANGUAGES), [one.share for one in LANGUAGES.values()], k=count)
    end, feeds = datetime.combine(day, time(23), UTC), []
    for number, code in enumerate(codes):
        high, low = divmod(number % MOST_HOSTS, 250)
        site = f"http://127.3.{high}.{low + 1}:{port}/{number}"
        items = []
        for slot in range(ITEMS_PER_FEED):
            title, summary = writers[code].report(slot)
            age = timedelta(hours=HOURS_BETWEEN_ITEMS * (slot + chance.random()))
            items.append(
                f"<item><title>{escape(title)}</title><link>{site}/news/{slot}</link>"
                f"<guid>{site}/news/{slot}</guid><pubDate>{format_datetime(end - age)}</pubDate>"
                f"<description>{escape(summary)}</description></item>\n"
            )
        body = (
            '<?xml version="1.0" encoding="utf-8"?>\n<rss version="2.0"><channel>'
            f"<title>Feed {number}</title><link>{site}/</link><description>News</description>"
            f"<language>{code}</language>\n{''.join(items)}</channel></rss>\n"
        )
        feeds.append(Feed(f"{site}/rss", code, body.encode()))
    return feeds


def write_catalog(feeds: list[Feed], folder: Path) -> None:
    """Write a catalog for tcx, and urls.txt for the other readers."""
    shards = defaultdict(list)
    for number, feed in enumerate(feeds):
        shard, region = FORMATS[number % len(FORMATS)], REGIONS[number % len(REGIONS)]
        shards[shard].append(
            {
                "id": f"CH-{number:05}",
                "name": f"Feed {number}",
                "url_pattern": feed.url,
                "axis": {"format": shard, "geographic": region},
                "language": [feed.language],
            }
        )
    index = {
        "acceptance": {"catalog_size": len(feeds), "lock_eligible": True},
        "shards": {name: {"path": f"{name}.yaml", "count": len(shards[name])} for name in shards},
        "basis": {},
        "reports": {},
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {"index": index, **shards}.items():
        (folder / f"{name}.yaml").write_text(yaml.dump(content, Dumper=yaml.CSafeDumper))
    (folder / "urls.txt").write_text("".join(f"{feed.url}\n" for feed in feeds))


async def serve(feeds: list[Feed], port: int, latency: float) -> None:
    """Answer each request after `latency` seconds, with 304 if its ETag is current."""
    bodies = {"/" + feed.url.split("/", 3)[3]: feed.body for feed in feeds}
    requests: list[dict[str, int]] = []

    async def answer(request: str) -> bytes:
        path, etag = request.split()[1], '""'
        if path == "/requests":
            status, kind, body = "200 OK", "application/json", json.dumps(requests).encode()
            requests.clear()
        else:
            await asyncio.sleep(latency)
            body, kind = bodies.get(path, b""), "application/rss+xml; charset=utf-8"
            status, etag = "200 OK" if body else "404 Not Found", f'"{zlib.crc32(body):x}"'
            if f"if-none-match: {etag}" in request.lower():
                status, body = "304 Not Modified", b""
            requests.append({"status": int(status[:3])})
        headers = f"Content-Type: {kind}\r\nETag: {etag}\r\nContent-Length: {len(body)}"
        return f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n".encode() + body

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                writer.write(await answer((await reader.readuntil(b"\r\n\r\n")).decode("latin-1")))
                await writer.drain()

    hosts = ["127.0.0.1", *{feed.url.split("/")[2].split(":")[0] for feed in feeds}]
    server = await asyncio.start_server(converse, hosts, port)
    print(json.dumps({"control": f"http://127.0.0.1:{port}"}), flush=True)
    await server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--catalog", type=Path, required=True, help="the folder to write it to")
    parser.add_argument("--feeds", type=int, default=1000)
    parser.add_argument("--day", type=date.fromisoformat, default=datetime.now(UTC).date())
    parser.add_argument("--latency", type=float, default=0.1, help="seconds before each answer")
    given = parser.parse_args()
    # Each host has a listening socket, and together they exceed the usual limit of 1,024 files.
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    feeds = make_feeds(given.feeds, given.day, port)
    write_catalog(feeds, given.catalog)
    asyncio.run(serve(feeds, port, given.latency))


if __name__ == "__main__":
    main()
