"""A small in-process web with its catalog, for tests of whole runs."""

from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from email.utils import format_datetime
from html import escape
from pathlib import Path
from zlib import crc32

import httpx

from tcx.app.pipeline import make_rounds
from tcx.app.request import RunRequest, World
from tcx.text.yaml_text import dump_yaml
from tests.servers import Server

DAY = date(2026, 3, 20)
DOMAINS = "Widgets=widget,Gadgets=gadget"
REGIONS = ("US_EU", "CN", "JP_KR", "LATAM", "AF", "MENA")
SHARDS = ("news", "paper", "gov", "niche")
_SYLLABLES = ("ba", "de", "fi", "go", "hu", "ka", "le", "mi", "no", "pu", "ra", "se", "ti", "vo")


def headline(subject, key):
    """A title about `subject` that shares no other word with that of another key."""
    numbers = (crc32(f"{key} {place}".encode()) for place in range(4))
    words = ("".join(_SYLLABLES[n // 14**i % 14] for i in range(4)) for n in numbers)
    return f"{subject} {' '.join(words)}".capitalize()


@dataclass
class Post:
    title: str
    path: str
    published: datetime | None
    summary: str = ""
    guid: str | None = None


@dataclass
class Site:
    id: str
    region: str = "US_EU"
    shard: str = "news"
    posts: list = field(default_factory=list)
    status: int = 200
    listing: bool = False
    extra: dict = field(default_factory=dict)

    @property
    def host(self):
        return f"{self.id.lower()}.example"

    def post(self, title, day=DAY, **fields):
        published = day and datetime(
            day.year, day.month, day.day, 9, len(self.posts) % 60, tzinfo=UTC
        )
        self.posts.append(Post(title, f"/news/story-{len(self.posts)}.html", published, **fields))
        return self.posts[-1]

    def entry(self):
        axis = {
            "temporal": "T-0",
            "geographic": self.region,
            "format": self.shard,
            "scale": "macro",
        }
        url = f"https://{self.host}/"
        return {
            "id": self.id,
            "name": f"Outlet {self.id}",
            "url_pattern": url,
            "axis": axis,
        } | self.extra

    def body(self):
        if self.listing:
            rows = (f'<li><a href="{p.path}">{escape(p.title)}</a></li>' for p in self.posts)
            return f"<html><body><main><ul>{''.join(rows)}</ul></main></body></html>"
        items = (
            f"<item><title>{escape(escape(p.title))}</title><link>{escape(p.path)}</link>"
            f"<description>{escape(escape(p.summary))}</description>"
            + (f'<guid isPermaLink="false">{p.guid}</guid>' if p.guid else "")
            + (f"<pubDate>{format_datetime(p.published)}</pubDate>" if p.published else "")
            + "</item>"
            for p in self.posts
        )
        return (
            f'<rss version="2.0"><channel><title>{self.id}</title>{"".join(items)}</channel></rss>'
        )


def write_catalog(folder, channels, **acceptance):
    """`channels` are catalog entries; each goes to the shard of its format."""
    shards = {}
    for entry in channels:
        shards.setdefault(entry.get("axis", {}).get("format", "news"), []).append(entry)
    accepted = {"catalog_size": len(channels), "lock_eligible": True} | acceptance
    index = {
        "catalog": {"version": "v1", "policy_version": "sdx-1.5", "acceptance": accepted},
        "shards": [
            {"format": name, "path": f"channels/{name}.yaml", "count": len(listed)}
            for name, listed in shards.items()
        ],
        "basis": {},
        "reports": {},
    }
    (folder / "channels").mkdir(parents=True, exist_ok=True)
    files = {"index.yaml": index} | {
        f"channels/{n}.yaml": {"channels": c} for n, c in shards.items()
    }
    for name, content in files.items():
        (folder / name).write_text(dump_yaml(content), "utf-8")
    return folder


class MiniWeb:
    """Twelve sites that have each written of widgets and of gadgets in the days up to DAY."""

    def __init__(self, folder: Path, sites=12):
        self.folder, self.root = folder, folder / ".tcx"
        self.sites = [Site(f"CH-{n + 1:02}", REGIONS[n % 6], SHARDS[n % 4]) for n in range(sites)]
        self.requests = []
        self.events = []
        self.embedder = None
        self.publish(DAY - timedelta(days=1))

    def publish(self, day, subjects=("widget", "gadget")):
        for site in self.sites:
            for subject in subjects:
                site.post(headline(subject, f"{site.id} {subject} {day}"), day)

    def catalog(self, **acceptance):
        entries = [site.entry() for site in self.sites]
        return write_catalog(self.folder / "catalog", entries, **acceptance)

    @contextmanager
    def on_loopback(self):
        """Serve the sites as they are now, for other processes. Yields their catalog."""
        with Server({f"/{site.id}": site.body() for site in self.sites}) as server:
            for site in self.sites:
                site.extra["url_pattern"] = server.url(f"/{site.id}")
            yield self.catalog()

    def config(self, text):
        (self.folder / "config.yaml").write_text(text, "utf-8")
        return self.folder / "config.yaml"

    def world(self, **fields):
        transport = httpx.MockTransport(self._answer)
        world = World(transport=transport, environ={}, on_event=self.events.append)
        return replace(world, **{"embedder": self.embedder} | fields)

    def request(self, **fields):
        catalog = fields.pop("catalog", None) or (self.catalog(),)
        return replace(RunRequest(catalog, DOMAINS, root=self.root, as_of=DAY), **fields)

    def run(self, mode="full", **fields):
        return list(make_rounds(mode, self.request(**fields), self.world()))[-1]

    def _answer(self, request):
        site = next(site for site in self.sites if site.host == request.url.host)
        body = site.body().encode()
        etag = f'"{crc32(body)}"'
        status = site.status if request.url.path == "/" else 404
        if status == 200 and request.headers.get("If-None-Match") == etag:
            status = 304
        self.requests.append((site.id, request.url.path, status))
        headers = {"ETag": etag, "Content-Type": "text/html" if site.listing else "text/xml"}
        return httpx.Response(status, headers=headers, content=body if status == 200 else b"")
