import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.text.decoding import decode

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

KOREAN = "정부가 새로운 배터리 공장 건설 계획을 발표했다"
CHINESE = "国家能源局发布新的电力市场运行规则"
TAIWANESE = "經濟部今天公布新的電力市場規則與時間表"
JAPANESE = "政府は新しい電池工場の建設計画を発表しました"
RUSSIAN = "Правительство объявило о строительстве нового завода по выпуску батарей"
ARABIC = "أعلنت الحكومة عن خطة جديدة لبناء مصنع للبطاريات في العام المقبل"
MULTIBYTE = [
    ("euc-kr", KOREAN),
    ("gb2312", CHINESE),
    ("big5", TAIWANESE),
    ("shift_jis", JAPANESE),
    ("euc-jp", JAPANESE),
]


def declared(label, content):
    return f'<?xml version="1.0" encoding="{label}"?><t>'.encode() + content + b"</t><next/>"


def content_of(text):
    return text.partition("<t>")[2].removesuffix("</t><next/>")


@pytest.mark.parametrize("codec", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_beats_every_label(codec):
    assert decode(KOREAN.encode(codec), "text/xml; charset=koi8-r") == KOREAN


@pytest.mark.parametrize("codec", ["utf-16-le", "utf-16-be"])
def test_utf16_without_a_mark(codec):
    text = f'<?xml version="1.0"?><rss>{KOREAN}'
    assert decode(text.encode(codec)) == text


@pytest.mark.parametrize(
    ("label", "codec", "text"),
    [
        ("EUC-KR", "cp949", "햏자와 뷁 같은 글자"),
        ("ks_c_5601-1987", "cp949", KOREAN),
        ("gb2312", "gb18030", "朱镕基的经济改革"),
        ("x-sjis", "cp932", "髙島屋の①号店"),
        ("iso-8859-1", "cp1252", "“Café” costs €3"),
        ("win-1251", "cp1251", RUSSIAN),
        ("iso-2022-jp", "iso2022_jp", JAPANESE),
    ],
)
def test_a_legacy_label_means_its_superset(label, codec, text):
    assert content_of(decode(declared(label, text.encode(codec)))) == text


@pytest.mark.parametrize(
    "meta", ['<meta charset="koi8-r">', "<META content='text/html; charset=KOI8-R'>"]
)
def test_a_meta_label(meta):
    assert decode(f"{meta}Да".encode("koi8-r")) == f"{meta}Да"


def test_a_header_label():
    assert decode("Да".encode("koi8-r"), 'text/html; charset="koi8-r"') == "Да"


def test_the_header_beats_the_declaration():
    body = declared("euc-kr", KOREAN.encode())
    assert content_of(decode(body, "text/xml; charset=utf-8")) == KOREAN


@pytest.mark.parametrize("label", ["utf-16", "no-such-label"])
def test_utf8_under_an_impossible_label(label):
    assert content_of(decode(declared(label, KOREAN.encode()))) == KOREAN


@pytest.mark.parametrize(
    ("codec", "text"),
    [*MULTIBYTE, ("cp1251", RUSSIAN), ("cp1256", ARABIC), ("cp1252", "L’été des puces à Genève")],
)
def test_detection_when_the_label_is_unknown(codec, text):
    assert content_of(decode(declared("unknown", text.encode(codec)))) == text


@pytest.mark.parametrize(
    ("domain", "codec", "text"),
    [("kr", "cp949", "전지"), ("cn", "gbk", "电池"), ("tr", "cp1254", "Işık hızı")],
)
def test_the_domain_settles_a_text_too_short_to_detect(domain, codec, text):
    assert decode(text.encode(codec), url=f"https://paper.example.{domain}/") == text


@pytest.mark.parametrize("label", ["utf-7", "unicode_escape", "rot13", "zlib"])
def test_a_server_cannot_choose_a_codec_that_makes_markup(label):
    assert decode(rb"+ADw-b\x3e", f"text/html; charset={label}") == r"+ADw-b\x3e"


@pytest.mark.parametrize(("label", "text"), [*MULTIBYTE, ("utf-8", RUSSIAN)])
def test_a_character_cut_short_leaves_the_tag_after_it(label, text):
    assert content_of(decode(declared(label, text.encode(label)[:-1]))) == text[:-1] + "\ufffd"


@seeded
@given(
    st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE, b"\x1b$B"]),
    st.binary(max_size=200),
    st.sampled_from([None, "charset=gbk", "charset=iso-2022-jp", "charset=big5", "charset=\0"]),
    st.sampled_from([None, "https://a.example.jp/", "http://[x", "http://例.テスト/", ""]),
)
def test_any_bytes_give_text_that_can_be_stored(mark, body, content_type, url):
    text = decode(mark + body, content_type, url)
    assert text.encode().decode() == text


@seeded
@given(st.text())
def test_utf8_comes_back_unchanged(text):
    assert decode(f"<title>{text}".encode(), "text/xml; charset=utf-8") == f"<title>{text}"


@seeded
@given(st.sampled_from([*MULTIBYTE, ("utf-8", RUSSIAN)]), st.integers(0, 30), st.integers(128, 255))
def test_one_bad_byte_stays_inside_its_element(sample, position, byte):
    label, text = sample
    good = text.encode(label)
    body = good[:position] + bytes([byte]) + good[position:] + b"</t><t>" + good
    damaged, _, following = content_of(decode(declared(label, body))).partition("</t><t>")
    assert following == text
    assert abs(len(damaged) - len(text)) <= 2
