import pytest

from tcx.text.sentences import opening


@pytest.mark.parametrize(
    ("summary", "expected"),
    [
        ("Rates rose. Banks fell. Then all was qu", "Rates rose. Banks fell."),
        ("ion of the plant. It opens in May.", "It opens in May."),
        ("…and so on. It opens in May.", "It opens in May."),
        ("iPhone sales fell. Few mind.", "iPhone sales fell. Few mind."),
        ("A subtitle without a stop", "A subtitle without a stop"),
        ("The plant will open in the spri...", "The plant will open in the…"),
        ("It opened. Then it […] Read more at The Wire", "It opened."),
        (
            "One sentence that runs on for very much longer than fits.",
            "One sentence that runs on for very much…",
        ),
        ("工厂开工。产能翻倍，明年投", "工厂开工。"),
        ("工厂开工，产能翻倍，明年投...…", "工厂开工，产能翻倍…"),
        ("", ""),
    ],
)
def test_an_opening_neither_starts_nor_ends_within_a_word(summary, expected):
    assert opening(summary, 40) == expected
