"""Turn a feed's items, in whatever syntax they came, into entries that hold only the news.

Feeds add things of their own: a forum's footer, an aggregator's redirect and credit, a date in
place of a title. They also carry items that are no news: adverts, revised preprints and error
messages. Each is recognised by its form, never by its host.
"""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from tcx.collect.document import MAX_TITLE, Document
from tcx.collect.html_page import ERROR_TITLE, GENERIC_LABEL, PAID_LABEL
from tcx.collect.url_hints import sites_if_mixed
from tcx.model.entries import DateSource, FoundEntry
from tcx.text.dates import date_from_url, leading_date
from tcx.text.markup import one_line, plain_text
from tcx.text.urls import clean_url, site_of, without_redirect

_TITLE_FROM_SUMMARY = 120
# Longer text is more than a date or a label.
SHORT = 40
_DAY_AND_ZONE = timedelta(days=2)

# What publishing software adds to a summary: a piece that is quick to look for, and the whole.
_BOILERPLATE = [
    (piece, re.compile(whole))
    for piece, whole in (
        ("submitted by /u/", r"submitted by /u/\S+(?: to /?r/\S+)?(?: ?\[[\w ]+\])*$"),
        (" points | ", r"^submitted by \S+ to \S+ \d+ points \| \d+ comments(?: https?://\S+)?"),
        ("[link]", r"\[link\](?: ?\[\d* ?comments?\])?$"),
        ("Comments URL: ", r"(?:Article URL: \S+ )?Comments URL: \S+.*"),
        (" participant", r"\d+ posts? - \d+ participants?(?: Read full topic)?$"),
        ("[contains ", r"\[contains [\w ]+\]$"),
        (" appeared ", r"The post .{1,300} (?:appeared first|first appeared) on .{1,80}$"),
        *(
            (f" {middle} ", rf"{start} .{{1,300}} {middle} .{{1,80}}$")
            for start, middle in (
                ("Der Beitrag", "erschien zuerst auf"),
                ("La entrada", "se publicó primero en"),
                ("(?:L.|Cet )article", "est apparu en premier sur"),
                ("O (?:post|conteúdo)", "apareceu primeiro em"),
                ("L.articolo", "proviene da"),
                ("Сообщение", "появились сначала на"),
            )
        ),
        ("Read more", r"Read more(?: of this story at .{1,40}|\W*)$"),
        ("Continue reading", r"Continue reading(?: on .{1,60} »|\W*)$"),
        ("Announce Type: ", r"^\S+ Announce Type: \S+(?: Abstract:)?"),
        ("Published online: ", r"^.{1,80}, Published online: [\w ]{1,30}; doi:\S+"),
        ("Publication date: ", r"^Publication date: .{1,50}Source: .*?(?:Abstract\b:?|$)"),
    )
]
_SHARED_LINK = re.compile(r"""href=["']([^"']+)["'][^<>]{0,200}>\[link\]""")
_ANCHOR = re.compile(r"<a\b.{1,2000}?</a>", re.S)
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".webp")
_CREDIT = re.compile(r"(.+) [-–—|] (.+)")
_NO_TITLE = ("New status by ", "New post by ", "New note by ")
# Without a year or a time, a date in a title may as well be a version.
_FULL_DATE = re.compile(r"[0-9](?:[0-9]{3}|:[0-9])")
_DATE_LABEL = re.compile(
    r"""(?:^Date|Publication\ [Dd]ate|Date\ [Pp](?:ublished|osted)|Available\ online
      |(?:First\ p|P)ublished(?:\ online|\ on)?|Posted(?:\ on)?|Veröffentlicht(?:\ am)?|Publié\ le
      |Publicado(?:\ e[lm])?|Опубликовано|发布(?:时间|日期)|發[布佈]日期|公開日|掲載日|등록일|작성일
    )[:：\ ]+""",
    re.X,
)

_PAID_TITLE = re.compile(
    rf"(?:{PAID_LABEL})(?: ?[:：|]| [-–]) ?.+"
    rf"|[\[(【](?:{PAID_LABEL}|ad|pr|広告|广告|광고)[\])】].+"
    rf"|.+[\[(【](?:{PAID_LABEL})[\])】]",
    re.I,
)
_MAY_BE_LABELLED = re.compile(r"[:：|\[(【–-]")
# The folder of a site's paid posts, or the DOI of a preprint's later version.
_NO_NEWS_PATH = re.compile(
    r"/(?:(?:sponsored|(?:sponsored|partner|paid)-(?:content|posts?)|advertorial)/"
    r"|10\.\d{4,5}/[\d.]+v(?:[2-9]|\d\d)\b)"
)
_FAULT = re.compile(
    r"""^\W*(?:fatal\ )?error\b(?![-\ ][a-z])|\b(?:error|http|status)(?:\ code)?:?\ [45]\d\d\b
    |exception\b|limit\ (?:exceeded|reached)|\b(?:could\ not|unable\ to|failed\ to)\ (?:fetch|load)
    |\b(?:feed|bridge|rss\w*)\b.{0,40}
     \b(?:error|failed|expired|not\ found|unavailable|no\ longer|disabled|whitelisted)\b""",
    re.I | re.X,
)


@dataclass(slots=True)
class FeedItem:
    """An item's fields as the feed gave them. `title` and `summary` are plain text."""

    title: str
    summary: str
    link: str | None
    published: datetime | None
    guid: str | None
    categories: tuple[str, ...] = ()
    authors: tuple[str, ...] = ()
    # What else the feed says of its kind.
    kind: str = ""
    # The outlet that the feed credits.
    source_name: str = ""
    source_url: str | None = None
    # The summary as HTML. Needed only if it is SHORT, or has a link that is marked "[link]".
    markup: str = ""


def is_error_report(item: FeedItem, feed_url: str, home: str | None, alone: bool) -> bool:
    """Tell whether the program that makes the feed has put its own failure in an item.

    A story about an error links to an article, and such a report to the feed, the site or nothing.
    """
    if alone and ERROR_TITLE.fullmatch(item.title):
        return True
    if not alone and item.link not in (None, feed_url, home):
        return False
    page = (item.link or feed_url).partition("?")[0]
    return page in (feed_url.partition("?")[0], home) and bool(_FAULT.search(item.title))


def entries_of(
    items: Sequence[FeedItem], document: Document, home: str | None, language: str | None
) -> tuple[FoundEntry, ...]:
    """Return the entries of the items that are news. `home` and `language` are the feed's own."""
    own_page = home or clean_url(document.url) or document.url
    news = [item for item in items if not _is_no_news(item)]
    links = [_real_link(item) for item in news]
    sites = sites_if_mixed(links)
    summaries = "".join([item.summary for item in news])
    boilerplate = [whole for piece, whole in _BOILERPLATE if piece in summaries]
    entries = []
    for item, link in zip(news, links, strict=True):
        publisher = None
        if sites or item.source_url or link is not item.link:
            publisher = _publisher(item, link, sites, (own_page, document.url))
        title, summary = _words(item, boilerplate, publisher, document, language)
        if title:
            published, source = _dated(item, link, document, language)
            guid = one_line(item.guid or "", 4 * MAX_TITLE) or None
            url = link or own_page
            credits = publisher, item.categories, item.authors
            entries.append(FoundEntry(title, url, summary, published, source, guid, *credits))
    return tuple(entries)


def _is_no_news(item: FeedItem) -> bool:
    return bool(
        any(map(_is_no_news_label, (item.kind, *item.categories, *item.authors)))
        or (_MAY_BE_LABELLED.search(item.title) and _PAID_TITLE.fullmatch(item.title))
        or (item.link and _NO_NEWS_PATH.search(item.link))
        or " Announce Type: replace" in item.summary[:60]
        or item.title.endswith("] UPDATED)")
    )


@lru_cache(maxsize=4096)
def _is_no_news_label(label: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:{PAID_LABEL}|announce_type replace\S*)\W*", label, re.I))


def _real_link(item: FeedItem) -> str | None:
    """Return the article that the item is about: `item.link` itself, unless that leads on."""
    shared = item.markup and _SHARED_LINK.search(item.markup)
    url = shared and clean_url(html.unescape(shared[1]), item.link)
    if url and not url.endswith(_PICTURES):
        return without_redirect(url)
    return item.link and without_redirect(item.link)


def _publisher(
    item: FeedItem, link: str | None, sites: Mapping[str, str], own_pages: tuple[str, str]
) -> str | None:
    """Return the site that the item leads to or credits, unless that is the feed's own."""
    linked = link and (sites.get(link) if link is item.link else site_of(link))
    named = filter(None, (linked, item.source_url and site_of(item.source_url)))
    return next((site for site in named if site not in map(site_of, own_pages)), None)


def _words(
    item: FeedItem,
    boilerplate: Sequence[re.Pattern[str]],
    publisher: str | None,
    document: Document,
    language: str | None,
) -> tuple[str, str]:
    """Return the title and the summary, without what the feed added to them."""
    title, summary = item.title, item.summary
    for pattern in boilerplate:
        summary = pattern.sub("", summary).strip()
    if publisher or item.source_name:
        title = _without_credit(title, item.source_name, publisher or "")
        if summary.startswith(title) and _is_credit(summary[len(title) :], item.source_name):
            summary = ""
    if len(title) <= SHORT and summary and _is_placeholder(item, document, language):
        title = one_line(summary, _TITLE_FROM_SUMMARY)
    elif 0 < len(summary) <= SHORT and _is_navigation(summary, item.markup):
        summary = ""
    return title, summary


def _is_navigation(summary: str, markup: str) -> bool:
    """Tell whether a short summary is only a way on, such as "Comments"."""
    if "</a>" in markup:
        return not any(map(str.isalnum, plain_text(_ANCHOR.sub("", markup))))
    return summary[-1].isalpha() and bool(GENERIC_LABEL.fullmatch(summary))


def _without_credit(title: str, outlet: str, site: str) -> str:
    """Remove the outlet from "Headline - Outlet". Its name may hold a dash as well."""
    for dash in "-–—|" if outlet else "":
        if title.endswith(credit := f" {dash} {outlet}"):
            return title.removesuffix(credit)
    if parts := _CREDIT.fullmatch(title):
        name, spelled = (re.sub(r"^the|[^\w.]", "", text.lower()) for text in (parts[2], site))
        if name and name in (spelled, spelled.partition(".")[0]):
            return parts[1]
    return title


def _is_credit(text: str, outlet: str) -> bool:
    """Tell whether what follows a repeated headline is the outlet, alone or heading a list."""
    return text.lstrip(" -–—|").startswith(outlet) if outlet else not text


def _is_placeholder(item: FeedItem, document: Document, language: str | None) -> bool:
    """Tell whether the title only stands in for one, as a short post's date does."""
    title = item.title
    if not title or title.startswith(_NO_TITLE):
        return True
    # A long post under a date is a diary's page, which its author named so.
    if not _FULL_DATE.search(title) or item.summary.endswith("…") or leading_date(title) != title:
        return False
    if not (named := document.date(title, language)):
        return False
    return item.published is None or abs(named - item.published) < _DAY_AND_ZONE


def _dated(
    item: FeedItem, link: str | None, document: Document, language: str | None
) -> tuple[datetime | None, DateSource]:
    if published := item.published or _date_in(item.summary, document, language):
        return published, "feed"
    published = date_from_url(link) if link else None
    return published, "url" if published else "first_seen"


def _date_in(summary: str, document: Document, language: str | None) -> datetime | None:
    """Return the day that a summary opens with or labels as that of publication."""
    texts = [leading_date(summary[label.end() :]) for label in _DATE_LABEL.finditer(summary)]
    # "Published on 3 May, the study..." dates what the story is about.
    texts = [text for text in texts if not text.endswith(", ")]
    if (dateline := leading_date(summary)).rstrip().endswith((*"-–—|:])",)):
        texts.append(dateline)
    days = filter(None, (document.date(text, language) for text in texts))
    # A journal may name the day of an issue that is yet to be printed.
    return next((d for d in days if not document.now or d <= document.now + _DAY_AND_ZONE), None)
