from tcx.report.terminal_chart import draw_chart


def days(*counts):
    return [(f"d{number}", count) for number, count in enumerate(counts)]


def test_zero_and_unobserved_look_different():
    assert draw_chart(days(2, 0, None, 1), 40, blocks=False) == [
        "2 |###",
        "  |###      ###",
        "0 +------???---",
        "   d0        d3",
        "   ? not observed",
    ]


def test_one_story_shows_beside_a_thousand():
    assert draw_chart(days(1000, 1), 40, blocks=True)[7] == "     │███▁▁▁"


def test_a_long_series_is_summed_to_fit():
    lines = draw_chart(days(*[1] * 364, None), 60, blocks=False)
    assert max(map(len, lines)) <= 60
    assert lines[0].startswith("7 |")
    assert lines[-1].strip() == "a column is 7 days, ~ partly observed"


def test_all_zero_is_only_an_axis():
    assert draw_chart(days(0, 0), 40, blocks=False)[0] == "0 +------"
