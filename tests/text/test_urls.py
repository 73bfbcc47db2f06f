import re
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.text.urls import clean_url, url_key

BASE = "https://a.example/news/today.html"


@pytest.mark.parametrize(
    ("given_url", "cleaned"),
    [
        ("fab", "https://a.example/news/fab"),
        ("../fab?id=1", "https://a.example/fab?id=1"),
        ("//b.example/x", "https://b.example/x"),
        ("\n  HTTP://B.Example/Fa\nb ", "http://b.example/Fab"),
        ("/x?utm_source=a&id=2&fbclid=3&UTM_Medium=b", "https://a.example/x?id=2"),
        ("/x?ref=rss#xtor=RSS-1", "https://a.example/x"),
        ("https://user:p@ss@b.example/", "https://b.example/"),
        ("https://b.example\\@c.example/", "https://b.example/@c.example/"),
        ("/a b\"<i>'\u202e", "https://a.example/a%20b%22%3Ci%3E%27%E2%80%AE"),
    ],
)
def test_cleaning(given_url, cleaned):
    assert clean_url(given_url, BASE) == cleaned


@pytest.mark.parametrize(
    "url",
    [
        "http://a.example",
        "http://[::1]:8080/x",
        "https://a.example/x/?b=2&a=%2f&empty=&ref=main&source=12#part",
        "https://新闻.example/芯片",
    ],
)
def test_a_clean_url_stays_as_served(url):
    assert clean_url(url) == url


@pytest.mark.parametrize(
    "url",
    [
        *("", "javascript:alert(1)", "java\nscript:x", "file:///etc/hosts", "mailto:a@a.example"),
        *("data:text/html,x", "http://", "http://a b/", "http://[::/", "http://a.example:99999/"),
        "/" + "x" * 5000,
    ],
)
def test_what_is_not_a_web_address(url):
    assert clean_url(url, BASE) is None


def test_a_relative_link_needs_a_web_base():
    assert clean_url("fab") is None
    assert clean_url("fab", "file:///tmp/") is None


@pytest.mark.parametrize(
    "url",
    [
        "http://www.a.example/café/?b=2&a=1",
        "https://A.example:443/caf%C3%A9?a=1&b=2&utm_term=x#comments",
        "https://m.a.example/café/index.html?a=1&PHPSESSID=9&b=2",
    ],
)
def test_spellings_of_one_page_share_a_key(url):
    assert url_key(url) == url_key("https://a.example/café?a=1&b=2")


def test_different_pages_have_different_keys():
    tails = ["/x", "/X", "/x?id=1", "/x?id=2", ":81/x", "/x#v1.2", "/x#/post", "/%B0", "/%B1"]
    assert len({url_key(f"https://a.example{tail}") for tail in tails}) == len(tails)


PIECES = [*"/?#&=@:.[]%\\\"'<> \t\0\x85\u2028\ud800é℀İa1", "utm_a=1", "..", "b.example", "//"]


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(
    st.sampled_from(["", "http://", "https://a.example/"]),
    st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join),
)
def test_a_cleaned_url_is_safe_and_stays_put(start, rest):
    url = clean_url(start + rest, BASE)
    if url is not None:
        parts = urlsplit(url)
        assert parts.scheme in ("http", "https")
        assert parts.hostname
        assert parts.username is None
        assert not re.search(r"""[\s\x00-\x1f\x7f-\x9f"'<>\\\ud800-\udfff]""", url)
        assert clean_url(url) == url
        assert url_key(url)


@pytest.mark.parametrize(
    "tail",
    [
        *("/news/dam.html/amp/", "/amp/news/dam.html", "/news/amp/dam.html", "/news/dam.amp.html"),
        *("/news/dam_amp.html", "/news/dam.html.amp", "/news/dam.html?amp=1"),
        "/news/dam.html?outputType=amp",
    ],
)
def test_an_amp_page_is_its_article(tail):
    assert url_key(f"https://a.example{tail}") == url_key("https://a.example/news/dam.html")


def test_words_that_hold_amp_are_kept():
    tails = ["/", "/amp", "/n", "/n/amps", "/n/camp", "/n/c", "/n/op-amp", "/n/op", "/n?amp=5"]
    assert len({url_key(f"https://a.example{tail}") for tail in tails}) == len(tails)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(["a.example", "www.a.example", "www.example", "m.a.example", "www.m.a.b"]),
    st.lists(st.sampled_from(["/", "/a", "amp", "-", "_", "index", ".html", "/B"]), max_size=6),
)
def test_the_quick_way_to_a_key_agrees_with_the_full_one(host, path):
    url = f"https://{host}/{''.join(path)}"
    assert url_key(url) == url_key(f"{url}#top")
