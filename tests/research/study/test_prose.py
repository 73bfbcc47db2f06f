import pytest

from tcx.research.study.prose import UnknownNameError, fill, names_in, number_text, typed_numbers


@pytest.mark.parametrize(
    ("value", "form", "text"),
    [
        (20311.7, "", "20,312"),
        (12.0, "", "12"),
        (0.030449, "", "0.03045"),
        (99.9999, "", "100"),
        (-0.5, "", "-0.5"),
        (3.2e-9, "", "3.2e-09"),
        (0.1234, ".1%", "12.3%"),
        (-0.0001, ".1f", "0.0"),
        (2.5, ">999999", "2.5"),
    ],
)
def test_numbers_are_written_for_readers(value, form, text):
    assert number_text(value, form) == text


def test_a_label_that_looks_like_a_name_is_not_filled_again():
    filled = fill("{column} rose {rise:.0%}", {"rise": 0.5}, {"column": "{rise}"}, str.upper)
    assert filled == "{RISE} ROSE 50%"


def test_a_name_that_was_not_computed_is_an_error():
    assert names_in("{a} and {b:.1f}") == {"a", "b"}
    with pytest.raises(UnknownNameError, match="b"):
        fill("{a} and {b:.1f}", {"a": 1}, {})


def test_an_estimate_and_its_interval_share_their_decimals():
    metrics = {"b": 9.9903, "b_lower_95": 8.6447, "b_upper_95": 11.336, "p": 2e-9}
    assert (
        fill("{b:+} {b_lower_95:+} {b_upper_95:+} {p:p}", metrics, {})
        == "+9.99 +8.64 +11.34 p < 0.001"
    )


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("{task1.effect} (95% interval), at the 5% level; see P2 and task 3 [@1].", []),
        ("In December 2020, s5 and the Lagoon 450, in three regions, up to 56 feet.", []),
        ("It explains 56% of prices, or 0.84, or 450.", ["56%", "0.84", "450"]),
        ("It is 95% sure, costs USD500, and fell in 1999.", ["95%", "usd500", "1999"]),
        ("It doubles, by twenty percent, for 价格上涨３０%.", ["30%", "doubles", "twenty %"]),
    ],
)
def test_a_number_may_be_typed_only_within_a_name_or_a_phrase_of_the_sources(text, typed):
    sources = ["Boats of 36 to 56 feet, in December 2020.", "s5", "Lagoon 450"]
    assert typed_numbers(text, sources) == typed
