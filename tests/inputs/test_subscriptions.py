import pytest

from tcx.errors import InputError
from tcx.inputs.channel_fields import Labels, channel_address
from tcx.inputs.subscriptions import read_subscriptions

LABELS = Labels({"geographic": ("US_EU", "JP_KR"), "format": ("news", "paper")})
A, B = "https://a.example/feed", "https://b.example/rss"


@pytest.fixture
def read(tmp_path):
    def read(content, name="list.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        found = read_subscriptions(tmp_path / name, LABELS)
        return [channel for _, channel in found.channels], found.remarks

    return read


def opml(body):
    return f"<opml><head/>\n<body>\n{body}\n</body></opml>"


def named(channels):
    return [(channel.name, channel.url) for channel in channels]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("a.example", "https://a.example"),
        ("localhost:8080/x", "https://localhost:8080/x"),
        ("feed://a.example/feed", "http://a.example/feed"),
        (f"feed:{A}", A),
        (f" <{A}>\u200b", A),
        ("HTTP://a.example/My Feed?source=rss", "http://a.example/My%20Feed?source=rss"),
        ("CH-0001", None),
        ("me@a.example", None),
        ("file:///feed.xml", None),
        ("https://", None),
        (f"{A} {B}", None),
    ],
)
def test_addresses(typed, address):
    assert channel_address(typed) == address


@pytest.mark.parametrize(
    "outline",
    [
        f'<outline text="A" description="R&D, or "so" they say" xmlUrl="{A}"/>',
        f'<outline text="A" description="<p>See <a href="/" title="T">it</a></p>" xmlUrl="{A}" />',
        f'<outline text="A" description="two\nlines, 5" wide" xmlUrl="{A}"/>',
        f'<outline text="A" description="never closed xmlUrl="{A}"/>',
        f"<OUTLINE TEXT='A' XMLURL='{A}'></OUTLINE>",
        f"<outline text=A xmlUrl={A} >",
        f'<outline title="A"xmlUrl = " {A} " htmlUrl="https://a.example/"/>',
        f'<outline type="link" text="A" url="{A}"/>',
        f'<!-- <outline xmlUrl="https://old.example/"/> --><outline text="A" xmlUrl="{A}"/>',
    ],
)
def test_an_odd_outline_costs_neither_itself_nor_the_next(read, outline):
    channels, remarks = read(opml(f'{outline}\n<outline text="B" xmlUrl="{B}"/>'))
    assert (named(channels), remarks) == ([("A", A), ("B", B)], [])


def test_bare_quotes_stay_in_a_name(read):
    [channel], _ = read(opml(f'<outline text="The "A" list" title="The "A" list" xmlUrl="{A}"/>'))
    assert channel.name == 'The "A" list'


def test_only_whole_entities_are_read_in_an_address(read):
    [channel], _ = read(opml(f'<outline text="A &amp; B&eacute;" xmlUrl="{A}?a&amp;b&copy=1"/>'))
    assert (channel.name, channel.url) == ("A & Bé", f"{A}?a&b&copy=1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "euc-kr"])
def test_opml_in_its_declared_encoding(read, encoding):
    head = f'<?xml version="1.0" encoding="{encoding.removesuffix("-sig")}"?>'
    text = head + opml(f'<outline text="과학 뉴스" xmlUrl="{A}"/>')
    assert named(read(text.encode(encoding))[0]) == [("과학 뉴스", A)]


def test_folders_label_their_own_feeds_only(read):
    inner = f'<outline text="Korean"><outline text="jp-kr"><outline xmlUrl="{A}"></outline>'
    body = f'<outline text="Energy">{inner}</outline></outline></outline><outline xmlUrl="{B}"/>'
    inside, outside = read(opml(body))[0]
    assert (inside.domains, inside.languages, inside.region) == (("D06",), ("ko",), "JP_KR")
    assert (outside.domains, outside.languages, outside.axis) == ((), (), {})


def test_a_feed_without_its_closing_slash_does_not_keep_its_folder_open(read):
    body = f'<outline text="Energy"></p><outline xmlUrl="{A}"></outline><outline xmlUrl="{B}"/>'
    assert [channel.domains for channel in read(opml(body))[0]] == [("D06",), ()]


@pytest.mark.parametrize("start", ['note="never closed', 'note="<a href="/">A</a>"'])
def test_an_unreadable_outline_is_named_by_line(read, start):
    channels, remarks = read(opml(f'<outline {start} xmlUrl="{A}"/>\n<outline xmlUrl="{B}"/>'))
    assert [channel.url for channel in channels] == [B]
    assert {remark.line for remark in remarks} == {3}


def test_what_cannot_be_used_is_named_by_line(read):
    lines = [
        "<opml><body>",
        '<outline type="rss" text="No address"/>',
        '<outline type="include" url="https://a.example/more.opml"/>',
        '<outline xmlUrl="file:///feed.xml"/>',
        f'<outline xmlUrl="{A}"/>',
        '<outline text="Cut" xmlUrl="https://b.exa',
    ]
    channels, remarks = read("\r\n".join(lines))
    assert [channel.url for channel in channels] == [A]
    assert [remark.line for remark in remarks if remark.lost] == [2, 3, 4, 6, 6]
    assert "cut off" in remarks[-1].text


@pytest.mark.parametrize(
    "text",
    [
        f'name,url\n"A, Ltd",{A}\nB,{B}',
        f"sep=;\r\nMy feeds\r\n\r\n Feed URL ;Title\r\n{A};A, Ltd\r\n;\r\n{B};B\r\n",
        f"\ufeffSite\tRSS\nA, Ltd\t{A}\nSite\tRSS\nB\t{B}",
        f'name,url,notes\n"A, Ltd",{A},"two\nlines"\n# a comment\nB,{B}',
        f'1,"A, Ltd",{A}\n2,B,{B}',
    ],
)
def test_tables_as_spreadsheets_save_them(read, text):
    channels, remarks = read(text, "list.csv")
    assert (named(channels), remarks) == ([("A, Ltd", A), ("B", B)], [])


def test_an_unclosed_quote_in_a_table_is_refused_by_line(read):
    with pytest.raises(InputError, match=r"line 2.*never closed"):
        read(f'name;url\n"A, Ltd;{A}\nB;{B}', "list.csv")


@pytest.mark.parametrize("header", ["url\n", ""])
def test_a_semicolon_in_a_lone_column_is_part_of_the_address(read, header):
    channels, _ = read(f"{header}{A};v=2\n{B}\n", "list.csv")
    assert [channel.url for channel in channels] == [f"{A};v=2", B]


def test_columns_give_labels(read):
    heading = "url;feed_url;lang;region;format;domains;timezone;trust"
    row = f"a.example;{A};Korean,pt_br;jp_kr;Paper;AI,Rare Earths;asia/seoul;７,５"
    [channel], remarks = read(f"{heading}\n{row}", "list.csv")
    assert (channel.url, channel.feed_url, channel.shard) == ("https://a.example", A, "paper")
    assert (channel.languages, channel.region) == (("ko", "pt-BR"), "JP_KR")
    assert channel.domains == ("D01", "rare_earths")
    assert (channel.timezone, channel.trust, remarks) == ("Asia/Seoul", 0.75, [])


def test_a_bad_detail_keeps_the_channel_and_a_shifted_row_does_not(read):
    text = f"name,url,format,timezone\nA,{A},rss,Mars\nB, Ltd,{B},news,UTC"
    [channel], remarks = read(text, "list.csv")
    assert (channel.url, channel.shard, channel.timezone) == (A, "news", None)
    assert [(remark.line, remark.lost) for remark in remarks] == [(2, False), (3, True)]


def test_plain_lists(read):
    text = f"# mine\n\n- A: {A},\n[B]({B})\nc.example/x # note\nnonsense\n{A}?p=1,2#top"
    channels, remarks = read(text)
    assert named(channels)[:3] == [("A", A), ("B", B), ("c.example/x", "https://c.example/x")]
    assert channels[3].url == f"{A}?p=1,2#top"
    assert [remark.line for remark in remarks] == [6]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no address"),
        ("name,url\n", "holds no address"),
        (b"PK\x03\x04....", "save the spreadsheet as CSV"),
        (f"<rss><channel><link>{A}</link></channel></rss>", "channels add"),
        (f'[{{"url": "{A}"}}]', "not a list of subscriptions"),
    ],
)
def test_other_files_are_refused(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)
