import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.collect.document import Document, TooManyEntriesError
from tcx.collect.feeds import parse_feed
from tcx.model.entries import FoundEntry

URL = "https://a.example/feeds/all.xml"
MOMENT = datetime(2026, 3, 4, 14, 30, tzinfo=UTC)
LINK = "<link>https://a.example/1</link>"


def parse(body, url=URL, **options):
    return parse_feed(Document(url, body if isinstance(body, bytes) else body.encode(), **options))


def rss(*items, prolog=""):
    inside = "".join(f"<item>{item}</item>" for item in items)
    return (
        f'{prolog}<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/"><channel>'
        f"<title>Desk</title><link>https://a.example/</link>{inside}</channel></rss>"
    )


def atom(entry, attributes=""):
    return f'<feed xmlns="http://www.w3.org/2005/Atom" {attributes}><entry>{entry}</entry></feed>'


def only(body, **options):
    (entry,) = parse(body, **options).entries
    return entry


def titles(body):
    return [entry.title for entry in parse(body).entries]


SYNTAXES = {
    "rss 2.0": """<rss version="2.0"><channel><title>Desk</title><link>https://a.example/</link>
        <language>en</language><image><title>Logo</title><url>/logo.png</url></image>
        <item><title>Fab opens</title><link>https://a.example/1?utm_source=rss</link>
        <description><![CDATA[<p>In <b>May</b>.</p>]]></description><guid>g1</guid>
        <pubDate>Wed, 04 Mar 2026 14:30:00 GMT</pubDate></item></channel></rss>""",
    "rss 1.0": """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
        xmlns="http://purl.org/rss/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/">
        <channel><title>Desk</title><link>https://a.example/</link><dc:language>en</dc:language>
        <items><rdf:Seq><rdf:li/></rdf:Seq></items></channel>
        <item rdf:about="g1"><title>Fab opens</title><link>https://a.example/1</link>
        <description>In May.</description><dc:date>2026-03-04T14:30Z</dc:date></item></rdf:RDF>""",
    "atom 1.0": """<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en"><title>Desk</title>
        <link rel="self" href="/feed"/><link href="/"/><entry><id>g1</id>
        <source><title>Other</title></source><title type="html">Fab &lt;b>opens&lt;/b></title>
        <link rel="replies" href="/c"/><link type="application/pdf" href="/1.pdf"/><link href="/1"/>
        <updated>2026-03-09T00:00:00Z</updated><published>2026-03-04T14:30:00Z</published>
        <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">In <b>May</b>.</div>
        </content></entry></feed>""",
    "atom 0.3": """<feed version="0.3" xmlns="http://purl.org/atom/ns#" xml:lang="en">
        <title>Desk</title><link rel="alternate" href="/"/><entry><id>g1</id>
        <title mode="escaped">Fab opens</title><link rel="alternate" type="text/html" href="/1"/>
        <issued>2026-03-04T14:30:00Z</issued><summary>In May.</summary></entry></feed>""",
    "json": """{"version": "https://jsonfeed.org/version/1.1", "title": "Desk", "language": "en",
        "home_page_url": "https://a.example/", "items": [{"id": "g1", "url": "/1",
        "title": "Fab opens", "content_html": "<p>In May.</p>",
        "date_published": "2026-03-04T14:30:00Z"}]}""",
}
XML = {name: body for name, body in SYNTAXES.items() if name != "json"}
EXPECTED = FoundEntry("Fab opens", "https://a.example/1", "In May.", MOMENT, "feed", "g1")


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_every_syntax_gives_the_same_feed(syntax):
    feed = parse(SYNTAXES[syntax], content_type="text/html")
    assert (feed.title, feed.home_url, feed.language) == ("Desk", "https://a.example/", "en")
    assert feed.entries == (EXPECTED,)


@pytest.mark.parametrize("syntax", XML)
def test_junk_after_the_feed_changes_nothing(syntax):
    assert parse(XML[syntax] + "<script>x && y</script>") == parse(XML[syntax])


@pytest.mark.parametrize(
    "body",
    [
        *("", "Not found", '{"items": [{"name": "x"}]}', "[]", "{", '{"a":' * 5000),
        "<!doctype html><html><body>Try <rss><channel/></rss></body></html>",
        "<?xml version='1.0'?><error>quota</error>",
        "<urlset><url><loc>https://a.example/</loc></url></urlset>",
        "/etc/hosts",
        "<rss><channel><width><a></width>",
    ],
    ids=lambda body: body[:20],
)
def test_what_is_no_feed(body):
    assert parse(body) is None


@pytest.mark.parametrize(
    "body",
    [rss(), '<feed xmlns="http://www.w3.org/2005/Atom"/>', '{"version": "https://jsonfeed.org/1"}'],
)
def test_an_empty_feed_is_still_a_feed(body):
    assert parse(body).entries == ()


@pytest.mark.parametrize(
    ("written", "title"),
    [
        pytest.param("M&A at P&G", "M&A at P&G", id="bare ampersand"),
        pytest.param("Caf&eacute;&nbsp;prices", "Café prices", id="html entity"),
        pytest.param("It&amp;#8217;s &amp;quot;on&amp;quot;", 'It’s "on"', id="escaped twice"),
        pytest.param("Tide\x07 pow&#1;er", "Tide power", id="control character"),
        pytest.param("Yield < 5% <속보>", "Yield < 5% <속보>", id="bare angle bracket"),
        pytest.param("H<sub>2</sub> ships", "H2 ships", id="unescaped markup"),
        pytest.param("<b>One<br>two", "One two", id="unclosed markup"),
        pytest.param("On &lt;script&gt; tags", "On <script> tags", id="about markup"),
        pytest.param("<![CDATA[Left open", "Left open", id="unclosed cdata"),
    ],
)
def test_a_faulty_title_harms_neither_itself_nor_the_next(written, title):
    following = "<title><![CDATA[Next & </item> last]]></title>"
    found = titles(rss(f"<title>{written}</title>{LINK}", following))
    assert found == [title, "Next & last"]


def test_a_bare_ampersand_in_a_link_is_a_parameter():
    entry = only(rss("<title>T</title><link>https://a.example/?id=1&copy=2&amp;b=3</link>"))
    assert entry.url == "https://a.example/?id=1&copy=2&b=3"


@pytest.mark.parametrize(
    "prolog", ["\n\n<?xml version='1.0'?>", "<br /><b>Warning</b>: x<br />", "<!-- <html> -->"]
)
def test_junk_before_the_feed(prolog):
    assert titles(rss("<title>T</title>", prolog=prolog)) == ["T"]


def test_a_feed_cut_short_keeps_its_whole_titles():
    assert titles(rss("<title>One</title>", "<title>Two words</title>")[:-35]) == ["One"]


def test_items_left_open():
    body = f"<rss><channel><item><title>One</title>{LINK}<item><title>Two</title></channel></rss>"
    assert titles(body) == ["One", "Two"]
    assert parse(body).entries[0].url == "https://a.example/1"


@pytest.mark.parametrize("junk", ["", "<script>"], ids=["well-formed", "malformed"])
def test_references_and_bare_ampersands_in_one_link(junk):
    body = rss("<title>A&#xD800;&#99999999;</title><link>/?a=1&#038;b=2&reg=3</link>") + junk
    assert only(body).url == "https://a.example/?a=1&b=2&reg=3"


def test_an_undeclared_prefix():
    assert only(rss("<title>T</title><content:encoded>Body</content:encoded>")).summary == "Body"


def test_an_unusual_prefix_and_case():
    date = '<x:date xmlns:x="http://purl.org/dc/elements/1.1/">2026-03-04T14:30Z</x:date>'
    entry = only(rss(f"<TITLE>T</TITLE>{date}"))
    assert (entry.title, entry.published) == ("T", MOMENT)


def test_an_extension_does_not_shadow_the_title():
    assert titles(rss('<x:title xmlns:x="urn:x">Photo</x:title><title>T</title>')) == ["T"]


def test_a_media_group_gives_the_summary():
    group = '<m:group xmlns:m="http://search.yahoo.com/mrss/"><m:description>Film</m:description>'
    assert only(atom(f"<title>T</title>{group}</m:group>")).summary == "Film"


def test_a_text_title_is_taken_at_its_word():
    assert titles(atom('<title type="text">&lt;b>x&lt;/b> is bold</title>')) == ["<b>x</b> is bold"]


def test_base64_content():
    assert titles(atom('<title type="text/plain" mode="base64">RmFi</title>')) == ["Fab"]


def test_a_legacy_encoding_with_a_bad_byte():
    body = rss("<title>뷁 배터리</title><description>@</description>")
    encoded = b'<?xml version="1.0" encoding="euc-kr"?>' + body.encode("cp949")
    assert titles(encoded.replace(b"@", b"\xb0")) == ["뷁 배터리"]


def test_entities_are_not_expanded():
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    prolog = f'<!DOCTYPE rss [<!ENTITY e0 "<rss>boom">{nested}]>'
    assert titles(rss("<title>A &e9; b</title>", prolog=prolog)) == ["A &e9; b"]


def test_external_entities_are_not_read(tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("private words")
    prolog = f'<!DOCTYPE rss [<!ENTITY x SYSTEM "{private.as_uri()}">]>'
    assert titles(rss("<title>A &x; b</title>", prolog=prolog)) == ["A &x; b"]


@pytest.mark.parametrize("depth", [240, 3000])
def test_deep_nesting(depth):
    assert titles(rss(f"<title>{'<b>' * depth}T{'</b>' * depth}</title>")) == ["T"]


def test_items_that_share_a_guid_are_all_kept():
    assert titles(rss(*(f"<title>{t}</title><guid>1</guid>" for t in "ABC"))) == ["A", "B", "C"]


def test_relative_links_follow_xml_base():
    entry = only(atom('<title>T</title><link xml:base="b/" href="c"/>', 'xml:base="/a/"'))
    assert entry.url == "https://a.example/a/b/c"


def test_relative_links_in_a_feed_on_another_host_mean_its_site():
    body = rss("<title>T</title><link>/post</link>")
    assert only(body, url="https://host.example/desk").url == "https://a.example/post"


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ('<guid>https://a.example/g</guid><enclosure url="/e.mp3"/>', "/g"),
        ('<guid isPermaLink="false">https://a.example/g</guid><enclosure url="/e.mp3"/>', "/e.mp3"),
        ("<link>javascript:alert(1)</link><guid>1234</guid>", "/"),
    ],
)
def test_an_entry_with_no_link(fields, path):
    assert only(rss(f"<title>T</title>{fields}")).url == f"https://a.example{path}"


def test_an_entry_with_no_title_borrows_from_its_text():
    entry = only(rss(f"<description>{'Tidal power grows. ' * 60}</description>", LINK))
    assert entry.title.startswith("Tidal power grows.")
    assert len(entry.title) <= 120 < 550 < len(entry.summary) <= 600


def test_an_unreadable_date_falls_back_on_the_next_and_then_the_url():
    bad = "<title>T</title><pubDate>soon</pubDate>"
    dated = f"{bad}<dc:date>2026/3/4 23:30</dc:date>"
    assert only(rss(dated), zone=ZoneInfo("Asia/Seoul")).published == MOMENT
    assert only(rss(f"{bad}<link>/2026/03/04/x</link>")).date_source == "url"
    assert only(rss(bad)) == FoundEntry("T", "https://a.example/")


def test_json_fields_of_the_wrong_type():
    items = [None, {"id": 7, "title": ["x"], "content_text": "Note \ud800", "attachments": 1}]
    entry = only(json.dumps({"version": "https://jsonfeed.org/version/1", "items": items}))
    assert entry == FoundEntry("Note", URL, "Note", guid="7")


@pytest.mark.parametrize(
    "body",
    [
        rss(*["<title>T</title>"] * 3),
        rss(*["<title>R&D</title>"] * 3),
        json.dumps({"items": [{"content_text": "T"}] * 3}),
    ],
)
def test_too_many_entries(body):
    document = Document(URL, body.encode())
    assert len(parse_feed(document, max_entries=3).entries) == 3
    with pytest.raises(TooManyEntriesError, match="more than 2 entries"):
        parse_feed(document, max_entries=2)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(list(SYNTAXES.values())),
    st.integers(0, 600),
    st.integers(0, 30),
    st.text("<>&\"'/=:![]-\0\x0b é", max_size=6),
)
def test_a_damaged_feed_gives_sound_entries_or_none(body, start, length, junk):
    feed = parse(body[:start] + junk + body[start + length :])
    for entry in feed.entries if feed else ():
        assert entry.title.isprintable()
        assert entry.url.startswith(("http://", "https://"))
