"""Reading other tables from a formula or a template."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from rulepress.compute.indexes import TableIndex, Wanted, wanted_by
from rulepress.formulas import budget
from rulepress.formulas.selections import Selection
from rulepress.formulas.values import CellValue, RowValue, as_number, value_of
from rulepress.problems import BookError
from rulepress.support.names import natural_order, slug
from rulepress.tables import Row, Table


def sorted_rows(table: Table, rows: Iterable[Row], sort: str | None) -> list[Row]:
    """By a column, largest first if its name starts with a minus. Blanks always come last."""
    if not sort:
        return list(rows)
    descending = sort.startswith("-")
    key = table.column(sort.removeprefix("-")).key

    def order(row: Row) -> tuple[int, float, list[str]]:
        cell = row.cells[key]
        rank = 0 if cell.number is not None else 1 if cell.text.strip("-–—") else 2
        text = natural_order(cell.text) if rank else []
        return -rank if descending else rank, cell.number or 0, text

    return sorted(rows, key=order, reverse=descending)


class Lookups:
    """The functions `cell`, `row`, `rows`, `column`, `lookup` and `has`."""

    def __init__(self, get: Callable[[str], Table]) -> None:
        self.get = get
        self._indexes: dict[int, TableIndex] = {}  # by identity: a table changes as it is computed
        self._selected = cache(self._selection)

    def functions(self) -> dict[str, Callable[..., Any]]:
        """By the names that formulas and templates call them."""
        return {
            f.__name__: f
            for f in (self.cell, self.row, self.rows, self.column, self.lookup, self.has)
        }

    def find(self, table: str, row: Any) -> tuple[Table, Row, bool]:
        """The table, the row, and whether a house rule has removed that row."""
        found = self.get(table)
        return found, found.row(row["id"] if isinstance(row, RowValue) else row), False

    def cell(self, table: str, row: Any, column: str) -> CellValue:
        """One value. If the row and column seem to be swapped, the error says so."""
        try:
            found, record, removed = self.find(table, row)
        except BookError:
            found = self.get(table)
            if found.find(column) and any(slug(str(row)) == slug(c.key) for c in found.columns):
                call = f'cell("{table}", "{column}", "{row}")'
                raise BookError(f"the row comes before the column; write {call}") from None
            raise
        heading = found.column(column)
        return value_of(record.cells[heading.key], heading, removed=removed)

    def row(self, table: str, row: Any) -> RowValue:
        """The row with this id or name, whose cells are read as `row.kill`."""
        found, record, removed = self.find(table, row)
        return RowValue(found, record, removed=removed)

    def has(self, table: str, row: Any) -> bool:
        """Whether the table has a row with this id or name. An unknown table is an error."""
        return self.get(table).find(row["id"] if isinstance(row, RowValue) else row) is not None

    def rows(
        self, table: str, where: Mapping[str, Any] | None = None, sort: str | None = None
    ) -> list[RowValue]:
        """The rows that match `where`, sorted by a column; `-cost` puts the largest first."""
        return self._selected(self.index(self.get(table)), wanted_by(where), sort, None)

    def column(self, table: str, column: str, where: Mapping[str, Any] | None = None) -> list[Any]:
        """One column's values, from the rows that match `where`."""
        return self._selected(self.index(self.get(table)), wanted_by(where), None, column)

    def lookup(self, table: str, value: Any, column: str, by: str = "") -> CellValue:
        """From the row whose range (`9-12`) holds the value, or the last that it reaches."""
        found, number = self.get(table), as_number(value)
        key = found.column(by).key if by else found.key_column.key
        if not (row := self.index(found).covering(key, number)):
            raise BookError(f'no row of "{found.id}" covers a {key} of {number}; add one')
        heading = found.column(column)
        return value_of(row.cells[heading.key], heading)

    def index(self, table: Table) -> TableIndex:
        """The table's index, which is kept for the next call."""
        if id(table) not in self._indexes:
            self._indexes[id(table)] = TableIndex(table)
        return self._indexes[id(table)]

    def _selection(
        self, index: TableIndex, wanted: Wanted, sort: str | None, column: str | None
    ) -> Selection:
        table = index.table
        rows = [RowValue(table, row) for row in sorted_rows(table, index.matching(wanted), sort)]
        budget.step(len(rows) // 10)
        return Selection(budget.size_checked(rows if column is None else [r[column] for r in rows]))
