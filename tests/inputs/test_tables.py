from pathlib import Path

import pytest

from tcx.errors import InputError
from tcx.inputs.tables import read_csv
from tcx.research.literature.library.load import read_library


def rows(text):
    return list(read_csv(text, Path("a.csv")))


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_rows_come_with_the_line_on_which_they_start(delimiter):
    text = 'a,b\n"two\nlines", 1\nc,2\n'.replace(",", delimiter)
    assert rows(text) == [(1, ["a", "b"]), (2, ["two\nlines", "1"]), (4, ["c", "2"])]


def test_a_stated_delimiter_is_used_and_is_no_row():
    assert rows("sep=;\na,b\n") == [(2, ["a,b"])]


def test_decimal_commas_do_not_split_cells():
    assert rows("1,5;2\n3,5;4")[0] == (1, ["1,5", "2"])


@pytest.mark.parametrize("rest", ["", "\nd,3\n", '\n"d",3\ne,4\n', '\n"d,3\n'])
def test_an_unclosed_quote_names_its_line(rest):
    with pytest.raises(InputError, match=r"line 3.*never closed"):
        rows(f'a,b\nb,1\n"c,2{rest}')


def test_quotes_that_pair_up_within_a_line_lose_no_row():
    found = rows('"Smart" grids,1\n5" disks,2\n')
    assert found == [(1, ["Smart grids", "1"]), (2, ['5" disks', "2"])]


def test_a_stray_quote_that_a_later_one_closes_names_its_line():
    with pytest.raises(InputError, match=r"line 2.*never closed"):
        rows('part,size,price\nbolt,"2,1\nnut,3,1\npipe,12",4\n')


@pytest.mark.parametrize("cell", ["one\ntwo, three", "a, b\nc, d\ne, f", "one\n\ntwo"])
def test_a_quoted_cell_may_hold_lines_with_commas(cell):
    assert rows(f'id,note\n1,"{cell}"\n2,x\n')[1] == (2, ["1", cell])


@pytest.mark.parametrize(
    "last", ["Total,,2", "Total:,,", "TOTAL (2 papers),,", ",Sum,2", "2,Total,"]
)
def test_a_row_of_totals_is_no_paper(tmp_path, last):
    text = f"Title,Authors,Year\nTotal synthesis of taxol,Ito,2020\nSum,Eagleman,2009\n{last}\n"
    (tmp_path / "a.csv").write_text(text)
    library = read_library(tmp_path / "a.csv")
    assert [paper.title for paper in library.papers] == ["Total synthesis of taxol", "Sum"]
    assert library.warning is None
