"""Cells and rows as formulas and templates see them: numbers that print as their column does."""

from collections.abc import Callable
from functools import partialmethod
from typing import Any

from rulepress.problems import BookError
from rulepress.support.names import slug
from rulepress.tables import (
    Cell,
    Column,
    FromCell,
    Reference,
    Row,
    Table,
    Translated,
    read_number,
    show_number,
)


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


class TruthValue(TextValue):
    """JSON's true or false. It prints as yes or no, and equals both forms."""

    def __bool__(self) -> bool:
        return bool(self.cell.truth)

    def __eq__(self, other: object) -> bool:
        return bool(self) == other if isinstance(other, bool) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class TranslatedValue(TextValue):
    """It compares as the original's text does, and prints as the translation's in any case."""

    def _recased(self, change: Callable[[str], str]) -> "TranslatedValue":
        words = Translated.of(change(self.cell.words), text := change(self.cell.text))
        value = TranslatedValue(text)
        value.cell, value.column = Cell(text, translation=words), self.column
        return value

    lower = partialmethod(_recased, str.lower)
    upper = partialmethod(_recased, str.upper)
    capitalize = partialmethod(_recased, str.capitalize)
    title = partialmethod(_recased, str.title)


class ObjectValue(TextValue):
    """An object in a list. It is its name, and its fields are read as `action.damage`."""

    def fields(self) -> dict[str, "CellValue"]:
        """Each field's value, by its key."""
        fields, markdown = self.cell.fields or {}, self.column.markdown
        return {
            key: value_of(cell, Column(key, markdown=markdown, is_list=cell.items is not None))
            for key, cell in fields.items()
        }


class ListValue(_Shown, list["CellValue"]):
    """The cell of a list column. `"wizard" in classes` minds case no more than `where` does."""

    def __contains__(self, wanted: object) -> bool:
        texts = (
            t for item in self if isinstance(item, str) for t in (item.cell.text, item.cell.words)
        )
        return super().__contains__(wanted) or slug(str(wanted)) in filter(None, map(slug, texts))


CellValue = IntValue | FloatValue | TextValue | ListValue


def items_of(value: Any) -> Any:
    """What a loop goes through. A plain list in YAML is text, except to a loop."""
    if isinstance(value, TextValue) and value.cell.items:
        return [value_of(item, value.column) for item in value.cell.items]
    return value


def value_of(cell: Cell, column: Column, *, removed: bool = False) -> CellValue:
    """The cell as a number, text or list that still knows its cell and column."""
    value: CellValue
    if cell.number is not None:
        value = IntValue(cell.number) if isinstance(cell.number, int) else FloatValue(cell.number)
    elif cell.items is not None and column.is_list:
        value = ListValue(value_of(item, column) for item in cell.items)
    elif cell.truth is not None:
        value = TruthValue(cell.text)
    elif cell.translation is not None and not cell.fields:
        value = TranslatedValue(cell.text)
    else:
        value = ObjectValue(cell.text) if cell.fields else TextValue(cell.text)
    value.cell, value.column, value.removed = cell, column, removed
    return value


def as_text(value: Any) -> str:
    """Any value as a sentence shows it."""
    if isinstance(value, CellValue):
        return str(value)
    if isinstance(value, float):
        return show_number(value)
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)


def as_number(value: Any) -> int | float:
    """A plain number, for a function that needs one."""
    if isinstance(value, int):
        return int(value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, TextValue):
        raise NotANumberError(value)
    if isinstance(value, str) and (number := read_number(value)) is not None:
        return number
    raise BookError(f'"{str(value)[:60]}" is not a number')


class RowValue:
    """A row: `row.kill` and `row["kill"]` are its cells, and `row.id` its id."""

    def __init__(self, table: Table, row: Row, *, removed: bool = False) -> None:
        self._table, self._row, self._removed = table, row, removed

    def parts(self) -> tuple[Table, Row]:
        """The table and the row, which no formula can reach."""
        return self._table, self._row

    @property
    def reference(self) -> Reference:
        """What a link to the row needs."""
        return Reference(self._table.id, self._row.id, str(self), self._removed)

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
