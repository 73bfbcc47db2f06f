from datetime import UTC, datetime

import pytest

from tcx.collect.document import Document, TooManyEntriesError
from tcx.collect.listing_page import read_listing

NOW = datetime(2026, 3, 20, 12, tzinfo=UTC)
HEADLINES = [
    "Tidal plant passes its first winter test",
    "Regulator clears a second battery recycling site",
    "Wheat growers turn to drought-proof seed lines",
]
MENU = (
    '<nav><a href="/special/2026/03/01/all-our-coverage">All our coverage of the election</a></nav>'
)
FOOTER = (
    '<footer><a href="/legal/how-we-use-your-data-12345">How we use your data here</a></footer>'
)


def page(main, title="Desk", encoding="utf-8", head=""):
    markup = f'<html><head><meta charset="{encoding}"><title>{title}</title>{head}</head><body>'
    body = f"{markup}{MENU}{main}{FOOTER}</body></html>".encode(encoding)
    return Document("https://a.example/news/", body, now=NOW)


def rows(template, headlines=HEADLINES):
    return "".join(
        template.format(n=n, title=title, slug=title.lower().replace(" ", "-"))
        for n, title in enumerate(headlines, start=1)
    )


def titles(document, **options):
    return [entry.title for entry in read_listing(document, **options)]


PLAIN = rows('<li><a href="/news/{slug}">{title}</a></li>')


@pytest.mark.parametrize(
    "template",
    [
        '<li><a href="/news/{slug}">{title}</a></li>',
        '<li><a href="/a/{n}">{title}</a></li>',
        '<p><a href="/?p={n}">{title}</a></p>',
        '<li><a href="/topics/2026030{n}.html">{title}</a></li>',
        '<li><a href="/category/energy/{slug}">{title}</a></li>',
        '<li><a href="/files/report-{n}.pdf">{title}</a></li>',
        '<li><a href="https://site{n}.example/{slug}">{title}</a></li>',
        '<div><a href="/{slug}"><img alt="Photo"></a><h2><a href="/{slug}">{title}</a></h2>'
        '<a href="/{slug}#comments">12 comments</a><a href="/tag/energy">Energy</a>'
        '<a href="/author/staff">By the energy desk and agencies</a></div>',
        '<a href="/{slug}"><span>Energy</span><h3>{title}</h3><p>More words follow.</p></a>',
        '<a href="/{slug}"><strong>{title}</strong><p>Some more words follow it.</p></a>',
        '<a href="/{slug}"><p>{title}</p><p>Some more words follow it.</p></a>',
        '<div><h3>{title}</h3><a href="/{slug}">Read more</a></div>',
        '<article><a href="/{slug}"></a><header><h2>{title}</h2></header></article>',
        '<li><a href="/{slug}" title="{title}">{title:.20}...</a></li>',
        '<li><a href="/{slug}"><span class="sr-only">Article: </span>{title}</a></li>',
        '<article class="post tag-cookies has-ads"><a href="/{slug}">{title}</a></article>',
    ],
)
def test_layouts(template):
    assert titles(page(f"<div>{rows(template)}</div>")) == HEADLINES


@pytest.mark.parametrize(
    "template",
    [
        '<div><a href="/{slug}">{title}</a><span>2026-03-0{n}</span></div>',
        '<div><time datetime="2026-03-0{n}T08:00Z">Mon</time><a href="/{slug}">{title}</a></div>',
        '<div><a href="/{slug}"><span class="date">{n} March 2026</span>{title}</a></div>',
        '<div><a href="/{slug}"><span>2026.03.0{n}</span><span>{title}</span></a></div>',
        '<div><p><b>0{n}</b><i>Mar</i><i>2026</i></p><a href="/{slug}">{title}</a></div>',
        '<div><a href="/{slug}">{title}</a> (March {n})</div>',
        '<dt>2026年3月{n}日</dt><dd><a href="/{slug}">{title}</a></dd>',
        '<h3><a href="/{slug}">{title}</a></h3><p>March {n}, 2026</p>',
        '2026-03-0{n} <a href="/{slug}">{title}</a><br>',
        '<h2>March {n}, 2026</h2><ul><li><a href="/{slug}">{title}</a></li></ul>',
    ],
)
def test_each_row_gets_its_own_date(template):
    found = read_listing(page(f"<div>{rows(template)}</div>"))
    assert [(e.title, e.published.date().isoformat(), e.date_source) for e in found] == [
        (title, f"2026-03-0{n}", "page") for n, title in enumerate(HEADLINES, start=1)
    ]


def test_a_korean_board_in_a_legacy_encoding():
    headlines = ["배터리 산업 육성 방안 발표", "수소 공고", "반도체 수출 동향 보고"]
    row = '<tr><td>{n}</td><td><a href="view.do?nttId=7{n}">{title}</a></td><td>2026.03.0{n}</td>'
    paging = '<a href="?page=2">다음 페이지</a>'
    document = page(f"<table>{rows(row, headlines)}</table>{paging}", encoding="euc-kr")
    assert titles(document) == headlines


def test_chinese_headlines_have_no_spaces():
    headlines = ["国家能源局发布电力市场规则", "首座海上制氢平台投入运行"]
    assert titles(page(rows('<li><a href="/xw/{n}.htm">{title}</a></li>', headlines))) == headlines


def test_one_short_row_with_strong_signs():
    row = '<div><a href="/2026/03/04/ab.html">Grid woes</a><span>2026-03-04</span></div>'
    assert titles(page(row)) == ["Grid woes"]


def test_a_date_in_a_headline_or_teaser_is_not_the_rows():
    row = (
        '<div><a href="/{slug}">{title} on 1 May 2026</a>'
        "<p>The agency said that the hearing set for 2 May 2026 will go ahead.</p></div>"
    )
    found = read_listing(page(rows(row)))
    assert [(entry.published, entry.date_source) for entry in found] == [(None, "first_seen")] * 3
    assert found[0].summary.startswith("The agency said")


def test_the_url_gives_the_date_and_corrects_a_missing_year():
    row = '<div><a href="/2024/03/0{n}/{slug}">{title}</a><span>Mar {n}</span></div>'
    first = read_listing(page(rows(row)))[0]
    assert (first.published, first.date_source) == (datetime(2024, 3, 1, tzinfo=UTC), "url")


@pytest.mark.parametrize(
    "extra",
    [
        '<li><a href="/news/best-loans-of-the-year">The best loans of the year</a><b>Sponsored</b>',
        '<li class="ad-slot"><a href="/news/best-loans-of-the-year">The best loans of the year</a>',
        '<li><a href="https://shop.example/best-loans-of-the-year">The best loans of the year</a>',
        '<li><a href="/news/?page=2">Show the next page of older stories</a>',
        '<li><a href="/newsletter">Sign up to get our daily briefing</a>',
        '<li><a href="javascript:go(1)">Open the story in a new window</a>',
    ],
)
def test_adverts_and_services_among_the_rows(extra):
    assert titles(page(f"<ul>{PLAIN}{extra}</ul>")) == HEADLINES


def test_a_wrapper_named_like_a_menu_is_not_one():
    assert titles(page(f'<div class="menu-push"><main>{PLAIN}</main></div>')) == HEADLINES


def test_rows_after_a_stray_end_of_the_page():
    assert titles(page(f"</body></html>{PLAIN}")) == HEADLINES


def test_links_follow_the_base_element():
    document = page(rows('<a href="{slug}">{title}</a>'), head='<base href="/en/">')
    assert read_listing(document)[0].url.startswith("https://a.example/en/tidal-plant")


@pytest.mark.parametrize(
    "title", ["404", "Page not found | Desk", "Desk - Sign in", "a.example is for sale"]
)
def test_a_dead_end_lists_nothing_even_if_it_suggests_articles(title):
    assert titles(page(PLAIN, title)) == []
    assert titles(page(f"<h1>{title.split('|')[0].split('-')[-1]}</h1>{PLAIN}")) == []


@pytest.mark.parametrize("title", ["404 Media", "Error correction news", "Top 500"])
def test_a_title_that_only_resembles_an_error(title):
    assert titles(page(PLAIN, title)) == HEADLINES


@pytest.mark.parametrize(
    "main",
    [
        "",
        rows('<li><a href="/{slug}">{title}</a></li>', ["Products", "Our team", "Work with us"]),
        rows(
            '<h3><a href="/{slug}">{title}</a></h3>', ["What we do", "Who we are", "Get in touch"]
        ),
        '<form><input type="password"><a href="/reset">Did you forget your password?</a>'
        '<a href="/join">Create a free account with us</a></form>',
        rows('<li><a href="/search?q={slug}">{title}</a></li>'),
        rows('<li><a href="/2026/0{n}/">The archive of month number {n}</a></li>'),
    ],
)
def test_a_page_with_no_articles(main):
    assert titles(page(main)) == []


@pytest.mark.parametrize("body", [b"", b"\0\xff", b"plain text", b"<!-- -->", b"<div>" * 5000])
def test_a_body_that_is_no_page(body):
    assert read_listing(Document("https://a.example/", body)) == []


@pytest.mark.parametrize("selector", [".pick", ".pick a", ".pick b"])
def test_a_selector_may_name_rows_links_or_their_text(selector):
    row = '<div class="pick"><a href="/{n}"><b>{title}</b></a> 2026-03-0{n}</div>'
    found = read_listing(page(rows(row, ["One", "Two"]) + PLAIN), selector)
    assert [(entry.title, entry.published.day) for entry in found] == [("One", 1), ("Two", 2)]


def test_a_selected_row_whose_link_says_nothing():
    document = page(rows('<p class="pick">{title} <a href="/{n}.pdf">PDF</a></p>'))
    assert titles(document, selector=".pick") == HEADLINES


@pytest.mark.parametrize("selector", ["a[", "a::before", "a:nonsense", "x|a"])
def test_a_bad_selector(selector):
    with pytest.raises(ValueError, match="CSS selector"):
        read_listing(page(PLAIN), selector)


def test_too_many_rows():
    with pytest.raises(TooManyEntriesError):
        read_listing(page(PLAIN), max_entries=2)
