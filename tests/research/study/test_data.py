from datetime import date

import openpyxl
import pytest

from tcx.errors import InputError
from tcx.research.study.data.reading import read_all, read_datasets
from tcx.research.study.files import Conventions

PLAIN = "month,sales\n2024-01-01,1200.5\n2024-02-01,1300\n2024-03-01,-5\n"


def read(tmp_path, content, **conventions):
    (path := tmp_path / "data.csv").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    return read_datasets(path, "data", Conventions(**conventions))[0]


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        "month;sales\n01.01.2024;1.200,5\n01.02.2024;1.300\n01.03.2024;-5\n",
        'Report\n\nmonth,sales\nJan 2024,"$1,200.50"\nFeb 2024,"$1,300"\n'
        "Mar 2024,($5)\nTotal,2495.5\nSource: us\n",
        " month , sales \n2024-03,−5\n2024-02,1300\n2024-01,1200.5\n,\n",
        "month,sales\n2024年1月,1200.5\n2024年2月,１３００\n2024年3月,-5\n".encode("gb18030"),
        "year,month,sales\n2024,1,1200.5\n2024,2,1300\n2024,3,-5\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    dataset = read(tmp_path, content)
    assert dataset.frame["sales"].tolist() == [1200.5, 1300, -5]
    assert (dataset.time_column, dataset.clock.period, dataset.clock.label(0)) == (
        "month",
        "month",
        "2024-01",
    )


def test_a_workbook_may_have_a_margin_a_title_and_several_sheets(tmp_path):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("East")):
        sheet.append([None, "Daily sales"])
        sheet.append([None, "Day", "Units  sold"])
        for day in (3, 2, 1):
            sheet.append([None, date(2024, 5, day), str(day) if day == 2 else day])
    book.create_sheet("Empty")
    book.save(path := tmp_path / "book.xlsx")
    datasets = read_datasets(path, "book", Conventions())
    assert [one.name for one in datasets] == ["book/Sheet", "book/East"]
    assert datasets[1].frame["Units sold"].tolist() == [1, 2, 3]


def test_a_short_chinese_header_in_the_code_page_of_windows(tmp_path):
    content = PLAIN.replace("month,sales", "月份,销量").encode("gbk")
    assert list(read(tmp_path, content).frame) == ["月份", "销量"]


def test_a_cell_that_is_no_number_is_missing_and_named(tmp_path):
    dataset = read(tmp_path, "t,y\n1,5\n2,n/a\n3,oops\n4,7\n5,8\n")
    assert dataset.frame["y"].isna().tolist() == [False, True, True, False, False]
    assert "“oops” in row 4" in dataset.notes[0]


@pytest.mark.parametrize(
    ("header", "times", "labels"),
    [
        ("year", ["FY2003", "FY2002", "FY2001"], ["2001", "2003"]),
        ("year", ["1999/00", "2000/01", "2001/02"], ["1999", "2001"]),
        ("Year,Month", ["2018,Nov", "2018,December", "2019,Jan"], ["2018-11", "2019-01"]),
        ("Year,Quarter", ["2018,Q4", "2019,Q1", "2019,Q2"], ["2018 Q4", "2019 Q2"]),
        ("year,month,day", ["2021,1,30", "2021,1,31", "2021,2,1"], ["2021-01-30", "2021-02-01"]),
    ],
)
def test_times_as_reports_write_them(tmp_path, header, times, labels):
    dataset = read(tmp_path, "\n".join([f"{header},v", *(f"{time},5.5" for time in times)]))
    assert [dataset.clock.label(0), dataset.clock.label(2)] == labels
    assert dataset.numeric_columns == ["v"]


def test_words_that_look_like_totals_or_blanks_stay_categories(tmp_path):
    content = "state,region,n\nAverage,NA,NA\nGood,EU,1\nAverage,NA,3\nMean,,2\n"
    frame = read(tmp_path, content).frame
    assert frame["state"].tolist() == ["Average", "Good", "Average"]
    assert (frame["region"].tolist(), frame["n"].count()) == (["NA", "EU", "NA"], 2)


def test_mixed_magnitudes_are_multiplied_out(tmp_path):
    frame = read(tmp_path, "t,revenue\n1,$950K\n2,$1.1M\n3,$2M\n").frame
    assert frame["revenue"].tolist() == pytest.approx([950e3, 1.1e6, 2e6])


def test_years_across_the_top_become_a_series(tmp_path):
    dataset = read(
        tmp_path, "country,2019,2020,2021,2022,2023,2024\nPeru,1,2,3,4,5,6\nChad,6,7,8,9,9,9\n"
    )
    assert (dataset.clock.period, dataset.frame["Peru"].tolist()) == ("year", [1, 2, 3, 4, 5, 6])


@pytest.mark.parametrize(
    ("content", "fix", "convention"),
    [
        ("id;y\na;1,200\nb;1,300\n", "--decimal", {"decimal": ","}),
        ("day,y\n01/02/2024,1\n", "--date-order", {"date_order": "dmy"}),
    ],
)
def test_what_could_be_read_in_two_ways_is_asked_about(tmp_path, content, fix, convention):
    with pytest.raises(InputError, match=fix):
        read(tmp_path, content)
    assert len(read(tmp_path, content, **convention).frame)


@pytest.mark.parametrize(
    ("content", "said"),
    [("a,b\n", "holds no table"), ('{"a": 1}', "not CSV"), ("a,b\nx,1\ny,1,200\nz,3\n", "row 3")],
)
def test_a_file_that_holds_no_table_is_refused(tmp_path, content, said):
    with pytest.raises(InputError, match=said):
        read(tmp_path, content)


def test_a_word_in_the_first_row_of_data_does_not_make_it_the_header(tmp_path):
    rows = "2024-01-15,about 12\n2024-02-15,13\n2024-03-15,14\n2024-04-15,15\n"
    (tmp_path / "a.csv").write_text(f"date,sales\n{rows}")
    [dataset] = read_datasets(tmp_path / "a.csv", "a", Conventions())
    assert (list(dataset.frame.columns), len(dataset.frame)) == (["date", "sales"], 4)


def test_names_that_hold_digits_stay_names(tmp_path):
    names = [*range(400, 440), "410-S2", "Lipari 41", "52F", "46 open", "Saba 50"]
    rows = "".join(f"{name},{n} {'kg' * (n % 2)},{n}\n" for n, name in enumerate(names))
    frame = read(tmp_path, f"variant,weight,n\n{rows}").frame
    assert frame["variant"].tolist() == list(map(str, names))
    assert frame["weight"].dtype.kind == "f"


def test_dates_that_a_spreadsheet_turned_round_are_put_back(tmp_path):
    days = [date(2016, month, day) for month in (9, 10) for day in range(1, 31)]
    written = [f"{2000 + d.month if d.day < 13 else d.month}/{d.day}/16" for d in days]
    dataset = read(tmp_path, "day,v\n" + "".join(f"{day},1\n" for day in written))
    assert dataset.frame["day"].dt.date.tolist() == days
    assert "24 dates of day" in dataset.notes[0]


def read_together(tmp_path, conventions, **files):
    for name, content in files.items():
        (tmp_path / f"{name}.csv").write_text(content)
    paths = {f"{name}.csv": tmp_path / f"{name}.csv" for name in files}
    return next(iter(read_all(paths, Conventions(**conventions)).values()))


def test_tables_with_the_same_columns_are_stacked(tmp_path):
    files = {"cats": "Model,price\n450,9\n42,8\n", "monos": "price,model\n3,First 40\n4,Sun\n"}
    stacked = read_together(tmp_path, {"stack": "alike"}, **files).frame
    assert stacked.to_numpy().tolist()[1:3] == [["42", 8, "cats"], ["First 40", 3, "monos"]]
    assert read_together(tmp_path, {}, **files).name == "cats.csv"


def test_series_are_stacked_if_one_goes_on_from_the_other(tmp_path):
    later = PLAIN.replace("2024", "2025")
    assert len(read_together(tmp_path, {"stack": "alike"}, b=later, a=PLAIN).frame) == 6
    assert read_together(tmp_path, {"stack": "alike"}, a=PLAIN, b=PLAIN).name == "a.csv"
    assert len(read_together(tmp_path, {"stack": "all"}, a=PLAIN, b=PLAIN).frame) == 6


def test_a_join_keeps_the_rows_of_the_long_table_and_says_what_did_not_match(tmp_path):
    lands, boats = "Land,v\nPeru,10\nChad,20\n", "country,v\nperu,1\nPeru,2\nMali,3\n"
    joined = read_together(tmp_path, {"join": ["country=land"]}, lands=lands, boats=boats)
    assert joined.frame["v (lands)"].fillna(0).tolist() == [10, 10, 0]
    assert "which have blanks: 1" in joined.notes[0]
    with pytest.raises(InputError, match="'peru' repeats"):
        read_together(tmp_path, {"join": ["country"]}, a=boats, b=boats)
