"""The table's columns: columns.yaml, those given as flags, and those remembered."""

from collections.abc import Sequence
from pathlib import Path

from tcx.errors import InputError
from tcx.inputs.files import error_at, read_data
from tcx.inputs.validation import ForeignModel, Line, validated
from tcx.research.evidence.spreadsheet import is_reserved
from tcx.research.evidence.stored import Column
from tcx.text.words import one_line

COLUMNS = "columns.yaml"


class _ColumnEntry(ForeignModel):
    name: Line
    prompt: Line


class _File(ForeignModel):
    columns: list[_ColumnEntry]


def choose_columns(
    file: Path, flags: Sequence[str], stored: Sequence[Column], dropped: Sequence[str] = ()
) -> list[Column]:
    """A flag overrides the file for this run, and the file overrides an earlier flag."""
    chosen = {column.name.casefold(): column for column in _from_file(file)}
    remembered = {column.name.casefold(): column for column in stored if column.from_flag}
    for name in dropped:
        if remembered.pop(name.casefold(), None) is None:
            fix = f"a column of {COLUMNS} is removed there"
            raise InputError(f"No column {name!r} was given with --column.", fix)
    chosen |= {name: column for name, column in remembered.items() if name not in chosen}
    chosen |= {column.name.casefold(): column for column in map(_from_flag, flags)}
    return list(chosen.values())


def _from_flag(text: str) -> Column:
    name, _, prompt = (one_line(part) for part in text.replace("：", ":").partition(":"))
    if problem := _problem(name, prompt):
        fix = 'write it like --column "Sample: How many people took part?"'
        raise InputError(f"--column {text!r} {problem}.", fix)
    return Column(name=name, prompt=prompt, from_flag=True)


def _from_file(file: Path) -> list[Column]:
    if not file.exists() or (data := read_data(file, numbers_as_text=True)) is None:
        return []
    entries = validated(_File, {"columns": data} if isinstance(data, list) else data, file).columns
    for number, entry in enumerate(entries):
        is_repeat = any(entry.name.casefold() == e.name.casefold() for e in entries[:number])
        if problem := "repeats a name" if is_repeat else _problem(entry.name, entry.prompt):
            fix = "give each column a name of its own and a prompt"
            raise error_at(file, ["columns", number], f"this column {problem}", fix)
    return [Column(name=entry.name, prompt=entry.prompt) for entry in entries]


def _problem(name: str, prompt: str) -> str | None:
    if not (name and prompt):
        return "lacks a name or a prompt"
    return "has a name that the CSV file needs for itself" if is_reserved(name) else None
