import pytest

from tcx.text.figures import number_not_in
from tcx.text.quotes import QuoteFinder

PAGES = [
    "Journal 1\nThe beneﬁt of rehabili-\ntation was well-\nknown. No harm was seen in 125 patients."
    "\nThe change was insignificant at 2.5 mg (p = 0.045), or −3 points. Most nurses\nPage 1",
    "Journal 2\nwere notable for “care”. Table: 12 34 men. The dose was 10² units.\nPage 2",
]
FINDER = QuoteFinder(PAGES)


@pytest.mark.parametrize(
    ("quote", "page"),
    [
        ("The benefit of rehabilitation was well-known.", 1),
        ('"no harm  was seen in 125 patients…"', 1),
        ("at 2.5mg (p=0.045), or -3 points", 1),
        ("were notable for 'care'", 2),
        ("Most nurses were notable", 1),
    ],
)
def test_typesetting_does_not_hide_a_quote(quote, page):
    assert FINDER.find(quote, 7).page == page


@pytest.mark.parametrize(
    "quote",
    [
        "No harm was seen in 126 patients",
        "harm was seen in 125 patients",
        "25 patients",
        "No harm was seen in 12",
        "significant at 2.5 mg",
        "5 mg (p = 0.045)",
        "at 25 mg",
        "(p = 0.04",
        "or 3 points",
        "3 points",
        "were not able for care",
        "were not able",
        "1234 men",
        "The dose was 102 units",
        "The change was ... at 2.5 mg",
        "nurses",
        "",
    ],
)
def test_an_altered_quote_is_not_found(quote):
    assert FINDER.find(quote) is None


def test_a_repeated_quote_stays_on_the_page_that_was_named():
    assert QuoteFinder(["A said so.", "B said so."]).find("said so", 2).page == 2


@pytest.mark.parametrize(
    ("value", "quote", "is_missing"),
    [
        ("1200 adults", "We enrolled 1,200 adults", False),
        ("125", "One hundred and twenty-five took part", False),
        ("0.05", "at p < .05", False),
        ("5", "a run of 5 m", False),
        ("10–20 years", "aged 10 to 20", False),
        ("20", "Twenty-five took part", True),
        ("1", "a trial", True),
        ("12%", "12 patients", True),
        ("−3", "a change of 3", True),
        ("1500", "a ratio of 1.500", True),
        ("5 million", "5 cases", True),
    ],
)
def test_a_values_numbers_must_be_the_quotes(value, quote, is_missing):
    assert number_not_in(value, quote) is is_missing
