from datetime import UTC, datetime

import pytest

from tcx.collect.document import Document, TooManyEntriesError
from tcx.collect.sitemaps import Sitemap, parse_sitemap
from tcx.model.entries import FoundEntry

DAY = datetime(2026, 3, 4, tzinfo=UTC)


def parse(inside, root="urlset", **options):
    body = (
        f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:image="urn:image" '
        f'xmlns:news="http://www.google.com/schemas/sitemap-news/0.9">{inside}</{root}>'
    )
    return parse_sitemap(Document("https://a.example/map.xml", body.encode()), **options)


def article(title):
    return (
        "<url><image:image><image:loc>/p.png</image:loc><image:title>Photo</image:title>"
        "</image:image><loc> https://a.example/1 </loc><lastmod>2026-03-09</lastmod><news:news>"
        "<news:publication><news:name>Desk</news:name></news:publication>"
        f"<news:publication_date>2026-03-04</news:publication_date><news:title>{title}</news:title>"
        "</news:news></url>"
    )


@pytest.mark.parametrize("title", ["R&amp;D grows", "R&D grows"])
def test_a_news_sitemap_well_formed_or_not(title):
    entry = FoundEntry("R&D grows", "https://a.example/1", "", DAY, "sitemap")
    assert parse(article(title)) == Sitemap((entry,), (), ())


def test_a_sitemap_with_an_undeclared_prefix_that_is_cut_short():
    body = f"<urlset>{article('R&D grows')}<url><loc>https://a.example/half-an-addr"
    found = parse_sitemap(Document("https://a.example/map.xml", body.encode()))
    assert ([entry.title for entry in found.entries], found.pages) == (["R&D grows"], ())


def test_an_index():
    inside = "<sitemap><loc>/a.xml.gz</loc><lastmod>2026-03-04</lastmod></sitemap>"
    assert parse(inside, "sitemapindex").children == (("https://a.example/a.xml.gz", DAY),)


def test_plain_pages_and_addresses_that_are_not_on_the_web():
    found = parse("<url><loc>/a</loc></url><url><loc>file:///a</loc></url><url/>")
    assert found == Sitemap((), (), (("https://a.example/a", None),))


def test_a_large_plain_sitemap_keeps_its_newest_pages():
    pages = "".join(f"<url><loc>/{n}</loc><lastmod>2026-03-0{n}</lastmod></url>" for n in (2, 4, 3))
    assert parse(pages, max_entries=1).pages == (("https://a.example/4", DAY),)


def test_too_many_articles():
    with pytest.raises(TooManyEntriesError):
        parse(article("T") * 3, max_entries=2)


@pytest.mark.parametrize("root", ["html", "rss"])
def test_what_is_no_sitemap(root):
    assert parse("", root) is None
