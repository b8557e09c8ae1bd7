"""Cells and rows as formulas and templates see them: numbers that print as their column does."""

from collections.abc import Callable
from typing import Any

from rulepress.problems import BookError
from rulepress.tables import Cell, Column, FromCell, Row, Table


class NotANumberError(Exception):
    """Arithmetic met a cell that holds no number."""

    def __init__(self, value: "TextValue") -> None:
        self.value = value
        found = f'"{value}"' if value else "empty"
        message = f'"{value.column.key}" is {found}, not a number'
        if value.count(",") == 1 and value.replace(",", "").lstrip("+-").isdigit():
            message += '; if that is a decimal, give its column "decimal_comma: true" in tables.yml'
        super().__init__(message)

    @property
    def is_blank(self) -> bool:
        """Whether the cell is empty or only a dash, which needs no warning."""
        return not self.value.strip("-–—")


class _Shown(FromCell):
    removed = False  # its row was taken out by a house rule

    def __str__(self) -> str:
        return self.column.show(self.cell)


class IntValue(_Shown, int):
    """A whole number that prints in its column's format."""


class FloatValue(_Shown, float):
    """A number with decimals that prints in its column's format."""


def _among_texts(compare: Callable[[str, str], bool]) -> Callable[["TextValue", Any], bool]:
    def checked(self: "TextValue", other: Any) -> bool:
        if not isinstance(other, str):
            raise NotANumberError(self)
        return compare(self, other)

    return checked


class TextValue(_Shown, str):
    """A cell with no number. Ordering it against a number raises `NotANumberError`."""

    __lt__ = _among_texts(str.__lt__)
    __le__ = _among_texts(str.__le__)
    __gt__ = _among_texts(str.__gt__)
    __ge__ = _among_texts(str.__ge__)

    def __neg__(self) -> float:
        raise NotANumberError(self)


CellValue = IntValue | FloatValue | TextValue


def value_of(cell: Cell, column: Column, *, removed: bool = False) -> CellValue:
    """The cell as an `int`, `float` or `str` that still knows its cell and column."""
    value: CellValue
    if cell.number is None:
        value = TextValue(cell.text)
    else:
        value = IntValue(cell.number) if isinstance(cell.number, int) else FloatValue(cell.number)
    value.cell, value.column, value.removed = cell, column, removed
    return value


def as_number(value: Any) -> int | float:
    """A plain number, for a function that needs one."""
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, TextValue):
        raise NotANumberError(value)
    if isinstance(value, str) and (number := Cell.read(value).number) is not None:
        return number
    raise BookError(f'"{str(value)[:60]}" is not a number')


class RowValue:
    """A row: `row.kill` and `row["kill"]` are its cells, and `row.id` its id."""

    def __init__(self, table: Table, row: Row, *, removed: bool = False) -> None:
        self._table, self._row, self._removed = table, row, removed

    def __getitem__(self, key: str) -> CellValue | str:
        if key == "id":
            return self._row.id
        column = self._table.column(key)
        return value_of(self._row.cells[column.key], column, removed=self._removed)

    def __contains__(self, key: str) -> bool:
        return key in self._row.cells

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RowValue) and self._row == other._row

    def __hash__(self) -> int:
        return hash(self._row.id)

    def __str__(self) -> str:
        return self._table.name_of(self._row)

    __repr__ = __str__
