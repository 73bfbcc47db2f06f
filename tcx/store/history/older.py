"""The items of a round of the older tools, read from its news.md."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.news_domains import domains_of_news
from tcx.inputs.news_file import field_text, field_url, read_news_file
from tcx.text.dates import parse_date
from tcx.text.urls import clean_url


@dataclass(frozen=True, slots=True)
class OlderItem:
    """The fields of an Item that news.md gives."""

    id: str
    domain_id: str
    title: str
    url: str | None
    date: str
    summary: str
    why_important: str
    source_channel_id: str
    source_channel_name: str


@dataclass(frozen=True, slots=True)
class OlderNews:
    # Names by id.
    domains: dict[str, str]
    items: list[OlderItem]
    # Why there are no items, if the file could not be read.
    problem: str | None = None


def read_older_news(folder: Path) -> OlderNews:
    path = folder / "news.md"
    try:
        news = read_news_file(path)
        domain_set, domain_of = domains_of_news(news, path)
    except InputError as error:
        return OlderNews({}, [], error.problem)
    ranks: Counter[str] = Counter()
    items = []
    for item in news.items:
        domain_id = domain_of[item.heading]
        ranks[domain_id] += 1
        published = parse_date(field_text(item, "date"))
        items.append(
            OlderItem(
                id=f"{domain_id}-{ranks[domain_id]:03}",
                domain_id=domain_id,
                title=item.title,
                url=clean_url(field_url(item)) or None,
                date=published.date().isoformat() if published else "unknown",
                summary=field_text(item, "summary"),
                why_important=field_text(item, "why important"),
                source_channel_id=item.channel_id,
                source_channel_name=item.channel_name or item.channel_id,
            )
        )
    return OlderNews({domain.id: domain.name for domain in domain_set.domains}, items)
