import json
from datetime import UTC, datetime
from html import escape

import pytest

from tcx.collect.document import Document
from tcx.collect.feeds import parse_feed
from tests.builders import NOW
from tests.servers import Web
from tests.sites import read

FEED = "https://relay.example/feed?topic=ports"
SENT = "Thu, 19 Mar 2026 08:00:00 GMT"
HEADLINE = "Cranes unload a ship with nobody aboard"


def item(title=HEADLINE, link="/a/1", summary="", date=SENT, more=""):
    fields = {"title": title, "link": link, "description": summary, "pubDate": date}
    written = "".join(f"<{tag}>{escape(text)}</{tag}>" for tag, text in fields.items() if text)
    return f"<item>{written}{more}</item>"


def rss(*items):
    return f"<rss><channel><link>https://relay.example/</link>{''.join(items)}</channel></rss>"


def entries(*items, malformed=False, **options):
    body = rss(*items, "<b>" * malformed).encode()
    return parse_feed(Document(FEED, body, now=NOW, **options)).entries


@pytest.mark.parametrize("malformed", [False, True])
@pytest.mark.parametrize("outlet", ["Quay Times", "Quay - Port News"])
def test_an_aggregators_credit_becomes_the_publisher(outlet, malformed):
    echo = f"<ol><li><a href='/a/1'>{HEADLINE}</a> <i>{outlet}</i></li><li>More on it</li></ol>"
    source = f'<source url="https://www.quay.co.uk/">{outlet}</source>'
    [entry] = entries(
        item(f"{HEADLINE} | {outlet}", summary=echo, more=source), malformed=malformed
    )
    assert (entry.title, entry.summary, entry.publisher) == (HEADLINE, "", "quay.co.uk")


def test_atom_credits_an_outlet_too():
    body = (
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Dock opens - Quay</title>'
        '<link href="/1"/><summary>Dock opens on Monday.</summary><source><title>Quay</title>'
        '<link href="https://quay.example/"/></source></entry></feed>'
    )
    [entry] = parse_feed(Document(FEED, body.encode())).entries
    assert (entry.title, entry.publisher) == ("Dock opens", "quay.example")
    assert entry.summary == "Dock opens on Monday."


def test_a_feed_is_not_its_own_aggregator():
    source = '<source url="https://www.relay.example/rss">Relay</source>'
    links = ["https://sister.example/1", "https://www.sister.example/2", "/3"]
    found = entries(item("Dock opens - at last", more=source), *(item(link=to) for to in links * 2))
    assert found[0].title == "Dock opens - at last"
    assert {entry.publisher for entry in found} == {None}


def test_a_list_of_shared_links_credits_each_site():
    links = ["https://quay.example/1", "https://blog.dock.example/2", "/ask/3"]
    publishers = [entry.publisher for entry in entries(*(item(link=link) for link in links))]
    assert publishers == ["quay.example", "dock.example", None]


@pytest.mark.parametrize(
    "link",
    [
        "https://go.example/apiclick.aspx?id=1&url=https%3a%2f%2fquay.example%2fa%3fn%3d1&c=2",
        "https://l.example/l.php?u=https%3A%2F%2Fquay.example%2Fa%3Fn%3D1%26utm_source%3Dx",
        "https://x.example/url?q=https%3A%2F%2Fy.example%2Fout%3Fto%3Dhttps://quay.example/a?n=1",
        "https://quay-example.cache.example/c/s/quay.example/a?n=1",
    ],
)
def test_a_redirect_gives_way_to_its_target(link):
    [entry] = entries(item(f"{HEADLINE} - The Quay", link))
    assert (entry.url, entry.publisher) == ("https://quay.example/a?n=1", "quay.example")
    assert entry.title == HEADLINE


@pytest.mark.parametrize(
    "link",
    [
        "https://relay.example/review?url=https://quay.example/",
        "https://relay.example/out?from=https://quay.example/",
        "https://relay.example/out?url=javascript:x",
    ],
)
def test_an_address_in_a_parameter_is_not_always_a_redirect(link):
    assert entries(item(link=link))[0].url == link


@pytest.mark.parametrize(
    ("summary", "left"),
    [
        ("It floats. submitted by /u/ann to r/ports [link] [comments]", "It floats."),
        ("<p><a href='/c/1'>12 Kommentare</a></p>", ""),
        ("Article URL: https://q.example/ Comments URL: https://f.example/1 Points: 4", ""),
        ("<p>It floats.</p><p>3 posts - 2 participants</p><a>Read full topic</a>", "It floats."),
        ("It floats. The post Ships appeared first on Chip Weekly.", "It floats."),
        ("Flota. La entrada Barcos se publicó primero en El Muelle.", "Flota."),
        ("Il flotte. L’article Navires est apparu en premier sur Le Quai.", "Il flotte."),
        ("It floats. <a href='/a/1'>Continue reading on Dock Notes »</a>", "It floats."),
        ("arXiv:2603.1v1 Announce Type: cross\nAbstract: It floats.", "It floats."),
        ("Ports, Published online: 04 March 2026; doi:10.5555/1 It floats.", "It floats."),
        ("<a href='/d'>Discussion</a> | <a href='/l'>Original</a>", ""),
        ("It floats. <a href='/a/1'>Continue reading...</a>", "It floats."),
        ("submitted by ann to ports 12 points | 3 comments https://q.example/a", ""),
        ("It <a href='/b'>floats</a>.", "It floats."),
        ("Comments close in May.", None),
        ("Plans submitted by the port appeared late.", None),
    ],
)
def test_a_summary_loses_what_the_software_added(summary, left):
    assert entries(item(summary=summary))[0].summary == (summary if left is None else left)


@pytest.mark.parametrize(
    ("target", "url", "publisher"),
    [
        ("https://quay.example/a?x=1&amp;y=2", "https://quay.example/a?x=1&y=2", "quay.example"),
        ("https://pictures.example/1.png", "https://relay.example/a/1", None),
        ("/a/1", "https://relay.example/a/1", None),
    ],
)
def test_a_forum_post_links_to_the_article_that_it_shares(target, url, publisher):
    [entry] = entries(item(summary=f'<a href="{target}">[link]</a> <a href="/c">[comments]</a>'))
    assert (entry.url, entry.publisher, entry.summary) == (url, publisher, "")


@pytest.mark.parametrize(
    "title",
    [
        "",
        "2026-03-19 08:00",
        "Thursday, March 19th at 8:00 am",
        "New status by ann",
        "19 März 2026",
    ],
)
def test_a_short_post_is_titled_by_its_words(title):
    [entry] = entries(item(title, summary="We float. [contains quote post or other content]"))
    assert entry.title == "We float."


@pytest.mark.parametrize("title", ["Patches of 19 March 2026", "1.2.10", "11 March 2011", "May"])
def test_a_title_that_says_something_stays(title):
    assert entries(item(title, summary="We float."))[0].title == title


@pytest.mark.parametrize("malformed", [False, True])
@pytest.mark.parametrize(
    "no_news",
    [
        item(summary="arXiv:2101.1v3 Announce Type: replace-cross Abstract: Old."),
        item(link="https://preprints.example/content/10.5555/2024.01.02.123v2?rss=1"),
        item(more="<category>Ports</category><category>Partner Content</category>"),
        item(more="<category>Contenido patrocinado</category>"),
        item(f"Anzeige: {HEADLINE}"),
        item(f"{HEADLINE} (Sponsored)"),
        item("【PR】港のクレーン"),
        item(link="/sponsored/cranes"),
        item(f"Sponsored - {HEADLINE}"),
        item("This feed is no longer available", link=""),
    ],
)
def test_what_is_no_news_is_left_out(no_news, malformed):
    kept = [
        item("Sponsored content is on the rise", "/2", more="<category>Advertising</category>"),
        item("Error 503 takes a port offline", "/3", more="<category>Replace</category>"),
        item("Error correction: a primer", ""),
    ]
    found = entries(no_news, *kept, malformed=malformed)
    assert [entry.title[:9] for entry in found] == ["Sponsored", "Error 503", "Error cor"]


def test_a_json_feeds_tags_mark_paid_posts():
    posts = [{"url": f"/{tag}", "title": tag, "tags": [7, tag]} for tag in ("advertorial", "ships")]
    body = json.dumps({"version": "https://jsonfeed.org/version/1", "items": posts})
    assert [entry.title for entry in parse_feed(Document(FEED, body.encode())).entries] == ["ships"]


@pytest.mark.parametrize(
    "report",
    [
        item("Upstream answered HTTP 429 (key=sesame)", "/feed?topic=ports&n=1"),
        item("RSS reader not yet whitelisted!", "https://relay.example/"),
        item("Error", "https://docs.example/errors"),
    ],
)
def test_a_feed_of_one_error_is_a_failed_channel(report):
    failure = read(FEED, Web({"/feed": rss(report)})).failure
    assert failure.message == "the feed on relay.example holds only an error message"


@pytest.mark.parametrize(
    ("summary", "day"),
    [
        ("<p>Publication date: 17 March 2026</p><p>Source: Ports, Volume 12</p>", 17),
        ("Ports Review. Published online: 2026-03-16; doi:10.5555/1", 16),
        ("Veröffentlicht am 15.03.2026 von Ann", 15),
        ("March 14, 2026 - The port opened.", 14),
        ("Publication date: 15 December 2026 Source: Ports", None),
        ("Published on 3 March 2019, the study was wrong.", None),
        ("Closing date: 12 March 2026", None),
        ("Published reports of 3 March 2019 were wrong.", None),
        ("11 March 2011 changed the coast.", None),
    ],
)
def test_an_undated_item_takes_the_day_that_its_summary_gives(summary, day):
    [entry] = entries(item(summary=summary, date=""))
    assert entry.published == (day and datetime(2026, 3, day, tzinfo=UTC))


@pytest.mark.parametrize(
    ("language", "dates", "month"),
    [
        ("en-US", ["02/01/2026 10:00", "28/12/2025 10:00"], 1),
        ("de", ["Mon, 02.01.2026", "Sun, 01.25.2026"], 2),
        ("de", ["02.01.2026", "01/25/2026"], 1),
        ("en-US", ["02/01/2026", "03/01/2026"], 2),
    ],
)
def test_day_and_month_are_ordered_like_the_other_dates(language, dates, month):
    found = entries(*(item(date=date) for date in dates), language=language)
    assert found[0].published.month == month


def test_a_paid_post_may_be_labelled_by_its_author():
    author = '<creator xmlns="http://purl.org/dc/elements/1.1/">Sponsored Content</creator>'
    assert entries(item(more=author)) == ()
