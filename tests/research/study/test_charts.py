import pypdfium2

from tcx.research.study.charts import draw_chart
from tcx.research.study.task import Chart, Series

DAYS = ("2026-01-01", "2026-01-02", "2026-01-03")


def chart(*series, **more):
    return Chart(name="c", caption="", x_label="Day", y_label=r"$\bad{ in $", series=series, **more)


def text_of(drawn):
    return pypdfium2.PdfDocument(draw_chart(drawn, "pdf"))[0].get_textpage().get_text_range()


def test_labels_stay_text_and_the_bytes_repeat():
    drawn = chart(
        Series(label="_sales", style="line", x=DAYS, y=(1, None, 30000)),
        Series(label="Range", style="band", x=DAYS, y=(0, 1, 2), y_high=(2, 3, 4)),
        x_kind="date",
    )
    text = text_of(drawn)
    assert all(shown in text for shown in (r"$\bad{ in $", "_sales", "Range", "30,000"))
    assert draw_chart(drawn, "pdf") == draw_chart(drawn, "pdf")


def test_a_tornado_names_its_parameters():
    names = ("ceiling", "imitation")
    low = Series(label="Less", style="bars", x=names, y=(90, 99))
    high = Series(label="More", style="bars", x=names, y=(110, None))
    text = text_of(chart(low, high, x_kind="name", tornado_base=100))
    assert all(name in text for name in names)
