"""Insert many rows with few statements."""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import chain, islice

_MOST_VALUES = 30_000


def insert_rows(
    database: sqlite3.Connection, target: str, width: int, rows: Iterable[Sequence[object]]
) -> None:
    """Unlike executemany, it leaves the interpreter to other threads for long stretches."""
    size = min(database.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER), _MOST_VALUES) // width
    places, remaining = f"({','.join('?' * width)})", iter(rows)
    while part := list(islice(remaining, size)):
        statement = f"INSERT INTO {target} VALUES {','.join([places] * len(part))}"
        database.execute(statement, list(chain.from_iterable(part)))
