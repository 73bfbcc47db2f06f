import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tcx.text.markup import one_line, plain_text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One</p><p>two<br>three</p>", "One two three"),
        ("CO<sub>2</sub> in <i>E. coli</i>", "CO2 in E. coli"),
        ("a<script>if (1<2) x('</p>')</script><style>p{}</style> b", "a b"),
        ("<p>a</p><script>never closed", "a"),
        ("a <!-- <b>note</b> --> b", "a b"),
        ('<img alt="a > b" src=x>Caption', "Caption"),
        ("<o:p>Word</o:p><x-card>s</x-card>", "Words"),
        ('<p>Cut short <a href="http://a.exa', "Cut short"),
        ("<![CDATA[Wrapped twice]]>", "Wrapped twice"),
        ("Tom &amp;amp; Jerry&amp;#8217;s&nbsp;&eacute;", "Tom & Jerry’s é"),
        ("&lt;p&gt;Escaped &lt;b&gt;twice&lt;/b&gt;&lt;/p&gt;", "Escaped twice"),
        ("<p>Use <code>&lt;b&gt;x&lt;/b&gt;</code></p>", "Use <b>x</b>"),
        ("The &lt;script&gt; element", "The <script> element"),
        ("Gr\x08id\u202e \ud800\x1b\ufeffup\r\n\u2028now", "Grid up now"),
        ("It\x92s here", "It’s here"),
    ],
)
def test_markup_becomes_its_words(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    "text",
    [
        *("a < b", "a<b and c>d", "if x<a then y=3", "p<0.05, n>30", "I <3 chips"),
        *("Why <script> blocks rendering", "Vec<T> and Option<u8>", "<속보> 금리 동결"),
        *("R&D at AT&T", "x?a=1&copy=2", "&notable;", "می\u200cشود"),
    ],
)
def test_text_that_only_looks_like_markup_survives(text):
    assert plain_text(text) == text


def test_known_text_keeps_even_whole_tags():
    assert one_line(" <b>x</b>\n") == "<b>x</b>"


def test_a_limit_cuts_between_words_where_there_are_any():
    assert plain_text("<p>alpha beta gamma delta</p>", 19) == "alpha beta gamma…"
    assert plain_text("电池" * 9, 5) == "电池电池…"
    assert plain_text("exact", 5) == "exact"


def test_a_custom_element_that_ends_far_beyond_the_limit():
    assert plain_text(f"<story>{'<p>word</p>' * 99}</story>", 12) == "word word…"


def test_words_are_found_after_a_long_run_of_markup():
    assert plain_text('<img src="a.png">' * 500 + "<p>At last</p>", 20) == "At last"


PIECES = [*"<>&;\"'= \n\0\u202e\ud800a", "<p>", "</p>", "<script>", "<!--", "&#", "&#x202e;", "9"]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join), st.integers(0, 40))
def test_the_result_is_one_clean_line_within_the_limit(markup, limit):
    text = plain_text(markup, limit)
    assert len(text) <= limit
    assert text == " ".join(text.split())
    assert not [c for c in text if unicodedata.category(c) in ("Cc", "Cs") or c == "\u202e"]
