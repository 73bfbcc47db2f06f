"""Small files that would take minutes or gigabytes to read."""

import gzip
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from tcx.errors import InputError
from tcx.inputs.files import read_data, read_text
from tcx.inputs.tables import read_csv, read_workbook

ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10)
)
MERGES = "a0: &a0 {x: 1}\n" + "".join(
    f"a{n}: &a{n} {{<<: [{', '.join([f'*a{n - 1}'] * 9)}]}}\n" for n in range(1, 10)
)
LONG_TEXT = f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]\n"
CHAIN = "a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 200))
BRACKETS = "[" * 5000 + "]" * 5000


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.yaml", ALIASES, "line 6: its aliases stand for more than 500,000 values"),
        ("a.yaml", MERGES, "aliases stand for more than"),
        ("a.yaml", LONG_TEXT, "aliases stand for more than"),
        ("a.yaml", CHAIN, "line 100: lists and maps are nested more than 100 deep"),
        ("a.yaml", "a: &a [*a]", "nested more than 100 deep"),
        ("a.yaml", "- " * 100_000 + "x", "nested more than 100 deep"),
        ("a.yaml", BRACKETS, "nested more than 100 deep"),
        ("a.json", BRACKETS, "nested more than 100 deep"),
        ("a.json", "[" * 101 + "]" * 101, "nested more than 100 deep"),
    ],
    ids=range(9),
)
def test_data_past_a_limit_is_refused(tmp_path, name, text, problem):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=problem):
        read_data(tmp_path / name)


@pytest.mark.parametrize("name", ["a.yaml", "a.json"])
def test_data_at_the_limit_is_read(tmp_path, name):
    (tmp_path / name).write_text("[" * 100 + "]" * 100)
    assert read_data(tmp_path / name)


def test_ordinary_aliases_are_read(tmp_path):
    (tmp_path / "a.yaml").write_text("- &usual {a: x, b: [y]}\n" + "- {<<: *usual, a: z}\n" * 500)
    assert read_data(tmp_path / "a.yaml")[-1] == {"a": "z", "b": ["y"]}


@pytest.mark.parametrize("text", [ALIASES, f"a: {BRACKETS}\n"], ids=["aliases", "brackets"])
@pytest.mark.parametrize("file", ["tcx.yaml", "catalog/index.yaml", "catalog/channels/news.yaml"])
def test_a_run_refuses_such_an_input_by_name(web, tcx, file, text):
    catalog = web.catalog()
    with Path(file).open("a", encoding="utf-8") as opened:
        opened.write(text)
    refused = tcx("full", "--catalog", catalog)
    assert refused.code == 2
    assert f"{Path(file).name}: line" in refused.err


def test_a_store_index_past_the_limit_is_kept_and_rebuilt(web):
    web.run()
    (web.root / "index.yaml").write_text(ALIASES)
    assert web.run().path.name == "TCX-20260320-002"
    assert [path.read_text() for path in web.root.glob("kept/index-*")] == [ALIASES]


def workbook(folder, far_cell, value):
    book = Workbook()
    for row in (["year", "sales"], [], [2025, 7]):
        book.active.append(row)
    book.active[far_cell].value, book.active[far_cell].font = value, Font(bold=True)
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def test_a_value_in_the_last_cell_of_a_sheet_is_named(tmp_path):
    with pytest.raises(InputError, match="sheet Sheet: reaches to XFD1048576"):
        read_workbook(workbook(tmp_path, "XFD1048576", "x"))


def test_a_far_cell_that_is_only_formatted_is_ignored(tmp_path):
    sheets = read_workbook(workbook(tmp_path, "XFD1048576", None))
    assert sheets == {"Sheet": [["year", "sales"], [], [2025, 7]]}


def test_a_csv_with_a_far_cell_is_refused():
    with pytest.raises(InputError, match=r"line 1002.*missing cells"):
        list(read_csv("a,b" + "\n" * 1001 + "," * 16_383 + "x", Path("a.csv")))


def test_a_packed_file_is_refused_by_its_unpacked_size(tmp_path, monkeypatch):
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"x" * 1_000_001))
    monkeypatch.setattr("tcx.inputs.files.MAX_UNPACKED_MB", 1)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        read_text(tmp_path / "a.gz")
    monkeypatch.setattr("tcx.inputs.files.MAX_UNPACKED_MB", 0.001)
    with pytest.raises(InputError, match="unpacks to more than"):
        read_workbook(workbook(tmp_path, "C3", "x"))
