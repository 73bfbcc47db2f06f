import csv
import io

import pytest

from tcx.report.csv_files import csv_bytes


def test_excel_can_tell_the_encoding_and_the_rows():
    content = csv_bytes(["a", "b"], [["한, 글", -1.5], [None, True], ["two\nlines\x1b", 0]])
    assert content.decode() == '\ufeffa,b\r\n"한, 글",-1.5\r\n,true\r\ntwo lines ,0\r\n'


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "a;=1", 'a;"=1', "a,=1"]
)
def test_no_cell_starts_a_formula_whatever_the_list_separator(text, separator):
    content = csv_bytes(["id", "title"], [["x", text]]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(content), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
