import pytest

from tcx.research.study.prose import UnknownNameError, fill, names_in, number_text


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
