"""A table as plain rows of text, which is what each kind of file is first read into."""

from typing import NamedTuple

from rulepress.problems import BookError, Place
from rulepress.support import limits


class Line(NamedTuple):
    number: int
    cells: list[str]


class Grid(NamedTuple):
    lines: list[Line]
    delimiter: str = ""  # empty where cells are not told apart by a character
    sheet: str = ""
    header_first: bool = False  # known to have no title above the header


def check_table_size(rows: int, columns: int, place: Place) -> None:
    for count, limit, what in (
        (rows, limits.ROWS, "rows"),
        (columns, limits.COLUMNS, "columns"),
        (rows * columns, limits.CELLS, "cells"),
    ):
        if count > limit:
            raise BookError(f"this table is over the limit of {limit:,} {what}; split it", place)
