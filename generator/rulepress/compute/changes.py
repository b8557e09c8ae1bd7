"""What house rules change, found by comparing computed tables, so that knock-on effects show."""

import math
from dataclasses import replace

from rulepress.tables import Cell, Column, Row, Table


def marked(table: Table, original: Table | None) -> Table:
    """The table with its new rows flagged, and each changed cell knowing what it was."""
    if original is None:
        return table
    before = {row.id: row for row in original}
    return table.with_rows(
        _marked_row(row, before[row.id], table) if row.id in before else replace(row, added=True)
        for row in table
    )


def _marked_row(row: Row, before: Row, table: Table) -> Row:
    cells = dict(row.cells)
    for column in table.columns:
        old = before.cells.get(column.key)
        if old is not None and _looks_different(column, old, cells[column.key]):
            cells[column.key] = cells[column.key]._replace(was=column.show(old) or "—")
    return replace(row, cells=cells, added=False)


def _looks_different(column: Column, old: Cell, new: Cell) -> bool:
    """A change too small to show in the column's decimals is no change to a reader."""
    if old.number is not None and new.number is not None and math.isclose(old.number, new.number):
        return False
    return column.show(old) != column.show(new) or _objects(old) != _objects(new)


def _objects(cell: Cell) -> list[Cell]:
    return [item for item in cell.items or () if item.fields]
